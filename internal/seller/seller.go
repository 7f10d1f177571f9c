// Package seller serves the seller's page.
package seller

import (
	"embed"
	"net/http"
	"sync"

	"dari/internal/page"
	"dari/internal/partner"
	"dari/internal/web"
)

var (
	//go:embed assets
	assets embed.FS

	site = sync.OnceValue(func() *page.Site { return page.NewSite("seller", "/seller/static", assets) })
)

// Mount adds the page to mux.
func Mount(mux *http.ServeMux, guard *web.Guard, partners *partner.Service) {
	mux.Handle(site().Assets())
	mux.Handle("GET /seller", site().Handler(guard, func(r *http.Request) (page.Page, error) { return page.Framed(r, partners.Origins) }))
}
