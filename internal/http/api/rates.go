package api

import (
	"context"

	"dari/internal/actor"
	"dari/internal/rates"
	"dari/internal/view"
)

func (s *server) rateRoutes() {
	handle(s, route{who: forOperator, at: "GET /rate/status", id: "getRateStatus", summary: "Get the exchanges' prices, and any that is in doubt"},
		onCaller(func(ctx context.Context, who actor.Actor) (view.RateStatus, error) {
			return rates.Status(ctx, s.Pool, s.Settings, who)
		}))
	post(s, route{
		who: forOperator, at: "POST /rate/accept", id: "acceptRate", waits: true, summary: "Accept the price that is in doubt", faults: conflicts,
		doc: "While a price is in doubt, `GET /rate` answers `RATE_STALE` and names it. Accepting it puts it in force at once.",
	}, onBody(func(ctx context.Context, who actor.Actor, in rates.Acceptance) (view.Rate, error) {
		return rates.Accept(ctx, s.Pool, s.Settings, who, in)
	}), func(context.Context, actor.Actor, string) (view.Rate, error) { return rates.Current(s.Settings.Get()) })
}
