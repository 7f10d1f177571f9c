package api

import (
	"context"

	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/trade"
	"dari/internal/view"
)

// A refund belongs to a case, whose code names it.
func (s *server) refundRoutes() {
	owed := func(ctx context.Context, who actor.Actor, page view.Page) (view.List[view.Case], error) {
		return s.Trade.Cases(ctx, who, trade.CaseFilter{RefundOwed: true}, page)
	}
	const listed = "List the cases whose refund is still owed, newest first"
	handle(s, route{who: forOperator, at: "GET /refunds", id: "listOperatorRefunds", summary: listed}, onPage(owed))
	handle(s, route{who: forPartner, at: "GET /refunds", id: "listRefunds", summary: listed}, onPage(owed))

	faults := []fault.Code{fault.StateConflict, fault.Forbidden}
	for who, name := range map[*audience]string{forOperator: "Operator", forPartner: "Partner", forBuyer: "Buyer", forSeller: "Seller"} {
		if who != forSeller {
			post(s, route{
				who: who, at: "POST /refunds/{code}/account", id: "set" + name + "RefundAccount", summary: "Say which account a case's refund goes to",
				doc: "For the buyer's side. The account must be in the payer's name, and can be changed until the refund is sent.", faults: faults,
			}, onCodeAndBody(s.Trade.SetRefundAccount), s.Trade.CaseDetail)
		}
		if who != forBuyer {
			post(s, route{
				who: who, at: "POST /refunds/{code}/sent", id: "mark" + name + "RefundSent", summary: "Say that a case's refund has been sent",
				doc: "For the payee's side. It stays owed until it is marked paid.", faults: faults,
			}, onCodeAndBody(s.Trade.MarkRefundSent), s.Trade.CaseDetail)
		}
		if who == forPartner || who == forBuyer {
			post(s, route{
				who: who, at: "POST /refunds/{code}/paid", id: "mark" + name + "RefundPaid", summary: "Say that a case's refund has arrived",
				doc: "For the buyer's side.", faults: faults,
			}, onCodeAndBody(s.Trade.MarkRefundPaid), s.Trade.CaseDetail)
		}
	}

	post(s, route{
		who: forOperator, at: "POST /refunds/{code}/paid", id: "markRefundPaid", summary: "Mark a case's refund as paid", faults: conflicts,
	}, func(ctx context.Context, who actor.Actor, in *byCode) (view.Case, error) {
		detail, err := s.Trade.MarkRefundPaid(ctx, who, in.Code, trade.SeenRefund{})
		return detail.Case, err
	}, s.Trade.Case)
	post(s, route{
		who: forOperator, at: "POST /refunds/{code}/correct", id: "correctRefund", summary: "Correct, add or remove the refund of a case that has ended",
		doc: "Until it is paid. The log keeps the old and the new figures.", faults: conflicts,
	}, onCodeAndBody(s.Trade.CorrectRefund), s.Trade.CaseDetail)
}
