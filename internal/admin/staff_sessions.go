package admin

import (
	"context"
	"net/netip"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/settings"
	"dari/internal/vault"
)

const (
	lifeSeconds = 12 * 60 * 60
	idleSeconds = 2 * 60 * 60

	// Failures allowed in one window. An office shares its address, so that gets more.
	accountAttempts = 10
	addressAttempts = 50
	windowSeconds   = 15 * 60
)

// One answer for every cause, so that it tells nothing about an account.
var errSignIn = fault.Unauthorized.Because("the login, password or code is wrong, or the code has been used already")

// Session is a signed-in user.
type Session struct {
	User
	row   db.Staff
	token string
}

// Actor is who the commands and the action log see.
func (s Session) Actor() actor.Actor { return actorOf(s.row) }

// lacking is the scopes that a role does not have, where it lacks any.
var lacking = map[db.StaffRole]actor.Scope{
	db.StaffRoleREADONLY:       actor.AllScopes &^ actor.ScopeRead,
	db.StaffRolePARTNERSUPPORT: actor.ScopeWithdraw | actor.ScopeManage,
}

func actorOf(u db.Staff) actor.Actor {
	if u.PartnerID != nil {
		return actor.Actor{Role: actor.Partner, PartnerID: *u.PartnerID, Name: u.Login, PersonID: u.ID, Lacks: lacking[u.Role]}
	}
	return actor.Actor{Role: actor.Operator, Name: u.Login, PersonID: u.ID, Lacks: lacking[u.Role]}
}

// Attempt is what someone typed in order to sign in, and where from.
type Attempt struct {
	Login, Password, Code string
	From                  netip.Addr
}

// SignIn returns a new session's token. Only its hash is kept.
func (s *Staff) SignIn(ctx context.Context, in Attempt) (token string, err error) {
	login, _ := cleanLogin(in.Login) // one that cannot be cleaned is nobody's
	address := s.vault.Fingerprint("sign-in address", in.From.AsSlice())
	if err := s.count(ctx, address, addressAttempts); err != nil {
		return "", err
	}
	u, err := s.verify(ctx, login, in.Password)
	if err != nil {
		return "", err
	}
	token = secret.NewCode("ses")
	return token, s.pool.Tx(ctx, func(tx *pg.Tx) error {
		if u.TOTPSealed != nil {
			key, err := s.vault.Open(vault.PurposeAuthenticator, u.TOTPSealed)
			if err != nil {
				return err
			}
			spent, err := tx.StaffSpendCode(ctx, db.StaffSpendCodeParams{ID: u.ID, TOTPStep: stepOf(key, in.Code, time.Now())})
			if err != nil {
				return err
			} else if spent == 0 {
				return errSignIn
			}
		}
		pg.Queue(tx, (*db.Queries).StaffSessionOpen, db.StaffSessionOpenParams{
			TokenHash: secret.Hash(token), StaffID: u.ID, Epoch: u.Epoch, LifeSeconds: lifeSeconds,
		})
		pg.Queue(tx, (*db.Queries).SignInRefund, address)
		pg.Queue(tx, (*db.Queries).SignInForget, s.account(login))
		actorOf(u).Record(tx, "staff.sign_in", u.Code, in.From.String())
		return nil
	})
}

func (s *Staff) account(login string) []byte {
	return s.vault.Fingerprint("sign-in account", []byte(login))
}

// verify checks a password. An unknown login is counted, and takes as long, as a known one.
func (s *Staff) verify(ctx context.Context, login, password string) (db.Staff, error) {
	if err := s.count(ctx, s.account(login), accountAttempts); err != nil {
		return db.Staff{}, err
	}
	u, err := s.pool.StaffFind(ctx, login)
	if err != nil && !pg.NoRows(err) {
		return u, err
	}
	right, err := secret.VerifyPassword(ctx, u.PasswordHash, password)
	if err == nil && !right {
		err = errSignIn
	}
	return u, err
}

// count spends an attempt before it is checked, so that guesses sent at once gain nothing.
func (s *Staff) count(ctx context.Context, caller []byte, limit int32) error {
	counted, err := s.pool.SignInCount(ctx, db.SignInCountParams{Caller: caller, WindowSeconds: windowSeconds})
	if err == nil && counted.Attempts > limit {
		return fault.RateLimited.Because("there were too many attempts; try again in %d min", (counted.WaitSeconds+59)/60).
			RetryIn(settings.Seconds(counted.WaitSeconds))
	}
	return err
}

// Authenticate returns the live session that a token stands for.
func (s *Staff) Authenticate(ctx context.Context, token string) (Session, error) {
	row, err := s.pool.StaffSessionUse(ctx, db.StaffSessionUseParams{TokenHash: secret.Hash(token), IdleSeconds: idleSeconds})
	if pg.NoRows(err) {
		return Session{}, fault.Unauthorized.Because("sign in first")
	}
	_, user := showUser(db.StaffListRow(row))
	return Session{User: user, row: row.Staff, token: token}, err
}

// SignOut ends a session.
func (s *Staff) SignOut(ctx context.Context, session Session) error {
	return s.pool.StaffSessionEnd(ctx, secret.Hash(session.token))
}

// Purge forgets the sessions and the attempts whose time is up.
func (s *Staff) Purge(ctx context.Context) error { return s.pool.StaffPurge(ctx) }
