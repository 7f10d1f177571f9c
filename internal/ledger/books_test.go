package ledger_test

import (
	"bytes"
	"context"
	"encoding/csv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/audit"
	"dari/internal/dev/property"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/ledger"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/pg/pgtest"
	"dari/internal/view"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

var (
	operator = actor.Actor{Role: actor.Operator, Name: "test"}
	epoch    = time.Date(2025, time.January, 1, 0, 0, 0, 0, input.Seoul)
)

const historyEntries = 2600

// history has an entry each hour from the epoch, of every type, on two networks.
func history(t *testing.T) (*pg.Pool, *ledger.Books, int64) {
	pool := pgtest.New(t)
	partner := pgtest.Partner(t, pool)
	pgtest.Exec(t, pool, `UPDATE partitions SET posted_at = now() WHERE partner_id = $1 AND network IN ('TRON', 'BSC')`, partner)
	pgtest.Exec(t, pool, `
		INSERT INTO ledger_entries (partner_id, network, type, counter_account, amount_usdt, balance_after_usdt, created_at,
		                            fact, order_code, partner_user_id, reference, amount_krw, rate, tx_hash)
		SELECT $1, network, type, 'CHAIN', amount, sum(amount) OVER (PARTITION BY network ORDER BY n),
		       $2::timestamptz + n * interval '1 hour', 'fact_' || n, '', '', '', 0, 0, ''
		FROM (SELECT n, (CASE WHEN n % 3 = 1 THEN 'BSC' ELSE 'TRON' END)::network AS network,
		             ('{CREDIT,CREDIT,DEBIT,FEE,ADJUSTMENT}'::entry_type[])[n % 5 + 1] AS type,
		             (ARRAY[90001, 70003, -503, -7, -31])[n % 5 + 1] * (n % 7 + 1) AS amount
		      FROM generate_series(0, $3 - 1) n) e ORDER BY n`, partner, epoch, historyEntries)
	return pool, ledger.NewBooks(pool), partner
}

func all(t require.TestingT, books *ledger.Books, partner int64, f ledger.Filter, limit int32) (entries []view.LedgerEntry) {
	for page := (view.Page{Limit: limit}); ; {
		list, err := books.Entries(context.Background(), partner, f, page)
		require.NoError(t, err)
		if entries = append(entries, list.Items...); list.NextCursor == nil {
			return entries
		}
		page.Cursor = *list.NextCursor
	}
}

func TestPagesOfAnyRangeMakeUpTheRange(t *testing.T) {
	t.Parallel()
	_, books, partner := history(t)
	property.Check(t, func(t *rapid.T) {
		from := rapid.IntRange(0, historyEntries-100).Draw(t, "from")
		count := rapid.IntRange(0, 100).Draw(t, "count")
		at := func(n int) string { return epoch.Add(time.Duration(n) * time.Hour).Format(time.RFC3339) }
		entries := all(t, books, partner, ledger.Filter{From: at(from), To: at(from + count)}, rapid.Int32Range(7, 60).Draw(t, "limit"))
		require.Len(t, entries, count)
		for i, e := range entries {
			require.Equal(t, at(from+i), e.CreatedAt.In(input.Seoul).Format(time.RFC3339))
		}
	})
}

func TestFiltersAsTyped(t *testing.T) {
	t.Parallel()
	_, books, partner := history(t)
	for _, day := range []string{"2025-01-02", "2025. 1. 2.", "2025/1/2", "20250102", "2025년 1월 2일", "２０２５-０１-０２ "} {
		entries := all(t, books, partner, ledger.Filter{From: day, To: day}, 500)
		require.Len(t, entries, 24, day)
		assert.Equal(t, "fact_24", entries[0].Code, day)
	}
	assert.Len(t, all(t, books, partner, ledger.Filter{To: "2025-01-01T06:00:00 09:00", Network: " bsc"}, 1), 2)

	for _, f := range []ledger.Filter{{From: "yesterday"}, {To: "2025-02-30"}, {Network: "SOLANA"}, {From: "2025-03-01", To: "2025-01-01"}} {
		_, err := books.Entries(t.Context(), partner, f, view.Page{Limit: 1})
		assert.ErrorIs(t, err, fault.ValidationFailed, f)
	}
	for _, cursor := range []string{"!", view.Cursor(3), strings.Repeat("_", 86), strings.Repeat("f39_", 21) + "fw"} {
		_, err := books.Entries(t.Context(), partner, ledger.Filter{}, view.Page{Limit: 1, Cursor: cursor})
		assert.ErrorIs(t, err, fault.InvalidCursor, cursor)
	}
}

func TestACursorDoesNotPassAnEntryThatCommitsLate(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	books, partner := ledger.NewBooks(pool), pgtest.Partner(t, pool)
	var first view.List[view.LedgerEntry]
	require.NoError(t, pool.Tx(t.Context(), func(tx *pg.Tx) (err error) {
		ledger.Post(tx, ledger.Line{
			Partition: ledger.Partition{PartnerID: partner, Network: db.NetworkBSC},
			Amount:    5, Type: db.EntryTypeCREDIT, Counter: db.CounterAccountCHAIN, Fact: "late",
		})
		require.NoError(t, tx.Flush())
		for range 2 {
			_, err = books.Adjust(t.Context(), operator, partner, ledger.AdjustmentRequest{Amount: "1", Reason: "test"})
			require.NoError(t, err)
		}
		first, err = books.Entries(t.Context(), partner, ledger.Filter{}, view.Page{Limit: 1})
		return err
	}))
	rest, err := books.Entries(t.Context(), partner, ledger.Filter{}, view.Page{Limit: 10, Cursor: *first.NextCursor})
	require.NoError(t, err)
	require.Len(t, rest.Items, 2)
	assert.Equal(t, "late", rest.Items[0].Code)
}

func TestStatementsAgreeWithTheEntriesWithOrWithoutCheckpoints(t *testing.T) {
	t.Parallel()
	pool, books, partner := history(t)
	entries := all(t, books, partner, ledger.Filter{}, 500)
	check := func() {
		for _, month := range []string{"2024-12", "2025-01", "2025-02", "2025-03", "2025-04", "2025-05"} {
			got, err := books.Statements(t.Context(), partner, month)
			require.NoError(t, err)
			assert.Equal(t, []view.Statement{addUp(entries, month, db.NetworkTRON), addUp(entries, month, db.NetworkBSC)}, got.Items)
		}
	}
	check()
	for range 2 {
		require.NoError(t, books.Checkpoint(t.Context()))
	}
	assert.Equal(t, 4, pgtest.Value[int](t, pool, `SELECT count(*) FROM ledger_checkpoints`))
	check()

	report, err := audit.Run(t.Context(), pool)
	require.NoError(t, err)
	for _, v := range report.Violations {
		assert.NotEqual(t, "checkpoints", v.Check)
	}
	_, err = books.Statements(t.Context(), partner, "2025-13")
	assert.ErrorIs(t, err, fault.ValidationFailed)
}

func addUp(entries []view.LedgerEntry, month string, network db.Network) view.Statement {
	s := view.Statement{Month: month, Currency: "USDT", Network: network}
	totals := map[db.EntryType]*money.USDT{"CREDIT": &s.Totals.Credit, "DEBIT": &s.Totals.Debit, "FEE": &s.Totals.Fee, "ADJUSTMENT": &s.Totals.Adjustment}
	for _, e := range entries {
		switch its := e.CreatedAt.In(input.Seoul).Format("2006-01"); {
		case e.Network != network:
		case its < month:
			s.OpeningBalance, s.ClosingBalance = e.BalanceAfter, e.BalanceAfter
		case its == month:
			*totals[e.Type] += e.Amount
			s.ClosingBalance = e.BalanceAfter
			s.Entries++
		}
	}
	s.Fees.Withdrawal = s.Totals.Fee // no entry of this history names an order
	return s
}

// watchful is a reader of an export that notes whether a connection is ever held while it reads.
type watchful struct {
	text bytes.Buffer
	pool *pg.Pool
	held int32
}

func (w *watchful) Write(p []byte) (int, error) {
	w.held += w.pool.Conns().Stat().AcquiredConns()
	return w.text.Write(p)
}

func export(t *testing.T, pool *pg.Pool, partner int64) [][]string {
	write, err := ledger.NewBooks(pool).Export(t.Context(), partner, ledger.Filter{})
	require.NoError(t, err)
	w := &watchful{pool: pool}
	require.NoError(t, write(w))
	assert.Zero(t, w.held)
	text, marked := strings.CutPrefix(w.text.String(), "\xEF\xBB\xBF")
	assert.True(t, marked, "Excel needs the byte order mark")
	records, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	require.NoError(t, err)
	return records[1:]
}

func TestAnExportHasEveryEntryInKoreanTime(t *testing.T) {
	t.Parallel()
	pool, _, partner := history(t)
	records := export(t, pool, partner)
	require.Len(t, records, historyEntries)
	for n, record := range records {
		require.Equal(t, epoch.Add(time.Duration(n)*time.Hour).Format(time.DateTime), record[0])
	}
	assert.Equal(t, "-0.001509", records[2][7], "a negative amount stays a number")
}

func TestAnExportRunsNoFormula(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	books, partner := ledger.NewBooks(pool), pgtest.Partner(t, pool)
	reasons := []string{"=1+1", "+1", "-1", "@SUM(A1)", "＝1+1", "환불, \"오류\"\n둘째 줄"}
	for _, reason := range reasons {
		_, err := books.Adjust(t.Context(), operator, partner, ledger.AdjustmentRequest{Amount: "1", Reason: reason})
		require.NoError(t, err)
	}
	var cells []string
	for _, record := range export(t, pool, partner) {
		cells = append(cells, record[13])
	}
	assert.Equal(t, []string{"'=1+1", "'+1", "'-1", "'@SUM(A1)", "'＝1+1", reasons[5]}, cells)
}
