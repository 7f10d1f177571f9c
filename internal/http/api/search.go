package api

import (
	"context"

	"dari/internal/actor"
	"dari/internal/view"
)

func (s *server) searchRoutes() {
	type search struct {
		Q string `query:"q" required:"true" doc:"A code, a user's id, a name, a bank account, an amount, a reference, a transaction hash or a chain address." example:"150,000원"`
	}
	for _, rt := range []route{
		{who: forOperator, id: "search", summary: "Search everything"},
		{who: forPartner, id: "searchOwn", summary: "Search your own side"},
	} {
		rt.at, rt.doc = "GET /search", "It gives the newest 50 hits. Letter case and spaces count only in a user's id."
		handle(s, rt, func(ctx context.Context, who actor.Actor, in *search) (view.List[view.SearchHit], error) {
			return s.Reports.Search(ctx, who, in.Q)
		})
	}
}
