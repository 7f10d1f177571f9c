package trade

import (
	"dari/db"
	"dari/internal/fault"
	"dari/internal/money"
	"dari/internal/view"
)

// maxRuledKRW bounds a figure that an operator types.
const maxRuledKRW = 1_000_000_000_000

func (f *form) figure(field string, krw *view.Won) {
	if krw != nil && (*krw < 0 || *krw > maxRuledKRW) {
		f.Refuse(fault.Field(field, "must be from 0 to %d", maxRuledKRW))
	}
}

// pays reports whether a resolution settles won.
func pays(resolution db.CaseResolution) bool {
	return resolution == db.CaseResolutionCONFIRM || resolution == db.CaseResolutionSETTLED
}

// received is the won that a ruling records.
func (in Ruling) received(cardKRW int64) int64 {
	switch {
	case in.ReceivedKRW != nil:
		return int64(*in.ReceivedKRW)
	case in.Resolution == db.CaseResolutionREJECTED:
		return 0
	case in.Resolution == db.CaseResolutionCANCEL:
		return int64(orZero(in.RefundKRW))
	default:
		return cardKRW
	}
}

// divide shares the won that a card has received between a settlement and a refund.
func (in Ruling) divide(t db.CardTotal) (view.RulingPlan, error) {
	p := view.RulingPlan{
		Resolution: in.Resolution, EarlierKRW: t.ReceivedKRW - t.PaidKRW - t.RefundKRW,
		ReceivedKRW: in.received(t.AmountKRW), RefundKRW: int64(orZero(in.RefundKRW)),
	}
	inHand, refunds := p.EarlierKRW+p.ReceivedKRW, in.Resolution == db.CaseResolutionREFUNDED
	if pays(in.Resolution) {
		p.SettledKRW = min(inHand, t.AmountKRW)
	}
	rest := inHand - p.SettledKRW
	if in.RefundKRW == nil && (pays(in.Resolution) || refunds) {
		p.RefundKRW = rest
	}
	p.LeftKRW = rest - p.RefundKRW

	switch {
	case pays(in.Resolution) && t.PaidKRW > 0:
		return p, fault.StateConflict.Because("the card has been paid, so a further payment can only be refunded")
	case in.Resolution == db.CaseResolutionREJECTED && p.RefundKRW > 0:
		return p, errRejectedRefund
	case in.Resolution != db.CaseResolutionREJECTED && in.ReceivedKRW == nil && t.RecordedKRW > 0:
		return p, fault.Field("receivedKrw", "must be given, and counts only what arrived beyond the %s won that earlier cases recorded", money.FormatKRW(t.RecordedKRW))
	case inHand == 0 && (pays(in.Resolution) || refunds):
		return p, fault.Field("receivedKrw", "must be above zero, or there is nothing to settle or refund")
	case pays(in.Resolution) && p.LeftKRW != 0:
		return p, fault.Field("refundKrw", "must be empty, or the %s won that arrived beyond the card's total", money.FormatKRW(rest))
	case p.LeftKRW < 0:
		return p, errRefundBeyond(rest)
	case refunds && p.RefundKRW == 0:
		return p, errNoRefund
	}
	return p, nil
}

var (
	errRejectedRefund = fault.Field("refundKrw", "cannot go with a claim that is rejected")
	errNoRefund       = fault.Field("refundKrw", "must be above zero on a claim that is refunded")
)

func errRefundBeyond(most int64) error {
	return fault.Field("refundKrw", "must not exceed the %s won that were received, and neither settled nor refunded", money.FormatKRW(most))
}

// repeats reports whether a ruling has the figures that a case ended with.
func (in Ruling) repeats(kase db.Case, cardKRW int64) bool {
	refund := orZero(kase.RefundKRW)
	switch {
	case (in.ReceivedKRW != nil || kase.ReceivedKRW != nil) && in.received(cardKRW) != orZero(kase.ReceivedKRW):
		return false
	case in.RefundKRW != nil:
		return int64(*in.RefundKRW) == refund
	case in.Resolution == db.CaseResolutionREFUNDED:
		return refund >= orZero(kase.ReceivedKRW)
	default:
		return pays(in.Resolution) || refund == 0
	}
}
