package api

import (
	"context"
	"fmt"
	"net/http"

	"dari/internal/http/web"
	"dari/internal/pg"
)

// hookRoutes are where the custodian and the liquidity provider call back. They sign their bodies,
// and their own protocols describe them, so they are not in the OpenAPI document.
func (s *server) hookRoutes() {
	s.mux.Handle("POST /hooks/custody", hook(s.Custody.Receive))
	s.mux.Handle("POST /hooks/lp", hook(s.Trade.ReceiveCallback))
}

func hook[Outcome ~string](receive func(context.Context, http.Header, []byte) (Outcome, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := web.ReadBody(w, r, maxJSONBytes)
		if err != nil {
			web.Fail(w, err)
			return
		}
		outcome, err := receive(pg.As(r.Context(), &pg.Caller{Tenant: pg.Tenant{Name: r.Pattern}}), r.Header, body)
		if err != nil {
			web.Fail(w, err)
			return
		}
		w.Header().Set("Content-Type", jsonType)
		_, _ = fmt.Fprintf(w, "{\"outcome\":%q}\n", outcome)
	}
}
