package webhook

import (
	"context"
	"slices"

	"github.com/riverqueue/river"

	"dari/db"
	"dari/internal/event"
	"dari/internal/pg"
	"dari/internal/view"
)

// Queue is the River queue of the sending jobs. They mostly wait, so it should allow [Workers] at once.
const (
	Queue   = "webhooks"
	Workers = 1000
)

// SendJob works through one endpoint's due deliveries.
type SendJob struct {
	EndpointID int64 `json:"endpointId"`
	Run        int64 `json:"run"`
}

// Kind names the job to River.
func (SendJob) Kind() string { return "webhooks" }

// InsertOpts allows one attempt: when a job fails or dies, its lease runs out and a new run starts.
func (SendJob) InsertOpts() river.InsertOpts { return river.InsertOpts{Queue: Queue, MaxAttempts: 1} }

// FanOut is the [event.Subscriber] that queues a batch's deliveries.
func FanOut(ctx context.Context, tx *pg.Tx, batch []event.Published) error {
	p := db.DeliveryFanOutParams{TestType: string(view.WebhookTested)}
	for _, e := range batch {
		p.EventIDs, p.Owners, p.Types = append(p.EventIDs, e.ID), append(p.Owners, e.PartnerID), append(p.Types, e.Type)
	}
	pg.Queue(tx, (*db.Queries).DeliveryFanOut, p)
	return startRuns(ctx, tx, slices.Compact(slices.Sorted(slices.Values(p.Owners))))
}

// Sweep starts the runs that no new event has started: for retries, replays, and after a crash.
func (s *Service) Sweep(ctx context.Context) error {
	owners, err := s.pool.EndpointOwnersDue(ctx)
	if len(owners) == 0 {
		return err
	}
	return s.pool.Tx(ctx, func(tx *pg.Tx) error { return startRuns(ctx, tx, owners) })
}

func startRuns(ctx context.Context, tx *pg.Tx, owners []int64) error {
	runs, err := tx.EndpointStartRun(ctx, db.EndpointStartRunParams{Owners: owners, LeaseSeconds: leaseSeconds})
	for _, r := range runs {
		tx.Enqueue(SendJob{EndpointID: r.ID, Run: r.Run}, nil)
	}
	return err
}
