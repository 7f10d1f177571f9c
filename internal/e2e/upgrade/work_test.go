package upgrade_test

import (
	"encoding/base64"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pquerna/otp/totp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/remote/httpjson"
)

type object = map[string]any

func query[T any](u *upgraded, sql string, args ...any) T {
	u.T.Helper()
	return world.Query[T](u.World, sql, args...)
}

// order reads the order of the buyer with this name.
func (u *upgraded) order(name string) client.DepositOrder {
	u.T.Helper()
	return world.OK[client.DepositOrder](u.Operator.GetAnyDepositOrder(u.Ctx, u.Names[name]))
}

func (u *upgraded) post(caller, path string, body any) object {
	u.T.Helper()
	return world.Decode[object](u.as(caller).Do("POST "+path, body, "Idempotency-Key", world.Key()))
}

func (u *upgraded) confirm(partner, order string) {
	u.T.Helper()
	legs := u.order(order).Legs
	u.post(partner, "/api/partner/p2p/legs/"+legs[len(legs)-1].Code+"/confirm", nil)
}

func (u *upgraded) await(order string, status client.DepositOrderStatus) {
	u.T.Helper()
	u.Eventually(order+" is "+string(status), func() bool { return u.order(order).Status == status })
}

func (u *upgraded) completeAtTheLP(order string) {
	u.T.Helper()
	trades, err := u.World.Outside.Trades(u.Ctx, "cm-"+u.order(order).Legs[0].Code)
	require.NoError(u.T, err)
	require.NotEmpty(u.T, trades, order)
	require.NoError(u.T, u.World.Outside.CompleteTrade(u.Ctx, trades[0].EscrowID, sandbox.Completion{}))
}

func (u *upgraded) balance(partner string) string {
	u.T.Helper()
	return world.OK[client.BalanceList](u.as(partner).ListBalances(u.Ctx, nil)).Items[0].Balance
}

func TestLiveWorkIsFinished(t *testing.T) {
	t.Parallel()
	u := open(t)
	outside := u.World.Outside
	u.Audit()

	u.confirm("exchange", "created")
	u.confirm("exchange", "split")
	u.confirm("direct", "own-account")
	u.post("seller reported", "/seller/api/legs/"+u.order("reported").Legs[0].Code+"/confirm", nil)
	u.post("buyer unstarted", "/widgets/api/p2p/order/"+u.Names["unstarted"]+"/start", nil)
	u.confirm("exchange", "unstarted")
	u.post("operator", "/api/admin"+u.Names["dispute"]+"/resolve", object{"resolution": "CONFIRM"})
	u.post("operator", "/api/admin"+u.Names["claim"]+"/resolve", object{"resolution": "SETTLED"})
	for _, link := range []string{"reserved link", "plain link"} {
		used := world.Decode[client.UsedLink](u.As("").Do("POST /widgets/api/matching-links/"+u.Names[link]+"/use", object{"payerName": world.PayerName}))
		u.Names[link] = used.Order.Code
		u.As(used.Token).Do("POST /widgets/api/p2p/order/"+used.Order.Code+"/start", nil).Want(http.StatusOK)
		u.confirm("exchange", link)
	}
	watched := world.OK[client.DepositOrder](u.as("shop").GetDepositOrder(u.Ctx, u.Names["bank-watched"])).Legs[0]
	require.NoError(t, outside.BankDeposit(u.Ctx, sandbox.BankDeposit{
		BankCode: watched.Account.BankCode, AccountNumber: watched.Account.AccountNumber, AmountKRW: watched.AmountKRW, PayerName: world.PayerName,
	}))
	u.Set("bankPollSeconds", 1)
	u.Exec(`UPDATE legs SET bank_due_at = now() WHERE code = $1 AND bank_watch`, watched.Code) // its first look-up may have come before the deposit
	u.post("desk", "/api/partner/p2p/legs/"+u.order("lp-created").Legs[0].Code+"/transfer-done", nil)
	u.completeAtTheLP("lp-created")
	u.completeAtTheLP("lp-reported")
	require.NoError(t, outside.ConfirmWithdrawal(u.Ctx, u.Names["submitted withdrawal"]))
	for _, refund := range world.OK[client.CaseList](u.Operator.ListOperatorRefunds(u.Ctx, nil)).Items {
		u.post("operator", "/api/admin/refunds/"+refund.Code+"/paid", nil)
	}

	// What the kill interrupted goes on by itself.
	u.confirm("interrupted", "notified")
	for _, name := range []string{"matching", "waiting"} {
		u.await(name, "MATCHED")
		u.completeAtTheLP(name)
	}
	u.Eventually("the withdrawals end", func() bool { return query[int](u, `SELECT count(*) FROM withdrawals WHERE closed_at IS NULL`) == 0 })
	u.Eventually("every order is closed", func() bool { return query[int](u, `SELECT count(*) FROM deposit_orders WHERE closed_at IS NULL`) == 0 })
	for _, name := range []string{
		"created", "split", "own-account", "reported", "unstarted", "disputed", "reserved link", "plain link", "bank-watched",
		"lp-created", "lp-reported", "notified", "matching", "waiting",
	} {
		assert.EqualValues(t, "COMPLETED", u.order(name).Status, name)
	}
	assert.Zero(t, query[int](u, `SELECT count(*) FROM cases WHERE resolved_at IS NULL`))
	assert.Equal(t, "598.200000", u.balance("desk"), "840,000 won at 1,400, less 0.3%")
	assert.Equal(t, "1089.000000", u.balance("interrupted"), "1,000 and two purchases of 50, less a withdrawal of 10 and its fee")
	assert.Equal(t, "9.000000", u.balance("negative"))

	u.Eventually("the webhooks that were due, and those still in the outbox, arrive", func() bool {
		deliveries, err := outside.Deliveries(u.Ctx, "interrupted")
		require.NoError(t, err)
		sent := func(event, code string) bool {
			return slices.ContainsFunc(deliveries, func(d sandbox.Delivery) bool {
				return strings.Contains(d.Body, event) && strings.Contains(d.Body, code)
			})
		}
		return sent("withdrawal.requested", u.Names["pending withdrawal"]) && sent("deposit_order.created", u.Names["waiting"])
	})
	var signed []sandbox.Delivery
	u.Eventually("the shop has a webhook", func() bool { signed, _ = outside.Deliveries(u.Ctx, "shop"); return len(signed) > 0 })
	assert.NoError(t, httpjson.Verify(u.Names["webhook secret"], signed[0].Header(), []byte(signed[0].Body)))
}

func TestCredentialsKeysAndCursorsStillHold(t *testing.T) {
	t.Parallel()
	u := open(t)
	u.as("revoked key").Do("GET /api/partner/profile", nil).Refused(fault.Unauthorized)
	u.as("revoked token").Do("GET /api/admin/settings", nil).Refused(fault.Unauthorized)

	code, err := totp.GenerateCode(u.Names["admin authenticator"], time.Now())
	require.NoError(t, err)
	signIn := url.Values{"login": {"admin"}, "password": {u.Names["admin password"]}, "code": {code}}
	cookie, _, _ := strings.Cut(u.As("").Do("POST /console/sign-in", signIn.Encode()).Want(http.StatusSeeOther).Header.Get("Set-Cookie"), ";")
	for _, name := range []string{"disputed", "paid-a-tenth", "paid-twice", "own-buyer", "lp-reported"} {
		u.As("").Do("GET /console/orders/"+u.Names[name], nil, "Cookie", cookie).Want(http.StatusOK)
	}

	repeated := u.as("shop").Do("POST /api/partner/p2p/deposit-orders", object{
		"partnerUserId": "settled", "payerName": world.PayerName, "amountKrw": 70_000, "partnerReference": "order of settled",
	}, "Idempotency-Key", "settled")
	assert.Equal(t, u.Names["settled"], world.Decode[client.DepositOrder](repeated).Code, "a retry from before the upgrade")

	all := world.OK[client.EventFeed](u.as("shop").ListEvents(u.Ctx, nil)).Items
	released := base64.RawURLEncoding.EncodeToString([]byte(strings.TrimPrefix(all[4].ID, "evt_"))) // the form of the release's cursors
	assert.Equal(t, all[5:], world.OK[client.EventFeed](u.as("shop").ListEvents(u.Ctx, &client.ListEventsParams{Cursor: &released})).Items)
}
