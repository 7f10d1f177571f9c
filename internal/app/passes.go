package app

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"dari/db"
	"dari/internal/event"
	"dari/internal/pg"
	"dari/internal/settings"
	"dari/internal/view"
)

// A loop that keeps failing is logged this often.
const complaintInterval = time.Minute

// passes follows how each loop and each periodic job fares on this process.
type passes struct {
	*Core
	log       *slog.Logger
	succeeded *prometheus.GaugeVec

	mu       sync.Mutex
	standing map[string]standing
}

type standing struct {
	failingSince, logged time.Time
	// cleared is set once its alert is known not to be open. An earlier process may have left one.
	cleared bool
}

func newPasses(core *Core, log *slog.Logger, metrics prometheus.Registerer) *passes {
	return &passes{Core: core, log: log, standing: map[string]standing{}, succeeded: promauto.With(metrics).NewGaugeVec(prometheus.GaugeOpts{
		Name: "dari_loop_last_success_timestamp_seconds", Help: "When each loop or periodic job last finished a pass on this process.",
	}, []string{"loop"})}
}

// note takes the outcome of one pass. A loop that has failed for failingSeconds has an alert until it succeeds.
func (p *passes) note(ctx context.Context, name string, err error) {
	p.mu.Lock()
	s := p.standing[name]
	p.mu.Unlock()
	ctx = pg.As(ctx, &pg.Caller{Tenant: pg.Tenant{Name: "alerts"}})
	if err == nil {
		p.succeeded.WithLabelValues(name).SetToCurrentTime()
		s.failingSince = time.Time{}
		s.cleared = s.cleared || p.Pool.AlertClear(ctx, db.AlertClearParams{Kind: string(view.AlertLoopFailing), Subject: name}) == nil
	} else {
		p.failed(ctx, name, &s, err)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.standing[name] = s
}

func (p *passes) failed(ctx context.Context, name string, s *standing, cause error) {
	if s.failingSince.IsZero() {
		s.failingSince = time.Now()
	}
	if time.Since(s.logged) > complaintInterval {
		p.log.ErrorContext(ctx, "loop failed", "loop", name, "error", cause)
		s.logged = time.Now()
	}
	if time.Since(s.failingSince) < settings.Seconds(p.Settings.Get().FailingSeconds) {
		return
	}
	s.cleared = false
	// If the database is the trouble this fails too, and the metric is what shows it.
	_ = p.Pool.Tx(ctx, func(tx *pg.Tx) error {
		event.Raise(tx, event.Alert{Kind: view.AlertLoopFailing, Subject: name, Message: fmt.Sprintf(
			"The background loop %s keeps failing. The log has the cause.", name)})
		return nil
	})
}
