package chaos

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"dari/db"
	"dari/internal/fault"
	"dari/internal/view"
)

// won are a card's won as the operator's rulings have divided them.
type won struct{ recorded, settled, refunded int64 }

// ruleOnCases is an operator, and an LP, who always find out the truth.
func (r *run) ruleOnCases(ctx context.Context) {
	var open []view.Case
	r.note(func() { open = slices.Collect(maps.Values(r.cases)) })
	each(open, func(k view.Case) {
		c, paid := r.wasPaid(k.LegCode)
		if c != nil && k.AmountKRW%7 == 0 {
			r.argue(ctx, k, c)
		}
		if k.Kind == db.CaseKindDISPUTE && (c == nil || c.payee == nil) { // a card whose account never came is the LP's too
			r.ruleAtDesk(ctx, k.LegCode, paid)
		} else {
			r.rule(ctx, k, c)
		}
	})
}

// decide chooses among the rulings that what arrived allows, and says how that divides the won.
func (c *card) decide(kind db.CaseKind) (db.CaseResolution, won) {
	undivided := c.arrivedKRW - c.ruled.settled - c.ruled.refunded
	all := won{recorded: c.arrivedKRW - c.ruled.recorded, settled: min(undivided, c.AmountKRW), refunded: max(0, undivided-c.AmountKRW)}
	back := won{recorded: all.recorded, refunded: undivided}
	odd := c.arrivedKRW != c.AmountKRW
	switch way := c.AmountKRW % 5; {
	case kind == db.CaseKindCLAIM && undivided == 0:
		return db.CaseResolutionREJECTED, won{}
	case kind == db.CaseKindCLAIM && c.payee != nil && way == 0:
		return db.CaseResolutionREFUNDED, back
	case kind == db.CaseKindCLAIM:
		return db.CaseResolutionSETTLED, all
	case undivided == 0, odd && way == 1:
		return db.CaseResolutionCANCEL, back
	case odd && way == 2: // the won stay with the payee until the buyer claims them
		return db.CaseResolutionCANCEL, won{recorded: all.recorded}
	default:
		return db.CaseResolutionCONFIRM, all
	}
}

func (r *run) rule(ctx context.Context, k view.Case, c *card) {
	resolution, want := db.CaseResolutionREJECTED, won{}
	if c != nil {
		r.note(func() { resolution, want = c.decide(k.Kind) })
	}
	ruling := object{"resolution": resolution, "memo": memo, "receivedKrw": want.recorded}
	if resolution == db.CaseResolutionCANCEL {
		ruling["refundKrw"] = want.refunded
	}
	if !r.do(ctx, r.OperatorToken, "POST /api/admin"+casePath(k)+"/resolve", ruling) {
		return
	}
	r.count(fmt.Sprint("rulings: ", resolution))
	r.note(func() { delete(r.cases, k.Code) })
	if c == nil {
		return
	}
	resolved := view.DisputeResolved
	if k.Kind == db.CaseKindCLAIM {
		resolved = view.ClaimResolved
	}
	r.note(func() {
		c.ruled = won{c.ruled.recorded + want.recorded, c.ruled.settled + want.settled, c.ruled.refunded + want.refunded}
		r.promised[fact{c.partner, resolved, k.Code}] = true
	})
	if want.settled > 0 && want.settled < c.AmountKRW {
		r.count("rulings that settled short")
	}
	if want.refunded > 0 {
		r.payRefund(ctx, k, c)
	}
}

// payRefund takes a refund through its steps.
func (r *run) payRefund(ctx context.Context, k view.Case, c *card) {
	const account = "94000177712345"
	r.hide(account)
	path, to := "/refunds/"+k.Code, object{"bankCode": bankCode, "accountNumber": account}
	var why refusal
	_, named := send[struct{}](ctx, r, request{token: c.partner.key, route: "POST /api/partner" + path + "/account", body: to, refusal: &why})
	// Somebody else's deposit can happen to be of this card's amount, and then only the operator may name the account.
	if why == (refusal{fault.StateConflict, "accountNumber"}) {
		r.count("refund accounts left to the operator")
		named = r.do(ctx, r.OperatorToken, "POST /api/admin"+path+"/account", to)
	}
	done := named && r.do(ctx, c.payee.partner.key, "POST /api/partner"+path+"/sent", nil) && r.do(ctx, c.partner.key, "POST /api/partner"+path+"/paid", nil)
	r.expect(done || ctx.Err() != nil, "payments", "the refund of %s cannot be paid", k.Code)
	r.count("refunds paid")
}

// checkCard holds that every won that a card's payer sent has bought USDT or is refunded, and no other has.
func (r *run) checkCard(code string, legs []leg, b books) {
	var asked, bought int64
	for _, l := range legs {
		asked, bought = asked+l.AmountKRW+l.ShortKRW, bought+l.paidKRW()
	}
	c := r.cards[code]
	if c == nil {
		r.expect(bought+b.refundedKRW[code] == 0, "payments", "card %s was never shown, yet was credited or refunded", code)
		return
	}
	r.expect(c.AmountKRW == asked, "acknowledged", "card %s asked for %d won, and is now %d", code, c.AmountKRW, asked)
	due := c.ruled.settled
	if due == 0 && c.paid && legs[0].Status == db.LegStatusSETTLED {
		due = c.AmountKRW
	}
	r.expect(bought == due && bought+b.refundedKRW[code] == c.arrivedKRW, "payments",
		"card %s was paid %d won, of which %d should settle, but settled %d and refunds %d", code, c.arrivedKRW, due, bought, b.refundedKRW[code])
}

// paidKRW is what the leg settled, at the time or by a claim.
func (l leg) paidKRW() int64 {
	if l.Status == db.LegStatusSETTLED {
		return l.AmountKRW + l.ClaimedKRW
	}
	return l.ClaimedKRW
}
