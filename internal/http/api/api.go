// Package api is the JSON interface for operators, partners, buyers and sellers, and the one
// OpenAPI document that describes it.
package api

import (
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"github.com/prometheus/client_golang/prometheus"

	"dari/internal/admin"
	"dari/internal/admin/approval"
	"dari/internal/bank"
	"dari/internal/custody"
	"dari/internal/event"
	"dari/internal/http/web"
	"dari/internal/ledger"
	"dari/internal/notify"
	"dari/internal/partner"
	"dari/internal/pg"
	"dari/internal/settings"
	"dari/internal/trade"
	"dari/internal/vault"
	"dari/internal/webhook"
)

// Deps is what the routes call. Registering a route must not use it: the document is also built
// with none of it.
type Deps struct {
	PublicURL    string
	Pool         *pg.Pool
	Vault        *vault.Vault
	Settings     *settings.Cache
	Guard        *web.Guard
	MetricsToken string
	Metrics      prometheus.Gatherer
	Partners     *partner.Service
	Trade        *trade.Service
	Operators    *admin.Operators
	Approvals    *approval.Service
	Reports      *admin.Reports
	Bank         *bank.Service
	Books        *ledger.Books
	Custody      *custody.Service
	Events       *event.Publisher
	Hub          *event.Hub
	Webhooks     *webhook.Service

	Advertisers *notify.Advertisers
	Notices     *notify.Notices
}

type server struct {
	Deps
	mux   *http.ServeMux
	huma  huma.API
	reads sharedReads
}

func (s *server) routes() {
	s.partnerRoutes()
	s.keyRoutes()
	s.memberRoutes()
	s.peopleRoutes()
	s.blockRoutes()
	s.blockedAccountRoutes()
	s.bookRoutes()
	s.rateRoutes()
	s.custodyRoutes()
	s.eventRoutes()
	s.viewerRoutes()
	s.operatorRoutes()
	s.controlRoutes()
	s.searchRoutes()
	s.withdrawOrderRoutes()
	s.depositOrderRoutes()
	s.legRoutes()
	s.linkRoutes()
	s.advertiserRoutes()
	s.bankRoutes()
	s.caseRoutes()
	s.rulingRoutes()
	s.buyerRoutes()
	s.buyerPageRoutes()
	s.sellerRoutes()
	s.telegramRoutes()
	s.hookRoutes()
	s.serviceRoutes()
}

// Mount adds the routes to mux.
func Mount(mux *http.ServeMux, deps Deps) { build(mux, deps) }

// Document is the OpenAPI document, as YAML.
func Document() ([]byte, error) { return build(http.NewServeMux(), Deps{}).huma.OpenAPI().YAML() }

func build(mux *http.ServeMux, deps Deps) *server {
	s := &server{Deps: deps, mux: mux, huma: humago.New(mux, huma.Config{
		OpenAPI:       newDocument(),
		Formats:       map[string]huma.Format{jsonType: jsonFormat, "json": jsonFormat},
		DefaultFormat: jsonType,
	})}
	s.routes()
	allowNullInEnums(s.huma.OpenAPI().Components.Schemas)
	addExamples(s.huma.OpenAPI().Components.Schemas)
	return s
}
