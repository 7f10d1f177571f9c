package ledger

import (
	"context"
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"dari/internal/input"
	"dari/internal/view"
)

const exportRows = 1000

// Without the byte order mark, Korean Excel reads the file as CP949.
const byteOrderMark = "\uFEFF"

var exportColumns = []string{
	"createdAtKst", "id", "code", "type", "counterAccount", "currency", "network", "amount", "balanceAfter",
	"orderCode", "legCode", "partnerUserId", "partnerReference", "reason", "amountKrw", "rate", "txHash",
}

// Export checks a filter, and returns what writes the matching entries as CSV. That reads a batch
// at a time and holds no connection in between, so a slow reader costs nothing.
func (b *Books) Export(ctx context.Context, partnerID int64, f Filter) (func(io.Writer) error, error) {
	r, err := newReader(partnerID, f)
	if err != nil {
		return nil, err
	}
	// The file ends at the latest posting so far, or a busy ledger could outrun its reader forever.
	end, err := b.pool.LedgerEnd(ctx, partnerID)
	if end.Before(r.Before) {
		r.Before = end
	}
	r.RowLimit = exportRows
	return func(w io.Writer) error { return b.export(ctx, r, w) }, err
}

func (b *Books) export(ctx context.Context, r *reader, w io.Writer) error {
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	if err := out.Write(exportColumns); err != nil {
		return err
	}
	for {
		rows, err := b.pool.LedgerEntryList(ctx, r.LedgerEntryListParams)
		if err != nil {
			return err
		}
		for _, row := range rows {
			r.pass(row)
			if err := out.Write(record(view.NewLedgerEntry(row))); err != nil {
				return err
			}
		}
		if len(rows) < exportRows {
			out.Flush()
			return out.Error()
		}
	}
}

func record(e view.LedgerEntry) []string {
	var won, rate string
	if e.AmountKRW != 0 {
		won, rate = strconv.FormatInt(e.AmountKRW, 10), e.Rate.String()
	}
	return []string{
		e.CreatedAt.In(input.Seoul).Format(time.DateTime), strconv.FormatInt(e.ID, 10), e.Code, string(e.Type),
		string(e.CounterAccount), e.Currency, string(e.Network), e.Amount.String(), e.BalanceAfter.String(),
		e.OrderCode, e.LegCode, inert(e.PartnerUserID), inert(e.PartnerReference), inert(e.Reason), won, rate, inert(e.TxHash),
	}
}

// inert keeps a spreadsheet from reading someone's text as a formula.
func inert(text string) string {
	if first, _ := utf8.DecodeRuneInString(strings.TrimSpace(text)); strings.ContainsRune("=+-@＝＋－＠", first) {
		return "'" + text
	}
	return text
}
