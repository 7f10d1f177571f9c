package people

import (
	"fmt"
	"net/http"
	"path"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/view"
)

func TestABuyerCannotCollectAccountsByCancelling(t *testing.T) {
	m := newMarket(t)
	for i := range 12 {
		m.sellers.Seller(fmt.Sprint("s", i), int64(20_000+i))
	}
	buyer, accounts := m.buyers.AsBuyer("b", world.PayerName), map[string]bool{}
	for i := range 12 {
		strikes := get[view.BuyerSession](buyer, widgetAPI+"/session").Strikes
		reply := post(buyer, widgetAPI+"/p2p/order", object{"amountKrw": 20_000 + i})
		if i >= 3 {
			reply.Refused(fault.CoolingDown)
			assert.InDelta(t, 3600, strikes.WaitSeconds, 60)
			continue
		}
		assert.Equal(t, view.Strikes{Count: int32(i), Limit: 3, CoolDownSeconds: 3600}, strikes)
		order := widgetAPI + "/p2p/order/" + world.Decode[view.BuyerOrder](reply).Code
		accounts[world.Decode[view.BuyerOrder](post(buyer, order+"/start", nil)).Cards[0].Account.AccountNumber] = true
		post(buyer, order+"/cancel", nil).Want(http.StatusOK)
	}
	assert.Len(t, accounts, 3)
	warnings := m.feed(m.buyers.Caller, partnerAPI, view.BuyerWarned)
	require.Len(t, warnings, 2)
	assert.Equal(t, view.Strikes{Count: 2, Limit: 3, CoolDownSeconds: 3600}, dataOf[view.BuyerWarning](t, warnings[0]).Strikes)

	post(m.sellers.Caller, partnerAPI+"/people/b/clear-strikes", nil).Want(http.StatusOK) // another partner's user of that id
	m.buyers.TryBuy("b", 20_000).Refused(fault.CoolingDown)
	cleared := world.Decode[view.Strikes](post(m.Operator, adminAPI+"/partners/"+m.buyers.Code+"/people/b/clear-strikes", nil))
	assert.Zero(t, cleared.Count)
	m.buy("b", 20_000)
	assert.NotNil(t, m.person(m.buyers, "b").StrikeList[2].ClearedAt)
}

func TestFalseReportsOfPaymentCoolABuyerDown(t *testing.T) {
	m := newMarket(t)
	m.sellers.Seller("s", 500_000)
	for range 3 {
		leg := m.buy("b", 14_000)
		m.buyers.Report(leg.Code)
		// A ruling may come days after its order.
		m.Exec(`UPDATE deposit_orders SET created_at = now() - interval '2 days' WHERE code = $1`, leg.DepositOrderCode)
		m.rule(m.dispute(leg), object{"resolution": "CANCEL"})
	}
	m.buyers.TryBuy("b", 14_000).Refused(fault.CoolingDown)
}

func TestStrikesAreTheBuyersOwnFaults(t *testing.T) {
	m := newMarket(t)
	m.sellers.Seller("s", 5_000_000)
	expired := func(user string) view.Leg { leg := m.buy(user, 14_000); m.expire(leg.DepositOrderCode); return leg }
	reported := func(user string) view.Leg { leg := m.buy(user, 14_000); m.buyers.Report(leg.Code); return leg }
	for i, c := range []struct {
		what string
		want db.StrikeReason
		run  func(user string)
	}{
		{"paying", "", func(user string) { m.trade(user, 14_000) }},
		{"finding no seller", "", func(user string) { m.buyAs(user, "김민수", 9_000_000) }},
		{"cancelling before the start", "", func(user string) {
			buyer, order := m.open(user, 14_000)
			post(buyer, order+"/cancel", nil).Want(http.StatusOK)
		}},
		{"never starting", db.StrikeReasonNOTSTARTED, func(user string) {
			_, order := m.open(user, 14_000)
			m.Exec(`UPDATE deposit_orders SET start_due_at = now(), wake_at = now() WHERE code = $1`, path.Base(order))
			m.Eventually("it times out", func() bool { return m.order(path.Base(order)).ClosedAt != nil })
		}},
		{"cancelling after it", db.StrikeReasonCANCELLED, func(user string) { m.cancel(m.buy(user, 14_000).DepositOrderCode) }},
		{"the operator's cancel", "", func(user string) {
			post(m.Operator, adminAPI+"/deposit-orders/"+m.buy(user, 14_000).DepositOrderCode+"/cancel", nil).Want(http.StatusOK)
		}},
		{"a cancel by the partner's staff", "", func(user string) {
			staff := actor.Actor{Role: actor.Partner, PartnerID: 2, Name: "jiwoo"}
			_, err := m.App.Trade.CancelDepositOrder(m.Ctx, staff, m.buy(user, 14_000).DepositOrderCode)
			require.NoError(t, err)
		}},
		{"running out of time", db.StrikeReasonUNPAID, func(user string) { expired(user) }},
		{"a late payment that is accepted", "", func(user string) { m.rule(m.claim(expired(user)), object{"resolution": "SETTLED"}) }},
		{"one that is refunded", "", func(user string) { m.rule(m.claim(expired(user)), object{"resolution": "REFUNDED"}) }},
		{"a claim that is rejected", db.StrikeReasonUNPAID, func(user string) { m.rule(m.claim(expired(user)), object{"resolution": "REJECTED"}) }},
		{"a false report", db.StrikeReasonFALSEREPORT, func(user string) { m.rule(m.dispute(reported(user)), object{"resolution": "CANCEL"}) }},
		{"a payment that is sent back", "", func(user string) {
			m.rule(m.dispute(reported(user)), object{"resolution": "CANCEL", "refundKrw": 14_000})
		}},
		{"a short payment", "", func(user string) {
			m.rule(m.dispute(reported(user)), object{"resolution": "CONFIRM", "receivedKrw": 7000})
		}},
		{"a dispute before any report", "", func(user string) { m.rule(m.dispute(m.buy(user, 14_000)), object{"resolution": "CANCEL"}) }},
		{"paying one card of two", db.StrikeReasonUNPAID, func(user string) {
			m.sellers.Seller("other", 5_000_000)
			order := m.buyAs(user, "김민수", 5_100_000)
			m.sellers.Confirm(order.Legs[1].Code)
			m.expire(order.Code)
		}},
	} {
		user := fmt.Sprint("b", i)
		c.run(user)
		var got db.StrikeReason
		for _, strike := range m.person(m.buyers, user).StrikeList {
			got += strike.Reason
		}
		assert.Equal(t, c.want, got, c.what)
	}
}
