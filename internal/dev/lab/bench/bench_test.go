package bench

import (
	"io"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAScenarioBringsTheOneItIsComparedWith(t *testing.T) {
	t.Parallel()
	chosen, err := choose([]string{"slow-lp", "large"})
	require.NoError(t, err)
	assert.Equal(t, []string{"trade", "match", "slow-lp", "large"}, names(chosen))

	chosen, err = choose(nil)
	require.NoError(t, err)
	assert.Contains(t, names(chosen), "watchers")
	assert.NotContains(t, names(chosen), "deadlines")

	_, err = choose([]string{"trades"})
	assert.ErrorContains(t, err, `no scenario "trades"`)
}

// The figures are not judged here: only that there are some, and that the books were clean.
func TestABriefRunGivesFigures(t *testing.T) {
	t.Parallel()
	var results []Result
	err := Run(t.Context(), Options{
		Scenarios: []string{"trade"}, Duration: time.Second, Processes: 1,
		Sellers: 100, SellerKRW: 100_000_000, BuyerKRW: 200_000, Progress: io.Discard,
	}, func(r Result) { results = append(results, r) })
	require.NoError(t, err)
	require.Len(t, results, 1)
	for _, figure := range []float64{results[0].PerSecond, results[0].Yardstick, results[0].P99Ms, results[0].RSSMb} {
		assert.Positive(t, figure)
	}
	assert.InEpsilon(t, results[0].PerSecond/results[0].Yardstick, results[0].Ratio, 1e-9)
}
