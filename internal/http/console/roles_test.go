package console_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/admin"
	"dari/internal/e2e/world"
	"dari/internal/http/console"
)

// allowed gives the routes of each set of users: Admin, Support, Read-only, Partner, the partner's Helpdesk, Invited, Nobody.
var allowed = map[string]string{
	"ASRPHIN": `GET /sign-in, POST /sign-in`,
	"ASRPHI":  `GET /set-up, POST /set-up, GET /set-up/qr.png, POST /sign-out`,
	"ASRPH": `GET, GET /{$}, /, GET /account, POST /account/password, GET /cases, GET /cases/{code}, GET /cases/{code}/evidence/{id},
		GET /orders/{code}, GET /withdraw-orders/{code}, GET ~, GET ~/ledger, GET ~/ledger.csv, GET ~/statements, GET ~/orders, GET ~/withdraw-orders,
		GET ~/links, GET ~/chain, GET ~/trusted, GET ~/blocks, GET /search, GET /legs/{code}, GET /legs/{code}/record, GET ~/legs, GET ~/legs.csv, GET ~/orders.csv,
		GET ~/withdraw-orders.csv, GET ~/person, GET ~/person.json, GET ~/limits, GET ~/keys, GET ~/sellers`,
	"ASR": `GET /approvals, GET /approvals/{code}, GET /halt, GET /overview, GET /rate, GET /queue, GET /blocked-accounts, GET /alerts, GET /partners, GET ~/terms, GET ~/advertiser, GET /advertisers,
		GET /payouts, GET /wallet, GET /reserves, GET /trial-balance.csv, GET /actions, GET /audit, GET /settings`,
	"ASPH": `POST ~/freeze, POST ~/keys/revoke-tokens, POST /cases/{code}/message, POST /cases/{code}/evidence, POST /cases/{code}/refund-account, POST /cases/{code}/refund-sent,
		POST /cases/{code}/refund-paid, POST /orders/{code}/cancel, POST /withdraw-orders/{code}/cancel, POST ~/links/{link}/cancel,
		POST ~/blocks/create, POST ~/blocks/lift, POST /legs/{code}/report,
		POST ~/person/block, POST ~/person/lift, POST ~/person/limit, POST ~/person/clear-strikes, POST ~/person/close`,
	"AS": `POST /cases/{code}/resolve-report, POST ~/person/block-account, POST /blocked-accounts/create, POST /blocked-accounts/{code}/lift,
		POST /halt/begin, POST /audit/run, POST /alerts/{code}/resolve, POST /cases/{code}/rule, POST /cases/{code}/refund-correct, POST /orders/{code}/{leg}/replace-escrow`,
	"P": `POST ~/trusted/create, POST ~/trusted/require, POST ~/chain/{withdrawal}/cancel`,
	"AP": `POST ~/trusted/{address}/remove, POST ~/limits/save, POST ~/keys/{key}/compromise, POST ~/keys/create, POST ~/keys/{key}/revoke, GET /webhooks, POST /webhooks/create, GET /webhooks/{code}, POST /webhooks/{code}/save,
		POST /webhooks/{code}/test, POST /webhooks/{code}/replay, POST /webhooks/{code}/rotate, POST /webhooks/{code}/delete`,
	"PH": `POST ~/links/create`,
	"A": `/jobs/, POST /halt/resume, POST /approvals/{code}/approve, POST /approvals/{code}/reject,
		GET ~/webhooks, POST /partners/create, POST ~/adjust, POST ~/unfreeze, POST ~/chain/{deposit}/collect, POST ~/terms/save, POST ~/advertiser/save,
		POST /payouts/{code}/take, POST /payouts/{code}/fail, GET /payouts/{code}/qr.png, POST /reserves/collect, POST /reserves/record,
		POST /wallet/add, POST /wallet/{code}/remove, POST /wallet/announce, POST /wallet/{code}/cancel, POST /wallet/{code}/explain,
		POST /settings/save, POST /rate/{price}/accept, GET /tokens, POST /tokens/create, POST /tokens/{code}/revoke,
		GET /users, POST /users/create, POST /users/{code}/change, POST /users/{code}/reset`,
}

func split(route string) (method, path string) {
	if strings.HasPrefix(route, "/") {
		return http.MethodGet, route
	}
	method, path, _ = strings.Cut(route, " ")
	return method, path
}

func TestEachRouteAdmitsOnlyItsRoles(t *testing.T) {
	t.Parallel()
	m := newMarket(t, "김민수")
	who := map[string]string{}
	for letters, routes := range allowed {
		for route := range strings.SplitSeq(routes, ",") {
			who[strings.Replace(strings.TrimSpace(route), "~", "/partners/{code}", 1)] = letters
		}
	}
	require.Len(t, who, len(console.Routes()))
	people := map[string]*person{
		"A": signedIn(m.World, db.StaffRoleADMIN), "S": signedIn(m.World, db.StaffRoleSUPPORT), "R": signedIn(m.World, db.StaffRoleREADONLY),
		"P": signedIn(m.World, db.StaffRolePARTNER, m.shop.Code), "I": invite(m.World, admin.NewUser{Login: "new", Role: db.StaffRoleADMIN}),
		"H": signedIn(m.World, db.StaffRolePARTNERSUPPORT, m.shop.Code),
		"N": {w: m.World, at: m.Process, cookie: "dari_console=" + m.Operator.Token},
	}
	people["I"].signIn("").Want(http.StatusSeeOther)

	for _, route := range console.Routes() {
		require.Contains(t, who, route)
		if route == "POST /sign-out" {
			continue
		}
		method, path := split(route)
		for letter, p := range people {
			reply := p.do(method, m.path(path, "x"), nil)
			to := reply.Header.Get("Location")
			kept := reply.Status == http.StatusForbidden || to == "/console/set-up" || strings.HasPrefix(to, "/console/sign-in")
			assert.Equal(t, !strings.Contains(who[route], letter), kept, "%s for %s: %d", route, letter, reply.Status)
		}
	}
}

func TestNoRouteTakesARequestFromAnotherSite(t *testing.T) {
	t.Parallel()
	m := newMarket(t, "김민수")
	admin := signedIn(m.World, db.StaffRoleADMIN)
	for _, route := range append(console.Routes(), "POST /jobs/api/jobs/cancel", "PUT /jobs/api/queues/default/pause") {
		if method, path := split(route); method != http.MethodGet {
			for _, header := range [][]string{{"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"}, {"Origin", "https://shop.example"}} {
				reply := admin.do(method, m.path(path, "x"), "once=1&amount=1&reason=x", header...).Want(http.StatusForbidden)
				assert.Equal(t, "This request came from another site.", complaint(t, reply))
			}
		}
	}
	admin.do(http.MethodPut, "/jobs/api/queues/default/resume", "{}", "Sec-Fetch-Site", "same-origin").Want(http.StatusOK)
	assert.Contains(t, admin.page("/actions"), "PUT /console/jobs/api/queues/default/resume")
}

func TestAPartnersStaffFindNothingOfAnothers(t *testing.T) {
	t.Parallel()
	m := newMarket(t, "김민수")
	other := m.Partner()
	owner, stranger := signedIn(m.World, db.StaffRolePARTNER, m.shop.Code), signedIn(m.World, db.StaffRolePARTNER, other.Code)
	webhook := m.webhook(owner, "")
	for _, route := range console.Routes() {
		if !strings.Contains(route, "{code}") {
			continue
		}
		method, path := split(route)
		reply := stranger.do(method, m.path(path, webhook), "once=1&text=x&partnerUserId=x&blocked=buyer-9")
		assert.Contains(t, []int{http.StatusNotFound, http.StatusForbidden}, reply.Status, route)
		assert.NotContains(t, string(reply.Body), "김민수", route)
	}
	// Nor under their own partner's path.
	stranger.post("/partners/" + other.Code + "/keys/" + m.key + "/revoke").Want(http.StatusNotFound)
	stranger.post("/partners/" + other.Code + "/links/" + m.link + "/cancel").Want(http.StatusNotFound)
	assert.NotContains(t, stranger.page("/cases?show=all"), m.dispute)
	assert.Equal(t, 1, world.Query[int](m.World, `SELECT count(*) FROM actions WHERE actor LIKE '%' || $1`, stranger.Login), "only the sign-in")
}

func TestAPartnerSeesOnlyItsOwnSideOfARuling(t *testing.T) {
	t.Parallel()
	m := newMarket(t, "김민수")
	support := signedIn(m.World, db.StaffRoleSUPPORT)
	support.done("/cases/"+m.dispute+"/rule", "resolution", "CONFIRM", "memo", "a private memo")
	assert.Contains(t, support.page("/cases/"+m.dispute), "a private memo")

	shop, exchange := signedIn(m.World, db.StaffRolePARTNER, m.shop.Code), signedIn(m.World, db.StaffRolePARTNER, m.exchange.Code)
	for _, hidden := range []string{"a private memo", "seller-1", "누리거래소", m.withdrawOrder.Code} {
		assert.NotContains(t, shop.page("/cases/"+m.dispute)+shop.page("/orders/"+m.disputed.Code), hidden)
	}
	for _, hidden := range []string{"a private memo", "buyer-2", m.disputed.Code, m.evidence} {
		assert.NotContains(t, exchange.page("/cases/"+m.dispute)+exchange.page("/withdraw-orders/"+m.withdrawOrder.Code), hidden)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	t.Parallel()
	const typed = `"'></textarea><x-y z={{.}}>`
	m := newMarket(t, typed)
	admin := signedIn(m.World, db.StaffRoleADMIN)
	webhook, shown := m.webhook(admin, typed), 0
	for _, route := range console.Routes() {
		if method, path := split(route); method == http.MethodGet && !strings.HasSuffix(path, ".csv") {
			reply := admin.get(m.path(path, webhook) + "?q=%3Cx-y")
			assert.NotContains(t, string(reply.Body), "<x-y", route)
			assert.NotContains(t, string(reply.Body), "ZgotmplZ", route)
			if strings.Contains(string(reply.Body), "&lt;x-y z=") {
				shown++
				assert.Contains(t, reply.Header.Get("Content-Security-Policy"), "default-src 'none'", route)
			}
		}
	}
	assert.Greater(t, shown, 15)
}
