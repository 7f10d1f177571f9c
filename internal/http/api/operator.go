package api

import (
	"context"
	"net/http"

	"dari/internal/actor"
	"dari/internal/view"
)

func (s *server) operatorRoutes() {
	handle(s, route{who: forOperator, at: "GET /settings", id: "getSettings", summary: "Get the settings"},
		onCaller(s.Operators.Settings))
	handle(s, route{
		who: forOperator, at: "PATCH /settings", id: "updateSettings", summary: "Change settings", waits: true,
		doc: "Only the fields sent change. They are in force on every process within a second. " +
			"A change to a limit on moving money, or a fixed rate far from the market, waits for another admin.",
	}, onBody(s.Operators.UpdateSettings))

	post(s, route{who: forOperator, at: "POST /tokens", id: "createOperatorToken", status: http.StatusCreated, summary: "Create an operator token"},
		onBody(s.Operators.CreateToken), s.Operators.Token)
	handle(s, route{who: forOperator, at: "GET /tokens", id: "listOperatorTokens", summary: "List operator tokens, oldest first"},
		onPage(s.Operators.Tokens))
	post(s, route{who: forOperator, at: "POST /tokens/{code}/revoke", id: "revokeOperatorToken", summary: "Revoke an operator token"},
		onCode(s.Operators.RevokeToken), s.Operators.Token)

	type alerts struct {
		view.Page
		Resolved bool `query:"resolved" doc:"Lists the resolved alerts instead."`
	}
	handle(s, route{who: forOperator, at: "GET /alerts", id: "listAlerts", summary: "List open alerts, newest first"},
		func(ctx context.Context, who actor.Actor, in *alerts) (view.List[view.Alert], error) {
			return s.Operators.Alerts(ctx, who, !in.Resolved, in.Page)
		})
	post(s, route{who: forOperator, at: "POST /alerts/{code}/resolve", id: "resolveAlert", summary: "Mark an alert as dealt with"},
		onCode(s.Operators.ResolveAlert), s.Operators.Alert)

	type actions struct {
		view.Page
		Subject string `query:"subject" doc:"Only what concerned the object with this code."`
	}
	handle(s, route{who: forOperator, at: "GET /actions", id: "listActions", summary: "List what operators did, newest first"},
		func(ctx context.Context, who actor.Actor, in *actions) (view.List[view.Action], error) {
			return s.Operators.Actions(ctx, who, in.Subject, in.Page)
		})
}
