// Package bench measures Dari as it ships, against PostgreSQL's own pgbench on the same server.
// Machines differ, so each figure is a ratio inside one run.
package bench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"dari/internal/dev/lab/rig"
)

// Options say what to measure, and on what kind of market.
type Options struct {
	Scenarios []string // all but the extra ones if empty
	Duration  time.Duration
	Dari      string
	Processes int
	Seed      uint64
	Sellers   int
	// SellerKRW and BuyerKRW are the largest orders. Amounts are uneven, from a twentieth of that up.
	SellerKRW, BuyerKRW int64
	// Skew is the share of buyers and sellers who belong to one partner, on top of its even share.
	Skew     float64
	Progress io.Writer
}

// Result is one scenario's figures.
type Result struct {
	Scenario  string  `json:"scenario"`
	PerSecond float64 `json:"perSecond"`
	Yardstick float64 `json:"yardstick"`
	Ratio     float64 `json:"ratio"`
	P50Ms     float64 `json:"p50Ms"`
	P99Ms     float64 `json:"p99Ms"`
	RSSMb     float64 `json:"rssMb"`
	// Relative compares the scenario with the one that its target names, where there is one.
	Relative float64 `json:"relative,omitempty"`
	Target   string  `json:"target"`
	Met      bool    `json:"met"`
}

// lab is one run: a rig, the market on it, and the results so far.
type lab struct {
	Options
	*rig.Rig
	random  *rand.Rand
	market  *market
	results map[string]Result

	smallReads map[string]time.Duration
	veteran    *partner
}

// Run measures the scenarios in their fixed order, and hands each result to report.
func Run(ctx context.Context, options Options, report func(Result)) (err error) {
	chosen, err := choose(options.Scenarios)
	if err != nil {
		return err
	}
	l := &lab{Options: options, random: rand.New(rand.NewPCG(options.Seed, 0)), results: map[string]Result{}}
	l.say("starting PostgreSQL and %d dari serve", options.Processes)
	l.Rig, err = rig.Start(ctx, rig.Options{Dari: options.Dari, Processes: options.Processes})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, l.Stop()) }()
	if err := l.prepareYardstick(ctx); err != nil {
		return err
	}
	if l.market, err = l.openMarket(ctx); err != nil {
		return err
	}

	var yardstick float64
	for _, s := range chosen {
		if s.large && l.veteran == nil {
			if err := l.grow(ctx, slices.Contains(names(chosen), "reads")); err != nil {
				return fmt.Errorf("load the large data: %w", err)
			}
			yardstick = 0
		}
		var result Result
		if result, yardstick, err = l.measure(ctx, s, yardstick); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		l.results[s.name] = result
		report(result)
	}
	return nil
}

// measure runs a scenario between two yardsticks. The one after serves as the next one's before.
func (l *lab) measure(ctx context.Context, s scenario, before float64) (result Result, after float64, err error) {
	if before == 0 {
		if before, err = l.yardstick(ctx); err != nil {
			return result, 0, err
		}
	}
	l.say("%s: %s", s.name, s.work)
	if err := l.quiet(ctx); err != nil {
		return result, 0, err
	}
	stopWatching := l.watchMemory()
	run, err := s.run(ctx, l)
	rss := stopWatching()
	if err != nil {
		return result, 0, err
	}
	if after, err = l.yardstick(ctx); err != nil {
		return result, 0, err
	}

	result = Result{
		Scenario: s.name, PerSecond: run.perSecond(), Yardstick: (before + after) / 2, RSSMb: rss, Relative: run.relative,
		P50Ms: run.percentileMs(50), P99Ms: run.percentileMs(99), Target: s.target,
	}
	result.Ratio = result.PerSecond / result.Yardstick
	if s.against != "" {
		result.Relative = result.Ratio / l.results[s.against].Ratio
	}
	result.Met = s.met(result) && rss <= s.maxRSSMb()
	return result, after, l.check(ctx)
}

// check ends every scenario: speed that loses money or deadlocks does not count.
func (l *lab) check(ctx context.Context) error {
	report, err := l.Audit(ctx)
	if err != nil {
		return err
	}
	deadlocks, err := l.Deadlocks()
	switch {
	case err != nil:
		return err
	case !report.Clean:
		return fmt.Errorf("the audit found %d violations, such as %+v", len(report.Violations), report.Violations[0])
	case deadlocks > 0:
		return fmt.Errorf("PostgreSQL reported %d deadlocks", deadlocks)
	}
	l.say("  the audit is clean, and there was no deadlock")
	return nil
}

// watchMemory samples the largest process until its result is called, which gives the peak in MB.
func (l *lab) watchMemory() (stop func() float64) {
	done, peak := make(chan struct{}), make(chan int64)
	processes := slices.Clone(l.Rig.Processes)
	go func() {
		var most int64
		for {
			for _, p := range processes {
				if memory, err := p.Memory(); err == nil {
					most = max(most, memory.Current)
				}
			}
			select {
			case <-done:
				peak <- most
				return
			case <-time.After(100 * time.Millisecond):
			}
		}
	}()
	return func() float64 { close(done); return float64(<-peak) / 1e6 }
}

func (l *lab) say(format string, args ...any) { _, _ = fmt.Fprintf(l.Progress, format+"\n", args...) }

// choose adds the scenarios that the wanted ones are compared with.
func choose(wanted []string) ([]scenario, error) {
	all := names(scenarios)
	needed := map[string]bool{}
	for _, name := range wanted {
		i := slices.Index(all, name)
		if i < 0 {
			return nil, fmt.Errorf("there is no scenario %q; there are %s", name, strings.Join(all, ", "))
		}
		needed[name], needed[scenarios[i].against] = true, true
	}
	return slices.DeleteFunc(slices.Clone(scenarios), func(s scenario) bool { return !needed[s.name] && (s.extra || len(wanted) > 0) }), nil
}

func names(scenarios []scenario) (names []string) {
	for _, s := range scenarios {
		names = append(names, s.name)
	}
	return names
}
