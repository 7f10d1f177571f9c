package pages

import (
	"bufio"
	"context"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/browser"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

// proxyTo passes requests on to Dari, and logs nothing when a page hangs up.
func proxyTo(w *world.World) http.Handler {
	target, err := url.Parse(w.URL)
	require.NoError(w.T, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorHandler = func(http.ResponseWriter, *http.Request, error) {}
	return proxy
}

// A line is the network between a phone and Dari.
type line struct {
	*httptest.Server
	down, losesReplies, silent atomic.Bool
}

func lineTo(w *world.World) *line {
	l, proxy := &line{}, proxyTo(w)
	l.Server = httptest.NewServer(http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) {
		switch {
		case l.down.Load():
			panic(http.ErrAbortHandler)
		case l.losesReplies.Load() && r.Method == http.MethodPost:
			proxy.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		}
		proxy.ServeHTTP(stalling{rw, l, r.Context()}, r)
	}))
	w.T.Cleanup(l.Close)
	return l
}

// stalling holds back what is written while its line is silent, and keeps the connection open.
type stalling struct {
	http.ResponseWriter
	line *line
	ctx  context.Context
}

func (s stalling) Unwrap() http.ResponseWriter { return s.ResponseWriter }

func (s stalling) Write(p []byte) (int, error) {
	for s.line.silent.Load() && s.ctx.Err() == nil {
		time.Sleep(20 * time.Millisecond)
	}
	return s.ResponseWriter.Write(p)
}

func (l *line) cut() {
	l.down.Store(true)
	l.CloseClientConnections()
}

func TestThePageIsRightAgainAfterAReloadAndALostConnection(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, network := w.FundedPartner("5000"), lineTo(w)
	shop.Seller("seller", 150_000)
	p := open(t, strings.Replace(widgetOf(shop).URL, w.URL, network.URL, 1))
	p.buy("150000")
	p.tap("widget.matched.start")
	p.see("widget.card.title")
	network.cut()
	p.see("widget.offline")
	p.look("offline")
	network.down.Store(false)
	p.Gone(p.say("widget.offline"))
	p.report()

	w.Exec(`UPDATE legs SET reported_at = now() - interval '4 minutes'`)
	p.Reload()
	p.Wait(`/^0[45]:/.test(document.querySelector("[role=timer]")?.textContent)`)

	network.cut()
	p.see("widget.offline")
	shop.Confirm(latestOrder(shop).Legs[0].Code)
	network.down.Store(false)
	p.see("widget.closed.ALL_SETTLED")
}

func TestAnAccountIsHiddenOnceItsTimeMayBeUp(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, network := w.FundedPartner("5000"), lineTo(w)
	shop.Seller("seller", 150_000)
	order := shop.Buy("buyer", 150_000)
	account := order.Legs[0].Account.AccountNumber
	p := open(t, strings.Replace(*order.WidgetURL, w.URL, network.URL, 1))
	p.tap("widget.matched.start")
	p.See(account)

	// To a page, an hour's sleep is a wall clock that jumps while the monotonic one does not.
	network.cut()
	browser.Eval[any](p.Page, `{ const now = Date.now; Date.now = () => now() + 3600_000; void 0 }`)
	p.see("widget.timeUp.title")
	assert.NotContains(t, p.Text(), account)
	p.look("time-up")

	// It was only the phone's clock: the server says that there is time.
	network.down.Store(false)
	p.See(account)
	p.Wait(`/^1[0-4]:/.test(document.querySelector("[role=timer]").textContent)`)
}

// follow returns the next state of a stream each time that it is called.
func follow(w *world.World, token, path string) (next func() string) {
	ctx, cancel := context.WithTimeout(w.Ctx, 5*time.Minute)
	w.T.Cleanup(cancel)
	r, err := http.NewRequestWithContext(ctx, http.MethodGet, w.URL+path, nil)
	require.NoError(w.T, err)
	r.Header.Set("Authorization", "Bearer "+token)
	reply, err := http.DefaultClient.Do(r)
	require.NoError(w.T, err)
	require.Equal(w.T, "text/event-stream", reply.Header.Get("Content-Type"))
	lines := bufio.NewScanner(reply.Body)
	return func() string {
		for lines.Scan() {
			if data, ok := strings.CutPrefix(lines.Text(), "data: "); ok {
				return data
			}
		}
		require.FailNow(w.T, "the stream said nothing")
		return ""
	}
}

func TestNoMemoAndNoUnstartedAccountReachesAnyoneElse(t *testing.T) {
	t.Parallel()
	const memo = "private-memo-7391"
	w := world.New(t)
	shop, exchange := w.Partner(), w.FundedPartner("5000")
	account := *exchange.Member("seller", "홍길동").AccountNumber
	withdrawOrder := exchange.Sell("seller", 150_000)
	link := world.Decode[client.Link](shop.Do("POST /api/partner/matching-links/reserve", map[string]any{"withdrawOrderCode": withdrawOrder.Code, "partnerUserId": "buyer"}))

	var seen []string
	read := func(who *world.Caller, paths ...string) {
		for _, path := range paths {
			seen = append(seen, string(who.Do("GET "+path, nil).Want(http.StatusOK).Body))
		}
	}
	read(w.As(""), "/widgets/matching-links/"+link.Code, "/widgets/api/matching-links/"+link.Code)
	reply := w.As("").Do("POST /widgets/api/matching-links/"+link.Code+"/use", map[string]any{"payerName": world.PayerName})
	used := world.Decode[client.UsedLink](reply)
	buyer, seller, order := w.As(used.Token), exchange.AsSeller("seller"), "/widgets/api/p2p/order/"+used.Order.Code
	buyerNext, sellerNext := follow(w, buyer.Token, order+"/events"), follow(w, seller.Token, "/seller/api/events")
	buyerPage := open(t, w.URL+"/widgets/p2p/order/"+used.Order.Code+"#"+used.Token)
	buyerPage.see("widget.matched.one")
	readAll := func() {
		read(buyer, order, "/widgets/api/session")
		read(shop.Caller, "/api/partner/p2p/deposit-orders/"+used.Order.Code, "/api/partner/p2p/deposit-orders", "/api/partner/events")
		read(exchange.Caller, "/api/partner/p2p/withdraw-orders/"+withdrawOrder.Code, "/api/partner/events")
		read(seller, "/seller/api/overview", "/seller/api/cases", "/seller/api/withdraw-orders")
		seen = append(seen, buyerPage.html(), buyerPage.Text())
	}
	seen = append(seen, string(reply.Body), buyerNext(), sellerNext())
	readAll()
	assert.NotContains(t, strings.Join(seen, ""), account)
	shop.AsBuyer("other", "이몽룡").Do("GET "+order+"/events", nil).Refused(fault.NotFound)

	assert.Contains(t, string(buyer.Do("POST "+order+"/start", nil).Body), account)
	dispute := "/disputes/" + *world.Decode[client.BuyerOrder](buyer.Do("POST "+order+"/cards/"+used.Order.Cards[0].Code+"/disputes", "{}")).Cards[0].DisputeCode
	w.Operator.Do("POST /api/admin"+dispute+"/resolve", map[string]any{"resolution": "CANCEL", "memo": memo}).Want(http.StatusOK)
	assert.Contains(t, string(w.Operator.Do("GET /api/admin"+dispute, nil).Body), memo)
	for seen = append(seen, buyerNext()); !strings.Contains(seen[len(seen)-1], "ALL_CANCELLED"); {
		seen = append(seen, buyerNext())
	}
	for !strings.Contains(seen[len(seen)-1], `"resolution":"CANCEL"`) {
		seen = append(seen, sellerNext())
	}
	sellerPage := open(t, sellerPageOf(exchange, "seller"))
	for _, p := range []phone{buyerPage, sellerPage} {
		p.tap("case.view")
		p.Wait(`document.querySelector("dialog")`)
		seen = append(seen, p.html())
	}
	readAll()
	read(buyer, "/widgets/api"+dispute)
	read(seller, "/seller/api"+dispute)
	read(shop.Caller, "/api/partner"+dispute, "/api/partner/disputes")
	read(exchange.Caller, "/api/partner"+dispute)
	assert.NotContains(t, strings.Join(seen, ""), memo)
}
