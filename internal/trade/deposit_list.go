package trade

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/view"
)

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
