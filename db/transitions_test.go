package db_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/pg/pgtest"
)

// checkTransitions tries every pair of a table's statuses on its one row. states gives a valid row
// in each status, so that nothing but the trigger can refuse; legal lists where each may lead.
func checkTransitions(m market, table string, states, legal map[string]string) {
	update := func(status string) string {
		return "UPDATE " + table + " SET status = '" + status + "', " + states[status]
	}
	for from := range states {
		m.exec("BEGIN; SET LOCAL session_replication_role = replica; " + update(from) + "; COMMIT")
		for to := range states {
			want := table + "_transition"
			if slices.Contains(strings.Fields(legal[from]), to) {
				want = ""
			}
			assert.Equal(m.t, want, m.refusal(update(to)), "%s → %s", from, to)
		}
	}
}

func TestEveryTransitionOfADepositOrder(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.order(140_000)
	row := func(matchedAt, closedAt, reason, settled string) string {
		return "matched_at = " + matchedAt + ", transfer_due_at = " + matchedAt + ", closed_at = " + closedAt + ", close_reason = " + reason + ", settled_krw = " + settled
	}
	checkTransitions(m, "deposit_orders", map[string]string{
		"PENDING":             row("NULL", "NULL", "NULL", "0"),
		"MATCHING":            row("NULL", "NULL", "NULL", "0"),
		"MATCHED":             row("now()", "NULL", "NULL", "0"),
		"COMPLETED":           row("now()", "now()", "'ALL_SETTLED'", "amount_krw"),
		"PARTIALLY_COMPLETED": row("now()", "now()", "'PARTIAL_EXPIRE'", "1000"),
		"CANCELLED":           row("matched_at", "now()", "'BUYER_CANCEL'", "0"),
		"EXPIRED":             row("now()", "now()", "'NO_SETTLEMENT_EXPIRE'", "0"),
		"FAILED":              row("NULL", "now()", "'MATCH_FAILED'", "0"),
	}, map[string]string{
		"PENDING":  "PENDING MATCHING MATCHED CANCELLED FAILED",
		"MATCHING": "PENDING MATCHING MATCHED CANCELLED FAILED",
		"MATCHED":  "COMPLETED PARTIALLY_COMPLETED CANCELLED EXPIRED",
	})
}

func legStates() map[string]string {
	const live = "closed_at = NULL, settled_by = NULL"
	return map[string]string{
		"CREATED": live, "BANK_PENDING": live + ", reported_at = now(), confirm_due_at = now()", "DISPUTED": live,
		"SETTLED":   "closed_at = now(), settled_by = 'PAYEE'",
		"CANCELLED": "closed_at = now(), settled_by = NULL", "FAILED": "closed_at = now(), settled_by = NULL",
	}
}

func TestEveryTransitionOfASellersLeg(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.matched(140_000)
	checkTransitions(m, "legs", legStates(), map[string]string{
		"CREATED":      "BANK_PENDING DISPUTED SETTLED CANCELLED FAILED",
		"BANK_PENDING": "DISPUTED SETTLED CANCELLED",
		"DISPUTED":     "DISPUTED SETTLED CANCELLED",
	})
}

func TestEveryTransitionOfAnLPLeg(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	l := m.leg(m.order(140_000), db.LegTypeLP, 140_000)
	require.NoError(t, errOf(m.LegQuote(t.Context(), db.LegQuoteParams{Code: l.Code, Rate: rate})))
	states := legStates()
	states["RESERVED"] = states["CREATED"]
	checkTransitions(m, "legs", states, map[string]string{
		"RESERVED":     "CREATED CANCELLED",
		"CREATED":      "BANK_PENDING DISPUTED SETTLED CANCELLED FAILED",
		"BANK_PENDING": "DISPUTED SETTLED CANCELLED FAILED",
		"DISPUTED":     "DISPUTED SETTLED CANCELLED FAILED",
	})
}

// sameRow is for a table whose other columns do not depend on its status.
func sameRow[Status ~string](statuses []Status, set string) map[string]string {
	states := map[string]string{}
	for _, status := range statuses {
		states[string(status)] = set
	}
	return states
}

func TestEveryTransitionOfAnEscrow(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	l := m.leg(m.order(140_000), db.LegTypeLP, 140_000)
	require.NoError(t, errOf(m.EscrowRequest(t.Context(), db.EscrowRequestParams{LegID: l.ID, Key: "cm"})))
	checkTransitions(m, "escrows", sameRow(db.AllEscrowStatusValues(), "trade_id = 'esc'"), map[string]string{
		"REQUESTED": "OPEN FAILED", "OPEN": "OPEN DISPUTED COMPLETED CANCELLED EXPIRED", "DISPUTED": "DISPUTED COMPLETED CANCELLED EXPIRED",
	})
}

func TestEveryTransitionOfALink(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.order(140_000)
	require.NoError(t, errOf(m.LinkCreate(t.Context(), db.LinkCreateParams{Code: "lnk", PartnerID: m.partner, Network: db.NetworkTRON})))
	states := sameRow(db.AllLinkStatusValues(), "deposit_order_id = NULL")
	states["USED"] = "deposit_order_id = (SELECT id FROM deposit_orders)"
	checkTransitions(m, "matching_links", states, map[string]string{"ACTIVE": "ACTIVE USED EXPIRED CANCELLED"})
}

func TestEveryTransitionOfAChainDeposit(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.exec(`INSERT INTO chain_deposits (code, partner_id, network, tx_hash, log_index, amount_usdt, status) VALUES ('dep', $1, 'TRON', 'aa', 0, 1, 'CREDITED')`, m.partner)
	checkTransitions(m, "chain_deposits", sameRow(db.AllChainDepositStatusValues(), "log_index = 0"), map[string]string{
		"CREDITED": "CREDITED REVERSED REVERSAL_SHORT LP_DELIVERY", "REVERSAL_SHORT": "REVERSED",
	})
}

func TestAClosedWithdrawOrderNeverReopens(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	require.NoError(t, m.Tx(t.Context(), m.move(m.sell(140_000).ID, db.JournalTypeRELEASE, 140_000)))
	require.Equal(t, "CANCELLED", pgtest.Value[string](t, m.Pool, `SELECT status::text FROM withdraw_orders`))
	assert.Equal(t, "withdraw_orders_stay_closed", m.refusal(`UPDATE withdraw_orders SET held_usdt = 1e9, available_krw = amount_krw, released_krw = 0`))
}
