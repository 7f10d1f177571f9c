package trade

import (
	"fmt"

	"dari/db"
	"dari/internal/ledger"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/remote/lp"
	"dari/internal/secret"
	"dari/internal/view"
)

// bookDelivery makes sure that the chain transfer behind a completion does not stand as a deposit
// too. It takes back no deposit but the leg's one delivery, for the leg's amount. credit is what the caller is about to add to the
// partner's funds. If the transfer cannot be booked, the operator is told, and nothing may be credited.
func (w *work) bookDelivery(d *depositOrder, trade lp.Trade, credit money.USDT) (booked bool, err error) {
	network, l := db.Network(trade.Network), d.lpCard().lead()
	if trade.TxHash == "" || !network.Valid() {
		return true, nil // the custodian can report no such transfer
	}
	if !d.lpCard().live() { // it may have been paid, and a partner that may be frozen is locked before the transfer
		pg.Queue(w.tx, (*db.Queries).CustodyPartnerLock, d.PartnerID)
	}
	pg.Queue(w.tx, (*db.Queries).TransactionLock, trade.TxHash)
	index, err := w.tx.LPDeliveryIndex(w.ctx, db.LPDeliveryIndexParams{
		Network: network, TxHash: trade.TxHash, LogIndex: *trade.LogIndex, PartnerID: d.PartnerID, AmountUSDT: l.USDT, LegID: l.ID,
	})
	if err != nil {
		return false, err
	}
	seen, err := w.tx.LPDeliveryRecord(w.ctx, db.LPDeliveryRecordParams{
		Code: secret.NewCode("dep"), PartnerID: d.PartnerID, Network: network, TxHash: trade.TxHash,
		LogIndex: index, AmountUSDT: l.USDT, LegID: &l.ID,
	})
	if err != nil {
		return false, err
	}
	refuse := func(format string, args ...any) (bool, error) {
		w.alertLP(view.AlertLPContradiction, d, fmt.Sprintf(format, append([]any{seen.Code}, args...)...))
		return false, nil
	}
	switch {
	case orZero(seen.LegID) != l.ID:
		return refuse("The liquidity provider names transfer %s as its delivery, but that is another partner's or another leg's, " +
			"or is too old or too large. It stands as it was, and nothing was credited.")
	case seen.Status == db.ChainDepositStatusLPDELIVERY:
		return true, ledger.FindHouseDelivery(w.ctx, w.tx, network, trade.TxHash)
	case seen.Status != db.ChainDepositStatusCREDITED:
		return refuse("The liquidity provider names transfer %s as its delivery, but that was reversed. Nothing was credited.")
	case seen.AmountUSDT != l.USDT:
		return refuse("The liquidity provider names transfer %s as its delivery, but that is a deposit of %s USDT. "+
			"It stands unless a ruling now pays the leg, and nothing was credited.", seen.AmountUSDT)
	}

	// The custodian reported it first, so its credit has to be taken back.
	leg, err := w.tx.LPDeliveryStanding(w.ctx, l.ID)
	if err != nil || leg.Delivered || (!leg.Paid && !d.agreedTo(trade)) {
		return true, err
	}
	partition := ledger.DepositPartition(seen)
	free, err := ledger.Available(w.ctx, w.tx, partition)
	switch {
	case err != nil:
		return false, err
	case free[partition]+credit >= seen.AmountUSDT:
		return true, w.takeBack(seen)
	case leg.Paid:
		err = ledger.ReverseDepositShort(w.ctx, w.tx, &seen, fmt.Sprintf("The liquidity provider names transfer %s as its delivery, "+
			"which a ruling has credited too. The partner lacks the funds to give it back, and is frozen.", seen.Code))
		w.markDelivery(seen)
	default:
		_, err = refuse("The liquidity provider names transfer %s as its delivery, and the partner lacks the funds to give that deposit back. Nothing was credited.")
	}
	// A closed leg's claim may still open, since paying it takes the deposit back.
	return !d.lpCard().live(), err
}

// takeBackDeliveries goes with every ruling that pays a card. A delivery that still stands as a
// deposit is debited in the same posting, so a partner that cannot afford that is not paid again.
func (w *work) takeBackDeliveries(c card) error {
	pg.Queue(w.tx, (*db.Queries).LPDeliveryLock, &c.lead().ID)
	owed, err := w.tx.LPDeliveryGetOwed(w.ctx, &c.lead().ID)
	if err != nil || len(owed) == 0 {
		return err
	}
	return w.takeBack(owed[0])
}

func (w *work) takeBack(deposit db.ChainDeposit) error {
	debit, err := ledger.ReverseDeposit(w.ctx, w.tx, &deposit, db.ChainDepositStatusLPDELIVERY)
	w.markDelivery(deposit)
	w.lines = append(w.lines, debit)
	return err
}

func (w *work) markDelivery(deposit db.ChainDeposit) {
	pg.Queue(w.tx, (*db.Queries).LPDeliveryMark, deposit.ID)
	pg.Queue(w.tx, (*db.Queries).LPDebtApplyDelivery, *deposit.LegID)
}

// openDebt notes that the LP owes what a leg has credited, unless it has delivered that already.
func (w *work) openDebt(d *depositOrder, l *db.Leg) {
	if l.PaidUSDT > 0 {
		pg.Queue(w.tx, (*db.Queries).LPDebtOpen, db.LPDebtOpenParams{LegID: l.ID, Network: d.Network, AmountUSDT: l.PaidUSDT})
		pg.Queue(w.tx, (*db.Queries).LPDeliveryLock, &l.ID)
		pg.Queue(w.tx, (*db.Queries).LPDebtApplyDelivery, l.ID)
	}
}
