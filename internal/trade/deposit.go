package trade

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/idempotency"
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
		return nil, nil //nolint:nilnil // having none is no error
	}
	return &view.ActiveOrder{Code: open.Code, AmountKRW: open.AmountKRW}, err
}

// command runs a step that the buyer's side takes on a whole order, and then tells the LP.
func (s *Service) command(ctx context.Context, who actor.Actor, code string, step func(*work, *deal) error) (Order, error) {
	var d *deal
	err := s.run(ctx, func(w *work) (err error) {
		idempotency.Claim(ctx, w.tx, code)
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
		writeOrder(w, d, w.tx.DepositOrderStart, d.ID)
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

// DepositOrderFilter narrows a partner's list of orders.
type DepositOrderFilter struct {
	PartnerUserID    string `query:"partnerUserId" maxLength:"128"`
	PartnerReference string `query:"partnerReference" maxLength:"128"`
}

// DepositOrders lists a partner's orders, newest first.
func (s *Service) DepositOrders(ctx context.Context, who actor.Actor, filter DepositOrderFilter, page view.Page) (view.List[view.DepositOrder], error) {
	var none view.List[view.DepositOrder]
	before, err := page.Before()
	if err != nil {
		return none, err
	}
	var f form
	filter.PartnerUserID = f.optionalID("partnerUserId", filter.PartnerUserID)
	filter.PartnerReference = f.optionalID("partnerReference", filter.PartnerReference)
	if filter.PartnerUserID != "" && filter.PartnerReference != "" {
		f.Refuse(fault.Field("partnerReference", "cannot be combined with partnerUserId"))
	}
	if f.Err() != nil {
		return none, f.Err()
	}

	var deals []*deal
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		tx.Snapshot()
		var rows []db.DepositOrder
		switch {
		case filter.PartnerUserID != "":
			pg.Into(tx, &rows, tx.DepositOrderListByUser, db.DepositOrderListByUserParams{
				PartnerID: who.PartnerID, PartnerUserID: filter.PartnerUserID, Before: before, RowLimit: page.Rows(),
			})
		case filter.PartnerReference != "":
			pg.Into(tx, &rows, tx.DepositOrderListByReference, db.DepositOrderListByReferenceParams{
				PartnerID: who.PartnerID, PartnerReference: filter.PartnerReference, Before: before, RowLimit: page.Rows(),
			})
		default:
			pg.Into(tx, &rows, tx.DepositOrderList, db.DepositOrderListParams{PartnerID: who.PartnerID, Before: before, RowLimit: page.Rows()})
		}
		if err := tx.Flush(); err != nil {
			return err
		}
		for _, row := range rows {
			deals = append(deals, newDeal(locked{DepositOrder: row}))
		}
		(&work{tx: tx}).queueLegs(deals)
		return nil
	})
	return view.NewList(page, deals, func(d *deal) (int64, view.DepositOrder) { return d.ID, d.show() }), err
}

func (w *work) queueLegs(deals []*deal) {
	ids := make([]int64, len(deals))
	for i, d := range deals {
		ids[i] = d.ID
	}
	pg.Then(w.tx, w.tx.LegListByOrders, ids, func(legs []db.Leg) error { w.adopt(deals, legs); return nil })
}
