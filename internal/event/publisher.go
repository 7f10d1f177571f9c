package event

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"dari/db"
	"dari/internal/pg"
	"dari/internal/view"
)

const (
	publisherLock int64 = 7402

	batchRows = 1200
	// eventsPerNotify keeps the topics within the 8,000 bytes of a NOTIFY.
	eventsPerNotify = 400
	// maxBatches bounds one call, so that a reader of the feed is not kept behind a backlog.
	maxBatches = 25

	debounce  = 50 * time.Millisecond
	idleCheck = 500 * time.Millisecond
)

// Published is an event that has just entered the feed. Ids that it does not have are zero. Its
// data stays in the database, where EventGetMany finds it.
type Published = db.EventPublishRow

// Subscriber acts on a batch of events, oldest first, inside the transaction that publishes them,
// so it sees each exactly once. Every event waits for it: it should leave slow work to a job.
type Subscriber func(ctx context.Context, tx *pg.Tx, batch []Published) error

// Publisher moves committed events from the outbox to the feed.
type Publisher struct {
	pool        *pg.Pool
	subscribers []Subscriber
}

// NewPublisher returns a publisher. Every process must give it the same subscribers.
func NewPublisher(pool *pg.Pool, subscribers ...Subscriber) *Publisher {
	return &Publisher{pool: pool, subscribers: subscribers}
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
	if waiting, err := p.pool.EventWaiting(ctx); !waiting {
		return 0, err
	}
	for range maxBatches {
		var batch []Published
		err = p.pool.Tx(ctx, func(tx *pg.Tx) (err error) {
			pg.Queue(tx, (*db.Queries).EventPublisherLock, publisherLock)
			if batch, err = tx.EventPublish(ctx, batchRows); err != nil || len(batch) == 0 {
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
		if moved += len(batch); err != nil || len(batch) < batchRows {
			break
		}
	}
	return moved, err
}

// Feed is the events after a cursor, oldest first: a partner's, or with partner 0 the operator's.
// It publishes first, so a caller finds the events of what it has just done.
func (p *Publisher) Feed(ctx context.Context, partnerID int64, page view.Page) (view.EventFeed, error) {
	after, err := page.After()
	if err != nil {
		return view.EventFeed{}, err
	}
	if _, err := p.Publish(ctx); err != nil {
		return view.EventFeed{}, err
	}
	rows, err := p.pool.EventFeed(ctx, db.EventFeedParams{PartnerID: partnerID, After: after, RowLimit: page.Rows()})
	list := view.NewList(page, rows, func(e db.Event) (int64, view.Event) {
		after = e.ID
		return e.ID, view.NewEvent(e)
	})
	feed := view.EventFeed{Items: list.Items, HasMore: list.NextCursor != nil}
	if len(feed.Items) > 0 { // so that a loop which reads any list until its cursor is null ends here too
		feed.NextCursor = new(view.Cursor(after))
	}
	return feed, err
}
