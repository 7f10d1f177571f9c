package db_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/pg/pgtest"
)

// ended is a statement that adds an ended case on the only leg. figures are received_krw and refund_krw.
func ended(resolution, figures string) string {
	return `INSERT INTO cases (code, kind, source, deposit_order_id, leg_id, due_at, resolution, resolved_at, received_krw, refund_krw)
		SELECT gen_random_uuid(), CASE WHEN '` + resolution + `' IN ('CONFIRM', 'CANCEL') THEN 'DISPUTE' ELSE 'CLAIM' END::case_kind, 'BUYER',
		       deposit_order_id, id, now(), '` + resolution + `', now(), ` + figures + ` FROM legs;`
}

const (
	cancelLeg = `UPDATE legs SET status = 'CANCELLED', closed_at = now();`
	claimLeg  = `UPDATE legs SET claimed_at = now();`
	settleLeg = `UPDATE legs SET status = 'SETTLED', closed_at = now(), settled_by = `
)

// checkAtCommit runs each script on a live leg of 140,000 won, and wants it refused as named, or accepted.
func checkAtCommit(t *testing.T, scripts map[string]string) {
	t.Parallel()
	m := newMarket(t)
	m.matched(140_000)
	for script, constraint := range scripts {
		assert.Equal(t, constraint, m.refusal(script+`; SET CONSTRAINTS ALL IMMEDIATE; SELECT 1`), script)
	}
}

func TestACardNeverPaysOutMoreThanItReceived(t *testing.T) {
	refunded := cancelLeg + ended("CANCEL", "140000, 140000")
	checkAtCommit(t, map[string]string{
		refunded: "",
		cancelLeg + ended("CANCEL", "50000, 50001"):                                              "cards_covered",
		cancelLeg + ended("CANCEL", "NULL, 1"):                                                   "cards_covered",
		refunded + ended("SETTLED", "0, NULL") + claimLeg:                                        "cards_covered",
		refunded + ended("SETTLED", "140000, NULL") + claimLeg:                                   "",
		refunded + ended("REFUNDED", "0, 1"):                                                     "cards_covered",
		refunded + `UPDATE cases SET received_krw = 139999`:                                      "cards_covered",
		settleLeg + `'RULING';` + ended("CONFIRM", "14000, NULL"):                                "cards_covered",
		settleLeg + `'RULING', short_krw = 126000;` + ended("CONFIRM", "14000, NULL"):            "",
		settleLeg + `'BANK';` + ended("REFUNDED", "0, 1"):                                        "cards_covered",
		settleLeg + `'BANK';` + ended("CONFIRM", "NULL, NULL") + ended("REFUNDED", "5000, 5000"): "",
	})
}

func TestARefundFitsItsCaseAndIsFixedOncePaid(t *testing.T) {
	owed := cancelLeg + ended("REFUNDED", "140000, 1000")
	checkAtCommit(t, map[string]string{
		cancelLeg + ended("REFUNDED", "140000, NULL"):                                      "cases_refund",
		cancelLeg + ended("REJECTED", "140000, 1000"):                                      "cases_refund",
		cancelLeg + ended("CANCEL", "0, NULL") + `UPDATE cases SET refund_paid_at = now()`: "cases_refund",
		owed + `UPDATE cases SET refund_krw = 2000`:                                        "",
		owed + `UPDATE cases SET refund_paid_at = now(); UPDATE cases SET refund_krw = 1`:  "cases_refund_paid_once",
		owed + `UPDATE cases SET assumed_krw = 5000000`:                                    "cases_assume_no_more",
	})
}

func TestOnlyARulingPaysALegShortOrLate(t *testing.T) {
	short := ended("CONFIRM", "14000, NULL") + settleLeg + `'RULING', short_krw = 126000;`
	checkAtCommit(t, map[string]string{
		`UPDATE legs SET short_krw = 1`:                            "legs_paid",
		claimLeg:                                                   "legs_paid",
		settleLeg + `'PAYEE', short_krw = 1`:                       "legs_paid",
		settleLeg + `'RULING', short_fee_usdt = 1`:                 "legs_paid",
		settleLeg + `'RULING', short_krw = 140000`:                 "legs_paid",
		settleLeg + `'RULING', short_krw = -1`:                     "legs_paid",
		settleLeg + `'RULING', short_krw = 1`:                      "cards_covered",
		cancelLeg + claimLeg:                                       "cards_covered",
		short + `UPDATE legs SET short_krw = 126001`:               "legs_unchanged_once_paid",
		cancelLeg + claimLeg + `UPDATE legs SET claimed_at = NULL`: "legs_unchanged_once_paid",
	})
}

func TestAShortLegIsPricedBySQL(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	_, legs := m.matched(140_000)
	p := closeCard(legs[0], db.LegStatusSETTLED)
	p.SettledBy, p.LastCode, p.ShortKRW = new(db.SettledByRULING), legs[0].Code, 125_999
	m.exec(ended("CONFIRM", "14001, NULL"))
	closed, err := m.CardClose(t.Context(), p)
	require.NoError(t, err)
	assert.Equal(t, []any{int64(14_001), money.USDT(10_000_714), money.USDT(30_002)}, []any{closed[0].PaidKRW, closed[0].PaidUSDT, closed[0].PaidFeeUSDT})
}

// Neither writer takes the order's lock, and each alone would be covered.
func TestTwoWritersCannotSpendTheSameWon(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.matched(140_000)
	m.exec(cancelLeg + ended("CANCEL", "140000, NULL"))
	refund := ended("REFUNDED", "0, 140000")
	first, err := m.Conns().Begin(t.Context())
	require.NoError(t, err)
	defer func() { _ = first.Rollback(t.Context()) }()
	_, err = first.Exec(t.Context(), refund+`SET CONSTRAINTS ALL IMMEDIATE`)
	require.NoError(t, err)

	second := make(chan error, 1)
	go func() { second <- errOf(m.Conns().Exec(t.Context(), refund)) }()
	pgtest.AwaitBlocked(t, m.Pool, 1)
	require.NoError(t, first.Commit(t.Context()))
	assert.Equal(t, "cards_covered", pg.Constraint(<-second))
}
