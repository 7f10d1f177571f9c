// Package bank calls the banks through CODEF: it connects sellers' accounts, and paces their
// look-ups. What a look-up means for a trade is decided in package trade.
package bank

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/pg"
	"dari/internal/remote/codef"
	"dari/internal/settings"
	"dari/internal/trade"
	"dari/internal/vault"
)

const (
	connectTimeout = 90 * time.Second
	forgetTimeout  = 20 * time.Second
)

var errNotConfigured = errors.New("CODEF is not configured")

// Service connects accounts and looks them up.
type Service struct {
	pool     *pg.Pool
	settings *settings.Cache
	vault    *vault.Vault
	market   *trade.Service
	codef    *codef.Client // nil if the operator has none
	log      *slog.Logger
}

// New makes the service. client is nil if the operator has no CODEF account.
func New(pool *pg.Pool, cache *settings.Cache, keys *vault.Vault, market *trade.Service, client *codef.Client, log *slog.Logger) *Service {
	return &Service{pool: pool, settings: cache, vault: keys, market: market, codef: client, log: log}
}

// BankLogin is an account holder's internet banking login.
type BankLogin struct {
	LoginID  string `json:"loginId" example:"hong1234"`
	Password string `json:"password" maxLength:"200" doc:"Goes to CODEF, and is not kept."`
}

// Connect has one of who's partner's sellers checked automatically. A seller passes their own id.
func (s *Service) Connect(ctx context.Context, who actor.Actor, userID string, in BankLogin) error {
	var form input.Form
	userID = form.Clean("partnerUserId", userID, input.ID)
	login := codef.Login{ID: form.Clean("loginId", in.LoginID, input.ID), Password: in.Password}
	if in.Password == "" {
		form.Refuse(fault.Field("password", "must not be empty"))
	}
	if form.Err() != nil {
		return form.Err()
	}
	account, err := s.pool.BankAccountOfMember(ctx, db.BankAccountOfMemberParams{PartnerID: who.PartnerID, PartnerUserID: userID})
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

	// Once CODEF has the login it must be stored or taken back, whether or not the caller waits.
	ctx = context.WithoutCancel(ctx)
	login.BankCode = account.BankCode
	id, err := s.register(ctx, login)
	if err != nil {
		return err
	}
	err = s.market.ConnectBank(ctx, who, userID, account, s.vault.Seal(vault.PurposeBankConnection, []byte(id)))
	if err != nil && !errors.Is(err, fault.Unavailable) { // a commit whose reply was lost may have stored it
		if undo := s.disconnect(ctx, id, account.BankCode); undo != nil {
			s.log.WarnContext(ctx, "CODEF keeps a login that was not stored", "reason", reason(undo))
		}
	}
	return err
}

func (s *Service) register(ctx context.Context, login codef.Login) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	connection, err := s.codef.Connect(ctx, login)
	switch {
	case err == nil:
		return connection.ID, nil
	case errors.Is(err, codef.ErrCredentials):
		return "", fault.BankLoginFailed.Because("check the id and password before trying again: banks lock a login after a few wrong tries")
	case errors.Is(err, codef.ErrSecondStep):
		return "", fault.BankLoginFailed.Because("the bank asks for a second authentication step, so this login cannot be used for checks")
	default:
		return "", fault.BankUnavailable.Because("the bank did not answer (%s)", reason(err)).RetryIn(time.Minute)
	}
}

func (s *Service) disconnect(ctx context.Context, connectedID, bankCode string) error {
	if s.codef == nil {
		return errNotConfigured
	}
	ctx, cancel := context.WithTimeout(ctx, forgetTimeout)
	defer cancel()
	return s.codef.Disconnect(ctx, connectedID, bankCode)
}

// Forget runs a [trade.ForgetLoginJob].
func (s *Service) Forget(ctx context.Context, job trade.ForgetLoginJob) error {
	ended, err := s.pool.BankConnectionGet(ctx, job.ConnectionID)
	if pg.NoRows(err) {
		return nil
	} else if err != nil {
		return err
	}
	id, err := s.vault.Open(vault.PurposeBankConnection, ended.ConnectionSealed)
	if err != nil {
		return err
	}
	if err := s.disconnect(ctx, string(id), ended.BankCode); err != nil {
		return errors.New("CODEF did not forget the login: " + reason(err))
	}
	return s.pool.BankConnectionDelete(ctx, job.ConnectionID)
}

// EndIdle ends the connections to accounts that their sellers have left, once no leg needs them.
func (s *Service) EndIdle(ctx context.Context) error {
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		ids, err := tx.BankConnectionEndIdle(ctx)
		for _, id := range ids {
			tx.Enqueue(trade.ForgetLoginJob{ConnectionID: id}, nil)
		}
		return err
	})
}

// reason is all of an error that is kept or logged: a bank's own words may name people and accounts.
func reason(err error) string {
	const longestCode = 16
	if result, ok := errors.AsType[*codef.Error](err); ok && result.Code != "" && len(result.Code) <= longestCode {
		return result.Code
	}
	if errors.Is(err, errNotConfigured) {
		return "NOT_CONFIGURED"
	}
	return "NO_ANSWER"
}
