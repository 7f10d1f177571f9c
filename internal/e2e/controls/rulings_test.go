package controls

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

// claim has a buyer cancel an order and then claim to have paid it. It returns the claim's path.
func claim(w *world.World, shop *world.Partner, order client.DepositOrder) string {
	w.T.Helper()
	path := partnerAPI + "/p2p/deposit-orders/" + order.Code
	shop.Do("POST "+path+"/cancel", nil).Want(http.StatusOK)
	world.Decode[object](shop.Do("POST "+path+"/claims", object{"reason": "I paid"}))
	return latestClaim(w)
}

func latestClaim(w *world.World) string {
	return adminAPI + "/claims/" + world.Query[string](w, `SELECT code FROM cases ORDER BY id DESC LIMIT 1`)
}

func settle(who *world.Caller, claim string) *world.Reply {
	return who.Do("POST "+claim+"/resolve", object{"resolution": "SETTLED", "memo": "trust me"})
}

func TestOnePersonCannotRuleUnpaidClaimsPastTheLimit(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	exchange, shop := w.FundedPartner("60000"), w.Partner()
	exchange.Seller("seller", 80_000_000)
	var claims []string
	for range 8 {
		claims = append(claims, claim(w, shop, shop.Buy(world.Key(), 10_000_000)))
	}
	dishonest := w.Admin("dishonest")

	replies := world.AtOnce(len(claims), func(i int) *world.Reply { return settle(dishonest, claims[i]) })
	require.Equal(t, map[int]int{http.StatusOK: 1, http.StatusAccepted: 7}, statuses(replies))
	assert.Equal(t, "7142.857142", balance(w, shop))

	open := world.Decode[client.ApprovalList](w.Operator.Do("GET "+adminAPI+"/approvals?open=true", nil)).Items
	assert.Contains(t, open[0].Details, client.Detail{Name: "Amount", Value: "7142.857142 USDT"})
	approve(w.Operator, open[0]).Want(http.StatusOK)
	assert.Equal(t, "14285.714284", balance(w, shop))

	// A ruling that moves no USDT never waits, and the one that waited then no longer applies.
	dishonest.Do("POST "+adminAPI+"/claims/"+open[1].Subject+"/resolve", object{"resolution": "REJECTED"}).Want(http.StatusOK)
	approve(w.Operator, open[1]).Refused(fault.StateConflict)
	assert.Equal(t, "14285.714284", balance(w, shop))
}

func TestARulingThatABankRowBacksDoesNotWait(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("approvalUsdt", "0", "bankPollSeconds", 1)
	shop, _ := selling(w)
	w.Admin("minji")
	world.Decode[object](shop.Do("POST "+partnerAPI+"/members/seller/bank-connection", object{"loginId": "hong", "password": "secret"}))
	order := shop.Buy("buyer", 140_000)
	shop.Do("POST "+partnerAPI+"/p2p/deposit-orders/"+order.Code+"/cancel", nil).Want(http.StatusOK)
	account := order.Legs[0].Account
	require.NoError(t, w.Outside.BankDeposit(w.Ctx, sandbox.BankDeposit{
		BankCode: account.BankCode, AccountNumber: account.AccountNumber, AmountKRW: 140_000, PayerName: world.PayerName,
	}))
	w.Eventually("the deposit has opened a claim", func() bool {
		w.Exec(`UPDATE legs SET bank_due_at = now() WHERE bank_watch`)
		return world.Query[int](w, `SELECT count(*) FROM cases`) == 1
	})
	settle(w.Operator, latestClaim(w)).Want(http.StatusOK)
}

func TestOneAdminCannotAcceptADoubtedRate(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	minji := w.Admin("minji")
	inDoubt := func() bool {
		return w.Operator.Do("GET "+adminAPI+"/rate", nil).Status == http.StatusServiceUnavailable
	}
	require.NoError(t, w.Outside.SetRate(w.Ctx, sandbox.RateSettings{Rate: "14"}))
	w.Eventually("the price is in doubt", inDoubt)

	asked := waits(t, w.Operator.Do("POST "+adminAPI+"/rate/accept", nil))
	assert.Equal(t, []client.Detail{{Name: "Rate", Value: "14"}}, asked.Details)
	waits(t, w.Operator.Do("PATCH "+adminAPI+"/settings", object{"rateMaxJumpBps": 10_000}))
	require.True(t, inDoubt())
	approve(minji, asked).Want(http.StatusOK)
	assert.False(t, inDoubt())
}
