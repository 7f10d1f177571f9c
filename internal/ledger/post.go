// Package ledger keeps the partners' USDT: balances, holds, and the entries behind them.
package ledger

import (
	"cmp"
	"context"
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
	var partitions []Partition
	postings := map[Partition]*posting{}
	// Credits come first, so that no balance is negative on the way to one that is not.
	creditsFirst := func(a, b Line) int { return cmp.Compare(b.Amount, 0) - cmp.Compare(a.Amount, 0) }
	for _, l := range slices.SortedStableFunc(slices.Values(lines), creditsFirst) {
		if l.Amount == 0 && l.Held == 0 {
			continue
		}
		if postings[l.Partition] == nil {
			partitions = append(partitions, l.Partition)
			postings[l.Partition] = &posting{PartnerID: l.PartnerID, Network: l.Network}
		}
		postings[l.Partition].add(l)
	}
	slices.SortFunc(partitions, lockOrder)
	for _, partition := range partitions {
		pg.Queue(tx, (*db.Queries).PartitionAwait, db.PartitionAwaitParams(partition))
		pg.Queue(tx, (*db.Queries).LedgerPost, db.LedgerPostParams(*postings[partition]))
	}
}

// posting is the lines of one partition.
type posting db.LedgerPostParams

func (p *posting) add(l Line) {
	p.HeldUSDT += int64(l.Held)
	if l.Amount == 0 {
		return
	}
	p.AmountsUSDT = append(p.AmountsUSDT, int64(l.Amount))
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
func Available(ctx context.Context, tx *pg.Tx, partitions ...Partition) (map[Partition]money.USDT, error) {
	var keys db.PartitionLockParams
	for _, p := range partitions {
		keys.PartnerIDs, keys.Networks = append(keys.PartnerIDs, p.PartnerID), append(keys.Networks, string(p.Network))
	}
	rows, err := tx.PartitionLock(ctx, keys)
	free := make(map[Partition]money.USDT, len(rows))
	for _, row := range rows {
		free[Partition{row.PartnerID, row.Network}] = row.BalanceUSDT - row.HeldUSDT
	}
	return free, err
}

// lockOrder is PartitionLock's: by partner, and then by network as the schema lists them.
func lockOrder(a, b Partition) int {
	networks := db.AllNetworkValues()
	return cmp.Or(cmp.Compare(a.PartnerID, b.PartnerID), slices.Index(networks, a.Network)-slices.Index(networks, b.Network))
}
