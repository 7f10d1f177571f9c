package api

import (
	"cmp"
	"context"
	"net/http"
	"strings"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/trade"
	"dari/internal/view"
)

type listCases struct {
	view.Page
	Open bool `query:"open" doc:"Only those that have not ended."`
}

func (s *server) caseRoutes() {
	for _, party := range []struct {
		who  *audience
		name string
	}{{forOperator, "Operator"}, {forPartner, ""}, {forBuyer, "Buyer"}, {forSeller, "Seller"}} {
		for _, kind := range []struct {
			kind db.CaseKind
			name string
		}{{db.CaseKindDISPUTE, "Dispute"}, {db.CaseKindCLAIM, "Claim"}, {db.CaseKindFRAUDREPORT, "FraudReport"}} {
			s.routesOfCase(party.who, kind.kind, party.name+kind.name)
		}
	}
	handle(s, route{who: forSeller, at: "GET /cases", id: "listSellerCases", summary: "List your disputes, claims and fraud reports, newest first"}, s.listCases(""))
	s.refundRoutes()
	s.fraudRoutes()
}

func (s *server) routesOfCase(who *audience, kind db.CaseKind, name string) {
	noun := strings.ToLower(strings.ReplaceAll(string(kind), "_", " "))
	list := "/" + strings.ReplaceAll(noun, " ", "-") + "s"
	one := list + "/{code}"
	if who == forOperator || who == forPartner {
		handle(s, route{who: who, at: "GET " + list, id: "list" + name + "s", summary: "List " + noun + "s, newest first"}, s.listCases(kind))
	}
	if get := (route{who: who, at: "GET " + one, id: "get" + name, summary: "Get a " + noun + " with its timeline"}); who == forOperator {
		handle(s, get, onCode(s.Trade.OperatorCase))
	} else {
		handle(s, get, onCode(s.Trade.CaseDetail))
	}
	post(s, route{
		who: who, at: "POST " + one + "/messages", id: "add" + name + "Message", status: http.StatusCreated,
		summary: "Add a message to a " + noun, doc: "Every party reads it.", faults: []fault.Code{fault.StateConflict, fault.MessageLimit},
	}, onCodeAndBody(s.Trade.AddMessage), s.Trade.CaseDetail)
	if who == forBuyer || who == forSeller {
		post(s, route{who: who, at: "POST " + one + "/read", id: "mark" + name + "Read", summary: "Mark a " + noun + "'s messages as read"},
			onCode(s.Trade.MarkCaseRead), s.Trade.CaseDetail)
	}
	s.uploadRoute(route{
		who: who, at: "POST " + one + "/evidence", id: "add" + name + "Evidence", status: http.StatusCreated, summary: "Add a file to a " + noun,
		doc:    "PNG, JPEG, HEIC, WebP or PDF, judged by content; at most 10 MB, and 10 files a side. Send it as the body, or in a multipart form.",
		faults: []fault.Code{fault.StateConflict, fault.EvidenceLimit, fault.BodyTooLarge, fault.UnsupportedMediaType, fault.ValidationFailed},
	})
	stream(s, route{
		who: who, at: "GET " + one + "/evidence/{id}", id: "get" + name + "Evidence", summary: "Download a " + noun + "'s file",
		doc: "A side sees its own files, and the operator all.",
	}, binaryType, s.download)
}

func (s *server) listCases(kind db.CaseKind) handler[listCases, view.List[view.Case]] {
	return func(ctx context.Context, who actor.Actor, in *listCases) (view.List[view.Case], error) {
		return s.Trade.Cases(ctx, who, trade.CaseFilter{Kind: kind, Open: in.Open}, in.Page)
	}
}

func (s *server) rulingRoutes() {
	rule := func(kind db.CaseKind) handler[codeAndBody[trade.Ruling], view.Case] {
		return func(ctx context.Context, who actor.Actor, in *codeAndBody[trade.Ruling]) (view.Case, error) {
			return s.Trade.Rule(ctx, who, kind, in.Code, in.Body)
		}
	}
	post(s, route{
		who: forOperator, at: "POST /disputes/{code}/resolve", id: "resolveDispute", waits: true, summary: "Rule on a dispute",
		faults: []fault.Code{fault.StateConflict, fault.RulingNotDue, fault.InsufficientFunds},
	}, rule(db.CaseKindDISPUTE), s.Trade.Case)
	post(s, route{
		who: forOperator, at: "POST /claims/{code}/resolve", id: "resolveClaim", waits: true, summary: "Rule on a claim",
		faults: []fault.Code{fault.StateConflict, fault.InsufficientFunds},
	}, rule(db.CaseKindCLAIM), s.Trade.Case)
	s.previewRoute(db.CaseKindDISPUTE, "Dispute")
	s.previewRoute(db.CaseKindCLAIM, "Claim")
}

type previewRuling struct {
	Code        string            `path:"code"`
	Resolution  db.CaseResolution `query:"resolution" required:"true" enum:"CONFIRM,CANCEL,SETTLED,REFUNDED,REJECTED"`
	ReceivedKRW string            `query:"receivedKrw" doc:"As in the ruling." example:"14000"`
	RefundKRW   string            `query:"refundKrw" doc:"As in the ruling." example:"0"`
}

func (s *server) previewRoute(kind db.CaseKind, name string) {
	noun := strings.ToLower(name)
	handle(s, route{
		who: forOperator, at: "GET /" + noun + "s/{code}/preview", id: "preview" + name + "Ruling",
		summary: "See what a ruling on a " + noun + " would move", doc: "It makes every check of the ruling but that of funds.",
		faults: []fault.Code{fault.StateConflict, fault.RulingNotDue},
	}, func(ctx context.Context, who actor.Actor, in *previewRuling) (view.RulingPlan, error) {
		received, receivedErr := view.OptionalWon("receivedKrw", in.ReceivedKRW)
		refund, refundErr := view.OptionalWon("refundKrw", in.RefundKRW)
		if err := cmp.Or(receivedErr, refundErr); err != nil {
			return view.RulingPlan{}, err
		}
		return s.Trade.PreviewRuling(ctx, who, kind, in.Code, trade.Ruling{Resolution: in.Resolution, ReceivedKRW: received, RefundKRW: refund})
	})
}
