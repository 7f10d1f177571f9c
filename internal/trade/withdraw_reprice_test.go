package trade

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"dari/internal/dev/property"
	"dari/internal/money"
)

func TestTheBandHoldsTheRatesThatHaveNotDrifted(t *testing.T) {
	t.Parallel()
	property.Check(t, func(t *rapid.T) {
		rates := rapid.Int64Range(1_000000, 1_000_000_000000)
		current, bps := money.Rate(rates.Draw(t, "current")), rapid.Int32Range(0, 10_000).Draw(t, "bps")
		low, high := band(current, bps)
		for _, rate := range []money.Rate{low - 1, low, current, high, max(high, high+1), money.Rate(rates.Draw(t, "rate"))} {
			require.Equal(t, current.Within(rate, bps), low <= rate && rate <= high, "an order at %s", rate)
		}
	})
}
