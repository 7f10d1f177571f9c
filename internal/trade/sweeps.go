package trade

import (
	"context"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"dari/db"
	"dari/internal/pg"
)

// A sweep acts on whatever has come due. With nothing due it is one index probe.
const (
	// sweepBatch is how many rows one transaction of a sweep takes.
	sweepBatch = 50
	// sweepWorkers is how many such transactions a process runs at once while there is a backlog.
	sweepWorkers = 4
	// waitingTurn is how many waiting orders of one market are tried before the others have their turn.
	waitingTurn = 10
	// sweepRounds bounds one call. The next call carries on.
	sweepRounds = 100
)

// drain repeats a round of a sweep for as long as it finds a full load.
func drain(round func() (full bool, err error)) error {
	for range sweepRounds {
		if full, err := round(); err != nil || !full {
			return err
		}
	}
	return nil
}

// SweepDeadlines acts on the start, transfer and confirm clocks.
func (s *Service) SweepDeadlines(ctx context.Context) error {
	const load = sweepBatch * sweepWorkers
	return drain(func() (bool, error) {
		if err := s.Heartbeat(ctx); err != nil {
			return false, err
		}
		codes, err := s.pool.DepositOrderListDue(ctx, db.DepositOrderListDueParams{Matched: true, Aside: s.aside.deadlines.keys(), RowLimit: load})
		if err != nil {
			return false, err
		}
		var group errgroup.Group
		for batch := range slices.Chunk(codes, sweepBatch) {
			group.Go(func() error { return s.aside.deadlines.sweep(ctx, batch, s.tickOrders) })
		}
		return len(codes) == load, group.Wait()
	})
}

func (s *Service) tickOrders(ctx context.Context, codes []string) error {
	return s.run(ctx, func(w *work) error {
		w.sweeping = true
		rows, err := w.tx.DepositOrderLockDue(ctx, codes)
		if err != nil {
			return err
		}
		for _, row := range rows {
			w.addOrder(row.DepositOrder, row.Now)
		}
		if err := w.loadLegs(w.orders...); err != nil {
			return err
		}
		for _, d := range w.orders {
			if err := w.tick(d); err != nil {
				return err
			}
		}
		return nil
	})
}

// Heartbeat notes that the service is up. After a silence of over a minute it first moves every
// running deadline out by the gap, so that nobody times out for having been unable to reach us.
// Whatever judges a deadline calls it first.
func (s *Service) Heartbeat(ctx context.Context) error {
	wasDown, err := s.pool.HeartbeatBeat(ctx)
	if err != nil || !wasDown {
		return err
	}
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		gap, err := tx.HeartbeatRestart(ctx)
		if err != nil || len(gap) == 0 {
			return err
		}
		ids, err := tx.DepositOrderLockRunning(ctx)
		pg.Queue(tx, (*db.Queries).DeadlinesExtend, db.DeadlinesExtendParams{IDs: ids, GapSeconds: gap[0]})
		return err
	})
}

// SweepUnmatched tries again the orders whose wait has ended, and takes over dead attempts.
func (s *Service) SweepUnmatched(ctx context.Context) error {
	return drain(func() (bool, error) {
		codes, err := s.pool.DepositOrderListDue(ctx, db.DepositOrderListDueParams{Aside: s.aside.unmatched.keys(), RowLimit: sweepBatch})
		if err != nil {
			return false, err
		}
		var group errgroup.Group
		group.SetLimit(sweepWorkers)
		for _, code := range codes {
			group.Go(func() error { _, err := s.retryOrder(ctx, &s.aside.unmatched, code); return err })
		}
		return len(codes) == sweepBatch, group.Wait()
	})
}

// SweepWaiting tries the waiting orders again when there is new liquidity, oldest first.
func (s *Service) SweepWaiting(ctx context.Context) error {
	return drain(func() (bool, error) {
		cfg := s.settings.Get()
		if marketClosed(cfg) != nil {
			return false, nil //nolint:nilerr // the orders wait on
		}
		markets, err := s.pool.WaitingMarketList(ctx, db.WaitingMarketListParams{MinLegKRW: cfg.MinLegKRW, MaxLegs: cfg.MaxLegs})
		if err != nil {
			return false, err
		}
		// Each market has one turn in a round, so a long queue in one keeps no other waiting.
		var again atomic.Bool
		var group errgroup.Group
		group.SetLimit(sweepWorkers)
		for _, m := range markets {
			group.Go(func() error {
				more, err := s.serveWaiting(ctx, db.DepositOrderListCoverableParams{
					PoolID: m.PoolID, Network: m.Network, MostKRW: m.MostKRW, MinLegKRW: cfg.MinLegKRW, MaxLegs: cfg.MaxLegs,
					Aside: s.aside.waiting.keys(), RowLimit: waitingTurn,
				})
				again.CompareAndSwap(false, more)
				return err
			})
		}
		err = group.Wait()
		return again.Load(), err
	})
}

func (s *Service) serveWaiting(ctx context.Context, ask db.DepositOrderListCoverableParams) (more bool, err error) {
	codes, err := s.pool.DepositOrderListCoverable(ctx, ask)
	for i, code := range codes {
		waits, err := s.retryOrder(ctx, &s.aside.waiting, code)
		if err != nil {
			return false, err
		}
		if waits {
			return i > 0, nil // older orders took what there was: ask again who can be covered
		}
	}
	return len(codes) == waitingTurn, err
}

// retryOrder runs phase 1 here, and leaves the LP to a job. It reports whether the order was tried and still waits.
func (s *Service) retryOrder(ctx context.Context, aside *setAside[string], code string) (waits bool, err error) {
	err = aside.sweep(ctx, []string{code}, func(ctx context.Context, _ []string) error {
		d, err := s.onOrder(ctx, code, func(w *work, d *depositOrder) error {
			mine, err := w.retry(d)
			if mine {
				w.tx.Enqueue(MatchJob{OrderCode: code, Attempt: d.Attempt}, nil)
			}
			return err
		})
		waits = err == nil && d.Status == db.DepositStatusPENDING
		return err
	})
	return waits, err
}

// SweepEscrows hands to jobs the escrows that have a call outstanding, or are due for a poll.
func (s *Service) SweepEscrows(ctx context.Context) error {
	if err := s.Heartbeat(ctx); err != nil {
		return err
	}
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		keys, err := tx.EscrowTakeDue(ctx, lpRetrySeconds)
		for _, key := range keys {
			tx.Enqueue(SyncJob{Key: key}, nil)
		}
		return err
	})
}
