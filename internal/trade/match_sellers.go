package trade

import (
	"errors"

	"dari/db"
	"dari/internal/pg"
)

// choice is the withdraw orders that a buyer gets, and how much of each.
type choice struct {
	orderIDs []int64
	shares
}

// errContended means that the sellers could cover an order, but other buyers kept getting there first.
var errContended = errors.New("sellers are contended")

const chooseRounds = 10

// choose locks the sellers for an order. Unless partial is set, it takes none if they cannot cover it all.
// It must come before the attempt's writes, which waiting for a seller would undo.
func (w *work) choose(d *depositOrder, buyer buyerStanding, partial bool) (choice, error) {
	w.tx.Savepoint()
	// The usual case is one free seller who covers the order.
	one, err := w.tx.BuyableLockOne(w.ctx, db.BuyableLockOneParams{
		BuyerPoolID: buyer.PoolID, BuyerPartnerID: d.PartnerID, BuyerUserID: d.PartnerUserID, Network: d.Network, AmountKRW: d.AmountKRW,
	})
	if err != nil || len(one) == 1 {
		return choice{one, shares{sellers: []int64{d.AmountKRW}}}, err
	}
	return w.chooseLargest(d, db.BuyableListLargestParams{
		BuyerPoolID: buyer.PoolID, BuyerPartnerID: d.PartnerID, BuyerUserID: d.PartnerUserID, Network: d.Network,
		MinLegKRW: w.cfg.MinLegKRW, MaxLegs: w.cfg.MaxLegs,
	}, partial)
}

// chooseLargest skips sellers whom others have locked, but never comes up short because of them: it
// then lets go of what it holds, waits for the ones it needs in id order, and looks again.
func (w *work) chooseLargest(d *depositOrder, ask db.BuyableListLargestParams, partial bool) (choice, error) {
	nobody := choice{shares: shares{rest: d.AmountKRW}}
	got := nobody
	for round := range chooseRounds {
		largest, err := w.tx.BuyableListLargest(w.ctx, ask)
		best := w.split(d, largest)
		switch {
		case err != nil:
			return nobody, err
		case !best.covered() && !partial:
			return nobody, nil
		case !best.covered() && (round > 0 || len(best.sellers) == 0):
			return got, nil
		// A lone seller who covers the order was skipped a moment ago, and so is locked.
		case round > 0 || (best.covered() && len(best.sellers) == 1):
			// Even a search that found nothing may hold a seller: one that changed as it was being locked.
			w.tx.RollbackToSavepoint()
			pg.Queue(w.tx, (*db.Queries).BuyableAwaitTurn, best.orderIDs[0])
			pg.Queue(w.tx, (*db.Queries).WithdrawOrderLock, best.orderIDs)
		}
		locked, err := w.tx.BuyableLockLargest(w.ctx, db.BuyableLockLargestParams(ask))
		if got = w.split(d, locked); err != nil || got.covered() {
			return got, err
		}
	}
	return nobody, errContended
}

func (w *work) split(d *depositOrder, largest []db.BuyableOrder) choice {
	ids, available := make([]int64, len(largest)), make([]int64, len(largest))
	for i, o := range largest {
		ids[i], available[i] = o.ID, o.AvailableKRW
	}
	s := split(d.AmountKRW, available, int(w.cfg.MaxLegs), w.cfg.MinLegKRW)
	return choice{ids[:len(s.sellers)], s}
}
