package bank

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/riverqueue/river"

	"dari/db"
	"dari/internal/pg"
	"dari/internal/remote/codef"
	"dari/internal/trade"
	"dari/internal/trade/bankrow"
	"dari/internal/vault"
	"dari/internal/view"
)

const (
	// Queue is the River queue for work that waits on a bank.
	Queue = "bank"
	// CallTimeout bounds a look-up. A bank can take minutes.
	CallTimeout = 3 * time.Minute

	// leaseSeconds is the longest that a killed process keeps an account from being looked at.
	leaseSeconds = 10
	renewEvery   = 3 * time.Second
	// longestStatement keeps a forgotten dispute from asking for more than banks will give.
	longestStatement = 30 * 24 * time.Hour
)

// LookJob looks one account up. It is tried once: the sweep is the retry.
type LookJob struct {
	PollID int64 `json:"pollId"`
}

// Kind names the job to River.
func (LookJob) Kind() string { return "bank_look" }

// InsertOpts gives the job's defaults to River.
func (LookJob) InsertOpts() river.InsertOpts { return river.InsertOpts{Queue: Queue, MaxAttempts: 1} }

// Sweep queues a look-up for each account that has a leg due. With none due it is one index probe.
func (s *Service) Sweep(ctx context.Context) error {
	due, err := s.pool.BankPollListDue(ctx, s.settings.Get().BankPollSeconds)
	if len(due) == 0 {
		return err
	}
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		ids, err := tx.BankPollQueue(ctx, db.BankPollQueueParams{IDs: due, LeaseSeconds: leaseSeconds})
		for _, id := range ids {
			tx.Enqueue(LookJob{PollID: id}, nil)
		}
		return err
	})
}

// Look runs a [LookJob], unless the account is being looked at or just was.
func (s *Service) Look(ctx context.Context, job LookJob) error {
	polls, err := s.pool.BankPollBegin(ctx, db.BankPollBeginParams{
		ID: job.PollID, PollSeconds: s.settings.Get().BankPollSeconds, LeaseSeconds: leaseSeconds,
	})
	if len(polls) == 0 {
		return err
	}
	poll := polls[0]
	defer s.keepLease(ctx, poll)()

	look := trade.BankLook{Fingerprint: poll.Fingerprint, BeganAt: poll.BeganAt}
	chosen, err := s.pool.BankConnectionChoose(ctx, poll.Fingerprint)
	if err != nil {
		return err
	}
	if len(chosen) == 0 {
		look.Failure = "NO_CONNECTION"
		return s.market.ApplyBankLook(ctx, look)
	}
	query, err := s.query(ctx, chosen[0], poll.BeganAt)
	if err != nil {
		return err
	}

	connection := chosen[0].BankConnection
	switch look.Rows, err = s.deposits(ctx, query); {
	case errors.Is(err, codef.ErrCredentials):
		s.log.InfoContext(ctx, "a bank refused a login", "member", connection.MemberID, "reason", reason(err))
		return s.market.DropLogin(context.WithoutCancel(ctx), connection)
	case err != nil && ctx.Err() != nil:
		return nil // this process is stopping, which says nothing of the bank
	case err != nil:
		look.Failure = reason(err)
		s.log.InfoContext(ctx, "a bank did not answer", "bank", query.BankCode, "reason", look.Failure)
		return errors.Join(s.market.ApplyBankLook(ctx, look), s.pool.BankConnectionFail(ctx, connection.ID))
	default:
		return errors.Join(s.market.ApplyBankLook(ctx, look), s.pool.BankOutageClear(ctx, string(view.AlertBankOutage)))
	}
}

// keepLease holds the account for as long as this process lives, until release is called.
func (s *Service) keepLease(ctx context.Context, poll db.BankPoll) (release func()) {
	renew := func(seconds int32) {
		// If this fails the lease runs out, and at worst the bank is asked twice.
		_ = s.pool.BankPollLease(context.WithoutCancel(ctx), db.BankPollLeaseParams{ID: poll.ID, BeganAt: poll.BeganAt, LeaseSeconds: seconds})
	}
	done := make(chan struct{})
	var renewing sync.WaitGroup
	renewing.Go(func() {
		for {
			select {
			case <-time.After(renewEvery):
				renew(leaseSeconds)
			case <-done:
				renew(0)
				return
			}
		}
	})
	return func() { close(done); renewing.Wait() }
}

// query asks for every day on which one of the account's legs could have been paid.
func (s *Service) query(ctx context.Context, chosen db.BankConnectionChooseRow, now time.Time) (codef.Query, error) {
	legs, err := s.pool.BankLegList(ctx, [][]byte{chosen.BankAccount.Fingerprint})
	if err != nil {
		return codef.Query{}, err
	}
	from := now
	for _, l := range legs {
		from = slices.MinFunc([]time.Time{from, l.CreatedAt}, time.Time.Compare)
	}
	from = slices.MaxFunc([]time.Time{from, now.Add(-longestStatement)}, time.Time.Compare)
	account, err := s.vault.OpenAccount(chosen.BankAccount)
	if err != nil {
		return codef.Query{}, err
	}
	id, err := s.vault.Open(vault.PurposeBankConnection, chosen.BankConnection.ConnectionSealed)
	return codef.Query{Connection: codef.Connection{ID: string(id)}, BankCode: account.BankCode, AccountNumber: account.AccountNumber, From: from, To: now}, err
}

func (s *Service) deposits(ctx context.Context, query codef.Query) (rows []bankrow.Row, err error) {
	if s.codef == nil {
		return nil, errNotConfigured
	}
	ctx, cancel := context.WithTimeout(ctx, CallTimeout)
	defer cancel()
	statement, err := s.codef.Transactions(ctx, query)
	for _, r := range statement.Rows {
		if r.InKRW > 0 {
			rows = append(rows, bankrow.Row{At: r.At, AmountKRW: r.InKRW, BalanceKRW: r.BalanceKRW, Ordinal: r.Ordinal, Sender: r.Sender})
		}
	}
	return rows, err
}
