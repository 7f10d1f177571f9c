package trade

import (
	"errors"

	"dari/db"
	"dari/internal/pg"
)

// offer is a withdraw order that this transaction has locked, and that the buyer may take.
type offer = db.OfferTakeLargestRow

// choice is the sellers that an order gets, and how much each is paid.
type choice struct {
	offers []offer
	shares
}

// errContended means that the sellers could cover an order, but other buyers kept getting there first.
var errContended = errors.New("sellers are contended")

const chooseRounds = 10

// queueTakeOne tries for the usual case, one seller who covers the order, without waiting.
// If it finds none, nothing may be written before [work.choose], which retreats to here.
func (w *work) queueTakeOne(o *db.DepositOrder, m *market) {
	w.tx.Savepoint()
	pg.Into(w.tx, &m.one, w.tx.OfferTakeOne, db.OfferTakeOneParams{
		BuyerPartnerID: o.PartnerID, BuyerUserID: o.PartnerUserID, Network: o.Network, AmountKRW: o.AmountKRW,
	})
	if _, thin := w.thin.Load(o.PartnerID); thin {
		m.largest = w.queuePeek(o)
	}
}

func (w *work) queuePeek(o *db.DepositOrder) *[]db.OfferPeekLargestRow {
	largest := new([]db.OfferPeekLargestRow)
	pg.Into(w.tx, largest, w.tx.OfferPeekLargest, db.OfferPeekLargestParams(w.askLargest(o)))
	return largest
}

func (w *work) askLargest(o *db.DepositOrder) db.OfferTakeLargestParams {
	return db.OfferTakeLargestParams{
		BuyerPartnerID: o.PartnerID, BuyerUserID: o.PartnerUserID, Network: o.Network,
		MinLegKRW: w.cfg.MinLegKRW, MaxLegs: w.cfg.MaxLegs,
	}
}

// choose locks the sellers for an order that no single free seller covers. Unless partial is set,
// it takes none if they cannot cover it all.
//
// It skips sellers whom others have locked, but never comes up short because of them: it then lets
// go of what it holds, waits for the ones it needs in id order, and looks again.
func (w *work) choose(d *deal, largest *[]db.OfferPeekLargestRow, partial bool) (choice, error) {
	nobody := choice{shares: shares{rest: d.AmountKRW}}
	best, wanted, err := w.peek(d, largest)
	if err != nil || len(wanted) == 0 || (!best.covered() && !partial) {
		return nobody, err
	}

	for round := range chooseRounds {
		// A lone seller who covers the order was skipped a moment ago, and so is locked.
		if round > 0 || (best.covered() && len(wanted) == 1) {
			// Even a search that found nothing may hold a seller: one that changed as it was being locked.
			w.tx.Retreat()
			pg.Exec(w.tx, w.tx.OfferQueue, wanted[0])
			pg.Collect(w.tx, new([]db.WithdrawOrder), w.tx.WithdrawOrderLock, wanted)
		}
		var got choice
		pg.Into(w.tx, &got.offers, w.tx.OfferTakeLargest, w.askLargest(&d.DepositOrder))
		if err := w.tx.Flush(); err != nil {
			return nobody, err
		}
		available := make([]int64, len(got.offers))
		for i, o := range got.offers {
			available[i] = o.AvailableKRW
		}
		if got.shares = w.split(d, available); got.covered() {
			return got, nil
		}

		if best, wanted, err = w.peek(d, nil); err != nil || (!best.covered() && !partial) {
			return nobody, err
		}
		if !best.covered() {
			return got, nil
		}
	}
	return nobody, errContended
}

// peek divides the order among the committed offers, locked or not, and names those it would use.
// It reads them unless they are given.
func (w *work) peek(d *deal, largest *[]db.OfferPeekLargestRow) (shares, []int64, error) {
	if largest == nil {
		largest = w.queuePeek(&d.DepositOrder)
	}
	err := w.tx.Await()
	rows := *largest
	ids, available := make([]int64, len(rows)), make([]int64, len(rows))
	for i, row := range rows {
		ids[i], available[i] = row.ID, row.AvailableKRW
	}
	best := w.split(d, available)
	return best, ids[:len(best.sellers)], err
}

func (w *work) split(d *deal, available []int64) shares {
	return split(d.AmountKRW, available, int(w.cfg.MaxLegs), w.cfg.MinLegKRW)
}
