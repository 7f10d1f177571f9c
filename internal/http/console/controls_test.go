package console_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin"
	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

const protectionOff = "Two-person protection is off"

func secondAdmin(w *world.World) *person {
	p := invite(w, admin.NewUser{Login: "minji", Role: db.StaffRoleADMIN, Sample: true})
	p.signIn("").Want(http.StatusSeeOther)
	return p
}

// openApproval is the page of the one approval that waits.
func openApproval(w *world.World) string {
	codes := world.Query[[]string](w, `SELECT array_agg(code) FROM approvals WHERE status = 'PENDING'`)
	require.Len(w.T, codes, 1)
	return "/approvals/" + codes[0]
}

func userCode(w *world.World, login string) string {
	return world.Query[string](w, `SELECT code FROM staff WHERE login = $1`, login)
}

func TestAnApproverSeesWhatWillHappen(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, first := w.Partner(), signedIn(w, db.StaffRoleADMIN)
	assert.Contains(t, first.page("/overview"), protectionOff)
	secretOf(t, first.post("/users/create", "login", "junho", "role", "ADMIN")) // with nobody to ask, it goes ahead
	assert.NotEmpty(t, userCode(w, "junho"))
	minji := secondAdmin(w)
	assert.NotContains(t, first.page("/overview"), protectionOff)

	first.done("/partners/"+shop.Code+"/adjust", "amount", "25,000", "reason", "<b>a bonus</b>", "network", "TRON")
	assert.Zero(t, world.Query[int](w, `SELECT count(*) FROM ledger_entries`))
	page := openApproval(w)
	for _, shown := range []string{"한빛상점", "25000.000000 USDT", "&lt;b&gt;a bonus"} {
		assert.Contains(t, minji.page(page), shown)
		assert.Contains(t, minji.page("/approvals"), shown)
	}
	assert.Contains(t, minji.page("/queue"), page)
	assert.NotContains(t, first.page(page), page+"/approve")
	first.post(page + "/approve").Want(http.StatusForbidden)
	minji.done(page + "/approve")
	assert.Equal(t, 1, world.Query[int](w, `SELECT count(*) FROM ledger_entries`))
	assert.Contains(t, minji.page("/approvals?show=ended"), "Approved")
}

func TestOneAdminCannotMakeOrRemoveAnother(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, first := w.FundedPartner("100"), signedIn(w, db.StaffRoleADMIN)
	minji := secondAdmin(w)
	token := w.As(secretOf(t, minji.post("/tokens/create", "name", "script")))
	secretOf(t, first.post("/users/create", "login", "helper", "role", "READ_ONLY"))
	secretOf(t, first.post("/users/create", "login", "newcomer", "role", "PARTNER", "partnerCode", w.Partner().Code))
	staff := func() string {
		return world.Query[string](w, `SELECT string_agg(u::text, '' ORDER BY id) FROM staff u`)
	}
	before, hers := staff(), "/users/"+userCode(w, "minji")

	for _, form := range [][]string{
		{"/users/create", "login", "puppet", "role", "ADMIN"},
		{"/users/create", "login", "puppet", "role", "SUPPORT"},
		{"/users/" + userCode(w, "helper") + "/change", "newRole", "SUPPORT"},
		{"/users/create", "login", "puppet", "role", "PARTNER", "partnerCode", shop.Code},
		{"/users/" + userCode(w, "helper") + "/change", "newRole", "ADMIN"},
		{hers + "/change", "newRole", "SUPPORT"}, {hers + "/change", "disabled", "true"}, {hers + "/reset"},
	} {
		require.Less(t, first.post(form[0], form[1:]...).Status, http.StatusBadRequest)
		minji.done(openApproval(w)+"/reject", "reason", "no")
		require.Equal(t, before, staff(), form)
	}

	junho := &person{w: w, at: w.Process}
	junho.Login, junho.Password = "junho", secretOf(t, first.post("/users/create", "login", "junho", "role", "ADMIN"))
	junho.signIn("").Want(http.StatusUnauthorized)
	minji.done(openApproval(w) + "/approve")
	junho.signIn("").Want(http.StatusSeeOther)

	token.Do("GET /api/admin/halt", nil).Want(http.StatusOK)
	for _, disabled := range []string{"true", "false"} {
		first.done(hers+"/change", "disabled", disabled)
		w.Admin("third").Do("POST /api/admin"+openApproval(w)+"/approve", nil).Want(http.StatusOK)
		token.Do("GET /api/admin/halt", nil).Refused(fault.Unauthorized) // and it does not come back
	}
}

func TestAnAdminCannotApproveWhatTheirOwnSupportUserAsks(t *testing.T) {
	t.Parallel()
	m := newMarket(t, "김민수")
	first := signedIn(m.World, db.StaffRoleADMIN)
	m.Set("approvalUsdt", "0")
	maker := actor.OperatorOf(first.Login, new(world.Query[int64](m.World, `SELECT id FROM staff WHERE login = $1`, first.Login)))
	issued, err := m.App.Staff.Create(m.Ctx, maker, admin.NewUser{Login: "helper", Role: db.StaffRoleSUPPORT, Sample: true})
	require.NoError(t, err)
	helper, minji := &person{Credentials: issued, w: m.World, at: m.Process}, secondAdmin(m.World)
	helper.signIn("").Want(http.StatusSeeOther)

	helper.done("/cases/"+m.claim+"/rule", "resolution", "SETTLED")
	page := "/approvals/" + world.Query[string](m.World, `SELECT code FROM approvals WHERE subject = $1`, m.claim)
	assert.NotContains(t, first.page(page), page+"/approve")
	first.post(page + "/approve").Want(http.StatusForbidden)
	minji.done(page + "/approve")

	first.done("/users/"+userCode(m.World, "helper")+"/change", "disabled", "true") // taking rights away does not wait
	helper.signIn("").Want(http.StatusUnauthorized)
}

func TestAReviewNamesThePartnerAndTheKeyThatAsked(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Partner().Do("POST /api/partner/trusted-addresses", `{"address": "TJRabPrwbZy45sbavfcjinPJC18kjpRTv8"}`).Want(http.StatusCreated)
	assert.Regexp(t, `key_\w+ first key \(한빛상점\)`, signedIn(w, db.StaffRoleADMIN).page(openApproval(w)))
}

func TestEveryPageShowsTheHalt(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	support, staff := signedIn(w, db.StaffRoleSUPPORT), signedIn(w, db.StaffRolePARTNERSUPPORT, shop.Code)
	support.done("/halt/begin", "reason", "a private reason")
	for _, path := range []string{"/overview", "/cases", "/account", "/partners/" + shop.Code, "/halt"} {
		assert.Contains(t, support.page(path), "a private reason")
	}
	assert.Contains(t, staff.page("/cases"), "Dari is halted")
	assert.NotContains(t, staff.page("/cases"), "a private reason")
	signedIn(w, db.StaffRoleADMIN).done("/halt/resume")
	assert.NotContains(t, support.page("/overview"), "Dari is halted")

	staff.done("/partners/"+shop.Code+"/freeze", "freezeReason", "a break-in")
	assert.Contains(t, staff.page("/partners/"+shop.Code), "Frozen since")
}

func TestAReadOnlyUserSeesNoUsableLink(t *testing.T) {
	t.Parallel()
	m := newMarket(t, "김민수")
	links := "/partners/" + m.shop.Code + "/links"
	staff, reader := signedIn(m.World, db.StaffRolePARTNER, m.shop.Code), signedIn(m.World, db.StaffRoleREADONLY)
	staff.done(links+"/create", "partnerUserId", "buyer-7") // which the log records
	require.Regexp(t, `lnk_\w{26}`, staff.page(links))
	for _, path := range []string{links, "/actions", "/search?q=buyer-7", "/advertisers", "/withdraw-orders/" + m.withdrawOrder.Code} {
		assert.NotRegexp(t, `lnk_\w{10}`, string(reader.get(path).Body), path)
	}
	assert.Contains(t, reader.page(links), m.link[:10])
}

func TestTheConsoleMakesALimitedKeyAndEndsAStolenOne(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	staff, keys := signedIn(w, db.StaffRolePARTNER, shop.Code), "/partners/"+shop.Code+"/keys"
	key := w.As(secretOf(t, staff.post(keys+"/create", "scope-withdraw", "false", "allowedIps", "127.0.0.1, 10.0.0.0/8", "days", "30")))
	made := world.Decode[client.KeyList](key.Do("GET /api/partner/keys", nil)).Items[1]
	assert.Equal(t, []string{"read", "trade", "manage"}, made.Scopes)
	assert.NotNil(t, made.ExpiresAt)
	assert.Contains(t, staff.page(keys), "127.0.0.1, 10.0.0.0/8")

	child := world.Decode[client.Key](key.Do("POST /api/partner/keys", nil))
	staff.done(keys + "/" + made.Code + "/compromise")
	w.As(*child.APIKey).Do("GET /api/partner/profile", nil).Refused(fault.Unauthorized)
}
