package pages

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/browser"
	"dari/internal/e2e/world"
)

// wake is the seller coming back to the page, which then asks the server again.
func (p phone) wake() { browser.Eval[bool](p.Page, `dispatchEvent(new Event("online"))`) }

func connect(shop *world.Partner, userID string) {
	shop.Do("POST /api/partner/members/"+userID+"/bank-connection", map[string]string{"loginId": "hong", "password": "x"}).Want(http.StatusOK)
}

func TestASellerIsToldWhyNobodyCanBuy(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("fixedRate", "1400")
	shop := w.FundedPartner("100")
	withdrawOrder := shop.Seller("seller", 140_000)
	p := open(t, sellerPageOf(shop, "seller"))
	p.see("seller.state.SELLING")
	stopped := func(why string, values ...any) {
		t.Helper()
		p.wake()
		p.See(p.say("seller.state.STOPPED"), p.say("seller.why."+why, values...))
		p.lacks("seller.leftPrice")
	}

	shop.Do("PUT /api/partner/blocks/seller", nil).Want(http.StatusOK)
	stopped("BLOCKED", "한빛상점")
	p.look("seller-blocked")
	shop.Do("DELETE /api/partner/blocks/seller", nil)

	w.Set("fixedRate", "1300")
	stopped("AWAITING_PRICE", "한빛상점")
	w.Set("fixedRate", "1400")

	p.tap("seller.minRate.set")
	for _, mistyped := range []string{"천사백", "1.420", "14,20"} {
		p.fill("seller.minRate.field", mistyped)
		p.tap("seller.minRate.yes")
		p.see("error.VALIDATION_FAILED.minRate")
	}
	p.fill("seller.minRate.field", "1,420")
	p.look("seller-floor")
	p.tap("seller.minRate.yes")
	stopped("BELOW_MIN_RATE")
	p.See(p.say("seller.order.BELOW_MIN_RATE"), p.won("1,420"))
	assert.EqualValues(t, "FAILED", shop.Buy("buyer", 50_000).Status)
	p.tap("seller.minRate.set")
	p.fill("seller.minRate.field", " ")
	p.tap("seller.minRate.yes")
	p.see("seller.state.SELLING")

	w.Exec(`UPDATE members SET pause_at = now()`)
	p.see("seller.paused.QUIET")
	p.tap("seller.resume")
	p.see("seller.state.SELLING")
	shop.Buy("buyer", 50_000)
	shop.Do("POST /api/partner/p2p/withdraw-orders/"+withdrawOrder.Code+"/cancel", nil).Want(http.StatusOK)
	p.See(p.say("seller.state.NOTHING_ON_SALE"), p.say("seller.order.CANCELLING"))
}

func TestASellersPricesAndHistoryAreTrue(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("fixedRate", "1400")
	shop := w.FundedPartner("5000")
	shop.Seller("seller", 155_000)
	first := shop.Buy("buyer", 126_000).Legs[0]
	p := open(t, sellerPageOf(shop, "seller"))
	p.tap("seller.pause")
	p.see("seller.paused.SELLER")
	w.Set("fixedRate", "1450")
	p.tap("seller.resume")
	p.See(p.say("seller.leftPrice")+" "+p.won("1,450"), p.say("seller.price")+" "+p.won("1,400"))
	shop.Confirm(first.Code)
	second := shop.Buy("buyer", 29_000).Legs[0]
	assert.Equal(t, "1450", second.Rate)
	shop.Confirm(second.Code)
	given, price := p.say("seller.given")+" ", p.say("seller.price")+" "
	p.See(given+"110 USDT", price+p.won("1,400")+" "+given+"90 USDT", price+p.won("1,450")+" "+given+"20 USDT", world.PayerName+" · ")
	change(w, shop, map[string]any{"sellUrl": "https://shop.example/sell"})
	p.wake()
	p.Wait(`document.querySelector("a[href='https://shop.example/sell']")?.textContent === "` + p.say("seller.sellMore", "한빛상점") + `"`)
	p.look("seller-history")

	for i := range 22 {
		shop.Sell("seller", 10_000)
		shop.Confirm(shop.Buy(fmt.Sprint("buyer-", i), 10_000).Legs[0].Code)
	}
	count := func(withdrawOrders, payments int) {
		t.Helper()
		p.Wait(fmt.Sprintf(`document.querySelectorAll(".order").length === %d && document.querySelectorAll(".past").length === %d`, withdrawOrders, payments))
	}
	count(20, 20)
	p.tap("seller.more")
	count(23, 20)
	p.tap("seller.more")
	count(23, 24)
	p.lacks("seller.more")

	var amounts []int64
	for seller, cursor := shop.AsSeller("seller"), ""; ; {
		page := world.Decode[client.PaymentList](seller.Do("GET /seller/api/payments?limit=1&cursor="+cursor, nil))
		if amounts = append(amounts, page.Items[0].AmountKRW); page.NextCursor == nil {
			break
		}
		cursor = *page.NextCursor
	}
	require.Len(t, amounts, 24)
	assert.Equal(t, []int64{10_000, 29_000, 126_000}, amounts[21:], "a page may end inside an order")
}

func TestAPaymentSaysWhereItGoesAndWhatTheSellerCanDo(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("bankPollSeconds", 1)
	shop := w.FundedPartner("5000")
	account := *shop.Member("seller", "홍길동").AccountNumber
	shop.Sell("seller", 500_000)
	connect(shop, "seller")
	buyer := shop.AsBuyer("buyer", world.PayerName)
	order := world.Decode[client.BuyerOrder](buyer.Do("POST /widgets/api/p2p/order", map[string]any{"amountKrw": 150_000}))
	p := open(t, sellerPageOf(shop, "seller"))
	p.see("seller.unstarted")
	assert.Zero(t, browser.Eval[int](p.Page, `document.querySelectorAll(".payment button").length`), "no button that would be refused")

	buyer.Do("POST /widgets/api/p2p/order/"+order.Code+"/start", nil).Want(http.StatusOK)
	p.see("seller.check.AUTOMATIC")
	p.tap("seller.problem")
	p.see("seller.dispute.leadConnected")
	p.tap("page.close")

	require.NoError(t, w.Outside.BankDeposit(w.Ctx, sandbox.BankDeposit{BankCode: "0088", AccountNumber: account, AmountKRW: 15_000, PayerName: world.PayerName}))
	shop.Report(order.Cards[0].Code)
	p.see("seller.noted", p.won("15,000"))
	p.tap("seller.confirm")
	p.see("seller.confirm.noted", p.won("150,000"), p.won("15,000"), p.won("150,000"))
	p.look("seller-confirm-noted")
	p.tap("page.close")

	w.Outside.Break(t, sandbox.Fault{Service: sandbox.Bank, Mode: sandbox.ModeDown})
	p.See(p.say("seller.checkYourself"), p.say("seller.check.BANK_UNAVAILABLE"))
	w.Exec(`UPDATE legs SET confirm_due_at = now()`)
	p.wake()
	p.see("seller.overdue")
	assert.NotContains(t, p.Text(), "00:00")
	p.look("seller-by-hand")

	shop.Do("PUT /api/partner/members/seller", client.MemberDetails{Name: "홍길동", BankCode: "0004", AccountNumber: "12345601234567"}).Want(http.StatusOK)
	p.wake()
	p.See("12345601234567", p.say("seller.into")+" 신한은행 ···"+account[len(account)-4:])
}

func TestASlowBankShowsProgressAndThenTheOutcome(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	shop.Member("seller", "홍길동")
	p := open(t, sellerPageOf(shop, "seller"))
	p.see("seller.bank.connect")
	// The page's long timers run ten times as fast, so that the bank's 3.3 seconds stand for 33.
	browser.Eval[any](p.Page, `{ const set = setTimeout; window.setTimeout = (run, ms) => set(run, ms >= 30_000 ? ms / 10 : ms); void 0 }`)
	w.Outside.Break(t, sandbox.Fault{Service: sandbox.Bank, DelayMs: 3300, Times: 1})
	p.tap("seller.bank.connect")
	p.fill("seller.bank.login", "gildong")
	p.fill("seller.bank.password", "secret")
	p.tap("seller.bank.yes")
	p.see("seller.bank.connecting")
	p.see("seller.bank.automatic")
	p.Gone(p.say("seller.bank.lead"))
}

func TestASellerIsToldWhenADepositIsAmbiguousOrTheLoginIsRefused(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("bankPollSeconds", 1)
	shop := w.FundedPartner("5000")
	account := *shop.Member("seller", "홍길동").AccountNumber
	shop.Sell("seller", 500_000)
	connect(shop, "seller")
	twins := []string{shop.Buy("one", 50_000).Legs[0].Code, shop.Buy("namesake", 50_000).Legs[0].Code}
	require.NoError(t, w.Outside.BankDeposit(w.Ctx, sandbox.BankDeposit{BankCode: "0088", AccountNumber: account, AmountKRW: 50_000, PayerName: world.PayerName}))
	for _, leg := range twins {
		shop.Report(leg)
	}
	p := open(t, sellerPageOf(shop, "seller"))
	p.See(p.say("seller.checkYourself"), p.say("seller.check.AMBIGUOUS"))

	third := shop.Buy("third", 70_000).Legs[0].Code
	p.see("seller.check.AUTOMATIC")
	w.Outside.Break(t, sandbox.Fault{Service: sandbox.Bank, ResultCode: "CF-12801"})
	shop.Report(third)
	p.See(p.say("seller.bank.problem.LOGIN_REFUSED"), p.say("seller.check.NOT_CONNECTED"))
	p.lacks("seller.check.AUTOMATIC")
}
