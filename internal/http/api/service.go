package api

import (
	"context"
	"crypto/subtle"
	"io"
	"net/http"
	"sync"

	"github.com/prometheus/client_golang/prometheus/promhttp"
	"golang.org/x/sync/singleflight"

	"dari/internal/http/web"
)

// serviceRoutes are for load balancers, monitors and code generators.
func (s *server) serviceRoutes() {
	ok := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", jsonType)
		_, _ = io.WriteString(w, `{"status":"ok"}`+"\n")
	}
	s.mux.HandleFunc("GET /healthz", ok)
	var probes singleflight.Group // anyone may ask, and there is one connection for it
	s.mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		if _, err, _ := probes.Do("", func() (any, error) { return nil, s.Pool.Ready(context.WithoutCancel(r.Context())) }); err != nil {
			web.Fail(w, err)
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
		if err := s.mayScrape(r); err != nil {
			web.Fail(w, err)
			return
		}
		metrics.ServeHTTP(w, r)
	})
}

// mayScrape takes the metrics token, which needs no database, or an operator token.
func (s *server) mayScrape(r *http.Request) error {
	if s.MetricsToken != "" && subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+s.MetricsToken)) == 1 {
		return nil
	}
	_, err := s.authenticate(forOperator, r)
	return err
}
