package sandbox_test

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/app/config"
	"dari/internal/dev/sandbox"
	"dari/internal/dev/sandbox/sandboxtest"
	"dari/internal/remote/custodian"
	"dari/internal/remote/httpjson"
	"dari/internal/remote/lp"
)

var deposit = sandbox.ChainDeposit{PartnerCode: "p1", Amount: "1"}

func send(t *testing.T, world *sandboxtest.World, route, body string) httpjson.Reply {
	t.Helper()
	method, path, _ := strings.Cut(route, " ")
	reply, err := httpjson.Do(t.Context(), httpjson.Request{Method: method, URL: world.URL + path, Body: []byte(body)})
	require.NoError(t, err)
	return reply
}

func TestEnvDependsOnTheSeedAndConfiguresDari(t *testing.T) {
	t.Parallel()
	env := func(seed string) map[string]string {
		box, err := sandbox.New(sandbox.Options{Seed: seed})
		require.NoError(t, err)
		t.Cleanup(box.Close)
		return box.Env("http://127.0.0.1:1/")
	}
	first := env("one")
	assert.Equal(t, first, env("one"))
	assert.NotEqual(t, first["DARI_LP_WEBHOOK_SECRET"], env("two")["DARI_LP_WEBHOOK_SECRET"])
	unseeded := env("")
	assert.NotEqual(t, unseeded["DARI_LP_API_KEY"], env("")["DARI_LP_API_KEY"])

	first["DATABASE_URL"], first["DARI_SECRET_KEY"] = "postgres:///dari", strings.Repeat("k", 32)
	c, err := config.Load(first)
	require.NoError(t, err)
	for _, url := range []string{c.LP.URL, c.Custodian.URL, c.CODEF.URL, c.CODEF.TokenURL, c.Telegram.URL, c.UpbitURL, c.BithumbURL} {
		assert.True(t, strings.HasPrefix(url, "http://127.0.0.1:1/"), url)
	}
}

func TestControlsAsTyped(t *testing.T) {
	t.Parallel()
	world := sandboxtest.Start(t)
	world.CatchHooks(t)
	for _, test := range []struct {
		route, body string
		status      int
		contains    string
	}{
		{"PUT /control/rate", `{"rate":1387.37}`, 200, `"1387.37"`},
		{"PUT /control/rate", `{"mode":"down"}`, 200, `"1387.37"`},
		{"PUT /control/rate", `{"rate":"0"}`, 400, "rate must"},
		{"PUT /control/lp", `{"mode":"lose-reply","delayMs":5,"honorKey":true}`, 200, "lose-reply"},
		{"PUT /control/lp", `{"mode":"broken"}`, 400, "lose-reply"},
		{"PUT /control/lp", `{"dealyMs":5}`, 400, "dealyMs"},
		{"PUT /control/bank", `{"mode":"down"}`, 200, "down"},
		{"PUT /control/faults", `{"service":"moon"}`, 400, "service must"},
		{"POST /control/bank/deposits", `{"bankCode":"004","accountNumber":"110-123-456789","amountKrw":5,"payerName":"홍길동","at":"2030-01-01T15:00:00Z"}`, 201, "2030-01-02T00:00:00+09:00"},
		{"POST /control/bank/deposits", `{"bankCode":"004","accountNumber":"110123456789"}`, 400, "amountKrw"},
		{"GET /control/bank/deposits?accountNumber=110123456789", ``, 200, `"balanceKrw":5`},
		{"POST /control/chain/deposits", `{"partnerCode":"p1","amount":100}`, 200, `"network":"TRON"`},
		{"POST /control/chain/deposits/reverse", `{"txHash":"abc"}`, 404, "deposit"},
		{"POST /control/lp/trades/none/complete", ``, 404, "trade"},
		{"GET /control/lp/trades", ``, 200, `{"items":[]}`},
		{"GET /control/telegram/messages", ``, 200, `{"items":[]}`},
		{"POST /lp/v1/quotes", `{}`, 401, "API key"},
		{"GET /custodian/v1/withdrawals", ``, 401, "API key"},
	} {
		reply := send(t, world, test.route, test.body)
		assert.Equal(t, test.status, reply.Status, test.route)
		assert.Contains(t, string(reply.Body), test.contains, test.route)
	}
}

func TestAControlPassesOnDarisAnswer(t *testing.T) {
	t.Parallel()
	world := sandboxtest.Start(t)
	failure := func() *httpjson.StatusError {
		_, err := world.ChainDeposit(t.Context(), deposit)
		status, ok := errors.AsType[*httpjson.StatusError](err)
		require.True(t, ok, err)
		return status
	}
	assert.Equal(t, http.StatusBadGateway, failure().Status)

	dead := sandboxtest.Serve(t, func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	world.Sandbox.SetDariURLs(dead, sandboxtest.Answering(t, http.StatusNotFound, `{"code":"NO_PARTNER"}`), dead)
	for range 3 {
		assert.Equal(t, &httpjson.StatusError{Status: http.StatusNotFound, Problem: httpjson.Problem{Code: "NO_PARTNER"}}, failure())
	}
}

func TestCallbacksCanBeSilentOrRepeated(t *testing.T) {
	t.Parallel()
	world := sandboxtest.Start(t)
	hooks := world.CatchHooks(t)
	for _, test := range []struct {
		fault sandbox.Fault
		total int
	}{
		{sandbox.Fault{Service: sandbox.Custodian, Silent: true}, 0},
		{sandbox.Fault{Service: sandbox.Custodian, Repeat: 2}, 3},
		{sandbox.Fault{Service: sandbox.Custodian}, 4},
	} {
		world.Break(t, test.fault)
		_, err := world.ChainDeposit(t.Context(), deposit)
		require.NoError(t, err)
		assert.Len(t, hooks, test.total)
	}
}

func TestACallbackThatNobodyAskedForIsRetried(t *testing.T) {
	t.Parallel()
	world := sandboxtest.Start(t)
	var attempts atomic.Int32
	ids := make(chan string, 3)
	world.Sandbox.SetDariURLs(sandboxtest.Serve(t, func(w http.ResponseWriter, r *http.Request) {
		ids <- r.Header.Get("Webhook-Id")
		if attempts.Add(1) < 3 {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	}))
	_, err := custodian.New(world.Env["DARI_CUSTODIAN_URL"], world.Env["DARI_CUSTODIAN_API_KEY"]).CreateWithdrawal(t.Context(),
		custodian.WithdrawalRequest{Key: "w1", PartnerCode: "p1", Network: "BSC", Address: "0x" + strings.Repeat("1", 40), Amount: 1})
	require.NoError(t, err)
	first := <-ids
	assert.Equal(t, []string{first, first}, []string{<-ids, <-ids})
}

func TestOneInboxCanHangWhileAnotherRecords(t *testing.T) {
	t.Parallel()
	world := sandboxtest.Start(t)
	world.Break(t, sandbox.Fault{Service: sandbox.Webhooks, Only: "stuck", Mode: sandbox.ModeHang})
	const body = `{"type":"test"}`
	post := func(ctx context.Context, inbox string) error {
		_, err := httpjson.Do(ctx, httpjson.Request{Method: http.MethodPost, URL: world.WebhookURL(inbox), Header: sandboxtest.Signed(t, body), Body: []byte(body)})
		return err
	}
	brief, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	require.ErrorIs(t, post(brief, "stuck"), context.DeadlineExceeded)
	require.NoError(t, post(t.Context(), "shop"))
	require.NoError(t, post(t.Context(), "shop"))

	deliveries, err := world.Deliveries(t.Context(), "shop")
	require.NoError(t, err)
	require.Len(t, deliveries, 2)
	require.NoError(t, httpjson.Verify(sandboxtest.Secret, deliveries[0].Header(), []byte(deliveries[0].Body)))
	count, err := world.CountDeliveries(t.Context())
	require.NoError(t, err)
	assert.Equal(t, sandbox.DeliveryCount{Total: 2, Distinct: 1}, count)
}

func TestFaultsEnd(t *testing.T) {
	t.Parallel()
	world := sandboxtest.Start(t)
	status := func() int { return send(t, world, "GET /upbit/v1/ticker?markets=KRW-USDT", "").Status }
	world.Break(t, sandbox.Fault{Service: sandbox.Upbit, Mode: sandbox.ModeDown, Times: 2})
	assert.Equal(t, []int{503, 503, 200}, []int{status(), status(), status()})

	world.Break(t, sandbox.Fault{Service: sandbox.Upbit, Mode: sandbox.ModeDown})
	require.NoError(t, world.ClearFaults(t.Context()))
	assert.Equal(t, 200, status())
}

func TestLongListsComeWhole(t *testing.T) {
	t.Parallel()
	world := sandboxtest.Start(t)
	client := lp.New(world.Env["DARI_LP_URL"], world.Env["DARI_LP_API_KEY"])
	const count = 2001
	for i := range count {
		_, err := client.Create(t.Context(), lp.CreateRequest{Key: strconv.Itoa(i), AmountKRW: 1, Rate: 1_000000, USDT: 1_000000, Network: "TRON"})
		require.NoError(t, err)
	}
	trades, err := world.Trades(t.Context(), "")
	require.NoError(t, err)
	require.Len(t, trades, count)
	for i, trade := range trades {
		require.Equal(t, strconv.Itoa(i), trade.Key)
	}
}
