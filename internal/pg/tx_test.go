package pg_test

import (
	"context"
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/pg/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func record(tx *pg.Tx, action string) {
	pg.Queue(tx, (*db.Queries).ActionRecord, db.ActionRecordParams{Action: action})
}

var allActions = db.ActionListParams{Before: 1000, RowLimit: 1000}

// stored is what has committed: the actions in order, then a J for each job. No connection may be left out.
func stored(t *testing.T, pool *pg.Pool) (text string) {
	t.Helper()
	assert.Zero(t, pool.Conns().Stat().AcquiredConns())
	require.NoError(t, pool.Conns().QueryRow(t.Context(), `
		SELECT concat((SELECT string_agg(action, '' ORDER BY id) FROM actions), (SELECT string_agg('J', '') FROM river_job))`).Scan(&text))
	return text
}

type job struct{}

func (job) Kind() string { return "test" }

func TestQueuingAQueryStopsTheCommit(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	err := pool.Tx(t.Context(), func(tx *pg.Tx) error {
		record(tx, "a")
		pg.Queue(tx, func(q *db.Queries, ctx context.Context, p db.ActionListParams) error {
			_, err := q.ActionList(ctx, p)
			return err
		}, allActions)
		return nil
	})
	assert.ErrorContains(t, err, "only a statement that returns nothing can be queued")
	assert.Empty(t, stored(t, pool))
}

func TestQueuedStatementsRunInOrder(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	require.NoError(t, pool.Tx(t.Context(), func(tx *pg.Tx) error {
		record(tx, "a")
		seen, err := tx.ActionList(t.Context(), allActions)
		assert.Len(t, seen, 1, "a query sees what was queued before it")
		record(tx, "b")
		require.NoError(t, tx.ActionRecord(t.Context(), db.ActionRecordParams{Action: "c"}))
		record(tx, "d")
		tx.Enqueue(job{}, nil)
		return err
	}))
	assert.Equal(t, "abcdJ", stored(t, pool))
}

func TestAnyFailureCommitsNothing(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	key := db.IdempotencyKeyRegisterParams{KeyHash: []byte("k"), RequestHash: []byte("r")}
	for want, fail := range map[fault.Code]func(*pg.Tx) error{
		fault.Forbidden: func(tx *pg.Tx) error { return errors.Join(tx.Flush(), fault.Forbidden) },
		fault.NotFound: func(tx *pg.Tx) error {
			_, err := tx.AlertResolve(t.Context(), "none")
			return err
		},
		fault.IdempotencyKeyReused: func(tx *pg.Tx) error {
			pg.Queue(tx, (*db.Queries).IdempotencyKeyRegister, key)
			pg.Queue(tx, (*db.Queries).IdempotencyKeyRegister, key)
			return nil
		},
		fault.BadRequest: func(tx *pg.Tx) error {
			record(tx, "\x00")
			return nil
		},
	} {
		err := pool.Tx(t.Context(), func(tx *pg.Tx) error {
			record(tx, "a")
			tx.Enqueue(job{}, nil)
			defer record(tx, "b")
			return fail(tx)
		})
		assert.ErrorIs(t, err, want)
		assert.Empty(t, stored(t, pool), want)
	}
	assert.EqualValues(t, 1, pool.Conns().Stat().NewConnsCount(), "a refusal costs no connection")
}

// PostgreSQL answers COMMIT in a failed transaction by rolling back, without an error.
func TestASwallowedErrorIsNotACommit(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	assert.Error(t, pool.Tx(t.Context(), func(tx *pg.Tx) error {
		record(tx, "a")
		_ = tx.ActionRecord(t.Context(), db.ActionRecordParams{Action: "\x00"})
		return nil
	}))
	assert.Empty(t, stored(t, pool))
}

func TestARollbackUndoesOnlyWhatFollowedTheSavepoint(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	require.NoError(t, pool.Tx(t.Context(), func(tx *pg.Tx) error {
		record(tx, "a")
		tx.Savepoint()
		record(tx, "b")
		tx.RollbackToSavepoint()
		record(tx, "c")
		return nil
	}))
	assert.Equal(t, "ac", stored(t, pool))
}

func TestACallerThatHangsUpDoesNotInterrupt(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	ctx, hangUp := context.WithCancel(t.Context())
	require.NoError(t, pool.Tx(ctx, func(tx *pg.Tx) error {
		hangUp()
		return tx.ActionRecord(ctx, db.ActionRecordParams{Action: "a"})
	}))
	assert.Equal(t, "a", stored(t, pool))
	assert.Len(t, pool.Committed(), 1)
}
