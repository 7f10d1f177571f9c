package admin

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"dari/internal/event"
	"dari/internal/pg"
	"dari/internal/view"
)

// blockingSeconds is half of what a request waits for a lock, so a check can see the wait.
const blockingSeconds = 5

var healthKinds = []string{
	string(view.AlertLongLock), string(view.AlertOldTransaction), string(view.AlertVacuumNotAllowed), string(view.AlertWebhookFailing),
}

// CheckHealth keeps an alert open for each trouble with the database or a webhook endpoint, for as long as it lasts.
func (s *Operators) CheckHealth(ctx context.Context) error {
	troubles, err := s.troubles(ctx)
	if err != nil {
		return err
	}
	open, err := s.pool.HealthOpenAlerts(ctx, healthKinds)
	if err != nil || len(open)+len(troubles) == 0 {
		return err
	}
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		for _, alert := range open {
			if !slices.ContainsFunc(troubles, func(t event.Alert) bool { return string(t.Kind) == alert.Kind && t.Subject == alert.Subject }) {
				event.Clear(tx, view.AlertKind(alert.Kind), alert.Subject)
			}
		}
		for _, trouble := range troubles {
			event.Raise(tx, trouble)
		}
		return nil
	})
}

// busiestTables gather dead rows the fastest, so they are the first to need a vacuum by hand.
var busiestTables = []string{"event_outbox", "withdraw_orders"}

// manyDeadRows is more than a table gathers while autovacuum is off for a short piece of maintenance.
const manyDeadRows = 100_000

func (s *Operators) troubles(ctx context.Context) (found []event.Alert, _ error) {
	cfg := s.settings.Get()
	sessions, sessionsErr := s.pool.HealthSessions(ctx)
	for _, session := range sessions {
		who := fmt.Sprintf("%d (%s)", session.Pid, strings.TrimSpace(session.RoleName+" "+session.Program))
		if session.BlockingSeconds >= blockingSeconds || (session.AgeSeconds >= cfg.LongLockSeconds && (session.HasWritten || session.BlockingSeconds > 0)) {
			found = append(found, event.Alert{Kind: view.AlertLongLock, Message: fmt.Sprintf(
				"Database session %s is holding locks. What it has locked cannot trade.", who)})
		}
		if session.AgeSeconds >= cfg.OldTransactionSeconds {
			found = append(found, event.Alert{Kind: view.AlertOldTransaction, Message: fmt.Sprintf(
				"Database session %s has had a transaction open for %d seconds, which stops every vacuum.", who, session.AgeSeconds)})
		}
	}
	tables, vacuumErr := s.pool.HealthVacuumNotAllowed(ctx, busiestTables)
	if len(tables) > 0 {
		found = append(found, event.Alert{Kind: view.AlertVacuumNotAllowed, Message: fmt.Sprintf(
			"Dari's role may not vacuum %s. Make it the owner of the database.", strings.Join(tables, ", "))})
	}
	tables, autovacuumErr := s.pool.HealthAutovacuumOff(ctx, manyDeadRows)
	if len(tables) > 0 {
		found = append(found, event.Alert{Kind: view.AlertVacuumNotAllowed, Message: fmt.Sprintf(
			"Autovacuum is off for %s, where dead rows are piling up. Turn it on.", strings.Join(tables, ", "))})
	}
	endpoints, endpointsErr := s.pool.HealthFailingEndpoints(ctx, cfg.FailingSeconds)
	for _, e := range endpoints {
		found = append(found, event.Alert{Kind: view.AlertWebhookFailing, Subject: e.Code, Message: fmt.Sprintf(
			"A webhook endpoint has failed %d times in a row.", e.Failures)})
	}
	return found, errors.Join(sessionsErr, vacuumErr, autovacuumErr, endpointsErr)
}
