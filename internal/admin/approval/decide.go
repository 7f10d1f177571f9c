package approval

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/pg"
	"dari/internal/view"
)

const maxNoteRunes = 500

var errLapsed = fault.StateConflict.Because("it has ended or expired, or the person who asked may no longer do this")

// Approve carries out what was asked for. Approving it again returns the approval.
func (s *Service) Approve(ctx context.Context, who actor.Actor, code string) (view.Approval, error) {
	a, err := s.find(ctx, who, code)
	switch {
	case err != nil:
		return view.Approval{}, err
	case who.PersonID == 0:
		return view.Approval{}, fault.Forbidden.Because("this token belongs to no person, so it cannot approve; make a new one with dari operator create")
	case a.AskerID != nil && *a.AskerID == who.PersonID:
		return view.Approval{}, fault.Forbidden.Because("another admin must approve what you asked for")
	case a.Status == db.ApprovalStatusPENDING:
		err = s.carryOut(ctx, who, a)
	}
	return s.outcome(ctx, who, code, db.ApprovalStatusAPPROVED, err)
}

func (s *Service) carryOut(ctx context.Context, who actor.Actor, a db.Approval) error {
	if a.Arguments == nil {
		return s.end(ctx, who, a, db.ApprovalStatusAPPROVED, "")
	}
	if err := s.admitIssuer(ctx, who, a); err != nil {
		return err
	}
	return s.run(ctx, who, a)
}

// run runs a command as the person who asked for it, and cancels the approval if it no longer applies.
func (s *Service) run(ctx context.Context, approver actor.Actor, a db.Approval) error {
	command, known := s.commands[a.Kind]
	if !known {
		return fmt.Errorf("no command is registered for approvals of the kind %s", a.Kind)
	}
	shown, err := s.show(ctx, approver, a)
	if err != nil {
		return err
	}
	asker := actor.OperatorOf(*a.AskerName, a.AskerID)
	err = command(context.WithValue(ctx, grantKey{}, grant{a, shown.Details, shown.Account, approver}), asker, a.Arguments)
	// A command that found nothing left to do has not marked its approval, and so is cancelled too.
	refusal := cmp.Or(fault.From(err), errChanged)
	if refusal.Code.Status() >= http.StatusInternalServerError || errors.Is(err, fault.Halted) || errors.Is(err, fault.IdempotencyKeyReused) {
		return err // it may yet succeed
	}
	now, cancelErr := s.pool.ApprovalGet(ctx, a.Code)
	if cancelErr != nil || now.Status != db.ApprovalStatusPENDING {
		return cancelErr
	}
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		return errorOf(decide(ctx, tx, approver, a.Code, db.ApprovalStatusCANCELLED, cmp.Or(refusal.Detail, refusal.Code.Title())))
	})
}

// Rejection is an admin's refusal.
type Rejection struct {
	Reason string `json:"reason,omitempty" doc:"For operators only."`
}

// Reject refuses what was asked for. The person who asked may do so too.
func (s *Service) Reject(ctx context.Context, who actor.Actor, code string, in Rejection) (view.Approval, error) {
	var form input.Form
	note := form.Text("reason", in.Reason, maxNoteRunes)
	a, err := s.find(ctx, who, code)
	if err = cmp.Or(err, form.Err()); err != nil {
		return view.Approval{}, err
	}
	return s.outcome(ctx, who, code, db.ApprovalStatusREJECTED, s.end(ctx, who, a, db.ApprovalStatusREJECTED, note))
}

// outcome reads an approval after an attempt to decide it, which somebody else may have won.
func (s *Service) outcome(ctx context.Context, who actor.Actor, code string, wanted db.ApprovalStatus, attempt error) (view.Approval, error) {
	if attempt != nil && !errors.Is(attempt, errLapsed) {
		return view.Approval{}, attempt
	}
	shown, err := s.Get(ctx, who, code)
	switch {
	case err != nil || shown.Status == wanted:
		return shown, err
	case shown.Status == db.ApprovalStatusPENDING:
		return view.Approval{}, errLapsed
	case shown.Status == db.ApprovalStatusCANCELLED && shown.Note != "":
		return view.Approval{}, fault.StateConflict.Because("it no longer applies, and was cancelled: %s", shown.Note)
	}
	return view.Approval{}, fault.StateConflict.Because("it has already ended as %s", shown.Status)
}

// Expire ends the approvals whose time is up. One that fails holds up no other.
func (s *Service) Expire(ctx context.Context) error {
	due, err := s.pool.ApprovalListDue(ctx)
	for _, a := range due {
		if failed := s.end(ctx, actor.Actor{Role: actor.System}, a, db.ApprovalStatusEXPIRED, ""); !errors.Is(failed, errLapsed) {
			err = errors.Join(err, failed)
		}
	}
	return err
}

// end decides an approval in a transaction of its own, with a review's hooks.
func (s *Service) end(ctx context.Context, who actor.Actor, a db.Approval, status db.ApprovalStatus, note string) error {
	hooks, reviewed := s.reviews[a.Kind]
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, "") // under its code, the key would stand for a request that waits
		if !reviewed {
			return errorOf(decide(ctx, tx, who, a.Code, status, note))
		}
		if err := hooks.Lock(ctx, tx, a.Subject); err != nil {
			return err
		}
		decided, err := decide(ctx, tx, who, a.Code, status, note)
		if err != nil {
			return err
		}
		reportIssuer(tx, who, decided)
		return hooks.Decided(ctx, tx, who, decided)
	})
}

var decisions = map[db.ApprovalStatus]string{
	db.ApprovalStatusAPPROVED: "approval.approve", db.ApprovalStatusREJECTED: "approval.reject", db.ApprovalStatusCANCELLED: "approval.cancel",
}

func decide(ctx context.Context, tx *pg.Tx, who actor.Actor, code string, status db.ApprovalStatus, note string) (db.Approval, error) {
	a, err := tx.ApprovalDecide(ctx, db.ApprovalDecideParams{
		Code: code, Status: status, DecidedBy: new(who.String()), DeciderID: who.Person(), Note: note,
	})
	if pg.NoRows(err) {
		return a, errLapsed
	}
	event.Clear(tx, view.AlertApprovalWaiting, code)
	who.Record(tx, decisions[status], code, strings.TrimSpace(a.Kind+" "+note))
	return a, err
}

func errorOf(_ db.Approval, err error) error { return err }
