package people

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/view"
)

// lapse reports a leg, and lets its time to confirm run out.
func (m market) lapse(userID string) view.Leg {
	m.T.Helper()
	leg := m.buy(userID, 14_000)
	m.buyers.Report(leg.Code)
	m.Exec(`WITH l AS (UPDATE legs SET confirm_due_at = now(), reported_at = now() - interval '10 minutes' WHERE code = $1 RETURNING deposit_order_id)
		UPDATE deposit_orders SET wake_at = now() WHERE id = (SELECT deposit_order_id FROM l)`, leg.Code)
	m.Eventually("it is disputed", func() bool { return m.order(leg.DepositOrderCode).Legs[0].Status == db.LegStatusDISPUTED })
	return leg
}

func TestASellerIsPausedForLapsesOnPaidCardsAndHasARecord(t *testing.T) {
	m := newMarket(t)
	m.sellers.Seller("s", 500_000)
	seller := m.sellers.AsSeller("s")
	overview := func() view.SellerOverview { return get[view.SellerOverview](seller, sellerAPI+"/overview") }
	m.trade("prompt", 14_000)
	for i, ruling := range []object{{"resolution": "CANCEL"}, {"resolution": "CONFIRM", "receivedKrw": 7000}, {"resolution": "CONFIRM"}} {
		m.lapse(fmt.Sprint("b", i))
		m.rule(m.newest("disputes"), ruling)
	}
	m.sellers.Confirm(m.lapse("late").Code)
	m.Eventually("the lapses are counted", func() bool {
		return world.Query[int](m.World, `SELECT count(*) FROM river_job WHERE kind = 'seller_lapse' AND finalized_at IS NULL`) == 0
	})
	require.Equal(t, view.StandingSelling, overview().Standing)

	require.NoError(t, m.App.Reports.RollUp(m.Ctx))
	require.NoError(t, m.App.Reports.RollUp(m.Ctx))
	record := m.person(m.sellers, "s").Member.Record
	assert.Equal(t, []int64{4, 1}, []int64{record.Trades, record.DisputesLost})
	assert.InDelta(t, 600, *record.MedianConfirmSeconds, 30)
	assert.Equal(t, record, get[view.Member](m.sellers.Caller, partnerAPI+"/members/s").Record)
	buyer, order := m.open("next", 14_000)
	assert.Equal(t, record, world.Decode[view.BuyerOrder](post(buyer, order+"/start", nil)).Cards[0].SellerRecord)

	m.sellers.Confirm(m.lapse("third").Code)
	m.Eventually("the seller is paused", func() bool { return overview().Standing == view.StandingPaused })
	assert.Equal(t, db.PauseReasonLAPSED, *overview().PauseReason)
}

func TestAPersonsPageAndExport(t *testing.T) {
	m := newMarket(t)
	const number = "110123456789"
	m.buyers.Fund("1000")
	register(m.sellers, "kim", "김민수", number)
	register(m.buyers, "kim2", "김민수", number)
	register(m.buyers, "kim2", "김민수", "110999888777")
	m.sellers.Sell("kim", 500_000)
	for range 21 {
		m.trade("kim2", 14_000)
	}
	cancelled := m.buy("kim2", 14_000)
	m.cancel(cancelled.DepositOrderCode)
	m.rule(m.claim(cancelled), object{"resolution": "REJECTED", "memo": "a private memo"})
	m.buyAs("namesake", "김 민수", 10_000)
	m.buyAs("stranger", "이영희", 10_000)
	m.Operator.Do("PUT "+adminAPI+"/partners/"+m.buyers.Code+"/blocks/kim2", object{"reason": "a private reason"}).Want(http.StatusOK)

	own := m.person(m.buyers, "kim2")
	assert.Equal(t, []string{"김민수"}, own.PayerNames)
	assert.Equal(t, []int{20, 2, 1, 1, 1}, []int{len(own.DepositOrders), len(own.Accounts), len(own.Cases), len(own.Blocks), len(own.StrikeList)})
	assert.Equal(t, []any{"110999888777", true, false}, []any{own.Accounts[0].AccountNumber, own.Accounts[0].Current, own.Accounts[1].Current})
	export := m.buyers.Do("GET "+partnerAPI+"/people/kim2/person.json", nil)
	whole := world.Decode[view.Person](export)
	assert.Len(t, whole.DepositOrders, 22)
	whole.DepositOrders = whole.DepositOrders[:20]
	assert.Equal(t, own, whole)
	for _, hidden := range []string{"private", `"kim"`, "namesake", m.sellers.Code} {
		assert.NotContains(t, string(export.Body), hidden)
	}

	seller := get[view.Person](m.sellers.Caller, partnerAPI+"/people/kim/person.json")
	assert.Equal(t, []int{0, 1, 24, 1}, []int{len(seller.DepositOrders), len(seller.WithdrawOrders), len(seller.Legs), len(seller.Cases)})
	assert.Len(t, codes(m.sellers.Caller, partnerAPI+"/p2p/legs?sellerUserId=kim"), 24)
	m.sellers.Do("GET "+partnerAPI+"/people/kim2", nil).Refused(fault.NotFound)

	seen := get[view.Person](m.Operator, adminAPI+"/partners/"+m.sellers.Code+"/people/kim")
	kim2 := view.OtherUser{PartnerCode: m.buyers.Code, PartnerName: "구매상점", PartnerUserID: "kim2", Name: "김민수", Blocked: true}
	assert.Equal(t, []view.OtherUser{kim2}, seen.SameAccount)
	require.Len(t, seen.SameName, 2)
	assert.Equal(t, []any{"namesake", kim2}, []any{seen.SameName[0].PartnerUserID, seen.SameName[1]})
}

func TestAClosedMemberKeepsOnlyItsRecords(t *testing.T) {
	m := newMarket(t)
	const member = partnerAPI + "/members/s"
	details := object{"name": "홍길동", "bankCode": "0088", "accountNumber": "110123456789", "telegramChatId": 7}
	login := object{"loginId": "hong", "password": "secret"}
	m.sellers.Do("PUT "+member, details).Want(http.StatusOK)
	post(m.sellers.Caller, member+"/bank-connection", login).Want(http.StatusOK)
	withdrawOrder, seller := m.sellers.Sell("s", 500_000), m.sellers.AsSeller("s")
	leg := m.trade("b", 14_000)

	post(m.sellers.Caller, member+"/close", nil).Refused(fault.StateConflict)
	post(m.sellers.Caller, partnerAPI+"/p2p/withdraw-orders/"+withdrawOrder.Code+"/cancel", nil).Want(http.StatusOK)
	for range 2 {
		closed := world.Decode[view.Member](post(m.sellers.Caller, member+"/close", nil))
		assert.NotNil(t, closed.ClosedAt)
		assert.Equal(t, []any{"", db.ConfirmModeMANUAL}, []any{closed.TelegramChatID, closed.ConfirmMode})
	}
	assert.Len(t, m.feed(m.sellers.Caller, partnerAPI, view.MemberClosed), 1)
	m.Eventually("CODEF has forgotten the login", func() bool { return world.Query[int](m.World, `SELECT count(*) FROM bank_connections`) == 0 })

	for _, reply := range []*world.Reply{
		trySell(m.sellers, "s"), post(seller, sellerAPI+"/resume", nil), post(seller, sellerAPI+"/telegram-link", nil),
		post(m.sellers.Caller, member+"/bank-connection", login),
	} {
		reply.Refused(fault.MemberClosed)
	}
	assert.Equal(t, view.StandingClosed, get[view.SellerOverview](seller, sellerAPI+"/overview").Standing)
	assert.EqualValues(t, 14_000, get[view.TradeRecord](seller, sellerAPI+"/legs/"+leg.Code+"/record").AmountKRW)

	assert.Nil(t, world.Decode[view.Member](m.sellers.Do("PUT "+member, details)).ClosedAt)
	trySell(m.sellers, "s").Want(http.StatusCreated)
}
