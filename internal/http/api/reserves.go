package api

import (
	"context"
	"net/http"

	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/ledger"
	"dari/internal/view"
)

func (s *server) reserveRoutes() {
	invalid := []fault.Code{fault.ValidationFailed}
	handle(s, route{who: forOperator, at: "GET /reserves", id: "listReserves", summary: "Compare each network's USDT with what partners are owed"},
		onCaller(s.Custody.Reserves))
	handle(s, route{who: forOperator, at: "GET /lp-debts", id: "listLpDebts", summary: "List the legs that the liquidity provider has yet to deliver, oldest first"},
		onPage(s.Custody.LPDebts))
	post(s, route{
		who: forOperator, at: "POST /lp-debts/record", id: "recordLpDelivery", waits: true, summary: "Record a delivery that Dari could not see",
		doc: "It ends the legs' debts, and moves no USDT.", faults: conflicts,
	}, onBody(s.Custody.RecordDelivery), s.Custody.RecordedDelivery)
	handle(s, route{who: forOperator, at: "GET /trial-balance", id: "getTrialBalance", summary: "Get the trial balance, and the fees earned", faults: invalid},
		func(ctx context.Context, who actor.Actor, date *ledger.TrialBalanceDate) (view.TrialBalance, error) {
			return s.Books.TrialBalance(ctx, who, *date)
		})
	export(s, route{who: forOperator, at: "GET /trial-balance.csv", id: "exportTrialBalance", summary: "Export the trial balance as CSV"},
		view.CSVType, s.Books.ExportTrialBalance)
	post(s, route{
		who: forOperator, at: "POST /fees/collect", id: "collectFees", status: http.StatusCreated, keyRequired: true, waits: true,
		summary: "Collect fees into a partner of the operator's own", faults: []fault.Code{fault.InsufficientFunds, fault.AmountOutOfRange},
	}, onBody(s.Books.CollectFees), s.Books.CollectedFees)
}
