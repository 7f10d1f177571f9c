package custody

import (
	"cmp"
	"context"
	"slices"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/pg"
	"dari/internal/remote/node"
	"dari/internal/view"
)

// Payouts lists the wallet's withdrawals that may be taken or are being paid, oldest first.
func (s *Service) Payouts(ctx context.Context, who actor.Actor, page view.Page) (view.List[view.Payout], error) {
	after, err := page.After()
	if err = cmp.Or(who.MustOperate(), err); err != nil {
		return view.List[view.Payout]{}, err
	}
	rows, err := s.pool.WithdrawalListPayouts(ctx, db.WithdrawalListPayoutsParams{Networks: s.watchedNames(), After: after, RowLimit: page.Rows()})
	return view.NewList(page, rows, func(row db.WithdrawalListPayoutsRow) (int64, view.Payout) {
		return row.Withdrawal.ID, s.showPayout(who, db.WithdrawalGetPayoutRow(row))
	}), err
}

// Payout returns a withdrawal as the queue shows it.
func (s *Service) Payout(ctx context.Context, who actor.Actor, code string) (view.Payout, error) {
	if err := who.MustOperate(); err != nil {
		return view.Payout{}, err
	}
	row, err := s.pool.WithdrawalGetPayout(ctx, code)
	return s.showPayout(who, row), err
}

// showPayout tells only its taker what to pay, and only while it is to be paid.
func (s *Service) showPayout(who actor.Actor, row db.WithdrawalGetPayoutRow) view.Payout {
	w := row.Withdrawal
	p := view.Payout{
		Code: w.Code, Status: w.Status, Network: w.Network, PartnerCode: row.PartnerCode, PartnerName: row.PartnerName,
		TakenBy: w.TakenBy, TakenAt: w.TakenAt, CreatedAt: w.CreatedAt,
	}
	if w.TakenBy != nil && *w.TakenBy == who.String() && w.ClosedAt == nil && s.Watches(w.Network) {
		p.Address, p.Amount, p.PaymentURI = w.Address, w.AmountUSDT, s.nodes[w.Network].PaymentURI(w.Address, w.AmountUSDT)
	}
	return p
}

// Take gives a withdrawal to the caller to pay. Even the same caller cannot take it again, since two
// copies of one script would both pay.
func (s *Service) Take(ctx context.Context, who actor.Actor, code string) (view.Payout, error) {
	if err := who.MustOperate(); err != nil {
		return view.Payout{}, err
	}
	var row db.WithdrawalGetPayoutRow
	err := s.pool.Tx(ctx, func(tx *pg.Tx) (err error) {
		pg.RegisterKey(ctx, tx, code)
		if row, err = tx.WithdrawalGetPayout(ctx, code); err != nil {
			return err
		}
		if !s.Watches(row.Withdrawal.Network) {
			return errAtCustodian
		}
		w, err := tx.WithdrawalTake(ctx, db.WithdrawalTakeParams{Code: code, TakenBy: who.String()})
		if pg.NoRows(err) {
			return whyNotTaken(ctx, tx, code)
		}
		row.Withdrawal = w
		who.Record(tx, "withdrawal.take", code, "")
		event.Emit(tx, event.Event{PartnerID: w.PartnerID, Type: view.WithdrawalUpdated, Data: view.NewWithdrawal(w)})
		return err
	})
	return s.showPayout(who, row), err
}

var errAtCustodian = fault.StateConflict.Because("the custodian sends this withdrawal")

func whyNotTaken(ctx context.Context, tx *pg.Tx, code string) error {
	w, err := tx.WithdrawalGet(ctx, code)
	switch {
	case err != nil:
		return err
	case w.ClosedAt != nil:
		return fault.StateConflict.Because("the withdrawal has ended")
	case w.TakenBy != nil:
		return fault.StateConflict.Because("%s has taken the withdrawal", *w.TakenBy)
	case w.AwaitingApproval:
		return fault.StateConflict.Because("the withdrawal awaits approval")
	case w.Attempts > 0:
		return errAtCustodian
	}
	return cmp.Or(mayWithdraw(ctx, tx, w.PartnerID), error(fault.StateConflict))
}

// Failure says why the operator will not pay a withdrawal.
type Failure struct {
	Reason string `json:"reason,omitempty" doc:"The partner sees it."`
}

// Fail frees the hold of a withdrawal that was not paid. For a taken one, it asks the node first.
func (s *Service) Fail(ctx context.Context, who actor.Actor, code string, req Failure) (view.Withdrawal, error) {
	var form input.Form
	reason := cmp.Or(form.Text("reason", req.Reason, maxReasonRunes), "the operator did not send it")
	if err := cmp.Or(who.MustOperate(), form.Err()); err != nil {
		return view.Withdrawal{}, err
	}
	w, err := s.pool.WithdrawalGet(ctx, code)
	wasTaken := w.TakenAt != nil
	if err == nil && wasTaken && w.ClosedAt == nil {
		err = s.requireUnpaid(ctx, w)
	}
	if err != nil {
		return view.Withdrawal{}, err
	}
	err = s.pool.Tx(ctx, func(tx *pg.Tx) (err error) {
		pg.RegisterKey(ctx, tx, code)
		switch w, err = tx.WithdrawalLock(ctx, code); {
		case err != nil, w.Status == db.WithdrawalStatusFAILED:
			return err
		case w.Attempts > 0:
			return errAtCustodian
		case w.ClosedAt != nil:
			return errPaid
		case w.TakenAt != nil && !wasTaken:
			return whyNotTaken(ctx, tx, code)
		}
		paid, err := tx.WalletTransferUnexplained(ctx, db.WalletTransferUnexplainedParams{Network: w.Network, Address: w.Address, AmountUSDT: w.AmountUSDT})
		if paid || err != nil {
			return cmp.Or(err, error(errPaid))
		}
		who.Record(tx, "withdrawal.fail", code, reason)
		w, err = failWithdrawal(ctx, tx, w, reason)
		return err
	})
	return view.NewWithdrawal(w), err
}

var errPaid = fault.StateConflict.Because("a transfer that fits the withdrawal is on the chain")

// requireUnpaid reads every block that the wallet has not recorded, final or not.
func (s *Service) requireUnpaid(ctx context.Context, taken db.Withdrawal) error {
	n, err := s.nodeOf(taken.Network)
	if err != nil {
		return err
	}
	w, err := s.loadWallet(ctx, taken.Network, n)
	if err != nil {
		return err
	}
	recipient, err := input.ParseChainAccount(taken.Network, taken.Address)
	if err != nil || len(w.accounts) == 0 {
		return err
	}
	if from := w.chain.RereadFrom; from != nil {
		return fault.StateConflict.Because("the wallet is still checking blocks %d to %d, which may hold its transfer; try again later", *from, *w.chain.RereadThrough)
	}
	ctx, cancel := context.WithTimeout(ctx, nodeTimeout)
	defer cancel()
	_, latest, err := w.heads(ctx)
	var transfers []node.Transfer
	if err == nil {
		transfers, err = w.pastCursor(ctx, n.ReadByHash, []node.Account{recipient}, latest)
	}
	if err != nil {
		return unreachable(taken.Network, err)
	}
	if slices.ContainsFunc(transfers, func(t node.Transfer) bool {
		return t.To == recipient && t.Amount == taken.AmountUSDT && w.watched[t.From] != nil
	}) {
		return errPaid
	}
	return nil
}
