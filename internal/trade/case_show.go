package trade

import (
	"slices"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/view"
)

// showCase shows a case that is about these legs. If it paid them, its amounts are what it moved.
func (d *depositOrder) showCase(kase db.Case, c card, s sides) view.Case {
	shown := view.Case{
		Code: kase.Code, Version: kase.Version, Kind: kase.Kind, LegCode: c.lead().Code, PayerName: d.PayerName, Source: kase.Source,
		Status: "OPEN", Resolution: kase.Resolution, ReceivedKRW: kase.ReceivedKRW, RefundKRW: kase.RefundKRW,
		RefundAccountGiven: kase.RefundAccountID != nil, RefundSentKRW: kase.RefundSentKRW, RefundPaidAt: kase.RefundPaidAt,
		DueAt: kase.DueAt, ResolvedAt: kase.ResolvedAt, CreatedAt: kase.CreatedAt,
	}
	if refundSent(kase) {
		shown.RefundSentAt = kase.RefundSentAt
	}
	switch {
	case kase.Resolution == nil:
	case kase.Kind == db.CaseKindDISPUTE:
		shown.Status = "RESOLVED"
	default:
		shown.Status = string(*kase.Resolution)
	}
	moved := c.terms()
	if pays(orZero(kase.Resolution)) {
		shown.ShortKRW = moved.krw - c.paid().krw
		moved = c.paid()
	}
	if kase.Kind == db.CaseKindFRAUDREPORT {
		moved = c.paid()
	}
	shown.AmountKRW, shown.USDT = moved.krw, moved.usdt
	if s.buyer {
		shown.DepositOrderCode, shown.BuyerUserID, shown.FeeUSDT = d.Code, d.PartnerUserID, moved.fee
		if kase.Resolution == nil {
			shown.HeldUSDT = kase.HeldUSDT
		} else if paidByClaim(kase) {
			shown.ReleaseAfter = d.ReleaseAfter
		}
	}
	if !s.payee {
		return shown
	}
	if paidByClaim(kase) {
		shown.Legs = c.showClaimed()
	}
	if !paidByClaim(kase) || len(c.paidBySeller()) == 1 {
		shown.WithdrawOrderCode, shown.SellerUserID = orZero(c.lead().WithdrawOrderCode), orZero(c.lead().SellerUserID)
	}
	return shown
}

// showCaseTo also keeps a partner's fee from its buyer, and one seller's name from another.
func (d *depositOrder) showCaseTo(who actor.Actor, kase db.Case, c card) view.Case {
	shown := d.showCase(kase, c, d.sidesOf(who, c))
	if who.Role == actor.Buyer {
		shown.FeeUSDT, shown.HeldUSDT = 0, 0
	}
	if own := slices.IndexFunc(c, func(l *db.Leg) bool { return orZero(l.MemberID) == who.MemberID }); who.Role == actor.Seller && own >= 0 {
		shown.WithdrawOrderCode, shown.SellerUserID = *c[own].WithdrawOrderCode, *c[own].SellerUserID
		shown.Legs = slices.DeleteFunc(shown.Legs, func(l view.ClaimedLeg) bool { return l.SellerUserID != shown.SellerUserID })
	}
	return shown
}

func paidByClaim(kase db.Case) bool { return orZero(kase.Resolution) == db.CaseResolutionSETTLED }

func (c card) showClaimed() (legs []view.ClaimedLeg) {
	for _, l := range c {
		if l.ClaimedAt != nil && l.Type == db.LegTypeP2P {
			legs = append(legs, view.ClaimedLeg{
				Code: l.Code, WithdrawOrderCode: *l.WithdrawOrderCode, SellerUserID: *l.SellerUserID,
				AmountKRW: l.PaidKRW, USDT: l.PaidUSDT, FromOrder: l.ClaimedFromOrder,
			})
		}
	}
	return legs
}
