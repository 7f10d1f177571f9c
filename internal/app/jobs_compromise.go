package app

import (
	"context"

	"dari/internal/custody"
	"dari/internal/pg"
)

// compromise registers the job that undoes what stolen keys have made, and its steps. Money comes first.
func (r *registry) compromise() {
	r.Partners.OnCompromise(func(ctx context.Context, partnerID int64, keyIDs []int64) error {
		return r.Pool.Tx(ctx, func(tx *pg.Tx) error { return custody.ReviewKeys(ctx, tx, partnerID, keyIDs) })
	})
	r.Partners.OnCompromise(r.Trade.CancelLinksOf)
	work(r, jobTimeout, r.Partners.Undo)
}
