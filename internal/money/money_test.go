package money_test

import (
	"encoding/json"
	"math"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"dari/internal/dev/property"
	"dari/internal/money"
)

func TestArithmetic(t *testing.T) {
	t.Parallel()
	const rate1400, rate1387 = money.Rate(1400_000000), money.Rate(1387_370000)

	assert.Equal(t, "714.285714", rate1400.USDT(1_000_000).String())
	assert.Equal(t, "720.788974", rate1387.USDT(1_000_001).String())
	assert.Equal(t, "71428.571428", rate1400.USDT(100_000_000).String())
	assert.Equal(t, money.USDT(math.MaxInt64), money.Rate(1).USDT(100_000_000), "saturates, never wraps")
	assert.Panics(t, func() { money.Rate(0).USDT(1) })

	assert.Equal(t, "2.142857", money.USDT(714_285714).Fee(30).String())
	assert.Zero(t, money.USDT(333).Fee(30))
	assert.Equal(t, money.USDT(math.MaxInt64), money.USDT(math.MaxInt64).Fee(10_000))

	assert.True(t, money.Rate(1442_000000).Within(rate1400, 300))
	assert.False(t, money.Rate(1442_000001).Within(rate1400, 300))
	assert.True(t, money.Rate(1358_000000).Within(rate1400, 300))
	assert.False(t, money.Rate(1357_999999).Within(rate1400, 300))
}

func TestJSONIsDecimalStrings(t *testing.T) {
	t.Parallel()
	type amounts struct {
		USDT  money.USDT
		Rates []money.Rate
	}
	want := amounts{-500_000, []money.Rate{1400_000000, 1387_370000, 1}}
	text, err := json.Marshal(want)
	require.NoError(t, err)
	assert.JSONEq(t, `{"USDT":"-0.500000","Rates":["1400","1387.37","0.000001"]}`, string(text))

	var got amounts
	require.NoError(t, json.Unmarshal(text, &got))
	assert.Equal(t, want, got)
	assert.Error(t, json.Unmarshal([]byte(`{"USDT":5}`), &got), "a bare number must not be taken for millionths")
}

func TestConversionIsTheExactFloor(t *testing.T) {
	t.Parallel()
	property.Check(t, func(t *rapid.T) {
		rate := money.Rate(rapid.Int64Range(1_000000, 100_000_000000).Draw(t, "rate"))
		krw := rapid.Int64Range(0, 1e12).Draw(t, "krw")
		part := rapid.Int64Range(0, krw).Draw(t, "part")

		want := new(big.Int).Mul(big.NewInt(krw), big.NewInt(1e12))
		want.Div(want, big.NewInt(int64(rate)))
		require.Equal(t, want.Int64(), int64(rate.USDT(krw)))
		require.LessOrEqual(t, rate.USDT(part)+rate.USDT(krw-part), rate.USDT(krw))
	})
}
