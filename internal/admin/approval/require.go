// Package approval makes a command wait for a second admin, and an object for any admin's review.
//
// A command calls [Require] inside its transaction. If it must wait, that fails with [Needed], so
// that nothing is written, and the door hands the error to [Service.Ask]. On approval the whole
// command runs again as the person who asked. This time Require marks the approval, which therefore
// commits with the command's effect or not at all.
package approval

import (
	"context"
	"slices"
	"strings"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/view"
)

// Request describes a command to the admin who will approve it.
type Request struct {
	Kind    view.ApprovalKind
	Subject string
	// Details say exactly what will happen. If they differ on approval, the command does not run.
	Details []view.Detail
	// Args are stored as JSON, for the function given to [Handle]. They must hold no secret.
	Args any
	// Account is a bank account among the arguments. It is stored encrypted; see [AccountOf].
	Account *view.Account
	// Secret goes to the person who asks, and is not stored. Its hash belongs in Args.
	Secret string
	// Waived is set when, as things stand, the command needs nobody's approval.
	Waived bool
}

// Changed adds a detail for each field in which two structs differ, and waives the request unless one is guarded.
func (r *Request) Changed(before, after any, guarded ...string) {
	r.Waived = true
	for _, change := range actor.Changes(before, after) {
		value := strings.Trim(string(change.From), `"`) + " → " + strings.Trim(string(change.To), `"`)
		r.Details = append(r.Details, view.Detail{Name: change.Field, Value: value})
		r.Waived = r.Waived && !slices.Contains(guarded, change.Field)
	}
}

// Needed is the error of a command that must wait.
type Needed struct {
	Request
	asker actor.Actor
}

func (n *Needed) Error() string { return string(n.Kind) + " needs another admin's approval" }

// A grant is an approval whose command is running.
type grant struct {
	db.Approval
	details  []view.Detail
	account  *view.Account
	approver actor.Actor
}

type grantKey struct{}

// AccountOf is the [Request.Account] of the approval whose command is running.
func AccountOf(ctx context.Context) *view.Account {
	if g, ok := ctx.Value(grantKey{}).(grant); ok {
		return g.account
	}
	return nil
}

var errChanged = fault.StateConflict.Because("things have changed since this was asked for")

// Require lets a command go on if it is approved, or needs no approval, or there is no other admin to ask.
func Require(ctx context.Context, tx *pg.Tx, who actor.Actor, r Request) error {
	if approvalID, err := useGrant(ctx, tx, r); approvalID != nil || err != nil {
		return err
	}
	if r.Waived || who.Host || who.Role != actor.Operator {
		return nil
	}
	other, err := tx.AdminOtherExists(ctx, who.Person())
	if other {
		return &Needed{r, who}
	}
	return err
}

// Spend is [Require] for a command that moves USDT on an operator's word. It waits only if the person
// would pass approvalUsdt. what is the code of the adjustment or the case.
func Spend(ctx context.Context, tx *pg.Tx, who actor.Actor, r Request, what string, amount money.USDT) error {
	if amount == 0 {
		r.Waived = true
		return Require(ctx, tx, who, r)
	}
	pg.Queue(tx, (*db.Queries).OperatorMoveLock, who.Person())
	approvalID, err := useGrant(ctx, tx, r)
	if err != nil {
		return err
	}
	recorded, err := tx.OperatorMoveRecord(ctx, db.OperatorMoveRecordParams{
		Subject: what, PersonID: who.Person(), AmountUSDT: int64(max(amount, -amount)), ApprovalID: approvalID,
	})
	if err == nil && recorded == 0 {
		return &Needed{r, who}
	}
	return err
}

// useGrant marks the approval whose command is running, if there is one, and returns its id.
func useGrant(ctx context.Context, tx *pg.Tx, r Request) (*int64, error) {
	g, ok := ctx.Value(grantKey{}).(grant)
	switch {
	case !ok:
		return nil, nil
	case g.Kind != string(r.Kind) || g.Subject != r.Subject || !slices.Equal(g.details, r.Details):
		return nil, errChanged
	}
	_, err := decide(ctx, tx, g.approver, g.Code, db.ApprovalStatusAPPROVED, "")
	return &g.ID, err
}
