package trade

import (
	"dari/db"
	"dari/internal/view"
)

// Outcome is what became of the order. It needs the cases, which are read for a buyer and for the console.
func (o Order) Outcome() view.Outcome { return o.order.outcome() }

// Cancellable reports whether a cancel would be accepted.
func (o Order) Cancellable() bool { return o.order.cancellable() }

// Cases lists the order's disputes and claims, card by card.
func (o Order) Cases() (cases []view.Case) {
	for _, c := range o.order.cards() {
		cases = append(cases, o.order.showCases(c)...)
	}
	return cases
}

// showCases lists a card's cases for the order's viewer, oldest first.
func (d *depositOrder) showCases(c card) []view.Case {
	cases := []view.Case{}
	for _, kase := range d.casesOf(c) {
		if about := c.partFor(kase); d.sidesOf(*d.viewer, about) != (sides{}) {
			shown := d.showCaseTo(*d.viewer, kase, about)
			shown.Unread = d.unread[kase.Code]
			cases = append(cases, shown)
		}
	}
	return cases
}

func (d *depositOrder) casesOf(c card) (cases []db.Case) {
	for _, kase := range d.cases {
		if c.has(kase.LegID) {
			cases = append(cases, kase)
		}
	}
	return cases
}

func (d *depositOrder) outcome() (sum view.Outcome) {
	switch {
	case d.matched():
		for _, c := range d.cards() {
			sum.Add(d.cardOutcome(c))
		}
	case d.open():
		sum.OpenKRW = d.AmountKRW
	}
	return sum.Of(d.AmountKRW)
}

func (d *depositOrder) cardOutcome(c card) (o view.Outcome) {
	krw, paid := c.terms().krw, c.paid()
	inReview := c.is(db.LegStatusDISPUTED)
	for _, kase := range d.casesOf(c) {
		inReview = inReview || kase.Resolution == nil
		if orZero(kase.Resolution) == db.CaseResolutionRETURNED {
			o.ReturnedUSDT += c.partFor(kase).paid().usdt
		}
		if kase.RefundPaidAt == nil {
			o.RefundOwedKRW += orZero(kase.RefundKRW)
		} else {
			o.RefundedKRW += orZero(kase.RefundKRW)
		}
	}
	switch {
	case paid.krw > 0:
		o.PaidKRW, o.USDT, o.FeeUSDT = paid.krw, paid.usdt, paid.fee
	case inReview:
		o.ReviewKRW = krw
	case c.live():
		o.OpenKRW = krw
	}
	if c.lead().ClaimedAt != nil {
		o.ClaimedKRW = o.PaidKRW
	}
	if c.lead().Type == db.LegTypePARTNER {
		o.PartnerKRW = o.PaidKRW
	}
	return o.Of(krw)
}
