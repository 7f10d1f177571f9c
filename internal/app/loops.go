package app

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"dari/internal/pg"
)

const (
	sweepInterval = 500 * time.Millisecond
	// passTimeout bounds one pass. What it leaves undone, the next pass finds.
	passTimeout = 30 * time.Second
)

// loops gives each sweep its own goroutine, so that none can delay another.
type loops struct {
	ctx     context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup
	passes  *passes
}

func newLoops(ctx context.Context, passes *passes) *loops {
	l := &loops{passes: passes}
	l.ctx, l.cancel = context.WithCancel(ctx)
	return l
}

// run starts something that returns only when its context ends.
func (l *loops) run(forever func(context.Context)) { l.running.Go(func() { forever(l.ctx) }) }

// every runs a pass at once, and then at each interval.
func (l *loops) every(interval time.Duration, name string, pass func(context.Context) error) {
	l.run(func(ctx context.Context) {
		ticker := time.NewTicker(interval)
		defer ticker.Stop()
		for ctx.Err() == nil {
			if err := attempt(asOwnWork(ctx, name), pass); ctx.Err() == nil {
				l.passes.note(ctx, name, err)
			}
			select {
			case <-ticker.C:
			case <-ctx.Done():
			}
		}
	})
}

// asOwnWork gives each loop and each kind of job its own share of the connections.
func asOwnWork(ctx context.Context, name string) context.Context {
	return pg.As(ctx, &pg.Caller{Tenant: pg.Tenant{Name: name}})
}

func attempt(ctx context.Context, pass func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, passTimeout)
	defer cancel()
	return guarded(ctx, pass)
}

// guarded counts a panic as a pass that failed.
func guarded(ctx context.Context, pass func(context.Context) error) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("panic: %v\n%s", thrown, debug.Stack())
		}
	}()
	return pass(ctx)
}

func (l *loops) stop() {
	l.cancel()
	l.running.Wait()
}
