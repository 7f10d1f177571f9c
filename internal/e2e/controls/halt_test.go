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

const someAddress = "TJRabPrwbZy45sbavfcjinPJC18kjpRTv8"

func withdraw(who *world.Caller, usdt string) *world.Reply {
	return who.Do("POST "+partnerAPI+"/withdrawals", object{"amount": usdt, "address": someAddress}, "Idempotency-Key", world.Key())
}

func buy(who *world.Caller, userID string, krw int) *world.Reply {
	return who.Do("POST "+partnerAPI+"/p2p/deposit-orders", object{"partnerUserId": userID, "payerName": world.PayerName, "amountKrw": krw},
		"Idempotency-Key", world.Key())
}

// selling is a funded partner with a seller whose order is on sale.
func selling(w *world.World) (*world.Partner, client.WithdrawOrder) {
	shop := w.FundedPartner("5000", client.NewPartner{LPEnabled: new(true)})
	shop.Member("seller", "홍길동")
	return shop, shop.Sell("seller", 1_000_000)
}

func halted(w *world.World) client.Halt { return world.OK[client.Halt](w.Operator.GetHalt(w.Ctx)) }

func TestAHaltStopsNewLegsAndWithdrawalsButNotLiveLegs(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	other := w.NewProcess()
	shop, withdrawOrder := selling(w)
	live := shop.Buy("early", 100_000)
	shop.Do("POST "+partnerAPI+"/p2p/deposit-orders", object{"partnerUserId": "patient", "payerName": "김민수", "amountKrw": 2_000_000, "matchWaitSeconds": 600},
		"Idempotency-Key", world.Key())

	w.Admin("minji").Do("POST "+adminAPI+"/halt", object{"reason": "a private reason"}).Want(http.StatusOK)
	// The other process has not heard of it yet.
	for _, krw := range []int{100_000, 5_000_000} {
		assert.NotContains(t, string(buy(shop.Caller.Via(other), "late", krw).Want(http.StatusConflict).Body), "private")
	}
	buy(shop.Caller, "late", 100_000).Refused(fault.Halted)
	withdraw(shop.Caller.Via(other), "10").Refused(fault.Halted)
	shop.Do("POST "+partnerAPI+"/matching-links/reserve", object{"withdrawOrderCode": withdrawOrder.Code, "partnerUserId": "late"}).Refused(fault.Halted)
	assert.True(t, world.Decode[struct{ Halted bool }](shop.AsBuyer("late", "김민수").Do("GET /widgets/api/session", nil)).Halted)
	assert.Equal(t, "a private reason", halted(w).Reason)

	shop.Sell("seller", 2_000_000) // which the waiting buyer would take
	shop.Confirm(live.Legs[0].Code)
	assert.EqualValues(t, "COMPLETED", shop.DepositOrder(live.Code).Status)
	require.NoError(t, w.App.Trade.SweepWaiting(w.Ctx))
	assert.Equal(t, 1, world.Query[int](w, `SELECT count(*) FROM legs`))

	w.Operator.Do("POST "+adminAPI+"/resume", nil).Want(http.StatusOK) // a person's halt needs no second one
	w.Eventually("the waiting buyer is matched", func() bool { return world.Query[int](w, `SELECT count(*) FROM legs`) == 2 })
	withdraw(shop.Caller, "10").Want(http.StatusCreated)
}

func TestOnlyANewViolationHalts(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Corrupted = true
	w.Eventually("the scheduled audit has run", func() bool { return w.Operator.Do("GET "+adminAPI+"/audit", nil).Status == http.StatusOK })
	shop, _ := selling(w)
	minji := w.Admin("minji")
	audit := func() client.AuditReport {
		return world.Decode[client.AuditReport](w.Operator.Do("POST "+adminAPI+"/audit", nil))
	}
	corrupt := func() { w.Exec(`UPDATE partitions SET balance_usdt = balance_usdt + 1 WHERE network = 'TRON'`) }
	require.True(t, audit().Clean)
	require.False(t, halted(w).Halted)

	corrupt()
	require.False(t, audit().Clean)
	assert.Contains(t, halted(w).Reason, "partition-balance")
	stale := waits(t, w.Operator.Do("POST "+adminAPI+"/resume", nil))
	corrupt()
	audit()
	approve(minji, stale).Refused(fault.StateConflict) // minji was not shown the second cause
	require.True(t, halted(w).Halted)

	approve(minji, waits(t, w.Operator.Do("POST "+adminAPI+"/resume", nil))).Want(http.StatusOK)
	shop.Buy("buyer", 100_000)
	shop.Sell("seller", 100_000)
	require.False(t, audit().Clean)
	assert.False(t, halted(w).Halted, "%v", halted(w).Reason)

	w.Exec(`UPDATE partitions SET balance_usdt = 5 WHERE network = 'BSC'`)
	audit()
	assert.True(t, halted(w).Halted)
}

func TestAPartnerFreezesItselfAndOnlyTheOperatorUnfreezes(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, _ := selling(w)
	neighbour := w.Partner()
	for who, route := range map[*world.Caller]string{shop.Caller: partnerAPI + "/freeze", w.Operator: adminAPI + "/partners/" + shop.Code + "/freeze"} {
		live := shop.Buy(world.Key(), 100_000)
		assert.NotNil(t, world.Decode[client.Partner](who.Do("POST "+route, object{"reason": "a break-in"})).FrozenAt)
		withdraw(shop.Caller, "10").Refused(fault.PartnerFrozen)
		buy(shop.Caller, "late", 100_000).Refused(fault.PartnerFrozen)
		assert.EqualValues(t, "FAILED", world.Decode[client.DepositOrder](buy(neighbour.Caller, "buyer", 100_000)).Status)
		shop.Confirm(live.Legs[0].Code)

		shop.Do("POST "+adminAPI+"/partners/"+shop.Code+"/unfreeze", nil).Refused(fault.Unauthorized)
		w.Operator.Do("POST "+adminAPI+"/partners/"+shop.Code+"/unfreeze", nil).Want(http.StatusOK)
	}
	assert.EqualValues(t, "MATCHED", neighbour.Buy("buyer", 100_000).Status)
	assert.Equal(t, 2, world.Query[int](w, `SELECT count(*) FROM actions WHERE action = 'partner.freeze' AND detail = 'a break-in'`))
	assert.Equal(t, 1, world.Query[int](w, `SELECT count(resolved_at) FROM alerts WHERE kind = 'PARTNER_FROZEN'`))
	w.Eventually("the partner is told", func() bool {
		return world.Query[int](w, `SELECT count(*) FROM events WHERE type IN ('partner.frozen', 'partner.unfrozen')`) == 4
	})
}
