package app

import (
	"context"

	"dari/internal/actor"
	"dari/internal/admin/approval"
	"dari/internal/custody"
	"dari/internal/pg"
	"dari/internal/rates"
	"dari/internal/view"
)

// controls registers what an approval or a key's compromise sets off.
func (r *registry) controls() {
	r.Partners.HandleApprovals(r.Approvals)
	r.Trade.HandleRulingApprovals(r.Approvals)
	approval.Handle(r.Approvals, view.ApprovalRate, func(ctx context.Context, who actor.Actor, in rates.Acceptance) error {
		return only(rates.Accept(ctx, r.Pool, r.Settings, who, in))
	})
	r.Partners.OnCompromise(func(ctx context.Context, partnerID int64, keyIDs []int64) error {
		return r.Pool.Tx(ctx, func(tx *pg.Tx) error { return custody.ReviewKeys(ctx, tx, partnerID, keyIDs) })
	})
	r.Partners.OnCompromise(r.Trade.CancelLinksOf)
	work(r, jobTimeout, r.Partners.Undo)
}
