package jobs

import (
	"context"

	"github.com/riverqueue/river"

	"dari/internal/telegram"
)

// Telegram takes about 30 messages a second from one bot, so more workers would only be told to wait.
const telegramWorkers = 30

func (r *registry) telegram() {
	if r.HasBot {
		r.config.Queues[telegram.Queue] = river.QueueConfig{MaxWorkers: telegramWorkers}
	}
	work(r, r.Advertisers.TakeTurn)
	work(r, politely(r.Advertisers.Edit))
	work(r, politely(r.Notices.Send))
}

// politely waits for as long as Telegram asks, and does not repeat what it has refused for good.
func politely[A any](run func(context.Context, A) error) func(context.Context, A) error {
	return func(ctx context.Context, args A) error {
		err := run(ctx, args)
		if wait := telegram.RetryAfter(err); wait > 0 {
			return river.JobSnooze(wait)
		}
		if telegram.Hopeless(err) {
			return river.JobCancel(err)
		}
		return err
	}
}
