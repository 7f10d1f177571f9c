package trade

import (
	"context"
	"slices"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/view"
)

func (d *depositOrder) unpaidCards() []card {
	return slices.DeleteFunc(d.cards(), func(c card) bool { return !c.is(db.LegStatusCREATED) })
}

func (d *depositOrder) extendable() bool {
	unpaid := d.unpaidCards()
	return d.started() && d.CancelReason == nil && d.ExtendedAt == nil && !d.reached(d.TransferDueAt) &&
		len(unpaid) > 0 && !slices.ContainsFunc(unpaid, card.fromLP)
}

// Extend gives the buyer more time to transfer, once. Asking again changes nothing.
func (s *Service) Extend(ctx context.Context, who actor.Actor, code string) (Order, error) {
	return s.command(ctx, who, code, func(w *work, d *depositOrder) error {
		switch {
		case d.ExtendedAt != nil:
			return nil
		case !d.extendable():
			return fault.StateConflict.Because("only a started order that has time left, and no transfer to make to the liquidity provider, can be extended")
		}
		if err := w.refuseBlocked(d); err != nil {
			return err
		}
		if err := d.set(w.tx.DepositOrderExtend(ctx, db.DepositOrderExtendParams{ID: d.ID, ExtendSeconds: w.cfg.ExtendSeconds})); err != nil {
			return err
		}
		d.queueEvent(view.DepositOrderUpdated)
		for _, c := range d.unpaidCards() {
			d.queueCardEvent(view.LegExtended, c)
			if err := c.set(w.tx.CardNoteExtension(ctx, c.codes())); err != nil {
				return err
			}
		}
		return nil
	})
}
