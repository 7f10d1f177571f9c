package admin

import (
	"context"
	"errors"
	"strings"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/vault"
	"dari/internal/view"
)

// inviteSeconds is how long a one-time password lasts.
const inviteSeconds = 7 * 24 * 60 * 60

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
	CreatedAt                                              time.Time
}

func showUser(row db.StaffListRow) (int64, User) {
	u := row.Staff
	shown := User{
		Code: u.Code, Login: u.Login, Role: u.Role, Invited: u.InvitedUntil != nil,
		InvitationExpired: u.InvitedUntil != nil && u.InvitedUntil.Before(time.Now()),
		HasAuthenticator:  u.TOTPSealed != nil, Disabled: u.Disabled, CreatedAt: u.CreatedAt,
	}
	if u.PartnerID != nil {
		shown.PartnerCode, shown.PartnerName = *row.PartnerCode, *row.PartnerName
	}
	return u.ID, shown
}

// NewUser asks for a user.
type NewUser struct {
	Login       string
	Role        db.StaffRole
	PartnerCode string
	// Sample keeps the generated password and asks for no authenticator. Only the demo and the lab set it.
	Sample bool
}

// Credentials are shown once, to whoever passes them on.
type Credentials struct {
	Login    string `json:"login"`
	Password string `json:"password"`
}

func cleanLogin(login string) (string, error) {
	login, err := input.Name(login)
	if strings.ContainsAny(login, " :") { // the action log separates with colons
		return "", errors.New("must have no space or colon")
	}
	return strings.ToLower(login), err
}

// Create adds a user with a one-time password.
func (s *Staff) Create(ctx context.Context, who actor.Actor, in NewUser) (Credentials, error) {
	var form input.Form
	form.Refuse(who.MustOperate())
	p := db.StaffCreateParams{Code: secret.NewCode("usr"), Login: form.Clean("login", in.Login, cleanLogin), Role: in.Role}
	form.Require(in.Role.Valid(), "role", "is not one of the roles")
	if in.PartnerCode != "" {
		id, err := s.pool.PartnerIDOf(ctx, in.PartnerCode)
		form.Require(!pg.NoRows(err), "partnerCode", "is not a partner's code")
		form.Refuse(err)
		p.PartnerID = &id
	}
	if !in.Sample {
		p.InviteSeconds = new(int32(inviteSeconds))
	}
	if err := form.Err(); err != nil {
		return Credentials{}, err
	}
	return s.issue(ctx, p.Code, func(tx *pg.Tx, hash string) (string, error) {
		p.PasswordHash = hash
		pg.Queue(tx, (*db.Queries).StaffCreate, p)
		who.Record(tx, "staff.create", p.Code, strings.TrimSpace(p.Login+" "+string(p.Role)+" "+in.PartnerCode))
		return p.Login, nil
	})
}

// Reset gives a user a new one-time password, forgets the authenticator, and ends every session.
func (s *Staff) Reset(ctx context.Context, who actor.Actor, code string) (Credentials, error) {
	if err := who.MustOperate(); err != nil {
		return Credentials{}, err
	}
	return s.issue(ctx, code, func(tx *pg.Tx, hash string) (string, error) {
		login, err := tx.StaffReset(ctx, db.StaffResetParams{Code: code, PasswordHash: hash, InviteSeconds: inviteSeconds})
		pg.Queue(tx, (*db.Queries).SignInForget, s.account(login))
		who.Record(tx, "staff.reset", code, login)
		return login, refuseSelf(who, login, err)
	})
}

// issue makes a password, and has store keep its hash.
func (s *Staff) issue(ctx context.Context, code string, store func(tx *pg.Tx, hash string) (login string, err error)) (Credentials, error) {
	issued := Credentials{Password: secret.NewCode("pw")}
	hash, err := secret.HashPassword(ctx, issued.Password)
	if err == nil {
		err = s.pool.Tx(ctx, func(tx *pg.Tx) (err error) {
			pg.RegisterKey(ctx, tx, code)
			issued.Login, err = store(tx, hash)
			return err
		})
	}
	return issued, err
}

// Change sets a user's role, or whether they are disabled, and ends their sessions. Nil leaves as is.
func (s *Staff) Change(ctx context.Context, who actor.Actor, code string, role *db.StaffRole, disabled *bool) error {
	var form input.Form
	form.Refuse(who.MustOperate())
	form.Require(role == nil || role.Valid(), "role", "is not one of the roles")
	if err := form.Err(); err != nil {
		return err
	}
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		login, err := tx.StaffChange(ctx, db.StaffChangeParams{Code: code, Role: role, Disabled: disabled})
		if role != nil {
			who.Record(tx, "staff.role", code, login+" "+string(*role))
		}
		if disabled != nil {
			who.Record(tx, map[bool]string{true: "staff.disable", false: "staff.enable"}[*disabled], code, login)
		}
		return refuseSelf(who, login, err)
	})
}

// refuseSelf keeps the last admin from locking everyone out.
func refuseSelf(who actor.Actor, login string, err error) error {
	if err == nil && login == who.Name {
		return fault.StateConflict.Because("another admin must change your own access")
	}
	return err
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
