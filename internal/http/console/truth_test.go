package console_test

import (
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/db"
	"dari/internal/admin"
	"dari/internal/e2e/browser"
	"dari/internal/e2e/world"
)

// browse signs the person in, in a browser, at a page.
func (p *person) browse(path string) *browser.Page {
	p.w.T.Helper()
	page := browser.Open(p.w.T, browser.Desktop, p.w.URL+"/console"+path)
	signInWith(page, p.Login, p.Password, "")
	page.See("Sign out")
	return page
}

func TestTheAuditIsRunFromItsPageByKeyboardAlone(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.FundedPartner("100")
	user := invite(w, admin.NewUser{Login: "ops", Role: db.StaffRoleSUPPORT, Sample: true})
	p := browser.Open(t, browser.Desktop, w.URL+"/console")
	p.TabTo("Login")
	p.Press(user.Login + "\t" + user.Password + "\r")
	p.Activate("Audit")
	p.Activate("Run the audit now")
	p.See("The audit has run.", "Clean")

	w.Corrupted = true
	w.Exec(`UPDATE partitions SET balance_usdt = balance_usdt + 1`)
	p.Activate("Run the audit now")
	p.See("partition-balance")
	p.Activate("Alerts")
	p.See("Audit failed")
}

func TestAPartnerSeesWhatAClaimPaidAndIsOfferedNoRefusal(t *testing.T) {
	t.Parallel()
	m := newMarket(t, "김민수")
	m.Operator.Do("POST /api/admin/claims/"+m.claim+"/resolve", map[string]any{"resolution": "SETTLED"}).Want(http.StatusOK)
	p := signedIn(m.World, db.StaffRolePARTNER, m.shop.Code).browse("/orders/" + m.claimed.Code)
	p.See("Paid in full", "Of that, by a claim ₩80,000", "Credited on TRON 57.142857 USDT", "clm_")
	p.Screenshot("console-order-claimed")
	p.Click("Deposit orders")
	p.See("and 57.142857 by a claim")
	p.Go(m.URL + "/console/orders/" + m.disputed.Code)
	p.See("Under review")
	assert.NotContains(t, p.Text(), "Cancel order")

	downloads := p.Downloads()
	for i, month := range []string{"2026-01", "2026-02"} {
		p.Go(m.URL + "/console/partners/" + m.shop.Code + "/statements?month=" + month)
		p.Click("Export CSV")
		m.Eventually("the statement is saved under its own name", func() bool {
			all, _ := filepath.Glob(filepath.Join(downloads, "*.csv"))
			named, _ := filepath.Glob(filepath.Join(downloads, "*_"+month+"-01_*.csv"))
			return len(all) == i+1 && len(named) == 1
		})
	}
}

func TestAPartnerOnBothSidesChoosesWhomItWritesFor(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("5000")
	shop.Seller("seller", 150_000)
	shop.Do("POST /api/partner/p2p/legs/"+shop.Buy("buyer", 150_000).Legs[0].Code+"/disputes", "{}").Want(http.StatusOK)
	p := signedIn(w, db.StaffRolePARTNER, shop.Code).browse("/cases/" + world.Query[string](w, `SELECT code FROM cases`))
	p.Type("Message", "Nothing has arrived.")
	p.Click("Send message")
	p.See("Writing for must be chosen.")
	p.Choose("Writing for", "Seller")
	p.Click("Send message")
	p.See("Seller Nothing has arrived.")

	p.Upload("File", "notes.png", []byte("only text"))
	p.Click("Add as: Seller")
	p.See("A file must be a PNG")
	p.Upload("File", "statement.png", []byte(png))
	p.Click("Add as: Seller")
	p.See("The file was added.", "Seller statement.png")
	p.Check("a case")
	p.Screenshot("console-case-both-sides")
}

func TestNoFormUndoesAnotherPersonsChange(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, ops := w.Partner(), signedIn(w, db.StaffRoleADMIN)
	page := "/partners/" + shop.Code + "/advertiser"
	first, second := ops.browse(page), ops.browse(page)
	first.Type("Chat", "-100123")
	first.Click("Save advertiser")
	first.See("The advertiser was saved.")
	second.Type("Wait", "1,200")
	second.Click("Save advertiser")
	second.See("The advertiser was saved.")
	assert.Equal(t, "-100123 1200", world.Query[string](w, `SELECT chat_id || ' ' || wait_seconds FROM advertisers`))
	second.Click("Save advertiser")
	second.See("Nothing was changed.")

	w.Set("maxLegs", 2)
	ops.done("/partners/"+shop.Code+"/terms/save", "feeBps", "30", "was.feeBps", "0")
	invite(w, admin.NewUser{Login: "late", Role: db.StaffRoleSUPPORT})
	ops.done("/users/"+world.Query[string](w, `SELECT code FROM staff WHERE login = 'late'`)+"/change", "newRole", "READ_ONLY")
	first.Click("Action log")
	first.See("admin changed the advertiser of 한빛상점: waitSeconds 600 → 1,200", "chatId None → -100123", "maxLegs 3 → 2",
		"admin changed the terms of 한빛상점: feeBps 0 → 30", "admin changed the role of late: role Support → Read only")
	first.Screenshot("console-log")

	w.Exec(`UPDATE staff SET invited_until = now() WHERE login = 'late'`)
	first.Click("Users")
	first.See("Expired")
	assert.NotContains(t, first.Text(), "Invited")
}

func TestAnAdminSeesAndReplaysAPartnersDeliveries(t *testing.T) {
	t.Parallel()
	m := newMarket(t, "김민수")
	staff, ops := signedIn(m.World, db.StaffRolePARTNER, m.shop.Code), signedIn(m.World, db.StaffRoleADMIN)
	hook := "/webhooks/" + m.webhook(staff, "")
	p := ops.browse("/actions")
	p.Click(strings.TrimPrefix(m.URL, "http://"))
	p.See("only its staff can change it", "webhook.test")
	assert.Equal(t, "Failing", browser.Eval[string](p, `document.querySelector(".badge").textContent`))
	assert.NotContains(t, p.Text(), "Rotate secret")
	ops.post(hook + "/rotate").Want(http.StatusNotFound)
	assert.Contains(t, ops.page("/partners/"+m.shop.Code+"/webhooks"), "Failing")

	staff.done(hook+"/save", "url", m.Outside.WebhookURL("console"))
	p.Click("Replay")
	p.See("Deliveries being sent again: 1.")
	m.Eventually("the replay arrives", func() bool { return strings.Contains(ops.page(hook), "Delivered") })
	p.Click("Replay all failed")
	p.See("nothing was sent", "Enabled")

	staff.done(hook + "/delete")
	assert.NotContains(t, ops.page("/actions"), hook, "no link to a page that is gone")
}
