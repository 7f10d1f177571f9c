package jobs

import (
	"context"
	"time"

	"github.com/riverqueue/river"

	"dari/internal/trade"
)

// These jobs spend their time waiting on the LP, with no connection held, so many can run at once.
const lpWorkers = 500

func (r *registry) liquidityProvider() {
	r.config.Queues[trade.QueueLP] = river.QueueConfig{MaxWorkers: lpWorkers}
	river.AddWorker(r.config.Workers, &matchWorker{market: r.Trade})
	work(r, func(ctx context.Context, job trade.SyncJob) error { return r.Trade.SyncEscrow(ctx, job.Key) })
	river.AddWorker(r.config.Workers, river.WorkFunc(func(ctx context.Context, job *river.Job[trade.CleanUpJob]) error {
		again, err := r.Trade.CleanUp(ctx, job.Args, time.Since(job.CreatedAt))
		if again > 0 {
			return river.JobSnooze(again)
		}
		return err
	}))
}

type matchWorker struct {
	river.WorkerDefaults[trade.MatchJob]
	market *trade.Service
}

// Timeout allows for five calls at the longest lpTimeoutSeconds. Each call has its own limit.
func (*matchWorker) Timeout(*river.Job[trade.MatchJob]) time.Duration { return 6 * time.Minute }

func (w *matchWorker) Work(ctx context.Context, job *river.Job[trade.MatchJob]) error {
	return w.market.Match(ctx, job.Args)
}
