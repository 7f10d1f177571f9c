package console_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/pquerna/otp/totp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/admin"
	"dari/internal/e2e/world"
)

const ownPassword = "가나다라 마바사 1234"

func codeAt(t *testing.T, key string, at time.Time) string {
	t.Helper()
	code, err := totp.GenerateCode(key, at)
	require.NoError(t, err)
	return code
}

func (p *person) signedOut() bool {
	return strings.HasPrefix(p.get("/account").Header.Get("Location"), "/console/sign-in")
}

func TestACodeIsAcceptedOnce(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	p := invite(w, admin.NewUser{Login: " Ops@Example.com ", Role: db.StaffRoleADMIN})
	earlier, oneTime := *p, p.Password
	earlier.signIn("").Want(http.StatusSeeOther)
	p.Login = "OPS@example.com "
	p.signIn("").Want(http.StatusSeeOther)
	key := find(t, `id="key">(\w+)`, []byte(p.page("/set-up")))
	assert.NotContains(t, earlier.page("/set-up"), key)
	p.Password = ownPassword

	now := time.Now()
	enrol := func(code, password, again string) *world.Reply {
		return p.post("/set-up", "code", code, "newPassword", password, "again", again)
	}
	first := codeAt(t, key, now)
	assert.Contains(t, complaint(t, enrol("12345", ownPassword, ownPassword)), "Authenticator code is not")
	assert.Contains(t, complaint(t, enrol(first, "short", "short")), "New password must have 12")
	assert.Contains(t, complaint(t, enrol(first, oneTime, oneTime)), "must differ")
	mistyped := enrol(first, ownPassword, "x")
	assert.Contains(t, complaint(t, mistyped), "Repeated password must be the same")
	assert.NotContains(t, string(mistyped.Body), ownPassword)
	enrol(first, ownPassword, ownPassword).Want(http.StatusSeeOther)
	p.page("/overview")
	p.get("/set-up").Want(http.StatusConflict)
	assert.True(t, earlier.signedOut())

	p.signIn("").Want(http.StatusUnauthorized)
	p.signIn(first).Want(http.StatusUnauthorized)
	p.signIn(codeAt(t, key, now.Add(time.Hour))).Want(http.StatusUnauthorized)
	next, processes := codeAt(t, key, now.Add(30*time.Second)), []*world.Process{w.Process, w.NewProcess()}
	statuses := world.AtOnce(4, func(i int) int {
		twin := *p
		twin.at = processes[i%2]
		return twin.signIn(next[:3] + " " + next[3:]).Status
	})
	assert.ElementsMatch(t, []int{303, 401, 401, 401}, statuses)

	stored := world.Query[string](w, `SELECT (SELECT json_agg(s) FROM staff s)::text || (SELECT json_agg(s) FROM staff_sessions s)::text`) + w.Logs()
	for _, secret := range []string{key, ownPassword, oneTime, strings.TrimPrefix(p.cookie, "dari_console=")} {
		assert.NotContains(t, stored, secret)
	}
}

func TestGuessesAreThrottledAcrossProcesses(t *testing.T) {
	t.Parallel()
	w := world.New(t, "DARI_TRUSTED_PROXIES=127.0.0.1/32")
	p, processes := signedIn(w, db.StaffRoleADMIN), []*world.Process{w.Process, w.NewProcess()}
	try := func(i int, login, password, from string) *world.Reply {
		return processes[i%2].As("").Do("POST /console/sign-in", "login="+login+"&password="+password, "X-Forwarded-For", from)
	}
	counts := map[int]int{}
	for _, status := range world.AtOnce(14, func(i int) int { return try(i, p.Login, "guess", fmt.Sprint("192.0.2.", i)).Status }) {
		counts[status]++
	}
	assert.Equal(t, map[int]int{401: 10, 429: 4}, counts)
	assert.NotEmpty(t, try(0, p.Login, p.Password, "192.0.2.99").Want(http.StatusTooManyRequests).Header.Get("Retry-After"))
	p.page("/overview")

	w.Exec(`UPDATE sign_in_attempts SET ends_at = now()`)
	for i := range 50 {
		try(i, fmt.Sprint("nobody", i%2), "guess", "192.0.2.200")
	}
	try(0, p.Login, p.Password, "192.0.2.200").Want(http.StatusTooManyRequests)
	try(0, p.Login, p.Password, "192.0.2.201").Want(http.StatusSeeOther)
}

func TestSignInLeadsOnlyIntoTheConsole(t *testing.T) {
	t.Parallel()
	w := world.New(t, "DARI_PUBLIC_URL=https://dari.example")
	p := invite(w, admin.NewUser{Login: "ops", Role: db.StaffRoleADMIN, Sample: true})
	assert.Equal(t, "/console/sign-in?next=%2Fconsole%2Falerts%3Fshow%3Dresolved", p.get("/alerts?show=resolved").Header.Get("Location"))
	for next, want := range map[string]string{
		"/console/alerts?show=resolved": "/console/alerts?show=resolved", "https://shop.example/console/x": "/console/x",
		"//shop.example": "/console", "/console/../docs": "/console", "": "/console",
	} {
		reply := p.signIn("", "next", next)
		assert.Equal(t, want, reply.Header.Get("Location"))
		assert.Contains(t, reply.Header.Get("Set-Cookie"), "; Path=/console; HttpOnly; Secure; SameSite=Lax")
	}
	for _, login := range []string{"", "\x00", "\xff", strings.Repeat("a", 5000)} {
		p.post("/sign-in", "login", login, "password", "x").Want(http.StatusUnauthorized)
	}
	p.post("/sign-in", "login", strings.Repeat("a", 70_000)).Want(http.StatusRequestEntityTooLarge)
}

func TestSessionsEnd(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	admin, p := signedIn(w, db.StaffRoleADMIN), signedIn(w, db.StaffRoleSUPPORT)
	codeOf := func(p *person) string {
		return world.Query[string](w, `SELECT code FROM staff WHERE login = $1`, p.Login)
	}
	user := "/users/" + codeOf(p)
	id := world.Query[int64](w, `SELECT id FROM staff WHERE login = $1`, p.Login)
	endsWhen := func(what string, end func()) {
		p.signIn("").Want(http.StatusSeeOther)
		require.False(t, p.signedOut())
		end()
		assert.True(t, p.signedOut(), what)
	}
	endsWhen("signed out", func() { p.done("/sign-out") })
	endsWhen("idle", func() {
		w.Exec(`UPDATE staff_sessions SET seen_at = now() - interval '121 minutes' WHERE staff_id = $1`, id)
	})
	endsWhen("expired", func() { w.Exec(`UPDATE staff_sessions SET expires_at = now() WHERE staff_id = $1`, id) })
	endsWhen("given another role", func() { admin.done(user+"/change", "newRole", "READ_ONLY") })
	endsWhen("the password changed elsewhere", func() {
		elsewhere := *p
		elsewhere.signIn("")
		change := []string{"currentPassword", "wrong", "newPassword", ownPassword, "again", ownPassword}
		assert.Equal(t, "Current password is wrong.", complaint(t, elsewhere.post("/account/password", change...)))
		change[1], p.Password = p.Password, ownPassword
		elsewhere.done("/account/password", change...)
		assert.False(t, elsewhere.signedOut())
	})
	endsWhen("disabled", func() { admin.done(user+"/change", "disabled", "true") })
	p.signIn("").Want(http.StatusUnauthorized)
	admin.done(user+"/change", "disabled", "false")
	endsWhen("reset", func() { p.Password = secretOf(t, admin.post(user+"/reset")) })
	p.signIn("").Want(http.StatusSeeOther)
	assert.Equal(t, "/console/set-up", p.get("/queue").Header.Get("Location"))
	w.Exec(`UPDATE staff SET invited_until = now() WHERE id = $1`, id)
	p.signIn("").Want(http.StatusUnauthorized)

	admin.post("/users/"+codeOf(admin)+"/change", "disabled", "true").Want(http.StatusConflict)
	admin.post("/users/" + codeOf(admin) + "/reset").Want(http.StatusConflict)
	w.Exec(`UPDATE staff_sessions SET expires_at = now() WHERE staff_id = $1`, id)
	require.NoError(t, w.App.Staff.Purge(w.Ctx))
	assert.Equal(t, 1, world.Query[int](w, `SELECT count(*) FROM staff_sessions`))
	assert.False(t, admin.signedOut())
}
