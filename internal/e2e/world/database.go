package world

import (
	"context"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/pg/pgtest"
)

// Exec runs a statement behind Dari's back, to move a deadline for instance, and counts its rows.
func (w *World) Exec(sql string, args ...any) int64 {
	w.T.Helper()
	tag, err := w.DB.Conns().Exec(w.Ctx, sql, args...)
	require.NoError(w.T, err)
	return tag.RowsAffected()
}

// Query reads one value from the database.
func Query[T any](w *World, sql string, args ...any) T {
	w.T.Helper()
	return pgtest.Value[T](w.T, w.DB, sql, args...)
}

// Hold runs a statement, such as SELECT … FOR UPDATE, and keeps its transaction open until commit
// is called or the test ends. With [World.AwaitBlocked] it forces the order of a race.
func (w *World) Hold(sql string, args ...any) (commit func()) {
	w.T.Helper()
	ctx := context.WithoutCancel(w.Ctx)
	tx, err := w.DB.Conns().Begin(ctx)
	require.NoError(w.T, err)
	w.T.Cleanup(func() { _ = tx.Rollback(ctx) })
	_, err = tx.Exec(ctx, sql, args...)
	require.NoError(w.T, err)
	return func() { assert.NoError(w.T, tx.Commit(ctx)) }
}

// AwaitBlocked waits until at least n statements are waiting for locks. It leaves out the brief waits
// that the background loops of several processes have for each other.
func (w *World) AwaitBlocked(n int) {
	w.T.Helper()
	w.Eventually("statements wait for a lock", func() bool {
		return Query[int](w, `
			SELECT count(*) FROM pg_stat_activity
			WHERE datname = current_database() AND wait_event_type = 'Lock' AND wait_event <> 'extend'
			  AND query !~ '^-- name: (EventPublisherLock|HeartbeatBeat|RatePoll)'`) >= n
	})
}

// AwaitPublished waits until every event is in the feed.
func (w *World) AwaitPublished() {
	w.T.Helper()
	w.Eventually("the events are published", func() bool { return Query[int](w, `SELECT count(*) FROM event_outbox`) == 0 })
}

// EndTransferTime makes a deposit order's transfer deadline fall now.
func (w *World) EndTransferTime(orderCode string) {
	w.T.Helper()
	w.Exec(`UPDATE deposit_orders SET transfer_due_at = now(), wake_at = now() WHERE code = $1`, orderCode)
}

// OpenAlerts lists the kinds of the open alerts, oldest first.
func (w *World) OpenAlerts() []string {
	w.T.Helper()
	return Query[[]string](w, `SELECT coalesce(array_agg(kind ORDER BY id), '{}') FROM alerts WHERE resolved_at IS NULL`)
}
