package pages

import (
	"embed"
	"net/http"
	"sync"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/http/web"
	"dari/internal/partner"
	"dari/internal/trade"
	"dari/internal/vault"
	"dari/internal/view"
)

var (
	//go:embed widget
	widgetFiles embed.FS
	//go:embed embed.js
	embedScript []byte

	widgetSite = sync.OnceValue(func() *Site { return NewSite("widget", "/widgets/static", "http/pages", widgetFiles) })
)

// Widget is the buyer's pages, and the script that embeds them in a partner's site.
type Widget struct {
	Guard    *web.Guard
	Vault    *vault.Vault
	Partners *partner.Service
	Trade    *trade.Service
}

// start is where the script begins: at a link, at an order, or with neither at a new purchase.
// A used link has both if the browser has its cookie.
type start struct {
	Link      *view.LinkTerms `json:"link,omitempty"`
	OrderCode string          `json:"orderCode,omitempty"`
	Token     string          `json:"token,omitempty"`
}

// Mount adds the pages to mux.
func (p Widget) Mount(mux *http.ServeMux) {
	mux.Handle(widgetSite().Assets())
	mux.Handle("GET /widgets/p2p", widgetSite().Handler(p.Guard, p.purchase))
	mux.Handle("GET /widgets/p2p/order/{code}", widgetSite().Handler(p.Guard, p.purchase))
	mux.Handle("GET /widgets/matching-links/{code}", widgetSite().Handler(p.Guard, p.link))
	mux.HandleFunc("GET /widgets/embed.js", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
		w.Header().Set("Cache-Control", "public, max-age=3600")
		_, _ = w.Write(embedScript)
	})
}

func (p Widget) purchase(r *http.Request) (Page, error) {
	shown, err := Framed(r, p.Partners.Origins)
	shown.Data = start{OrderCode: r.PathValue("code")}
	return shown, err
}

var deadLinks = map[db.LinkStatus]error{
	db.LinkStatusUSED: fault.LinkUsed, db.LinkStatusEXPIRED: fault.LinkExpired, db.LinkStatusCANCELLED: fault.LinkCancelled,
}

func (p Widget) link(r *http.Request) (Page, error) {
	terms, orderCode, err := p.Trade.LinkTerms(r.Context(), actor.Actor{}, r.PathValue("code"))
	if err != nil {
		return Page{}, err
	}
	shown := Page{Title: terms.Title, Partner: terms.PartnerCode, Data: start{Link: &terms}}
	if shown.Origins, err = p.Partners.Origins(r.Context(), terms.PartnerCode); err != nil {
		return shown, err
	}
	if cookie, err := r.Cookie(web.LinkCookieName); err == nil && orderCode != "" {
		if who, err := p.Vault.Bearer(actor.Buyer, cookie.Value); err == nil {
			// Only a token that is not this order's means "used". An outage must not say so to its owner.
			if _, err := p.Trade.DepositOrderID(r.Context(), who, orderCode); err == nil || fault.From(err).Code != fault.NotFound {
				shown.Data = start{Link: &terms, OrderCode: orderCode, Token: cookie.Value}
				return shown, err
			}
		}
	}
	return shown, deadLinks[terms.Status]
}
