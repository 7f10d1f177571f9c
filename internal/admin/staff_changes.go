package admin

import (
	"cmp"
	"context"
	"strings"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin/approval"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/view"
)

// inviteSeconds is how long a one-time password lasts.
const inviteSeconds = 7 * 24 * 60 * 60

// HandleApprovals registers the commands on users that may wait for another admin.
func (s *Staff) HandleApprovals(approvals *approval.Service) {
	approval.Handle(approvals, view.ApprovalUserCreate, s.create)
	approval.Handle(approvals, view.ApprovalUserReset, func(ctx context.Context, who actor.Actor, p password) error {
		_, err := s.reset(ctx, who, p)
		return err
	})
	approval.Handle(approvals, view.ApprovalUserChange, s.change)
}

// NewUser asks for a user.
type NewUser struct {
	Login       string       `json:"login"`
	Role        db.StaffRole `json:"role"`
	PartnerCode string       `json:"partnerCode"`
	// Sample keeps the generated password and asks for no authenticator. Only the demo and the lab set it.
	Sample bool `json:"sample"`
	// Person, on the host, names an admin who has only tokens. They get the login, and stay one person.
	Person string `json:"-"`
}

// Credentials are shown once, to whoever passes them on.
type Credentials struct {
	Login    string `json:"login"`
	Password string `json:"password"`
}

// A password is a user's one-time password. An approval keeps only its hash.
type password struct {
	UserCode string `json:"userCode"`
	Hash     string `json:"hash"`
	text     string
}

func newPassword(ctx context.Context, userCode string) (p password, err error) {
	p = password{UserCode: userCode, text: secret.NewCode("pw")}
	p.Hash, err = secret.HashPassword(ctx, p.text)
	return p, err
}

type invitation struct {
	User     NewUser  `json:"user"`
	Password password `json:"password"`
}

// Create adds a user with a one-time password.
func (s *Staff) Create(ctx context.Context, who actor.Actor, in NewUser) (Credentials, error) {
	var form input.Form
	form.Refuse(who.MustOperate())
	in.Login = form.Clean("login", in.Login, cleanLogin)
	form.Require(in.Role.Valid(), "role", "is not one of the roles")
	if err := form.Err(); err != nil {
		return Credentials{}, err
	}
	p, err := newPassword(ctx, secret.NewCode("usr"))
	if err != nil {
		return Credentials{}, err
	}
	return Credentials{in.Login, p.text}, s.create(ctx, who, invitation{in, p})
}

func (s *Staff) create(ctx context.Context, who actor.Actor, in invitation) error {
	user := in.User
	p := db.StaffCreateParams{Code: in.Password.UserCode, Login: user.Login, Role: user.Role, PasswordHash: in.Password.Hash, IssuerID: who.Person()}
	if !user.Sample {
		p.InviteSeconds = new(int32(inviteSeconds))
	}
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, p.Code)
		if who.Host && user.Person != "" {
			code, err := tx.StaffGiveLogin(ctx, db.StaffGiveLoginParams{
				Person: user.Person, Login: p.Login, PasswordHash: p.PasswordHash, InviteSeconds: p.InviteSeconds,
			})
			if !pg.NoRows(err) {
				who.Record(tx, "staff.create", code, p.Login+" "+string(p.Role))
				return err
			}
		}
		if user.PartnerCode != "" {
			id, err := tx.PartnerIDOf(ctx, user.PartnerCode)
			if pg.NoRows(err) {
				return fault.Field("partnerCode", "is not a partner's code")
			} else if err != nil {
				return err
			}
			p.PartnerID = &id
		}
		// The user is tried and taken back, so that a refusal comes now, and they are not the admin who is asked.
		tx.Savepoint()
		pg.Queue(tx, (*db.Queries).StaffCreate, p)
		target, err := tx.StaffLock(ctx, p.Code)
		if err != nil {
			return err
		}
		tx.RollbackToSavepoint()
		err = approval.Require(ctx, tx, who, approval.Request{
			Kind: view.ApprovalUserCreate, Details: describeUser(target), Args: in, Secret: in.Password.text, Waived: !powerful(target, target.Role),
		})
		pg.Queue(tx, (*db.Queries).StaffCreate, p)
		who.Record(tx, "staff.create", p.Code, strings.TrimSpace(p.Login+" "+string(p.Role)+" "+user.PartnerCode))
		return err
	})
}

// powerful reports whether whoever signs in as the user, in that role, could approve, rule on cases, or reach a partner's funds.
func powerful(u db.StaffLockRow, role db.StaffRole) bool {
	return role == db.StaffRoleADMIN || role == db.StaffRoleSUPPORT || u.PartnerHasHadFunds
}

func describeUser(u db.StaffLockRow) []view.Detail {
	details := []view.Detail{{Name: "Login", Value: u.Login}, {Name: "Role", Value: string(u.Role)}}
	if u.PartnerCode != nil {
		details = append(details, view.Detail{Name: "Partner", Value: *u.PartnerCode})
	}
	return details
}

// lockOther keeps the last admin from locking everyone out.
func lockOther(ctx context.Context, tx *pg.Tx, who actor.Actor, code string) (db.StaffLockRow, error) {
	u, err := tx.StaffLock(ctx, code)
	if err == nil && u.ID == who.PersonID {
		err = fault.StateConflict.Because("another admin must change your own access")
	}
	return u, cmp.Or(who.MustOperate(), err)
}

// Reset gives a user a new one-time password, forgets the authenticator, and ends every session and token.
func (s *Staff) Reset(ctx context.Context, who actor.Actor, code string) (Credentials, error) {
	p, err := newPassword(ctx, code)
	if err != nil {
		return Credentials{}, err
	}
	login, err := s.reset(ctx, who, p)
	return Credentials{login, p.text}, err
}

func (s *Staff) reset(ctx context.Context, who actor.Actor, p password) (login string, err error) {
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, p.UserCode)
		u, err := lockOther(ctx, tx, who, p.UserCode)
		if err != nil {
			return err
		}
		if login, err = cleanLogin(u.Login); err != nil {
			return fault.StateConflict.Because("this person has only tokens, and a name that cannot be a login")
		}
		err = approval.Require(ctx, tx, who, approval.Request{
			Kind: view.ApprovalUserReset, Subject: p.UserCode, Details: describeUser(u), Args: p, Secret: p.text, Waived: !powerful(u, u.Role),
		})
		pg.Queue(tx, (*db.Queries).StaffReset, db.StaffResetParams{ID: u.ID, PasswordHash: p.Hash, InviteSeconds: inviteSeconds, IssuerID: who.Person()})
		pg.Queue(tx, (*db.Queries).OperatorTokenRevokeOwned, u.ID)
		pg.Queue(tx, (*db.Queries).SignInForget, s.account(login))
		who.Record(tx, "staff.reset", p.UserCode, login)
		return err
	})
	return login, err
}

type userChange struct {
	Code     string        `json:"code"`
	Role     *db.StaffRole `json:"role"`
	Disabled *bool         `json:"disabled"`
}

// Change sets a user's role, or whether they are disabled, and ends their sessions. Nil leaves as is.
// Whoever is then no admin loses their tokens for good.
func (s *Staff) Change(ctx context.Context, who actor.Actor, code string, role *db.StaffRole, disabled *bool) error {
	if role != nil && !role.Valid() {
		return fault.Field("role", "is not one of the roles")
	}
	return s.change(ctx, who, userChange{code, role, disabled})
}

// DisableOnHost disables a person with no approval, so that nobody can be locked out by one who has gone.
func (s *Staff) DisableOnHost(ctx context.Context, login string) error {
	u, err := findLogin(ctx, s.pool.Queries, login)
	if err != nil {
		return err
	}
	return s.change(ctx, actor.OnHost, userChange{Code: u.Code, Disabled: new(true)})
}

func (s *Staff) change(ctx context.Context, who actor.Actor, c userChange) error {
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		u, err := lockOther(ctx, tx, who, c.Code)
		if err != nil {
			return err
		}
		after := db.StaffChangeParams{ID: u.ID, Role: *cmp.Or(c.Role, &u.Role), Disabled: *cmp.Or(c.Disabled, &u.Disabled)}
		details := describeUser(u)
		if after.Role != u.Role {
			details = append(details, view.Detail{Name: "New role", Value: string(after.Role)})
			who.RecordChange(tx, "staff.role", c.Code, u.Login+" "+string(after.Role), map[string]any{"role": u.Role}, map[string]any{"role": after.Role})
		}
		if after.Disabled != u.Disabled {
			details = append(details, view.Detail{Name: "New status", Value: map[bool]string{true: "DISABLED", false: "ACTIVE"}[after.Disabled]})
			who.Record(tx, map[bool]string{true: "staff.disable", false: "staff.enable"}[after.Disabled], c.Code, u.Login)
		}
		concernsAdmin := u.Role == db.StaffRoleADMIN || after.Role == db.StaffRoleADMIN
		// Taking rights from anyone but an admin waits for nobody.
		gains := !after.Disabled && powerful(u, after.Role) && (u.Disabled || after.Role != db.StaffRolePARTNERSUPPORT)
		unchanged := after.Role == u.Role && after.Disabled == u.Disabled
		// This comes before the change, which may remove the only other admin.
		err = approval.Require(ctx, tx, who, approval.Request{
			Kind: view.ApprovalUserChange, Subject: c.Code, Details: details, Args: c, Waived: unchanged || (!concernsAdmin && !gains),
		})
		pg.Queue(tx, (*db.Queries).StaffChange, after)
		if after.Role != db.StaffRoleADMIN || after.Disabled {
			pg.Queue(tx, (*db.Queries).OperatorTokenRevokeOwned, u.ID)
		}
		return err
	})
}
