// Package doctor checks a configuration against the database and the outside services. It only reads.
package doctor

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"dari/internal/app/config"
)

const timeout = 15 * time.Second

// A Verdict is how a check went.
type Verdict string

// The verdicts. Dari can run with a warning.
const (
	OK   Verdict = "ok"
	Warn Verdict = "warn"
	Fail Verdict = "FAIL"
)

// A Finding says what was seen and, unless all is well, what to do.
type Finding struct {
	Check   string
	Verdict Verdict
	Text    string
}

type findings []Finding

func (f *findings) add(check string, verdict Verdict, format string, args ...any) {
	*f = append(*f, Finding{check, verdict, fmt.Sprintf(format, args...)})
}

// Examine runs every check, those of each service at the same time, and returns them in a fixed order.
func Examine(ctx context.Context, cfg config.Config) []Finding {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	checks := append([]func(*findings){
		func(f *findings) { f.database(ctx, cfg) },
		func(f *findings) { f.publicURL(ctx, cfg) },
	}, services(ctx, cfg)...)
	results := make([]findings, len(checks))
	var running sync.WaitGroup
	for i, check := range checks {
		running.Go(func() { check(&results[i]) })
	}
	running.Wait()
	return slices.Concat(results...)
}
