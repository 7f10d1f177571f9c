package trade

import (
	"cmp"
	"context"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/ledger"
	"dari/internal/view"
)

// Dates narrow a list to what was made between them.
type Dates struct {
	From string `query:"from" maxLength:"60" doc:"From this RFC 3339 time on, or from the start of this date in Korean time." example:"2026-03-01"`
	To   string `query:"to" maxLength:"60" doc:"Before this RFC 3339 time, or up to the end of this date in Korean time." example:"2026-03-31"`
}

// window is what each of a partner's lists is given: whose rows, from which times, and which page of them.
type window = db.DepositOrderListParams

func (f *form) window(who actor.Actor, dates Dates, page view.Page) window {
	from, to, datesErr := ledger.ParsePeriod(dates.From, dates.To)
	before, err := page.Before()
	f.Refuse(cmp.Or(err, datesErr))
	return window{PartnerID: who.PartnerID, FirstAt: from, LastAt: to.Add(-time.Microsecond), Before: before, RowLimit: page.Rows()}
}

// DepositOrderFilter narrows a partner's list of orders.
type DepositOrderFilter struct {
	PartnerUserID    string `query:"partnerUserId" maxLength:"128"`
	PartnerReference string `query:"partnerReference" maxLength:"128"`
	Dates
}

// DepositOrders lists a partner's orders, newest first.
func (s *Service) DepositOrders(ctx context.Context, who actor.Actor, filter DepositOrderFilter, page view.Page) (list view.List[view.DepositOrder], err error) {
	var f form
	p := f.window(who, filter.Dates, page)
	userID, reference := f.optionalID("partnerUserId", filter.PartnerUserID), f.optionalID("partnerReference", filter.PartnerReference)
	f.Require(userID == "" || reference == "", "partnerReference", "cannot be combined with partnerUserId")
	if f.Err() != nil {
		return list, f.Err()
	}

	var orders []*depositOrder
	err = s.snapshot(ctx, func(w *work) (err error) {
		var rows []db.DepositOrder
		switch {
		case userID != "":
			rows, err = w.tx.DepositOrderListByUser(ctx, db.DepositOrderListByUserParams{
				PartnerID: p.PartnerID, PartnerUserID: userID, FirstAt: p.FirstAt, LastAt: p.LastAt, Before: p.Before, RowLimit: p.RowLimit,
			})
		case reference != "":
			rows, err = w.tx.DepositOrderListByReference(ctx, db.DepositOrderListByReferenceParams{
				PartnerID: p.PartnerID, PartnerReference: reference, FirstAt: p.FirstAt, LastAt: p.LastAt, Before: p.Before, RowLimit: p.RowLimit,
			})
		default:
			rows, err = w.tx.DepositOrderList(ctx, p)
		}
		if err == nil {
			orders, err = w.loadListed(rows)
		}
		return err
	})
	return view.NewList(page, orders, func(d *depositOrder) (int64, view.DepositOrder) { return d.ID, d.show() }), err
}

func (w *work) loadListed(rows []db.DepositOrder) (orders []*depositOrder, err error) {
	for _, row := range rows {
		orders = append(orders, newDepositOrder(row, time.Time{}))
	}
	return orders, w.loadLegs(orders...)
}

// SellerFilter narrows a partner's list of its own withdraw orders.
type SellerFilter struct {
	PartnerUserID string `query:"partnerUserId" maxLength:"128"`
	Dates
}

// WithdrawOrderFilter narrows a partner's list of orders.
type WithdrawOrderFilter struct {
	Reservable bool `query:"reservable" doc:"Only the orders that you could reserve now, oldest first. Other partners' orders show only what is on sale."`
	SellerFilter
}

// WithdrawOrders lists a partner's or a seller's orders, newest first, or those that can be reserved.
func (s *Service) WithdrawOrders(ctx context.Context, who actor.Actor, filter WithdrawOrderFilter, page view.Page) (view.List[view.WithdrawOrder], error) {
	if who.Role == actor.Seller {
		filter = WithdrawOrderFilter{SellerFilter: SellerFilter{PartnerUserID: who.UserID}}
	}
	var f form
	p := f.window(who, filter.Dates, page)
	userID := f.optionalID("partnerUserId", filter.PartnerUserID)
	f.Require(!filter.Reservable || userID == "", "partnerUserId", "cannot be combined with reservable")
	f.Require(!filter.Reservable || filter.Dates == Dates{}, "reservable", "cannot be combined with dates")
	var rows []db.WithdrawOrder
	err := f.Err()
	switch {
	case err != nil:
	case filter.Reservable:
		after, _ := page.After() // the window has checked the cursor
		rows, err = s.pool.BuyableListReservable(ctx, db.BuyableListReservableParams{
			BuyerPartnerID: who.PartnerID, MinKRW: s.settings.Get().MinKRW(), After: after, RowLimit: p.RowLimit,
		})
	case userID != "":
		rows, err = s.pool.WithdrawOrderListByMember(ctx, db.WithdrawOrderListByMemberParams{
			PartnerID: p.PartnerID, PartnerUserID: userID, FirstAt: &p.FirstAt, LastAt: &p.LastAt, Before: p.Before, RowLimit: p.RowLimit,
		})
	default:
		rows, err = s.pool.WithdrawOrderList(ctx, db.WithdrawOrderListParams(p))
	}
	return view.NewList(page, rows, func(wo db.WithdrawOrder) (int64, view.WithdrawOrder) {
		if wo.PartnerID != who.PartnerID {
			return wo.ID, view.NewReservableOrder(wo)
		}
		return wo.ID, s.showWithdrawOrder(wo)
	}), err
}

// LegFilter narrows a partner's list of legs.
type LegFilter struct {
	Side         string `query:"side" enum:"PAYEE,BUYER" doc:"PAYEE, unless given: the legs that pay your sellers or your own account. BUYER: those of your buyers' orders, dated as the order is."`
	SellerUserID string `query:"sellerUserId" maxLength:"128" doc:"Only those that pay this seller, by withdraw order."`
	Dates
}

// Legs lists one side of a partner's legs, newest first.
func (s *Service) Legs(ctx context.Context, who actor.Actor, filter LegFilter, page view.Page) (list view.List[view.ListedLeg], err error) {
	var f form
	p := f.window(who, filter.Dates, page)
	ofBuyers, sellerID := filter.Side == string(db.CaseSideBUYER), f.optionalID("sellerUserId", filter.SellerUserID)
	if f.Require(sellerID == "" || !ofBuyers, "sellerUserId", "cannot be combined with the buyers' side"); f.Err() != nil {
		return list, f.Err()
	}
	var ids []int64
	shown := map[int64]view.ListedLeg{}
	err = s.snapshot(ctx, func(w *work) (err error) {
		switch {
		case ofBuyers:
			ids, err = w.tx.LegListOfBuyers(ctx, db.LegListOfBuyersParams{
				PartnerID: p.PartnerID, FirstAt: p.FirstAt, LastAt: p.LastAt, Before: p.Before, RowLimit: p.RowLimit,
			})
		case sellerID != "":
			ids, err = w.tx.LegListOfSeller(ctx, db.LegListOfSellerParams{
				PartnerID: p.PartnerID, PartnerUserID: sellerID, FirstAt: p.FirstAt, LastAt: p.LastAt, Before: p.Before, RowLimit: p.RowLimit,
			})
		default:
			ids, err = w.tx.LegListOfPayee(ctx, db.LegListOfPayeeParams(p))
		}
		if err == nil {
			shown, err = w.showListedLegs(who, ids)
		}
		return err
	})
	return view.NewList(page, ids, func(id int64) (int64, view.ListedLeg) { return id, shown[id] }), err
}

// showListedLegs shows these legs, and the others of their orders, by id.
func (w *work) showListedLegs(who actor.Actor, ids []int64) (map[int64]view.ListedLeg, error) {
	rows, err := w.tx.DepositOrderListByLegs(w.ctx, ids)
	if err != nil {
		return nil, err
	}
	orders, err := w.loadListed(rows)
	shown := map[int64]view.ListedLeg{}
	for _, d := range orders {
		for _, l := range d.legs {
			if leg, hidden := d.showListedLeg(who, l.Code); hidden == nil {
				shown[l.ID] = leg
			}
		}
	}
	return shown, err
}

func (d *depositOrder) showListedLeg(who actor.Actor, code string) (view.ListedLeg, error) {
	leg, err := d.showLegTo(who, code)
	listed := view.ListedLeg{Leg: leg, Network: d.Network}
	if d.ownedBy(who) {
		listed.BuyerUserID = d.PartnerUserID
	}
	return listed, err
}
