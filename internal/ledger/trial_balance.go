package ledger

import (
	"context"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/view"
)

// TrialBalanceDate chooses the moment of a trial balance.
type TrialBalanceDate struct {
	Date string `query:"date" maxLength:"60" doc:"Up to the end of this date in Korean time, or before this RFC 3339 time. Now if left out." example:"2026-03-31"`
}

// TrialBalance sets the counter-accounts, which are sums of entries, against the partners' running balances.
func (b *Books) TrialBalance(ctx context.Context, who actor.Actor, date TrialBalanceDate) (view.TrialBalance, error) {
	if err := who.MustOperate(); err != nil {
		return view.TrialBalance{}, err
	}
	at, err := parseBound("date", date.Date, 1, latestTime)
	if err != nil {
		return view.TrialBalance{}, err
	}
	var totals map[db.Network]db.LedgerTotalsBeforeRow
	err = b.pool.Snapshot(ctx, func(tx *pg.Tx) (err error) {
		totals, err = totalsBefore(ctx, tx, at)
		return err
	})
	if !at.Before(latestTime) {
		at = time.Now()
	}
	trial := view.TrialBalance{At: at, Balanced: true, Items: []view.TrialBalanceLine{}, Fees: []view.FeeAccount{}}
	for _, network := range db.AllNetworkValues() {
		t, inUse := totals[network]
		if !inUse {
			continue
		}
		// What credits a partner debits its counter-account.
		for _, account := range []struct {
			name  string
			debit int64
		}{{"CHAIN", t.Chain}, {"P2P", t.P2P}, {"LP", t.LP}, {"FEES", t.Fee + t.Collected}, {"OPERATOR", t.Adjustment}, {"PARTNERS", -t.Balance}} {
			line := view.TrialBalanceLine{
				Network: network, Account: account.name, Debit: money.USDT(max(account.debit, 0)), Credit: money.USDT(max(-account.debit, 0)),
			}
			trial.Items, trial.Debit, trial.Credit = append(trial.Items, line), trial.Debit+line.Debit, trial.Credit+line.Credit
		}
		trial.Balanced = trial.Balanced && trial.Debit == trial.Credit
		trial.Fees = append(trial.Fees, view.FeeAccount{
			Network: network, Earned: feesOf(-t.Fee, -t.WithdrawalFee), Collected: money.USDT(t.Collected), Uncollected: uncollected(t),
		})
	}
	return trial, err
}

// totalsBefore adds up all partners' totals on each network.
func totalsBefore(ctx context.Context, tx *pg.Tx, at time.Time) (map[db.Network]db.LedgerTotalsBeforeRow, error) {
	partners, err := tx.PartitionOwners(ctx)
	if err != nil {
		return nil, err
	}
	rows, err := tx.LedgerTotalsBefore(ctx, db.LedgerTotalsBeforeParams{PartnerIDs: partners, Bounds: []time.Time{at}})
	totals := map[db.Network]db.LedgerTotalsBeforeRow{}
	for _, row := range rows {
		t := totals[row.Network]
		t.Chain, t.P2P, t.LP, t.Adjustment = t.Chain+row.Chain, t.P2P+row.P2P, t.LP+row.LP, t.Adjustment+row.Adjustment
		t.Fee, t.WithdrawalFee, t.Collected = t.Fee+row.Fee, t.WithdrawalFee+row.WithdrawalFee, t.Collected+row.Collected
		t.Balance += row.Balance
		totals[row.Network] = t
	}
	return totals, err
}

// ExportTrialBalance returns what writes a trial balance as CSV, with its totals in the last row.
func (b *Books) ExportTrialBalance(ctx context.Context, who actor.Actor, date TrialBalanceDate) (view.Export, error) {
	trial, err := b.TrialBalance(ctx, who, date)
	lines := view.List[view.TrialBalanceLine]{Items: append(trial.Items, view.TrialBalanceLine{Account: "TOTAL", Debit: trial.Debit, Credit: trial.Credit})}
	return view.NewCSV(func(view.Page) (view.List[view.TrialBalanceLine], error) { return lines, err },
		[]string{"beforeKst", "network", "account", "debit", "credit"},
		func(l view.TrialBalanceLine) []any { return []any{trial.At, l.Network, l.Account, l.Debit, l.Credit} })
}
