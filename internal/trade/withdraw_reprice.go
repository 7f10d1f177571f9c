package trade

import (
	"context"
	"errors"
	"slices"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/ledger"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/view"
)

const (
	// repriceLoad is how many orders of each kind one sweep takes. No buyer waits for the sweep, so after
	// a large move it leaves most of the database's time to them.
	repriceLoad = 2000
	// repriceBatch is how many of them one transaction holds.
	repriceBatch = 100
)

// SweepPrices gives the rate in force to the orders that it has drifted away from. Each transaction is
// one partition's, so a gate that is held up stops no other partner's orders.
func (s *Service) SweepPrices(ctx context.Context) error {
	due, err := s.pool.RepricingListDue(ctx, repriceLoad)
	byPartition := map[ledger.Partition][]int64{}
	for _, d := range due {
		partition := ledger.Partition{PartnerID: d.PartnerID, Network: d.Network}
		byPartition[partition] = append(byPartition[partition], d.ID)
	}
	for _, ids := range byPartition {
		slices.Sort(ids)
		for batch := range slices.Chunk(ids, repriceBatch) {
			if failed := s.repriceUnlocked(pg.WaitingAtMost(ctx, sweepLockWait), batch); failed != nil {
				if !pg.Locked(failed) {
					err = errors.Join(err, failed)
				}
				break
			}
		}
	}
	return err
}

// repriceNow saves orders that await a price the wait for the sweep, which does it otherwise.
func (s *Service) repriceNow(ctx context.Context, ids []int64) {
	if len(ids) == 0 {
		return
	}
	if err := s.repriceUnlocked(ctx, ids); err != nil {
		s.log.InfoContext(ctx, "repricing was left to the sweep", "error", err)
	}
}

// repriceUnlocked reprices those of the orders that nobody has locked, and defers those that can get no price.
func (s *Service) repriceUnlocked(ctx context.Context, ids []int64) error {
	return s.run(ctx, func(w *work) error {
		free, err := w.tx.WithdrawOrderLockFree(ctx, ids)
		if err != nil {
			return err
		}
		err = w.reprice(free...)
		pg.Queue(w.tx, (*db.Queries).WithdrawOrderDeferPrice, free)
		return err
	})
}

// reprice gives the rate in force to those of the locked orders that need it, or takes them off sale
// for want of funds. The ones that changed are then in w.withdrawOrders.
func (w *work) reprice(ids ...int64) error {
	rows, err := w.tx.WithdrawOrderReprice(w.ctx, ids)
	for _, row := range rows {
		wo := row.WithdrawOrder
		w.withdrawOrders[wo.ID], w.announced[wo.ID], w.repriced = wo, true, true
		w.hold(wo, wo.HeldUSDT-row.HeldBeforeUSDT)
		w.queueWithdrawEvent(view.WithdrawOrderRepriced, wo)
	}
	return err
}

// SetMinRate changes the rate below which an open order is off sale. nil removes it. Live legs and a
// reservation keep their rates.
func (s *Service) SetMinRate(ctx context.Context, who actor.Actor, code string, minRate *money.Rate) (view.WithdrawOrder, error) {
	var f form
	if f.minRate(minRate); f.Err() != nil {
		return view.WithdrawOrder{}, f.Err()
	}
	err := s.run(ctx, func(w *work) error {
		pg.RegisterKey(ctx, w.tx, code)
		wo, err := findWithdrawOrder(ctx, w.tx.Queries, who, code)
		if err != nil {
			return err
		}
		if minRate != nil && *minRate < wo.Rate/10 { // such as 1.380 for 1,380, which would protect nothing
			return fault.Field("minRate", "is under a tenth of the order's rate of %s; to have none, leave it out", wo.Rate)
		}
		wo, err = w.tx.WithdrawOrderSetMinRate(ctx, db.WithdrawOrderSetMinRateParams{ID: wo.ID, MinRate: minRate})
		if pg.NoRows(err) {
			return fault.StateConflict.Because("the order has closed")
		}
		w.withdrawOrders[wo.ID], w.unpriced = wo, []int64{wo.ID}
		return err
	})
	if err != nil {
		return view.WithdrawOrder{}, err
	}
	return s.WithdrawOrder(ctx, who, code)
}

func (f *form) minRate(rate *money.Rate) *money.Rate {
	if rate != nil && (*rate < money.LowestRate || *rate > money.HighestRate) {
		f.Refuse(fault.Field("minRate", "must be from %s to %s", money.LowestRate, money.HighestRate))
	}
	return rate
}
