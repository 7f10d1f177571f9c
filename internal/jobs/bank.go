package jobs

import (
	"context"
	"time"

	"github.com/riverqueue/river"

	"dari/internal/bankcheck"
)

// Look-ups wait on banks with no connection held.
const bankWorkers = 200

type endIdleConnections struct{}

func (endIdleConnections) Kind() string { return "bank_end_idle_connections" }

func (r *registry) bank() {
	r.config.Queues[bankcheck.Queue] = river.QueueConfig{MaxWorkers: bankWorkers}
	river.AddWorker(r.config.Workers, &lookWorker{bank: r.Bank})
	work(r, r.Bank.Forget)
	r.every(time.Hour, endIdleConnections{})
	work(r, func(ctx context.Context, _ endIdleConnections) error { return r.Bank.EndIdle(ctx) })
}

type lookWorker struct {
	river.WorkerDefaults[bankcheck.LookJob]
	bank *bankcheck.Service
}

func (*lookWorker) Timeout(*river.Job[bankcheck.LookJob]) time.Duration {
	return bankcheck.CallTimeout + jobTimeout
}

func (w *lookWorker) Work(ctx context.Context, job *river.Job[bankcheck.LookJob]) error {
	return w.bank.Look(ctx, job.Args)
}
