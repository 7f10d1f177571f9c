package trade

import (
	"errors"

	"dari/db"
	"dari/internal/pg"
)

// offer is a withdraw order that the buyer may take.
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
// If it finds none, nothing may be written before the retreat to here.
func (w *work) queueTakeOne(o *db.DepositOrder, m *market) {
	w.tx.Savepoint()
	pg.Into(w.tx, &m.one, w.tx.OfferTakeOne, db.OfferTakeOneParams{
		BuyerPartnerID: o.PartnerID, BuyerUserID: o.PartnerUserID, Network: o.Network, AmountKRW: o.AmountKRW,
	})
	if _, m.peeked = w.thin.Load(o.PartnerID); m.peeked {
		w.queuePeek(o, &m.largest)
	}
}

// queuePeek reads the largest committed offers, locked or not.
func (w *work) queuePeek(o *db.DepositOrder, largest *[]offer) {
	pg.Then(w.tx, w.tx.OfferPeekLargest, db.OfferPeekLargestParams(w.askLargest(o)), func(rows []db.OfferPeekLargestRow) error {
		*largest = make([]offer, len(rows))
		for i, row := range rows {
			(*largest)[i] = offer(row)
		}
		return nil
	})
}

func (w *work) askLargest(o *db.DepositOrder) db.OfferTakeLargestParams {
	return db.OfferTakeLargestParams{
		BuyerPartnerID: o.PartnerID, BuyerUserID: o.PartnerUserID, Network: o.Network,
		MinLegKRW: w.cfg.MinLegKRW, MaxLegs: w.cfg.MaxLegs,
	}
}

// choose locks the sellers for an order that no single free seller covers, given the largest offers.
// Unless partial is set, it takes none if they cannot cover it all.
//
// It skips sellers whom others have locked, but never comes up short because of them: it then lets
// go of what it holds, waits for the ones it needs in id order, and looks again.
func (w *work) choose(d *deal, largest []offer, partial bool) (choice, error) {
	nobody := choice{shares: shares{rest: d.AmountKRW}}
	best := w.split(d, largest)
	if len(best.sellers) == 0 || (!best.covered() && !partial) {
		return nobody, nil
	}

	for round := range chooseRounds {
		// A lone seller who covers the order was skipped a moment ago, and so is locked.
		if round > 0 || (best.covered() && len(best.sellers) == 1) {
			// Even a search that found nothing may hold a seller: one that changed as it was being locked.
			w.tx.Retreat()
			w.waitFor(largest[:len(best.sellers)])
		}
		var got choice
		pg.Into(w.tx, &got.offers, w.tx.OfferTakeLargest, w.askLargest(&d.DepositOrder))
		if err := w.tx.Flush(); err != nil {
			return nobody, err
		}
		if got.shares = w.split(d, got.offers); got.covered() {
			return got, nil
		}

		w.queuePeek(&d.DepositOrder, &largest)
		if err := w.tx.Flush(); err != nil {
			return nobody, err
		}
		switch best = w.split(d, largest); {
		case best.covered():
		case partial:
			return got, nil
		default:
			return nobody, nil
		}
	}
	return nobody, errContended
}

func (w *work) waitFor(offers []offer) {
	ids := make([]int64, len(offers))
	for i, o := range offers {
		ids[i] = o.ID
	}
	pg.Exec(w.tx, w.tx.OfferQueue, ids[0])
	pg.Collect(w.tx, new([]db.WithdrawOrder), w.tx.WithdrawOrderLock, ids)
}

func (w *work) split(d *deal, offers []offer) shares {
	available := make([]int64, len(offers))
	for i, o := range offers {
		available[i] = o.AvailableKRW
	}
	return split(d.AmountKRW, available, int(w.cfg.MaxLegs), w.cfg.MinLegKRW)
}
