package approval

import (
	"context"
	"encoding/json"
	"strings"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/view"
)

const codePrefix = "apr"

// IsCode reports whether a code is an approval's.
func IsCode(code string) bool { return strings.HasPrefix(code, codePrefix+"_") }

// Review asks any admin to look at an object that exists.
type Review struct {
	Kind    view.ApprovalKind
	Subject string
	AskedBy actor.Actor
	Details []view.Detail
}

// Open queues a review and returns its code, unless one of this kind and subject is open.
func Open(tx *pg.Tx, r Review) (code string) {
	p := newApproval(r)
	pg.Queue(tx, (*db.Queries).ApprovalOpen, p)
	return p.Code
}

// Cancel queues the end of an object's open review, if it has one. No hook runs.
func Cancel(tx *pg.Tx, kind view.ApprovalKind, subject string) {
	pg.Queue(tx, (*db.Queries).ApprovalCancelReview, db.ApprovalCancelReviewParams{Kind: string(kind), Subject: subject})
}

// Ask stores a command that must wait. The request's idempotency key then stands for the approval.
func (s *Service) Ask(ctx context.Context, n *Needed) (shown view.Approval, err error) {
	p := newApproval(Review{Kind: n.Kind, Subject: n.Subject, AskedBy: n.asker, Details: n.Details})
	p.AskerID, p.AskerName = n.asker.Person(), &n.asker.Name
	if p.Arguments, err = json.Marshal(n.Args); err != nil {
		return shown, err
	}
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, p.Code)
		if n.Account != nil {
			id, err := s.vault.SaveAccount(ctx, tx, *n.Account)
			if err != nil {
				return err
			}
			p.AccountID = &id
		}
		pg.Queue(tx, (*db.Queries).ApprovalOpen, p)
		n.asker.Record(tx, "approval.ask", p.Code, p.Kind)
		return nil
	})
	if err == nil {
		shown, err = s.Get(ctx, n.asker, p.Code)
		shown.Secret = n.Secret
	}
	return shown, err
}

func newApproval(r Review) db.ApprovalOpenParams {
	p := db.ApprovalOpenParams{
		Code: secret.NewCode(codePrefix), Kind: string(r.Kind), Subject: r.Subject, AskedBy: r.AskedBy.Named().String(),
		KeyID: r.AskedBy.Key(), PersonID: r.AskedBy.Person(),
		AlertCode: secret.NewCode("alr"), AlertMessage: "This waits for an admin's approval: " + string(r.Kind),
	}
	// Neither value can fail to encode.
	p.Details, _ = json.Marshal(append([]view.Detail{}, r.Details...))
	p.EventData, _ = json.Marshal(view.Alert{
		Code: p.AlertCode, Version: 1, Kind: view.AlertApprovalWaiting, Subject: p.Code, Message: p.AlertMessage, CreatedAt: time.Now(),
	})
	return p
}
