package trade

import (
	"context"
	"errors"
	"time"

	"dari/db"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/ledger"
	"dari/internal/pg"
	"dari/internal/settings"
)

// work is one transaction. A command changes deposit orders and legs at once, and only notes what
// follows from that. finish then does the rest in lock order: withdraw orders, events, gates.
type work struct {
	*Service
	ctx context.Context
	tx  *pg.Tx
	cfg *settings.Values
	// sweeping is set when no request is waiting to call the LP as soon as this commits.
	sweeping bool

	orders []*depositOrder
	moves  []move
	// withdrawOrders are those that were changed, as they now stand.
	withdrawOrders map[int64]db.WithdrawOrder
	// announced are those of them that an event already tells of.
	announced map[int64]bool
	// unpriced are those to reprice once this has committed.
	unpriced []int64
	// repriced is set once a hold has been raised on funds that were read without their gate.
	repriced bool
	lines    []ledger.Line
	events   []event.Event
	alerts   []event.Alert
}

func (s *Service) newWork(ctx context.Context, tx *pg.Tx) *work {
	return &work{
		Service: s, ctx: ctx, tx: tx, cfg: s.settings.Get(), withdrawOrders: map[int64]db.WithdrawOrder{}, announced: map[int64]bool{},
	}
}

// maxRuns is how often a command is run while the market keeps changing under it.
const maxRuns = 4

// errNotMade means that the statement which makes a leg or a reservation refused: the rate has moved or
// gone since the command read it.
var errNotMade = errors.New("the market has changed meanwhile")

// run does fn's work in one transaction. If the market changes under it, it starts again with what is true now.
func (s *Service) run(ctx context.Context, fn func(w *work) error) error {
	for range maxRuns {
		var w *work
		err := s.pool.Tx(ctx, func(tx *pg.Tx) error {
			w = s.newWork(ctx, tx)
			if err := fn(w); err != nil {
				return err
			}
			return w.finish()
		})
		switch {
		case err == nil:
			s.repriceNow(ctx, w.unpriced)
			return nil
		case errors.Is(err, errNotMade), errors.Is(err, fault.InsufficientFunds) && w.repriced:
			if err := s.settings.Reload(ctx); err != nil {
				return err
			}
		default:
			return err
		}
	}
	return fault.Unavailable.Because("the price keeps changing; send this again").RetryIn(time.Second)
}

// snapshot runs fn on one moment of the database, with no lock.
func (s *Service) snapshot(ctx context.Context, fn func(w *work) error) error {
	return s.pool.Snapshot(ctx, func(tx *pg.Tx) error { return fn(s.newWork(ctx, tx)) })
}

func (w *work) finish() error {
	var steps []func() error
	for _, d := range w.orders {
		steps = append(steps, func() error { return w.finishOrder(d) })
	}
	if len(w.moves)+len(w.withdrawOrders) > 0 {
		steps = append(steps, w.applyMoves)
	}
	if err := w.tx.Together(steps...); err != nil {
		return err
	}

	// The rest travels with the COMMIT, so the gates are never held across a round trip.
	var events []event.Event
	for _, d := range w.orders {
		events = append(events, d.events()...)
	}
	event.Emit(w.tx, append(events, w.events...)...)
	ledger.Post(w.tx, w.lines...)
	for _, alert := range w.alerts {
		event.Raise(w.tx, alert)
	}
	return nil
}

// finishOrder writes only rows that the order's lock guards.
func (w *work) finishOrder(d *depositOrder) error {
	if err := w.closeIfDone(d); err != nil {
		return err
	}
	if err := w.judgeBuyer(d); err != nil {
		return err
	}
	w.touch(d)
	w.judgeSellers(d)
	w.hurryEscrow(d)
	w.planLooks(d)
	return w.loadForViewer(d)
}

// errWrongState stops a command whose transition found its row in another state than it names.
var errWrongState = fault.StateConflict.Because("it has changed meanwhile")

// replace returns a function that takes a transition's result, and puts the new row in place of the old.
func replace[Row any](old *Row) func(Row, error) error {
	return func(row Row, err error) error {
		if pg.NoRows(err) {
			return errWrongState
		}
		if err == nil {
			*old = row
		}
		return err
	}
}

// orZero reads a column that may be NULL.
func orZero[T any](column *T) (value T) {
	if column != nil {
		value = *column
	}
	return value
}
