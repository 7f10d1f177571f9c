package ledger

import (
	"context"
	"errors"
	"slices"
	"time"

	"dari/db"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/money"
	"dari/internal/view"
)

const (
	monthLayout = "2006-01"
	// checkpointStride is how many entries lie between two checkpoints.
	checkpointStride = 500
)

// Statements has one month, in Korean time, of each network that the partner has used. An empty
// month means this one.
func (b *Books) Statements(ctx context.Context, partnerID int64, month string) (list view.List[view.Statement], err error) {
	if tidy(month) == "" {
		month = time.Now().In(input.Seoul).Format(monthLayout)
	}
	start, ok := parseKorean(month, "2006-1", "200601")
	if !ok {
		return list, fault.Field("month", "must be a year and a month, such as 2026-03")
	}
	rows, err := b.pool.LedgerTotalsBefore(ctx, db.LedgerTotalsBeforeParams{
		PartnerIDs: []int64{partnerID}, Bounds: []time.Time{start, start.AddDate(0, 1, 0)},
	})
	claims, claimsErr := b.pool.ClaimTotals(ctx, db.ClaimTotalsParams{PartnerID: partnerID, Since: start, Until: start.AddDate(0, 1, 0)})
	if len(rows) == 0 {
		rows = []db.LedgerTotalsBeforeRow{{Network: db.NetworkTRON}, {Network: db.NetworkTRON}}
	}
	for pair := range slices.Chunk(rows, 2) {
		opening, closing := pair[0], pair[1]
		list.Items = append(list.Items, view.Statement{
			Month: start.Format(monthLayout), Currency: view.Currency, Network: opening.Network,
			OpeningBalance: balance(opening), ClosingBalance: balance(closing), Entries: closing.Entries - opening.Entries,
			Claims: claimsOn(opening.Network, claims),
			Totals: view.StatementTotals{
				Credit: money.USDT(closing.Credit - opening.Credit), Debit: money.USDT(closing.Debit - opening.Debit),
				Fee: money.USDT(closing.Fee - opening.Fee), Adjustment: money.USDT(closing.Adjustment - opening.Adjustment),
			},
			Fees: feesOf(closing.Fee-opening.Fee, closing.WithdrawalFee-opening.WithdrawalFee),
		})
	}
	return list, errors.Join(err, claimsErr)
}

func claimsOn(network db.Network, rows []db.ClaimTotalsRow) (totals view.ClaimTotals) {
	for _, row := range rows {
		if row.Network == network {
			totals = view.ClaimTotals{Credit: money.USDT(row.Credit), Debit: money.USDT(row.Debit), Fee: money.USDT(row.Fee)}
		}
	}
	return totals
}

func balance(t db.LedgerTotalsBeforeRow) money.USDT {
	return money.USDT(t.Credit + t.Debit + t.Fee + t.Adjustment)
}

func feesOf(all, withdrawals int64) view.Fees {
	return view.Fees{Trade: money.USDT(all - withdrawals), Withdrawal: money.USDT(withdrawals)}
}

// Checkpoint brings the checkpoints behind statements up to date. Statements are right without
// them, only slower, and an interrupted run keeps what it has done.
func (b *Books) Checkpoint(ctx context.Context) error {
	partners, err := b.pool.PartitionOwners(ctx)
	failures := []error{err}
	for _, id := range partners {
		for added := int64(1); added > 0; {
			added, err = b.pool.LedgerCheckpointAdd(ctx, db.LedgerCheckpointAddParams{PartnerID: id, Stride: checkpointStride})
		}
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}
