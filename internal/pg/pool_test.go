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
