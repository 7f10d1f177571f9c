package pages

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/dev/client"
	"dari/internal/e2e/browser"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

func TestAReservedLinkLeadsToItsSellerAndOnlyItsBuyerReturns(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, w *world.World, open func(string) phone) {
		shop := w.FundedPartner("5000")
		account := *shop.Member("advertised", "김철수").AccountNumber
		withdrawOrder := shop.Sell("advertised", 470_000)
		shop.Seller("richer", 900_000)
		link := world.Decode[client.Link](shop.Do("POST /api/partner/matching-links/reserve", map[string]any{"withdrawOrderCode": withdrawOrder.Code, "partnerUserId": "guest"}))

		p := open(link.URL)
		p.See("김*수", p.say("widget.form.about", "335.71"))
		p.look("link")
		p.buy("30만")
		p.see("error.VALIDATION_FAILED.payerName")
		p.fill("widget.payerName", " 이몽룡 ")
		p.tap("widget.form.buy")
		p.tap("widget.matched.start")
		p.See(account, "이몽룡", p.won("300,000"))
		assert.NotContains(t, p.URL(), "#")
		assert.Empty(t, browser.Eval[string](p.Page, "sessionStorage.clear(), document.cookie"))
		p.Reload()
		p.See(account)

		stranger := open(link.URL)
		stranger.see("error.LINK_USED")
		stranger.look("link-used")
	})
}

func TestALinkWhoseReplyWasLostStillLeadsToItsOrder(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, network := w.FundedPartner("5000"), lineTo(w)
	shop.Seller("seller", 150_000)
	link := newLink(shop, map[string]any{"partnerUserId": "buyer", "amountKrw": 150_000, "title": "<i>3월</i> 충전"})
	p := open(t, strings.Replace(link.URL, w.URL, network.URL, 1))
	p.See("<i>3월</i> 충전")
	p.fill("widget.payerName", world.PayerName)
	network.losesReplies.Store(true)
	p.tap("widget.form.buy")
	p.see("error.OFFLINE")
	network.losesReplies.Store(false)
	p.Reload()
	p.see("widget.matched.one")
}

func TestDeadLinksAndAddressesSayWhy(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	terms := map[string]any{"partnerUserId": "buyer", "amountKrw": 50_000}
	expired, cancelled, used, live := newLink(shop, terms), newLink(shop, terms), newLink(shop, terms), newLink(shop, terms)
	w.Exec(`UPDATE matching_links SET expires_at = now() WHERE code = $1`, expired.Code)
	shop.Do("POST /api/partner/matching-links/"+cancelled.Code+"/cancel", nil).Want(http.StatusOK)
	w.As("").Do("POST /widgets/api/matching-links/"+used.Code+"/use", map[string]any{"payerName": world.PayerName}).Want(http.StatusCreated)

	for path, code := range map[string]fault.Code{
		"/widgets/matching-links/" + expired.Code:   fault.LinkExpired,
		"/widgets/matching-links/" + cancelled.Code: fault.LinkCancelled,
		"/widgets/matching-links/" + used.Code:      fault.LinkUsed,
		"/widgets/matching-links/lnk_unknown":       fault.NotFound,
		"/widgets/matching-links/%00%ff":            fault.BadRequest,
		"/widgets/p2p?partner=%00":                  fault.NotFound,
		"/seller?partner=ptn_unknown":               fault.NotFound,
	} {
		// Another buyer's token, sent as the link's cookie, opens nothing.
		reply := w.As("").Do("GET "+path, nil, "Cookie", "dari_order="+shop.AsBuyer("other", "이몽룡").Token).Want(code.Status())
		assert.Contains(t, string(reply.Body), "<h1>"+words["error."+string(code)][0], path)
	}
	w.As("").Do("GET /widgets/matching-links/"+live.Code, nil).Want(http.StatusOK)
	assert.EqualValues(t, "ACTIVE", world.Decode[client.LinkTerms](w.As("").Do("GET /widgets/api/matching-links/"+live.Code, nil)).Status)
	w.As("").Do("GET /", nil).Refused(fault.NotFound) // the tour is the demo's

	p := open(t, w.URL+"/widgets/p2p#cut-short")
	p.see("error.UNAUTHORIZED")
	p.look("bad-token")
}

func TestALinkSendsItsBuyerToSignIn(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, w *world.World, open func(string) phone) {
		shop := w.FundedPartner("5000")
		shop.Seller("seller", 150_000)
		token := widgetOf(shop).Token
		site := httptest.NewServer(http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) {
			assert.Equal(t, "dari", r.URL.Query().Get("from"))
			http.Redirect(rw, r, r.URL.Query().Get("returnUrl")+"#"+token, http.StatusFound)
		}))
		t.Cleanup(site.Close)
		change(w, shop, map[string]any{"signInUrl": site.URL + "/sign-in?from=dari"})
		link := newLink(shop, map[string]any{})
		assert.Contains(t, *w.As("").Do("POST /widgets/api/matching-links/"+link.Code+"/use", "{}").Refused(fault.SignInRequired).SignInURL, site.URL)

		p := open(link.URL)
		p.see("widget.link.signIn")
		p.look("sign-in")
		p.tap("widget.link.signIn")
		p.See(world.PayerName)
		assert.NotContains(t, p.URL(), token)
		p.Reload()
		p.buy("150000")
		p.see("widget.matched.one")
		assert.Equal(t, "buyer", latestOrder(shop).PartnerUserID)
	})
}

// hostSite is a partner's site, on another host than Dari. Its address's query is the script tag's attributes.
func hostSite(w *world.World) (origin string) { return serveHost(w, w.URL, httptest.NewServer) }

func serveHost(w *world.World, dari string, serve func(http.Handler) *httptest.Server) (origin string) {
	site := serve(http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) {
		var attributes strings.Builder
		for name, values := range r.URL.Query() {
			fmt.Fprintf(&attributes, " data-%s=%q", name, values[0])
		}
		fmt.Fprintf(rw, `<!doctype html><meta name=viewport content="width=device-width"><script>var heard = [];
			addEventListener("dari:change", (e) => heard.push(e.detail))</script><body><script src="%s/widgets/embed.js"%s></script>`, dari, &attributes)
	}))
	w.T.Cleanup(site.Close)
	return strings.Replace(site.URL, "127.0.0.1", "localhost", 1)
}

func TestOnlyThePartnersOwnSitesCanEmbedItsBuyers(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, rival := w.FundedPartner("5000"), w.Partner()
	account := *shop.Member("seller", "홍길동").AccountNumber
	shop.Sell("seller", 150_000)
	shopSite, rivalSite, token := hostSite(w), hostSite(w), widgetOf(shop).Token
	change(w, shop, map[string]any{"allowedOrigins": []string{"https://shop.example", shopSite}})
	change(w, rival, map[string]any{"allowedOrigins": []string{rivalSite}})
	for _, path := range []string{"/widgets/p2p", "/widgets/p2p/order/any", "/seller"} {
		assert.Contains(t, w.As("").Do("GET "+path, nil).Header.Get("Content-Security-Policy"), "frame-ancestors 'none'")
	}

	host := open(t, shopSite+"/?partner="+shop.Code+"&token="+token)
	widget := host.frame("/widgets/")
	widget.buy("150000")
	widget.tap("widget.matched.start")
	widget.See(account)
	shop.Confirm(latestOrder(shop).Legs[0].Code)
	host.Wait(`heard.at(-1)?.closeReason === "ALL_SETTLED" && heard[0].status === "MATCHED"`)
	heard := browser.Eval[string](host.Page, "JSON.stringify(heard)")
	assert.NotContains(t, heard, account)
	assert.NotContains(t, heard, token)

	host.Go(rivalSite + "/?partner=" + rival.Code + "&token=" + token)
	widget.see("error.FORBIDDEN")
	assert.Empty(t, host.Complaints())
	host.Tolerate("frame-ancestors")
	host.Go(rivalSite + "/?partner=" + shop.Code + "&token=" + token)
	w.Eventually("the browser refuses the frame", func() bool { return strings.Contains(host.Complaints(), "frame-ancestors") })
}
