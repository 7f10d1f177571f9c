package event_test

import (
	"context"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"dari/internal/event"
	"dari/internal/pg"
	"dari/internal/pg/pgtest"
	"dari/internal/view"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const patience = 20 * time.Second

func numbered(partnerID int64, n int) event.Event {
	return event.Event{PartnerID: partnerID, Type: view.LegCreated, Data: n}
}

func emit(t *testing.T, pool *pg.Pool, events ...event.Event) error {
	return pool.Tx(t.Context(), func(tx *pg.Tx) error {
		event.Emit(tx, events...)
		return nil
	})
}

// follower polls a feed as a partner would.
type follower struct {
	publisher *event.Publisher
	partnerID int64
	cursor    string
}

func (f *follower) poll(t *testing.T) (numbers []int) {
	for more := true; more; {
		feed, err := f.publisher.Feed(t.Context(), f.partnerID, view.Page{Limit: 50, Cursor: f.cursor})
		require.NoError(t, err)
		for _, e := range feed.Items {
			n, err := strconv.Atoi(string(e.Data))
			require.NoError(t, err)
			numbers = append(numbers, n)
		}
		if more = feed.HasMore; feed.NextCursor != nil {
			f.cursor = *feed.NextCursor
		}
	}
	return numbers
}

func background(t *testing.T, run func(context.Context)) {
	var running sync.WaitGroup
	running.Go(func() { run(t.Context()) })
	t.Cleanup(running.Wait)
}

func TestTheFeedSkipsNothingThatCommitsLate(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	f := follower{publisher: event.NewPublisher(pool), partnerID: 7}
	require.NoError(t, pool.Tx(t.Context(), func(early *pg.Tx) error {
		event.Emit(early, numbered(7, 1))
		require.NoError(t, early.Flush())
		require.NoError(t, emit(t, pool, numbered(7, 2), numbered(8, 3), numbered(0, 4)))
		assert.Equal(t, []int{2}, f.poll(t))
		return nil
	}))
	assert.Equal(t, []int{1}, f.poll(t))
	assert.Empty(t, f.poll(t))
	assert.Equal(t, []int{4}, (&follower{publisher: f.publisher}).poll(t), "the operator's feed")
}

func TestOnePublisherAtATime(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	var second errgroup.Group
	// The first publisher stops with 2 in the feed, uncommitted. Then 1, which has the lower id in
	// the outbox, commits. A second publisher must not overtake, and number it behind a cursor.
	late, held := make(chan struct{}), make(chan struct{})
	second.Go(func() error {
		return pool.Tx(t.Context(), func(tx *pg.Tx) error {
			event.Emit(tx, numbered(7, 1))
			err := tx.Flush()
			close(held)
			<-late
			return err
		})
	})
	<-held
	require.NoError(t, emit(t, pool, numbered(7, 2)))
	_, err := event.NewPublisher(pool, func(context.Context, *pg.Tx, []event.Published) error {
		close(late)
		require.NoError(t, second.Wait())
		second.Go(func() error {
			_, err := event.NewPublisher(pool).Publish(t.Context())
			return err
		})
		pgtest.AwaitBlocked(t, pool, 1)
		assert.Equal(t, "advisory", pgtest.Value[string](t, pool,
			`SELECT wait_event FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`))
		return nil
	}).Publish(t.Context())
	require.NoError(t, err)
	require.NoError(t, second.Wait())
	assert.Equal(t, []int{2, 1}, (&follower{publisher: event.NewPublisher(pool), partnerID: 7}).poll(t))
}

func TestAFollowerGetsEveryEventOnceAmongManyWriters(t *testing.T) {
	t.Parallel()
	const writers, each = 8, 60
	pool := pgtest.New(t)
	background(t, event.NewPublisher(pool).Run)
	var group errgroup.Group
	for w := range writers {
		group.Go(func() error {
			for i := range each {
				if err := emit(t, pool, numbered(7, w*each+i)); err != nil {
					return err
				}
			}
			return nil
		})
	}
	f, next := follower{publisher: event.NewPublisher(pool), partnerID: 7}, [writers]int{}
	for seen, started := 0, time.Now(); seen < writers*each; {
		require.Less(t, time.Since(started), patience, "events were skipped")
		for _, n := range f.poll(t) {
			require.Equal(t, next[n/each], n%each, "each writer's events keep their order")
			next[n/each]++
			seen++
		}
	}
	require.NoError(t, group.Wait())
	assert.Empty(t, f.poll(t))
}

func await(t *testing.T, changed <-chan struct{}) {
	t.Helper()
	select {
	case <-changed:
	case <-time.After(patience):
		require.Fail(t, "the watcher was not woken")
	}
}

func TestTheHubWakesOnlyThoseConcernedAndEveryoneAfterAReconnection(t *testing.T) {
	t.Parallel()
	const orders, firstID = 5000, 2_000_000_000_000
	pool := pgtest.New(t)
	hub := event.NewHub(pool)
	bystander, stopBystander := hub.WatchMember(firstID - 1)
	defer stopBystander()
	stopped, stop := hub.WatchOrder(firstID)
	stop()
	background(t, hub.Run)
	background(t, event.NewPublisher(pool).Run)
	await(t, bystander) // it is listening

	var watchers []<-chan struct{}
	var events []event.Event
	for i := range int64(orders) {
		order, _ := hub.WatchOrder(firstID + i)
		member, _ := hub.WatchMember(firstID + i)
		watchers = append(watchers, order, member)
		events = append(events, event.Event{PartnerID: 7, Type: view.LegCreated, DepositOrderID: firstID + i, MemberID: firstID + i})
	}
	require.NoError(t, emit(t, pool, events...))
	for _, changed := range watchers {
		await(t, changed)
	}
	assert.Empty(t, bystander)
	assert.Empty(t, stopped)

	pgtest.Exec(t, pool, `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN %'`)
	await(t, bystander)
}
