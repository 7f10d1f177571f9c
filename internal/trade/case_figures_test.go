package trade

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"dari/db"
	"dari/internal/dev/property"
	"dari/internal/view"
)

func TestNoRunOfRulingsPaysOutMoreThanArrived(t *testing.T) {
	t.Parallel()
	figure := rapid.Ptr(rapid.SampledFrom([]view.Won{0, 1, 14_000, 126_000, 139_999, 140_000, 140_001, 280_000}), true)
	resolution := rapid.SampledFrom([]db.CaseResolution{"CONFIRM", "CANCEL", "SETTLED", "REFUNDED", "REJECTED"})
	property.Check(t, func(t *rapid.T) {
		card := db.CardTotal{AmountKRW: 140_000}
		for range 20 {
			in := Ruling{Resolution: resolution.Draw(t, "resolution"), ReceivedKRW: figure.Draw(t, "received"), RefundKRW: figure.Draw(t, "refund")}
			plan, err := in.divide(card)
			if err != nil {
				continue
			}
			card.RecordedKRW, card.ReceivedKRW = card.RecordedKRW+plan.ReceivedKRW, card.ReceivedKRW+plan.ReceivedKRW
			card.PaidKRW, card.RefundKRW = card.PaidKRW+plan.SettledKRW, card.RefundKRW+plan.RefundKRW

			require.GreaterOrEqual(t, min(plan.LeftKRW, plan.RefundKRW), int64(0))
			require.Equal(t, card.ReceivedKRW, card.PaidKRW+card.RefundKRW+plan.LeftKRW)
			require.LessOrEqual(t, card.PaidKRW, card.AmountKRW)
			require.Equal(t, pays(in.Resolution), plan.SettledKRW > 0)
			require.True(t, !pays(in.Resolution) || plan.LeftKRW == 0, "an excess is owed back")
			require.True(t, in.Resolution != "REFUNDED" || plan.RefundKRW > 0)
			require.True(t, in.Resolution != "REJECTED" || plan.RefundKRW == 0)
			require.True(t, in.repeats(db.Case{ReceivedKRW: &plan.ReceivedKRW, RefundKRW: &plan.RefundKRW}, card.AmountKRW), "it can be repeated")
		}
	})
}

func TestASplitFillsTheLegsInOrder(t *testing.T) {
	t.Parallel()
	property.Check(t, func(t *rapid.T) {
		var c card
		for _, krw := range rapid.SliceOfN(rapid.Int64Range(1, 100), 1, 4).Draw(t, "legs") {
			c = append(c, &db.Leg{AmountKRW: krw})
		}
		left := rapid.Int64Range(0, c.terms().krw).Draw(t, "won")
		shares := c.split(left)
		for i, share := range shares {
			require.True(t, share == c[i].AmountKRW || (i == len(shares)-1 && share > 0 && share < c[i].AmountKRW))
			left -= share
		}
		require.Zero(t, left)
	})
}
