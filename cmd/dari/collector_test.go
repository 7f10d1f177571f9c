package main

import (
	"runtime"
	"runtime/metrics"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestTheHeapMayGrowByAFixedAmountOrATenth(t *testing.T) {
	t.Setenv("GOGC", "")
	t.Setenv("GOMEMLIMIT", "")
	tuneCollector()
	for _, megabytes := range []int{8, 200, 500, 8} {
		kept := make([]byte, megabytes<<20)
		assert.EventuallyWithT(t, func(c *assert.CollectT) {
			runtime.GC()
			heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/heap/goal:bytes"}}
			metrics.Read(heap)
			live, goal := heap[0].Value.Uint64(), heap[1].Value.Uint64()
			assert.InDelta(c, max(32<<20, live/10), goal-live, 5<<20)
		}, 5*time.Second, 10*time.Millisecond, "with %d MB kept", megabytes)
		runtime.KeepAlive(kept)
	}
}
