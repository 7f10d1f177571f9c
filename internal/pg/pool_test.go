package pg_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/pg/pgtest"
)

func TestAQueryThatGetsNoAnswerTimesOut(t *testing.T) {
	t.Parallel()
	pool, ctx := pgtest.New(t), t.Context()
	holder, err := pool.Conns().Begin(ctx)
	require.NoError(t, err)
	_, err = holder.Exec(ctx, `LOCK idempotency_keys, partitions, partners`)
	require.NoError(t, err)

	pool.SetTimeout(50 * time.Millisecond)
	_, one := pool.IdempotencyKeyGet(ctx, []byte("k"))
	_, many := pool.PartitionOwners(ctx)
	for _, err := range []error{one, many, pool.IdempotencyKeyRelease(ctx, []byte("k"))} {
		assert.ErrorIs(t, err, fault.Unavailable)
		assert.NotContains(t, err.Error(), "lock timeout", "the server's own limit came first")
	}

	require.NoError(t, holder.Rollback(ctx))
	pool.SetTimeout(time.Minute)
	_, err = pool.IdempotencyKeyGet(ctx, []byte("k"))
	assert.True(t, pg.NoRows(err), "%v", err)
}

func TestOnceReadyAgainNoRequestGetsADeadConnection(t *testing.T) {
	t.Parallel()
	pool, ctx := pgtest.New(t), t.Context()
	require.NoError(t, pool.Ready(ctx))
	survivor, err := pool.Conns().Acquire(ctx)
	require.NoError(t, err)
	defer survivor.Release()
	_, err = pool.PartitionOwners(ctx)
	require.NoError(t, err)

	_, err = survivor.Exec(ctx, `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()`)
	require.NoError(t, err)
	require.Eventually(t, func() bool { return pool.Ready(ctx) != nil }, 10*time.Second, time.Millisecond)
	require.NoError(t, pool.Ready(ctx))
	_, err = pool.PartitionOwners(ctx)
	assert.NoError(t, err)
}
