package approval

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/pg"
)

// issued reports whether the admin was shown the secret of the key or the user that asked. They may
// have kept it, so their approval is not that of a second person.
func issued(who actor.Actor, a db.Approval) bool {
	return a.IssuerID != nil && *a.IssuerID == who.PersonID
}

// admitIssuer refuses the asker's issuer what cannot be counted against them, if there is another admin.
func (s *Service) admitIssuer(ctx context.Context, who actor.Actor, a db.Approval) error {
	if !issued(who, a) || a.AmountUSDT != nil {
		return nil
	}
	other, err := s.Protected(ctx, who)
	if other {
		return fault.Forbidden.Because("you issued the key or the sign-in that asked for this, so another admin must approve it")
	}
	return err
}

// countAgainstIssuer adds a review's amount to what its issuer has moved alone. The caller holds their OperatorMoveLock.
func countAgainstIssuer(ctx context.Context, tx *pg.Tx, a db.Approval) error {
	recorded, err := tx.OperatorMoveRecord(ctx, db.OperatorMoveRecordParams{Subject: a.Code, PersonID: a.IssuerID, AmountUSDT: int64(*a.AmountUSDT)})
	if err == nil && recorded == 0 {
		return fault.Forbidden.Because("you issued the key that asked for this, and it would take you past approvalUsdt, so another admin must approve it")
	}
	return err
}
