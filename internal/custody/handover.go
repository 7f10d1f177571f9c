package custody

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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

	refusedReason = "the custodian refused it"
)

// errRefusedInDoubt is a refusal that says nothing of the attempts before it.
var errRefusedInDoubt = errors.New("refused after an attempt of unknown outcome")

// HandOverJob sees one withdrawal through to its end, or to a review, after which another does.
type HandOverJob struct {
	Code string `json:"code"`
}

// Kind names the job to River.
func (HandOverJob) Kind() string { return "withdrawal" }

// InsertOpts gives it attempts enough to outlive any run of crashes. Waiting uses up none.
func (HandOverJob) InsertOpts() river.InsertOpts { return river.InsertOpts{MaxAttempts: 10_000} }

// HandOver gives a withdrawal to the custodian, and asks after it until it closes, in case no event
// comes. One that the wallet pays, it only times. While the withdrawal is open, it returns a snooze
// that grows with the withdrawal's age.
func (s *Service) HandOver(ctx context.Context, job HandOverJob) error {
	w, err := s.pool.WithdrawalGet(ctx, job.Code)
	if err != nil || w.ClosedAt != nil || (w.AwaitingApproval && w.Attempts == 0) {
		return err
	}
	if w.Attempts > 0 || (w.TakenAt == nil && !s.Watches(w.Network)) {
		if err = s.advance(pg.ForPartner(ctx, w.PartnerID), w); err != nil {
			s.log.WarnContext(ctx, "a withdrawal could not be advanced", "withdrawal", w.Code, "error", err)
		}
	}
	age := time.Since(*cmp.Or(w.ApprovedAt, &w.CreatedAt))
	wait := age / 4
	if errors.Is(err, errRefusedInDoubt) {
		wait = age // A call that timed out gets as long again to arrive, before the look-up that decides.
	}
	if age > stuckAfter {
		if err := s.alertStuck(ctx, w.Code); err != nil {
			return err
		}
	}
	return river.JobSnooze(min(max(wait, shortestWait), longestWait))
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
		case w.StopReason != nil:
			return s.failUnsent(ctx, w.Code, w.Attempts, *w.StopReason)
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
	case err == nil:
		return s.note(ctx, w, got)
	case !errors.Is(err, custodian.ErrRefused):
		return err
	case w.Attempts == 0:
		s.log.WarnContext(ctx, "the custodian refused a withdrawal", "withdrawal", w.Code, "error", err)
		return s.failUnsent(ctx, w.Code, 1, refusedReason)
	}
	return errors.Join(errRefusedInDoubt, err, s.whilePending(ctx, w.Code, func(tx *pg.Tx, w db.Withdrawal) error {
		return stopWithdrawal(ctx, tx, w, refusedReason)
	}))
}

func (s *Service) note(ctx context.Context, w db.Withdrawal, got custodian.Withdrawal) error {
	if got.Status != custodian.StatusPending {
		_, err := s.conclude(ctx, got.Transfer, db.WithdrawalStatus(got.Status))
		return err
	}
	return s.whilePending(ctx, w.Code, func(tx *pg.Tx, w db.Withdrawal) error {
		endReview(tx, w)
		return tx.WithdrawalMarkSubmitted(ctx, w.ID)
	})
}

// failUnsent fails a withdrawal of which so many attempts are known to have sent nothing, unless there has been another.
func (s *Service) failUnsent(ctx context.Context, code string, attempts int32, reason string) error {
	return s.whilePending(ctx, code, func(tx *pg.Tx, w db.Withdrawal) (err error) {
		if w.Attempts == attempts {
			_, err = failWithdrawal(ctx, tx, w, reason)
		}
		return err
	})
}

// stopWithdrawal fails a locked withdrawal that is PENDING. If the custodian may have it, that waits for a look-up.
func stopWithdrawal(ctx context.Context, tx *pg.Tx, w db.Withdrawal, reason string) (err error) {
	if w.Attempts == 0 {
		_, err = failWithdrawal(ctx, tx, w, reason)
		return err
	}
	endReview(tx, w)
	return tx.WithdrawalStop(ctx, db.WithdrawalStopParams{ID: w.ID, Reason: reason})
}

func (s *Service) whilePending(ctx context.Context, code string, act func(*pg.Tx, db.Withdrawal) error) error {
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		w, err := tx.WithdrawalLock(ctx, code)
		if err != nil || w.Status != db.WithdrawalStatusPENDING {
			return err
		}
		return act(tx, w)
	})
}

func (s *Service) alertStuck(ctx context.Context, code string) error {
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		w, err := tx.WithdrawalLock(ctx, code)
		if err == nil && w.ClosedAt == nil {
			event.Raise(tx, event.Alert{Kind: view.AlertWithdrawalStuck, Subject: w.Code, Message: fmt.Sprintf(
				"A withdrawal of %s USDT on %s is still %s after an hour. Its funds stay held.", w.AmountUSDT, w.Network, w.Status)})
		}
		return err
	})
}
