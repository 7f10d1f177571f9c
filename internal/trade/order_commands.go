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
	d, err := s.read(ctx, code, func(w *work, d *depositOrder) error {
		if !d.ownedBy(who) {
			return fault.NotFound
		}
		d.willShow(who)
		return w.loadForViewer(d)
	})
	return Order{s, d}, err
}

// DepositOrderID names an order to the event hub. It shows no account, so nothing is logged.
func (s *Service) DepositOrderID(ctx context.Context, who actor.Actor, code string) (int64, error) {
	d, err := s.read(ctx, code, func(*work, *depositOrder) error { return nil })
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

// command runs a step that the buyer's side takes on a whole order, and then calls the LP.
func (s *Service) command(ctx context.Context, who actor.Actor, code string, step func(*work, *depositOrder) error) (Order, error) {
	var d *depositOrder
	err := s.run(ctx, func(w *work) (err error) {
		pg.RegisterKey(w.ctx, w.tx, code)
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
	return Order{s, s.callLPAfterCommit(ctx, d)}, nil
}

// CancelDepositOrder ends an order for its buyer, its partner or the operator.
func (s *Service) CancelDepositOrder(ctx context.Context, who actor.Actor, code string) (Order, error) {
	reason := db.CloseReasonBUYERCANCEL
	if who.Role == actor.Operator {
		reason = db.CloseReasonADMINCANCEL
	}
	return s.command(ctx, who, code, func(w *work, d *depositOrder) error {
		switch {
		case d.cancellable():
			who.Record(w.tx, "deposit_order.cancel", d.Code, "")
			return w.cancel(d, reason)
		case d.Status == db.DepositStatusCANCELLED, d.open() && d.CancelReason != nil:
			return nil
		case d.open():
			return fault.StateConflict.Because("a leg has been reported, disputed or settled")
		default:
			return fault.StateConflict.Because("the order is %s", d.Status)
		}
	})
}
