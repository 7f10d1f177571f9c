package db_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/money"
	"dari/internal/pg/pgtest"
)

// checkLegs inserts a copy of a valid leg with some columns changed, and wants each copy refused by
// the constraint that is named.
func checkLegs(t *testing.T, kind db.LegType, breaches map[string]string) {
	t.Parallel()
	m := newMarket(t)
	l := m.leg(m.order(140_000), kind, 140_000)
	m.sell(50_000)
	breaches[`id = id`] = ""
	var columns string
	require.NoError(t, m.Conns().QueryRow(t.Context(), `
		SELECT string_agg(column_name, ', ') FROM information_schema.columns WHERE table_name = 'legs' AND is_generated = 'NEVER'`).Scan(&columns))
	for change, constraint := range breaches {
		assert.Equal(t, constraint, m.refusal(`
			CREATE TEMP TABLE copy AS SELECT `+columns+` FROM legs WHERE code = '`+l.Code+`';
			UPDATE copy SET id = id + 1, code = 'leg_copy';
			UPDATE copy SET `+change+`;
			INSERT INTO legs (`+columns+`) OVERRIDING SYSTEM VALUE SELECT * FROM copy`), change)
	}
}

func TestALegNamesRowsThatExist(t *testing.T) {
	checkLegs(t, db.LegTypeP2P, map[string]string{
		`deposit_order_id = 99`: "legs_order", `withdraw_order_id = 99`: "legs_seller", `account_id = 99`: "legs_account",
		`card_code = 'leg_none'`: "legs_card", `account_id = 0`: "legs_account", `payee_partner_id = 0`: "legs_payee",
	})
}

func TestALegPaysTheSellerWhoseOrderItNames(t *testing.T) {
	checkLegs(t, db.LegTypeP2P, map[string]string{
		`member_id = member_id + 1`: "legs_seller", `withdraw_order_id = withdraw_order_id + 1`: "legs_seller",
		`seller_user_id = ''`: "legs_seller", `withdraw_order_code = ''`: "legs_seller",
	})
}

func TestAP2PLegHasASellerAnAccountAndARate(t *testing.T) {
	checkLegs(t, db.LegTypeP2P, map[string]string{
		`withdraw_order_id = NULL`: "legs_shape", `member_id = NULL`: "legs_shape", `payee_partner_id = NULL`: "legs_shape",
		`account_id = NULL`: "legs_shape", `rate = 0, usdt = 0, fee_usdt = 0`: "legs_shape", `status = 'RESERVED'`: "legs_shape",
	})
}

func TestAnLPLegHasNoPayeeAndNeedsAQuote(t *testing.T) {
	checkLegs(t, db.LegTypeLP, map[string]string{
		`payee_partner_id = 1`: "legs_shape", `member_id = 0`: "legs_shape", `seller_user_id = ''`: "legs_shape", `status = 'CREATED'`: "legs_shape",
	})
}

func TestAPartnerLegHasNoSellerAndMovesNoUSDT(t *testing.T) {
	checkLegs(t, db.LegTypePARTNER, map[string]string{
		`withdraw_order_id = 1`: "legs_shape", `account_id = NULL`: "legs_shape", `payee_partner_id = NULL`: "legs_shape",
		`rate = 1400000000, usdt = 100000000`: "legs_shape", `usdt = 1`: "legs_usdt",
	})
}

func TestALegsUSDTIsItsWonOverItsRate(t *testing.T) {
	checkLegs(t, db.LegTypeP2P, map[string]string{
		`usdt = usdt + 1`: "legs_usdt", `usdt = usdt - 1`: "legs_usdt", `rate = rate + 1000`: "legs_usdt", `amount_krw = amount_krw + 1`: "legs_usdt",
		`fee_usdt = -1`: "legs_usdt", `fee_usdt = usdt + 1`: "legs_usdt",
	})
}

func TestALegsTimesFitItsStatus(t *testing.T) {
	checkLegs(t, db.LegTypeP2P, map[string]string{
		`closed_at = now()`: "legs_state", `status = 'SETTLED', closed_at = now()`: "legs_state", `settled_by = 'BANK'`: "legs_state",
		`status = 'BANK_PENDING'`: "legs_state", `dropped = true`: "legs_state",
	})
}

func TestALegIsPricedBySQL(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	o := m.order(360_002)
	quoted, err := m.LegQuote(t.Context(), db.LegQuoteParams{Code: m.leg(o, db.LegTypeLP, 180_001).Code, Rate: rate})
	require.NoError(t, err)
	for _, l := range []db.Leg{m.leg(o, db.LegTypeP2P, 180_001), quoted[0]} {
		assert.Equal(t, []money.USDT{128_572_142, 385_716}, []money.USDT{l.USDT, l.FeeUSDT}, l.Type)
	}
}

func TestTheTermsOfATradeNeverChange(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.matched(140_000)
	m.account()
	for statement, trigger := range map[string]string{
		`UPDATE legs SET amount_krw = 14000, usdt = 10000000`: "legs_terms_fixed",
		`UPDATE legs SET rate = 700000000, usdt = 200000000`:  "legs_priced_once",
		`UPDATE legs SET fee_usdt = 0`:                        "legs_priced_once",
		`UPDATE legs SET account_id = account_id + 1`:         "legs_account_fixed",
		`UPDATE deposit_orders SET amount_krw = 14000`:        "deposit_orders_terms_fixed",
		`UPDATE deposit_orders SET fee_bps = 0`:               "deposit_orders_terms_fixed",
	} {
		assert.Equal(t, trigger, m.refusal(statement), statement)
	}
}

func TestAnOrdersColumnsFitItsStatus(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	pending := m.order(140_000)
	matched, _ := m.matched(140_000)
	const closed = `, closed_at = now()`
	for id, changes := range map[int64][]string{
		pending.ID: {
			`started_at = now()`, `matched_at = now(), transfer_due_at = now()`, `status = 'MATCHED'`, `close_reason = 'MATCH_FAILED'`,
			`status = 'FAILED'` + closed, `status = 'FAILED', close_reason = 'BUYER_CANCEL'` + closed,
		},
		matched.ID: {
			`transfer_due_at = NULL`, `matched_at = NULL`, `settled_krw = 1`, `closed_at = now()`, `status = 'PENDING'`,
			`status = 'COMPLETED', close_reason = 'ALL_SETTLED', settled_krw = 139999` + closed,
			`status = 'COMPLETED', close_reason = 'PARTIAL_EXPIRE', settled_krw = 140000` + closed,
			`status = 'PARTIALLY_COMPLETED', close_reason = 'PARTIAL_EXPIRE'` + closed,
			`status = 'PARTIALLY_COMPLETED', close_reason = 'PARTIAL_EXPIRE', settled_krw = 140000` + closed,
			`status = 'CANCELLED', close_reason = 'BUYER_CANCEL', settled_krw = 1` + closed,
			`status = 'CANCELLED', close_reason = 'MATCH_FAILED'` + closed,
			`status = 'EXPIRED', close_reason = 'START_TIMEOUT'` + closed,
			`status = 'FAILED', close_reason = 'MATCH_FAILED'` + closed,
		},
	} {
		for _, change := range changes {
			assert.Equal(t, "deposit_orders_state", m.refusal(`UPDATE deposit_orders SET `+change+` WHERE id = $1`, id), change)
		}
	}
}

// notForeignKeys are the numeric ids that have no foreign key, and why.
var notForeignKeys = map[string]string{
	"events. event_outbox.":                                     "checking one waits for the row, and one locked order must not stop the feed",
	"partners.pool_id withdraw_orders.pool_id":                  "a pool is no row",
	"roll_up. rule_starts.":                                     "positions in a table, where there may be no row",
	"advertisers.post_message_id chains.chain_id goose_ river_": "not Dari's ids",
}

func TestEveryReferenceHasAForeignKey(t *testing.T) {
	t.Parallel()
	loose := pgtest.Value[[]string](t, pgtest.New(t), `
		SELECT array_agg(c.relname || '.' || a.attname) FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid
		WHERE c.relkind = 'r' AND c.relnamespace = 'public'::regnamespace AND a.attname LIKE '%\_id' AND a.atttypid = 'bigint'::regtype
		  AND NOT EXISTS (SELECT FROM pg_constraint k WHERE k.contype = 'f' AND k.conrelid = c.oid AND a.attnum = ANY(k.conkey))`)
	allowed := strings.Fields(strings.Join(slices.Collect(maps.Keys(notForeignKeys)), " "))
	assert.Empty(t, slices.DeleteFunc(loose, func(column string) bool {
		return slices.ContainsFunc(allowed, func(prefix string) bool { return strings.HasPrefix(column, prefix) })
	}))
}
