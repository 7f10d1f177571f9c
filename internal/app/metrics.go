package app

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"dari/internal/pg"
)

func newMetrics(pool *pg.Pool) *prometheus.Registry {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}), business{pool, figures()})
	metrics, conns := promauto.With(registry), pool.Conns()
	metrics.NewGaugeFunc(prometheus.GaugeOpts{Name: "dari_db_connections_in_use", Help: "Pooled connections that are busy."},
		func() float64 { return float64(conns.Stat().AcquiredConns()) })
	metrics.NewGaugeFunc(prometheus.GaugeOpts{Name: "dari_db_connections_max", Help: "The size of the pool."},
		func() float64 { return float64(conns.Stat().MaxConns()) })
	metrics.NewCounterFunc(prometheus.CounterOpts{Name: "dari_db_wait_seconds_total", Help: "Time spent waiting for a connection."},
		func() float64 { return pool.Waited().Seconds() })
	return registry
}
