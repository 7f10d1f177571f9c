package controls

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

// reviewOf is the open approval of what a partner has just asked for.
func reviewOf(w *world.World, asked *world.Reply) client.Approval {
	w.T.Helper()
	code := world.Query[string](w, `SELECT code FROM approvals WHERE subject = $1 AND status = 'PENDING'`, world.Decode[struct{ Code string }](asked).Code)
	return world.Decode[client.Approval](w.Operator.Do("GET "+adminAPI+"/approvals/"+code, nil))
}

// fundedByAnother is a partner that the world's admin made, and whose funds use none of that admin's limit.
func fundedByAnother(t *testing.T, w *world.World) (shop *world.Partner, other *world.Caller) {
	t.Helper()
	shop, other = w.Partner(), w.Admin("minji")
	approve(w.Operator, waits(t, adjust(other, shop, "200000"))).Want(http.StatusOK)
	return shop, other
}

func TestAnAdminWhoKeptAPartnersKeyCannotReleaseItsBalanceUnseen(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, minji := fundedByAnother(t, w)
	child := newKey(w, shop.Caller, object{})

	for _, asked := range []*world.Reply{
		withdraw(shop.Caller, "50000"), withdraw(child.Caller, "50000"), shop.Do("POST "+partnerAPI+"/trusted-addresses", object{"address": someAddress}),
	} {
		review := reviewOf(w, asked)
		assert.Equal(t, new("test"), review.Issuer)
		approve(w.Operator, review).Want(http.StatusOK)
		assert.True(t, reported(w, review), review.Kind)
	}
	review := reviewOf(w, withdraw(shop.Caller, "50000"))
	approve(minji, review).Want(http.StatusOK)
	assert.False(t, reported(w, review))
}

func reported(w *world.World, a client.Approval) bool {
	return world.Query[bool](w, `SELECT EXISTS (SELECT FROM alerts WHERE kind = 'ISSUER_APPROVED' AND subject = $1)`, a.Code)
}

func TestALoneAdminApprovesWhatTheirOwnPartnerAsks(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("60000")
	review := reviewOf(w, withdraw(shop.Caller, "50000"))
	approve(w.Operator, review).Want(http.StatusOK)
	assert.False(t, reported(w, review))
	approve(w.Operator, reviewOf(w, shop.Do("POST "+partnerAPI+"/trusted-addresses", object{"address": someAddress}))).Want(http.StatusOK)
}

func TestOneAdminCannotMakeAPartnerWithAHigherLimit(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	minji := w.Admin("minji")
	create := func(limit string) *world.Reply {
		return w.Operator.Do("POST "+adminAPI+"/partners", object{
			"name": "한빛상점", "withdrawalReviewUsdt": limit, "fallbackAccount": object{"bankCode": "088", "accountNumber": "110123456789", "holderName": "한빛상점"},
		})
	}
	create("10000").Want(http.StatusCreated)

	asked := waits(t, create("900000"))
	assert.Contains(t, asked.Details, client.Detail{Name: "withdrawalReviewUsdt", Value: "900000.000000"})
	assert.NotContains(t, world.Query[string](w, `SELECT a::text FROM approvals a`), "110123456789")
	first := w.As(*asked.Secret)
	assert.False(t, works(first))
	approve(minji, asked).Want(http.StatusOK)
	made := world.OK[client.Partner](first.GetProfile(w.Ctx))
	assert.Equal(t, "110123456789", made.FallbackAccount.AccountNumber)
	assert.Equal(t, new("900000.000000"), made.WithdrawalReviewUSDT)
}

func TestAStolenKeySellsNoMoreThanTheLimit(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, minji := w.FundedPartner("10000"), w.Admin("minji")
	thief := newKey(w, shop.Caller, object{"scopes": []string{"trade"}})
	limit := func(body object) *world.Reply {
		return w.Operator.Do("PUT "+adminAPI+"/partners/"+shop.Code+"/limits", body)
	}
	sell := func(i int) *world.Reply {
		return thief.Do("POST "+partnerAPI+"/p2p/withdraw-orders", object{"partnerUserId": fmt.Sprint("s", i), "amountKrw": 100_000}, "Idempotency-Key", world.Key())
	}
	for i := range 8 {
		shop.Member(fmt.Sprint("s", i), "홍길동")
	}
	limit(object{"sellDailyKrw": 900_000}).Want(http.StatusOK)
	limit(object{"sellDailyKrw": 250_000}).Want(http.StatusOK)
	thief.Do("PUT "+partnerAPI+"/limits", object{}).Refused(fault.Forbidden)
	shop.Do("PUT "+partnerAPI+"/limits", object{"sellDailyKrw": 900_000}).Want(http.StatusOK) // the lower applies

	for range 4 {
		replies := world.AtOnce(8, sell)
		require.Equal(t, map[int]int{http.StatusCreated: 2, http.StatusConflict: 6}, statuses(replies))
		assert.EqualValues(t, 50_000, *sell(0).Refused(fault.DailyLimitExceeded).RemainingKRW)
		for _, reply := range replies { // won that are taken off sale do not count
			if reply.Status == http.StatusCreated {
				shop.Do("POST "+partnerAPI+"/p2p/withdraw-orders/"+world.Decode[client.WithdrawOrder](reply).Code+"/cancel", nil).Want(http.StatusOK)
			}
		}
	}

	waits(t, limit(object{}))
	approve(minji, waits(t, limit(object{"sellDailyKrw": 300_000}))).Want(http.StatusOK)
	assert.Equal(t, 3, statuses(world.AtOnce(8, sell))[http.StatusCreated])
}
