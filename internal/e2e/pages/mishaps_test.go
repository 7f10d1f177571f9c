package pages

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/e2e/browser"
	"dari/internal/e2e/world"
)

// paying is a buyer at the card of a new order.
func paying(t *testing.T, w *world.World) (phone, *world.Partner) {
	t.Helper()
	shop := w.FundedPartner("5000")
	shop.Seller("seller", 500_000)
	order := shop.Buy("buyer", 150_000)
	p := open(t, *order.WidgetURL)
	p.see("widget.matched.fraud")
	assert.NotContains(t, p.html(), order.Legs[0].Account.AccountNumber, "the warning comes before the account")
	p.tap("widget.matched.start")
	p.see("widget.card.title")
	return p, shop
}

func TestNoDoubleTapPassesThroughAConfirmation(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	p, shop := paying(t, w)
	browser.Eval[any](p.Page, `void (document.adoptedStyleSheets = [])`) // undoes noSettling
	for key, question := range map[string]string{"widget.card.sent": "widget.report.title", "widget.problem": "case.ask", "widget.cancel": "widget.sentAny.title"} {
		p.DoubleTap(p.say(key))
		p.Wait(`document.querySelector("dialog:not(.settling)")`)
		p.see(question)
		p.Press("\x1b")
		p.Gone(p.say(question))
	}
	assert.EqualValues(t, "CREATED", latestOrder(shop).Legs[0].Status)
}

func TestSayingSentJustTooLateLeadsToAClaim(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	p, shop := paying(t, w)
	p.tap("widget.card.sent")
	p.see("widget.report.title")
	expire(w, shop)
	p.tap("widget.report.yes")
	p.see("widget.claim.late")
	p.look("claim-late")
	p.tap("widget.claim.yes")
	p.see("case.title.CLAIM")
}

func TestALinkIsStillThereAfterTheOrderInItsWay(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("5000")
	shop.Seller("seller", 500_000)
	shop.AsBuyer("buyer", world.PayerName).Do("POST /widgets/api/p2p/order", map[string]any{"amountKrw": 30_000}).Want(http.StatusCreated)
	link := newLink(shop, map[string]any{"amountKrw": 150_000, "title": "3월 충전"})
	p := open(t, link.URL+"#"+widgetOf(shop).Token)
	p.tap("widget.open.continue", p.won("30,000"))
	p.tap("widget.cancel")
	p.tap("widget.cancel.yes")
	p.tap("widget.result.toLink")
	p.See("3월 충전")
	p.tap("widget.form.buy")
	p.See(p.say("widget.matched.one"), p.won("150,000"))
}

func TestTheFormKeepsWhatWasTypedUntilItsLinkRunsOut(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	p := open(t, newLink(w.Partner(), map[string]any{"partnerUserId": "buyer"}).URL)
	p.fill("widget.form.amount", "125,00")
	p.see("error.VALIDATION_FAILED.amountKrw")
	p.fill("widget.form.amount", "0015000")
	p.fill("widget.payerName", "이몽룡")
	const typed = `[...document.querySelectorAll("input")].map((input) => input.value).join() === "15,000,이몽룡"`
	p.Wait(typed)
	p.tap("page.otherLanguage")
	p.lang = "en"
	p.see("widget.form.title")
	p.Wait(typed)
	assert.NotContains(t, p.URL(), "#")

	browser.Eval[any](p.Page, `{ const now = Date.now; Date.now = () => now() + 2 * 3600_000; void 0 }`)
	p.see("error.LINK_EXPIRED")
}

func TestALineThatFallsSilentIsNoticed(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, network := w.FundedPartner("5000"), lineTo(w)
	shop.Seller("seller", 150_000)
	p := open(t, strings.Replace(*shop.Buy("buyer", 150_000).WidgetURL, w.URL, network.URL, 1))
	p.see("widget.matched.one")
	network.silent.Store(true)
	p.see("widget.offline")
	network.silent.Store(false)
	p.Gone(p.say("widget.offline"))
}

func TestATradeByKeyboardAlone(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("5000")
	shop.Seller("seller", 150_000)
	buyer, seller := open(t, widgetOf(shop).URL), open(t, sellerPageOf(shop, "seller"))
	buyer.TabTo(buyer.say("widget.form.amount"))
	buyer.Press("150000\r")
	for _, key := range []string{"widget.matched.start", "widget.card.sent", "widget.report.yes"} {
		buyer.Activate(buyer.say(key))
	}
	seller.see("seller.payment.BANK_PENDING")
	seller.Activate(seller.say("seller.problem"))
	seller.see("case.ask")
	seller.Press("\x1b")
	seller.Wait(`document.activeElement.textContent === "` + seller.say("seller.problem") + `"`)
	for _, key := range []string{"seller.confirm", "seller.confirm.seen", "seller.confirm.yes"} {
		seller.Activate(seller.say(key))
	}
	buyer.see("widget.closed.ALL_SETTLED")
	buyer.Wait(`document.activeElement.matches("h1")`)
	buyer.Dark(true)
	buyer.Check("the result, dark")
	seller.Dark(true)
	seller.Check("the seller's page, dark")
}
