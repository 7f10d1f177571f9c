package console_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/admin"
	"dari/internal/e2e/browser"
	"dari/internal/http/console"
)

func signInWith(p *browser.Page, login, password, code string) {
	p.Type("Login", login)
	p.Type("Password", password)
	if code != "" {
		p.Type("Authenticator code", code)
	}
	p.Click("Sign in")
}

// agree presses a button, and says yes to its question.
func agree(p *browser.Page, button string) {
	browser.Eval[bool](p, `(window.confirm = () => true)()`)
	p.Click(button)
}

func TestAnAdminSignsInAndWorksTheQueue(t *testing.T) {
	t.Parallel()
	m := newMarket(t, "김민수")
	admin := invite(m.World, admin.NewUser{Login: "ops", Role: db.StaffRoleADMIN})
	p := browser.Open(t, browser.Desktop, m.URL+"/console")
	signInWith(p, admin.Login, admin.Password, "")
	p.See("Scan this")
	p.Screenshot("console-set-up")
	key, now := browser.Eval[string](p, `document.getElementById("key").textContent`), time.Now()
	p.Type("Authenticator code", codeAt(t, key, now))
	p.Type("New password", ownPassword)
	p.Type("Repeated password", ownPassword)
	p.Click("Finish")
	p.See("Your sign-in is set up.", "Liquidity waiting")
	p.Click("Sign out")
	p.See("Authenticator code")

	p.Go(m.URL + "/console/queue")
	signInWith(p, admin.Login, ownPassword, codeAt(t, key, now.Add(30*time.Second)))
	p.See("Urgency")
	p.Click("Dispute")
	p.See("₩470,000", "김민수.png")
	p.Choose("Decision", "CONFIRM")
	p.Type("Won really received", "1.500")
	p.Click("See what it will move")
	p.See("Won really received must be whole won")
	p.Screenshot("console-refused")
	p.Type("Won really received", "47만")
	p.Click("See what it will move")
	p.Click("Change the figures")
	p.Type("Won really received", "48만 원")
	p.Click("See what it will move")
	p.See("Nothing has moved yet", "335.714285 USDT", "₩10,000")
	p.Check("a ruling's preview")
	p.Screenshot("console-preview")
	p.Type("Memo", "The statement shows 480,000.")
	agree(p, "Rule")
	p.See("The ruling was carried out.", "The statement shows 480,000.", "₩10,000", "Ruled by ops")
	assert.EqualValues(t, 470_000, m.shop.DepositOrder(m.disputed.Code).SettledKRW)
	p.Go(m.URL + "/console/cases?show=refunds")
	p.Click("dsp_")
	p.See("Ruled by")
	p.Check("a refund")
	p.Screenshot("console-refund")
	agree(p, "Mark the refund paid")
	p.See("The refund was marked as paid.")

	p.Click("Queue")
	p.See("Urgency")
	p.Click("Claim")
	p.Choose("Decision", "SETTLED")
	p.Click("See what it will move")
	p.See("Nothing has moved yet")
	agree(p, "Rule")
	p.See("The ruling was carried out.")
	assert.EqualValues(t, 150_000+470_000+80_000, m.exchange.WithdrawOrder(m.withdrawOrder.Code).SettledKRW)

	p.Click("Alerts")
	p.See("LP contradiction")
	p.Click("Resolve")
	p.See("No alerts.")
	p.Type("Search", "470,000원")
	p.Press("\r")
	p.See("Deposit order", "Ledger postings", "Sellers' journals", "Dispute ended: Payment confirmed")
	p.Screenshot("console-order-ruled")

	p.Tolerate("'script-src' was not explicitly set") // the dashboard tries eval, and does without it
	p.Click("Jobs")
	p.Click("Completed")
	p.See("roll_up_overview")
	p.Screenshot("console-jobs")
}

func TestAPartnerExportsItsLedger(t *testing.T) {
	t.Parallel()
	m := newMarket(t, "=김민수")
	user := invite(m.World, admin.NewUser{Login: "shop", Role: db.StaffRolePARTNER, PartnerCode: m.shop.Code, Sample: true})
	p := browser.Open(t, browser.Desktop, m.URL+"/console")
	signInWith(p, user.Login, user.Password, "")
	p.See("USDT on TRON", "106.607143")
	p.Click("Ledger")
	p.See("+107.142857", "-0.535714", "106.607143")
	p.Screenshot("console-partner-ledger")

	downloads := p.Downloads()
	p.Click("Export CSV")
	var file []byte
	m.Eventually("the file is saved", func() bool {
		names, _ := filepath.Glob(filepath.Join(downloads, "ledger_ptn_*_all_*.csv"))
		file, _ = os.ReadFile(strings.Join(names, ""))
		return len(file) > 0
	})
	lines := strings.Split(string(file), "\r\n")
	require.Len(t, lines, 4)
	assert.True(t, strings.HasPrefix(lines[0], "\uFEFFcreatedAtKst,"))
	assert.Contains(t, lines[1], ",107.142857,107.142857,"+m.settled.Code)
	assert.Contains(t, lines[1], ",'=김민수,")
}

func TestEveryPageIsWholeAndAccessible(t *testing.T) {
	t.Parallel()
	m := newMarket(t, "김민수")
	admin := signedIn(m.World, db.StaffRoleADMIN)
	webhook := m.webhook(admin, "Back office")
	admin.done("/partners/"+m.shop.Code+"/advertiser/save", "enabled", "true", "chatId", "-1001234567890")
	signedIn(m.World, db.StaffRoleSUPPORT)
	m.shop.Fund("500")
	m.shop.Seller("seller-2", 300_000)
	m.Exec(`INSERT INTO hourly_totals
		SELECT date_trunc('hour', now(), 'UTC') - h * interval '1 hour', measure, size * (3 + sin(h / 3.8) * 1.8 + abs(sin(h * size)) * 1.5)
		FROM generate_series(1, 23) h, (VALUES ('orders', 14), ('krw.P2P', 2100000), ('krw.LP', 1300000), ('krw.PARTNER', 170000), ('seconds', 2600),
			('took.0', 5), ('took.1', 4), ('took.2', 2), ('took.3', 0.3), ('waiting', 410000),
			('reserved.ATTACHED', 2), ('reserved.EXPIRED', 0.7), ('reserved.CANCELLED', 0.2)) v (measure, size)`)
	require.NoError(t, m.App.Reports.RollUp(m.Ctx))

	p := browser.Open(t, browser.Desktop, m.URL+"/console")
	p.Screenshot("console-sign-in")
	signInWith(p, admin.Login, admin.Password, "")
	p.See("Liquidity waiting")
	p.Dark(true)
	p.Check("the overview, dark")
	p.Dark(false)
	p.Click("한국어")
	p.See("판매 대기 금액")
	for _, route := range console.Routes() {
		method, path := split(route)
		if method != "GET" || len(path) < 5 || strings.ContainsAny(path, ".") || path == "/jobs/" || path == "/sign-in" ||
			strings.HasSuffix(path, "{id}") {
			continue
		}
		p.Go(m.URL + "/console" + m.path(path, webhook) + map[string]string{"/search": "?q=김민수"}[path])
		assert.Empty(t, browser.Eval[string](p, `document.querySelector("[role=alert]")?.textContent ?? ""`), route)
		p.Check(route)
		p.Screenshot("console" + strings.NewReplacer("{code}", "one", "/", "-").Replace(path))
	}
}
