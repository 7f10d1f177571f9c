package approval

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/view"
)

// issued reports whether the admin was shown the secret of the key or the user that asked. They may
// have kept it, so their approval is not that of a second person.
func issued(who actor.Actor, a db.Approval) bool {
	return a.IssuerID != nil && *a.IssuerID == who.PersonID
}

// admitIssuer refuses a command to its asker's issuer, if there is another admin.
func (s *Service) admitIssuer(ctx context.Context, who actor.Actor, a db.Approval) error {
	if !issued(who, a) {
		return nil
	}
	other, err := s.Protected(ctx, who)
	if other {
		return fault.Forbidden.Because("you issued the key or the sign-in that asked for this, so another admin must approve it")
	}
	return err
}

// reportIssuer lets the other admins know of a review that its key's issuer has approved.
func reportIssuer(tx *pg.Tx, who actor.Actor, decided db.Approval) {
	if decided.Status == db.ApprovalStatusAPPROVED && issued(who, decided) && !decided.DecidedAlone {
		event.Raise(tx, event.Alert{
			Kind: view.AlertIssuerApproved, Subject: decided.Code,
			Message: "The admin who issued the key that asked has approved this: " + decided.Kind,
		})
	}
}
