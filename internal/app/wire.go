package app

import (
	"context"
	"net/http"

	"dari/internal/advertiser"
	"dari/internal/api"
	"dari/internal/bankcheck"
	"dari/internal/console"
	"dari/internal/custody"
	"dari/internal/event"
	"dari/internal/insight"
	"dari/internal/jobs"
	"dari/internal/ledger"
	"dari/internal/lp"
	"dari/internal/notice"
	"dari/internal/partner"
	"dari/internal/pg"
	"dari/internal/rates"
	"dari/internal/seller"
	"dari/internal/telegram"
	"dari/internal/trade"
	"dari/internal/web"
	"dari/internal/webhook"
	"dari/internal/widget"
)

// Services hold the commands that the doors call.
type Services struct {
	Partners *partner.Service
	Trade    *trade.Service
	Insight  *insight.Service
	Bank     *bankcheck.Service
	Books    *ledger.Books
	Custody  *custody.Service
	Events   *event.Publisher
	Hub      *event.Hub
	Webhooks *webhook.Service
	Rates    *rates.Poller

	Advertisers *advertiser.Service
}

// wire builds the services, then the workers, then the doors. It starts nothing.
func (a *App) wire(ctx context.Context, mux *http.ServeMux) (err error) {
	a.Partners = partner.New(a.Pool, a.Vault, a.PublicURL)
	market := trade.Options{Pool: a.Pool, Settings: a.Settings, Vault: a.Vault, PublicURL: a.PublicURL, Log: a.log}
	if a.config.LP.Enabled() {
		market.LP, market.LPSecret = lp.New(a.config.LP.URL, a.config.LP.APIKey), a.config.LP.WebhookSecret
	}
	a.Trade = trade.New(market)
	a.Insight = insight.New(a.Pool)
	if a.Bank, err = bankcheck.New(a.Pool, a.Settings, a.Vault, a.Trade, a.config.CODEF, a.log); err != nil {
		return err
	}
	a.Books = ledger.NewBooks(a.Pool)
	a.Custody = custody.New(a.Pool, a.Settings, a.config.Custodian)
	var bot *telegram.Client
	if a.config.Telegram.Enabled() {
		bot = telegram.New(a.config.Telegram.URL, a.config.Telegram.Token)
	}
	a.Advertisers = advertiser.New(a.Pool, a.Settings, a.Partners, a.Trade, bot, a.log)
	notices := notice.New(a.Pool, a.Settings, bot, a.PublicURL)
	a.Events = event.NewPublisher(a.Pool, webhook.FanOut, notices.Queue)
	a.Hub = event.NewHub(a.Pool)
	a.Webhooks = webhook.New(a.Pool, a.Vault, a.PublicURL, a.config.AllowPrivateWebhooks)
	a.Rates = rates.NewPoller(a.Pool, a.Settings, a.config.UpbitURL, a.config.BithumbURL)

	a.jobs, err = jobs.New(ctx, a.config.DatabaseURL, a.log, jobs.Deps{
		Insight:  a.Insight,
		Staff:    a.Staff,
		Trade:    a.Trade,
		Pool:     a.Pool,
		Bank:     a.Bank,
		Books:    a.Books,
		Custody:  a.Custody,
		Webhooks: a.Webhooks,

		HasBot:      bot != nil,
		Advertisers: a.Advertisers,
		Notices:     notices,
	})
	if err != nil {
		return err
	}

	guard := web.NewGuard(a.Settings, a.config.TrustedProxies)
	widget.Pages{Guard: guard, Vault: a.Vault, Partners: a.Partners, Trade: a.Trade}.Mount(mux)
	seller.Mount(mux, guard, a.Partners)
	api.Mount(mux, api.Deps{
		PublicURL: a.PublicURL,
		Pool:      a.Pool,
		Vault:     a.Vault,
		Settings:  a.Settings,
		Guard:     guard,
		Metrics:   a.metrics,
		Partners:  a.Partners,
		Operators: a.Operators,
		Insight:   a.Insight,
		Trade:     a.Trade,
		Bank:      a.Bank,
		Books:     a.Books,
		Custody:   a.Custody,
		Events:    a.Events,
		Hub:       a.Hub,
		Webhooks:  a.Webhooks,

		Advertisers: a.Advertisers,
	})
	return console.Mount(mux, console.Deps{
		PublicURL: a.PublicURL, Log: a.log, Pool: a.Pool, Vault: a.Vault, Settings: a.Settings, Guard: guard, Jobs: a.jobs.Client,
		Staff: a.Staff, Insight: a.Insight, Operators: a.Operators, Partners: a.Partners, Trade: a.Trade, Books: a.Books,
		Custody: a.Custody, Webhooks: a.Webhooks, Advertisers: a.Advertisers,
	})
}

// startLoops has a line for each thing that every process does for as long as it runs.
func (a *App) startLoops() {
	a.loops.every(sweepInterval, "settings", a.Settings.Reload)
	a.loops.every(sweepInterval, "deadlines", a.Trade.SweepDeadlines)
	a.loops.every(sweepInterval, "unmatched", a.Trade.SweepUnmatched)
	a.loops.every(sweepInterval, "waiting", a.Trade.SweepWaiting)
	a.loops.every(sweepInterval, "escrows", a.Trade.SweepEscrows)
	a.loops.every(sweepInterval, "bank", a.Bank.Sweep)
	a.loops.every(sweepInterval, "cases", a.Trade.SweepCases)
	a.loops.every(sweepInterval, "links", a.Trade.SweepLinks)
	if a.config.Telegram.Enabled() {
		a.loops.every(sweepInterval, "advertisers", a.Advertisers.Sweep)
	}
	a.loops.every(sweepInterval, "sellers", a.Trade.SweepSellers)
	a.loops.every(sweepInterval, "prices", a.Trade.SweepPrices)
	_ = a.Rates.Poll(a.loops.ctx) // so that the first request finds a rate; the loop reports failures
	a.loops.every(rates.Tick, "rates", a.Rates.Poll)
	a.loops.every(sweepInterval, "webhooks", a.Webhooks.Sweep)
	a.loops.run(a.Events.Run)
	a.loops.run(a.Hub.Run)
	for _, table := range pg.Queues {
		a.loops.run(func(ctx context.Context) { a.Pool.KeepVacuumed(ctx, table) })
	}
}
