package ledger

import (
	"context"

	"dari/db"
	"dari/internal/event"
	"dari/internal/pg"
	"dari/internal/view"
)

// DepositPartition is where a chain deposit is credited.
func DepositPartition(d db.ChainDeposit) Partition {
	return Partition{PartnerID: d.PartnerID, Network: d.Network}
}

// DepositCredit is the line that credits a chain deposit.
func DepositCredit(d db.ChainDeposit) Line {
	return Line{
		Partition: DepositPartition(d), Fact: d.Code, TxHash: d.TxHash,
		Type: db.EntryTypeCREDIT, Counter: db.CounterAccountCHAIN, Amount: d.AmountUSDT,
	}
}

// ReverseDeposit gives a locked deposit that was credited its new status, and announces that unless it was
// already reversed short of funds. It returns the line that takes the credit back, for the caller's one posting.
func ReverseDeposit(ctx context.Context, tx *pg.Tx, d *db.ChainDeposit, status db.ChainDepositStatus) (debit Line, err error) {
	announced := d.Status != db.ChainDepositStatusCREDITED
	if *d, err = tx.ChainDepositMove(ctx, db.ChainDepositMoveParams{ID: d.ID, Expected: d.Status, Status: status}); err != nil {
		return debit, err
	}
	if !announced {
		event.Emit(tx, event.Event{PartnerID: d.PartnerID, Type: view.ChainDepositReversed, Data: view.NewChainDeposit(*d)})
	}
	debit = DepositCredit(*d)
	debit.Type, debit.Amount = db.EntryTypeDEBIT, -debit.Amount
	return debit, nil
}

// ReverseDepositShort is for a deposit that its partner lacks the funds to give back. Nothing is
// posted: the partner, whose row the caller has locked, is frozen, and the operator gets the message.
func ReverseDepositShort(ctx context.Context, tx *pg.Tx, d *db.ChainDeposit, message string) error {
	pg.Queue(tx, (*db.Queries).CustodyPartnerFreeze, d.PartnerID)
	event.Raise(tx, event.Alert{Kind: view.AlertReversalShort, Subject: d.Code, Message: message})
	_, err := ReverseDeposit(ctx, tx, d, db.ChainDepositStatusREVERSALSHORT)
	return err
}
