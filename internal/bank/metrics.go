package bank

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"dari/internal/view"
)

var (
	lookUpsToday = prometheus.NewDesc("dari_bank_look_ups_today", "Bank look-ups by all processes since midnight in Korea.", nil, nil)
	lookUpBudget = prometheus.NewDesc("dari_bank_look_ups_budget", "The setting bankDailyLookUps.", nil, nil)
)

// Describe implements [prometheus.Collector].
func (s *Service) Describe(out chan<- *prometheus.Desc) {
	out <- lookUpsToday
	out <- lookUpBudget
}

// Collect implements [prometheus.Collector]. It leaves the count out if the database does not answer.
func (s *Service) Collect(out chan<- prometheus.Metric) {
	out <- prometheus.MustNewConstMetric(lookUpBudget, prometheus.GaugeValue, float64(s.settings.Get().BankDailyLookUps))
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	if day, err := s.pool.BankDayGet(ctx, string(view.AlertBankStopped)); err == nil {
		out <- prometheus.MustNewConstMetric(lookUpsToday, prometheus.GaugeValue, float64(day.LookUps))
	}
}
