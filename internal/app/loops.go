package app

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

const (
	sweepInterval = 500 * time.Millisecond
	// passTimeout bounds one pass. What it leaves undone, the next pass finds.
	passTimeout = 30 * time.Second
	// A loop that keeps failing says so this often.
	complaintInterval = time.Minute
)

// loops gives each sweep its own goroutine, so that none can delay another.
type loops struct {
	ctx       context.Context
	cancel    context.CancelFunc
	running   sync.WaitGroup
	log       *slog.Logger
	succeeded *prometheus.GaugeVec
}

func newLoops(ctx context.Context, log *slog.Logger, metrics prometheus.Registerer) *loops {
	l := &loops{log: log, succeeded: promauto.With(metrics).NewGaugeVec(prometheus.GaugeOpts{
		Name: "dari_loop_last_success_timestamp_seconds", Help: "When each background loop last finished a pass.",
	}, []string{"loop"})}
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
		var complained time.Time
		for ctx.Err() == nil {
			switch err := attempt(ctx, pass); {
			case err == nil:
				l.succeeded.WithLabelValues(name).SetToCurrentTime()
			case ctx.Err() == nil && time.Since(complained) > complaintInterval:
				l.log.ErrorContext(ctx, "loop failed", "loop", name, "error", err)
				complained = time.Now()
			}
			select {
			case <-ticker.C:
			case <-ctx.Done():
			}
		}
	})
}

func attempt(ctx context.Context, pass func(context.Context) error) (err error) {
	ctx, cancel := context.WithTimeout(ctx, passTimeout)
	defer cancel()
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
