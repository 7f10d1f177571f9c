package custody

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin/approval"
	"dari/internal/event"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/view"
)

func transferDetails(network db.Network, address string, amount money.USDT) []view.Detail {
	return []view.Detail{{Name: "Amount", Value: amount.String() + " USDT"}, {Name: "Network", Value: string(network)}, {Name: "To", Value: address}}
}

// askForReview opens the approval of a withdrawal that has just come to await one.
func askForReview(ctx context.Context, tx *pg.Tx, who actor.Actor, w db.Withdrawal) error {
	if w.KeyID != nil { // whoever sends it to review, the approval names its key's issuer
		who.KeyID = *w.KeyID
	}
	partner, err := tx.CustodyPartnerGet(ctx, w.PartnerID)
	approval.Open(tx, approval.Review{Kind: view.ApprovalWithdrawal, Subject: w.Code, AskedBy: who, Details: append(
		transferDetails(w.Network, w.Address, w.AmountUSDT),
		view.Detail{Name: "Partner", Value: partner.Code}, view.Detail{Name: "Reason", Value: string(*w.ReviewReason)})})
	return err
}

// endReview is for a locked withdrawal that is about to stop awaiting approval, other than by a decision.
func endReview(tx *pg.Tx, w db.Withdrawal) {
	if w.AwaitingApproval {
		approval.Cancel(tx, view.ApprovalWithdrawal, w.Code)
	}
}

// sendToReview replaces any open approval, so that nobody approves without seeing the latest reason.
func sendToReview(ctx context.Context, tx *pg.Tx, unsent []db.Withdrawal) error {
	for _, w := range unsent {
		endReview(tx, w)
		if err := askForReview(ctx, tx, actor.Actor{Role: actor.System}, w); err != nil {
			return err
		}
		event.Emit(tx, event.Event{PartnerID: w.PartnerID, Type: view.WithdrawalUpdated, Data: view.NewWithdrawal(w)})
	}
	return nil
}

// ReviewKeys sends the unsent withdrawals of a partner's compromised keys to review, and removes the
// trusted addresses that those keys listed. It belongs in the transaction that revokes them.
func ReviewKeys(ctx context.Context, tx *pg.Tx, partnerID int64, keyIDs []int64) error {
	pg.Queue(tx, (*db.Queries).CustodyPartnerLock, partnerID)
	listed, err := tx.TrustedAddressListByKeys(ctx, db.TrustedAddressListByKeysParams{PartnerID: partnerID, IDs: keyIDs})
	if err != nil {
		return err
	}
	for _, code := range listed {
		if err := removeTrusted(ctx, tx, code); err != nil {
			return err
		}
	}
	unsent, err := tx.WithdrawalReviewKeys(ctx, keyIDs)
	if err != nil {
		return err
	}
	return sendToReview(ctx, tx, unsent)
}

var withdrawalReview = approval.Hooks{
	Lock: func(ctx context.Context, tx *pg.Tx, code string) error {
		_, err := tx.WithdrawalLock(ctx, code)
		return err
	},
	Decided: decideWithdrawal,
}

func decideWithdrawal(ctx context.Context, tx *pg.Tx, _ actor.Actor, a db.Approval) error {
	if a.Status != db.ApprovalStatusAPPROVED {
		w, err := tx.WithdrawalGet(ctx, a.Subject)
		if err != nil {
			return err
		}
		if a.Status == db.ApprovalStatusEXPIRED {
			return stopWithdrawal(ctx, tx, w, "the operator did not approve it in time")
		}
		return stopWithdrawal(ctx, tx, w, "the operator rejected it")
	}
	w, err := tx.WithdrawalApprove(ctx, a.Subject)
	event.Emit(tx, event.Event{PartnerID: w.PartnerID, Type: view.WithdrawalUpdated, Data: view.NewWithdrawal(w)})
	if w.Attempts == 0 { // after an attempt, its job has gone on asking the custodian
		tx.Enqueue(HandOverJob{Code: w.Code}, nil)
	}
	return err
}
