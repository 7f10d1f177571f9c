package controls

import (
	"encoding/hex"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin"
	"dari/internal/dev/client"
	"dari/internal/e2e/world"
)

func TestALeakedDatabaseHoldsNoCredentialAndNoAccountNumber(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, _ := selling(w)
	order := shop.Buy("buyer", 100_000)
	_, orderToken, _ := strings.Cut(*order.WidgetURL, "#")
	user, err := w.App.Staff.Create(w.Ctx, actor.OnHost, admin.NewUser{Login: "minji", Role: db.StaffRoleADMIN, Sample: true})
	require.NoError(t, err)
	session, err := w.App.Staff.SignIn(w.Ctx, admin.Attempt{Login: user.Login, Password: user.Password})
	require.NoError(t, err)
	world.Decode[object](shop.Do("POST "+partnerAPI+"/members/seller/bank-connection", object{"loginId": "hong", "password": "bank-password"}))
	secrets := map[string]string{
		"an operator token": w.Operator.Token, "an API key": shop.Token, "a password": user.Password, "a console session": session,
		"an order's token": orderToken, "an account number": order.Legs[0].Account.AccountNumber, "a bank password": "bank-password",
		"the secret key": w.Env["DARI_SECRET_KEY"],
		"a widget token": world.Decode[client.PageToken](shop.Do("POST "+partnerAPI+"/widget-tokens",
			object{"partnerUserId": "buyer", "payerName": "김민수"}, "Idempotency-Key", "one")).Token,
		"a key that waits": *waits(t, w.Operator.Do("POST "+adminAPI+"/partners/"+shop.Code+"/keys", nil)).Secret,
		"a webhook's secret": *world.Decode[client.WebhookEndpoint](shop.Do("POST "+partnerAPI+"/webhook-endpoints",
			object{"url": w.Outside.WebhookURL("shop")})).Secret,
	}

	var dump strings.Builder
	for _, table := range world.Query[[]string](w, `SELECT array_agg(quote_ident(tablename)) FROM pg_tables WHERE schemaname = 'public'`) {
		dump.WriteString(world.Query[string](w, `SELECT coalesce(string_agg(t::text, ''), '') FROM `+table+` t`))
	}
	require.Contains(t, dump.String(), "홍길동", "names are not encrypted")
	for what, secret := range secrets {
		assert.False(t, strings.Contains(dump.String(), secret) || strings.Contains(dump.String(), hex.EncodeToString([]byte(secret))), what)
	}
}
