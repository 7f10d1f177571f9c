package app

import (
	"context"
	"net/http"
	"time"

	"dari/internal/admin"
	"dari/internal/bank"
	"dari/internal/custody"
	"dari/internal/event"
	"dari/internal/http/api"
	"dari/internal/http/console"
	"dari/internal/http/pages"
	"dari/internal/http/web"
	"dari/internal/ledger"
	"dari/internal/notify"
	"dari/internal/partner"
	"dari/internal/rates"
	"dari/internal/remote/codef"
	"dari/internal/remote/lp"
	"dari/internal/remote/telegram"
	"dari/internal/trade"
	"dari/internal/webhook"
)

// Services hold the commands that the doors call.
type Services struct {
	Partners *partner.Service
	Trade    *trade.Service
	Reports  *admin.Reports
	Bank     *bank.Service
	Books    *ledger.Books
	Custody  *custody.Service
	Events   *event.Publisher
	Hub      *event.Hub
	Webhooks *webhook.Service
	Rates    *rates.Poller

	Advertisers *notify.Advertisers
	Notices     *notify.Notices
}

// wire builds the services, then the workers, then the doors. It starts nothing.
func (a *App) wire(ctx context.Context, mux *http.ServeMux) (err error) {
	a.Partners = partner.New(a.Pool, a.Vault, a.PublicURL)
	if a.Custody, err = newCustody(a.Core, a.config, a.log); err != nil {
		return err
	}
	market := trade.Options{Pool: a.Pool, Settings: a.Settings, Vault: a.Vault, PublicURL: a.PublicURL, Log: a.log, DeliveryAddress: a.Custody.DeliveryAddress}
	if a.config.LP.Enabled() {
		market.LP, market.LPSecret = lp.New(a.config.LP.URL, a.config.LP.APIKey), a.config.LP.WebhookSecret
	}
	a.Trade = trade.New(market)
	a.Reports = admin.NewReports(a.Pool, a.Vault, a.Partners, a.Trade)
	var banks *codef.Client
	if a.config.CODEF.Enabled() {
		if banks, err = codef.New(codef.Options(a.config.CODEF)); err != nil {
			return err
		}
	}
	a.Bank = bank.New(a.Pool, a.Settings, a.Vault, a.Trade, banks, a.log)
	a.metrics.MustRegister(a.Bank)
	a.Books = ledger.NewBooks(a.Pool)
	var bot *telegram.Client
	if a.config.Telegram.Enabled() {
		bot = telegram.New(a.config.Telegram.URL, a.config.Telegram.Token)
	}
	a.Advertisers = notify.NewAdvertisers(a.Pool, a.Settings, a.Partners, a.Trade, bot, a.log)
	a.Notices = notify.NewNotices(a.Pool, a.Settings, a.Vault.Signer, bot, a.PublicURL)
	a.Events = event.NewPublisher(a.Pool, webhook.FanOut, a.Notices.Queue)
	a.Hub = event.NewHub(a.Pool)
	a.Webhooks = webhook.New(a.Pool, a.Vault, a.PublicURL, a.config.AllowPrivateWebhooks)
	a.Rates = rates.NewPoller(a.Pool, a.Settings, a.config.UpbitURL, a.config.BithumbURL)

	a.handleApprovals()
	a.jobs, err = a.newJobRunner(ctx)
	if err != nil {
		return err
	}

	guard := web.NewGuard(a.Settings, a.config.TrustedProxies)
	pages.Widget{Guard: guard, Vault: a.Vault, Partners: a.Partners, Trade: a.Trade}.Mount(mux)
	pages.MountSeller(mux, guard, a.Partners, bot != nil)
	pages.MountRecords(mux, guard, a.Trade)
	api.Mount(mux, api.Deps{
		PublicURL:    a.PublicURL,
		Pool:         a.Pool,
		Vault:        a.Vault,
		Settings:     a.Settings,
		Guard:        guard,
		MetricsToken: a.config.MetricsToken,
		Metrics:      a.metrics,
		Partners:     a.Partners,
		Operators:    a.Operators,
		Approvals:    a.Approvals,
		Reports:      a.Reports,
		Trade:        a.Trade,
		Bank:         a.Bank,
		Books:        a.Books,
		Custody:      a.Custody,
		Events:       a.Events,
		Hub:          a.Hub,
		Webhooks:     a.Webhooks,

		Advertisers: a.Advertisers,
		Notices:     a.Notices,
	})
	return console.Mount(mux, console.Deps{
		PublicURL: a.PublicURL, Log: a.log, Pool: a.Pool, Vault: a.Vault, Settings: a.Settings, Guard: guard, Jobs: a.jobs.Client,
		Staff: a.Staff, Approvals: a.Approvals, Reports: a.Reports, Operators: a.Operators, Partners: a.Partners, Trade: a.Trade, Books: a.Books,
		Custody: a.Custody, Webhooks: a.Webhooks, Advertisers: a.Advertisers,
	})
}

// startLoops has a line for each thing that every process does for as long as it runs: what needs
// finer timing than a second, and must not pause while River elects a leader. Whatever else recurs is
// in jobs_periodic.go.
func (a *App) startLoops() {
	_ = a.Rates.Poll(a.loops.ctx) // so that the first request, and the first sweep, find a rate; the loop reports failures
	a.loops.every(sweepInterval, "settings", a.Settings.Reload)
	a.loops.every(sweepInterval, "revocations", func(ctx context.Context) error { return a.Vault.ReloadRevocations(ctx, a.Pool) })
	a.loops.every(sweepInterval, "deadlines", a.Trade.SweepDeadlines)
	a.loops.every(sweepInterval, "unmatched", a.Trade.SweepUnmatched)
	a.loops.every(sweepInterval, "waiting", a.Trade.SweepWaiting)
	a.loops.every(sweepInterval, "escrows", a.Trade.SweepEscrows)
	a.loops.every(rates.Tick, "rates", a.Rates.Poll)
	a.loops.every(time.Second, "database", a.Pool.Ready)
	a.loops.every(15*time.Second, "events", a.Events.PublishAll)
	a.loops.run(a.Events.Run)
	a.loops.run(a.Hub.Run)
}
