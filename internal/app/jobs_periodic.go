package app

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"dari/internal/audit"
	"dari/internal/pg"
)

func (r *registry) periodic() {
	every[sweepBank](r, time.Second, jobTimeout, r.Bank.Sweep)
	every[sweepChains](r, time.Second, jobTimeout, r.Custody.Sweep)
	every[sweepCases](r, time.Second, jobTimeout, r.Trade.SweepCases)
	every[sweepLinks](r, time.Second, jobTimeout, r.Trade.SweepLinks)
	every[sweepSellers](r, time.Second, jobTimeout, r.Trade.SweepSellers)
	every[sweepPrices](r, time.Second, jobTimeout, r.Trade.SweepPrices)
	every[sweepWebhooks](r, time.Second, jobTimeout, r.Webhooks.Sweep)
	every[expireApprovals](r, time.Second, jobTimeout, r.Approvals.Expire)
	if r.config.Telegram.Enabled() {
		every[sweepAdvertisers](r, time.Second, jobTimeout, r.Advertisers.Sweep)
	}
	every[checkHealth](r, 3*time.Second, jobTimeout, r.Operators.CheckHealth)
	every[watchUnconfirmed](r, 10*time.Second, jobTimeout, r.Trade.WatchUnconfirmed)
	every[rollUp](r, 20*time.Second, jobTimeout, r.Reports.RollUp)
	every[checkpointLedger](r, time.Minute, jobTimeout, r.Books.Checkpoint)
	every[purgeKeys](r, 5*time.Minute, jobTimeout, func(ctx context.Context) error { return pg.PurgeKeys(ctx, r.Pool) })
	every[purgeDeliveries](r, 5*time.Minute, jobTimeout, r.Webhooks.Purge)
	every[runAudit](r, 10*time.Minute, time.Hour, func(ctx context.Context) error { return audit.RecordIfDue(ctx, r.Pool) })
	every[prune](r, 10*time.Minute, jobTimeout, r.Operators.Prune)
	every[purgeSessions](r, 15*time.Minute, jobTimeout, r.Staff.Purge)
	every[endIdleConnections](r, time.Hour, jobTimeout, r.Bank.EndIdle)
}

// every has one of the processes queue a job at each interval, and when it becomes their leader.
func every[A river.JobArgs](r *registry, interval, timeout time.Duration, run func(context.Context) error) {
	var running sync.Mutex
	work(r, timeout, func(ctx context.Context, job A) error {
		// A slow run must not be joined by others, each holding a connection. One that stands aside is no success.
		if !running.TryLock() {
			return nil
		}
		defer running.Unlock()
		err := guarded(ctx, run)
		if !errors.Is(ctx.Err(), context.Canceled) { // as it is when the process stops
			r.passes.note(context.WithoutCancel(ctx), job.Kind(), err)
		}
		return err
	})
	r.river.PeriodicJobs = append(r.river.PeriodicJobs, river.NewPeriodicJob(river.PeriodicInterval(interval),
		func() (river.JobArgs, *river.InsertOpts) { return *new(A), &river.InsertOpts{MaxAttempts: 1} },
		&river.PeriodicJobOpts{RunOnStart: true}))
}

// River tells kinds of job apart by their types.
type (
	sweepBank          struct{}
	sweepChains        struct{}
	sweepCases         struct{}
	sweepLinks         struct{}
	sweepSellers       struct{}
	sweepPrices        struct{}
	sweepWebhooks      struct{}
	sweepAdvertisers   struct{}
	expireApprovals    struct{}
	checkHealth        struct{}
	watchUnconfirmed   struct{}
	prune              struct{}
	rollUp             struct{}
	checkpointLedger   struct{}
	purgeKeys          struct{}
	purgeDeliveries    struct{}
	runAudit           struct{}
	purgeSessions      struct{}
	endIdleConnections struct{}
)

func (sweepBank) Kind() string          { return "sweep_bank" }
func (sweepChains) Kind() string        { return "sweep_chains" }
func (sweepCases) Kind() string         { return "sweep_cases" }
func (sweepLinks) Kind() string         { return "sweep_links" }
func (sweepSellers) Kind() string       { return "sweep_sellers" }
func (sweepPrices) Kind() string        { return "sweep_prices" }
func (sweepWebhooks) Kind() string      { return "sweep_webhooks" }
func (sweepAdvertisers) Kind() string   { return "sweep_advertisers" }
func (expireApprovals) Kind() string    { return "expire_approvals" }
func (checkHealth) Kind() string        { return "check_health" }
func (watchUnconfirmed) Kind() string   { return "watch_unconfirmed" }
func (prune) Kind() string              { return "prune" }
func (rollUp) Kind() string             { return "roll_up_overview" }
func (checkpointLedger) Kind() string   { return "checkpoint_ledger" }
func (purgeKeys) Kind() string          { return "purge_idempotency_keys" }
func (purgeDeliveries) Kind() string    { return "purge_webhook_deliveries" }
func (runAudit) Kind() string           { return "audit" }
func (purgeSessions) Kind() string      { return "purge_sessions" }
func (endIdleConnections) Kind() string { return "bank_end_idle_connections" }

// InsertOpts keeps a long audit from being joined by another.
func (runAudit) InsertOpts() river.InsertOpts {
	return river.InsertOpts{UniqueOpts: river.UniqueOpts{ByState: []rivertype.JobState{
		rivertype.JobStateAvailable, rivertype.JobStatePending, rivertype.JobStateRunning, rivertype.JobStateScheduled,
	}}}
}
