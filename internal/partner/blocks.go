package partner

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/input"
	"dari/internal/pg"
	"dari/internal/view"
)

const maxReason = 500

// BlockReason says why a user is blocked.
type BlockReason struct {
	Reason string `json:"reason,omitempty" doc:"Never shown to the user."`
}

// Block keeps a partner's user from new trades, as buyer and as seller. Live legs run on.
func (s *Service) Block(ctx context.Context, who actor.Actor, partnerCode, userID string, in BlockReason) (view.Block, error) {
	var form input.Form
	block := db.BlockPutParams{
		PartnerUserID: form.Clean("partnerUserId", userID, input.ID),
		ByOperator:    who.Role == actor.Operator,
		Reason:        form.Text("reason", in.Reason, maxReason),
	}
	err := form.Err()
	if err == nil {
		block.PartnerID, err = s.ID(ctx, who, partnerCode)
	}
	if err != nil {
		return view.Block{}, err
	}
	var row db.Block
	err = s.pool.Tx(ctx, func(tx *pg.Tx) (err error) {
		who.Record(tx, "user.block", partnerCode, block.PartnerUserID+": "+block.Reason)
		row, err = tx.BlockPut(ctx, block)
		return err
	})
	return showBlock(who, row), err
}

// Unblock lifts the actor's own kind of block, if there is one: the operator's or the partner's.
func (s *Service) Unblock(ctx context.Context, who actor.Actor, partnerCode, userID string) error {
	userID, err := cleanUserID(userID)
	if err != nil {
		return err
	}
	id, err := s.ID(ctx, who, partnerCode)
	if err != nil {
		return err
	}
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.Queue(tx, (*db.Queries).BlockLift, db.BlockLiftParams{PartnerID: id, PartnerUserID: userID, ByOperator: who.Role == actor.Operator})
		who.Record(tx, "user.unblock", partnerCode, userID)
		return nil
	})
}

// Blocks lists the blocks on a partner's users, oldest first.
func (s *Service) Blocks(ctx context.Context, who actor.Actor, partnerID int64, page view.Page) (view.List[view.Block], error) {
	after, err := page.After()
	if err != nil {
		return view.List[view.Block]{}, err
	}
	rows, err := s.pool.BlockList(ctx, db.BlockListParams{PartnerID: partnerID, After: after, RowLimit: page.Rows()})
	return view.NewList(page, rows, func(b db.Block) (int64, view.Block) { return b.ID, showBlock(who, b) }), err
}

func showBlock(who actor.Actor, b db.Block) view.Block {
	if b.ByOperator && who.Role != actor.Operator {
		b.Reason = ""
	}
	shown := view.Block{PartnerUserID: b.PartnerUserID, ByOperator: b.ByOperator, Cause: "BY_HAND", Reason: b.Reason, CreatedAt: b.CreatedAt}
	if b.BlockedAccountID != nil {
		shown.Cause = "BLOCKED_ACCOUNT"
	} else if b.CaseID != nil {
		shown.Cause = "FRAUD_REPORT"
	}
	return shown
}
