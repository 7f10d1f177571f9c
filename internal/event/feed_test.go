package event_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/pg/pgtest"
	"dari/internal/view"
)

func TestAfterARestoreNoIDRepeatsAndALostCursorIsRefused(t *testing.T) {
	t.Parallel()
	pool, ctx := pgtest.New(t), t.Context()
	f := follower{publisher: event.NewPublisher(pool), partnerID: 7}
	require.NoError(t, emit(t, pool, numbered(7, 1)))
	require.Equal(t, []int{1}, f.poll(t))
	kept, backedUp := f.cursor, pgtest.Value[int64](t, pool, `SELECT max(id) FROM events`)
	require.NoError(t, emit(t, pool, numbered(7, 2), numbered(7, 3)))
	require.Equal(t, []int{2, 3}, f.poll(t))
	lost := pgtest.Value[int64](t, pool, `SELECT max(id) FROM events`)

	pgtest.Exec(t, pool, `ALTER TABLE events DISABLE TRIGGER USER`)
	pgtest.Exec(t, pool, `DELETE FROM events WHERE id > $1`, backedUp)
	pgtest.Exec(t, pool, `SELECT setval('events_id_seq', $1)`, backedUp)
	for _, next := range []int{4, 5, 6} { // before the new events, and when they outnumber the lost ones
		_, err := f.publisher.Feed(ctx, 7, view.Page{Limit: 50, Cursor: f.cursor})
		require.ErrorIs(t, err, fault.CursorLost)
		assert.Equal(t, kept, fault.From(err).Extensions["resumeCursor"])
		require.NoError(t, emit(t, pool, numbered(7, next)))
	}
	f.cursor = kept
	assert.Equal(t, []int{4, 5, 6}, f.poll(t))
	assert.Greater(t, pgtest.Value[int64](t, pool, `SELECT min(id) FROM events WHERE id > $1`, backedUp), lost)
}

func TestThePublisherPassesOverWhatItHasPublished(t *testing.T) {
	t.Parallel()
	ctx, url := t.Context(), pgtest.URL(t)
	pool, err := pg.Open(ctx, url, 1) // so that the session whose reads are counted is the publisher's
	require.NoError(t, err)
	defer pool.Close()
	other, err := pg.Open(ctx, url, 1)
	require.NoError(t, err)
	defer other.Close()
	pgtest.Exec(t, pool, `VACUUM ANALYZE event_outbox`) // plans are made while it is known to be empty
	_, err = event.NewPublisher(pool).Publish(ctx)
	require.NoError(t, err)
	forgotten, err := other.Conns().Begin(ctx)
	require.NoError(t, err)
	defer func() { _ = forgotten.Rollback(ctx) }()
	_, err = forgotten.Exec(ctx, `SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; INSERT INTO event_outbox (partner_id, type, data) VALUES (7, 'late', '0')`)
	require.NoError(t, err)

	const dead = 3000
	f := follower{publisher: event.NewPublisher(pool), partnerID: 7}
	pgtest.Exec(t, pool, `INSERT INTO event_outbox (partner_id, type, data) SELECT 8, 'early', '0' FROM generate_series(1, $1)`, dead)
	require.Empty(t, f.poll(t))
	entriesRead := func() int {
		pgtest.Exec(t, pool, `SELECT pg_stat_force_next_flush()`)
		return pgtest.Value[int](t, pool, `SELECT pg_stat_get_tuples_returned('event_outbox_pkey'::regclass)`)
	}
	before := entriesRead()
	require.NoError(t, emit(t, pool, numbered(7, 1)))
	assert.Equal(t, []int{1}, f.poll(t))
	assert.Less(t, entriesRead()-before, dead/10)

	require.NoError(t, forgotten.Commit(ctx))
	assert.Equal(t, []int{0}, f.poll(t))
}
