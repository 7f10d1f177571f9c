package approval

import (
	"context"
	"encoding/json"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/pg"
	"dari/internal/vault"
	"dari/internal/view"
)

// Service stores, shows and decides approvals. Each kind is registered before it serves.
type Service struct {
	pool     *pg.Pool
	vault    *vault.Vault
	commands map[string]func(ctx context.Context, asker actor.Actor, args []byte) error
	reviews  map[string]Hooks
}

// New makes the service.
func New(pool *pg.Pool, v *vault.Vault) *Service {
	return &Service{
		pool: pool, vault: v,
		commands: map[string]func(context.Context, actor.Actor, []byte) error{}, reviews: map[string]Hooks{},
	}
}

// Handle says how to run a kind of command again, from its [Request.Args].
func Handle[A any](s *Service, kind view.ApprovalKind, run func(ctx context.Context, asker actor.Actor, args A) error) {
	s.commands[string(kind)] = func(ctx context.Context, asker actor.Actor, stored []byte) error {
		var args A
		if err := json.Unmarshal(stored, &args); err != nil {
			return err
		}
		return run(ctx, asker, args)
	}
}

// Hooks run in the transaction that approves, rejects or expires a review.
type Hooks struct {
	// Lock locks the object, which comes before its approval in the lock order.
	Lock func(ctx context.Context, tx *pg.Tx, subject string) error
	// Decided gets the approval with its new status. An error undoes the decision.
	Decided func(ctx context.Context, tx *pg.Tx, who actor.Actor, a db.Approval) error
}

// HandleReview says what follows the decision on a kind of review.
func HandleReview(s *Service, kind view.ApprovalKind, hooks Hooks) { s.reviews[string(kind)] = hooks }

// Get shows an approval.
func (s *Service) Get(ctx context.Context, who actor.Actor, code string) (view.Approval, error) {
	row, err := s.find(ctx, who, code)
	if err != nil {
		return view.Approval{}, err
	}
	return s.show(ctx, who, row)
}

func (s *Service) find(ctx context.Context, who actor.Actor, code string) (db.Approval, error) {
	if err := who.MustOperate(); err != nil {
		return db.Approval{}, err
	}
	return s.pool.ApprovalGet(ctx, code)
}

// List shows the approvals that are open, or those that are not, or with nil all of them, newest first.
func (s *Service) List(ctx context.Context, who actor.Actor, open *bool, page view.Page) (list view.List[view.Approval], err error) {
	if err := who.MustOperate(); err != nil {
		return list, err
	}
	before, err := page.Before()
	if err != nil {
		return list, err
	}
	var rows []db.Approval
	if open == nil {
		rows, err = s.pool.ApprovalList(ctx, db.ApprovalListParams{Before: before, RowLimit: page.Rows()})
	} else {
		rows, err = s.pool.ApprovalListByState(ctx, db.ApprovalListByStateParams{Open: *open, Before: before, RowLimit: page.Rows()})
	}
	list = view.NewList(page, rows, func(row db.Approval) (_ int64, shown view.Approval) {
		if err == nil {
			shown, err = s.show(ctx, who, row)
		}
		return row.ID, shown
	})
	return list, err
}

func (s *Service) show(ctx context.Context, who actor.Actor, a db.Approval) (shown view.Approval, err error) {
	shown = view.Approval{
		Code: a.Code, Kind: view.ApprovalKind(a.Kind), Status: a.Status, Subject: a.Subject, AskedBy: a.AskedBy,
		DecidedBy: a.DecidedBy, Note: a.Note, ExpiresAt: a.ExpiresAt, DecidedAt: a.DecidedAt, CreatedAt: a.CreatedAt,
	}
	if err = json.Unmarshal(a.Details, &shown.Details); err == nil && a.AccountID != nil {
		shown.Account, err = s.vault.ShowAccount(ctx, s.pool.Queries, who, *a.AccountID, a.Code)
	}
	if err == nil && a.IssuerID != nil && (a.AskerID == nil || *a.AskerID != *a.IssuerID) {
		shown.Issuer, err = s.pool.StaffLogin(ctx, *a.IssuerID)
	}
	return shown, err
}

// Protected reports whether the person has another admin to ask. If not, their commands do not wait.
func (s *Service) Protected(ctx context.Context, who actor.Actor) (bool, error) {
	return s.pool.AdminOtherExists(ctx, who.Person())
}
