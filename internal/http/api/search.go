package api

import (
	"context"

	"dari/internal/actor"
	"dari/internal/view"
)

func (s *server) searchRoutes() {
	type search struct {
		Q string `query:"q" required:"true" doc:"Any code, a user's id, a payer's or a partner's name, or a deposit order's reference or amount." example:"150,000원"`
	}
	handle(s, route{who: forOperator, at: "GET /search", id: "search", summary: "Search everything", doc: "It gives the newest 50 hits."},
		func(ctx context.Context, who actor.Actor, in *search) (view.List[view.SearchHit], error) {
			return s.Reports.Search(ctx, who, in.Q)
		})
}
