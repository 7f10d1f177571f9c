package custody

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/riverqueue/river"

	"dari/db"
	"dari/internal/event"
	"dari/internal/pg"
	"dari/internal/remote/custodian"
	"dari/internal/view"
)

const (
	shortestWait = time.Second
	longestWait  = 2 * time.Minute
	stuckAfter   = time.Hour
)

// HandOverJob sees one withdrawal through to its end.
type HandOverJob struct {
	Code string `json:"code"`
}

// Kind names the job to River.
func (HandOverJob) Kind() string { return "withdrawal" }

// InsertOpts gives it attempts enough to outlive any run of crashes. Waiting uses up none.
func (HandOverJob) InsertOpts() river.InsertOpts { return river.InsertOpts{MaxAttempts: 10_000} }

// HandOver gives a withdrawal to the custodian, and asks after it until it closes, in case no event
// comes. While the withdrawal is open, it returns a snooze that grows with the withdrawal's age.
func (s *Service) HandOver(ctx context.Context, job HandOverJob) error {
	w, err := s.pool.WithdrawalGet(ctx, job.Code)
	if err != nil || w.ClosedAt != nil {
		return err
	}
	if err := s.advance(ctx, w); err != nil {
		slog.WarnContext(ctx, "a withdrawal could not be advanced", "withdrawal", w.Code, "error", err)
	}
	age := time.Since(w.CreatedAt)
	if age > stuckAfter {
		if err := s.alertStuck(ctx, w.ID); err != nil {
			return err
		}
	}
	return river.JobSnooze(min(max(age/4, shortestWait), longestWait))
}

func (s *Service) advance(ctx context.Context, w db.Withdrawal) error {
	if s.client == nil {
		return errNoCustodian
	}
	call, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	if w.Attempts > 0 {
		got, found, err := s.client.FindWithdrawal(call, w.Code)
		switch {
		case err != nil:
			return err
		case found:
			return s.note(ctx, w, got)
		case w.Status == db.WithdrawalStatusSUBMITTED:
			return errors.New("the custodian took it on and now denies it, so it is not sent again")
		}
	}
	partner, err := s.pool.CustodyPartnerGet(ctx, w.PartnerID)
	if err != nil {
		return err
	}
	if mine, err := s.pool.WithdrawalAttempt(ctx, db.WithdrawalAttemptParams{ID: w.ID, Attempts: w.Attempts}); mine == 0 {
		return err
	}
	got, err := s.client.CreateWithdrawal(call, custodian.WithdrawalRequest{
		Key: w.Code, PartnerCode: partner.Code, Network: string(w.Network), Address: w.Address, Amount: w.AmountUSDT,
	})
	switch {
	case errors.Is(err, custodian.ErrRefused):
		got = custodian.Withdrawal{Status: custodian.StatusFailed, Transfer: custodian.Transfer{
			Key: w.Code, PartnerCode: partner.Code, Network: string(w.Network), Amount: w.AmountUSDT, Reason: "the custodian refused it",
		}}
		slog.WarnContext(ctx, "the custodian refused a withdrawal", "withdrawal", w.Code, "error", err)
	case err != nil:
		return err
	}
	return s.note(ctx, w, got)
}

func (s *Service) note(ctx context.Context, w db.Withdrawal, got custodian.Withdrawal) error {
	if got.Status == custodian.StatusPending {
		return s.pool.WithdrawalMarkSubmitted(ctx, w.ID)
	}
	_, err := s.conclude(ctx, got.Transfer, db.WithdrawalStatus(got.Status))
	return err
}

func (s *Service) alertStuck(ctx context.Context, id int64) error {
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		w, err := tx.WithdrawalLock(ctx, id)
		if err == nil && w.ClosedAt == nil {
			event.Raise(tx, event.Alert{Kind: view.AlertWithdrawalStuck, Subject: w.Code, Message: fmt.Sprintf(
				"A withdrawal of %s USDT on %s is still %s after an hour. Its funds stay held.", w.AmountUSDT, w.Network, w.Status)})
		}
		return err
	})
}
