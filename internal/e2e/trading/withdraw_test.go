package trading

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

func trySell(p *world.Partner, userID string, krw int64) *world.Reply {
	return p.Do("POST "+withdrawOrders, object{"partnerUserId": userID, "amountKrw": krw}, "Idempotency-Key", world.Key())
}

func cancelWithdrawOrder(p *world.Partner, code string) *world.Reply {
	return p.Do("POST "+withdrawOrders+"/"+code+"/cancel", nil)
}

func TestCancellingAWithdrawOrderLetsItsLegsRunOn(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := island(w)
	withdrawOrder := shop.Seller("s0", 140_000)
	paid, unpaid := shop.Buy("one", 70_000), shop.Buy("other", 28_000)

	for range 2 {
		now := world.Decode[client.WithdrawOrder](cancelWithdrawOrder(shop, withdrawOrder.Code))
		assert.Equal(t, "MATCHED available=0 locked=98000 settled=0 released=42000", won(now))
		assert.Equal(t, "70.000000", shop.Balance().Held)
	}
	cancel(shop, unpaid.Code).Want(http.StatusOK)
	assert.Equal(t, unfilled, plan(shop.Buy("third", 10_000)))
	shop.Confirm(paid.Legs[0].Code)

	assert.Equal(t, "CANCELLED available=0 locked=0 settled=70000 released=70000", won(shop.WithdrawOrder(withdrawOrder.Code)))
	assert.Equal(t, []string{"CHARGE 140000", "LOCK -70000", "LOCK -28000", "RELEASE -42000", "UNLOCK 28000", "RELEASE -28000", "SETTLE 0"},
		shop.Journal(withdrawOrder.Code))
	assert.Equal(t, "0.000000", shop.Balance().Held)
	assert.Len(t, told[client.WithdrawOrder](w, shop, "withdraw_order.closed"), 1)
}

func TestDustIsReleasedOnceNoLegIsLive(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := island(w)
	withdrawOrder := shop.Seller("s0", 100_999)

	cancelled := shop.Buy("buyer", 100_000)
	assert.Equal(t, "PARTIALLY_MATCHED available=999 locked=100000 settled=0 released=0", won(shop.WithdrawOrder(withdrawOrder.Code)))
	cancel(shop, cancelled.Code).Want(http.StatusOK)
	assertWhole(t, shop, withdrawOrder)

	shop.Confirm(shop.Buy("buyer", 100_000).Legs[0].Code)
	assert.Equal(t, "COMPLETED available=0 locked=0 settled=100000 released=999", won(shop.WithdrawOrder(withdrawOrder.Code)))
	assert.Equal(t, "0.000000", shop.Balance().Held)
	cancelWithdrawOrder(shop, withdrawOrder.Code).Refused(fault.StateConflict)

	withdrawOrder = shop.Sell("s0", 101_000)
	shop.Confirm(shop.Buy("buyer", 100_000).Legs[0].Code)
	assert.Equal(t, "PARTIALLY_MATCHED available=1000 locked=0 settled=100000 released=0", won(shop.WithdrawOrder(withdrawOrder.Code)))
}

func TestAQuietSellerIsPaused(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("110")
	w.Set("autoPauseSeconds", 1)
	shop.Seller("s0", 140_000)
	status := func() client.MemberTradingStatus {
		return world.OK[client.Member](shop.GetMember(w.Ctx, "s0")).TradingStatus
	}
	w.Eventually("the seller is paused", func() bool { return status() == "PAUSED" })
	assert.Equal(t, unfilled, plan(shop.Buy("buyer", 50_000)))
	w.Set("autoPauseSeconds", 1800)

	trySell(shop, "s0", 14_001).Refused(fault.InsufficientFunds)
	trySell(shop, "s0", 9_999).Refused(fault.AmountOutOfRange)
	trySell(shop, "nobody", 14_000).Refused(fault.NotFound)
	assert.EqualValues(t, "PAUSED", status(), "a refused order resumes nobody")

	shop.Sell("s0", 14_000)
	assert.Equal(t, "MATCHED s0:140000 s0:14000", plan(shop.Buy("buyer", 154_000)))
	assert.Len(t, told[client.Member](w, shop, "member.paused"), 1)
	assert.Len(t, told[client.Member](w, shop, "member.resumed"), 1)
}

func TestRepricing(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("fixedRate", "1400")
	shop := w.FundedPartner("1000", client.NewPartner{CrossMatching: new(false)})
	withdrawOrder := shop.Seller("s0", 1_400_000)
	// priceAt moves the rate, lets the sweep see it, and returns the order's rate and both holds.
	priceAt := func(rate string) []string {
		w.Set("fixedRate", rate)
		require.NoError(t, w.App.Trade.SweepPrices(w.Ctx))
		withdrawOrder = shop.WithdrawOrder(withdrawOrder.Code)
		return []string{withdrawOrder.Rate, withdrawOrder.HeldUSDT, shop.Balance().Held}
	}

	assert.Equal(t, []string{"1400", "1000.000000", "1000.000000"}, priceAt("1414"), "exactly repriceBps is not more")
	assert.Equal(t, []string{"1400", "1000.000000", "1000.000000"}, priceAt("1410"))
	shop.Do("POST /api/partner/members/s0/pause", nil).Want(http.StatusOK)
	shop.Do("POST /api/partner/members/s0/resume", nil).Want(http.StatusOK)
	assert.Equal(t, "1410", shop.WithdrawOrder(withdrawOrder.Code).Rate, "a resume takes any move")
	assert.Equal(t, "992.907801", shop.Balance().Held)

	live := shop.Buy("buyer", 141_000)
	assert.Equal(t, []string{"1500", "939.333333", "939.333333"}, priceAt("1500"), "a live leg keeps its 100 USDT")
	cancel(shop, live.Code).Want(http.StatusOK)
	assert.Equal(t, []string{"1500", "933.333333", "933.333333"}, priceAt("1500"))

	assert.Equal(t, []string{"1500", "933.333333", "933.333333"}, priceAt("1300"), "the funds do not reach")
	assert.True(t, withdrawOrder.AwaitingPrice)
	assert.Equal(t, unfilled, plan(shop.Buy("buyer", 130_000)))
	shop.Fund("76.923075")
	assert.Equal(t, []string{"1500", "933.333333", "933.333333"}, priceAt("1300"), "a millionth short")
	shop.Fund("0.000001")
	w.Eventually("the order is on sale again", func() bool { return !shop.WithdrawOrder(withdrawOrder.Code).AwaitingPrice })
	assert.Equal(t, []string{"1300", "1076.923076", "1076.923076"}, priceAt("1300"))
	assert.Equal(t, "100.000000", shop.Buy("buyer", 130_000).Legs[0].USDT)
}
