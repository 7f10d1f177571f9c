package console_test

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin"
	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/pg/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

var tester = actor.Actor{Role: actor.Operator, Name: "test", Host: true}

// A person uses the console over plain HTTP.
type person struct {
	admin.Credentials
	w      *world.World
	at     *world.Process
	cookie string
}

func invite(w *world.World, user admin.NewUser) *person {
	w.T.Helper()
	if user.Role == db.StaffRoleADMIN {
		user.Person = "test" // the first is the world's own admin, so nothing waits for an approval
	}
	issued, err := w.App.Staff.Create(w.Ctx, tester, user)
	require.NoError(w.T, err)
	return &person{Credentials: issued, w: w, at: w.Process}
}

// signedIn is a user who needs no authenticator. A partner's staff are given their partner's code.
func signedIn(w *world.World, role db.StaffRole, partnerCode ...string) *person {
	w.T.Helper()
	code := strings.Join(partnerCode, "")
	p := invite(w, admin.NewUser{Login: string(role) + code, Role: role, PartnerCode: code, Sample: true})
	p.signIn("").Want(http.StatusSeeOther)
	return p
}

func (p *person) signIn(code string, more ...string) *world.Reply {
	reply := p.post("/sign-in", append([]string{"login", p.Login, "password", p.Password, "code", code}, more...)...)
	for _, line := range reply.Header.Values("Set-Cookie") {
		if strings.HasPrefix(line, "dari_console=") {
			p.cookie, _, _ = strings.Cut(line, ";")
		}
	}
	return reply
}

func (p *person) do(method, path string, body any, headers ...string) *world.Reply {
	return p.at.As("").Do(method+" /console"+path, body, append(headers, "Cookie", p.cookie)...)
}

func (p *person) get(path string) *world.Reply { return p.do(http.MethodGet, path, nil) }

// page requires a page, and returns its markup.
func (p *person) page(path string) string {
	p.w.T.Helper()
	return string(p.get(path).Want(http.StatusOK).Body)
}

// post sends a form of names and values in turn, as if from a fresh page.
func (p *person) post(path string, fields ...string) *world.Reply {
	form := url.Values{"once": {world.Key()}}
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	return p.do(http.MethodPost, path, form.Encode())
}

// done requires that a form is accepted.
func (p *person) done(path string, fields ...string) {
	p.w.T.Helper()
	p.post(path, fields...).Want(http.StatusSeeOther)
}

// find returns what a pattern's group matches in a page.
func find(t testing.TB, pattern string, page []byte) string {
	t.Helper()
	match := regexp.MustCompile(pattern).FindSubmatch(page)
	require.NotNil(t, match, "no %s in %s", pattern, page)
	return html.UnescapeString(string(match[1]))
}

func complaint(t testing.TB, reply *world.Reply) string {
	t.Helper()
	return find(t, `role="alert">([^<]*)`, reply.Body)
}

func secretOf(t testing.TB, reply *world.Reply) string {
	t.Helper()
	return find(t, `id="secret">([^<]*)`, reply.Want(http.StatusOK).Body)
}

const png = "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"

// A market has one of everything that a page can show. Whatever its people typed is the given text.
type market struct {
	*world.World
	shop, exchange                      *world.Partner
	withdrawOrder                       client.WithdrawOrder
	settled, disputed, claimed          client.DepositOrder
	dispute, claim, evidence, link, key string
}

func newMarket(t *testing.T, typed string) *market {
	t.Helper()
	w := world.New(t)
	m := &market{
		World: w, exchange: w.FundedPartner("10000", client.NewPartner{Name: "누리거래소"}),
		shop: w.Partner(client.NewPartner{Name: typed, FeeBps: new(int32(50)), LPEnabled: new(true)}),
	}
	m.withdrawOrder = m.exchange.Seller("seller-1", 2_000_000)
	create := func(caller *world.Caller, route string, body any) string {
		return world.Decode[struct{ Code string }](caller.Do(route, body, "Idempotency-Key", world.Key())).Code
	}
	buy := func(user string, krw int64) client.DepositOrder {
		return m.shop.DepositOrder(create(m.shop.Caller, "POST /api/partner/p2p/deposit-orders",
			map[string]any{"partnerUserId": user, "payerName": typed, "amountKrw": krw, "partnerReference": typed}))
	}
	m.settled, m.disputed, m.claimed = buy("buyer-1", 150_000), buy("buyer-2", 470_000), buy("buyer-3", 80_000)
	m.shop.Report(m.settled.Legs[0].Code)
	m.exchange.Confirm(m.settled.Legs[0].Code)
	create(m.shop.Caller, "POST /api/partner/p2p/legs/"+m.disputed.Legs[0].Code+"/disputes", map[string]any{"reason": typed})
	create(m.shop.Caller, "POST /api/partner/p2p/deposit-orders/"+m.claimed.Code+"/cancel", nil)
	create(m.shop.AsBuyer("buyer-3", "김민수"), "POST /widgets/api/p2p/order/"+m.claimed.Code+"/claims", map[string]any{"reason": typed})
	m.dispute = world.Query[string](w, `SELECT code FROM cases WHERE kind = 'DISPUTE'`)
	m.claim = world.Query[string](w, `SELECT code FROM cases WHERE kind = 'CLAIM'`)
	m.shop.Do("POST /api/partner/disputes/"+m.dispute+"/evidence?name="+url.QueryEscape(typed+".png"), png, "Content-Type", "application/octet-stream").
		Want(http.StatusCreated)
	m.evidence = world.Query[string](w, `SELECT code FROM evidence`)
	m.link = create(m.shop.Caller, "POST /api/partner/matching-links", map[string]any{"title": typed, "amountKrw": 50_000})
	m.key = create(m.shop.Caller, "POST /api/partner/keys", map[string]any{"name": typed})
	m.shop.Do("PUT /api/partner/blocks/buyer-9", map[string]any{"reason": typed}).Want(http.StatusOK)
	w.Exec(`INSERT INTO alerts (code, kind, subject, message) VALUES ('alr_1', 'LP_CONTRADICTION', $1, $2)`, m.settled.Code, typed)
	w.Exec(`INSERT INTO approvals (code, kind, subject, details, asked_by, expires_at)
		VALUES ('apr_1', 'ADJUSTMENT', '', json_build_array(json_build_object('name', 'Reason', 'value', $1::text)), 'operator:' || $1, now() + interval '1 day')`, typed)
	return m
}

// webhook gives a user an endpoint, on the test's own server, that has had a delivery.
func (m *market) webhook(p *person, description string) string {
	m.T.Helper()
	secretOf(m.T, p.post("/webhooks/create", "url", m.URL+"/healthz", "description", description))
	code := find(m.T, `/webhooks/(whe_\w+)`, []byte(p.page("/webhooks")))
	p.done("/webhooks/" + code + "/test")
	m.Eventually("the test event is tried", func() bool { return strings.Contains(p.page("/webhooks/"+code+"?show=failing"), "webhook.test") })
	return code
}

// path fills in a route's wildcards with the shop's things.
func (m *market) path(route, webhook string) string {
	return strings.NewReplacer(
		"/partners/{code}", "/partners/"+m.shop.Code, "/cases/{code}", "/cases/"+m.dispute, "/orders/{code}", "/orders/"+m.disputed.Code,
		"/approvals/{code}", "/approvals/apr_1", "/legs/{code}", "/legs/"+m.settled.Legs[0].Code, "/withdraw-orders/{code}", "/withdraw-orders/"+m.withdrawOrder.Code, "/webhooks/{code}", "/webhooks/"+webhook, "{id}", m.evidence, "{key}", m.key,
		"{link}", m.link, "{leg}", m.disputed.Legs[0].Code, "{code}", "x", "{deposit}", "x", "{price}", "1400", "{$}", "",
	).Replace(route)
}
