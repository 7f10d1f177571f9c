package controls

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

func TestOneAdminCannotChangeTheLimitsOrFixAFarRate(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	minji := w.Admin("minji")
	patch := func(body object) *world.Reply { return w.Operator.Do("PATCH "+adminAPI+"/settings", body) }
	settings := func() client.Settings { return world.OK[client.Settings](w.Operator.GetSettings(w.Ctx)) }

	patch(object{"maxLegs": 4, "approvalUsdt": "10000", "fixedRate": "1420"}).Want(http.StatusOK)
	patch(object{"approvalUsdt": "-1"}).Invalid("approvalUsdt") // refused at once, not after an approval
	waits(t, patch(object{"fixedRate": "1460"}))                // near the fixed rate, but not the market
	waits(t, patch(object{"fixedRate": "14"}))
	waits(t, patch(object{"withdrawalReviewUsdt": "999999"}))
	first, second := waits(t, patch(object{"approvalUsdt": "50000", "maxLegs": 5})), waits(t, patch(object{"approvalUsdt": "70000"}))
	assert.Contains(t, first.Details, client.Detail{Name: "approvalUsdt", Value: "10000.000000 → 50000.000000"})
	assert.EqualValues(t, 4, settings().MaxLegs)

	approve(minji, first).Want(http.StatusOK)
	approve(minji, second).Refused(fault.StateConflict)
	assert.EqualValues(t, 5, settings().MaxLegs)
	adjust(w.Operator, w.Partner(), "50000").Want(http.StatusCreated)
}

func TestOneAdminCannotMakeAKeyForAPartnerWithFunds(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, minji := w.FundedPartner("100"), w.Admin("minji")
	makeKey := func(p *world.Partner) *world.Reply {
		return w.Operator.Do("POST "+adminAPI+"/partners/"+p.Code+"/keys", object{"scopes": []string{"read"}})
	}
	makeKey(w.Partner()).Want(http.StatusCreated)
	shop.Do("POST "+partnerAPI+"/keys", nil).Want(http.StatusCreated)

	emptied := w.FundedPartner("100")
	emptied.Fund("-100")
	w.Operator.Do("POST "+adminAPI+"/approvals/"+waits(t, makeKey(emptied)).Code+"/reject", nil).Want(http.StatusOK)

	asked := waits(t, makeKey(shop))
	key := w.As(*asked.Secret)
	assert.False(t, works(key))
	assert.NotContains(t, world.Query[string](w, `SELECT a::text FROM approvals a WHERE status = 'PENDING'`), *asked.Secret)
	assert.Nil(t, world.Decode[client.Approval](approve(minji, asked)).Secret)
	assert.True(t, works(key))
	withdraw(key, "10").Refused(fault.Forbidden)
}

func TestOneAdminCannotChangeAPartnersAccountOrLimit(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, minji := w.Partner(), w.Admin("minji")
	patch := func(body object) *world.Reply { return w.Operator.Do("PATCH "+adminAPI+"/partners/"+shop.Code, body) }
	account := func(number string) object {
		return object{"fallbackAccount": object{"bankCode": "088", "accountNumber": number, "holderName": "한빛상점"}}
	}
	stored := func() *client.Account {
		return world.OK[client.Partner](w.Operator.GetPartner(w.Ctx, shop.Code)).FallbackAccount
	}
	patch(object{"feeBps": 10}).Want(http.StatusOK)

	asked := waits(t, patch(account("110-123-456789")))
	require.Nil(t, stored())
	assert.Equal(t, "110123456789", world.Decode[client.Approval](minji.Do("GET "+adminAPI+"/approvals/"+asked.Code, nil)).Account.AccountNumber)
	assert.NotContains(t, world.Query[string](w, `SELECT string_agg(a::text, '') FROM approvals a`), "110123456789")
	approve(minji, asked).Want(http.StatusOK)
	assert.Equal(t, "110123456789", stored().AccountNumber)

	patch(account("110123456789")).Want(http.StatusOK)
	waits(t, patch(account("110999996789"))) // it ends alike
	approve(minji, waits(t, patch(object{"fallbackAccount": nil}))).Want(http.StatusOK)
	assert.Nil(t, stored())
}
