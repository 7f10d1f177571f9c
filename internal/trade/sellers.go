package trade

import (
	"context"
	"math"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/view"
)

func (w *work) lockSeller(partnerID int64, userID string) (db.SellerLockRow, error) {
	pg.Exec(w.tx, w.tx.ListingLock, false)
	var seller db.SellerLockRow
	pg.Into(w.tx, &seller, w.tx.SellerLock, db.SellerLockParams{PartnerID: partnerID, PartnerUserID: userID})
	err := w.tx.Flush()
	if pg.NoRows(err) {
		err = fault.NotFound.Because("no member has this partnerUserId")
	}
	return seller, err
}

// resume restarts a seller's auto-pause clock. If the seller was paused, the orders go back on
// sale, but for those at an old rate: these are added to stale, to be repriced after the commit.
func (w *work) resume(m *db.Member, stale *[]int64) {
	wasPaused := m.TradingStatus == db.TradingStatusPAUSED
	pg.Then(w.tx, w.tx.SellerResume, db.SellerResumeParams{ID: m.ID, PauseSeconds: w.cfg.AutoPauseSeconds}, func(row db.Member) error {
		if *m = row; wasPaused {
			w.tellSeller(view.MemberResumed, row)
		}
		return nil
	})
	if !wasPaused {
		return
	}
	pg.Then(w.tx, w.tx.SellerLockOrders, m.ID, func(ids []int64) error {
		pg.Exec(w.tx, w.tx.WithdrawOrderRelist, []int64{m.ID})
		if rate, err := w.cfg.Rate(); err == nil {
			*stale = ids
			pg.Collect(w.tx, new([]db.WithdrawOrder), w.tx.WithdrawOrderAwaitPrice,
				db.WithdrawOrderAwaitPriceParams{IDs: ids, CurrentRate: int64(rate)})
		}
		return nil
	})
}

// pause takes locked sellers' orders off sale. Their live legs run on.
func (w *work) pause(ids []int64, keep func(db.Member)) {
	pg.Then(w.tx, w.tx.SellerPause, ids, func(paused []db.Member) error {
		for _, m := range paused {
			w.tellSeller(view.MemberPaused, m)
			keep(m)
		}
		return nil
	})
	pg.Exec(w.tx, w.tx.WithdrawOrderRelist, ids)
}

func (w *work) tellSeller(kind view.EventType, m db.Member) {
	w.events = append(w.events, event.Event{PartnerID: m.PartnerID, MemberID: m.ID, Type: kind, Data: view.NewMember(m)})
}

// SetTrading pauses or resumes one of who's partner's sellers. A seller passes their own id.
func (s *Service) SetTrading(ctx context.Context, who actor.Actor, userID string, status db.TradingStatus) (view.Member, error) {
	var f form
	if userID = f.id("partnerUserId", userID); f.Err() != nil {
		return view.Member{}, f.Err()
	}
	var member db.Member
	var stale []int64
	err := s.run(ctx, func(w *work) error {
		pg.RegisterKey(ctx, w.tx, userID)
		seller, err := w.lockSeller(who.PartnerID, userID)
		if err != nil {
			return err
		}
		if member = seller.Member; status == db.TradingStatusPAUSED {
			w.pause([]int64{member.ID}, func(m db.Member) { member = m })
		} else {
			w.resume(&member, &stale)
		}
		who.Record(w.tx, "member.set_trading", userID, string(status))
		return nil
	})
	if err != nil {
		return view.Member{}, err
	}
	s.repriceNow(ctx, stale)
	return view.NewMember(member), nil
}

// SweepSellers pauses the sellers who have been quiet for too long.
func (s *Service) SweepSellers(ctx context.Context) error {
	return drain(func() (full bool, err error) {
		err = s.run(ctx, func(w *work) error {
			pg.Exec(w.tx, w.tx.ListingLock, false)
			pg.Then(w.tx, w.tx.SellerLockDue, sweepBatch, func(ids []int64) error {
				if full = len(ids) == sweepBatch; len(ids) > 0 {
					w.pause(ids, func(db.Member) {})
				}
				return nil
			})
			return nil
		})
		return full, err
	})
}

// WaitingPayments lists the live legs that pay a seller, oldest first.
func (s *Service) WaitingPayments(ctx context.Context, who actor.Actor) ([]view.Leg, error) {
	const openOrders = 1000
	sales, err := s.pool.WithdrawOrderListByMember(ctx, db.WithdrawOrderListByMemberParams{
		PartnerID: who.PartnerID, PartnerUserID: who.UserID, OnlyOpen: true, Before: math.MaxInt64, RowLimit: openOrders,
	})
	if err != nil {
		return nil, err
	}
	p := db.LegListForPayeeParams{OnlyLive: true}
	for _, sale := range sales {
		if sale.LockedKRW > 0 {
			p.WithdrawOrderIDs = append(p.WithdrawOrderIDs, sale.ID)
		}
	}
	return payeeLegs(ctx, s.pool.Queries, who, p)
}
