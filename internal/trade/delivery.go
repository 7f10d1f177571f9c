package trade

import (
	"context"

	"dari/db"
	"dari/internal/event"
	"dari/internal/ledger"
	"dari/internal/lp"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/view"
)

// bookDelivery makes sure that the chain transfer behind a completion does not stand as a deposit
// too, whatever becomes of the completion. credit is what the caller is about to add to the
// partner's funds. If the transfer cannot be booked, the operator is told, and nothing may be credited.
func (w *work) bookDelivery(ctx context.Context, d *deal, trade lp.Trade, credit money.USDT) (booked bool, err error) {
	network := db.Network(trade.Network)
	if trade.TxHash == "" || !network.Valid() {
		return true, nil // the custodian can report no such transfer
	}
	pg.Exec(w.tx, w.tx.LPDeliveryRecord, db.LPDeliveryRecordParams{
		Code: secret.NewCode("dep"), PartnerID: d.PartnerID, Network: network, TxHash: trade.TxHash,
		LogIndex: trade.LogIndex, AmountUSDT: trade.USDT,
	})
	seen, err := w.tx.LPDeliveryLock(ctx, db.LPDeliveryLockParams{Network: network, TxHash: trade.TxHash, LogIndex: trade.LogIndex})
	if err != nil || seen.Status == db.ChainDepositStatusLPDELIVERY {
		return err == nil, err
	}

	// The custodian reported it first, so its credit has to be taken back.
	named := "The liquidity provider names deposit " + seen.Code + " as its delivery, "
	if seen.Status != db.ChainDepositStatusCREDITED || seen.PartnerID != d.PartnerID || seen.AmountUSDT != trade.USDT {
		w.alertLP(view.AlertLPContradiction, d, named+"but that was reversed, or is for another partner or amount. Nothing was credited.")
		return false, nil
	}
	partition := ledger.Partition{PartnerID: d.PartnerID, Network: network}
	free, err := ledger.Available(w.tx, partition)
	if err != nil {
		return false, err
	}
	if free[partition]+credit < seen.AmountUSDT {
		w.alertLP(view.AlertLPContradiction, d, named+"and the partner lacks the funds to give that back. Crediting the leg would pay it twice.")
		return false, nil
	}
	pg.Exec(w.tx, w.tx.LPDeliveryReclassify, seen.ID)
	seen.Status = db.ChainDepositStatusLPDELIVERY
	w.events = append(w.events, event.Event{PartnerID: d.PartnerID, Type: view.ChainDepositReversed, Data: view.NewChainDeposit(seen)})
	w.lastLines = append(w.lastLines, ledger.Line{
		Partition: partition, Fact: seen.Code, Type: db.EntryTypeDEBIT, Counter: db.CounterAccountCHAIN,
		Amount: -seen.AmountUSDT, TxHash: seen.TxHash,
	})
	return true, nil
}
