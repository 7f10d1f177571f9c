package trade

import (
	"slices"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/money"
	"dari/internal/view"
)

// card is the legs of one order that pay the same account of the same partner. One bank transfer
// pays them all, so they share a status, but for those that a short payment does not reach.
type card []*db.Leg

func (c card) lead() *db.Leg             { return c[0] }
func (c card) status() db.LegStatus      { return c[0].Status }
func (c card) fromLP() bool              { return c[0].Type == db.LegTypeLP }
func (c card) is(s ...db.LegStatus) bool { return slices.Contains(s, c.status()) }

func (c card) live() bool {
	return !c.is(db.LegStatusSETTLED, db.LegStatusCANCELLED, db.LegStatusFAILED)
}

func (c card) leg(code string) *db.Leg {
	if i := slices.IndexFunc(c, func(l *db.Leg) bool { return l.Code == code }); i >= 0 {
		return c[i]
	}
	return nil
}

func (c card) has(legID int64) bool {
	return slices.ContainsFunc(c, func(l *db.Leg) bool { return l.ID == legID })
}

// partFor is the legs that one of the card's cases is about: all of them, but for a fraud report.
func (c card) partFor(kase db.Case) card {
	return slices.DeleteFunc(slices.Clone(c), func(l *db.Leg) bool { return kase.Kind == db.CaseKindFRAUDREPORT && l.ID != kase.LegID })
}

func (c card) codes() []string {
	codes := make([]string, len(c))
	for i, l := range c {
		codes[i] = l.Code
	}
	return codes
}

func (c card) total() (krw int64, usdt money.USDT) {
	terms := c.terms()
	return terms.krw, terms.usdt
}

// paysTo reports whether who is a seller on the card, or the partner whose account or seller it pays.
func (c card) paysTo(who actor.Actor) bool {
	return slices.ContainsFunc(c, func(l *db.Leg) bool {
		if who.Role == actor.Seller {
			return orZero(l.MemberID) == who.MemberID
		}
		return who.Role == actor.Partner && orZero(l.PayeePartnerID) == who.PartnerID
	})
}

// set takes the result of one of the card's transitions.
func (c card) set(rows []db.Leg, err error) error {
	if err != nil {
		return err
	}
	if len(rows) != len(c) {
		return errWrongState
	}
	for _, row := range rows {
		*c.leg(row.Code) = row
	}
	return nil
}

// report notes that the buyer has paid.
func (w *work) report(d *depositOrder, c card) error {
	d.queueCardEvent(view.LegReported, c)
	return c.set(w.tx.CardReport(w.ctx, db.CardReportParams{Codes: c.codes(), ConfirmSeconds: w.cfg.ConfirmSeconds}))
}

// settle closes a live card as paid in full, and moves its USDT.
func (w *work) settle(d *depositOrder, c card, by db.SettledBy) error {
	return w.settleWon(d, c, by, c.terms().krw)
}

// settleWon settles so many of a card's won, and puts the rest back on sale.
func (w *work) settleWon(d *depositOrder, c card, by db.SettledBy, krw int64) error {
	if err := w.endDispute(d, c, db.CaseResolutionCONFIRM); err != nil {
		return err
	}
	reached := len(c.split(krw))
	paid, unpaid := c[:reached], c[reached:]
	if err := w.closeLegs(paid, db.CardCloseParams{Status: db.LegStatusSETTLED, SettledBy: &by, ShortKRW: paid.terms().krw - krw}); err != nil {
		return err
	}
	for _, l := range paid {
		w.pay(d, l, true)
	}
	d.queueCardEvent(view.LegSettled, paid)
	switch {
	case c.fromLP():
		return w.endEscrow(d, db.EscrowStatusCOMPLETED, false)
	case len(unpaid) > 0:
		return w.closeUnpaid(d, unpaid, db.LegStatusCANCELLED)
	}
	return nil
}

// abandon closes a live card as CANCELLED or FAILED, and puts its won back on sale.
func (w *work) abandon(d *depositOrder, c card, status db.LegStatus) error {
	if err := w.endDispute(d, c, db.CaseResolutionCANCEL); err != nil {
		return err
	}
	if err := w.closeUnpaid(d, c, status); err != nil || !c.fromLP() {
		return err
	}
	return w.giveUpEscrow(d)
}

func (w *work) closeUnpaid(d *depositOrder, c card, status db.LegStatus) error {
	switch {
	case !d.matched():
	case status == db.LegStatusFAILED:
		d.queueCardEvent(view.LegFailed, c)
	default:
		d.queueCardEvent(view.LegCancelled, c)
	}
	return w.closeLegs(c, db.CardCloseParams{Status: status})
}

// closeLegs closes live legs, and unlocks the won of theirs that were not paid.
func (w *work) closeLegs(c card, p db.CardCloseParams) error {
	p.Codes, p.LastCode, p.Expected = c.codes(), c[len(c)-1].Code, c.status()
	err := c.set(w.tx.CardClose(w.ctx, p))
	for _, l := range c {
		if l.Type == db.LegTypeP2P && l.PaidKRW < l.AmountKRW {
			w.moveWon(l, db.JournalTypeUNLOCK, l.AmountKRW-l.PaidKRW, l.USDT-l.PaidUSDT)
		}
	}
	return err
}

func (w *work) endDispute(d *depositOrder, c card, resolution db.CaseResolution) error {
	if !c.is(db.LegStatusDISPUTED) {
		return nil
	}
	return w.resolveCase(d, c, resolution)
}
