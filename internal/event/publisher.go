package event

import (
	"context"
	"log/slog"
	"slices"
	"sync/atomic"
	"time"

	"dari/db"
	"dari/internal/pg"
)

const (
	publisherLock int64 = 7402

	// idsPerSecond is far more events than can be published, and keeps ids exact in JavaScript until 2255.
	idsPerSecond int64 = 1_000_000

	batchRows = 1200
	// eventsPerNotify keeps the topics within the 8,000 bytes of a NOTIFY.
	eventsPerNotify = 300
	// maxBatches bounds one call, so that a reader of the feed is not kept behind a backlog.
	maxBatches = 25

	debounce  = 50 * time.Millisecond
	idleCheck = 500 * time.Millisecond
)

// Published is an event that has just entered the feed. Ids that it does not have are zero.
// Its data stays in the database.
type Published = db.EventPublishRow

// Subscriber acts on a batch of events, oldest first, inside the transaction that publishes them,
// so it sees each exactly once. Every event waits for it: it should leave slow work to a job.
type Subscriber func(ctx context.Context, tx *pg.Tx, batch []Published) error

// Publisher moves committed events from the outbox to the feed.
type Publisher struct {
	pool        *pg.Pool
	subscribers []Subscriber
	// done is a moment at which all that had committed has since been published.
	done atomic.Pointer[db.EventWaitingRow]
}

// NewPublisher returns a publisher. Every process must give it the same subscribers.
func NewPublisher(pool *pg.Pool, subscribers ...Subscriber) *Publisher {
	p := &Publisher{pool: pool, subscribers: subscribers}
	p.done.Store(&db.EventWaitingRow{})
	return p
}

// Run publishes soon after each of this process's commits, and now and then for those of a process
// that died. It returns when ctx ends.
func (p *Publisher) Run(ctx context.Context) {
	idle := time.NewTicker(idleCheck)
	defer idle.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-idle.C:
		case <-p.pool.Committed():
			time.Sleep(debounce)
		}
		if _, err := p.Publish(ctx); err != nil && ctx.Err() == nil {
			slog.WarnContext(ctx, "publishing events failed", "error", err)
		}
	}
}

// Publish moves what has committed so far, and returns how many events that was.
func (p *Publisher) Publish(ctx context.Context) (moved int, err error) {
	return p.publishSince(ctx, p.done.Load())
}

// PublishAll reads the whole outbox, and so also finds the rows that a restore has put there.
func (p *Publisher) PublishAll(ctx context.Context) error {
	_, err := p.publishSince(ctx, &db.EventWaitingRow{})
	return err
}

func (p *Publisher) publishSince(ctx context.Context, done *db.EventWaitingRow) (moved int, err error) {
	now, err := p.pool.EventWaiting(ctx, db.EventWaitingParams{NextXact: done.NextXact, Running: done.Running})
	if err != nil {
		return 0, err
	}
	if !now.ServerStartedAt.Equal(done.ServerStartedAt) { // another server counts its transactions differently
		done, now.Waiting = &db.EventWaitingRow{}, true
	}
	for batches := 0; now.Waiting; batches++ {
		if batches == maxBatches {
			return moved, nil
		}
		var batch []Published
		err = p.pool.Tx(ctx, func(tx *pg.Tx) (err error) {
			pg.Queue(tx, (*db.Queries).EventPublisherLock, publisherLock)
			pg.Queue(tx, (*db.Queries).EventIDsFollowClock, idsPerSecond)
			batch, err = tx.EventPublish(ctx, db.EventPublishParams{NextXact: done.NextXact, Running: done.Running, RowLimit: batchRows})
			if err != nil || len(batch) == 0 {
				return err
			}
			for _, subscriber := range p.subscribers {
				if err := subscriber(ctx, tx, batch); err != nil {
					return err
				}
			}
			for events := range slices.Chunk(batch, eventsPerNotify) {
				if payload := changedTopics(events); payload != "" {
					pg.Queue(tx, (*db.Queries).EventNotify, db.EventNotifyParams{Channel: channel, Payload: payload})
				}
			}
			return nil
		})
		if err != nil {
			return moved, err
		}
		moved, now.Waiting = moved+len(batch), len(batch) == batchRows
	}
	p.done.Store(&now)
	return moved, nil
}
