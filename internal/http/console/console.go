// Package console is the pages for operators and partners' staff. They call the same commands as
// the API; routes.go says who may reach each.
package console

import (
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"dari/internal/admin"
	"dari/internal/admin/approval"
	"dari/internal/custody"
	"dari/internal/fault"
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

const (
	root          = "/console"
	sessionCookie = "dari_console"
	doneCookie    = "dari_done"
)

// Deps is what the pages call.
type Deps struct {
	PublicURL   string
	Log         *slog.Logger
	Pool        *pg.Pool
	Vault       *vault.Vault
	Settings    *settings.Cache
	Guard       *web.Guard
	Jobs        *river.Client[pgx.Tx]
	Staff       *admin.Staff
	Reports     *admin.Reports
	Operators   *admin.Operators
	Approvals   *approval.Service
	Partners    *partner.Service
	Trade       *trade.Service
	Books       *ledger.Books
	Custody     *custody.Service
	Webhooks    *webhook.Service
	Advertisers *notify.Advertisers
}

type server struct {
	Deps
	mux       *http.ServeMux
	origins   *http.CrossOriginProtection
	access    map[string]roles // by pattern
	dashboard http.Handler
}

// Mount adds the console to mux.
func Mount(mux *http.ServeMux, deps Deps) (err error) {
	s := &server{Deps: deps, mux: mux, origins: http.NewCrossOriginProtection(), access: map[string]roles{}}
	if s.dashboard, err = newDashboard(deps); err != nil {
		return err
	}
	for _, p := range pages() {
		s.handle("GET "+root+p.path, &p, p.who, s.show)
		for _, f := range p.forms {
			s.handle("POST "+root+p.path+f.path, &p, f.who, func(v *visit) error { return s.submit(v, f) })
		}
	}
	for _, e := range endpoints() {
		s.handle(strings.TrimSpace(e.method+" "+root+e.path), &page{path: e.path}, e.who, func(v *visit) error { return e.serve(s, v) })
	}
	mux.Handle("GET "+root+"/assets/{name}", s.Guard.Public(http.HandlerFunc(serveAsset)))
	return nil
}

// handle is the only way to a page, so none can miss a check.
func (s *server) handle(pattern string, p *page, who roles, serve func(*visit) error) {
	s.access[pattern] = who
	s.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		v := &visit{server: s, w: w, r: r, ctx: r.Context(), page: p, speaker: chooseLanguage(r), input: r.URL.Query()}
		if v.Title = v.T(p.title); v.switchLanguage() {
			return
		}
		err := s.admit(v, who)
		switch {
		case errors.Is(err, fault.Unauthorized):
			next := v.Here()
			if r.Method == http.MethodGet {
				next = r.URL.RequestURI()
			}
			v.redirect(root + "/sign-in?" + url.Values{"next": {next}}.Encode())
			return
		case errors.Is(err, errInvited):
			v.redirect(root + "/set-up")
			return
		case err == nil:
			err = serve(v)
		}
		if err != nil {
			v.refuse(err)
			v.Title, v.Partner = v.reword(v.problem.Title), nil
			v.render("error", nil)
		}
	})
}

var errInvited = errors.New("the one-time password must be replaced first")

func (s *server) admit(v *visit, who roles) error {
	if err := s.Guard.Address(v.r); err != nil {
		return err
	}
	if s.origins.Check(v.r) != nil {
		return fault.Forbidden.Because("this request came from another site")
	}
	if who == anyone {
		return nil
	}
	cookie, err := v.r.Cookie(sessionCookie)
	if err != nil {
		return fault.Unauthorized
	}
	session, err := s.Staff.Authenticate(v.ctx, cookie.Value)
	if err != nil {
		return err
	}
	v.User, v.who = &session, session.Actor()
	v.ctx = web.Share(v.ctx, v.r, v.who, strings.HasSuffix(v.page.path, ".csv"))
	switch {
	case who.admit(session):
	case session.Invited:
		return errInvited
	default:
		return fault.Forbidden.Because("your role does not allow this")
	}
	if strings.HasPrefix(v.page.path, partnerPath) {
		return s.findPartner(v)
	}
	return nil
}

// setCookie with no value removes the cookie.
func (v *visit) setCookie(name, value string) {
	cookie := v.cookie(name, value)
	if value == "" {
		cookie.MaxAge = -1
	}
	http.SetCookie(v.w, cookie)
}

// cookie is Lax, which lets a link in a chat open its page.
func (v *visit) cookie(name, value string) *http.Cookie {
	return &http.Cookie{
		Name: name, Value: value, Path: root, HttpOnly: true, SameSite: http.SameSiteLaxMode,
		Secure: strings.HasPrefix(v.server.PublicURL, "https:"),
	}
}
