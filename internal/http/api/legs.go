package api

import (
	"context"

	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/trade"
	"dari/internal/view"
)

// NewDispute says what is wrong.
type NewDispute struct {
	Reason string `json:"reason,omitempty" example:"입금이 확인되지 않아요."`
}

type listLegs struct {
	trade.LegFilter
	view.Page
}

func (s *server) legRoutes() {
	handle(s, route{who: forPartner, at: "GET /p2p/legs", id: "listLegs", summary: "List legs, newest first"},
		func(ctx context.Context, who actor.Actor, in *listLegs) (view.List[view.ListedLeg], error) {
			return s.Trade.Legs(ctx, who, in.LegFilter, in.Page)
		})
	export(s, route{who: forPartner, at: "GET /p2p/legs.csv", id: "exportLegs", summary: "Export legs as CSV"}, view.CSVType, s.Trade.ExportLegs)
	handle(s, route{who: forPartner, at: "GET /p2p/legs/{code}", id: "getLeg", summary: "Get a leg"}, onCode(s.Trade.Leg))
	post(s, route{
		who: forPartner, at: "POST /p2p/legs/{code}/transfer-done", id: "reportTransfer", faults: conflicts,
		summary: "Report that your buyer has paid a card",
	}, s.stepLeg(trade.Report()), s.Trade.Leg)
	post(s, route{
		who: forPartner, at: "POST /p2p/legs/{code}/confirm", id: "confirmTransfer", faults: conflicts,
		summary: "Confirm that a card's won has arrived", doc: "For the payee's partner. The card settles, and this cannot be undone.",
	}, s.stepLeg(trade.Confirm()), s.Trade.Leg)
	post(s, route{who: forPartner, at: "POST /p2p/legs/{code}/disputes", id: "disputeLeg", faults: conflicts, summary: "Dispute a card"},
		s.disputeLeg, s.Trade.Leg)
	post(s, route{
		who: forOperator, at: "POST /legs/{code}/replace-escrow", id: "replaceEscrow", summary: "Cancel an LP leg's escrow and make another",
		faults: []fault.Code{fault.StateConflict, fault.LPUnavailable},
	}, onCode(s.Trade.ReplaceEscrow), s.Trade.Leg)
}

func (s *server) stepLeg(step trade.Step) handler[byCode, view.Leg] {
	return func(ctx context.Context, who actor.Actor, in *byCode) (view.Leg, error) {
		return s.Trade.StepLeg(ctx, who, in.Code, step)
	}
}

func (s *server) disputeLeg(ctx context.Context, who actor.Actor, in *codeAndBody[NewDispute]) (view.Leg, error) {
	return s.Trade.StepLeg(ctx, who, in.Code, trade.Dispute(in.Body.Reason))
}
