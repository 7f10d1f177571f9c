package pages

import (
	"embed"
	"net/http"
	"sync"

	"dari/internal/http/web"
	"dari/internal/partner"
)

var (
	//go:embed seller
	sellerFiles embed.FS

	sellerSite = sync.OnceValue(func() *Site { return NewSite("seller", "/seller/static", "http/pages", sellerFiles) })
)

// MountSeller adds the seller's page to mux. It offers Telegram notices if there is a bot to send them.
func MountSeller(mux *http.ServeMux, guard *web.Guard, partners *partner.Service, hasBot bool) {
	mux.Handle(sellerSite().Assets())
	mux.Handle("GET /seller", sellerSite().Handler(guard, func(r *http.Request) (Page, error) {
		page, err := Framed(r, partners.Origins)
		page.Data = hasBot
		return page, err
	}))
}
