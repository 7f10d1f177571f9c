package api

import (
	"net/http"

	"dari/internal/fault"
)

func (s *server) fraudRoutes() {
	for _, side := range []struct {
		who        *audience
		legs, name string
	}{{forOperator, "/legs", "Operator"}, {forPartner, "/p2p/legs", ""}, {forSeller, "/legs", "Seller"}} {
		post(s, route{
			who: side.who, at: "POST " + side.legs + "/{code}/fraud-reports", id: "create" + side.name + "FraudReport", status: http.StatusCreated,
			summary: "Report that a leg's payment came from fraud", faults: []fault.Code{fault.StateConflict, fault.ReportLimit},
			doc: "For the payee's side of a P2P leg that was paid. It blocks the buyer, and holds the leg's USDT at the buyer's partner, " +
				"as far as that is available. While a report is open, that one is returned.",
		}, onCodeAndBody(s.Trade.ReportFraud), s.Trade.Case)
		handle(s, route{
			who: side.who, at: "GET " + side.legs + "/{code}/record", id: "get" + side.name + "TradeRecord", faults: conflicts,
			summary: "Get a trade's record, for a bank or the police", doc: "For the payee's side of a P2P leg.",
		}, onCode(s.Trade.TradeRecord))
	}
	post(s, route{
		who: forOperator, at: "POST /fraud-reports/{code}/resolve", id: "resolveFraudReport", summary: "End a fraud report", waits: true,
		doc: "Either ruling frees the hold and the buyer. The leg stays settled.", faults: []fault.Code{fault.StateConflict, fault.InsufficientFunds},
	}, onCodeAndBody(s.Trade.ResolveReport), s.Trade.Case)
}
