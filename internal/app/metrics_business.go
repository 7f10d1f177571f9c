package app

import (
	"context"

	"github.com/prometheus/client_golang/prometheus"

	"dari/internal/pg"
)

// A figure is a metric that the query MetricList gives under the same name.
type figure struct {
	desc     *prometheus.Desc
	kind     prometheus.ValueType
	labelled bool
}

func figures() map[string]figure {
	all := map[string]figure{}
	add := func(kind prometheus.ValueType, name, help string, label ...string) {
		all[name] = figure{prometheus.NewDesc("dari_"+name, help, label, nil), kind, len(label) > 0}
	}
	const counter, gauge = prometheus.CounterValue, prometheus.GaugeValue
	add(counter, "orders_closed_total", "Deposit orders that have ended, by outcome.", "status")
	add(gauge, "open_cases", "Disputes, claims and fraud reports that await a ruling.", "kind")
	add(gauge, "oldest_open_case_age_seconds", "How long the oldest of them has waited.", "kind")
	add(gauge, "open_alerts", "Alerts that are not resolved.", "kind")
	add(gauge, "liquidity_krw", "Won on sale.", "network")
	add(gauge, "rate_age_seconds", "The age of the exchanges' price.")
	add(gauge, "rate_usable", "1 if there is a rate to trade at.")
	add(gauge, "halted", "1 while Dari is halted.")
	add(gauge, "webhook_lag_seconds", "How long the oldest due delivery to a working endpoint has waited.")
	add(gauge, "webhook_endpoints_failing", "Enabled endpoints whose latest deliveries have all failed.")
	add(gauge, "reserves_assets_usdt", "USDT in the wallet or with the custodian, at the latest check.", "network")
	add(gauge, "reserves_owed_usdt", "The partners' balances, at that check.", "network")
	add(gauge, "reserves_missing_usdt", "USDT that two checks in a row have found missing.", "network")
	add(gauge, "chain_lag_seconds", "How long ago the watcher was last up to date.", "network")
	return all
}

var businessUp = prometheus.NewDesc("dari_business_metrics_up", "1 if this scrape could read the database.", nil, nil)

// business reads its figures from the database at each scrape, so every process gives the same ones.
type business struct {
	pool    *pg.Pool
	figures map[string]figure
}

func (b business) Describe(descs chan<- *prometheus.Desc) {
	descs <- businessUp
	for _, f := range b.figures {
		descs <- f.desc
	}
}

func (b business) Collect(metrics chan<- prometheus.Metric) {
	rows, err := b.pool.Monitor().MetricList(context.Background())
	up := 1.0
	if err != nil {
		up = 0
	}
	metrics <- prometheus.MustNewConstMetric(businessUp, prometheus.GaugeValue, up)
	for _, row := range rows {
		if f := b.figures[row.Name]; f.labelled {
			metrics <- prometheus.MustNewConstMetric(f.desc, f.kind, row.Value, row.Label)
		} else {
			metrics <- prometheus.MustNewConstMetric(f.desc, f.kind, row.Value)
		}
	}
}
