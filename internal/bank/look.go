package bank

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/riverqueue/river"

	"dari/db"
	"dari/internal/event"
	"dari/internal/pg"
	"dari/internal/remote/codef"
	"dari/internal/trade"
	"dari/internal/trade/bankrow"
	"dari/internal/vault"
	"dari/internal/view"
)

const (
	// CallTimeout bounds a call to a bank, which can take minutes.
	CallTimeout = 3 * time.Minute

	// leaseSeconds is the longest that a killed process keeps an account from being looked at.
	leaseSeconds = 10
	// longestStatement keeps a forgotten dispute from asking for more than banks will give.
	longestStatement = 30 * 24 * time.Hour

	lockedOutRest = time.Hour
	signedInRest  = 5 * time.Minute
)

// LookJob is one turn at looking an account up. It is tried once: the sweep is the retry.
type LookJob struct {
	PollID int64 `json:"pollId"`
	Turn   int64 `json:"turn"`
	// Withheld is why the bank is not to be called, if so.
	Withheld string `json:"withheld,omitempty"`
}

// Kind names the job to River.
func (LookJob) Kind() string { return "bank_look" }

// InsertOpts gives the job's defaults to River.
func (LookJob) InsertOpts() river.InsertOpts { return river.InsertOpts{Queue: Queue, MaxAttempts: 1} }

// Look runs a [LookJob].
func (s *Service) Look(ctx context.Context, job LookJob) error {
	look := trade.BankLook{PollID: job.PollID, Turn: job.Turn, Failure: job.Withheld, Expected: job.Withheld != ""}
	if job.Withheld != "" {
		return s.market.ApplyBankLook(ctx, look)
	}
	chosen, err := s.pool.BankConnectionChoose(ctx, db.BankConnectionChooseParams{PollID: look.PollID, Turn: look.Turn})
	if len(chosen) == 0 {
		look.Failure = "NO_CONNECTION"
	} else {
		ctx = pg.ForPartner(ctx, chosen[0].PartnerID)
		err = s.ask(ctx, chosen[0], &look)
	}
	if err != nil {
		return err
	}
	return s.market.ApplyBankLook(ctx, look)
}

// ask fills a look-up in with the bank's answer, and does what a refusal calls for.
func (s *Service) ask(ctx context.Context, chosen db.BankConnectionChooseRow, look *trade.BankLook) error {
	// Only the wait for the bank needs this. Acting on the answer locks the account's row.
	stop := pg.KeepLease(leaseSeconds*time.Second, func() error {
		return s.pool.BankPollRenew(ctx, db.BankPollRenewParams{ID: look.PollID, Turn: look.Turn, LeaseSeconds: leaseSeconds})
	})
	defer stop()
	query, err := s.query(chosen)
	if err != nil {
		return err
	}
	statement, refusal := s.statement(ctx, query)
	if refusal == nil {
		look.Rows = deposits(statement)
		return nil
	}
	connection := chosen.BankConnection
	look.Failure = reason(refusal)
	s.log.InfoContext(ctx, "a bank look-up failed", "bank", query.BankCode, "member", connection.MemberID, "reason", look.Failure)
	switch problem := problemOf(refusal); {
	case problem != db.BankProblemBANKUNAVAILABLE:
		look.Expected = true
		return s.market.DropLogin(context.WithoutCancel(ctx), connection, problem)
	case errors.Is(refusal, codef.ErrLockedOut):
		look.Rest, look.Expected = lockedOutRest, true
	case errors.Is(refusal, codef.ErrSignedIn):
		look.Rest, look.Expected = signedInRest, true
	case ctx.Err() != nil:
		return ctx.Err() // this process is stopping, which says nothing of the bank
	}
	return errors.Join(s.stopIfOurs(ctx, refusal), s.pool.BankConnectionFail(context.WithoutCancel(ctx), connection.ID))
}

// problemOf sorts a failure by what its seller can do about it. All but BANK_UNAVAILABLE are final.
func problemOf(err error) db.BankProblem {
	switch {
	case errors.Is(err, codef.ErrCredentials):
		return db.BankProblemLOGINREFUSED
	case errors.Is(err, codef.ErrAccount):
		return db.BankProblemACCOUNTREFUSED
	case errors.Is(err, codef.ErrConnectionLost):
		return db.BankProblemCONNECTIONLOST
	case errors.Is(err, errOtherHolder):
		return db.BankProblemHOLDERMISMATCH
	default:
		return db.BankProblemBANKUNAVAILABLE
	}
}

// stopIfOurs stops all look-ups for the day if CODEF has refused the operator's own account.
func (s *Service) stopIfOurs(ctx context.Context, refusal error) error {
	if !errors.Is(refusal, codef.ErrQuota) && !errors.Is(refusal, codef.ErrSetUp) {
		return nil
	}
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		err := tx.BankDayStop(ctx)
		event.Raise(tx, event.Alert{
			Kind:    view.AlertBankStopped,
			Message: "CODEF refuses this service's quota or set-up (" + reason(refusal) + "). Look-ups stop until tomorrow, or until this alert is resolved.",
		})
		return err
	})
}

// query asks for every day on which one of the account's cards could have been paid.
func (s *Service) query(chosen db.BankConnectionChooseRow) (q codef.Query, err error) {
	account, err := s.vault.OpenAccount(chosen.BankAccount)
	if err != nil {
		return q, err
	}
	q = codef.Query{BankCode: account.BankCode, AccountNumber: account.AccountNumber, From: chosen.Since, To: chosen.Now}
	if earliest := q.To.Add(-longestStatement); q.From.Before(earliest) {
		q.From = earliest
	}
	id, err := s.vault.Open(vault.PurposeBankConnection, chosen.BankConnection.ConnectionSealed)
	if q.Connection.ID = string(id); err != nil || chosen.BankConnection.ExtrasSealed == nil {
		return q, err
	}
	extras, err := s.vault.Open(vault.PurposeBankConnection, chosen.BankConnection.ExtrasSealed)
	if err == nil {
		err = json.Unmarshal(extras, &q.Connection.Extras)
	}
	return q, err
}

func (s *Service) statement(ctx context.Context, query codef.Query) (codef.Statement, error) {
	if s.codef == nil {
		return codef.Statement{}, errNotConfigured
	}
	ctx, cancel := context.WithTimeout(ctx, CallTimeout)
	defer cancel()
	return s.codef.Transactions(ctx, query)
}

func deposits(statement codef.Statement) (rows []bankrow.Row) {
	for _, r := range statement.Rows {
		if r.InKRW > 0 {
			rows = append(rows, bankrow.Row{
				At: r.At, AmountKRW: r.InKRW, BalanceKRW: r.BalanceKRW, Ordinal: r.Ordinal, Sender: r.Sender, SenderIsHolder: r.SenderIsHolder,
			})
		}
	}
	return rows
}
