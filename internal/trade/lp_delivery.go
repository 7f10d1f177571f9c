package trade

import (
	"dari/db"
	"dari/internal/ledger"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/remote/lp"
	"dari/internal/secret"
	"dari/internal/view"
)

// bookDelivery makes sure that the chain transfer behind a completion does not stand as a deposit
// too, whatever becomes of the completion. credit is what the caller is about to add to the
// partner's funds. If the transfer cannot be booked, the operator is told, and nothing may be credited.
func (w *work) bookDelivery(d *depositOrder, trade lp.Trade, credit money.USDT) (booked bool, err error) {
	network, l := db.Network(trade.Network), d.lpCard().lead()
	if trade.TxHash == "" || !network.Valid() {
		return true, nil // the custodian can report no such transfer
	}
	if !d.lpCard().live() { // it may have been paid, and a partner that may be frozen is locked before the transfer
		pg.Queue(w.tx, (*db.Queries).CustodyPartnerLock, d.PartnerID)
	}
	seen, err := w.tx.LPDeliveryRecord(w.ctx, db.LPDeliveryRecordParams{
		Code: secret.NewCode("dep"), PartnerID: d.PartnerID, Network: network, TxHash: trade.TxHash,
		LogIndex: *trade.LogIndex, AmountUSDT: trade.USDT, LegID: &l.ID,
	})
	named := "The liquidity provider names transfer " + seen.Code + " as its delivery, "
	switch {
	case err != nil:
		return false, err
	case seen.LegID == nil || *seen.LegID != l.ID:
		w.alertLP(view.AlertLPContradiction, d, named+"but that is another partner's or another leg's. Nothing was credited.")
		return false, nil
	case seen.Status == db.ChainDepositStatusLPDELIVERY:
		return true, nil
	case seen.Status != db.ChainDepositStatusCREDITED:
		w.alertLP(view.AlertLPContradiction, d, named+"but that was reversed. Nothing was credited.")
		return false, nil
	case seen.AmountUSDT != trade.USDT:
		w.alertLP(view.AlertLPContradiction, d, named+"but that is a deposit of "+seen.AmountUSDT.String()+" USDT. Nothing was credited.")
		return false, nil
	}

	// The custodian reported it first, so its credit has to be taken back.
	partition := ledger.DepositPartition(seen)
	free, err := ledger.Available(w.ctx, w.tx, partition)
	if err != nil {
		return false, err
	}
	if free[partition]+credit >= seen.AmountUSDT {
		return true, w.takeBack(seen)
	}
	paid, err := w.tx.LPDeliveryWasCredited(w.ctx, l.Code)
	if paid {
		err = ledger.ReverseDepositShort(w.ctx, w.tx, &seen,
			named+"which a ruling has credited too. The partner lacks the funds to give it back, and is frozen.")
	} else {
		w.alertLP(view.AlertLPContradiction, d, named+"and the partner lacks the funds to give that deposit back. Nothing was credited.")
	}
	// A closed leg's claim may still open, since paying it takes the deposit back.
	return !d.lpCard().live(), err
}

// takeBackDeliveries goes with every ruling that pays a card. A delivery that still stands as a
// deposit is debited in the same posting, so a partner that cannot afford that is not paid again.
func (w *work) takeBackDeliveries(c card) error {
	owed, err := w.tx.LPDeliveryLockOwed(w.ctx, &c.lead().ID)
	for _, deposit := range owed {
		if err := w.takeBack(deposit); err != nil {
			return err
		}
	}
	return err
}

func (w *work) takeBack(deposit db.ChainDeposit) error {
	debit, err := ledger.ReverseDeposit(w.ctx, w.tx, &deposit, db.ChainDepositStatusLPDELIVERY)
	w.lines = append(w.lines, debit)
	return err
}
