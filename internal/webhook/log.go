package webhook

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/view"
)

const (
	maxReplay  = 50_000
	purgeBatch = 200
	// purgeRounds bounds one purge. The next carries on.
	purgeRounds = 10_000
)

// Deliveries is an endpoint's log, newest first. With failing, it has only those whose last attempt failed.
func (s *Service) Deliveries(ctx context.Context, who actor.Actor, code string, failing bool, page view.Page) (list view.List[view.WebhookDelivery], err error) {
	p := db.DeliveryListParams{RowLimit: page.Rows()}
	if p.Before, err = page.Before(); err != nil {
		return list, err
	}
	e, err := find(ctx, s.pool.Queries, who, code)
	if err != nil {
		return list, err
	}
	p.EndpointID = e.ID
	if failing {
		rows, err := s.pool.DeliveryListTroubled(ctx, db.DeliveryListTroubledParams(p))
		return view.NewList(page, rows, func(row db.DeliveryListTroubledRow) (int64, view.WebhookDelivery) {
			return show(db.DeliveryListRow(row))
		}), err
	}
	rows, err := s.pool.DeliveryList(ctx, p)
	return view.NewList(page, rows, show), err
}

// Failing reports whether the latest of an endpoint's deliveries to have been tried has failed.
func (s *Service) Failing(ctx context.Context, who actor.Actor, code string) (bool, error) {
	const recent = 100
	latest, err := s.Deliveries(ctx, who, code, false, view.Page{Limit: recent})
	for _, delivery := range latest.Items {
		if delivery.LastAttemptAt != nil {
			return delivery.Error != "", nil
		}
	}
	if err != nil {
		return false, err
	}
	// None of the recent ones has been tried, which is how a backlog behind a failure looks.
	failed, err := s.Deliveries(ctx, who, code, true, view.Page{Limit: 1})
	return len(failed.Items) > 0, err
}

func show(row db.DeliveryListRow) (int64, view.WebhookDelivery) {
	d := row.WebhookDelivery
	return d.EventID, view.WebhookDelivery{
		EventID: view.EventID(d.EventID), EventType: view.EventType(row.Type), Status: d.Status, Attempts: d.Attempts,
		NextAttemptAt: d.DueAt, LastAttemptAt: d.AttemptedAt, HTTPStatus: d.HTTPStatus, DurationMs: d.DurationMs,
		Error: d.Error, CreatedAt: row.CreatedAt,
	}
}

// Replay says what to send again.
type Replay struct {
	EventID string `json:"eventId,omitempty" maxLength:"40" doc:"Any event of your feed. If left out, the oldest 50,000 deliveries whose last attempt failed." example:"evt_1042"`
}

// Replay sends events to an endpoint again, at once.
func (s *Service) Replay(ctx context.Context, who actor.Actor, code string, r Replay) (view.WebhookEndpoint, error) {
	endpoint, _, err := s.ReplayCounted(ctx, who, code, r)
	return endpoint, err
}

// ReplayCounted is [Service.Replay] that also says how many events will be sent.
func (s *Service) ReplayCounted(ctx context.Context, who actor.Actor, code string, r Replay) (_ view.WebhookEndpoint, found int64, _ error) {
	endpoint, err := s.prompt(ctx, who, code, "replay", func(tx *pg.Tx, e db.WebhookEndpoint) (err error) {
		if r.EventID == "" {
			found, err = tx.DeliveryReplayTroubled(ctx, db.DeliveryReplayTroubledParams{EndpointID: e.ID, RowLimit: maxReplay})
			return err
		}
		id, ok := view.ParseEventID(r.EventID)
		found, err = tx.DeliveryReplay(ctx, db.DeliveryReplayParams{EndpointID: e.ID, EventID: id, Owner: owner(e)})
		if err == nil && (!ok || found == 0) {
			return fault.NotFound.Because("your feed has no event with this eventId")
		}
		return err
	})
	return endpoint, found, err
}

// Test sends a webhook.test event to one endpoint, by the same way as any other.
func (s *Service) Test(ctx context.Context, who actor.Actor, code string) (view.WebhookEndpoint, error) {
	return s.prompt(ctx, who, code, "test", func(tx *pg.Tx, e db.WebhookEndpoint) error {
		event.Emit(tx, event.Event{PartnerID: owner(e), Type: view.WebhookTested, Data: view.WebhookTest{Version: 1, EndpointCode: e.Code}})
		return nil
	})
}

func (s *Service) prompt(ctx context.Context, who actor.Actor, code, action string, queue func(*pg.Tx, db.WebhookEndpoint) error) (view.WebhookEndpoint, error) {
	e, err := s.command(ctx, who, code, action, func(tx *pg.Tx, e *db.WebhookEndpoint) error {
		if e.Status != db.EndpointStatusENABLED {
			return fault.StateConflict.Because("the endpoint is %s; enable it first", e.Status)
		}
		pg.Queue(tx, (*db.Queries).EndpointEndRest, db.EndpointEndRestParams{ID: e.ID, FailureLimit: failureLimit})
		return queue(tx, *e)
	})
	return view.NewWebhookEndpoint(e), err
}

// Purge deletes deliveries that nothing has touched for 30 days. Their events stay in the feed.
func (s *Service) Purge(ctx context.Context) error {
	for range purgeRounds {
		if deleted, err := s.pool.DeliveryPurge(ctx, purgeBatch); deleted == 0 {
			return err
		}
	}
	return nil
}
