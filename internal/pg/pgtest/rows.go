package pgtest

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/pg"
	"dari/internal/secret"
)

// Exec runs SQL that must succeed.
func Exec(t testing.TB, pool *pg.Pool, sql string, args ...any) {
	t.Helper()
	_, err := pool.Conns().Exec(t.Context(), sql, args...)
	require.NoError(t, err)
}

// Value runs a query for one value.
func Value[T any](t testing.TB, pool *pg.Pool, sql string, args ...any) (value T) {
	t.Helper()
	require.NoError(t, pool.Conns().QueryRow(t.Context(), sql, args...).Scan(&value))
	return value
}

// Partner adds a bare partner, and returns its id.
func Partner(t testing.TB, pool *pg.Pool) int64 {
	t.Helper()
	id, err := pool.PartnerCreate(t.Context(), db.PartnerCreateParams{Code: secret.NewCode("ptn"), Name: "Shop"})
	require.NoError(t, err)
	Exec(t, pool, `UPDATE partners SET p2p_enabled = false WHERE id = $1`, id)
	return id
}

// AwaitBlocked waits until at least n of the database's sessions are waiting for a lock.
func AwaitBlocked(t testing.TB, pool *pg.Pool, n int) {
	t.Helper()
	require.Eventually(t, func() bool {
		return Value[int](t, pool, `SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`) >= n
	}, 9*time.Second, 5*time.Millisecond)
}
