package custody

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"dari/db"
	"dari/internal/admin/halt"
	"dari/internal/event"
	"dari/internal/input"
	"dari/internal/ledger"
	"dari/internal/pg"
	"dari/internal/remote/node"
	"dari/internal/secret"
	"dari/internal/view"
)

// depositLockWait is far longer than any trade holds a partner's balance.
const depositLockWait = 2 * time.Second

// errAddressesChanged means that the addresses by which a transfer would be judged are no longer those that are watched.
var errAddressesChanged = errors.New("the watched addresses have changed")

func unlessAddressesChanged(err error) error {
	if errors.Is(err, errAddressesChanged) {
		return nil
	}
	return err
}

// recordAll records transfers in order. So that one partner's locked balance holds up nobody else, it puts that
// partner's deposits off, and their blocks must then be read again. An outflow is never put off, since the
// reserves would look short without it.
func (w *wallet) recordAll(ctx context.Context, transfers []node.Transfer) (putOff bool, err error) {
	for _, t := range transfers {
		switch from, to := w.ends(t); {
		case from != nil || to == nil || to.PartnerID == nil:
			err = w.record(ctx, t)
		case w.locked[*to.PartnerID]:
			putOff = true
		default:
			if err = w.record(pg.WaitingAtMost(ctx, depositLockWait), t); pg.Locked(err) {
				w.locked[*to.PartnerID], putOff, err = true, true, nil
			}
		}
		if err != nil {
			break
		}
	}
	return putOff, err
}

// record does, once, all that follows from a final transfer.
func (w *wallet) record(ctx context.Context, t node.Transfer) error {
	from, to := w.ends(t)
	if from == nil && (to == nil || t.Amount == 0) {
		return nil
	}
	kind := db.WalletTransferKindMOVE
	if from == nil {
		kind = db.WalletTransferKindINFLOW
	} else if to == nil {
		kind = db.WalletTransferKindUNEXPLAINED
	}
	return w.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.Queue(tx, (*db.Queries).ChainLock, w.network)
		chain, err := tx.ChainGet(ctx, w.network)
		if err != nil || chain.AddressVersion != w.chain.AddressVersion {
			return cmp.Or(err, errAddressesChanged)
		}
		pg.Queue(tx, (*db.Queries).TransactionLock, t.TxHash)
		pg.Queue(tx, (*db.Queries).IncomingTransferClear, db.IncomingTransferClearParams{Network: w.network, TxHash: t.TxHash})
		row, err := tx.WalletTransferRecord(ctx, db.WalletTransferRecordParams{
			Code: secret.NewCode("tr"), Network: w.network, Block: t.Block, TxHash: t.TxHash, Kind: kind, AmountUSDT: t.Amount, Repeat: t.Repeat,
			FromAddress: input.AddressOf(w.network, t.From), ToAddress: input.AddressOf(w.network, t.To),
		})
		if err != nil {
			return unlessNoRows(err)
		}
		return accountFor(ctx, tx, row, to, t.LogIndex)
	})
}

func unlessNoRows(err error) error {
	if pg.NoRows(err) {
		return nil
	}
	return err
}

// accountFor finds what a new transfer pays, and whom it credits. to is nil if it leaves the wallet.
func accountFor(ctx context.Context, tx *pg.Tx, t db.WalletTransfer, to *db.WalletAddressListWatchedRow, logIndex int32) (err error) {
	var lines []ledger.Line
	if t.Kind != db.WalletTransferKindINFLOW {
		paid, err := tx.WithdrawalLockFitting(ctx, db.WithdrawalLockFittingParams{Network: t.Network, Address: t.ToAddress, AmountUSDT: t.AmountUSDT})
		if err == nil {
			t.Kind, t.WithdrawalID = db.WalletTransferKindPAYOUT, &paid.ID
			lines, err = confirmWithdrawal(ctx, tx, paid, t.TxHash)
		}
		if err = unlessNoRows(err); err != nil {
			return err
		}
	}
	switch {
	case t.Kind == db.WalletTransferKindUNEXPLAINED:
		err = excuseOrHalt(ctx, tx, &t)
	case t.Kind == db.WalletTransferKindINFLOW && to.PartnerID == nil:
		return ledger.FindHouseDelivery(ctx, tx, t.Network, t.TxHash)
	case t.Kind != db.WalletTransferKindMOVE && to != nil && to.PartnerID != nil:
		var credit ledger.Line
		credit, err = creditPartner(ctx, tx, &t, to, logIndex)
		lines = append(lines, credit)
	}
	saveTransfer(tx, t)
	ledger.Post(tx, lines...)
	return err
}

func saveTransfer(tx *pg.Tx, t db.WalletTransfer) {
	pg.Queue(tx, (*db.Queries).WalletTransferSettle, db.WalletTransferSettleParams{
		ID: t.ID, Kind: t.Kind, DepositID: t.DepositID, WithdrawalID: t.WithdrawalID, AnnouncementID: t.AnnouncementID, Explanation: t.Explanation,
	})
}

// creditPartner reports a transfer as the custodian would, so one that both report is credited once.
func creditPartner(ctx context.Context, tx *pg.Tx, t *db.WalletTransfer, to *db.WalletAddressListWatchedRow, logIndex int32) (ledger.Line, error) {
	if t.AmountUSDT > ledger.MaxAmount {
		event.Raise(tx, event.Alert{Kind: view.AlertDepositConflict, Subject: t.Code, Message: fmt.Sprintf(
			"A transfer to %s on %s is of more than %s USDT. Nothing was posted.", t.ToAddress, t.Network, ledger.MaxAmount)})
		return ledger.Line{}, nil
	}
	logIndex, err := tx.WalletDepositIndex(ctx, db.WalletDepositIndexParams{
		Network: t.Network, TxHash: t.TxHash, PartnerID: *to.PartnerID, AmountUSDT: t.AmountUSDT, LogIndex: logIndex,
	})
	if err != nil {
		return ledger.Line{}, err
	}
	d, err := recordDeposit(ctx, tx, db.ChainDepositRecordParams{
		Code: secret.NewCode("dep"), PartnerID: *to.PartnerID, Network: t.Network,
		TxHash: t.TxHash, LogIndex: logIndex, AmountUSDT: t.AmountUSDT, Status: db.ChainDepositStatusCREDITED,
	}, *to.PartnerCode)
	if d.outcome != Conflict {
		t.DepositID = &d.ID
	}
	return d.credit, err
}

// excuseOrHalt deals with USDT that has left the wallet and paid no withdrawal.
func excuseOrHalt(ctx context.Context, tx *pg.Tx, t *db.WalletTransfer) error {
	id, err := tx.AnnouncementUse(ctx, db.AnnouncementUseParams{Network: t.Network, Address: t.ToAddress, AmountUSDT: t.AmountUSDT})
	if !pg.NoRows(err) {
		t.Kind, t.AnnouncementID = db.WalletTransferKindANNOUNCED, &id
		return err
	}
	event.Raise(tx, event.Alert{Kind: view.AlertUnexplainedOutflow, Subject: t.Code, Message: fmt.Sprintf(
		"%s USDT went from %s to %s on %s, in transaction %s, and fits no taken withdrawal and no announcement. Dari is halted until an admin explains it.",
		t.AmountUSDT, t.FromAddress, t.ToAddress, t.Network, t.TxHash)})
	halt.Begin(tx, db.HaltCauseOUTFLOW, t.Code, fmt.Sprintf("%s USDT left the wallet on %s, and nobody has explained it", t.AmountUSDT, t.Network))
	return nil
}
