package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// tuneCollector lets the heap grow by 32 MB, or a tenth if that is more, between collections, unless the operator has
// chosen otherwise. Go's default of doubling collects a small heap too often, and wastes too much on
// one that holds thousands of streams.
func tuneCollector() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	kept := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	metrics.Read(kept)
	debug.SetGCPercent(growthPercent(kept[0].Value.Uint64() + kept[1].Value.Uint64()))
	// Nothing refers to this object, so the next collection calls us again.
	runtime.AddCleanup(new(*byte), func(int) { tuneCollector() }, 0)
}

func growthPercent(keptBytes uint64) int {
	const smallest, growth = 4 << 20, 32 << 20               // Go treats a smaller heap as this size
	return int(max(10, 100*growth/max(keptBytes, smallest))) //nolint:gosec // at most 800
}
