// Package halt stops new legs and withdrawals everywhere. The statements that make them read the
// view open_halts, so a halt binds every process from the moment it commits.
package halt

import (
	"context"

	"dari/db"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/view"
)

// Begin queues a halt and its alert, unless one of this cause and subject is open. Only operators
// see the reason.
func Begin(tx *pg.Tx, cause db.HaltCause, subject, reason string) {
	pg.Queue(tx, (*db.Queries).HaltBegin, db.HaltBeginParams{Cause: cause, Subject: subject, Reason: reason})
	event.Raise(tx, event.Alert{Kind: view.AlertHalted, Message: "Dari is halted: " + reason})
}

// Check returns HALTED while Dari is halted.
func Check(ctx context.Context, q *db.Queries) error {
	halted, err := q.HaltAny(ctx)
	if halted {
		return fault.Halted
	}
	return err
}
