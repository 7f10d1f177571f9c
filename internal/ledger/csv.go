package ledger

import (
	"context"

	"dari/internal/view"
)

var exportColumns = []string{
	"createdAtKst", "id", "code", "type", "counterAccount", "currency", "network", "amount", "balanceAfter",
	"orderCode", "legCode", "partnerUserId", "partnerReference", "reason", "amountKrw", "rate", "txHash",
}

// Export checks a filter, and returns what writes the matching entries as CSV.
func (b *Books) Export(ctx context.Context, partnerID int64, f Filter) (view.Export, error) {
	// The file ends at the latest posting so far, or a busy ledger could outrun its reader forever.
	end, err := b.pool.LedgerEnd(ctx, partnerID)
	if err != nil {
		return nil, err
	}
	return view.NewCSV(func(page view.Page) (view.List[view.LedgerEntry], error) {
		return b.entriesBefore(ctx, partnerID, f, page, end)
	}, exportColumns, record)
}

func record(e view.LedgerEntry) []any {
	var won, rate any
	if e.AmountKRW != 0 {
		won, rate = e.AmountKRW, e.Rate
	}
	return []any{
		e.CreatedAt, e.ID, e.Code, e.Type, e.CounterAccount, e.Currency, e.Network, e.Amount, e.BalanceAfter,
		e.OrderCode, e.LegCode, e.PartnerUserID, e.PartnerReference, e.Reason, won, rate, e.TxHash,
	}
}
