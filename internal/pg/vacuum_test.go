package pg_test

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"dari/internal/pg"
	"dari/internal/pg/pgtest"
)

func TestAQueueIsVacuumedOnlyWhenItsRowsHaveDied(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	ctx, stop := context.WithCancel(t.Context())
	var loops sync.WaitGroup
	defer loops.Wait()
	defer stop()
	for _, table := range pg.Queues {
		loops.Go(func() { pool.KeepVacuumed(ctx, table) })
	}

	pgtest.Exec(t, pool, `ALTER TABLE event_outbox SET (autovacuum_enabled = false)`)
	pgtest.Exec(t, pool, `
		INSERT INTO event_outbox (type, data) SELECT 'test', '{}' FROM generate_series(1, 5000);
		DELETE FROM event_outbox;
		SELECT pg_stat_force_next_flush()`)
	vacuumed := func() []string {
		return pgtest.Value[[]string](t, pool, `SELECT array(SELECT relname::text FROM pg_stat_user_tables WHERE vacuum_count > 0)`)
	}
	assert.Eventually(t, func() bool { return len(vacuumed()) > 0 }, 30*time.Second, 50*time.Millisecond)
	assert.Equal(t, []string{"event_outbox"}, vacuumed())
}
