// Package ledger keeps the partners' USDT: balances, holds, and the entries behind them.
package ledger

import (
	"slices"

	"dari/db"
	"dari/internal/money"
	"dari/internal/pg"
)

// Partition is one partner's USDT on one network.
type Partition struct {
	PartnerID int64
	Network   db.Network
}

// Line changes a partition. With an Amount it writes an entry; with only Held it changes the hold.
type Line struct {
	Partition
	Amount  money.USDT // signed
	Held    money.USDT // signed
	Type    db.EntryType
	Counter db.CounterAccount
	// Fact is the code of the cause. It can post each type of entry once.
	Fact string

	OrderCode     string
	PartnerUserID string
	Reference     string
	AmountKRW     int64
	Rate          money.Rate
	TxHash        string
}

// Post queues the lines behind their gates. If it would leave a partition holding more than it has,
// the transaction fails with INSUFFICIENT_FUNDS.
//
// Gates come last in the lock order, so a transaction posts once, after its other locks.
func Post(tx *pg.Tx, lines ...Line) {
	lines = slices.DeleteFunc(slices.Clone(lines), func(l Line) bool { return l.Amount == 0 && l.Held == 0 })
	if len(lines) == 0 {
		return
	}
	var p db.LedgerPostParams
	for _, l := range lines {
		p.PartnerIDs = append(p.PartnerIDs, l.PartnerID)
		p.Networks = append(p.Networks, string(l.Network))
		p.AmountsUSDT = append(p.AmountsUSDT, int64(l.Amount))
		p.HoldsUSDT = append(p.HoldsUSDT, int64(l.Held))
		p.Types = append(p.Types, string(l.Type))
		p.CounterAccounts = append(p.CounterAccounts, string(l.Counter))
		p.Facts = append(p.Facts, l.Fact)
		p.OrderCodes = append(p.OrderCodes, l.OrderCode)
		p.PartnerUserIDs = append(p.PartnerUserIDs, l.PartnerUserID)
		p.Refs = append(p.Refs, l.Reference)
		p.AmountsKRW = append(p.AmountsKRW, l.AmountKRW)
		p.Rates = append(p.Rates, int64(l.Rate))
		p.TxHashes = append(p.TxHashes, l.TxHash)
	}
	gates(tx, db.PartitionLockParams{PartnerIDs: p.PartnerIDs, Networks: p.Networks}, new([]db.Partition))
	pg.Exec(tx, tx.LedgerPost, p)
}

// Available takes the gates and returns what each partition has free. It is for a caller that must
// carry on when funds are short; others just [Post]. Name every partition that will be posted to.
func Available(tx *pg.Tx, partitions ...Partition) (map[Partition]money.USDT, error) {
	var keys db.PartitionLockParams
	for _, p := range partitions {
		keys.PartnerIDs = append(keys.PartnerIDs, p.PartnerID)
		keys.Networks = append(keys.Networks, string(p.Network))
	}
	var rows []db.Partition
	gates(tx, keys, &rows)
	if err := tx.Flush(); err != nil {
		return nil, err
	}
	free := make(map[Partition]money.USDT, len(rows))
	for _, row := range rows {
		free[Partition{row.PartnerID, row.Network}] = row.BalanceUSDT - row.HeldUSDT
	}
	return free, nil
}

func gates(tx *pg.Tx, keys db.PartitionLockParams, rows *[]db.Partition) {
	pg.Exec(tx, tx.PartitionOpen, db.PartitionOpenParams(keys))
	pg.Collect(tx, rows, tx.PartitionLock, keys)
}
