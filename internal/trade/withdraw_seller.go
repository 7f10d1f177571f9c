package trade

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/view"
)

func (w *work) lockSeller(partnerID int64, userID string) (db.SellerLockRow, error) {
	pg.Queue(w.tx, (*db.Queries).ListingLock, false)
	seller, err := w.tx.SellerLock(w.ctx, db.SellerLockParams{PartnerID: partnerID, PartnerUserID: userID})
	if pg.NoRows(err) {
		err = fault.NotFound.Because("no member has this partnerUserId")
	}
	return seller, err
}

// resume restarts a seller's auto-pause clock. If the seller was paused, the orders go back on
// sale, but for those at an old rate: these are returned, to be repriced after the commit.
func (w *work) resume(m *db.Member) (stale []int64, err error) {
	wasPaused := m.TradingStatus == db.TradingStatusPAUSED
	if err := replace(m)(w.tx.SellerResume(w.ctx, db.SellerResumeParams{ID: m.ID, PauseSeconds: w.cfg.AutoPauseSeconds})); err != nil || !wasPaused {
		return nil, err
	}
	w.queueMemberEvent(view.MemberResumed, *m)
	ids, err := w.tx.SellerLockOrders(w.ctx, m.ID)
	pg.Queue(w.tx, (*db.Queries).WithdrawOrderRelist, []int64{m.ID})
	rate, noRate := w.cfg.Rate()
	if err != nil || noRate != nil {
		return nil, err
	}
	_, err = w.tx.WithdrawOrderAwaitPrice(w.ctx, db.WithdrawOrderAwaitPriceParams{IDs: ids, CurrentRate: int64(rate)})
	return ids, err
}

// pause takes locked sellers' orders off sale, and returns the sellers who were active. Their live legs run on.
func (w *work) pause(ids []int64, reason db.PauseReason) ([]db.Member, error) {
	paused, err := w.tx.SellerPause(w.ctx, db.SellerPauseParams{IDs: ids, Reason: reason})
	for _, m := range paused {
		w.queueMemberEvent(view.MemberPaused, m)
	}
	pg.Queue(w.tx, (*db.Queries).WithdrawOrderLockWithSellers, db.WithdrawOrderLockWithSellersParams{MemberIDs: ids})
	pg.Queue(w.tx, (*db.Queries).WithdrawOrderRelist, ids)
	return paused, err
}

func (w *work) queueMemberEvent(kind view.EventType, m db.Member) {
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
		pg.RegisterKey(w.ctx, w.tx, userID)
		seller, err := w.lockSeller(who.PartnerID, userID)
		if err != nil {
			return err
		}
		who.Record(w.tx, "member.set_trading", userID, string(status))
		if member = seller.Member; status != db.TradingStatusPAUSED {
			stale, err = w.resume(&member)
			return err
		}
		reason := db.PauseReasonPARTNER
		if who.Role == actor.Seller {
			reason = db.PauseReasonSELLER
		}
		paused, err := w.pause([]int64{member.ID}, reason)
		if len(paused) > 0 {
			member = paused[0]
		}
		return err
	})
	if err != nil {
		return view.Member{}, err
	}
	s.repriceNow(ctx, stale)
	return view.NewMember(member), nil
}

// SweepSellers pauses the sellers who have been quiet for too long.
func (s *Service) SweepSellers(ctx context.Context) error {
	return drain(func() (bool, error) {
		ids, err := s.pool.SellerListDue(ctx, db.SellerListDueParams{Aside: s.aside.sellers.keys(), RowLimit: sweepBatch})
		if err != nil {
			return false, err
		}
		return len(ids) == sweepBatch, s.aside.sellers.sweep(ctx, ids, s.pauseQuiet)
	})
}

func (s *Service) pauseQuiet(ctx context.Context, ids []int64) error {
	return s.run(ctx, func(w *work) error {
		pg.Queue(w.tx, (*db.Queries).ListingLock, false)
		ids, err := w.tx.SellerLockDue(ctx, ids)
		if len(ids) > 0 {
			_, err = w.pause(ids, db.PauseReasonQUIET)
		}
		return err
	})
}
