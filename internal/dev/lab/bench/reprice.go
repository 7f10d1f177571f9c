package bench

import (
	"context"
	"errors"
	"fmt"
	"time"

	"dari/internal/dev/sandbox"
	"dari/internal/money"
)

const (
	repricedOrders = 20_000
	// A fall is the harder move, since each order then needs more of its partner's funds.
	usualRate, fallenRate money.Rate = 1400_000000, 1358_000000
)

// reprice measures matching from the moment that the rate has fallen by 3% under every open order.
func reprice(ctx context.Context, l *lab) (t tally, err error) {
	err = l.addSellers(ctx, l.market, max(0, repricedOrders-l.Sellers), func(c *caller) int64 { return c.between(l.SellerKRW) })
	if err == nil {
		_, err = l.repeat(ctx, lasting(warmUp), l.match)
	}
	var lastLeg int64
	if err == nil {
		err = l.DB.Conns().QueryRow(ctx, "SELECT coalesce(max(id), 0) FROM legs").Scan(&lastLeg)
	}
	if err == nil {
		err = l.moveRate(ctx, fallenRate)
	}
	if err != nil {
		return t, err
	}
	if t, err = l.repeat(ctx, lasting(l.Duration), l.match); err != nil {
		return t, err
	}
	var old int
	if err = l.DB.Conns().QueryRow(ctx, "SELECT count(*) FROM legs WHERE id > $1 AND rate <> $2", lastLeg, int64(fallenRate)).Scan(&old); old > 0 {
		return t, fmt.Errorf("%d legs were made at the old rate", old)
	}

	// The sweep must not run on under the yardstick.
	if err = errors.Join(err, l.moveRate(ctx, usualRate)); err != nil {
		return t, err
	}
	return t, until(ctx, 2*time.Minute, "the repricing", func() (done bool, err error) {
		err = l.DB.Conns().QueryRow(ctx, "SELECT NOT EXISTS (SELECT FROM repricings WHERE due)").Scan(&done)
		return done, err
	})
}

// moveRate has both exchanges give a price, and waits until it is in force.
func (l *lab) moveRate(ctx context.Context, rate money.Rate) error {
	if err := l.Outside.SetRate(ctx, sandbox.RateSettings{Rate: sandbox.Text(rate.String())}); err != nil {
		return err
	}
	return until(ctx, time.Minute, "the new rate", func() (done bool, err error) {
		err = l.DB.Conns().QueryRow(ctx, "SELECT EXISTS (SELECT FROM rate_in_force WHERE rate = $1)", int64(rate)).Scan(&done)
		return done, err
	})
}
