package trade

import (
	"dari/db"
	"dari/internal/pg"
)

// ampleTimes is how many such orders a seller must cover to be counted on.
const ampleTimes = 20

// takeAmple matches an order to a locked seller who has plenty for the buyers ahead of it too. The
// order is written first, and only then waits for the seller, together with its COMMIT. A crowd on
// one seller thus never holds it across a round trip.
//
// If the offer no longer stands by then, the transaction fails, and [Service.place] starts again.
func (w *work) takeAmple(d *deal, largest []offer) bool {
	if len(largest) == 0 || largest[0].AvailableKRW < ampleTimes*d.AmountKRW {
		return false
	}
	o := largest[0]
	w.tx.Retreat()
	w.takeWhole(d, o)
	w.waitFor(largest[:1])
	pg.Exec(w.tx, w.tx.OfferRequire, db.OfferRequireParams{
		ID: o.ID, BuyerPartnerID: d.PartnerID, AmountKRW: d.AmountKRW, Rate: o.Rate, AccountID: o.AccountID, ConfirmMode: o.ConfirmMode,
	})
	return true
}
