package trade

import (
	"slices"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/settings"
	"dari/internal/view"
)

// card is the legs of one order that pay the same account of the same partner. One bank transfer
// pays them all, so they always share a status.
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

func (c card) codes() []string {
	codes := make([]string, len(c))
	for i, l := range c {
		codes[i] = l.Code
	}
	return codes
}

func (c card) total() (krw int64, usdt money.USDT) {
	for _, l := range c {
		krw, usdt = krw+l.AmountKRW, usdt+l.USDT
	}
	return krw, usdt
}

// paysTo reports whether who is a seller on the card, or the partner whose account or seller it pays.
func (c card) paysTo(who actor.Actor) bool {
	return slices.ContainsFunc(c, func(l *db.Leg) bool {
		if who.Role == actor.Seller {
			return l.MemberID == who.MemberID
		}
		return who.Role == actor.Partner && l.PayeePartnerID == who.PartnerID
	})
}

// report notes that the buyer has paid. The payee is reminded halfway to its deadline.
func (w *work) report(d *deal, c card) {
	allowed := settings.Seconds(w.cfg.ConfirmSeconds)
	due, remind := d.now.Add(allowed), d.now.Add(allowed/2)
	for _, l := range c {
		if l.Status == db.LegStatusCREATED {
			l.Status = db.LegStatusBANKPENDING
		}
		l.ReportedAt, l.ConfirmDueAt, l.RemindAt = &d.now, &due, &remind
	}
	pg.Exec(w.tx, w.tx.CardReport, db.CardReportParams{Codes: c.codes(), ConfirmDueAt: &due, RemindAt: &remind})
	d.tellCard(view.LegReported, c)
}

// settle closes a live card as paid, and moves its USDT.
func (w *work) settle(d *deal, c card, by db.SettledBy) {
	w.closeCard(d, c, db.LegStatusSETTLED, &by)
	for _, l := range c {
		w.pay(d, l, true)
	}
	if c.fromLP() {
		w.endEscrow(d, db.EscrowStatusCOMPLETED, false)
	}
	d.tellCard(view.LegSettled, c)
}

// abandon closes a live card as CANCELLED or FAILED, and puts its won back on sale.
func (w *work) abandon(d *deal, c card, status db.LegStatus) {
	w.closeCard(d, c, status, nil)
	for _, l := range c {
		if l.Type == db.LegTypeP2P {
			w.moveLeg(l, db.JournalTypeUNLOCK)
		}
	}
	if c.fromLP() {
		w.withdrawEscrow(d)
	}
	switch {
	case !d.matched():
	case status == db.LegStatusFAILED:
		d.tellCard(view.LegFailed, c)
	default:
		d.tellCard(view.LegCancelled, c)
	}
}

func (w *work) closeCard(d *deal, c card, status db.LegStatus, by *db.SettledBy) {
	if c.is(db.LegStatusDISPUTED) {
		resolution := db.CaseResolutionCANCEL
		if status == db.LegStatusSETTLED {
			resolution = db.CaseResolutionCONFIRM
		}
		w.resolveCase(d, c, resolution)
	}
	pg.Exec(w.tx, w.tx.CardClose, db.CardCloseParams{
		Codes: c.codes(), Expected: c.status(), Status: status, SettledBy: by, Dropped: !d.matched(), Shown: d.started(),
	})
	for _, l := range c {
		l.Status, l.SettledBy, l.ClosedAt = status, by, &d.now
		l.Dropped, l.BankWatch = !d.matched(), l.BankWatch && d.started()
	}
}
