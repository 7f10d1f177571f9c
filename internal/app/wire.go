package app

import (
	"context"
	"net/http"

	"dari/internal/api"
	"dari/internal/custody"
	"dari/internal/event"
	"dari/internal/jobs"
	"dari/internal/ledger"
	"dari/internal/partner"
	"dari/internal/rates"
	"dari/internal/web"
	"dari/internal/webhook"
)

// Services hold the commands that the doors call.
type Services struct {
	Partners *partner.Service
	Books    *ledger.Books
	Custody  *custody.Service
	Events   *event.Publisher
	Hub      *event.Hub
	Webhooks *webhook.Service
	Rates    *rates.Poller
}

// wire builds the services, then the workers, then the doors. It starts nothing.
func (a *App) wire(ctx context.Context, mux *http.ServeMux) (err error) {
	a.Partners = partner.New(a.Pool, a.Vault, a.PublicURL)
	a.Books = ledger.NewBooks(a.Pool)
	a.Custody = custody.New(a.Pool, a.Settings, a.config.Custodian)
	a.Events = event.NewPublisher(a.Pool, webhook.FanOut)
	a.Hub = event.NewHub(a.Pool)
	a.Webhooks = webhook.New(a.Pool, a.Vault, a.config.AllowPrivateWebhooks)
	a.Rates = rates.NewPoller(a.Pool, a.Settings, a.config.UpbitURL, a.config.BithumbURL)

	a.jobs, err = jobs.New(ctx, a.config.DatabaseURL, a.log, jobs.Deps{
		Pool:     a.Pool,
		Books:    a.Books,
		Custody:  a.Custody,
		Webhooks: a.Webhooks,
	})
	if err != nil {
		return err
	}

	guard := web.NewGuard(a.Settings, a.config.TrustedProxies)
	api.Mount(mux, api.Deps{
		PublicURL: a.PublicURL,
		Pool:      a.Pool,
		Vault:     a.Vault,
		Settings:  a.Settings,
		Guard:     guard,
		Metrics:   a.metrics,
		Partners:  a.Partners,
		Operators: a.Operators,
		Books:     a.Books,
		Custody:   a.Custody,
		Events:    a.Events,
		Webhooks:  a.Webhooks,
	})
	return nil
}

// startLoops has a line for each thing that every process does for as long as it runs.
func (a *App) startLoops() {
	a.loops.every(sweepInterval, "settings", a.Settings.Reload)
	_ = a.Rates.Poll(a.loops.ctx) // so that the first request finds a rate; the loop reports failures
	a.loops.every(rates.Tick, "rates", a.Rates.Poll)
	a.loops.every(sweepInterval, "webhooks", a.Webhooks.Sweep)
	a.loops.run(a.Events.Run)
	a.loops.run(a.Hub.Run)
}
