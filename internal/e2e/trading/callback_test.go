package trading

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/dev/sandbox/sandboxtest"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/remote/httpjson"
	"dari/internal/remote/lp"
)

// deliver has the custodian report 100 USDT.
func deliver(w *world.World, p *world.Partner, txHash string) {
	w.T.Helper()
	_, err := w.Outside.ChainDeposit(w.Ctx, sandbox.ChainDeposit{PartnerCode: p.Code, Amount: "100", TxHash: txHash})
	assert.NoError(w.T, err)
}

func TestABadCallbackChangesNothing(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := lpShop(w)
	o := shop.Buy("buyer", 140_000)
	trade := tradeOf(w, o.Legs[0].Code)
	trade.Status, trade.OffChain = lp.StatusCompleted, true
	encoded, err := json.Marshal(lp.Callback{Type: lp.TradeCompleted, Timestamp: time.Now(), Data: trade})
	require.NoError(t, err)
	good, secret := string(encoded), w.Env["DARI_LP_WEBHOOK_SECRET"]
	send := func(body, secret string, at time.Time) *world.Reply {
		header, err := httpjson.Sign("msg_1", at, []byte(body), secret)
		require.NoError(t, err)
		var headers []string
		for name := range header {
			headers = append(headers, name, header.Get(name))
		}
		return w.As("").Do("POST /hooks/lp", body, headers...)
	}

	w.As("").Do("POST /hooks/lp", good).Refused(fault.InvalidSignature)
	send(good, sandboxtest.Secret, time.Now()).Refused(fault.InvalidSignature)
	send(good, secret, time.Now().Add(-time.Hour)).Refused(fault.InvalidSignature)
	for _, body := range []string{
		"", "[]", "{}", good[:len(good)/2],
		strings.Replace(good, lp.TradeCompleted, lp.TradeCancelled, 1),
		strings.Replace(good, "140000", "-1", 1),
		strings.Replace(good, `"offChain":true`, `"offChain":false`, 1),
		strings.Replace(good, `"offChain":true`, `"txHash":"aa"`, 1),
		strings.Replace(good, `"offChain":true`, `"offChain":true,"txHash":"aa","logIndex":0`, 1),
		strings.Replace(good, "cm-", `cm\u0000`, 1),
	} {
		send(body, secret, time.Now()).Refused(fault.BadRequest)
	}
	send(strings.Replace(good, "cm-", "xx-", 1), secret, time.Now()).Refused(fault.NotFound)
	assert.Equal(t, o, shop.DepositOrder(o.Code))

	assert.JSONEq(t, `{"outcome": "APPLIED"}`, string(send(good, secret, time.Now()).Body))
	assert.JSONEq(t, `{"outcome": "NO_CHANGE"}`, string(send(good, secret, time.Now()).Body))

	// Earlier callbacks arrive last.
	closed := shop.DepositOrder(o.Code)
	require.NoError(t, w.Outside.DisputeTrade(w.Ctx, trade.EscrowID))
	assert.Empty(t, alerts(w, o.Code))
	require.NoError(t, w.Outside.CancelTrade(w.Ctx, trade.EscrowID))
	assert.Equal(t, []string{"LP_CONTRADICTION"}, alerts(w, o.Code))
	assert.Equal(t, closed, shop.DepositOrder(o.Code))
	assert.Equal(t, []string{"CREDIT LP 100.000000"}, books(w, shop))
}

func TestACallbackThatOvertakesTheThirdPhase(t *testing.T) {
	t.Parallel()
	w, line := newLine(t)
	for _, c := range []struct {
		call   string
		status lp.Status
		ends   client.DepositOrderStatus
		books  []string
	}{
		{createCall, lp.StatusCompleted, "COMPLETED", []string{"CREDIT LP 100.000000"}},
		{acceptCall, lp.StatusCompleted, "COMPLETED", []string{"CREDIT LP 100.000000"}},
		{createCall, lp.StatusCancelled, "FAILED", nil},
		{acceptCall, lp.StatusCancelled, "CANCELLED", nil},
	} {
		shop := lpShop(w)
		resume := line.hold(c.call, true, func() *world.Reply { return shop.TryBuy("buyer", 140_000) })
		code := latest(w, shop, "buyer").Code
		if trade := tradeOf(w, lpLeg(w, code)); c.status == lp.StatusCompleted {
			complete(w, trade)
		} else {
			require.NoError(t, w.Outside.CancelTrade(w.Ctx, trade.EscrowID))
		}
		assert.Equal(t, "MATCHING", plan(shop.DepositOrder(code)))
		resume()
		await(w, shop, code, c.ends)
		assert.Equal(t, c.books, books(w, shop))
	}
}

func TestThePollStandsInForLostCallbacks(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("lpPollSeconds", 1)
	shop := lpShop(w)
	paid, expired, stuck := shop.Buy("paid", 140_000), shop.Buy("expired", 140_000), shop.Buy("stuck", 70_000)
	w.Outside.Break(t, sandbox.Fault{Service: sandbox.LP, Silent: true, Only: "submit", Mode: sandbox.ModeDown})
	shop.Report(stuck.Legs[0].Code)
	complete(w, tradeOf(w, paid.Legs[0].Code))
	complete(w, tradeOf(w, stuck.Legs[0].Code))
	require.NoError(t, w.Outside.ExpireTrade(w.Ctx, tradeOf(w, expired.Legs[0].Code).EscrowID))

	await(w, shop, paid.Code, "COMPLETED")
	await(w, shop, stuck.Code, "COMPLETED")
	assert.Equal(t, "EXPIRED NO_SETTLEMENT_EXPIRE LP:140000", plan(await(w, shop, expired.Code, "EXPIRED")))
	assert.ElementsMatch(t, []string{"CREDIT LP 100.000000", "CREDIT LP 50.000000"}, books(w, shop))
}

func TestOnlyAnExpiryByTheBuyersOwnClockCoolsThemDown(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("abandonLimit", 1)
	shop := lpShop(w)
	early := shop.Buy("buyer", 140_000)
	require.NoError(t, w.Outside.ExpireTrade(w.Ctx, tradeOf(w, early.Legs[0].Code).EscrowID))
	await(w, shop, early.Code, "EXPIRED")

	unpaid := shop.Buy("buyer", 140_000)
	w.Exec(`UPDATE deposit_orders SET transfer_due_at = now(), wake_at = now() WHERE closed_at IS NULL`)
	await(w, shop, unpaid.Code, "EXPIRED")
	shop.TryBuy("buyer", 140_000).Refused(fault.CoolingDown)
}

func TestACompletionForOtherAmountsCreditsNothing(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := lpShop(w)
	for _, how := range []sandbox.Completion{{AmountKRW: 139_999, USDT: 100_000000}, {USDT: 100_000001}} {
		o := shop.Buy(world.Key(), 140_000)
		complete(w, tradeOf(w, o.Legs[0].Code), how)
		complete(w, tradeOf(w, o.Legs[0].Code), how)
		deliver(w, shop, tradeOf(w, o.Legs[0].Code).TxHash)
		assert.Equal(t, o, shop.DepositOrder(o.Code))
		assert.Equal(t, []string{"LP_AMOUNT_MISMATCH"}, alerts(w, o.Code))
	}
	assert.Empty(t, books(w, shop))
}

func TestADeliveryIsCreditedOnce(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	buy := func() (*world.Partner, client.DepositOrder, lp.Trade, sandbox.Completion) {
		d := newDelivery(w)
		return d.shop, d.order, tradeOf(w, d.order.Legs[0].Code), sandbox.Completion{TxHash: d.hash}
	}

	shop, _, trade, how := buy()
	complete(w, trade, how)
	deliver(w, shop, "0x"+strings.ToUpper(how.TxHash))
	assert.Equal(t, []string{"CREDIT LP 100.000000", "FEE FEES -1.000000"}, books(w, shop))

	shop, _, trade, how = buy()
	deliver(w, shop, how.TxHash)
	complete(w, trade, how)
	assert.Equal(t, []string{"CREDIT CHAIN 100.000000", "CREDIT LP 100.000000", "DEBIT CHAIN -100.000000", "FEE FEES -1.000000"}, books(w, shop))
	assert.Len(t, told[client.ChainDeposit](w, shop, "chain_deposit.reversed"), 1)

	for range 10 {
		shop, _, trade, how := buy()
		delivered := begin(func() *world.Reply { deliver(w, shop, how.TxHash); return nil })
		complete(w, trade, how)
		delivered()
		assert.Equal(t, "99.000000", shop.Balance().Balance)
	}

	// The partner has put the deposit on sale, so the leg waits until it can pay the fee.
	shop, o, trade, how := buy()
	deliver(w, shop, how.TxHash)
	shop.Seller("s0", 140_000)
	complete(w, trade, how)
	assert.Equal(t, []string{"LP_CONTRADICTION"}, alerts(w, o.Code))
	shop.Fund("1")
	awaitSync(w, "the leg settles", func() bool { return shop.DepositOrder(o.Code).Status == "COMPLETED" })
	assert.Equal(t, "100.000000", shop.Balance().Balance)

	// A completion for a closed leg opens one claim, and only settling that credits anything.
	for _, custodianFirst := range []bool{false, true} {
		shop, o, trade, how := buy()
		cancel(shop, o.Code).Want(http.StatusOK)
		if custodianFirst {
			deliver(w, shop, how.TxHash)
		}
		complete(w, trade, how)
		complete(w, trade, how)
		deliver(w, shop, how.TxHash)
		assert.Equal(t, "0.000000", shop.Balance().Balance)
		claim := w.Operator.Do("POST /api/admin/claims/"+caseOn(w, o.Legs[0].Code)+"/resolve", object{"resolution": "SETTLED"})
		assert.EqualValues(t, "LP", world.Decode[client.Case](claim).Source)
		assert.Equal(t, "99.000000", shop.Balance().Balance)
		assert.Equal(t, "CANCELLED BUYER_CANCEL LP:140000", plan(shop.DepositOrder(o.Code)))
	}
}
