package admin

import (
	"context"
	"errors"
	"strings"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/input"
	"dari/internal/pg"
	"dari/internal/vault"
	"dari/internal/view"
)

// Staff runs the commands.
type Staff struct {
	pool  *pg.Pool
	vault *vault.Vault
}

// NewStaff makes the service.
func NewStaff(pool *pg.Pool, v *vault.Vault) *Staff { return &Staff{pool: pool, vault: v} }

// User is someone who may sign in.
type User struct {
	Code, Login string
	Role        db.StaffRole
	// PartnerCode and PartnerName are those of a partner's staff.
	PartnerCode, PartnerName string
	// Invited is true until the one-time password has been replaced.
	Invited, InvitationExpired, HasAuthenticator, Disabled bool
	// TokensOnly is true of an admin who has no password.
	TokensOnly bool
	CreatedAt  time.Time
}

func showUser(row db.StaffListRow) (int64, User) {
	u := row.Staff
	shown := User{
		Code: u.Code, Login: u.Login, Role: u.Role, Invited: u.InvitedUntil != nil,
		InvitationExpired: u.InvitedUntil != nil && u.InvitedUntil.Before(time.Now()),
		HasAuthenticator:  u.TOTPSealed != nil, Disabled: u.Disabled, TokensOnly: u.PasswordHash == "", CreatedAt: u.CreatedAt,
	}
	if u.PartnerID != nil {
		shown.PartnerCode, shown.PartnerName = *row.PartnerCode, *row.PartnerName
	}
	return u.ID, shown
}

func cleanLogin(login string) (string, error) {
	login, err := input.Name(login)
	if strings.ContainsAny(login, " :") { // the action log separates with colons
		return "", errors.New("must have no space or colon")
	}
	return strings.ToLower(login), err
}

// List shows every user, oldest first.
func (s *Staff) List(ctx context.Context, who actor.Actor, page view.Page) (view.List[User], error) {
	after, err := page.After()
	if err = errors.Join(who.MustOperate(), err); err != nil {
		return view.List[User]{}, err
	}
	rows, err := s.pool.StaffList(ctx, db.StaffListParams{After: after, RowLimit: page.Rows()})
	return view.NewList(page, rows, showUser), err
}
