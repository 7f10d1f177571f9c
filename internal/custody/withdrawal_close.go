package custody

import (
	"context"
	"fmt"
	"strings"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/ledger"
	"dari/internal/pg"
	"dari/internal/remote/custodian"
	"dari/internal/view"
)

// conclude acts on the custodian's word that a withdrawal was confirmed or has failed.
func (s *Service) conclude(ctx context.Context, t custodian.Transfer, status db.WithdrawalStatus) (outcome Outcome, err error) {
	w, err := s.pool.WithdrawalGet(ctx, t.Key)
	if pg.NoRows(err) {
		return "", fault.NotFound.Because("no withdrawal has this key")
	} else if err != nil {
		return "", err
	}
	err = s.pool.Tx(pg.ForPartner(ctx, w.PartnerID), func(tx *pg.Tx) error {
		pg.Queue(tx, (*db.Queries).CustodyPartnerLock, w.PartnerID)
		partner, err := tx.CustodyPartnerGet(ctx, w.PartnerID)
		if err != nil {
			return err
		}
		if w, err = tx.WithdrawalLock(ctx, w.Code); err != nil {
			return err
		}
		asRequested := w.Attempts > 0 && t.PartnerCode == partner.Code && t.Network == string(w.Network) && t.Amount == w.AmountUSDT &&
			(t.Address == "" || strings.EqualFold(t.Address, w.Address))
		switch confirmed := status == db.WithdrawalStatusCONFIRMED; {
		case asRequested && w.ClosedAt == nil && confirmed:
			var lines []ledger.Line
			outcome = Applied
			lines, err = confirmWithdrawal(ctx, tx, w, t.TxHash)
			ledger.Post(tx, lines...)
		case asRequested && w.ClosedAt == nil:
			outcome = Applied
			_, err = failWithdrawal(ctx, tx, w, t.Reason)
		case asRequested && w.Status == status && (!confirmed || w.TxHash == t.TxHash):
			outcome = Duplicate
		default:
			outcome = Conflict
			contradict(tx, w, partner.Code, t, status)
		}
		return err
	})
	return outcome, err
}

// contradict freezes once for a withdrawal, so that a repeat does not undo the operator's thaw.
func contradict(tx *pg.Tx, w db.Withdrawal, partnerCode string, t custodian.Transfer, status db.WithdrawalStatus) {
	if w.Contradicted {
		return
	}
	pg.Queue(tx, (*db.Queries).WithdrawalMarkContradicted, w.ID)
	freeze(tx, w.PartnerID, event.Alert{Kind: view.AlertWithdrawalConflict, Subject: w.Code, Message: fmt.Sprintf(
		"Partner %s's withdrawal of %s USDT to %s on %s is %s, but the custodian reports %s USDT to %q on %s as %s, with the hash %q. "+
			"Nothing was posted, and the partner is frozen.",
		partnerCode, w.AmountUSDT, w.Address, w.Network, w.Status, t.Amount, t.Address, t.Network, status, t.TxHash)})
}

// CancelWithdrawal fails a withdrawal that nobody has begun to send.
func (s *Service) CancelWithdrawal(ctx context.Context, who actor.Actor, code string) (view.Withdrawal, error) {
	var w db.Withdrawal
	err := s.pool.Tx(ctx, func(tx *pg.Tx) (err error) {
		pg.RegisterKey(ctx, tx, code)
		switch w, err = tx.WithdrawalLock(ctx, code); {
		case err != nil:
			return err
		case !who.Reaches(w.PartnerID):
			return fault.NotFound
		case w.Attempts > 0, w.TakenAt != nil:
			return fault.StateConflict.Because("the withdrawal has been handed over, so it can no longer be cancelled")
		case w.ClosedAt != nil:
			return nil
		}
		who.Record(tx, "withdrawal.cancel", code, "")
		w, err = failWithdrawal(ctx, tx, w, "it was cancelled")
		return err
	})
	return view.NewWithdrawal(w), err
}

// confirmWithdrawal closes a locked withdrawal, and returns the lines for the caller's one posting.
func confirmWithdrawal(ctx context.Context, tx *pg.Tx, w db.Withdrawal, txHash string) ([]ledger.Line, error) {
	_, release, err := closeWithdrawal(ctx, tx, w, db.WithdrawalCloseParams{Status: db.WithdrawalStatusCONFIRMED, TxHash: txHash}, view.WithdrawalConfirmed)
	debit := ledger.Line{Partition: partition(w), Fact: w.Code, Reference: w.PartnerReference, TxHash: txHash}
	fee := debit
	debit.Type, debit.Counter, debit.Amount = db.EntryTypeDEBIT, db.CounterAccountCHAIN, -w.AmountUSDT
	fee.Type, fee.Counter, fee.Amount = db.EntryTypeFEE, db.CounterAccountFEES, -w.FeeUSDT
	return []ledger.Line{release, debit, fee}, err
}

// failWithdrawal closes a locked withdrawal that is known not to have been sent, and frees its hold.
func failWithdrawal(ctx context.Context, tx *pg.Tx, w db.Withdrawal, reason string) (db.Withdrawal, error) {
	w, release, err := closeWithdrawal(ctx, tx, w, db.WithdrawalCloseParams{Status: db.WithdrawalStatusFAILED, FailureReason: reason}, view.WithdrawalFailed)
	ledger.Post(tx, release)
	return w, err
}

func closeWithdrawal(ctx context.Context, tx *pg.Tx, w db.Withdrawal, end db.WithdrawalCloseParams, news view.EventType) (db.Withdrawal, ledger.Line, error) {
	endReview(tx, w)
	end.ID = w.ID
	w, err := tx.WithdrawalClose(ctx, end)
	event.Emit(tx, event.Event{PartnerID: w.PartnerID, Type: news, Data: view.NewWithdrawal(w)})
	event.Clear(tx, view.AlertWithdrawalStuck, w.Code)
	return w, ledger.Line{Partition: partition(w), Held: -w.AmountUSDT - w.FeeUSDT}, err
}
