// Package ledger keeps the partners' USDT: balances, holds, and the entries behind them.
package ledger

import (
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
	var partitions []Partition
	postings := map[Partition]*posting{}
	for _, l := range lines {
		if l.Amount == 0 && l.Held == 0 {
			continue
		}
		if postings[l.Partition] == nil {
			partitions = append(partitions, l.Partition)
			postings[l.Partition] = &posting{PartnerID: l.PartnerID, Network: l.Network}
		}
		postings[l.Partition].add(l)
	}
	if len(partitions) == 0 {
		return
	}
	gates(tx, partitions, new([]db.Partition))
	for _, partition := range partitions {
		pg.Exec(tx, tx.LedgerPost, db.LedgerPostParams(*postings[partition]))
	}
}

// posting is the lines of one partition.
type posting db.LedgerPostParams

func (p *posting) add(l Line) {
	p.AmountUSDT, p.HeldUSDT = p.AmountUSDT+l.Amount, p.HeldUSDT+l.Held
	if l.Amount == 0 {
		return
	}
	p.AmountsUSDT = append(p.AmountsUSDT, int64(l.Amount))
	p.SoFarUSDT = append(p.SoFarUSDT, int64(p.AmountUSDT))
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

// Available takes the gates and returns what each partition has free. It is for a caller that must
// carry on when funds are short; others just [Post]. Name every partition that will be posted to.
func Available(tx *pg.Tx, partitions ...Partition) (map[Partition]money.USDT, error) {
	var rows []db.Partition
	gates(tx, partitions, &rows)
	if err := tx.Flush(); err != nil {
		return nil, err
	}
	free := make(map[Partition]money.USDT, len(rows))
	for _, row := range rows {
		free[Partition{row.PartnerID, row.Network}] = row.BalanceUSDT - row.HeldUSDT
	}
	return free, nil
}

// gates locks the partitions. One that is not known to exist is first created, if it is missing.
func gates(tx *pg.Tx, partitions []Partition, rows *[]db.Partition) {
	var keys db.PartitionLockParams
	known := true
	for _, p := range partitions {
		keys.PartnerIDs = append(keys.PartnerIDs, p.PartnerID)
		keys.Networks = append(keys.Networks, string(p.Network))
		known = tx.Done(p) && known
	}
	if !known {
		pg.Exec(tx, tx.PartitionOpen, db.PartitionOpenParams(keys))
	}
	pg.Collect(tx, rows, tx.PartitionLock, keys)
}
