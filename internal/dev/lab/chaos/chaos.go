// Package chaos trades through three real Dari processes while it kills them, crashes their
// database and breaks every outside service. Then it lets everything drain, and holds what Dari
// says against its own record of what was acknowledged and what was paid.
package chaos

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"dari/internal/dev/lab/rig"
)

const (
	// maxBuyers bounds the purchases under way, so that a slow machine gets fewer orders, not a backlog.
	maxBuyers        = 64
	progressInterval = 10 * time.Second
)

// Options shape a run.
type Options struct {
	// Dari is as in [rig.Options].
	Dari string
	// Seed fixes what each person tries and the order of the faults. Timing decides the rest.
	Seed uint64
	// Duration is how long the faults last.
	Duration time.Duration
	// Rate is the most orders a second.
	Rate     int
	Progress io.Writer
}

type run struct {
	Options
	*rig.Rig
	*record
	cast
	relay *relay
	began time.Time

	turn    atomic.Uint64 // which process gets the next request
	readers atomic.Int64
	// calm is set once the faults have stopped.
	calm atomic.Bool
	// silences counts the starts and ends of the custodian's silences, so it is odd during one.
	silences atomic.Int64
	// waitingFor is what keeps the drain from ending, for the progress line.
	waitingFor atomic.Pointer[string]
}

// Run returns an error if the run could not be made. What Dari did wrong is in the report.
func Run(ctx context.Context, options Options) (report Report, err error) {
	r := &run{Options: options, record: newRecord()}
	r.Rig, err = rig.Start(ctx, rig.Options{
		Dari: options.Dari, Processes: 2, Watch: []string{string(walletNetwork)}, Standby: true,
		// Frequent checkpoints keep recovery short. Only processes crash here, so what they have written
		// outlives them with or without fsync.
		Postgres: map[string]string{"checkpoint_timeout": "30s", "fsync": "off", "wal_keep_size": "512MB"},
		// Small processes, so that a small machine can hold several runs. Each kill costs a pool of new
		// connections, and each of those plans every query afresh.
		Env: map[string]string{"DARI_DB_MAX_CONNS": "4", "GOMAXPROCS": "1", "GOGC": "400"},
	})
	if err != nil {
		return report, err
	}
	defer func() { err = errors.Join(err, r.Stop()) }()
	if r.relay, err = startRelay(ctx, r.Postgres.URL(), &r.tally); err != nil {
		return report, err
	}
	defer r.relay.close()

	if err = cmp.Or(r.play(ctx), ctx.Err()); err == nil {
		err = cmp.Or(r.check(ctx), ctx.Err())
	}
	report = r.verdict()
	if ctx.Err() == nil && (len(report.Violations) > 0 || err != nil) {
		r.KeepLogs()
		report.LogDir = r.LogDir
	}
	return report, err
}

func (r *run) play(ctx context.Context) error {
	if _, err := r.AddProcess(ctx, "DATABASE_URL="+r.relay.url); err != nil {
		return err
	}
	if err := r.setUp(ctx); err != nil {
		return err
	}
	r.began = time.Now()

	// Whatever begins during the storm is seen through after it, so its calls get ctx.
	ctx, stop := context.WithCancel(ctx)
	var staff, people sync.WaitGroup
	defer func() { stop(); people.Wait(); staff.Wait() }()
	storm, over := context.WithTimeout(ctx, r.Duration)
	defer over()

	staff.Go(func() { every(ctx, progressInterval, r.showProgress) })
	staff.Go(func() { every(ctx, 2*time.Second, func() { r.readFeeds(ctx) }) })
	staff.Go(func() { every(ctx, time.Second, func() { r.fileClaims(ctx) }) })
	staff.Go(func() { every(ctx, time.Second, func() { r.ruleOnCases(ctx) }) })
	cashier := r.dice("cashier", 0)
	staff.Go(func() { every(ctx, time.Second, func() { r.workThroughWithdrawals(ctx, cashier) }) })
	people.Go(func() { r.sendBuyers(ctx, storm, &people) })
	for i, c := range r.chores() {
		d := r.dice("chore", i)
		people.Go(func() {
			for pause(storm, d.around(r.scaled(c.interval))) {
				c.do(ctx, d)
			}
		})
	}

	var faults errgroup.Group
	faults.Go(func() error { defer over(); return r.breakMachines(ctx, storm) })
	for i, outages := range r.outages() {
		faults.Go(func() error { return r.breakService(ctx, storm, r.dice("outage", i), outages) })
	}
	if err := faults.Wait(); err != nil {
		return err
	}
	r.calm.Store(true)
	r.relay.toLose.Store(0)
	r.drain(ctx, &people)
	return nil
}

// sendBuyers makes up for up to ten seconds' worth of the orders that an outage has held back.
func (r *run) sendBuyers(ctx, storm context.Context, people *sync.WaitGroup) {
	pace := rate.NewLimiter(rate.Limit(r.Rate), 10*r.Rate)
	pace.AllowN(time.Now(), pace.Burst())
	room := make(chan struct{}, maxBuyers)
	for n := 0; pace.Wait(storm) == nil; n++ {
		select {
		case room <- struct{}{}:
			people.Go(func() { r.newBuyer(n).buy(ctx); <-room })
		case <-storm.Done():
		}
	}
}

// scaled shortens an interval for a run of under two minutes, which then still has some of everything.
func (r *run) scaled(interval time.Duration) time.Duration {
	const full = 2 * time.Minute
	return time.Duration(float64(interval) * min(r.Duration, full).Seconds() / full.Seconds())
}

func (r *run) showProgress() {
	phase := "faults"
	if r.calm.Load() {
		phase = "draining"
	}
	waitingFor := cmp.Or(r.waitingFor.Load(), new(string))
	fmt.Fprintf(r.Progress, "%5s %-8s %s%s\n", time.Since(r.began).Round(time.Second), phase, r.summary(), *waitingFor)
}

// pause reports whether ctx outlasted the wait.
func pause(ctx context.Context, wait time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(wait):
		return ctx.Err() == nil
	}
}

func every(ctx context.Context, interval time.Duration, do func()) {
	for pause(ctx, interval) {
		do()
	}
}

// dice are one person's or one fault's own random numbers, so that no goroutine disturbs another's.
type dice struct{ *rand.Rand }

func (r *run) dice(kind string, n int) dice {
	var seed [32]byte
	copy(seed[:], fmt.Sprintf("%x %x %s", r.Seed, n, kind))
	return dice{rand.New(rand.NewChaCha8(seed))}
}

func (d dice) percent(p int) bool                   { return d.IntN(100) < p }
func (d dice) between(low, high int64) int64        { return low + d.Int64N(high-low+1) }
func (d dice) around(t time.Duration) time.Duration { return t/2 + time.Duration(d.Int64N(int64(t))) }

func oneOf[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

// shuffled returns the cards for ever, in a new order each time round.
func shuffled[T any](d dice, cards []T) func() T {
	var left []int
	return func() T {
		if len(left) == 0 {
			left = d.Perm(len(cards))
		}
		next := cards[left[0]]
		left = left[1:]
		return next
	}
}
