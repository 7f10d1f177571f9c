package trade

import (
	"context"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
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

	var orders []*depositOrder
	err = s.snapshot(ctx, func(w *work) (err error) {
		var rows []db.DepositOrder
		switch {
		case filter.PartnerUserID != "":
			rows, err = w.tx.DepositOrderListByUser(ctx, db.DepositOrderListByUserParams{
				PartnerID: who.PartnerID, PartnerUserID: filter.PartnerUserID, Before: before, RowLimit: page.Rows(),
			})
		case filter.PartnerReference != "":
			rows, err = w.tx.DepositOrderListByReference(ctx, db.DepositOrderListByReferenceParams{
				PartnerID: who.PartnerID, PartnerReference: filter.PartnerReference, Before: before, RowLimit: page.Rows(),
			})
		default:
			rows, err = w.tx.DepositOrderList(ctx, db.DepositOrderListParams{PartnerID: who.PartnerID, Before: before, RowLimit: page.Rows()})
		}
		if err != nil {
			return err
		}
		for _, row := range rows {
			orders = append(orders, newDepositOrder(row, time.Time{}))
		}
		return w.loadLegs(orders...)
	})
	return view.NewList(page, orders, func(d *depositOrder) (int64, view.DepositOrder) { return d.ID, d.show() }), err
}
