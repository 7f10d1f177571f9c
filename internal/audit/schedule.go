package audit

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin/halt"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/view"
)

// interval is how old the stored result may get. It is judged by the result's own age, so restarts
// neither put the audit off nor repeat it.
const interval = 6 * time.Hour

// RecordIfDue is [Record], unless the stored result is recent.
func RecordIfDue(ctx context.Context, pool *pg.Pool) error {
	last, err := pool.AuditResultGet(ctx)
	if pg.NoRows(err) || (err == nil && time.Duration(last.AgeSeconds)*time.Second >= interval) {
		return Record(ctx, pool)
	}
	return err
}

// Record is [RecordFor] when nobody asked.
func Record(ctx context.Context, pool *pg.Pool) error {
	_, err := RecordFor(ctx, pool, actor.Actor{Role: actor.System})
	return err
}

// RecordFor runs the audit and stores its result.
func RecordFor(ctx context.Context, pool *pg.Pool, who actor.Actor) (view.AuditReport, error) {
	report, err := Run(ctx, pool)
	if err != nil {
		return report, err
	}
	return report, Store(ctx, pool, who, report)
}

// Store makes a result the one that the console shows, raises or clears the alert, and halts
// if it has a violation that the one before did not.
func Store(ctx context.Context, pool *pg.Pool, who actor.Actor, report view.AuditReport) error {
	text, err := json.Marshal(report)
	if err != nil {
		return err
	}
	return pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, "")
		pg.Queue(tx, (*db.Queries).AuditResultStore, text) // its row also puts two results in order
		who.Record(tx, "audit.run", "", "")
		if err := haltIfNew(ctx, tx, report.Violations); err != nil {
			return err
		}
		if report.Clean {
			event.Clear(tx, view.AlertAuditFailed, "")
			return nil
		}
		first := report.Violations[0]
		event.Raise(tx, event.Alert{Kind: view.AlertAuditFailed, Message: fmt.Sprintf(
			"The audit found violations: %d. The first is of %s: %s", len(report.Violations), first.Check, first.Detail)})
		return nil
	})
}

func haltIfNew(ctx context.Context, tx *pg.Tx, violations []view.Violation) error {
	lines := make([]string, len(violations))
	for i, v := range violations {
		lines[i] = fmt.Sprintf("%s: %.400s", v.Check, v.Detail)
	}
	found, err := tx.ViolationsRemember(ctx, lines)
	if len(found) > 0 {
		halt.Begin(tx, db.HaltCauseAUDIT, found[0], "The audit found a new violation: "+found[0])
	}
	return err
}

// Latest is the stored result.
func Latest(ctx context.Context, pool *pg.Pool) (report view.AuditReport, err error) {
	last, err := pool.AuditResultGet(ctx)
	if pg.NoRows(err) {
		return report, fault.NotFound.Because("no audit has finished yet")
	} else if err != nil {
		return report, err
	}
	err = json.Unmarshal(last.Report, &report)
	return report, err
}
