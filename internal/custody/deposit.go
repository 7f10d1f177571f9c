package custody

import (
	"context"
	"fmt"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/ledger"
	"dari/internal/pg"
	"dari/internal/remote/custodian"
	"dari/internal/secret"
	"dari/internal/view"
)

// deposit acts on the custodian's word that a transfer was confirmed or reversed.
func (s *Service) deposit(ctx context.Context, t custodian.Transfer, news db.ChainDepositStatus) (outcome Outcome, err error) {
	if t.Amount > ledger.MaxAmount {
		return "", fault.AmountOutOfRange.Because("amount must be at most %s USDT", ledger.MaxAmount)
	}
	partnerID, err := s.pool.PartnerIDOf(ctx, t.PartnerCode)
	switch {
	case pg.NoRows(err):
		return "", fault.NotFound.Because("no partner has this partnerCode")
	case err != nil:
		return "", err
	case t.Amount == 0:
		return Ignored, nil
	}
	reported := db.ChainDepositRecordParams{
		Code: secret.NewCode("dep"), PartnerID: partnerID, Network: db.Network(t.Network),
		TxHash: t.TxHash, LogIndex: *t.LogIndex, AmountUSDT: t.Amount, Status: news,
	}
	err = s.pool.Tx(pg.ForPartner(ctx, partnerID), func(tx *pg.Tx) error {
		if news == db.ChainDepositStatusREVERSED {
			pg.Queue(tx, (*db.Queries).CustodyPartnerLock, partnerID)
		}
		if news == db.ChainDepositStatusCREDITED {
			// The wallet may have recorded it under another log index.
			pg.Queue(tx, (*db.Queries).TransactionLock, t.TxHash)
			seen, err := tx.WalletTransferReached(ctx, db.WalletTransferReachedParams{Network: reported.Network, TxHash: t.TxHash, AmountUSDT: t.Amount, PartnerID: partnerID})
			if outcome = Duplicate; seen || err != nil {
				return err
			}
		}
		recorded, err := recordDeposit(ctx, tx, reported, t.PartnerCode)
		outcome = recorded.outcome
		ledger.Post(tx, recorded.credit)
		return err
	})
	return outcome, err
}

// A recordedDeposit is what came of a report.
type recordedDeposit struct {
	db.ChainDeposit
	outcome Outcome
	// credit is for the caller's one posting. It is empty if there is nothing to credit.
	credit ledger.Line
}

// recordDeposit acts on a report from the custodian or the wallet. Whichever report comes first makes
// the row, so a reversal that overtakes its deposit leaves nothing to credit.
func recordDeposit(ctx context.Context, tx *pg.Tx, reported db.ChainDepositRecordParams, partnerCode string) (recordedDeposit, error) {
	pg.Queue(tx, (*db.Queries).ChainDepositRecord, reported)
	d, err := tx.ChainDepositLock(ctx, db.ChainDepositLockParams{Network: reported.Network, TxHash: reported.TxHash, LogIndex: reported.LogIndex})
	if err != nil {
		return recordedDeposit{}, err
	}
	r := recordedDeposit{ChainDeposit: d}
	switch first, reversal := d.Code == reported.Code, reported.Status == db.ChainDepositStatusREVERSED; {
	case first && reversal:
		r.outcome = Applied
	case first:
		r.outcome, r.credit = Applied, ledger.DepositCredit(d)
		event.Emit(tx, event.Event{PartnerID: d.PartnerID, Type: view.ChainDepositCredited, Data: view.NewChainDeposit(d)})
	case d.Awaited && !reversal:
		return recordAwaited(ctx, tx, d, reported, partnerCode)
	case d.Status == db.ChainDepositStatusLPDELIVERY && reversal:
		r.outcome = Conflict
		pg.Queue(tx, (*db.Queries).LPDeliveryStopAwaiting, d.ID)
		raiseConflict(tx, d, "It was the liquidity provider's delivery for a leg, and the custodian has reversed it.")
	// A reversal takes back what was credited, whatever amount it names.
	case d.PartnerID != reported.PartnerID, d.AmountUSDT != reported.AmountUSDT && !reversal:
		r.outcome = Conflict
		raiseConflict(tx, d, fmt.Sprintf("It is now reported as %s USDT for partner %s.", reported.AmountUSDT, partnerCode))
	case d.Status == db.ChainDepositStatusCREDITED && reversal:
		r.outcome, err = Applied, reverse(ctx, tx, d, partnerCode)
	case d.Status == db.ChainDepositStatusCREDITED, reversal:
		r.outcome = Duplicate
	default:
		r.outcome = Ignored
	}
	return r, err
}

func raiseConflict(tx *pg.Tx, d db.ChainDeposit, what string) {
	event.Raise(tx, event.Alert{Kind: view.AlertDepositConflict, Subject: d.Code, Message: fmt.Sprintf(
		"Transfer %d of %s on %s is recorded as %s USDT. %s Nothing was posted.", d.LogIndex, d.TxHash, d.Network, d.AmountUSDT, what)})
}

func reverse(ctx context.Context, tx *pg.Tx, d db.ChainDeposit, partnerCode string) error {
	partition := ledger.DepositPartition(d)
	free, err := ledger.Available(ctx, tx, partition)
	if err != nil {
		return err
	}
	if free[partition] < d.AmountUSDT {
		return ledger.ReverseDepositShort(ctx, tx, &d, fmt.Sprintf(
			"A deposit of %s USDT on %s was reversed, but partner %s has only %s available. Nothing was posted, and the partner is frozen.",
			d.AmountUSDT, d.Network, partnerCode, free[partition]))
	}
	debit, err := ledger.ReverseDeposit(ctx, tx, &d, db.ChainDepositStatusREVERSED)
	ledger.Post(tx, debit)
	return err
}

// CollectReversal posts a reversal that the partner's funds did not cover, now that they do.
// The partner stays frozen until the operator says otherwise.
func (s *Service) CollectReversal(ctx context.Context, who actor.Actor, code string) (view.ChainDeposit, error) {
	if err := who.MustOperate(); err != nil {
		return view.ChainDeposit{}, err
	}
	var d db.ChainDeposit
	err := s.pool.Tx(ctx, func(tx *pg.Tx) (err error) {
		pg.RegisterKey(ctx, tx, code)
		if d, err = tx.ChainDepositGet(ctx, code); err != nil {
			return err
		}
		d, err = tx.ChainDepositLock(ctx, db.ChainDepositLockParams{Network: d.Network, TxHash: d.TxHash, LogIndex: d.LogIndex})
		switch {
		case err != nil, d.Status == db.ChainDepositStatusREVERSED:
			return err
		case d.Status != db.ChainDepositStatusREVERSALSHORT:
			return fault.StateConflict.Because("the custodian has not reversed this deposit")
		}
		who.Record(tx, "chain_deposit.collect", code, d.AmountUSDT.String()+" USDT")
		debit, err := ledger.ReverseDeposit(ctx, tx, &d, db.ChainDepositStatusREVERSED)
		ledger.Post(tx, debit)
		event.Clear(tx, view.AlertReversalShort, code)
		return err
	})
	return view.NewChainDeposit(d), err
}

// Deposit returns one chain deposit.
func (s *Service) Deposit(ctx context.Context, who actor.Actor, code string) (view.ChainDeposit, error) {
	d, err := s.pool.ChainDepositGet(ctx, code)
	if err == nil && !who.Reaches(d.PartnerID) {
		return view.ChainDeposit{}, fault.NotFound
	}
	return view.NewChainDeposit(d), err
}

// Deposits lists a partner's chain deposits, newest first.
func (s *Service) Deposits(ctx context.Context, partnerID int64, page view.Page) (view.List[view.ChainDeposit], error) {
	before, err := page.Before()
	if err != nil {
		return view.List[view.ChainDeposit]{}, err
	}
	rows, err := s.pool.ChainDepositList(ctx, db.ChainDepositListParams{PartnerID: partnerID, Before: before, RowLimit: page.Rows()})
	return view.NewList(page, rows, func(d db.ChainDeposit) (int64, view.ChainDeposit) { return d.ID, view.NewChainDeposit(d) }), err
}
