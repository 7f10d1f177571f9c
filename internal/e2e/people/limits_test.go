package people

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/view"
)

// leftFor is what the refusal of too large an order says is left.
func (m market) leftFor(userID string) int64 {
	m.T.Helper()
	reply := m.buyers.TryBuy(userID, 10_000_000)
	reply.Refused(fault.DailyLimitExceeded)
	var problem struct{ RemainingKRW int64 }
	require.NoError(m.T, json.Unmarshal(reply.Body, &problem))
	return problem.RemainingKRW
}

func TestDailyLimits(t *testing.T) {
	m := newMarket(t)
	m.sellers.Seller("s", 5_000_000)
	operators := adminAPI + "/partners/" + m.buyers.Code
	set := func(c *world.Caller, path string, body object) { c.Do("PUT "+path, body).Want(http.StatusOK) }
	assert.Equal(t, view.PartnerLimits{}, get[view.PartnerLimits](m.buyers.Caller, partnerAPI+"/limits"))
	m.trade("old", 100_000)
	m.Exec(`UPDATE deposit_orders SET created_at = now() - interval '8 days', closed_at = now() - interval '8 days'`)

	set(m.buyers.Caller, partnerAPI+"/limits", object{"buyerDailyKrw": "100만", "newBuyerDailyKrw": 200_000})
	m.trade("new", 50_000)
	assert.Equal(t, []int64{1_000_000, 150_000}, []int64{m.leftFor("old"), m.leftFor("new")})
	m.buy("new", 150_000)

	set(m.buyers.Caller, partnerAPI+"/people/vip/limit", object{"dailyKrw": 3_000_000})
	assert.EqualValues(t, 3_000_000, m.leftFor("vip"))
	set(m.Operator, operators+"/limits", object{"buyerDailyKrw": 2_000_000})
	assert.EqualValues(t, 2_000_000, m.leftFor("vip"), "a partner cannot lift the operator's")
	set(m.buyers.Caller, partnerAPI+"/limits", object{})
	set(m.Operator, operators+"/people/vip/limit", object{"dailyKrw": 4_000_000})
	assert.Equal(t, []int64{2_000_000, 3_000_000}, []int64{m.leftFor("old"), m.leftFor("vip")})
	set(m.buyers.Caller, partnerAPI+"/people/vip/limit", object{})
	assert.EqualValues(t, 4_000_000, m.person(m.buyers, "vip").RemainingKRW)

	// Won that a claim paid were spent too.
	leg := m.buy("old", 500_000)
	m.cancel(leg.DepositOrderCode)
	assert.EqualValues(t, 2_000_000, m.leftFor("old"))
	m.rule(m.claim(leg), object{"resolution": "SETTLED"})
	assert.EqualValues(t, 1_500_000, m.leftFor("old"))

	m.buyers.Do("PUT "+partnerAPI+"/limits", object{"totalDailyKrw": 0}).Invalid("totalDailyKrw")
}

func TestAPartnersDailyTotalHoldsInACrowd(t *testing.T) {
	m := newMarket(t)
	for i := range 8 {
		m.sellers.Seller(fmt.Sprint("s", i), 1_000_000)
	}
	for round := range 5 {
		m.buyers.Do("PUT "+partnerAPI+"/limits", object{"totalDailyKrw": 30_000 * (round + 1)}).Want(http.StatusOK)
		replies := world.AtOnce(8, func(i int) *world.Reply { return m.buyers.TryBuy(fmt.Sprint("b", round, i), 10_000) })
		require.Equal(t, map[int]int{http.StatusCreated: 3, http.StatusConflict: 5}, statuses(replies))
	}
}

func TestAPartnerReservesOnlySoMuchOfOthersSellers(t *testing.T) {
	m := newMarket(t)
	m.Set("maxReservations", 2, "maxReservedKrw", 250_000)
	reserve := func(p *world.Partner, withdrawOrder string) *world.Reply {
		return post(p.Caller, partnerAPI+"/matching-links/reserve", object{"withdrawOrderCode": withdrawOrder})
	}
	var withdrawOrders []string
	for i := range 6 {
		withdrawOrders = append(withdrawOrders, m.sellers.Seller(fmt.Sprint("s", i), 100_000).Code)
	}
	for range 5 {
		replies := world.AtOnce(len(withdrawOrders), func(i int) *world.Reply { return reserve(m.buyers, withdrawOrders[i]) })
		require.Equal(t, map[int]int{http.StatusCreated: 2, http.StatusConflict: 4}, statuses(replies))
		for i, reply := range replies {
			if reply.Status != http.StatusCreated {
				reply.Refused(fault.ReservationLimit)
				continue
			}
			reserve(m.buyers, withdrawOrders[i]).Want(http.StatusOK) // a retry is no new reservation
			post(m.buyers.Caller, partnerAPI+"/matching-links/"+world.Decode[view.Link](reply).Code+"/cancel", nil).Want(http.StatusOK)
		}
	}
	reserve(m.buyers, m.sellers.Seller("large", 300_000).Code).Want(http.StatusCreated)
	reserve(m.buyers, withdrawOrders[0]).Refused(fault.ReservationLimit)
	for _, withdrawOrder := range withdrawOrders {
		reserve(m.sellers, withdrawOrder).Want(http.StatusCreated)
	}
}

func TestUnconfirmedReportsThatLockThePoolRaiseAnAlert(t *testing.T) {
	m := newMarket(t)
	m.sellers.Seller("s", 100_000)
	alerts := func() []string {
		require.NoError(t, m.App.Trade.WatchUnconfirmed(m.Ctx))
		return m.OpenAlerts()
	}
	var legs []view.Leg
	for i := range 3 {
		legs = append(legs, m.buy(fmt.Sprint("b", i), 20_000))
		m.buyers.Report(legs[i].Code)
	}
	assert.Empty(t, alerts(), "the sellers have had no time yet")
	m.Exec(`UPDATE legs SET reported_at = now() - interval '6 minutes', confirm_due_at = now() + interval '4 minutes'`)
	assert.Equal(t, []string{"POOL_LOCKED"}, alerts())
	m.sellers.Sell("s", 100_000)
	m.Eventually("the alert ends", func() bool { return len(alerts()) == 0 })
}

func TestAClosedOrderSaysWhenItsUSDTMayLeave(t *testing.T) {
	m := newMarket(t)
	m.sellers.Seller("s", 500_000)
	wait := func(leg view.Leg) time.Duration {
		order := m.order(leg.DepositOrderCode)
		if order.ReleaseAfter == nil {
			return -1
		}
		return order.ReleaseAfter.Sub(*order.ClosedAt).Round(time.Minute)
	}
	unpaid := m.buy("b", 14_000)
	assert.Negative(t, wait(unpaid))
	m.cancel(unpaid.DepositOrderCode)
	assert.Negative(t, wait(unpaid))
	assert.Equal(t, 72*time.Hour, wait(m.trade("b", 14_000)))
	assert.Equal(t, 24*time.Hour, wait(m.trade("b", 14_000)))
	assert.NotNil(t, dataOf[view.DepositOrder](t, m.feed(m.buyers.Caller, partnerAPI, view.DepositOrderClosed)[1]).ReleaseAfter)

	m.Set("firstReleaseSeconds", 7200, "releaseSeconds", 60)
	claimed := m.buy("c", 14_000)
	m.cancel(claimed.DepositOrderCode)
	m.rule(m.claim(claimed), object{"resolution": "SETTLED"})
	assert.Equal(t, 2*time.Hour, wait(claimed))
	assert.NotNil(t, dataOf[view.Case](t, m.feed(m.buyers.Caller, partnerAPI, view.ClaimResolved)[0]).ReleaseAfter)
	assert.Equal(t, time.Minute, wait(m.trade("c", 14_000)))
}
