package admin

import (
	"context"
	"encoding/base32"
	"errors"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/pquerna/otp"
	"github.com/pquerna/otp/hotp"
	"github.com/pquerna/otp/totp"
	"golang.org/x/text/width"

	"dari/db"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/vault"
)

const (
	minPasswordRunes = 12
	maxPasswordRunes = 200
	stepSeconds      = 30
	keyBytes         = 20
)

// stepOf is the time step whose code this is, allowing a phone's clock one step either way, or zero.
func stepOf(key []byte, code string, now time.Time) int64 {
	code = strings.Join(strings.Fields(width.Fold.String(code)), "")
	current := now.Unix() / stepSeconds
	for step := current + 1; step >= current-1; step-- {
		if hotp.Validate(code, uint64(step), base32.StdEncoding.EncodeToString(key)) {
			return step
		}
	}
	return 0
}

// offered is the key that a session may enrol. It follows from the session's token, so a reload
// shows the same one and nobody else who had the one-time password has seen it.
func (s *Staff) offered(session Session) []byte {
	return s.vault.Fingerprint("authenticator offer", []byte(session.token))[:keyBytes]
}

var errEnrolled = fault.StateConflict.Because("you have an authenticator already; an admin can reset it")

// SuggestedKey is the key for a user with no authenticator to scan.
func (s *Staff) SuggestedKey(session Session) (*otp.Key, error) {
	if session.HasAuthenticator {
		return nil, errEnrolled
	}
	return totp.Generate(totp.GenerateOpts{Issuer: "Dari", AccountName: session.Login, Secret: s.offered(session)})
}

// Enrol takes a password of the user's own, and a code that proves the offered key was scanned.
func (s *Staff) Enrol(ctx context.Context, session Session, password, code string) error {
	if session.HasAuthenticator {
		return errEnrolled
	}
	key := s.offered(session)
	step := stepOf(key, code, time.Now())
	if step == 0 {
		return fault.Field("code", "is not the one that the app shows now; check the phone's clock")
	}
	return s.secure(ctx, session, "staff.enrol", password,
		db.StaffSecureParams{NewKey: s.vault.Seal(vault.PurposeAuthenticator, key), TOTPStep: step})
}

// ChangePassword replaces the password, and ends the user's other sessions.
func (s *Staff) ChangePassword(ctx context.Context, session Session, current, password string) error {
	if session.Invited {
		return fault.StateConflict.Because("set up an authenticator first")
	}
	if _, err := s.verify(ctx, session.Login, current); errors.Is(err, fault.Unauthorized) {
		return fault.Field("currentPassword", "is wrong")
	} else if err != nil {
		return err
	}
	return s.secure(ctx, session, "staff.password", password, db.StaffSecureParams{})
}

func (s *Staff) secure(ctx context.Context, session Session, action, password string, p db.StaffSecureParams) error {
	if n := utf8.RuneCountInString(password); n < minPasswordRunes || n > maxPasswordRunes {
		return fault.Field("newPassword", "must have %d to %d characters", minPasswordRunes, maxPasswordRunes)
	}
	same, err := secret.VerifyPassword(ctx, session.row.PasswordHash, password)
	if err != nil {
		return err
	} else if same {
		return fault.Field("newPassword", "must differ from the old one")
	}
	if p.PasswordHash, err = secret.HashPassword(ctx, password); err != nil {
		return err
	}
	p.ID, p.Epoch, p.TokenHash = session.row.ID, session.row.Epoch, secret.Hash(session.token)
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		_, err := tx.StaffSecure(ctx, p)
		if pg.NoRows(err) {
			return fault.StateConflict.Because("your account changed meanwhile; reload the page")
		}
		pg.Queue(tx, (*db.Queries).SignInForget, s.account(session.Login))
		session.Actor().Record(tx, action, session.Code, "")
		return err
	})
}
