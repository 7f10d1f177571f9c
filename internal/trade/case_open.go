package trade

import (
	"slices"

	"dari/db"
	"dari/internal/event"
	"dari/internal/secret"
	"dari/internal/view"
)

// dispute freezes a live card until it is confirmed or ruled on.
func (w *work) dispute(d *depositOrder, c card, source db.CaseSource, reason string) error {
	if err := c.set(w.tx.CardDispute(w.ctx, c.codes())); err != nil {
		return err
	}
	d.queueCardEvent(view.LegDisputed, c)
	d.queueEvent(view.DepositOrderDisputed)
	return w.openCase(d, c, db.CaseKindDISPUTE, source, reason)
}

// fileClaim opens a claim on a card that closed unpaid, unless one is open or has been paid. The
// order's cases must be loaded.
func (w *work) fileClaim(d *depositOrder, c card, source db.CaseSource, reason string) error {
	last := d.latestCase(c, db.CaseKindCLAIM)
	// New evidence from the bank or the LP reopens a rejected claim; the buyer's insistence does not.
	if last == nil || (orZero(last.Resolution) == db.CaseResolutionREJECTED && source != db.CaseSourceBUYER) {
		return w.openCase(d, c, db.CaseKindCLAIM, source, reason)
	}
	return nil
}

// caseKinds has what differs between the kinds of case.
var caseKinds = map[db.CaseKind]struct {
	prefix                    string
	opened, updated, resolved view.EventType
}{
	db.CaseKindDISPUTE:     {"dsp", view.DisputeOpened, view.DisputeUpdated, view.DisputeResolved},
	db.CaseKindCLAIM:       {"clm", view.ClaimOpened, view.ClaimUpdated, view.ClaimResolved},
	db.CaseKindFRAUDREPORT: {"frd", view.FraudReportOpened, view.FraudReportUpdated, view.FraudReportResolved},
}

func (w *work) openCase(d *depositOrder, c card, kind db.CaseKind, source db.CaseSource, reason string) error {
	side := db.CaseSideSYSTEM
	if source == db.CaseSourceBUYER || source == db.CaseSourceSELLER || source == db.CaseSourceOPERATOR {
		side = db.CaseSide(source)
	}
	row, err := w.tx.CaseOpen(w.ctx, db.CaseOpenParams{
		Code: secret.NewCode(caseKinds[kind].prefix), Kind: kind, Source: source, DepositOrderID: d.ID, LegID: c.lead().ID, LegCodes: c.codes(),
		DueSeconds: w.cfg.DisputeDueSeconds, Side: side, Reason: reason,
	})
	d.pending = append(d.pending, pendingEvent{caseKinds[kind].opened, c, new(db.Case(row))})
	return err
}

// resolveCase ends the card's open dispute or claim.
func (w *work) resolveCase(d *depositOrder, c card, resolution db.CaseResolution) error {
	kase := new(db.Case)
	if err := replace(kase)(w.tx.CaseResolve(w.ctx, db.CaseResolveParams{LegID: c.lead().ID, Resolution: &resolution})); err != nil {
		return err
	}
	w.announceEnd(d, c, kase)
	return nil
}

func (w *work) announceEnd(d *depositOrder, c card, kase *db.Case) {
	if kase.OverdueAlerted {
		event.Clear(w.tx, view.AlertCaseOverdue, kase.Code)
	}
	d.pending = append(d.pending, pendingEvent{caseKinds[kase.Kind].resolved, c, kase})
}

// touchCase announces a change to a case, and gives it its new version.
func (w *work) touchCase(d *depositOrder, c card, kase *db.Case) error {
	d.pending = append(d.pending, pendingEvent{caseKinds[kase.Kind].updated, c, kase})
	return replace(kase)(w.tx.CaseTouch(w.ctx, kase.ID))
}

func (d *depositOrder) latestCase(c card, kind db.CaseKind) *db.Case {
	for _, kase := range slices.Backward(d.cases) {
		if kase.LegID == c.lead().ID && kase.Kind == kind {
			return &kase
		}
	}
	return nil
}

// caseNamed finds one of the order's loaded cases, and its card.
func (d *depositOrder) caseNamed(code string) (db.Case, card) {
	kase := d.cases[slices.IndexFunc(d.cases, func(k db.Case) bool { return k.Code == code })]
	cards := d.cards()
	return kase, cards[slices.IndexFunc(cards, func(c card) bool { return c.has(kase.LegID) })].partFor(kase)
}
