package trade

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/view"
)

// DepositOrder reads an order for its buyer, its partner or the operator.
func (s *Service) DepositOrder(ctx context.Context, who actor.Actor, code string) (Order, error) {
	d, err := s.read(ctx, code, func(w *work, d *deal) error {
		if !d.ownedBy(who) {
			return fault.NotFound
		}
		d.willShow(who)
		w.queueAccounts(d)
		return nil
	})
	return Order{s, d}, err
}

// DepositOrderID names an order to the event hub. It shows no account, so nothing is logged.
func (s *Service) DepositOrderID(ctx context.Context, who actor.Actor, code string) (int64, error) {
	d, err := s.read(ctx, code, func(*work, *deal) error { return nil })
	if err != nil {
		return 0, err
	}
	if !d.ownedBy(who) {
		return 0, fault.NotFound
	}
	return d.ID, nil
}

// OpenDepositOrder names the buyer's open order, or returns nil.
func (s *Service) OpenDepositOrder(ctx context.Context, who actor.Actor) (*view.ActiveOrder, error) {
	open, err := s.pool.DepositOrderGetOpen(ctx, db.DepositOrderGetOpenParams{PartnerID: who.PartnerID, PartnerUserID: who.UserID})
	if pg.NoRows(err) || who.OrderID != 0 {
		return nil, nil
	}
	return &view.ActiveOrder{Code: open.Code, AmountKRW: open.AmountKRW}, err
}

// command runs a step that the buyer's side takes on a whole order, and then tells the LP.
func (s *Service) command(ctx context.Context, who actor.Actor, code string, step func(*work, *deal) error) (Order, error) {
	var d *deal
	err := s.run(ctx, func(w *work) (err error) {
		pg.RegisterKey(ctx, w.tx, code)
		if d, err = w.lockOrder(code); err != nil {
			return err
		}
		if !d.ownedBy(who) {
			return fault.NotFound
		}
		d.willShow(who)
		return step(w, d)
	})
	if err != nil {
		return Order{}, err
	}
	return Order{s, s.tellLP(ctx, d)}, nil
}

// Start is the buyer's "show me the accounts".
func (s *Service) Start(ctx context.Context, who actor.Actor, code string) (Order, error) {
	return s.command(ctx, who, code, func(w *work, d *deal) error {
		switch {
		case d.started():
			return nil
		case d.Status != db.DepositStatusMATCHED || d.CancelReason != nil:
			return fault.StateConflict.Because("the order is %s", d.Status)
		}
		d.StartedAt = &d.now
		pg.Exec(w.tx, w.tx.DepositOrderStart, d.ID)
		d.tell(view.DepositOrderStarted)
		return nil
	})
}

// CancelDepositOrder ends an order for its buyer, its partner or the operator.
func (s *Service) CancelDepositOrder(ctx context.Context, who actor.Actor, code string) (Order, error) {
	reason := db.CloseReasonBUYERCANCEL
	if who.Role == actor.Operator {
		reason = db.CloseReasonADMINCANCEL
	}
	return s.command(ctx, who, code, func(w *work, d *deal) error {
		switch {
		case d.cancellable():
			w.cancel(d, reason)
			who.Record(w.tx, "deposit_order.cancel", d.Code, "")
			return nil
		case d.Status == db.DepositStatusCANCELLED, d.open() && d.CancelReason != nil:
			return nil
		case d.open():
			return fault.StateConflict.Because("a leg has been reported, disputed or settled")
		default:
			return fault.StateConflict.Because("the order is %s", d.Status)
		}
	})
}
