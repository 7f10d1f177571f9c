package payments

import (
	"encoding/json"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin"
	"dari/internal/e2e/world"
	"dari/internal/money"
	"dari/internal/view"
)

func TestBothOrdersShowWhatAClaimMoved(t *testing.T) {
	t.Parallel()
	for name, fromOrder := range map[string]bool{"from the order": true, "from the partner's funds": false} {
		t.Run(name, func(t *testing.T) {
			m := newMarket(t).withFee()
			code := m.sellers.Seller("s", 140_000).Code
			l := m.buy("b", 140_000)
			m.cancel(l)
			if !fromOrder {
				m.sellers.Do("POST /api/partner/p2p/withdraw-orders/"+code+"/cancel", nil).Want(http.StatusOK)
			}
			m.ruled(m.claim(l), figures{"resolution": "SETTLED", "receivedKrw": 70_000})

			order, withdrawOrder := m.order(l.DepositOrderCode), m.withdrawOrder(code)
			assert.Equal(t, []any{int64(70_000), 50 * usdt, money.USDT(150_000)}, []any{order.ClaimedKRW, order.ClaimedUSDT, order.ClaimedFeeUSDT})
			assert.Equal(t, []any{int64(0), money.USDT(0), money.USDT(0)}, []any{order.SettledKRW, order.CreditedUSDT, order.FeeUSDT})
			assert.Equal(t, []any{db.LegStatusCANCELLED, 50 * usdt}, []any{order.Legs[0].Status, order.Legs[0].ClaimedUSDT})
			assert.Equal(t, []any{int64(70_000), 50 * usdt, 50 * usdt}, []any{withdrawOrder.ClaimedKRW, withdrawOrder.ClaimedUSDT, withdrawOrder.DebitedUSDT})

			claimsOf := func(p *world.Partner) view.ClaimTotals {
				return world.Decode[view.List[view.Statement]](p.Do("GET /api/partner/statements", nil)).Items[0].Claims
			}
			assert.Equal(t, []view.ClaimTotals{{Credit: 50 * usdt, Fee: -150_000}, {Debit: -50 * usdt}}, []view.ClaimTotals{claimsOf(m.buyers), claimsOf(m.sellers)})
			overview, err := m.App.Reports.Overview(m.Ctx, actor.Actor{Role: actor.Operator}, 2, time.Hour)
			require.NoError(t, err)
			assert.EqualValues(t, 70_000, overview.Whole.Sum(admin.ClaimedP2PKRW))

			toBuyer, toSeller := eventsOf[view.Case](m.buyers, t, view.ClaimResolved), eventsOf[view.Case](m.sellers, t, view.ClaimResolved)
			require.Len(t, append(toBuyer, toSeller...), 2)
			assert.Equal(t, []any{"b", 50 * usdt, money.USDT(150_000)}, []any{toBuyer[0].BuyerUserID, toBuyer[0].USDT, toBuyer[0].FeeUSDT})
			assert.Empty(t, toBuyer[0].Legs)
			assert.Equal(t, []any{"s", 50 * usdt, money.USDT(0)}, []any{toSeller[0].SellerUserID, toSeller[0].USDT, toSeller[0].FeeUSDT})
			assert.Equal(t, []view.ClaimedLeg{
				{Code: l.Code, WithdrawOrderCode: code, SellerUserID: "s", AmountKRW: 70_000, USDT: 50 * usdt, FromOrder: fromOrder},
			}, toSeller[0].Legs)
		})
	}
}

func TestAClaimOnTwoSellersNamesEachWithTheirShare(t *testing.T) {
	t.Parallel()
	for name, onePartner := range map[string]bool{"two partners": false, "one partner": true} {
		t.Run(name, func(t *testing.T) {
			m := newMarket(t)
			if onePartner {
				m.buyers = m.sellers
			}
			m.sharedAccount()
			l := m.buyAs("b", world.PayerName, 140_000).Legs[0]
			m.cancel(l)
			claim := m.ruled(m.claim(l), figures{"resolution": "SETTLED"})
			assert.Empty(t, claim.SellerUserID, "neither paid all of it")

			books := map[string]money.USDT{}
			for p := range map[*world.Partner]bool{m.buyers: true, m.sellers: true} {
				for _, e := range eventsOf[view.Case](p, t, view.ClaimResolved) {
					books[e.BuyerUserID] += e.USDT
					books[e.SellerUserID] -= e.USDT
				}
			}
			delete(books, "")
			assert.Equal(t, map[string]money.USDT{"b": 100 * usdt, "first": -60 * usdt, "second": -40 * usdt}, books)

			own := m.sellers.AsSeller("second").Do("GET /seller/api"+casePath(claim), nil)
			assert.Equal(t, "second", world.Decode[view.Case](own).SellerUserID)
			assert.NotContains(t, string(own.Body), `"first"`)
		})
	}
}

func TestAClaimWithinOnePartnerLeavesNoNegativeEntry(t *testing.T) {
	m := newMarket(t)
	m.sellers = m.FundedPartner("109")
	m.buyers = m.sellers
	code := m.sellers.Seller("s", 140_000).Code
	l := m.buy("b", 140_000)
	m.cancel(l)
	m.sellers.Do("POST /api/partner/p2p/withdraw-orders/"+code+"/cancel", nil).Want(http.StatusOK)
	m.sellers.Fund("-100")
	m.ruled(m.claim(l), figures{"resolution": "SETTLED"})

	var after []money.USDT
	for _, entry := range world.Decode[view.List[view.LedgerEntry]](m.sellers.Do("GET /api/partner/ledger", nil)).Items {
		after = append(after, entry.BalanceAfter)
	}
	assert.Equal(t, []money.USDT{109 * usdt, 9 * usdt, 109 * usdt, 9 * usdt}, after)
	m.Audit()
}

// A partner drops an event whose object it has seen at a higher version. Events arrive in any order, so
// one that moves money must have the highest version that any event gives its object.
func TestNoEventThatMovesMoneyCanLookStale(t *testing.T) {
	m := newMarket(t)
	m.buyers = m.sellers
	m.sellers.Seller("first", 84_000)
	m.sellers.Seller("second", 56_000)
	legs := m.buyAs("b", world.PayerName, 140_000).Legs
	m.sellers.Confirm(legs[0].Code)
	m.buyers.Report(legs[1].Code)
	m.ruled(m.dispute(legs[1]), figures{"resolution": "CANCEL"})
	claim := m.ruled(m.claim(legs[1]), figures{"resolution": "SETTLED", "receivedKrw": 60_000})
	m.Operator.Do("POST /api/admin"+casePath(claim)+"/messages", figures{"text": "환불해 주세요"}).Want(http.StatusCreated)
	m.Operator.Do("POST /api/admin/refunds/"+claim.Code+"/paid", nil).Want(http.StatusOK)

	type object struct {
		Code    string
		Version int32
		Legs    []object
	}
	highest, movesMoney := map[string]int32{}, map[view.EventType][]object{}
	for _, e := range world.Decode[view.EventFeed](m.sellers.Do("GET /api/partner/events", nil)).Items {
		var o object
		require.NoError(t, json.Unmarshal(e.Data, &o))
		for _, seen := range append(o.Legs, o) {
			highest[seen.Code] = max(highest[seen.Code], seen.Version)
		}
		movesMoney[e.Type] = append(movesMoney[e.Type], o)
	}
	for _, kind := range []view.EventType{view.LegSettled, view.DepositOrderClosed, view.WithdrawOrderClosed, view.ClaimResolved} {
		require.NotEmpty(t, movesMoney[kind], kind)
		for _, o := range movesMoney[kind] {
			assert.Equal(t, highest[o.Code], o.Version, kind)
		}
	}
	var second []int32
	for _, kind := range []view.EventType{view.LegCreated, view.LegReported, view.LegDisputed, view.LegCancelled} {
		second = append(second, movesMoney[kind][len(movesMoney[kind])-1].Version)
	}
	assert.Equal(t, []int32{1, 2, 3, 4}, second, "a leg counts its own changes")
}
