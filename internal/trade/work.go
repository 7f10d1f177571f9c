package trade

import (
	"context"

	"dari/db"
	"dari/internal/event"
	"dari/internal/ledger"
	"dari/internal/pg"
	"dari/internal/settings"
)

// work is one transaction. A command changes deposit orders and legs at once, and only notes what
// follows from that. finish then does the rest in lock order: withdraw orders, gates, events.
type work struct {
	*Service
	tx  *pg.Tx
	cfg *settings.Values
	// sweeping is set when no request is waiting to call the LP as soon as this commits.
	sweeping bool

	deals []*deal
	moves []move
	// sales are the withdraw orders that were changed, as they now stand.
	sales map[int64]db.WithdrawOrder
	lines []ledger.Line
	// lastLines are posted after the others, whose funds they may need.
	lastLines []ledger.Line
	events    []event.Event
	alerts    []event.Alert
}

// run does fn's work in one transaction.
func (s *Service) run(ctx context.Context, fn func(w *work) error) error {
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		w := &work{Service: s, tx: tx, cfg: s.settings.Get(), sales: map[int64]db.WithdrawOrder{}}
		if err := fn(w); err != nil {
			return err
		}
		return w.finish()
	})
}

func (w *work) finish() error {
	for _, d := range w.deals {
		w.closeIfDone(d)
	}
	if err := w.applyMoves(); err != nil {
		return err
	}

	// Nothing below can change the outcome, so it all travels with the COMMIT, and the gates are
	// never held across a round trip.
	var events []event.Event
	for _, d := range w.deals {
		w.touch(d)
		w.hurryEscrow(d)
		w.queueAccounts(d)
		events = append(events, d.events()...)
	}
	event.Emit(w.tx, append(events, w.events...)...)
	ledger.Post(w.tx, append(w.lines, w.lastLines...)...)
	for _, alert := range w.alerts {
		event.Raise(w.tx, alert)
	}
	return nil
}
