package bench

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const dueAtOnce = 10_000

// deadlines lets a great many orders expire within one second, while every client goes on trading.
// The rate is of expiries, and the latencies are the traders'.
func deadlines(ctx context.Context, l *lab) (tally, error) {
	var first int64
	if err := l.DB.Conns().QueryRow(ctx, "SELECT coalesce(max(id), 0) FROM deposit_orders").Scan(&first); err != nil {
		return tally{}, err
	}
	if _, err := l.repeat(ctx, times(dueAtOnce), l.match); err != nil {
		return tally{}, err
	}
	var last int64
	var due time.Time
	err := l.DB.Conns().QueryRow(ctx, `
		WITH moved AS (
		    UPDATE deposit_orders SET (transfer_due_at, wake_at) = (
		        SELECT at, at FROM (SELECT now() + interval '5 seconds' + id % 1000 * interval '1 millisecond') due (at))
		    WHERE id > $1 RETURNING id, wake_at)
		SELECT max(id), min(wake_at) FROM moved`, first).Scan(&last, &due)
	if err != nil {
		return tally{}, err
	}

	var over atomic.Bool
	var trading errgroup.Group
	var trades tally
	callers := l.newCallers(clients)
	trading.Go(func() (err error) {
		trades, err = repeatOn(ctx, callers, func() bool { return !over.Load() }, l.trade)
		return err
	})
	err = until(ctx, 5*time.Minute, "the orders to expire", func() (done bool, err error) {
		const open = "SELECT min(wake_at) IS NULL FROM deposit_orders WHERE wake_at <= $1"
		err = l.DB.Conns().QueryRow(ctx, open, due.Add(time.Second)).Scan(&done)
		return done, err
	})
	took := time.Since(due)
	over.Store(true)
	if err = errors.Join(err, trading.Wait()); err != nil {
		return tally{}, err
	}

	t := tally{took: took, latencies: trades.latencies}
	const expired = "SELECT count(*) FROM deposit_orders WHERE id > $1 AND id <= $2 AND status = 'EXPIRED'"
	err = l.DB.Conns().QueryRow(ctx, expired, first, last).Scan(&t.done)
	l.say("  %d expired in %.1f s, beside %.0f trades a second", t.done, took.Seconds(), trades.perSecond())
	return t, err
}
