package trade

import (
	"cmp"
	"context"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/money"
)

// LinkToken is the token for the order that a link made. It ends with the key that made the link,
// or failing that, the key that vouched for the buyer.
func (s *Service) LinkToken(ctx context.Context, signedIn actor.Actor, linkCode string, o Order) (string, error) {
	link, err := findLink(ctx, s.pool.Queries, linkCode)
	keyID := cmp.Or(link.MatchingLink.KeyID, &signedIn.KeyID)
	// A repeat of the request must not give a newer token, which a revocation would have missed.
	return o.token(*keyID, o.order.CreatedAt.UnixMicro()), err
}

// CancelLinksOf cancels the links that some keys made, and frees what they reserved.
func (s *Service) CancelLinksOf(ctx context.Context, _ int64, keyIDs []int64) error {
	return drain(func() (bool, error) {
		codes, err := s.pool.LinkListByKeys(ctx, db.LinkListByKeysParams{KeyIDs: keyIDs, RowLimit: sweepBatch})
		if err != nil || len(codes) == 0 {
			return false, err
		}
		return len(codes) == sweepBatch, s.closeLinks(ctx, codes, db.LinkStatusCANCELLED)
	})
}

// withinCap holds all that a buyer has ordered since their widget token was issued to its cap. A
// buyer has one open order, so no other can be placed meanwhile.
func (w *work) withinCap(who actor.Actor, d *depositOrder) error {
	if who.CapKRW == 0 {
		return nil
	}
	ordered, err := w.tx.BuyerOrderedSince(w.ctx, db.BuyerOrderedSinceParams{
		PartnerID: d.PartnerID, PartnerUserID: d.PartnerUserID, Since: time.UnixMicro(who.IssuedAt), OtherThan: d.ID,
	})
	if left := max(0, who.CapKRW-ordered); err == nil && d.AmountKRW > left {
		return fault.AmountOutOfRange.Because("this token may order %s won more", money.FormatKRW(left)).
			With("minKrw", w.cfg.MinKRW()).With("maxKrw", left)
	}
	return err
}
