package trade

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/view"
)

// Start is the buyer's "show me the accounts". If one of them has been blocked since the match, the order is cancelled instead.
func (s *Service) Start(ctx context.Context, who actor.Actor, code string) (Order, error) {
	return s.command(ctx, who, code, func(w *work, d *depositOrder) error {
		switch {
		case d.started():
			return nil
		case d.Status != db.DepositStatusMATCHED || d.CancelReason != nil:
			return fault.StateConflict.Because("the order is %s", d.Status)
		}
		row, err := w.tx.DepositOrderStart(ctx, d.ID)
		if !pg.NoRows(err) {
			d.queueEvent(view.DepositOrderStarted)
			return d.set(row, err)
		}
		if err := w.refuseBlocked(d); err != nil {
			return err
		}
		return w.cancel(d, db.CloseReasonADMINCANCEL)
	})
}

func (w *work) refuseBlocked(d *depositOrder) error {
	buyer, err := w.standing(d.PartnerID, d.PartnerUserID)
	if err == nil && buyer.Blocked {
		return fault.UserBlocked
	}
	return err
}
