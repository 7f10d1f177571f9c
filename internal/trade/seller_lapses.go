package trade

import (
	"context"
	"fmt"

	"dari/db"
	"dari/internal/event"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/view"
)

// LapseJob pauses a seller who has let too many paid cards go unconfirmed. It is a job because members
// come before deposit orders in the lock order.
type LapseJob struct {
	MemberID int64 `json:"memberId"`
}

// Kind names the job to River.
func (LapseJob) Kind() string { return "seller_lapse" }

// judgeSellers queues a [LapseJob] for each seller of a card that has just proved paid after its time to confirm ran out.
func (w *work) judgeSellers(d *depositOrder) {
	for _, e := range d.pending {
		if e.kind != view.DisputeResolved || e.kase.Source != db.CaseSourceCONFIRMTIMEOUT || e.card.paid().krw < e.card.terms().krw {
			continue
		}
		for _, l := range e.card {
			if l.MemberID != nil {
				w.tx.Enqueue(LapseJob{MemberID: *l.MemberID}, nil)
			}
		}
	}
}

// PauseIfLapsed runs a [LapseJob].
func (s *Service) PauseIfLapsed(ctx context.Context, job LapseJob) error {
	return s.run(ctx, func(w *work) error {
		pg.Queue(w.tx, (*db.Queries).ListingLock, false)
		members, err := w.tx.SellerLockByIDs(ctx, []int64{job.MemberID})
		if err != nil {
			return err
		}
		lapses, err := w.tx.SellerCountLapses(ctx, db.SellerCountLapsesParams{PartnerID: members[0].PartnerID, MemberID: job.MemberID})
		if err == nil && lapses >= w.cfg.LapseLimit {
			_, err = w.pause([]int64{job.MemberID}, db.PauseReasonLAPSED)
		}
		return err
	})
}

// minLockingCards is how many unconfirmed cards it takes to be more than ordinary disputes.
const minLockingCards = 3

// WatchUnconfirmed keeps an alert open while reports that nobody has confirmed hold much of a pool's won.
func (s *Service) WatchUnconfirmed(ctx context.Context) error {
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pools, err := tx.PoolListLocked(ctx, db.PoolListLockedParams{MinCards: minLockingCards, LockedBps: s.settings.Get().PoolLockedBps})
		if len(pools) == 0 {
			event.Clear(tx, view.AlertPoolLocked, "")
			return err
		}
		event.Raise(tx, event.Alert{Kind: view.AlertPoolLocked, Message: fmt.Sprintf(
			"%d reported transfers are still unconfirmed, and keep %s won off sale.", pools[0].Cards, money.FormatKRW(pools[0].KRW))})
		return err
	})
}
