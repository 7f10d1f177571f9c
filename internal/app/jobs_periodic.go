package app

import (
	"context"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"dari/internal/audit"
	"dari/internal/pg"
)

func (r *registry) periodic() {
	every[rollUp](r, 20*time.Second, jobTimeout, r.Reports.RollUp)
	every[checkpointLedger](r, time.Minute, jobTimeout, r.Books.Checkpoint)
	every[purgeKeys](r, 5*time.Minute, jobTimeout, func(ctx context.Context) error { return pg.PurgeKeys(ctx, r.Pool) })
	every[purgeDeliveries](r, 5*time.Minute, jobTimeout, r.Webhooks.Purge)
	every[runAudit](r, 10*time.Minute, time.Hour, func(ctx context.Context) error { return audit.RecordIfDue(ctx, r.Pool) })
	every[purgeSessions](r, 15*time.Minute, jobTimeout, r.Staff.Purge)
	every[endIdleConnections](r, time.Hour, jobTimeout, r.Bank.EndIdle)
}

// every has one of the processes queue a job at each interval, and when it becomes their leader.
func every[A river.JobArgs](r *registry, interval, timeout time.Duration, run func(context.Context) error) {
	work(r, timeout, func(ctx context.Context, _ A) error { return run(ctx) })
	r.river.PeriodicJobs = append(r.river.PeriodicJobs, river.NewPeriodicJob(river.PeriodicInterval(interval),
		func() (river.JobArgs, *river.InsertOpts) { return *new(A), &river.InsertOpts{MaxAttempts: 1} },
		&river.PeriodicJobOpts{RunOnStart: true}))
}

// River tells kinds of job apart by their types.
type (
	rollUp             struct{}
	checkpointLedger   struct{}
	purgeKeys          struct{}
	purgeDeliveries    struct{}
	runAudit           struct{}
	purgeSessions      struct{}
	endIdleConnections struct{}
)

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
