package trade

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/view"
)

// NewWithdrawOrder is what a partner sends to sell for one of its members.
type NewWithdrawOrder struct {
	PartnerUserID    string      `json:"partnerUserId" doc:"A member's id." example:"user-1001"`
	AmountKRW        *view.Won   `json:"amountKrw,omitempty" doc:"The won to receive. The USDT that they take follows the rate. Give this or amountUsdt." example:"500000"`
	AmountUSDT       *money.USDT `json:"amountUsdt,omitempty" doc:"The USDT to sell. The won on sale follow the rate, and the order never debits more."`
	MinRate          *money.Rate `json:"minRate,omitempty" doc:"Won per USDT. The order is off sale while the rate is below this."`
	Network          db.Network  `json:"network,omitempty" doc:"TRON, ETHEREUM, POLYGON or BSC. TRON unless given." example:"TRON"`
	PartnerReference string      `json:"partnerReference,omitempty" doc:"Your own id for the order. It appears in events and the ledger."`
}

// TransformSchema keeps amountKrw a plain number in the generated Go client.
func (NewWithdrawOrder) TransformSchema(_ huma.Registry, s *huma.Schema) *huma.Schema {
	s.Properties["amountKrw"].Extensions["x-go-type-skip-optional-pointer"] = true
	return s
}

// PlaceWithdrawOrder puts won on sale at the current rate, holds the USDT, and resumes the seller.
func (s *Service) PlaceWithdrawOrder(ctx context.Context, who actor.Actor, in NewWithdrawOrder) (view.WithdrawOrder, error) {
	cfg := s.settings.Get()
	var f form
	p := db.WithdrawOrderCreateParams{
		Code: secret.NewCode("wo"), PartnerID: who.PartnerID,
		PartnerUserID:    f.id("partnerUserId", in.PartnerUserID),
		AmountUSDT:       in.AmountUSDT,
		MinRate:          f.minRate(in.MinRate),
		Network:          f.network(in.Network),
		PartnerReference: f.optionalID("partnerReference", in.PartnerReference),
	}
	rate, err := cfg.Rate()
	switch {
	case in.AmountKRW != nil && in.AmountUSDT != nil:
		f.Refuse(fault.Field("amountUsdt", "cannot be combined with amountKrw"))
	case in.AmountKRW != nil:
		p.AmountKRW = f.amount(*in.AmountKRW, cfg.MinKRW(), cfg.MaxWithdrawKRW)
	case in.AmountUSDT == nil:
		f.Refuse(fault.Field("amountKrw", "is needed, or amountUsdt in its place"))
	case err == nil:
		p.AmountKRW = f.wonFor(*in.AmountUSDT, rate, cfg.MinKRW(), cfg.MaxWithdrawKRW)
	}
	if f.Refuse(err); f.Err() != nil {
		return view.WithdrawOrder{}, f.Err()
	}

	var wo db.WithdrawOrder
	var stale []int64
	err = s.run(ctx, func(w *work) error {
		pg.RegisterKey(w.ctx, w.tx, p.Code)
		seller, err := w.lockSeller(who.PartnerID, p.PartnerUserID)
		switch {
		case err != nil:
			return err
		case seller.Frozen:
			return fault.PartnerFrozen
		case seller.Blocked:
			return fault.UserBlocked
		case seller.Limited:
			if err := w.maySell(who.PartnerID, p.AmountKRW); err != nil {
				return err
			}
		}
		if stale, err = w.resume(&seller.Member); err != nil {
			return err
		}
		p.MemberID, p.Rate = seller.Member.ID, rate
		row, err := w.tx.WithdrawOrderCreate(ctx, p)
		if err != nil {
			return err
		}
		wo = db.WithdrawOrder(row)
		w.hold(wo, wo.HeldUSDT)
		w.queueWithdrawEvent(view.WithdrawOrderCreated, wo)
		return nil
	})
	if err != nil {
		return view.WithdrawOrder{}, err
	}
	s.repriceNow(ctx, stale)
	return s.showWithdrawOrder(wo), nil
}

// maySell refuses an order past its partner's limit on selling. The partner's other orders wait until this one has committed.
func (w *work) maySell(partnerID, krw int64) error {
	pg.Queue(w.tx, (*db.Queries).PartnerTotalLock, partnerID)
	leftKRW, err := w.tx.SellingLeft(w.ctx, partnerID)
	if err == nil && krw > leftKRW {
		return pastDailyLimit(leftKRW)
	}
	return err
}

// showWithdrawOrder is an order as its own side reads it, with what the rate in force means for it.
func (s *Service) showWithdrawOrder(wo db.WithdrawOrder) view.WithdrawOrder {
	order := view.NewWithdrawOrder(wo)
	switch rate, err := s.settings.Get().Rate(); {
	case wo.AvailableKRW == 0:
	case err != nil:
		order.OffSale = view.OffSaleNoRate
	case rate < orZero(wo.MinRate):
		order.OffSale = view.OffSaleBelowMinRate
	case wo.AwaitingPrice:
		order.OffSale = view.OffSaleAwaitingFunds
	}
	return order
}

// wonFor is what an order of USDT puts on sale, which has the limits of any order.
func (f *form) wonFor(usdt money.USDT, rate money.Rate, least, most int64) int64 {
	krw := rate.KRW(usdt)
	if krw < least || krw > most {
		refusal := fault.AmountOutOfRange.Because("amountUsdt must be worth from %s to %s won", money.FormatKRW(least), money.FormatKRW(most))
		refusal.Field = "amountUsdt"
		f.Refuse(refusal.With("minKrw", least).With("maxKrw", most))
	}
	return krw
}

// findWithdrawOrder reads a withdraw order for its seller, its partner or the operator.
func findWithdrawOrder(ctx context.Context, q *db.Queries, who actor.Actor, code string) (db.WithdrawOrder, error) {
	wo, err := q.WithdrawOrderGet(ctx, code)
	if err == nil && !who.Reaches(wo.PartnerID) && (who.Role != actor.Seller || who.MemberID != wo.MemberID) {
		err = fault.NotFound
	}
	return wo, err
}

// CancelWithdrawOrder releases the order's free won and its reservation. Live legs run on, and won
// that comes back from them is released too.
func (s *Service) CancelWithdrawOrder(ctx context.Context, who actor.Actor, code string) (view.WithdrawOrder, error) {
	err := s.run(ctx, func(w *work) error {
		pg.RegisterKey(w.ctx, w.tx, code)
		wo, err := findWithdrawOrder(w.ctx, w.tx.Queries, who, code)
		if err != nil {
			return err
		}
		locked, err := w.lockWithdrawOrders(wo.ID)
		if err != nil {
			return err
		}
		switch wo = locked[0]; {
		case wo.CancelledAt != nil || wo.Status == db.WithdrawStatusCANCELLED:
			return nil
		case wo.Status == db.WithdrawStatusCOMPLETED:
			return fault.StateConflict.Because("the order is COMPLETED")
		}
		if w.withdrawOrders[wo.ID], err = w.tx.WithdrawOrderCancel(w.ctx, wo.ID); err != nil {
			return err
		}
		who.Record(w.tx, "withdraw_order.cancel", code, "")
		reserved, err := w.tx.ReservationGetLive(w.ctx, wo.ID)
		if err != nil || len(reserved) == 0 {
			return err
		}
		// The reservation ends even if its link already has.
		if err := w.release([]int64{reserved[0].MatchingLink.ID}, db.ReservationStatusCANCELLED); err != nil {
			return err
		}
		return w.endLinks([]string{reserved[0].MatchingLink.Code}, db.LinkStatusCANCELLED)
	})
	if err != nil {
		return view.WithdrawOrder{}, err
	}
	return s.WithdrawOrder(ctx, who, code)
}

// WithdrawOrder reads an order with its legs.
func (s *Service) WithdrawOrder(ctx context.Context, who actor.Actor, code string) (order view.WithdrawOrder, err error) {
	err = s.pool.Snapshot(ctx, func(tx *pg.Tx) error {
		wo, err := findWithdrawOrder(ctx, tx.Queries, who, code)
		if err != nil {
			return err
		}
		order = s.showWithdrawOrder(wo)
		order.Legs, err = payeeLegs(ctx, tx.Queries, who, db.LegListForPayeeParams{WithdrawOrderIDs: []int64{wo.ID}})
		return err
	})
	return order, err
}

func payeeLegs(ctx context.Context, q *db.Queries, who actor.Actor, p db.LegListForPayeeParams) ([]view.Leg, error) {
	rows, err := q.LegListForPayee(ctx, p)
	legs := make([]view.Leg, len(rows))
	for i, row := range rows {
		legs[i] = showLeg(&row.DepositOrder, &row.Leg, row.CardKRW, sides{payee: true, buyer: who.Reaches(row.DepositOrder.PartnerID)})
	}
	return legs, err
}

// Journal lists an order's won journal, oldest first.
func (s *Service) Journal(ctx context.Context, who actor.Actor, code string, page view.Page) (view.List[view.JournalEntry], error) {
	after, err := page.After()
	if err != nil {
		return view.List[view.JournalEntry]{}, err
	}
	wo, err := findWithdrawOrder(ctx, s.pool.Queries, who, code)
	if err != nil {
		return view.List[view.JournalEntry]{}, err
	}
	rows, err := s.pool.JournalList(ctx, db.JournalListParams{WithdrawOrderID: wo.ID, After: after, RowLimit: page.Rows()})
	return view.NewList(page, rows, func(row db.JournalListRow) (int64, view.JournalEntry) {
		return row.JournalEntry.ID, view.NewJournalEntry(row.JournalEntry, row.AttachedLegCode)
	}), err
}
