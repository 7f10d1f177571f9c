package trade

import (
	"context"
	"errors"
	"slices"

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
		codes, err := s.pool.DepositOrderListDue(ctx, db.DepositOrderListDueParams{Matched: true, RowLimit: load})
		if err != nil {
			return false, err
		}
		var group errgroup.Group
		for batch := range slices.Chunk(codes, sweepBatch) {
			group.Go(func() error { return s.tickOrders(ctx, batch) })
		}
		return len(codes) == load, group.Wait()
	})
}

func (s *Service) tickOrders(ctx context.Context, codes []string) error {
	err := s.run(ctx, func(w *work) error {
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
	if err == nil || len(codes) == 1 || ctx.Err() != nil {
		return err
	}
	// One order that cannot be moved must not hold up the others.
	half := len(codes) / 2
	return errors.Join(s.tickOrders(ctx, codes[:half]), s.tickOrders(ctx, codes[half:]))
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
		codes, err := s.pool.DepositOrderListDue(ctx, db.DepositOrderListDueParams{RowLimit: sweepBatch})
		if err != nil {
			return false, err
		}
		var group errgroup.Group
		group.SetLimit(sweepWorkers)
		for _, code := range codes {
			group.Go(func() error { _, err := s.retryOrder(ctx, code); return err })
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
		codes, err := s.pool.DepositOrderListCoverable(ctx, db.DepositOrderListCoverableParams{
			MinLegKRW: cfg.MinLegKRW, MaxLegs: cfg.MaxLegs, RowLimit: sweepBatch,
		})
		for _, code := range codes {
			d, err := s.retryOrder(ctx, code)
			if err != nil {
				return false, err
			}
			if d.Status == db.DepositStatusPENDING {
				return code != codes[0], nil // older orders took what there was: ask again who can be covered
			}
		}
		return len(codes) == sweepBatch, err
	})
}

// retryOrder runs phase 1 here, and leaves the LP to a job.
func (s *Service) retryOrder(ctx context.Context, code string) (*depositOrder, error) {
	return s.onOrder(ctx, code, func(w *work, d *depositOrder) error {
		mine, err := w.retry(d)
		if mine {
			w.tx.Enqueue(MatchJob{OrderCode: code, Attempt: d.Attempt}, nil)
		}
		return err
	})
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
