package ticker

import (
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/sandbox"
	"dari/internal/dev/sandbox/sandboxtest"
	"dari/internal/remote/httpjson"
)

var badReplies = map[string]string{
	`<html>점검 중</html>`:                                 "malformed",
	`{"error":{"name":"invalid_query","message":"no"}}`: `"invalid_query": no`,
	`{"error":{"name":404,"message":"Code not found"}}`: "404: Code not found",
	`[]`: "no KRW-USDT",
	`[{"market":"KRW-BTC","trade_price":150000000}]`: "no KRW-USDT",
	`[{"market":"KRW-USDT"}]`:                        "trade_price",
	`[{"market":"KRW-USDT","trade_price":0}]`:        "trade_price",
	`[{"market":"KRW-USDT","trade_price":-1400}]`:    "trade_price",
	`[{"market":"KRW-USDT","trade_price":1e999}]`:    "trade_price",
}

func TestBothExchanges(t *testing.T) {
	t.Parallel()
	for _, variable := range []string{"DARI_UPBIT_URL", "DARI_BITHUMB_URL"} {
		world := sandboxtest.Start(t)
		client := New("exchange", world.Env[variable])
		rate, err := client.Price(t.Context(), time.Minute)
		require.NoError(t, err)
		assert.Equal(t, "1400", rate.String())

		require.NoError(t, world.SetRate(t.Context(), sandbox.RateSettings{Rate: "1387.37", Mode: sandbox.ModeDown}))
		_, err = client.Price(t.Context(), time.Minute)
		require.ErrorContains(t, err, "exchange price")

		require.NoError(t, world.SetRate(t.Context(), sandbox.RateSettings{Mode: sandbox.ModeHalted}))
		_, err = client.Price(t.Context(), time.Minute)
		require.ErrorIs(t, err, ErrHalted)

		require.NoError(t, world.SetRate(t.Context(), sandbox.RateSettings{Mode: sandbox.ModeOK}))
		rate, err = client.Price(t.Context(), time.Minute)
		require.NoError(t, err)
		assert.EqualValues(t, 1387_370000, rate)
	}
}

func TestReadPrice(t *testing.T) {
	t.Parallel()
	last, err := readPrice(httpjson.Reply{Status: http.StatusOK, Body: []byte(`[{"market":"KRW-USDT","trade_price":1391.50000000}]`)})
	require.NoError(t, err)
	assert.Equal(t, "1391.5", last.rate.String())

	for body, cause := range badReplies {
		_, err := readPrice(httpjson.Reply{Status: http.StatusOK, Body: []byte(body)})
		assert.ErrorContains(t, err, cause, body)
	}
}

func TestAHaltedMarketNeverLooksNewAgain(t *testing.T) {
	t.Parallel()
	client, halted := New("exchange", ""), time.UnixMilli(1_800_000_000_000)
	for passed := time.Duration(0); passed < 20*time.Hour; passed += 30 * time.Minute {
		assert.Equal(t, passed, client.age(halted.Add(koreanTime).UnixMilli(), halted.Add(passed)))
	}
}

func TestAThrottledClientStopsCalling(t *testing.T) {
	t.Parallel()
	var calls atomic.Int32
	client := New("exchange", sandboxtest.Serve(t, func(w http.ResponseWriter, _ *http.Request) {
		calls.Add(1)
		w.WriteHeader(http.StatusTeapot)
	}))
	for range 3 {
		_, err := client.Price(t.Context(), time.Minute)
		require.ErrorIs(t, err, ErrThrottled)
	}
	assert.EqualValues(t, 1, calls.Load())
}

func FuzzReadPrice(f *testing.F) {
	for body := range badReplies {
		f.Add([]byte(body))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		last, err := readPrice(httpjson.Reply{Status: http.StatusOK, Body: body})
		require.Equal(t, err == nil, last.rate > 0)
	})
}
