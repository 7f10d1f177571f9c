package api

import (
	"embed"
	"net/http"

	"github.com/swaggest/swgui/v5/static"
	"github.com/vearutop/statigz"
)

//go:embed viewer
var viewerFiles embed.FS

// Swagger UI styles its elements inline, and its icons are data URLs.
const viewerPolicy = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; connect-src 'self'; frame-ancestors 'none'"

// viewerRoutes show the OpenAPI document at /docs, with nothing from another host.
func (s *server) viewerRoutes() {
	own := func(name string) http.Handler {
		return s.Guard.Public(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Security-Policy", viewerPolicy)
			http.ServeFileFS(w, r, viewerFiles, "viewer/"+name)
		}))
	}
	s.mux.Handle("GET /docs", own("index.html"))
	s.mux.Handle("GET /docs/{$}", own("index.html"))
	s.mux.Handle("GET /docs/start.js", own("start.js"))
	s.mux.Handle("GET /docs/reference.css", own("reference.css"))
	library := s.Guard.Public(http.StripPrefix("/docs", statigz.FileServer(static.FS)))
	s.mux.Handle("GET /docs/swagger-ui.css", library)
	s.mux.Handle("GET /docs/swagger-ui-bundle.js", library)
}
