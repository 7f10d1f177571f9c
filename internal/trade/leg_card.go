package trade

import (
	"slices"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/money"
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

// settle closes a live card as paid, and moves its USDT.
func (w *work) settle(d *depositOrder, c card, by db.SettledBy) error {
	if err := w.closeCard(d, c, db.LegStatusSETTLED, &by); err != nil {
		return err
	}
	for _, l := range c {
		w.pay(d, l, true)
	}
	d.queueCardEvent(view.LegSettled, c)
	if c.fromLP() {
		return w.endEscrow(d, db.EscrowStatusCOMPLETED, false)
	}
	return nil
}

// abandon closes a live card as CANCELLED or FAILED, and puts its won back on sale.
func (w *work) abandon(d *depositOrder, c card, status db.LegStatus) error {
	if err := w.closeCard(d, c, status, nil); err != nil {
		return err
	}
	for _, l := range c {
		if l.Type == db.LegTypeP2P {
			w.moveLeg(l, db.JournalTypeUNLOCK)
		}
	}
	switch {
	case !d.matched():
	case status == db.LegStatusFAILED:
		d.queueCardEvent(view.LegFailed, c)
	default:
		d.queueCardEvent(view.LegCancelled, c)
	}
	if c.fromLP() {
		return w.giveUpEscrow(d)
	}
	return nil
}

func (w *work) closeCard(d *depositOrder, c card, status db.LegStatus, by *db.SettledBy) error {
	if c.is(db.LegStatusDISPUTED) {
		resolution := db.CaseResolutionCANCEL
		if status == db.LegStatusSETTLED {
			resolution = db.CaseResolutionCONFIRM
		}
		if err := w.resolveCase(d, c, resolution); err != nil {
			return err
		}
	}
	return c.set(w.tx.CardClose(w.ctx, db.CardCloseParams{Codes: c.codes(), Expected: c.status(), Status: status, SettledBy: by}))
}
