package pages

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/browser"
	"dari/internal/e2e/world"
	"dari/internal/http/pages"
)

func TestThreeCardsArePaidOneAtATime(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, w *world.World, open func(string) phone) {
		shop := w.FundedPartner("5000")
		var accounts []string
		for i, name := range []string{"홍길동", "김철수", "이영희"} {
			accounts = append(accounts, *shop.Member(name, name).AccountNumber)
			shop.Sell(name, []int64{470_000, 350_000, 300_000}[i])
		}
		p := open(widgetOf(shop).URL)
		p.See(world.PayerName, "한빛상점")
		assert.Less(t, p.Received(), int64(60_000), "the first view's bytes")
		t.Logf("the first view took %d bytes", p.Received())
		p.look("form-empty")

		p.fill("widget.form.amount", "1.500")
		p.see("error.VALIDATION_FAILED.amountKrw")
		p.buy("5000")
		p.see("error.AMOUNT_OUT_OF_RANGE", p.won("10,000"), p.won("10,000,000"))
		p.look("form-refused")
		p.fill("widget.form.amount", "９９만 원")
		p.tap("widget.form.add.10000")
		p.see("widget.form.about", "714.28")
		p.look("form")
		p.tap("widget.form.buy")

		p.see("widget.matched.many", 3)
		p.See(p.won("470,000"), p.won("350,000"), p.won("180,000"), "714.285713 USDT")
		p.look("matched")
		shown := func() (indexes []int) {
			for i, account := range accounts {
				if browser.Eval[bool](p.Page, `document.documentElement.textContent.includes("`+account+`")`) {
					indexes = append(indexes, i)
				}
			}
			return indexes
		}
		assert.Empty(t, shown())

		p.tap("widget.matched.start")
		p.See(accounts[0], "홍길동", map[pages.Language]string{pages.Korean: "47만 원", pages.English: "Shinhan Bank"}[p.lang])
		assert.Equal(t, []int{0}, shown())
		p.look("card-1")
		browser.Eval[any](p.Page, `void (navigator.clipboard.writeText = async (text) => { window.copied = text })`)
		p.tap("widget.copy.amount")
		p.Wait(`window.copied === "470000"`)
		p.tap("widget.copy.account")
		p.Wait(`window.copied === "` + accounts[0] + `"`)
		browser.Eval[any](p.Page, `void (navigator.clipboard.writeText = () => Promise.reject())`)
		p.tap("widget.copy.account")
		p.see("widget.copyFailed")
		p.Reload()

		p.tap("widget.card.sent")
		p.Press(kb.Enter) // a second press of the key that opened the question must not answer it
		p.look("report")
		assert.EqualValues(t, "CREATED", latestOrder(shop).Legs[0].Status)
		p.tap("widget.report.yes")
		p.See(accounts[1], p.say("widget.card.another"))
		assert.Equal(t, []int{1}, shown())
		p.Wait(`document.activeElement.matches("h1")`) // and not the next card's own "I've sent it"
		p.look("card-2")
		p.report()
		p.See(accounts[2])
		p.report()
		p.see("widget.wait.confirming")
		assert.Empty(t, shown())

		legs, elsewhere := latestOrder(shop).Legs, shop.Via(w.NewProcess())
		elsewhere.Confirm(legs[0].Code)
		p.see("widget.status.SETTLED")
		p.look("confirming")
		elsewhere.Confirm(legs[1].Code)
		elsewhere.Confirm(legs[2].Code)
		p.see("widget.closed.ALL_SETTLED")
		p.See(latestOrder(shop).CreditedUSDT + " USDT")
		p.look("settled")
		p.tap("widget.result.more")
		p.see("widget.form.title")
	})
}

func TestPurchaseFromTheLiquidityProvider(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, w *world.World, open func(string) phone) {
		shop := w.Partner(client.NewPartner{LPEnabled: new(true)})
		p := open(widgetOf(shop).URL)
		p.buy("140,000")
		p.see("widget.matched.one")
		w.Outside.Break(t, sandbox.Fault{Service: sandbox.LP, Only: "accept", Mode: sandbox.ModeDown})
		p.tap("widget.matched.start")
		p.see("widget.wait.account")
		p.look("account-coming")

		require.NoError(t, w.Outside.ClearFaults(w.Ctx))
		p.see("widget.card.title")
		p.See(latestOrder(shop).Legs[0].Account.AccountNumber)
		p.report()
		trades, err := w.Outside.Trades(w.Ctx, "")
		require.NoError(t, err)
		require.NoError(t, w.Outside.CompleteTrade(w.Ctx, trades[0].EscrowID, sandbox.Completion{}))
		p.See(p.say("widget.closed.ALL_SETTLED"), "100 USDT")

		p.tap("widget.result.more")
		p.buy("14만")
		p.tap("widget.matched.start")
		p.see("widget.card.title")
		w.Outside.Break(t, sandbox.Fault{Service: sandbox.LP, Only: "cancel", Mode: sandbox.ModeDown})
		p.tap("widget.cancel")
		p.see("widget.sentAny.title")
		p.look("cancel-sent-any")
		p.tap("widget.sentAny.no")
		p.look("cancel")
		p.tap("widget.cancel.yes")
		p.see("widget.wait.cancelling")
		assert.NotContains(t, p.Text(), latestOrder(shop).Legs[0].Account.AccountNumber)
		p.look("cancelling")
		require.NoError(t, w.Outside.ClearFaults(w.Ctx))
		p.see("widget.closed.BUYER_CANCEL")
		p.look("cancelled")
	})
}

func TestStartTimesOutAndAnOpenOrderIsOffered(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, w *world.World, open func(string) phone) {
		shop := w.FundedPartner("5000")
		w.Set("matchWaitSeconds", 600)
		address := widgetOf(shop).URL
		first, second := open(address), open(address)
		second.see("widget.form.title")
		first.buy("50000")
		first.see("widget.wait.matching")
		assert.Zero(t, browser.Eval[int](first.Page, `document.querySelectorAll("button").length`))
		first.look("waiting")
		first.Go("about:blank")

		second.buy("150000")
		second.see("widget.open.title", second.won("50,000"))
		second.Reload()
		second.see("widget.open.title", second.won("50,000"))
		second.look("open-order")
		second.tap("widget.open.continue", second.won("50,000"))
		shop.Seller("seller", 50_000)
		second.see("widget.matched.one")

		runOut(w, "start_due_at")
		second.see("widget.closed.START_TIMEOUT")
		assert.NotContains(t, second.Text(), second.say("widget.alreadyPaid"))
		second.look("start-timeout")
		w.Set("matchWaitSeconds", 0)
		second.tap("widget.result.retry")
		second.Wait(`document.querySelector("input")?.value === "50,000"`)
		second.buy("900000")
		second.see("widget.closed.UNFILLED_NO_LIQUIDITY")
		second.look("no-seller")
	})
}

func TestThePartnersOwnAccountBuysNoUSDT(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	change(w, shop, map[string]any{"fallbackAccount": client.Account{BankCode: "0004", AccountNumber: "12345601234567", HolderName: "<b>한빛</b>"}})
	p := open(t, widgetOf(shop).URL)
	p.buy("50000")
	p.see("widget.matched.partnerPart")
	assert.NotContains(t, p.Text(), "USDT")
	p.tap("widget.matched.start")
	p.See("<b>한빛</b>")
	shop.Confirm(latestOrder(shop).Legs[0].Code)
	p.see("widget.result.partnerPart")
	assert.NotContains(t, p.Text(), "USDT")
}

var png = []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x00\x01\x00\x00\x00\x01\x08\x06\x00\x00\x00\x1f\x15\xc4\x89")

func TestDisputeWithAnUpload(t *testing.T) {
	inBothLanguages(t, func(_ *testing.T, w *world.World, open func(string) phone) {
		shop := w.FundedPartner("5000")
		shop.Seller("seller", 150_000)
		p := open(*shop.Buy("buyer", 150_000).WidgetURL)
		p.tap("widget.matched.start")
		p.tap("widget.problem")
		p.fill("case.reason", "<img src=x> 예금주가 달라요")
		p.look("dispute")
		p.tap("case.open")
		p.See(p.say("case.title.DISPUTE"), "<img src=x> 예금주가 달라요")
		p.see("case.proof.BUYER")
		p.tap("page.close")
		p.look("disputed")

		p.tap("widget.alreadyPaid")
		p.tap("widget.report.yes")
		p.tap("case.view")
		p.Upload(p.say("case.proof.BUYER"), "notes.png", []byte("only text"))
		p.see("error.UNSUPPORTED_MEDIA_TYPE")
		p.Upload(p.say("case.proof.BUYER"), "이체확인증.png", png)
		p.see("case.file", "이체확인증.png")
		p.fill("case.message", "14:55에 보냈어요")
		p.tap("case.send")
		p.See("14:55에 보냈어요")

		dispute := "POST /api/admin/disputes/" + world.Query[string](w, `SELECT code FROM cases`)
		w.Operator.Do(dispute+"/messages", map[string]any{"text": "은행에 확인 중입니다"}).Want(http.StatusCreated)
		p.See("은행에 확인 중입니다")
		p.look("case")
		p.tap("page.close")
		w.Operator.Do(dispute+"/resolve", map[string]any{"resolution": "CONFIRM", "memo": "ok"}).Want(http.StatusOK)
		p.see("widget.closed.ALL_SETTLED")
	})
}

func TestAPaymentIsClaimedAfterTimeRanOut(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, w *world.World, open func(string) phone) {
		shop := w.FundedPartner("5000")
		shop.Seller("first", 100_000)
		shop.Seller("second", 50_000)
		order := shop.Buy("buyer", 150_000)
		shop.Confirm(order.Legs[0].Code)
		p, account := open(*order.WidgetURL), order.Legs[1].Account.AccountNumber
		p.See(account)

		runOut(w, "transfer_due_at")
		p.See(p.say("widget.result.unsettled"), p.say("widget.status.FAILED"), p.say("widget.result.elsewhere"))
		assert.NotContains(t, p.Text(), account)
		p.look("partial")
		p.tap("widget.alreadyPaid")
		p.look("claim")
		p.tap("widget.claim.yes")
		p.See(p.say("case.title.CLAIM"), p.say("case.proof.BUYER"))
		p.Reload()
		p.see("case.view")
	})
}
