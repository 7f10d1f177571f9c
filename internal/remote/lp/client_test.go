package lp_test

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/sandbox"
	"dari/internal/dev/sandbox/sandboxtest"
	"dari/internal/remote/httpjson"
	"dari/internal/remote/lp"
)

const openTrade = `{"escrowId":"e1","key":"k","status":"OPEN","amountKrw":140000,"usdt":"100","rate":"1400","network":"TRON"}`

var order = lp.CreateRequest{Key: "k", AmountKRW: 140_000, Rate: 1400_000000, USDT: 100_000000, Network: "TRON", PayerName: "홍길동"}

func start(t *testing.T) (*sandboxtest.World, *lp.Client) {
	t.Helper()
	world := sandboxtest.Start(t)
	return world, lp.New(world.Env["DARI_LP_URL"], world.Env["DARI_LP_API_KEY"])
}

func create(t *testing.T, client *lp.Client, req lp.CreateRequest) lp.Trade {
	t.Helper()
	trade, err := client.Create(t.Context(), req)
	require.NoError(t, err)
	return trade
}

func TestATradeFromQuoteToCompletion(t *testing.T) {
	t.Parallel()
	world, client := start(t)
	ctx, hooks := t.Context(), world.CatchHooks(t)
	require.NoError(t, world.SetRate(ctx, sandbox.RateSettings{Rate: "1387.37"}))
	require.NoError(t, world.SetLP(ctx, sandbox.LPSettings{AutoComplete: true}))

	quote, err := client.Quote(ctx, lp.QuoteRequest{AmountKRW: 1_000_001, Network: "TRON"})
	require.NoError(t, err)
	assert.Equal(t, "1387.37", quote.Rate.String())

	trade := create(t, client, lp.CreateRequest{
		Key: "cm-1", QuoteID: quote.QuoteID, AmountKRW: 1_000_001, Rate: quote.Rate, USDT: quote.Rate.USDT(1_000_001), Network: "TRON",
	})
	assert.Nil(t, trade.Account)
	for range 2 {
		accepted, err := client.Accept(ctx, trade.EscrowID)
		require.NoError(t, err)
		assert.NotNil(t, accepted.Account)
	}
	for range 2 {
		submitted, err := client.Submit(ctx, trade.EscrowID)
		require.NoError(t, err)
		assert.True(t, submitted.Submitted)
	}

	hook := <-hooks
	assert.Equal(t, "/hooks/lp", hook.Path)
	callback, err := lp.ParseCallback(world.Env["DARI_LP_WEBHOOK_SECRET"], hook.Header, hook.Body)
	require.NoError(t, err)
	assert.Equal(t, lp.TradeCompleted, callback.Type)
	assert.Equal(t, trade.USDT, callback.Data.USDT)
	found, err := client.Find(ctx, "cm-1")
	require.NoError(t, err)
	assert.Equal(t, []lp.Trade{callback.Data}, found)
}

func TestCancelReturnsTheStateThatForbadeIt(t *testing.T) {
	t.Parallel()
	_, client := start(t)
	ctx := t.Context()
	untouched, paid, disputed := create(t, client, order), create(t, client, order), create(t, client, order)
	_, err := client.Accept(ctx, paid.EscrowID)
	require.NoError(t, err)
	_, err = client.Submit(ctx, paid.EscrowID)
	require.NoError(t, err)
	_, err = client.Dispute(ctx, disputed.EscrowID, "no answer")
	require.NoError(t, err)

	for id, want := range map[string]lp.Status{
		untouched.EscrowID: lp.StatusCancelled, paid.EscrowID: lp.StatusOpen, disputed.EscrowID: lp.StatusDisputed,
	} {
		got, err := client.Cancel(ctx, id)
		require.NoError(t, err)
		assert.Equal(t, want, got.Status)
	}
	_, err = client.Cancel(ctx, "no/such trade")
	require.ErrorIs(t, err, lp.ErrRefused)
}

func TestAReplacementKeepsTheAccount(t *testing.T) {
	t.Parallel()
	_, client := start(t)
	replacement := order
	replacement.Account = &lp.Account{BankCode: "0004", AccountNumber: "1234567890", HolderName: "홍길동"}
	accepted, err := client.Accept(t.Context(), create(t, client, replacement).EscrowID)
	require.NoError(t, err)
	assert.Equal(t, replacement.Account, accepted.Account)
}

func TestOutcomesOfCreate(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		settings sandbox.LPSettings
		refused  bool
		trades   int // after two creates
	}{
		"refused":                   {sandbox.LPSettings{Mode: sandbox.ModeRefuse}, true, 0},
		"down":                      {sandbox.LPSettings{Mode: sandbox.ModeDown}, false, 0},
		"reply lost":                {sandbox.LPSettings{Mode: sandbox.ModeLoseReply}, false, 2},
		"reply lost, key respected": {sandbox.LPSettings{Mode: sandbox.ModeLoseReply, HonorKey: true}, false, 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			world, client := start(t)
			require.NoError(t, world.SetLP(t.Context(), test.settings))
			for range 2 {
				_, err := client.Create(t.Context(), order)
				require.Error(t, err)
				assert.Equal(t, test.refused, errors.Is(err, lp.ErrRefused))
			}
			require.NoError(t, world.SetLP(t.Context(), sandbox.LPSettings{}))
			found, err := client.Find(t.Context(), order.Key)
			require.NoError(t, err)
			assert.Len(t, found, test.trades)
		})
	}
}

func TestACreateCanLandAfterItsCallerHasLeft(t *testing.T) {
	t.Parallel()
	world, client := start(t)
	world.Break(t, sandbox.Fault{Service: sandbox.LP, Only: "create", DelayMs: 1000})
	ctx, cancel := context.WithCancel(t.Context())
	left := make(chan struct{})
	go func() {
		defer close(left)
		_, err := client.Create(ctx, order)
		assert.NotErrorIs(t, err, lp.ErrRefused)
	}()
	require.Eventually(t, func() bool { return world.Called(t, sandbox.LP, "create") == 1 }, time.Minute, 5*time.Millisecond)
	cancel()
	<-left

	require.Eventually(t, func() bool {
		found, err := client.Find(t.Context(), order.Key)
		return err == nil && len(found) == 1
	}, time.Minute, 20*time.Millisecond)
}

func TestOddRepliesAreUnknownOutcomes(t *testing.T) {
	t.Parallel()
	with := func(old, replacement string) string { return strings.Replace(openTrade, old, replacement, 1) }
	for name, body := range map[string]string{
		"nothing":               ``,
		"null":                  `null`,
		"a page":                `<html>`,
		"another trade":         strings.NewReplacer(`"e1"`, `"e2"`, `"k"`, `"other"`).Replace(openTrade),
		"an unknown status":     with("OPEN", "PAUSED"),
		"usdt as a number":      with(`"100"`, `100`),
		"no amount":             with("140000", "0"),
		"NUL in the network":    with("TRON", `TR\u0000ON`),
		"accepted, no account":  with("{", `{"accepted":true,`),
		"an incomplete account": with("{", `{"account":{"bankCode":"0004"},`),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, err := lp.New(sandboxtest.Answering(t, http.StatusOK, body), "key").Create(t.Context(), order)
			require.ErrorIs(t, err, httpjson.ErrMalformed)
			_, err = lp.New(sandboxtest.Answering(t, http.StatusConflict, body), "key").Accept(t.Context(), "e1")
			require.ErrorIs(t, err, httpjson.ErrMalformed)
			_, err = lp.New(sandboxtest.Answering(t, http.StatusOK, body), "key").Find(t.Context(), "k")
			require.ErrorIs(t, err, httpjson.ErrMalformed)
			_, err = lp.New(sandboxtest.Answering(t, http.StatusOK, body), "key").Quote(t.Context(), lp.QuoteRequest{AmountKRW: 1})
			require.ErrorIs(t, err, httpjson.ErrMalformed)
		})
	}
}

func TestFindRejectsTradesUnderOtherKeys(t *testing.T) {
	t.Parallel()
	client := lp.New(sandboxtest.Answering(t, http.StatusOK, `{"items":[`+openTrade+`]}`), "key")
	found, err := client.Find(t.Context(), "k")
	require.NoError(t, err)
	assert.Len(t, found, 1)
	_, err = client.Find(t.Context(), "other")
	require.ErrorIs(t, err, httpjson.ErrMalformed)
}
