package pages

import (
	"net/http/httptest"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/stretchr/testify/assert"

	"dari/internal/e2e/browser"
	"dari/internal/e2e/world"
)

// blockStorage makes storage throw, in the documents for which a condition holds, as a browser that blocks it does.
func (p phone) blockStorage(where string) {
	p.Prepare(`if (` + where + `)
		for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get() { throw new DOMException("", "SecurityError") } })`)
}

func (p phone) reloadWithoutCookies() {
	browser.Call(p.Page, network.ClearBrowserCookies, cdp.Empty{})
	p.Reload()
}

func embeddingShop(w *world.World) (shop *world.Partner, site string) {
	shop, site = w.FundedPartner("5000"), hostSite(w)
	shop.Seller("seller", 500_000)
	change(w, shop, map[string]any{"allowedOrigins": []string{site}})
	return shop, site
}

func TestTheEmbedFollowsItsOrderAcrossAReloadOfItsHost(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, site := embeddingShop(w)
	host := open(t, "about:blank")
	host.blockStorage("parent !== window")
	host.Go(site + "/?partner=" + shop.Code + "&token=" + widgetOf(shop).Token)
	widget := host.frame("/widgets/")
	widget.buy("140000")
	widget.tap("widget.matched.start")
	widget.see("widget.card.title")

	host.Reload()
	widget.see("widget.open.title", widget.won("140,000"))
	shop.Confirm(latestOrder(shop).Legs[0].Code)
	widget.see("widget.closed.ALL_SETTLED")
	host.Wait(`heard[0].outcome.state === "OPEN" && heard.at(-1).outcome.state === "COMPLETE" && heard.at(-1).outcome.usdt === "100.000000"`)
}

func TestAnEmbeddedLinkShowsItsOrderToItsOwnUserAlone(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, site := embeddingShop(w)
	address := site + "/?link=" + newLink(shop, map[string]any{"amountKrw": 150_000}).Code
	host := open(t, address+"&token="+widgetOf(shop).Token)
	widget := host.frame("/widgets/")
	widget.tap("widget.form.buy")
	widget.tap("widget.matched.start")
	widget.see("widget.card.title")

	for _, other := range []string{"&token=" + shop.AsBuyer("other", "이몽룡").Token, ""} {
		host.Go(address + other)
		widget.Wait(`document.querySelector("main.fresh .emblem")`)
		widget.see("error.LINK_USED")
		assert.Empty(t, browser.Eval[[]any](host.Page, "heard"))
	}

	host.blockStorage("true")
	host.Go(address + "&token=" + widgetOf(shop).Token)
	host.reloadWithoutCookies()
	widget.see("widget.card.title")
}

func TestAFramedLinkFindsItsOrderWithNoCookieAndNoStorage(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, site := embeddingShop(w)
	host := open(t, "about:blank")
	host.blockStorage("parent !== window")
	host.Go(site + "/?link=" + newLink(shop, map[string]any{"partnerUserId": "buyer", "amountKrw": 150_000}).Code)
	widget := host.frame("/widgets/")
	widget.fill("widget.payerName", world.PayerName)
	widget.tap("widget.form.buy")
	widget.see("widget.matched.one")

	host.reloadWithoutCookies()
	widget.see("widget.matched.one")
}

func TestTheLinksCookieWorksInAFrameOverHTTPS(t *testing.T) {
	t.Parallel()
	front := httptest.NewUnstartedServer(nil)
	dari := "https://" + front.Listener.Addr().String()
	w := world.New(t, "DARI_PUBLIC_URL="+dari)
	front.Config.Handler = proxyTo(w)
	front.StartTLS()
	t.Cleanup(front.Close)

	shop, site := w.FundedPartner("5000"), serveHost(w, dari, httptest.NewTLSServer)
	shop.Seller("seller", 150_000)
	change(w, shop, map[string]any{"allowedOrigins": []string{site}})
	link := newLink(shop, map[string]any{"partnerUserId": "buyer", "amountKrw": 150_000})
	host := open(t, "about:blank")
	host.blockStorage("true") // so that only the cookie can find the order
	host.Go(site + "/?link=" + link.Code)
	widget := host.frame("/widgets/")
	widget.fill("widget.payerName", world.PayerName)
	widget.tap("widget.form.buy")
	widget.see("widget.matched.one")
	host.Reload()
	widget.see("widget.matched.one")

	// The cookie is partitioned: it is the host site's, and no other context has it.
	host.Go(link.URL)
	host.Wait(`document.querySelector("main.fresh .emblem")`)
	host.see("error.LINK_USED")
}
