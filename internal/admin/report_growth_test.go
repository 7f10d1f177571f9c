package admin_test

import (
	"errors"
	"testing"
	"time"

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
	w.Partner()
	w.Stop()
	w.Exec(closedOrders, 5000)
	w.Exec(`INSERT INTO withdraw_orders (code, partner_id, member_id, partner_user_id, partner_reference, network, rate, amount_krw, available_krw, released_krw, held_usdt)
		SELECT 'wo_' || n, 1, 1, '50000', '50000', 'TRON', 1400000000, 50000, 0, 50000, 0 FROM generate_series(1, 5000) n`)
	w.Exec(`UPDATE deposit_orders SET payer_name = 'Namesake' WHERE id % 2 = 0`)
	w.Exec(`INSERT INTO deposit_orders (code, partner_id, partner_user_id, partner_reference, payer_name, origin, network, amount_krw, fee_bps,
			status, close_reason, match_wait_seconds, matched_at, transfer_due_at, closed_at)
		SELECT 'do_' || n, 1, '50000', '', '50000', 'API', 'TRON', 50000, 0, 'EXPIRED', 'NO_SETTLEMENT_EXPIRE', 0, now(), now(), now() FROM generate_series(1, 5000) n`)
	w.Exec(`INSERT INTO legs (code, deposit_order_id, card_code, type, status, amount_krw, rate, usdt, fee_usdt, payee_partner_id, account_id, bank_watch, closed_at)
		SELECT 'leg_' || id, id, 'leg_' || id, 'PARTNER', 'FAILED', 50000, 0, 0, 0, 1, 1, false, now() FROM deposit_orders WHERE status = 'EXPIRED'`)
	w.Exec(`INSERT INTO journal_entries (withdraw_order_id, type, amount_krw) SELECT id, 'CHARGE', 1 FROM withdraw_orders`)
	w.Exec(`INSERT INTO alerts (code, kind, subject, message, resolved_at) SELECT n, 'LP_DOWN', '', '', now() FROM generate_series(1, 5000) n`)

	searchFor := func(text string, krw int64, viewerID *int64) func(*db.Queries) error {
		return func(q *db.Queries) error {
			var errs [5]error
			names, ids := []string{text}, []int64{1}
			_, errs[0] = q.SearchAccounts(w.Ctx, db.SearchAccountsParams{Names: names, ScanLimit: 10})
			_, errs[1] = q.SearchMembers(w.Ctx, db.SearchMembersParams{ViewerID: viewerID, Text: text, Accounts: ids, RowLimit: 10})
			_, errs[2] = q.SearchOthers(w.Ctx, db.SearchOthersParams{ViewerID: viewerID, Code: text, Text: text, TxHash: text, RowLimit: 10})
			_, errs[3] = q.SearchWithdrawOrders(w.Ctx, db.SearchWithdrawOrdersParams{ViewerID: viewerID, Code: text, Text: text, KRW: krw, MemberIDs: ids, RowLimit: 10})
			_, errs[4] = q.SearchPurchases(w.Ctx, db.SearchPurchasesParams{
				ViewerID: viewerID, Code: text, Text: text, TxHash: text, KRW: krw, Names: names, Accounts: ids, MemberIDs: ids, RowLimit: 10, ScanLimit: 20,
			})
			return errors.Join(errs[:]...)
		}
	}
	page := db.DepositOrderListParams{PartnerID: 1, LastAt: time.Now(), Before: 2500, RowLimit: 50}
	reads := map[string]func(*db.Queries) error{
		"a search that fits everything": searchFor("50000", 50_000, nil),
		"a partner's search":            searchFor("50000", 50_000, new(int64(1))),
		"another partner's search":      searchFor("Namesake", 50_000, new(int64(2))),
		"a page of orders":              func(q *db.Queries) error { _, err := q.DepositOrderList(w.Ctx, page); return err },
		"a page of legs": func(q *db.Queries) error {
			_, err := q.LegListOfPayee(w.Ctx, db.LegListOfPayeeParams(page))
			return err
		},
		"a search that fits nothing": searchFor("nobody", 7, nil),
		"the queue's cases":          func(q *db.Queries) error { _, err := q.QueueCases(w.Ctx, 99); return err },
		"the queue's alerts":         func(q *db.Queries) error { _, err := q.QueueAlerts(w.Ctx, 99); return err },
		"the queue's length":         func(q *db.Queries) error { _, err := q.QueueLength(w.Ctx, 99); return err },
		"an order's journal":         func(q *db.Queries) error { _, err := q.DossierJournal(w.Ctx, 1); return err },
		"an order's postings":        func(q *db.Queries) error { _, err := q.DossierPostings(w.Ctx, 1); return err },
		"an order's escrows":         func(q *db.Queries) error { _, err := q.DossierEscrows(w.Ctx, 1); return err },
		"the liquidity":              func(q *db.Queries) error { return q.RollUpLiquidity(w.Ctx) },
		"a roll-up":                  func(q *db.Queries) error { return q.RollUpOrders(w.Ctx, db.RollUpOrdersParams{After: 10, Upto: 20}) },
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
