package trade

import (
	"math/bits"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"dari/internal/dev/property"
)

// coverable tries every set of sellers.
func coverable(amount int64, available []int64, maxLegs int, minLeg int64) bool {
	for set := range uint(1) << len(available) {
		var sum int64
		for i, krw := range available {
			sum += krw * int64(set>>i&1)
		}
		if legs := bits.OnesCount(set); legs <= maxLegs && int64(legs)*minLeg <= amount && amount <= sum {
			return true
		}
	}
	return false
}

func TestASplitIsWholeAndCoversWheneverSellersCan(t *testing.T) {
	t.Parallel()
	property.Check(t, func(t *rapid.T) {
		minLeg := rapid.Int64Range(1, 1000).Draw(t, "minLeg")
		maxLegs := rapid.IntRange(1, 5).Draw(t, "maxLegs")
		available := rapid.SliceOfN(rapid.Int64Range(minLeg, 6*minLeg), 0, 6).Draw(t, "available")
		slices.Sort(available)
		slices.Reverse(available)

		// The cases that matter lie close to what the first few sellers have.
		amounts, sum := []int64{rapid.Int64Range(minLeg, 40*minLeg).Draw(t, "amount")}, int64(0)
		for _, krw := range available {
			sum += krw
			amounts = append(amounts, max(minLeg, sum-1), sum, sum+1, sum+minLeg-1, sum+minLeg)
		}
		for _, amount := range amounts {
			s := split(amount, available, maxLegs, minLeg)
			legs := slices.Clone(s.sellers)
			if !s.covered() {
				legs = append(legs, s.rest)
			}
			var total int64
			for _, krw := range legs {
				require.GreaterOrEqual(t, krw, minLeg)
				total += krw
			}
			require.Equal(t, amount, total)
			require.LessOrEqual(t, len(legs), maxLegs)
			require.Equal(t, coverable(amount, available, maxLegs, minLeg), s.covered())
			for i, krw := range s.sellers {
				require.LessOrEqual(t, krw, available[i])
				if krw < available[i] && i+1 < len(legs) {
					require.Equal(t, minLeg, slices.Max(legs[i+1:]), "a leg is shortened no more than the later ones need")
				}
			}
		}
	})
}
