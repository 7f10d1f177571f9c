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

// MountSeller adds the seller's page to mux.
func MountSeller(mux *http.ServeMux, guard *web.Guard, partners *partner.Service) {
	mux.Handle(sellerSite().Assets())
	mux.Handle("GET /seller", sellerSite().Handler(guard, func(r *http.Request) (Page, error) { return Framed(r, partners.Origins) }))
}
