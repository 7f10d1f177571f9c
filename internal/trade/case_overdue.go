package trade

import (
	"context"
	"strings"

	"dari/internal/event"
	"dari/internal/pg"
	"dari/internal/view"
)

// SweepCases raises an alert, once, for each case that is past its time. Nothing is ruled for anyone.
func (s *Service) SweepCases(ctx context.Context) error {
	return drain(func() (more bool, err error) {
		if more, err = s.pool.CaseAnyOverdue(ctx); !more {
			return false, err
		}
		err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
			overdue, err := tx.CaseTakeOverdue(ctx, sweepBatch)
			for _, kase := range overdue {
				event.Raise(tx, event.Alert{
					Kind: view.AlertCaseOverdue, Subject: kase.Code,
					Message: "A " + strings.ToLower(strings.ReplaceAll(string(kase.Kind), "_", " ")) + " is overdue, and waits for a ruling.",
				})
			}
			more = len(overdue) == sweepBatch
			return err
		})
		return more, err
	})
}
