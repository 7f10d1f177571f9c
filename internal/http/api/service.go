package api

import (
	"context"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"

	"dari/internal/fault"
	"dari/internal/http/web"
)

const readyTimeout = 2 * time.Second

// serviceRoutes are for load balancers, monitors and code generators.
func (s *server) serviceRoutes() {
	ok := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", jsonType)
		_, _ = io.WriteString(w, `{"status":"ok"}`+"\n")
	}
	s.mux.HandleFunc("GET /healthz", ok)
	s.mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), readyTimeout)
		defer cancel()
		if err := s.Pool.Conns().Ping(ctx); err != nil {
			web.Fail(w, fault.Unavailable.Because("the database is busy or out of reach"))
			return
		}
		ok(w, r)
	})

	document := sync.OnceValues(s.huma.OpenAPI().YAML)
	s.mux.Handle("GET /openapi.yaml", s.Guard.Public(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		text, err := document()
		if err != nil {
			web.Fail(w, err)
			return
		}
		w.Header().Set("Content-Type", "application/yaml")
		_, _ = w.Write(text)
	})))

	metrics := promhttp.HandlerFor(s.Metrics, promhttp.HandlerOpts{})
	s.mux.HandleFunc("GET /metrics", func(w http.ResponseWriter, r *http.Request) {
		if _, err := s.authenticate(forOperator, r); err != nil {
			web.Fail(w, err)
			return
		}
		metrics.ServeHTTP(w, r)
	})
}
