package trade

import (
	"slices"

	"dari/db"
	"dari/internal/view"
)

// closeIfDone closes a matched order whose last leg has closed.
func (w *work) closeIfDone(d *depositOrder) error {
	if d.Status != db.DepositStatusMATCHED || slices.ContainsFunc(d.cards(), card.live) {
		return nil
	}
	return w.close(d, nil)
}

func (w *work) close(d *depositOrder, unmatchedReason *db.CloseReason) error {
	d.queueEvent(view.DepositOrderClosed)
	return d.set(w.tx.DepositOrderClose(w.ctx, db.DepositOrderCloseParams{
		ID: d.ID, UnmatchedReason: unmatchedReason,
		FirstSeconds: w.cfg.FirstReleaseSeconds, LaterSeconds: w.cfg.ReleaseSeconds,
	}))
}

// closeUnmatched ends an order that was never matched, and leaves each of its sellers whole.
func (w *work) closeUnmatched(d *depositOrder, reason db.CloseReason) error {
	for _, c := range d.cards() {
		if err := w.abandon(d, c, db.LegStatusCANCELLED); err != nil {
			return err
		}
	}
	return w.close(d, &reason)
}

// cancellable holds until the buyer may have paid: until a leg is reported, disputed or settled.
func (d *depositOrder) cancellable() bool {
	return d.open() && d.CancelReason == nil && !slices.ContainsFunc(d.cards(), func(c card) bool {
		return c.lead().ReportedAt != nil || c.is(db.LegStatusDISPUTED, db.LegStatusSETTLED)
	})
}

// cancel ends every leg that is still unpaid. A leg that the LP holds waits for the LP's word.
func (w *work) cancel(d *depositOrder, reason db.CloseReason) error {
	if !d.matched() {
		return w.closeUnmatched(d, reason)
	}
	err := d.set(w.tx.DepositOrderCancel(w.ctx, db.DepositOrderCancelParams{ID: d.ID, Reason: &reason}))
	for _, c := range d.cards() {
		switch {
		case err != nil, !c.is(db.LegStatusCREATED):
		case d.heldByLP(c):
			d.queueEvent(view.DepositOrderUpdated)
		default:
			err = w.abandon(d, c, db.LegStatusCANCELLED)
		}
	}
	return err
}
