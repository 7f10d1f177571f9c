package bank

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/pg"
	"dari/internal/remote/codef"
	"dari/internal/trade/bankrow"
	"dari/internal/vault"
)

// connectTimeout bounds the login and the look-up that follows it, together.
const connectTimeout = 4 * time.Minute

var errOtherHolder = errors.New("the account is in another name")

// BankLogin is an account holder's internet banking login.
type BankLogin struct { //nolint:revive // Its name is that of its schema in the OpenAPI document.
	LoginID                 string `json:"loginId" example:"hong1234"`
	Password                string `json:"password" maxLength:"200" doc:"Goes to CODEF, and is not kept."`
	BirthDate               string `json:"birthDate,omitempty" doc:"If the bank asks for it: six or eight digits, as the bank wants them." example:"900101"`
	AccountPassword         string `json:"accountPassword,omitempty" doc:"If the bank asks for it. It is kept encrypted so that only CODEF can read it." example:"4821"`
	WithdrawAccountNo       string `json:"withdrawAccountNo,omitempty" doc:"If the bank asks for an account at login, as iM Bank does." example:"508-12-345678-9"`
	WithdrawAccountPassword string `json:"withdrawAccountPassword,omitempty" doc:"That account's password. Goes to CODEF, and is not kept." example:"4821"`
}

func (in BankLogin) clean(form *input.Form) codef.Login {
	form.Require(in.Password != "", "password", "must not be empty")
	return codef.Login{
		ID: form.Clean("loginId", in.LoginID, input.ID), Password: in.Password,
		BirthDate:               form.Optional("birthDate", in.BirthDate, input.BirthDate),
		AccountPassword:         form.Optional("accountPassword", in.AccountPassword, input.AccountPassword),
		WithdrawAccountNo:       form.Optional("withdrawAccountNo", in.WithdrawAccountNo, input.AccountNumber),
		WithdrawAccountPassword: form.Optional("withdrawAccountPassword", in.WithdrawAccountPassword, input.AccountPassword),
	}
}

// Connect has one of who's partner's sellers checked automatically. A seller passes their own id.
func (s *Service) Connect(ctx context.Context, who actor.Actor, userID string, in BankLogin) error {
	var form input.Form
	userID = form.Clean("partnerUserId", userID, input.ID)
	login := in.clean(&form)
	if form.Err() != nil {
		return form.Err()
	}
	member, err := s.pool.BankAccountOfMember(ctx, db.BankAccountOfMemberParams{PartnerID: who.PartnerID, PartnerUserID: userID})
	account := member.BankAccount
	switch bank, _ := input.BankByCode(account.BankCode); {
	case pg.NoRows(err):
		return fault.NotFound.Because("no member has this partnerUserId")
	case err != nil:
		return err
	case !bank.CODEF:
		return fault.BankNotSupported.Because("accounts at %s (%s) can only be confirmed by hand", bank.English, bank.Korean)
	case s.codef == nil:
		return fault.BankNotSupported.Because("the operator has not set up bank checks, so transfers are confirmed by hand")
	}

	if err := s.beginConnecting(ctx, member.MemberID); err != nil {
		return err
	}
	// Once CODEF has the login it must be stored or taken back, whether or not the caller waits.
	ctx = context.WithoutCancel(ctx)
	login.BankCode = account.BankCode
	problem, err := s.connect(ctx, who, userID, account, login)
	if err == nil {
		return nil
	}
	if endErr := s.pool.SellerEndConnecting(ctx, db.SellerEndConnectingParams{ID: member.MemberID, BankProblem: problem}); endErr != nil {
		s.log.WarnContext(ctx, "a member stays marked as connecting until that times out", "error", endErr)
	}
	return err
}

// beginConnecting marks a member as connecting. Banks refuse two logins at once, and count each wrong one, so a
// second request signs in to nothing. It waits for the first, whose result is its own if they have one Idempotency-Key.
func (s *Service) beginConnecting(ctx context.Context, memberID int64) error {
	const recheck = 200 * time.Millisecond
	var began int64
	err := s.pool.Tx(ctx, func(tx *pg.Tx) (err error) {
		began, err = tx.SellerBeginConnecting(ctx, db.SellerBeginConnectingParams{ID: memberID, LongestSeconds: int32(connectTimeout / time.Second)})
		return cmp.Or(err, pg.RequireUnusedKey(ctx, tx))
	})
	if err != nil || began > 0 {
		return err
	}
	for range connectTimeout / recheck {
		time.Sleep(recheck)
		if connecting, _ := s.pool.SellerIsConnecting(ctx, memberID); !connecting {
			break
		}
	}
	return fault.StateConflict.Because("another request was connecting this account; the member shows how that ended")
}

// connect stores a login that has proved itself. problem is set if the bank is why it failed.
func (s *Service) connect(ctx context.Context, who actor.Actor, userID string, account db.BankAccount, login codef.Login) (problem *db.BankProblem, err error) {
	shown, err := s.vault.OpenAccount(account)
	if err != nil {
		return nil, err
	}
	connection, refusal := s.prove(ctx, login, shown.AccountNumber, shown.HolderName)
	if refusal != nil {
		problem, err = new(problemOf(refusal)), errors.Join(refuse(refusal), s.stopIfOurs(ctx, refusal))
		if errors.Is(refusal, codef.ErrSecondStep) { // at a look-up it may pass, but a login that begins with it is of no use
			*problem = db.BankProblemLOGINREFUSED
		}
	} else {
		err = s.store(ctx, who, userID, account, connection)
	}
	if connection.ID != "" && err != nil && !errors.Is(err, fault.Unavailable) { // a commit whose reply was lost may have stored it
		if undo := s.disconnect(ctx, connection.ID, account.BankCode); undo != nil {
			s.log.WarnContext(ctx, "CODEF keeps a login that was not stored", "reason", reason(undo))
		}
	}
	return problem, err
}

// prove registers a login, and reads the account with it. The connection is returned even if that fails.
func (s *Service) prove(ctx context.Context, login codef.Login, number, holder string) (codef.Connection, error) {
	call, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	connection, err := s.codef.Connect(call, login)
	if err != nil {
		return connection, err
	}
	if _, err := s.pool.BankDayCount(ctx, 1); err != nil {
		return connection, err
	}
	// A statement with no rows may not name its holder, so this asks for a long one.
	now := time.Now()
	statement, err := s.codef.Transactions(call, codef.Query{
		Connection: connection, BankCode: login.BankCode, AccountNumber: number, From: now.Add(-longestStatement), To: now,
	})
	if err == nil && !bankrow.IsHolder(statement.Holder, holder) {
		err = errOtherHolder
	}
	return connection, err
}

func (s *Service) store(ctx context.Context, who actor.Actor, userID string, account db.BankAccount, connection codef.Connection) error {
	var sealedExtras []byte
	if connection.Extras != (codef.Extras{}) {
		extras, err := json.Marshal(connection.Extras)
		if err != nil {
			return err
		}
		sealedExtras = s.vault.Seal(vault.PurposeBankConnection, extras)
	}
	return s.market.ConnectBank(ctx, who, userID, account, s.vault.Seal(vault.PurposeBankConnection, []byte(connection.ID)), sealedExtras)
}

// refuse says why a login was not connected. It never gives the holder's name, which may be a stranger's.
func refuse(err error) error {
	switch {
	case errors.Is(err, codef.ErrCredentials):
		return fault.BankLoginFailed.Because("check the id and password before trying again: banks lock a login after a few wrong tries")
	case errors.Is(err, codef.ErrSecondStep):
		return fault.BankLoginFailed.Because("the bank asks for a second authentication step, so this login cannot be used for checks")
	case errors.Is(err, codef.ErrAccount):
		return fault.BankAccountRefused.Because("this login cannot read the member's account, or the bank wants the right birthDate or accountPassword (%s)", reason(err))
	case errors.Is(err, errOtherHolder):
		return fault.BankHolderMismatch.Because("the bank has this account in another name than the member's")
	case errors.Is(err, codef.ErrLockedOut):
		return fault.BankUnavailable.Because("the bank has had too many logins, and each try prolongs its wait").RetryIn(lockedOutRest)
	default:
		return fault.BankUnavailable.Because("the bank did not answer (%s)", reason(err)).RetryIn(time.Minute)
	}
}
