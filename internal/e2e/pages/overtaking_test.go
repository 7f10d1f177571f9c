package pages

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"dari/internal/e2e/browser"
	"dari/internal/e2e/world"
)

// A slowLine holds back the replies to one route, so that a page's stream can overtake them.
type slowLine struct {
	url           string
	holding, held atomic.Bool
	release       chan struct{}
}

func slowLineTo(w *world.World, route string) *slowLine {
	l, proxy := &slowLine{release: make(chan struct{})}, proxyTo(w)
	server := httptest.NewServer(http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) {
		if !l.holding.Load() || !strings.HasSuffix(r.URL.Path, route) {
			proxy.ServeHTTP(rw, r)
			return
		}
		reply := httptest.NewRecorder()
		proxy.ServeHTTP(reply, r)
		l.held.Store(true)
		select {
		case <-l.release:
			maps.Copy(rw.Header(), reply.Header())
			_, _ = reply.Body.WriteTo(rw)
		case <-r.Context().Done():
		}
	}))
	w.T.Cleanup(server.Close)
	l.url = server.URL
	return l
}

func TestAReplyThatTheStreamHasOvertakenTakesNoBuyerBack(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, network := w.FundedPartner("5000"), slowLineTo(w, "/transfer-done")
	shop.Seller("seller", 150_000)
	order := shop.Buy("buyer", 150_000)
	p := open(t, strings.Replace(*order.WidgetURL, w.URL, network.url, 1))
	network.holding.Store(true)
	p.tap("widget.matched.start")
	p.tap("widget.card.sent")
	p.tap("widget.report.yes")
	w.Eventually("the report is answered", network.held.Load)

	shop.Confirm(order.Legs[0].Code)
	p.see("widget.closed.ALL_SETTLED")
	p.Wait(`performance.getEntriesByType("resource").some((reply) => reply.name.endsWith("/seen"))`)
	close(network.release)
	p.Gone(p.say("widget.report.title"))
	p.lacks("widget.wait.confirming")
}

func TestAReplyThatTheStreamHasOvertakenHidesNoPayment(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, network := w.FundedPartner("5000"), slowLineTo(w, "/overview")
	shop.Seller("seller", 500_000)
	p := open(t, strings.Replace(sellerPageOf(shop, "seller"), w.URL, network.url, 1))
	p.see("seller.noPayments")
	network.holding.Store(true)
	browser.Eval[any](p.Page, `addEventListener("click", (event) => (window.pressed = event.target))`)
	p.tap("seller.extend")
	w.Eventually("the overview is read", network.held.Load)

	shop.Buy("buyer", 150_000)
	p.see("seller.payment.CREATED")
	close(network.release)
	p.Wait(`!pressed.hasAttribute("aria-disabled")`)
	p.lacks("seller.noPayments")
}
