package db_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"dari/db"
	"dari/internal/pg"
	"dari/internal/pg/pgtest"
)

func (m market) lockOne(q *db.Queries, buyer string, krw int64) (ids []int64) {
	rows, err := q.BuyableLockOne(m.t.Context(), db.BuyableLockOneParams{
		BuyerPoolID: &m.partner, BuyerPartnerID: m.partner, BuyerUserID: buyer, Network: db.NetworkTRON, AmountKRW: krw,
	})
	assert.NoError(m.t, err)
	for _, row := range rows {
		ids = append(ids, row.ID)
	}
	return ids
}

func (m market) largest() db.BuyableListLargestParams {
	return db.BuyableListLargestParams{
		BuyerPoolID: &m.partner, BuyerPartnerID: m.partner, BuyerUserID: "buyer", Network: db.NetworkTRON, MinLegKRW: 1000, MaxLegs: 3,
	}
}

func (m market) move(id int64, kind db.JournalType, krw int64) func(*pg.Tx) error {
	return func(tx *pg.Tx) error {
		return errOf(tx.WithdrawOrderMove(m.t.Context(), db.WithdrawOrderMoveParams{ID: id, Type: kind, AmountKRW: krw, USDT: int64(rate.USDT(krw))}))
	}
}

func TestTheOldestExactOrderComesBeforeTheLargest(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	largest, exact := m.sell(900_000), m.sell(140_000)
	m.sell(140_000)
	assert.Equal(t, []int64{exact.ID}, m.lockOne(m.Queries, "buyer", 140_000))
	assert.Equal(t, []int64{largest.ID}, m.lockOne(m.Queries, "buyer", 139_000))
	assert.Empty(t, m.lockOne(m.Queries, "buyer", 900_001))
}

func TestASellerWhomOneBuyerHoldsIsSkippedButStillCounted(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	first, second := m.sell(500_000), m.sell(400_000)
	require.NoError(t, m.Tx(t.Context(), func(tx *pg.Tx) error {
		assert.Equal(t, []int64{first.ID}, m.lockOne(tx.Queries, "one", 100_000))
		assert.Equal(t, []int64{second.ID}, m.lockOne(m.Queries, "other", 100_000))

		free, err := m.BuyableLockLargest(t.Context(), db.BuyableLockLargestParams(m.largest()))
		require.NoError(t, err)
		assert.Len(t, free, 1)
		all, err := m.BuyableListLargest(t.Context(), m.largest())
		assert.Len(t, all, 2, "so that a buyer waits for it, and is not sent to a fallback")
		return err
	}))
}

func TestRacingBuyersTakeEachWonOnce(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	for range 5 {
		m.sell(100_000)
	}
	var buyers errgroup.Group
	for range 12 {
		buyers.Go(func() (err error) {
			for i := 0; i < 10 && err == nil; i++ {
				err = m.Tx(t.Context(), func(tx *pg.Tx) error {
					for _, id := range m.lockOne(tx.Queries, "buyer", 30_000) {
						return m.move(id, db.JournalTypeLOCK, 30_000)(tx)
					}
					return nil
				})
			}
			return err
		})
	}
	require.NoError(t, buyers.Wait(), "a seller who was chosen still had the won")
	assert.True(t, pgtest.Value[bool](t, m.Pool, `
		SELECT min(available_krw) >= 0 AND sum(locked_krw) = (SELECT sum(amount_krw) FROM journal_entries WHERE type = 'LOCK') FROM withdraw_orders`))
}

func TestASellersLastWonCannotBeLockedTwice(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	take := m.move(m.sell(100_000).ID, db.JournalTypeLOCK, 60_000)
	assert.Equal(t, "withdraw_orders_whole", pg.Constraint(m.overlap(take, take)))
}

func TestAMoveThatWaitedReportsTheHoldThatItFound(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	wo := m.sell(140_000)
	var late db.WithdrawOrderMoveRow
	require.NoError(t, m.overlap(m.move(wo.ID, db.JournalTypeRELEASE, 14_000), func(tx *pg.Tx) (err error) {
		late, err = tx.WithdrawOrderMove(t.Context(), db.WithdrawOrderMoveParams{ID: wo.ID, Type: db.JournalTypeRELEASE, AmountKRW: 28_000})
		return err
	}))
	assert.Equal(t, "90.000000 70.000000", late.HeldBeforeUSDT.String()+" "+late.WithdrawOrder.HeldUSDT.String())
}

func TestEveryWayOfBuyingRefusesTheSameSellers(t *testing.T) {
	t.Parallel()
	for name, change := range map[string]string{
		"eligible":        `SELECT`,
		"paused":          `UPDATE withdraw_orders SET pool_id = NULL`,
		"another family":  `UPDATE withdraw_orders SET pool_id = 0`,
		"cancelled":       `UPDATE withdraw_orders SET cancelled_at = now()`,
		"unpriced":        `UPDATE withdraw_orders SET awaiting_price = true`,
		"under its floor": `UPDATE withdraw_orders SET min_rate = 1400000001`,
		"unfunded":        `UPDATE settings SET fixed_rate = 1300000000`,
		"frozen":          `UPDATE partners SET frozen_at = now()`,
		"blocked":         `INSERT INTO blocks (partner_id, partner_user_id, by_operator, reason) SELECT partner_id, partner_user_id, true, '' FROM members`,
		"the buyer":       `UPDATE withdraw_orders SET partner_user_id = 'buyer'`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m, ctx := newMarket(t), t.Context()
			wo := m.sell(140_000)
			m.exec(change)
			want := map[string]int{"eligible": 1}[name]
			found := func(orders any, err error) {
				t.Helper()
				assert.NoError(t, err)
				assert.Len(t, orders, want)
			}
			assert.Len(t, m.lockOne(m.Queries, "buyer", 140_000), want)
			found(m.BuyableListLargest(ctx, m.largest()))
			found(m.BuyableLockLargest(ctx, db.BuyableLockLargestParams(m.largest())))
			found(m.BuyableGet(ctx, db.BuyableGetParams{ID: wo.ID, BuyerPoolID: &m.partner, BuyerPartnerID: m.partner, BuyerUserID: "buyer"}))
		})
	}
}
