package console_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/http/console"
)

func TestABadFormKeepsWhatWasTypedAndNamesTheFault(t *testing.T) {
	t.Parallel()
	m := newMarket(t, "김민수")
	admin, shop := signedIn(m.World, db.StaffRoleADMIN), "/partners/"+m.shop.Code
	for _, c := range []struct {
		path, fault string
		fields      []string
	}{
		{shop + "/adjust", "Amount has more than six decimals.", []string{"amount", "1.0000001", "reason", "kept reason"}},
		{shop + "/terms/save", "Fee must be from 0 to 10000.", []string{"feeBps", "10,001", "name", "kept name"}},
		{shop + "/terms/save", "Account number must have only digits", []string{"fallbackAccount.accountNumber", "11.5", "fallbackAccount.bankCode", "0088"}},
		{shop + "/advertiser/save", "Wait must be a whole number", []string{"waitSeconds", "soon", "chatId", "-100123"}},
		{"/cases/" + m.dispute + "/rule", "Refund owed must be whole won", []string{"refundKrw", "1.500", "resolution", "CANCEL", "receivedKrw", "2만"}},
		{"/settings/save", "maxLegs must be from 1 to 10.", []string{"maxLegs", "11", "minOrderKrw", "2만"}},
		{"/settings/save", "fixedRate must be a number", []string{"fixedRate", "abc"}},
		{"/users/create", "Login is taken.", []string{"login", "Admin", "role", "SUPPORT"}},
		{"/users/create", "Role must be a partner's role", []string{"role", "ADMIN", "login", "kept", "partnerCode", m.shop.Code}},
		{"/webhooks/create", "Address ", []string{"url", "ftp://shop.example", "description", "kept"}},
	} {
		reply := admin.post(c.path, c.fields...).Want(http.StatusUnprocessableEntity)
		assert.Contains(t, complaint(t, reply), c.fault)
		assert.Equal(t, c.fields[0], find(t, `name="([^"]+)"[^>]*aria-invalid`, reply.Body))
		for i := 1; i < len(c.fields); i += 2 {
			assert.Regexp(t, `>X</textarea>|<input value="X"|value="X" selected`, strings.ReplaceAll(string(reply.Body), c.fields[i], "X"), c.fields[i])
		}
	}
	assert.Contains(t, complaint(t, admin.get(shop+"/ledger?from=soon").Want(http.StatusUnprocessableEntity)), "From must be a date")
}

func TestNoInputBreaksAPage(t *testing.T) {
	t.Parallel()
	m := newMarket(t, "김민수")
	admin := signedIn(m.World, db.StaffRoleADMIN)
	webhook := m.webhook(admin, "")
	names := strings.Fields(`once name amount reason network resolution memo refundKrw text login role newRole partnerCode feeBps parentCode
		chatId partnerUserId blocked url eventId maxLegs fixedRate q cursor from month subject show window partnerReference`)
	for _, route := range console.Routes() {
		method, path := split(route)
		if path == "/sign-out" {
			continue
		}
		for _, bad := range []string{"%00", "%ff", "-1", "99999999999999999999"} {
			input := strings.Join(names, "="+bad+"&") + "=" + bad
			assert.Less(t, admin.do(method, m.path(path, webhook)+"?"+strings.Replace(input, "cursor", "x", 1), input).Status, 500, route)
			assert.Less(t, admin.do(method, regexp.MustCompile(`\{\w+\}`).ReplaceAllString(path, bad)+"?"+input, "once=1").Status, 500, route)
		}
	}
}

func TestAnAdjustmentSentTwiceIsPostedOnce(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, admin := w.Partner(), signedIn(w, db.StaffRoleADMIN)
	page := "/partners/" + shop.Code
	once := find(t, `name="once" value="(\w+)"`, []byte(admin.page(page)))
	adjust := func(amount string) *world.Reply {
		return admin.post(page+"/adjust", "once", once, "amount", amount, "reason", "test")
	}
	assert.Equal(t, once, find(t, `name="once" value="(\w+)"`, adjust("-1").Want(http.StatusConflict).Body))
	for _, reply := range world.AtOnce(5, func(int) *world.Reply { return adjust("1,200.5") }) {
		reply.Want(http.StatusSeeOther)
	}
	assert.Contains(t, complaint(t, adjust("7")), "sent before")
	admin.post(page+"/adjust", "once", "", "amount", "7", "reason", "test").Want(http.StatusBadRequest)
	assert.Equal(t, "1200.500000", shop.Balance().Balance)
	assert.Equal(t, []string{"operator:admin"}, world.Query[[]string](w, `SELECT array_agg(actor) FROM actions WHERE action = 'balance.adjust'`))
}

func TestAFormChangesOnlyWhatItsUserChanged(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	admin := signedIn(w, db.StaffRoleADMIN)
	w.Set("fixedRate", "1400")
	var form []string
	for _, was := range regexp.MustCompile(`name="was\.(\w+)" value="([^"]*)"`).FindAllStringSubmatch(admin.page("/settings"), -1) {
		form = append(form, was[1], was[2], "was."+was[1], was[2])
	}
	require.Greater(t, len(form), 100)
	w.Set("lpPaused", true)
	admin.done("/settings/save", append(form, "minOrderKrw", "2만 원", "confirmSeconds", "１,２００", "fixedRate", "", "startGuard", "false", "withdrawalFee", "2.5")...)
	saved := w.App.Settings.Get()
	assert.True(t, saved.LPPaused)
	assert.Nil(t, saved.FixedRate)
	assert.False(t, saved.StartGuard)
	assert.Equal(t, []int64{20_000, 1200, 2_500_000}, []int64{saved.MinOrderKRW, int64(saved.ConfirmSeconds), int64(saved.WithdrawalFeeUSDT)})
}

func TestTheOperatorRunsAPartner(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	admin := signedIn(w, db.StaffRoleADMIN)
	key := secretOf(t, admin.post("/partners/create", "name", "한빛상점", "feeBps", "30", "lpEnabled", "true"))
	profile := func() client.Partner {
		return world.Decode[client.Partner](w.As(key).Do("GET /api/partner/profile", nil))
	}
	page := "/partners/" + profile().Code
	admin.done(page+"/terms/save", "allowedOrigins", "https://a.example, https://b.example",
		"fallbackAccount.bankCode", "0088", "fallbackAccount.accountNumber", "110-123-456789", "fallbackAccount.holderName", "한빛상점")
	assert.Len(t, profile().AllowedOrigins, 2)
	assert.Contains(t, admin.page(page+"/terms"), "110123456789")
	admin.done(page+"/terms/save", "allowedOrigins", "", "was.allowedOrigins", "x", "fallbackAccount.bankCode", "", "was.fallbackAccount.bankCode", "0088")
	assert.Empty(t, profile().AllowedOrigins)
	assert.Nil(t, profile().FallbackAccount)
	assert.EqualValues(t, 30, profile().FeeBps)

	admin.done(page+"/advertiser/save", "enabled", "true", "chatId", "-100123")
	assert.Contains(t, admin.page("/advertisers"), "-100123")
	admin.done(page+"/blocks/create", "partnerUserId", "buyer-9")
	assert.Contains(t, admin.page(page+"/blocks"), "buyer-9")
	admin.done(page+"/blocks/lift", "blocked", "buyer-9")
	assert.NotContains(t, admin.page(page+"/blocks"), "buyer-9")
	w.Exec(`UPDATE partners SET frozen_at = now()`)
	assert.Contains(t, admin.page(page), "Frozen since")
	admin.done(page + "/unfreeze")

	order := world.Decode[client.DepositOrder](w.As(key).Do("POST /api/partner/p2p/deposit-orders",
		map[string]any{"partnerUserId": "b", "payerName": "김민수", "amountKrw": 50_000}, "Idempotency-Key", world.Key()))
	assert.Contains(t, admin.page("/orders/"+order.Code), "Replace escrow")
	admin.done("/orders/" + order.Code + "/" + order.Legs[0].Code + "/replace-escrow")
	w.Eventually("the escrow is replaced", func() bool { return strings.Contains(admin.page("/orders/"+order.Code), order.Legs[0].Code+"-2") })
	admin.done("/orders/" + order.Code + "/cancel")
	w.Eventually("the order closes", func() bool {
		return strings.Contains(admin.page("/orders/"+order.Code), "Closed: Cancelled by the operator")
	})

	token := secretOf(t, admin.post("/tokens/create", "name", "back office"))
	w.As(token).Do("GET /api/admin/settings", nil).Want(http.StatusOK)
	admin.done("/tokens/" + world.Query[string](w, `SELECT code FROM operator_tokens WHERE name = 'back office'`) + "/revoke")
	w.As(token).Do("GET /api/admin/settings", nil).Want(http.StatusUnauthorized)
	admin.done(page + "/keys/" + world.Query[string](w, `SELECT code FROM api_keys`) + "/revoke")
	w.As(key).Do("GET /api/partner/profile", nil).Want(http.StatusUnauthorized)
}

func TestAnOrdersPageShowsWhatTheBankSaid(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("bankPollSeconds", 1)
	exchange, shop, support := w.FundedPartner("5000"), w.Partner(), signedIn(w, db.StaffRoleSUPPORT)
	exchange.Seller("seller-1", 500_000)
	exchange.Do("POST /api/partner/members/seller-1/bank-connection", map[string]string{"loginId": "hong", "password": "x"}).Want(http.StatusOK)
	order := shop.Buy("b", 100_000)
	leg := order.Legs[0]
	require.NoError(t, w.Outside.BankDeposit(w.Ctx, sandbox.BankDeposit{
		BankCode: leg.Account.BankCode, AccountNumber: leg.Account.AccountNumber, AmountKRW: 90_000, PayerName: world.PayerName,
	}))
	shop.Report(leg.Code)
	w.Eventually("the look-up is shown", func() bool {
		return strings.Contains(support.page("/orders/"+order.Code), "₩90,000 from "+world.PayerName)
	})
	assert.Contains(t, support.page("/orders/"+order.Code), "seller-1")
}

func TestAPartnersStaffRunItsIntegration(t *testing.T) {
	t.Parallel()
	m := newMarket(t, "김민수")
	p, page := signedIn(m.World, db.StaffRolePARTNER, m.exchange.Code), "/partners/"+m.exchange.Code
	m.As(secretOf(t, p.post(page+"/keys/create"))).Do("GET /api/partner/balances", nil).Want(http.StatusOK)
	for range 51 {
		p.done(page+"/links/create", "amountKrw", "15만")
	}
	next := find(t, `rel="next" href="/console([^"]+)"`, []byte(p.page(page+"/links")))
	assert.Equal(t, 1, strings.Count(p.page(next), "150,000"))
	p.done("/withdraw-orders/" + m.withdrawOrder.Code + "/cancel")
	assert.Zero(t, m.exchange.WithdrawOrder(m.withdrawOrder.Code).AvailableKRW)

	hook := "/webhooks/" + m.webhook(p, "")
	p.done(hook+"/save", "url", m.Outside.URL+"/webhooks/console")
	p.done(hook+"/replay", "eventId", find(t, `name="eventId" value="(\w+)"`, []byte(p.page(hook))))
	m.Eventually("the replay arrives", func() bool { return strings.Contains(p.page(hook), "Delivered") })
	assert.Contains(t, secretOf(t, p.post(hook+"/rotate")), "whsec_")
	p.done(hook + "/delete")
	p.get(hook).Want(http.StatusNotFound)
}
