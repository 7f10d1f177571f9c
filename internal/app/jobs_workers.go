package app

import (
	"context"
	"time"

	"github.com/riverqueue/river"

	"dari/internal/custody"
	"dari/internal/remote/telegram"
	"dari/internal/trade"
	"dari/internal/webhook"
)

const (
	// These jobs spend their time waiting on the outside, with no connection held, so many can run at once.
	lpWorkers = 500
	// Telegram takes about 30 messages a second from one bot, so more workers would only be told to wait.
	telegramWorkers = 30

	// matchTimeout allows for five calls at the longest lpTimeoutSeconds. Each call has its own limit.
	matchTimeout = 6 * time.Minute
)

// workers registers the jobs that commands and sweeps enqueue.
func (r *registry) workers() {
	r.river.Queues[trade.QueueLP] = river.QueueConfig{MaxWorkers: lpWorkers}
	work(r, matchTimeout, r.Trade.Match)
	work(r, jobTimeout, r.Trade.PauseIfLapsed)
	work(r, jobTimeout, func(ctx context.Context, job trade.SyncJob) error { return r.Trade.SyncEscrow(ctx, job.Key) })
	river.AddWorker(r.river.Workers, river.WorkFunc(func(ctx context.Context, job *river.Job[trade.CleanUpJob]) error {
		again, err := r.Trade.CleanUp(ctx, job.Args, time.Since(job.CreatedAt))
		if again > 0 {
			return river.JobSnooze(again)
		}
		return err
	}))

	r.bankJobs()

	work(r, jobTimeout, r.Custody.HandOver)
	work(r, custody.PollTimeout, r.Custody.Poll)

	r.river.Queues[webhook.Queue] = river.QueueConfig{MaxWorkers: webhook.Workers}
	work(r, jobTimeout, r.Webhooks.Send)

	if r.config.Telegram.Enabled() {
		r.river.Queues[telegram.Queue] = river.QueueConfig{MaxWorkers: telegramWorkers}
	}
	work(r, jobTimeout, r.Advertisers.TakeTurn)
	work(r, jobTimeout, politely(r.Advertisers.Edit))
	work(r, jobTimeout, politely(r.Notices.Send))
	work(r, jobTimeout, politely(r.Notices.AwaitStart))
}

// work registers a command as the worker for its argument's kind of job.
func work[A river.JobArgs](r *registry, timeout time.Duration, run func(context.Context, A) error) {
	river.AddWorker(r.river.Workers, worker[A]{timeout: timeout, run: run})
}

type worker[A river.JobArgs] struct {
	river.WorkerDefaults[A]
	timeout time.Duration
	run     func(context.Context, A) error
}

func (w worker[A]) Timeout(*river.Job[A]) time.Duration { return w.timeout }

func (w worker[A]) Work(ctx context.Context, job *river.Job[A]) error { return w.run(ctx, job.Args) }

// politely waits for as long as Telegram asks, and does not repeat what it has refused for good.
func politely[A any](run func(context.Context, A) error) func(context.Context, A) error {
	return func(ctx context.Context, job A) error {
		err := run(ctx, job)
		if wait := telegram.RetryAfter(err); wait > 0 {
			return river.JobSnooze(wait)
		}
		if telegram.Hopeless(err) {
			return river.JobCancel(err)
		}
		return err
	}
}
