package trade

import (
	"context"
	"math"

	"dari/db"
	"dari/internal/ledger"
	"dari/internal/money"
	"dari/internal/view"
)

// band is the rates from which the current one has moved by no more than bps.
func band(current money.Rate, bps int32) (low, high money.Rate) {
	const whole = 10_000
	scaled, move := current*whole, money.Rate(bps)
	low, high = (scaled+whole+move-1)/(whole+move), math.MaxInt64
	if move < whole {
		high = scaled / (whole - move)
	}
	return low, high
}

// SweepPrices moves idle orders to the current rate once it has drifted away from theirs.
func (s *Service) SweepPrices(ctx context.Context) error {
	return drain(func() (bool, error) {
		cfg := s.settings.Get()
		rate, err := cfg.Rate()
		if err != nil {
			return false, nil //nolint:nilerr // a stale rate is not used
		}
		low, high := band(rate, cfg.RepriceBps)
		ids, err := s.pool.WithdrawOrderListMispriced(ctx, db.WithdrawOrderListMispricedParams{
			LowRate: int64(low), HighRate: int64(high), CurrentRate: int64(rate),
		})
		if err != nil || len(ids) == 0 {
			return false, err
		}
		return true, s.reprice(ctx, ids)
	})
}

// repriceNow saves a resumed seller the wait for the sweep, which does it otherwise.
func (s *Service) repriceNow(ctx context.Context, ids []int64) {
	if len(ids) == 0 {
		return
	}
	if err := s.reprice(ctx, ids); err != nil {
		s.log.InfoContext(ctx, "repricing was left to the sweep", "error", err)
	}
}

// reprice gives the current rate to those of the orders that need it, oldest first, as far as each
// partner's funds go. The others await their price, off sale.
func (s *Service) reprice(ctx context.Context, ids []int64) error {
	return s.run(ctx, func(w *work) error {
		rate, err := w.cfg.Rate()
		if err != nil {
			return err
		}
		low, high := band(rate, w.cfg.RepriceBps)
		withdrawOrders, err := w.lockWithdrawOrders(ids...)
		if err != nil {
			return err
		}
		var due []db.WithdrawOrder
		var partitions []ledger.Partition
		for _, wo := range withdrawOrders {
			if wo.LockedKRW == 0 && wo.AvailableKRW > 0 && (wo.AwaitingPrice || wo.Rate < low || wo.Rate > high) {
				due, partitions = append(due, wo), append(partitions, partitionOf(wo))
			}
		}
		free, err := ledger.Available(w.ctx, w.tx, partitions...)
		if err != nil {
			return err
		}

		var short []int64
		for _, wo := range due {
			more := rate.USDT(wo.AvailableKRW) - wo.HeldUSDT
			if more > free[partitionOf(wo)] {
				short = append(short, wo.ID)
				continue
			}
			free[partitionOf(wo)] -= more
			after, err := w.tx.WithdrawOrderReprice(ctx, db.WithdrawOrderRepriceParams{ID: wo.ID, Rate: rate})
			if err != nil {
				return err
			}
			w.hold(after, after.HeldUSDT-wo.HeldUSDT)
			w.queueWithdrawEvent(view.WithdrawOrderRepriced, after)
		}
		waiting, err := w.tx.WithdrawOrderAwaitPrice(ctx, db.WithdrawOrderAwaitPriceParams{IDs: short, CurrentRate: int64(rate)})
		for _, wo := range waiting {
			w.queueWithdrawEvent(view.WithdrawOrderRepriced, wo)
		}
		return err
	})
}
