package trade

import (
	"slices"

	"dari/db"
	"dari/internal/event"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/view"
)

// dispute freezes a live card until it is confirmed or ruled on.
func (w *work) dispute(d *deal, c card, source db.CaseSource, reason string) {
	for _, l := range c {
		l.Status = db.LegStatusDISPUTED
	}
	pg.Exec(w.tx, w.tx.CardDispute, c.codes())
	d.tellCard(view.LegDisputed, c)
	d.tell(view.DepositOrderDisputed)
	w.openCase(d, c, db.CaseKindDISPUTE, source, reason)
}

// fileClaim opens a claim on a card that closed unpaid, unless one is open or has been paid. The
// deal's cases must be loaded.
func (w *work) fileClaim(d *deal, c card, source db.CaseSource, reason string) {
	last := d.latestCase(c, db.CaseKindCLAIM)
	// New evidence from the bank or the LP reopens a rejected claim; the buyer's insistence does not.
	if last == nil || (last.Resolution != nil && *last.Resolution == db.CaseResolutionREJECTED && source != db.CaseSourceBUYER) {
		w.openCase(d, c, db.CaseKindCLAIM, source, reason)
	}
}

func (w *work) openCase(d *deal, c card, kind db.CaseKind, source db.CaseSource, reason string) {
	prefix, opened := "dsp", view.DisputeOpened
	if kind == db.CaseKindCLAIM {
		prefix, opened = "clm", view.ClaimOpened
	}
	side := db.CaseSideSYSTEM
	if source == db.CaseSourceBUYER || source == db.CaseSourceSELLER {
		side = db.CaseSide(source)
	}
	partners, members := []int64{0, d.PartnerID}, []int64{0, 0}
	for _, l := range c {
		partners, members = append(partners, l.PayeePartnerID, l.PayeePartnerID), append(members, 0, l.MemberID)
	}
	kase := new(db.Case)
	pg.Then(w.tx, w.tx.CaseOpen, db.CaseOpenParams{
		Code: secret.NewCode(prefix), Kind: kind, Source: source, DepositOrderID: d.ID, LegID: c.lead().ID,
		DueSeconds: w.cfg.DisputeDueSeconds, Side: side, Reason: reason, PartnerIDs: partners, MemberIDs: members,
	}, func(row db.CaseOpenRow) error { *kase = db.Case(row); return nil })
	d.notices = append(d.notices, notice{opened, c, kase})
}

// resolveCase ends the card's open case.
func (w *work) resolveCase(d *deal, c card, resolution db.CaseResolution) {
	resolved := view.ClaimResolved
	if resolution == db.CaseResolutionCONFIRM || resolution == db.CaseResolutionCANCEL {
		resolved = view.DisputeResolved
	}
	kase := new(db.Case)
	pg.Then(w.tx, w.tx.CaseResolve, db.CaseResolveParams{LegID: c.lead().ID, Resolution: &resolution}, func(row db.Case) error {
		if *kase = row; row.OverdueAlerted {
			event.Clear(w.tx, view.AlertCaseOverdue, row.Code)
		}
		return nil
	})
	d.notices = append(d.notices, notice{resolved, c, kase})
}

func (d *deal) latestCase(c card, kind db.CaseKind) *db.Case {
	for _, kase := range slices.Backward(d.cases) {
		if kase.LegID == c.lead().ID && kase.Kind == kind {
			return &kase
		}
	}
	return nil
}

// caseNamed finds one of the deal's loaded cases, and its card.
func (d *deal) caseNamed(code string) (db.Case, card) {
	kase := d.cases[slices.IndexFunc(d.cases, func(k db.Case) bool { return k.Code == code })]
	cards := d.cards()
	return kase, cards[slices.IndexFunc(cards, func(c card) bool { return c.lead().ID == kase.LegID })]
}

func (d *deal) showCase(kase db.Case, c card, s sides) view.Case {
	shown := view.Case{
		Code: kase.Code, Version: d.Version, Kind: kase.Kind, LegCode: c.lead().Code, Source: kase.Source, Status: "OPEN",
		Resolution: kase.Resolution, ReceivedKRW: kase.ReceivedKRW, RefundKRW: kase.RefundKRW,
		RefundPaidAt: kase.RefundPaidAt, DueAt: kase.DueAt, ResolvedAt: kase.ResolvedAt, CreatedAt: kase.CreatedAt,
	}
	shown.AmountKRW, shown.USDT = c.total()
	switch {
	case kase.Resolution == nil:
	case kase.Kind == db.CaseKindDISPUTE:
		shown.Status = "RESOLVED"
	default:
		shown.Status = string(*kase.Resolution)
	}
	if s.buyer {
		shown.DepositOrderCode, shown.BuyerUserID = d.Code, d.PartnerUserID
	}
	if s.payee {
		shown.WithdrawOrderCode, shown.SellerUserID = c.lead().WithdrawOrderCode, c.lead().SellerUserID
	}
	return shown
}
