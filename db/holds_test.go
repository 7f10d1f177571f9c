package db_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"dari/db"
	"dari/internal/dev/property"
	"dari/internal/money"
	"dari/internal/pg/pgtest"
)

func TestTheBandIsWithinRepriceBpsFromEitherEnd(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	property.Check(t, func(t *rapid.T) {
		current := money.Rate(rapid.Int64Range(int64(money.LowestRate), int64(money.HighestRate)).Draw(t, "current"))
		bps := rapid.Int32Range(0, 10_000).Draw(t, "bps")
		m.exec(`UPDATE settings SET fixed_rate = $1, reprice_bps = $2`, int64(current), bps)
		band := pgtest.Value[[]int64](m.t, m.Pool, `SELECT ARRAY[low_rate, high_rate] FROM rate_in_force`)
		for r, inside := range map[int64]bool{band[0] - 1: false, band[0]: true, band[1]: true, band[1] + 1: false} {
			require.Equal(t, inside, current.Within(money.Rate(r), bps) && money.Rate(r).Within(current, bps), r)
		}
	})
}

func TestAHoldFollowsAnyMovesAndRates(t *testing.T) {
	t.Parallel()
	m, ctx := newMarket(t), t.Context()
	m.exec(`UPDATE partitions SET balance_usdt = 1e15`)
	property.Check(t, func(t *rapid.T) {
		wo := m.sell(rapid.Int64Range(10_000, 1_000_000).Draw(t, "krw"))
		ofUSDT, limit := rapid.Bool().Draw(t, "of USDT"), wo.HeldUSDT
		if ofUSDT {
			m.exec(`UPDATE withdraw_orders SET amount_usdt = held_usdt WHERE id = $1`, wo.ID)
		}
		move := func(kind db.JournalType, leg db.WithdrawOrderMoveParams) {
			leg.ID, leg.Type = wo.ID, kind
			row, err := m.WithdrawOrderMove(ctx, leg)
			require.NoError(t, err)
			wo = row.WithdrawOrder
			require.LessOrEqual(t, wo.HeldUSDT, row.HeldBeforeUSDT, "no move needs funds")
		}
		var live []db.WithdrawOrderMoveParams
		endLeg := func() {
			i := rapid.IntRange(0, len(live)-1).Draw(t, "leg")
			move(rapid.SampledFrom([]db.JournalType{db.JournalTypeSETTLE, db.JournalTypeUNLOCK}).Draw(t, "end"), live[i])
			live = slices.Delete(live, i, i+1)
		}
		for range 6 {
			switch step := rapid.IntRange(0, 2).Draw(t, "step"); {
			case step == 0 && wo.AvailableKRW > 0 && !wo.AwaitingPrice:
				krw := rapid.Int64Range(1, wo.AvailableKRW).Draw(t, "leg's won")
				live = append(live, db.WithdrawOrderMoveParams{AmountKRW: krw, USDT: int64(wo.Rate.USDT(krw))})
				move(db.JournalTypeLOCK, live[len(live)-1])
			case step == 1 && len(live) > 0:
				endLeg()
			default:
				m.exec(`UPDATE settings SET fixed_rate = $1`, rapid.Int64Range(1000_000000, 2000_000000).Draw(t, "rate"))
				rows, err := m.WithdrawOrderReprice(ctx, []int64{wo.ID})
				require.NoError(t, err)
				for _, row := range rows {
					wo = row.WithdrawOrder
				}
				require.False(t, wo.AwaitingPrice)
			}
			if ofUSDT && wo.AvailableKRW+wo.LockedKRW > 0 {
				require.Equal(t, limit, wo.HeldUSDT+wo.SettledUSDT)
			}
		}
		for len(live) > 0 {
			endLeg()
		}
		if wo.AvailableKRW > 0 {
			move(db.JournalTypeRELEASE, db.WithdrawOrderMoveParams{AmountKRW: wo.AvailableKRW})
		}
		require.Zero(t, wo.HeldUSDT)
	})
}
