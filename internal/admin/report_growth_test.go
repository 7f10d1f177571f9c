package admin_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/e2e/world"
)

// Rows read are counted rather than time taken, with statistics that are behind and then fresh.
func TestReadsDoNotGrowWithHistory(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Corrupted = true
	shop := w.FundedPartner("5000")
	shop.Seller("50000", 900_000)
	order := shop.Buy("b", 10_000)
	post(shop.Caller, "/p2p/legs/"+order.Legs[0].Code+"/disputes", map[string]any{})
	w.Stop()
	w.Exec(closedOrders, 5000)
	w.Exec(`INSERT INTO withdraw_orders (code, partner_id, member_id, partner_user_id, partner_reference, network, rate, amount_krw, available_krw)
		SELECT 'wo_' || n, 1, 1, '50000', '', 'TRON', 1400000000, 50000, 50000 FROM generate_series(1, 5000) n`)
	w.Exec(`INSERT INTO legs (code, deposit_order_id, card_code, type, status, amount_krw, rate, usdt, fee_usdt, payee_partner_id, member_id,
			seller_user_id, withdraw_order_code, bank_watch, closed_at)
		SELECT 'leg_' || id, id, '', 'LP', 'FAILED', 1, 0, 0, 0, 0, 0, '', '', false, now() FROM deposit_orders WHERE closed_at IS NOT NULL`)
	w.Exec(`INSERT INTO journal_entries (withdraw_order_id, type, amount_krw) SELECT id, 'CHARGE', 1 FROM withdraw_orders`)
	w.Exec(`INSERT INTO alerts (code, kind, subject, message, resolved_at) SELECT n, 'LP_DOWN', '', '', now() FROM generate_series(1, 5000) n`)

	searchFor := func(text string, krw int64) func(*db.Queries) error {
		return func(q *db.Queries) error {
			_, err := q.Search(w.Ctx, db.SearchParams{Code: text, ID: text, Names: []string{text}, KRW: krw, RowLimit: 50})
			return err
		}
	}
	reads := map[string]func(*db.Queries) error{
		"a search that fits everything": searchFor("50000", 50_000),
		"a search that fits nothing":    searchFor("nobody", 7),
		"the queue's cases":             func(q *db.Queries) error { _, err := q.QueueCases(w.Ctx, 99); return err },
		"the queue's alerts":            func(q *db.Queries) error { _, err := q.QueueAlerts(w.Ctx, 99); return err },
		"the queue's length":            func(q *db.Queries) error { _, err := q.QueueLength(w.Ctx, 99); return err },
		"an order's journal":            func(q *db.Queries) error { _, err := q.DossierJournal(w.Ctx, 1); return err },
		"an order's postings":           func(q *db.Queries) error { _, err := q.DossierPostings(w.Ctx, 1); return err },
		"an order's escrows":            func(q *db.Queries) error { _, err := q.DossierEscrows(w.Ctx, 1); return err },
		"the liquidity":                 func(q *db.Queries) error { return q.RollUpLiquidity(w.Ctx) },
		"a roll-up":                     func(q *db.Queries) error { return q.RollUpOrders(w.Ctx, db.RollUpOrdersParams{After: 10, Upto: 20}) },
	}
	for _, statistics := range []string{"behind", "fresh"} {
		for name, read := range reads {
			tx, err := w.DB.Conns().Begin(w.Ctx)
			require.NoError(t, err)
			rowsRead := func() (n int) {
				require.NoError(t, tx.QueryRow(w.Ctx,
					`SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class WHERE relnamespace = 'public'::regnamespace`).Scan(&n))
				return n
			}
			before := rowsRead()
			assert.NoError(t, read(db.New(tx)))
			assert.Less(t, rowsRead()-before, 1000, "%s, with statistics %s", name, statistics)
			require.NoError(t, tx.Rollback(w.Ctx))
		}
		w.Exec(`ANALYZE`)
	}
}
