package view

import "dari/internal/money"

// OutcomeState sums an [Outcome] up in one word.
type OutcomeState string

// The states, each of which applies only if none above it does.
const (
	OutcomeOpen        OutcomeState = "OPEN"
	OutcomeUnderReview OutcomeState = "UNDER_REVIEW"
	OutcomeReturned    OutcomeState = "RETURNED"
	OutcomeComplete    OutcomeState = "COMPLETE"
	OutcomePartial     OutcomeState = "PARTIAL"
	OutcomeRefundOwed  OutcomeState = "REFUND_OWED"
	OutcomeRefunded    OutcomeState = "REFUNDED"
	OutcomeUnpaid      OutcomeState = "UNPAID"
)

// Outcome is what became of the won of an order, or of one card: by its legs, and by the claims,
// rulings and refunds since. Every page tells it from this.
type Outcome struct {
	State         OutcomeState `json:"state" enum:"OPEN,UNDER_REVIEW,RETURNED,COMPLETE,PARTIAL,REFUND_OWED,REFUNDED,UNPAID" doc:"The first of these that applies."`
	PaidKRW       int64        `json:"paidKrw" doc:"Accepted as paid, at the time or by a claim. With openKrw, reviewKrw and unpaidKrw it sums to the amount."`
	USDT          money.USDT   `json:"usdt" doc:"What paidKrw bought." example:"107.142857"`
	ReturnedUSDT  money.USDT   `json:"returnedUsdt" doc:"The part of usdt that went back to the seller after a fraud report." example:"0.000000"`
	FeeUSDT       money.USDT   `json:"-"`
	ClaimedKRW    int64        `json:"claimedKrw" doc:"The part of paidKrw that a claim found." example:"0"`
	PartnerKRW    int64        `json:"partnerKrw" doc:"The part of paidKrw that went to the partner's own account, for which no USDT moved." example:"0"`
	OpenKRW       int64        `json:"openKrw" doc:"Still to be paid or confirmed." example:"0"`
	ReviewKRW     int64        `json:"reviewKrw" doc:"Waiting for a ruling on a dispute or a claim." example:"0"`
	UnpaidKRW     int64        `json:"unpaidKrw" doc:"Bought nothing." example:"0"`
	RefundOwedKRW int64        `json:"refundOwedKrw" example:"0"`
	RefundedKRW   int64        `json:"refundedKrw" example:"0"`
}

// Add takes in another card's outcome.
func (o *Outcome) Add(card Outcome) {
	o.PaidKRW += card.PaidKRW
	o.USDT += card.USDT
	o.ReturnedUSDT += card.ReturnedUSDT
	o.FeeUSDT += card.FeeUSDT
	o.ClaimedKRW += card.ClaimedKRW
	o.PartnerKRW += card.PartnerKRW
	o.OpenKRW += card.OpenKRW
	o.ReviewKRW += card.ReviewKRW
	o.RefundOwedKRW += card.RefundOwedKRW
	o.RefundedKRW += card.RefundedKRW
}

// Of completes the outcome of an amount: what is in no other place is unpaid.
func (o Outcome) Of(amountKRW int64) Outcome {
	o.UnpaidKRW = amountKRW - o.PaidKRW - o.OpenKRW - o.ReviewKRW
	switch {
	case o.OpenKRW > 0:
		o.State = OutcomeOpen
	case o.ReviewKRW > 0:
		o.State = OutcomeUnderReview
	case o.ReturnedUSDT > 0:
		o.State = OutcomeReturned
	case o.UnpaidKRW == 0:
		o.State = OutcomeComplete
	case o.PaidKRW > 0:
		o.State = OutcomePartial
	case o.RefundOwedKRW > 0:
		o.State = OutcomeRefundOwed
	case o.RefundedKRW > 0:
		o.State = OutcomeRefunded
	default:
		o.State = OutcomeUnpaid
	}
	return o
}
