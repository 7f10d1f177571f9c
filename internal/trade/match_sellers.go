package trade

import (
	"cmp"
	"errors"

	"dari/db"
	"dari/internal/pg"
)

// choice is the withdraw orders that a buyer gets, and how much of each.
type choice struct {
	orderIDs []int64
	shares
	// unpriced are those of the orders that are at an old rate.
	unpriced []int64
}

// seller is a buyable order, as the matcher weighs it.
type seller = db.BuyableListLargestRow

// errChooseAgain means that the sellers may be able to cover an order, but not in this transaction: other
// buyers kept getting there first, or repricing has changed what is on sale. What was written stands.
var errChooseAgain = errors.New("sellers must be chosen again")

const chooseRounds = 10

// choose locks the sellers for an order, and gives them the rate in force. Unless partial is set, it takes none
// if they cannot cover it all. It must come before the attempt's writes, which waiting for a seller would undo.
func (w *work) choose(d *depositOrder, buyer buyerStanding, partial bool) (choice, error) {
	chosen, err := w.lockSellers(d, buyer, partial)
	if err != nil || len(chosen.unpriced) == 0 {
		return chosen, err
	}
	if err := w.reprice(chosen.unpriced...); err != nil {
		return chosen, err
	}
	for i, id := range chosen.orderIDs {
		if wo, changed := w.withdrawOrders[id]; changed && (wo.AwaitingPrice || wo.AvailableKRW < chosen.sellers[i]) {
			return chosen, errChooseAgain
		}
	}
	return chosen, nil
}

func (w *work) lockSellers(d *depositOrder, buyer buyerStanding, partial bool) (choice, error) {
	w.tx.Savepoint()
	// The usual case is one free seller who covers the order.
	one, err := w.tx.BuyableLockOne(w.ctx, db.BuyableLockOneParams{
		BuyerPoolID: buyer.PoolID, BuyerPartnerID: d.PartnerID, BuyerUserID: d.PartnerUserID, Network: d.Network, AmountKRW: d.AmountKRW,
	})
	if err != nil {
		return choice{}, err
	}
	if len(one) == 1 {
		return w.split(d, []seller{{ID: one[0].ID, AvailableKRW: d.AmountKRW, Priced: one[0].Priced}}), nil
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
		if err == nil && !best.covered() {
			err = w.repriceLarger(ask, largest)
		}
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
		sellers := make([]seller, len(locked))
		for i, row := range locked {
			sellers[i] = seller(row)
		}
		if got = w.split(d, sellers); err != nil || got.covered() {
			return got, err
		}
	}
	return nobody, errChooseAgain
}

// repriceLarger keeps a buyer from a fallback only because repricing is behind. If repricing would put
// other orders among the largest, or make those larger, it does that and returns errChooseAgain.
func (w *work) repriceLarger(ask db.BuyableListLargestParams, largest []seller) error {
	above := ask.MinLegKRW - 1
	if len(largest) == int(ask.MaxLegs) {
		above = largest[len(largest)-1].AvailableKRW
	}
	// The list is dear to set up, and a pool that leans on the LP would pay for it with every order.
	if possible, err := w.tx.RepricingPossible(w.ctx, db.RepricingPossibleParams{PoolID: ask.BuyerPoolID, Network: ask.Network}); err != nil || !possible {
		return err
	}
	ids, err := w.tx.RepricingListLarger(w.ctx, db.RepricingListLargerParams{
		PoolID: ask.BuyerPoolID, Network: ask.Network, AboveKRW: above, RowLimit: ask.MaxLegs,
	})
	if err != nil || len(ids) == 0 {
		return err
	}
	w.tx.RollbackToSavepoint()
	pg.Queue(w.tx, (*db.Queries).WithdrawOrderLock, ids)
	return cmp.Or(w.reprice(ids...), errChooseAgain)
}

func (w *work) split(d *depositOrder, largest []seller) choice {
	available := make([]int64, len(largest))
	for i, o := range largest {
		available[i] = o.AvailableKRW
	}
	c := choice{shares: split(d.AmountKRW, available, int(w.cfg.MaxLegs), min(w.cfg.MinLegKRW, d.AmountKRW))}
	for _, o := range largest[:len(c.sellers)] {
		if c.orderIDs = append(c.orderIDs, o.ID); !o.Priced {
			c.unpriced = append(c.unpriced, o.ID)
		}
	}
	return c
}
