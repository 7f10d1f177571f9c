package jobs

import (
	"context"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"dari/internal/audit"
	"dari/internal/pg"
	"dari/internal/webhook"
)

type checkpointLedger struct{}

func (checkpointLedger) Kind() string { return "checkpoint_ledger" }

type purgeDeliveries struct{}

func (purgeDeliveries) Kind() string { return "purge_webhook_deliveries" }

type runAudit struct{}

func (runAudit) Kind() string { return "audit" }

// InsertOpts keeps a long audit from being joined by another.
func (runAudit) InsertOpts() river.InsertOpts {
	return river.InsertOpts{UniqueOpts: river.UniqueOpts{ByState: []rivertype.JobState{
		rivertype.JobStateAvailable, rivertype.JobStatePending, rivertype.JobStateRunning, rivertype.JobStateScheduled,
	}}}
}

type auditor struct {
	river.WorkerDefaults[runAudit]
	pool *pg.Pool
}

func (auditor) Timeout(*river.Job[runAudit]) time.Duration { return time.Hour }

func (a auditor) Work(ctx context.Context, _ *river.Job[runAudit]) error {
	return audit.RecordIfDue(ctx, a.pool)
}

func (r *registry) books() {
	work(r, r.Custody.HandOver)

	r.every(time.Minute, checkpointLedger{})
	work(r, func(ctx context.Context, _ checkpointLedger) error { return r.Books.Checkpoint(ctx) })

	r.every(10*time.Minute, runAudit{})
	river.AddWorker(r.config.Workers, auditor{pool: r.Pool})

	r.config.Queues[webhook.Queue] = river.QueueConfig{MaxWorkers: webhook.Workers}
	work(r, r.Webhooks.Send)
	r.every(5*time.Minute, purgeDeliveries{})
	work(r, func(ctx context.Context, _ purgeDeliveries) error { return r.Webhooks.Purge(ctx) })
}
