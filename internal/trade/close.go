package trade

import (
	"slices"

	"dari/db"
	"dari/internal/pg"
	"dari/internal/view"
)

// closeIfDone closes a matched order whose last leg has closed.
func (w *work) closeIfDone(d *deal) {
	if d.Status == db.DepositStatusMATCHED && !slices.ContainsFunc(d.cards(), card.live) {
		w.close(d, d.outcome())
	}
}

// outcome says why a matched order with no live leg has ended.
func (d *deal) outcome() db.CloseReason {
	var settled, unsettled, late, failed bool
	for _, c := range d.cards() {
		if c.is(db.LegStatusSETTLED) {
			settled, late = true, late || c.lead().ClosedAt.After(*d.TransferDueAt)
		} else {
			unsettled, failed = true, failed || c.is(db.LegStatusFAILED)
		}
	}
	switch {
	case !unsettled:
		return db.CloseReasonALLSETTLED
	case late:
		return db.CloseReasonPARTIALLATESETTLE
	case settled:
		return db.CloseReasonPARTIALEXPIRE
	case d.CancelReason != nil:
		return *d.CancelReason
	case failed:
		return db.CloseReasonNOSETTLEMENTEXPIRE
	default:
		return db.CloseReasonALLCANCELLED
	}
}

var statusFor = map[db.CloseReason]db.DepositStatus{
	db.CloseReasonALLSETTLED:          db.DepositStatusCOMPLETED,
	db.CloseReasonPARTIALEXPIRE:       db.DepositStatusPARTIALLYCOMPLETED,
	db.CloseReasonPARTIALLATESETTLE:   db.DepositStatusPARTIALLYCOMPLETED,
	db.CloseReasonBUYERCANCEL:         db.DepositStatusCANCELLED,
	db.CloseReasonADMINCANCEL:         db.DepositStatusCANCELLED,
	db.CloseReasonSTARTTIMEOUT:        db.DepositStatusCANCELLED,
	db.CloseReasonALLCANCELLED:        db.DepositStatusCANCELLED,
	db.CloseReasonNOSETTLEMENTEXPIRE:  db.DepositStatusEXPIRED,
	db.CloseReasonUNFILLEDNOLIQUIDITY: db.DepositStatusFAILED,
	db.CloseReasonMATCHFAILED:         db.DepositStatusFAILED,
}

func (w *work) close(d *deal, reason db.CloseReason) {
	d.Status, d.CloseReason, d.Version, d.ClosedAt = statusFor[reason], &reason, d.Version+1, &d.now
	d.AttemptDueAt, d.WakeAt, d.SettledKRW = nil, nil, d.settledSoFar()
	pg.Exec(w.tx, w.tx.DepositOrderClose, db.DepositOrderCloseParams{ID: d.ID, Status: d.Status, Reason: &reason, SettledKRW: d.SettledKRW})
	d.tell(view.DepositOrderClosed)
}

// closeUnmatched ends an order that was never matched, and leaves each of its sellers whole.
func (w *work) closeUnmatched(d *deal, reason db.CloseReason) {
	for _, c := range d.cards() {
		w.abandon(d, c, db.LegStatusCANCELLED)
	}
	w.close(d, reason)
}

// cancellable holds until the buyer may have paid: until a leg is reported, disputed or settled.
func (d *deal) cancellable() bool {
	return d.open() && d.CancelReason == nil && !slices.ContainsFunc(d.cards(), func(c card) bool {
		return c.lead().ReportedAt != nil || c.is(db.LegStatusDISPUTED, db.LegStatusSETTLED)
	})
}

// cancel ends every leg that is still unpaid. A leg that the LP holds waits for the LP's word.
func (w *work) cancel(d *deal, reason db.CloseReason) {
	if !d.matched() {
		w.closeUnmatched(d, reason)
		return
	}
	d.CancelReason = &reason
	pg.Exec(w.tx, w.tx.DepositOrderCancel, db.DepositOrderCancelParams{ID: d.ID, Reason: &reason})
	for _, c := range d.cards() {
		switch {
		case !c.is(db.LegStatusCREATED):
		case d.heldByLP(c):
			d.tell(view.DepositOrderUpdated)
		default:
			w.abandon(d, c, db.LegStatusCANCELLED)
		}
	}
}
