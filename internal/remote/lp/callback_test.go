package lp_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/sandbox"
	"dari/internal/dev/sandbox/sandboxtest"
	"dari/internal/remote/httpjson"
	"dari/internal/remote/lp"
)

const completed = `{"type":"trade.completed","timestamp":"2030-01-02T03:04:05Z","data":{"escrowId":"e1","key":"k","status":"COMPLETED",
"amountKrw":140000,"usdt":"100","rate":"1400","network":"BSC","txHash":"0xABC1","logIndex":2,"newField":true}}`

func parse(t *testing.T, body string) (lp.Callback, error) {
	t.Helper()
	return lp.ParseCallback(sandboxtest.Secret, sandboxtest.Signed(t, body), []byte(body))
}

func TestParseCallback(t *testing.T) {
	t.Parallel()
	callback, err := parse(t, completed)
	require.NoError(t, err)
	assert.Equal(t, lp.Trade{
		EscrowID: "e1", Key: "k", Status: lp.StatusCompleted, AmountKRW: 140_000, USDT: 100_000000, Rate: 1400_000000,
		Network: "BSC", TxHash: "abc1", LogIndex: new(int32(2)),
	}, callback.Data)

	_, err = lp.ParseCallback(sandboxtest.Secret, sandboxtest.Signed(t, "{}"), []byte(completed))
	require.ErrorIs(t, err, httpjson.ErrSignature)

	for old, replacement := range map[string]string{
		"trade.completed": "trade.cancelled", "COMPLETED": "OPEN", `"e1"`: `""`, `"100"`: `"-100"`,
		"140000": "140000.5", "0xABC1": "0x", `"logIndex":2`: `"logIndex":-2`, "}}": "",
	} {
		_, err := parse(t, strings.Replace(completed, old, replacement, 1))
		assert.ErrorIs(t, err, httpjson.ErrMalformed, old)
	}
}

func TestTheDeskRulesOnItsOwn(t *testing.T) {
	t.Parallel()
	world, client := start(t)
	ctx, hooks := t.Context(), world.CatchHooks(t)
	id := create(t, client, order).EscrowID
	told := func(err error) lp.Trade {
		require.NoError(t, err)
		hook := <-hooks
		callback, err := lp.ParseCallback(world.Env["DARI_LP_WEBHOOK_SECRET"], hook.Header, hook.Body)
		require.NoError(t, err)
		return callback.Data
	}

	assert.Equal(t, lp.StatusDisputed, told(world.DisputeTrade(ctx, id)).Status)
	assert.Equal(t, lp.StatusExpired, told(world.ExpireTrade(ctx, id)).Status)
	short := told(world.CompleteTrade(ctx, id, sandbox.Completion{AmountKRW: 14_000}))
	assert.Equal(t, "10.000000", short.USDT.String())
	whole := told(world.CompleteTrade(ctx, id, sandbox.Completion{}))
	assert.Equal(t, order.USDT, whole.USDT)
	assert.Equal(t, short.TxHash, whole.TxHash)

	assert.Equal(t, lp.StatusCancelled, told(world.CancelTrade(ctx, id)).Status)
	trades, err := world.Trades(ctx, order.Key)
	require.NoError(t, err)
	assert.Equal(t, []lp.Trade{whole}, trades, "a callback out of order does not undo a completion")
}

func FuzzParseCallback(f *testing.F) {
	f.Add(completed)
	f.Add(`{"type":"","data":` + openTrade + `}`)
	f.Fuzz(func(t *testing.T, body string) {
		callback, err := parse(t, body)
		if err != nil {
			require.ErrorIs(t, err, httpjson.ErrMalformed)
			return
		}
		require.NotEqual(t, lp.StatusOpen, callback.Data.Status)
		require.Positive(t, callback.Data.USDT)
		require.NotContains(t, callback.Data.EscrowID+callback.Data.Key+callback.Data.TxHash, "\x00")
	})
}
