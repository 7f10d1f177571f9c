package db_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"dari/db"
	"dari/internal/dev/property"
	"dari/internal/pg/pgtest"
)

// setMarket sets the rate in force, and the partner's available USDT in millionths.
func (m market) setMarket(wonPerUSDT, spare int64) {
	m.exec(`UPDATE settings SET fixed_rate = $1::bigint * 1000000`, wonPerUSDT)
	m.exec(`UPDATE partitions SET balance_usdt = $1, held_usdt = 0`, spare)
}

// sweepPrices runs the statements of the price sweep, but for its posting, and returns the orders that it took.
func (m market) sweepPrices() (ids []int64) {
	due, err := m.RepricingListDue(m.t.Context(), 1000)
	require.NoError(m.t, err)
	for _, d := range due {
		ids = append(ids, d.ID)
	}
	require.NoError(m.t, errOf(m.WithdrawOrderReprice(m.t.Context(), ids)))
	require.NoError(m.t, m.WithdrawOrderDeferPrice(m.t.Context(), ids))
	return ids
}

func TestThePriceSweepReadsNoOrderThatCanGetNoPrice(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.sweepPrices() // on empty tables, which is when a plan is most easily wrong
	const orders = 200
	for range orders {
		m.sell(140_000)
	}
	m.exec(`UPDATE withdraw_orders SET min_rate = 1350000000 WHERE id % 2 = 0`)
	m.setMarket(1250, 1_000_000)
	assert.Len(t, m.sweepPrices(), orders)
	m.exec(`VACUUM withdraw_orders`)

	m.setMarket(1255, 2_000_000)
	tx, err := m.Conns().Begin(t.Context())
	require.NoError(t, err)
	defer func() { require.NoError(t, tx.Rollback(t.Context())) }()
	entriesRead := func() (n int) {
		require.NoError(t, tx.QueryRow(t.Context(),
			`SELECT sum(pg_stat_get_xact_tuples_returned(indexrelid)) FROM pg_index WHERE indrelid = 'withdraw_orders'::regclass`).Scan(&n))
		return n
	}
	_, err = db.New(tx).RepricingListDue(t.Context(), 1000) // marks any dead entries that another test's snapshot kept
	require.NoError(t, err)
	before := entriesRead()
	due, err := db.New(tx).RepricingListDue(t.Context(), 1000)
	require.NoError(t, err)
	assert.Empty(t, due)
	assert.Less(t, entriesRead()-before, orders/10)
}

func TestADeferredOrderIsSweptAsSoonAsItCanGetAPrice(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	for _, krw := range []int64{10_000, 140_000, 140_001, 333_333, 1_400_000} {
		m.sell(krw)
		m.exec(`UPDATE withdraw_orders SET min_rate = 1380000000 WHERE id = $1`, m.sell(krw).ID)
	}
	property.Check(t, func(rt *rapid.T) {
		m.setMarket(rapid.Int64Range(1200, 1600).Draw(rt, "rate"), rapid.Int64Range(0, 30).Draw(rt, "spare")*1_000_000)
		priceable := pgtest.Value[[]int64](t, m.Pool, `
			SELECT coalesce(array_agg(d.id), '{}') FROM repricings d, rate_in_force r
			WHERE (d.awaiting_price OR d.rate NOT BETWEEN r.low_rate AND r.high_rate) AND d.more_usdt <= d.spare_usdt`)
		assert.Subset(rt, m.sweepPrices(), priceable)
	})
}
