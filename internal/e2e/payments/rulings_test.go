package payments

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/money"
	"dari/internal/view"
)

type figures = map[string]any

func casePath(k view.Case) string { return "/" + strings.ToLower(string(k.Kind)) + "s/" + k.Code }

func (m market) ruleWith(k view.Case, ruling figures) *world.Reply {
	return m.Operator.Do("POST /api/admin"+casePath(k)+"/resolve", ruling)
}

func (m market) ruled(k view.Case, ruling figures) view.Case {
	m.T.Helper()
	return world.Decode[view.Case](m.ruleWith(k, ruling))
}

func (m market) withdrawOrder(code string) view.WithdrawOrder {
	return world.Decode[view.WithdrawOrder](m.sellers.Do("GET /api/partner/p2p/withdraw-orders/"+code, nil))
}

// withFee gives the market a buying partner that pays 0.3%.
func (m market) withFee() market {
	m.buyers = m.Partner(client.NewPartner{FeeBps: new(int32(30))})
	return m
}

// eventsOf reads the data of a partner's events of one type.
func eventsOf[T any](p *world.Partner, t *testing.T, kind view.EventType) (all []T) {
	t.Helper()
	for _, e := range world.Decode[view.EventFeed](p.Do("GET /api/partner/events?limit=500", nil)).Items {
		if e.Type == kind {
			all = append(all, *new(T))
			require.NoError(t, json.Unmarshal(e.Data, &all[len(all)-1]))
		}
	}
	return all
}

const usdt money.USDT = 1_000_000

func TestAShortPaymentSettlesWhatArrivedAndTheRestGoesBackOnSale(t *testing.T) {
	m := newMarket(t).withFee()
	withdrawOrder := m.sellers.Seller("s", 280_000)
	l := m.buy("b", 140_000)
	dispute := m.dispute(l)
	assert.Contains(t, m.ruleWith(dispute, figures{"resolution": "CONFIRM", "receivedKrw": 0}).Invalid("receivedKrw"), "above zero")

	short := figures{"resolution": "CONFIRM", "receivedKrw": 14_000}
	assert.Equal(t, view.RulingPlan{
		Resolution: "CONFIRM", ReceivedKRW: 14_000, SettledKRW: 14_000, USDT: 10 * usdt, FeeUSDT: 30_000, BackOnSaleKRW: 126_000,
	}, world.Decode[view.RulingPlan](m.Operator.Do("GET /api/admin"+casePath(dispute)+"/preview?resolution=CONFIRM&receivedKrw=14,000", nil)))
	assert.Equal(t, db.LegStatusDISPUTED, m.leg(l).Status)

	ruled := m.ruled(dispute, short)
	assert.Equal(t, []any{int64(14_000), int64(126_000), 10 * usdt, (*int64)(nil)}, []any{ruled.AmountKRW, ruled.ShortKRW, ruled.USDT, ruled.RefundKRW})
	assert.Equal(t, []string{"9.970000", "99990.000000"}, []string{m.buyers.Balance().Balance, m.sellers.Balance().Balance})
	after := m.withdrawOrder(withdrawOrder.Code)
	assert.Equal(t, []any{int64(266_000), int64(0), int64(14_000), 10 * usdt, 190 * usdt},
		[]any{after.AvailableKRW, after.LockedKRW, after.SettledKRW, after.SettledUSDT, after.HeldUSDT})

	// The two events by which a partner keeps its books.
	settled := eventsOf[view.Leg](m.sellers, t, view.LegSettled)
	require.Len(t, settled, 1)
	assert.Equal(t, []any{int64(14_000), 10 * usdt, int64(126_000), int64(140_000)},
		[]any{settled[0].AmountKRW, settled[0].USDT, settled[0].ShortKRW, settled[0].CardAmountKRW})
	closed := eventsOf[view.DepositOrder](m.buyers, t, view.DepositOrderClosed)
	require.Len(t, closed, 1)
	assert.Equal(t, []any{db.DepositStatusPARTIALLYCOMPLETED, int64(14_000), 10 * usdt, money.USDT(30_000)},
		[]any{closed[0].Status, closed[0].SettledKRW, closed[0].CreditedUSDT, closed[0].FeeUSDT})

	buyer := world.Decode[view.BuyerOrder](m.buyers.AsBuyer("b", world.PayerName).Do("GET /widgets/api/p2p/order/"+l.DepositOrderCode, nil))
	assert.Equal(t, []any{view.OutcomePartial, int64(14_000), 10 * usdt}, []any{buyer.Outcome.State, buyer.Outcome.PaidKRW, buyer.Outcome.USDT})
	assert.Zero(t, buyer.Cards[0].Cases[0].FeeUSDT, "the fee is the partner's business")
}

func TestAnOverpaymentSettlesTheCardAndOwesTheRest(t *testing.T) {
	m, l, dispute := disputed(t)
	for _, refund := range []int{0, 5_000, 10_001} {
		m.ruleWith(dispute, figures{"resolution": "CONFIRM", "receivedKrw": 150_000, "refundKrw": refund}).Invalid("refundKrw")
	}
	ruled := m.ruled(dispute, figures{"resolution": "CONFIRM", "receivedKrw": "15만 원"})
	assert.Equal(t, []any{100 * usdt, new(int64(10_000))}, []any{ruled.USDT, ruled.RefundKRW})
	assert.Equal(t, db.DepositStatusCOMPLETED, m.order(l.DepositOrderCode).Status)
	assert.Len(t, cases(m.Operator, "/api/admin/refunds"), 1)
}

func TestNoRulingRefundsMoreThanArrived(t *testing.T) {
	m, l, dispute := disputed(t)
	m.ruleWith(dispute, figures{"resolution": "CANCEL", "receivedKrw": 50_000, "refundKrw": 5_000_000}).Invalid("refundKrw")
	m.ruleWith(dispute, figures{"resolution": "CONFIRM", "receivedKrw": 50_000, "refundKrw": 5_000_000}).Invalid("refundKrw")
	m.ruleWith(dispute, figures{"resolution": "CONFIRM", "refundKrw": 1}).Invalid("refundKrw")
	m.ruleWith(dispute, figures{"resolution": "CANCEL", "receivedKrw": -1}).Invalid("receivedKrw")
	assert.Equal(t, new(int64(0)), m.ruled(dispute, figures{"resolution": "CANCEL"}).ReceivedKRW)

	claim := m.claim(l)
	m.ruleWith(claim, figures{"resolution": "REJECTED", "refundKrw": 10_000}).Invalid("refundKrw")
	m.ruleWith(claim, figures{"resolution": "REFUNDED", "refundKrw": 140_001}).Invalid("refundKrw")
	m.ruleWith(claim, figures{"resolution": "REFUNDED", "refundKrw": 0}).Invalid("refundKrw")
	m.ruleWith(claim, figures{"resolution": "REFUNDED", "receivedKrw": 0}).Invalid("receivedKrw")
	m.ruleWith(claim, figures{"resolution": "SETTLED", "receivedKrw": 0}).Invalid("receivedKrw")
	assert.Empty(t, cases(m.Operator, "/api/admin/refunds"))

	assert.Equal(t, new(int64(140_000)), m.ruled(claim, figures{"resolution": "REFUNDED"}).RefundKRW)
	assert.Len(t, cases(m.sellers.Caller, "/api/partner/refunds"), 1)
}

func TestARulingIsRepeatedOnlyWithItsOwnFigures(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ same, other []figures }{
		"CANCEL":        {[]figures{{}, {"receivedKrw": 0}, {"refundKrw": 0}}, []figures{{"refundKrw": 140_000}, {"receivedKrw": 1}}},
		"CANCEL refund": {[]figures{{"refundKrw": 500}, {"refundKrw": 500, "receivedKrw": 500}}, []figures{{}, {"refundKrw": 501}, {"receivedKrw": 500}}},
		"CONFIRM":       {[]figures{{}, {"receivedKrw": 140_000}}, []figures{{"receivedKrw": 14_000}, {"refundKrw": 1}}},
		"CONFIRM short": {[]figures{{"receivedKrw": 14_000}}, []figures{{}, {"receivedKrw": 14_001}}},
		"CONFIRM over":  {[]figures{{"receivedKrw": 150_000}, {"receivedKrw": 150_000, "refundKrw": 10_000}}, []figures{{}}},
	} {
		t.Run(name, func(t *testing.T) {
			m, _, dispute := disputed(t)
			var first view.Case
			for i, ruling := range append(c.same, c.same[0]) {
				ruling["resolution"] = strings.Fields(name)[0]
				if again := m.ruled(dispute, ruling); i == 0 {
					first = again
				} else {
					assert.Equal(t, first, again, ruling)
				}
			}
			for _, ruling := range c.other {
				ruling["resolution"] = strings.Fields(name)[0]
				m.ruleWith(dispute, ruling).Refused(fault.StateConflict)
			}
		})
	}
}

func TestOfRulingsWithDifferentFiguresAtOnceOneStands(t *testing.T) {
	m := newMarket(t)
	m.sellers.Seller("s", 2_000_000)
	var total int64
	for range 8 {
		dispute := m.dispute(m.buy("b", 140_000))
		var won []int64
		for i, reply := range world.AtOnce(4, func(i int) *world.Reply {
			return m.ruleWith(dispute, figures{"resolution": "CONFIRM", "receivedKrw": 14_000 * (i + 1)})
		}) {
			if reply.Status == http.StatusOK {
				won = append(won, 14_000*int64(i+1))
			} else {
				reply.Refused(fault.StateConflict)
			}
		}
		require.Len(t, won, 1)
		total += won[0]
		m.Audit()
	}
	assert.Equal(t, (money.USDT(total/1400) * usdt).String(), m.buyers.Balance().Balance)
}

func TestARefundedCardIsPaidOnlyForAFurtherPayment(t *testing.T) {
	m, l, dispute := disputed(t)
	m.ruled(dispute, figures{"resolution": "CANCEL", "refundKrw": 140_000})
	m.Operator.Do("POST /api/admin/refunds/"+dispute.Code+"/paid", nil).Want(http.StatusOK)
	claim := m.claim(l)
	for _, resolution := range []string{"SETTLED", "REFUNDED"} {
		assert.Contains(t, m.ruleWith(claim, figures{"resolution": resolution}).Invalid("receivedKrw"), "140,000")
		m.ruleWith(claim, figures{"resolution": resolution, "receivedKrw": 0}).Invalid("receivedKrw")
	}
	assert.Zero(t, m.credits(l))

	assert.Equal(t, 50*usdt, m.ruled(claim, figures{"resolution": "SETTLED", "receivedKrw": 70_000}).USDT)
	assert.Equal(t, "50.000000", m.buyers.Balance().Balance)
}

func TestAClaimSettlesWhatAnEarlierCaseLeftWithThePayee(t *testing.T) {
	m, l, dispute := disputed(t)
	m.ruled(dispute, figures{"resolution": "CANCEL", "receivedKrw": 100_000})
	ruled := m.ruled(m.claim(l), figures{"resolution": "SETTLED", "receivedKrw": 50_000})
	assert.Equal(t, []any{int64(140_000), 100 * usdt, new(int64(10_000))}, []any{ruled.AmountKRW, ruled.USDT, ruled.RefundKRW})
}

// sharedAccount puts 84,000 and 56,000 won on sale for two sellers who are paid into one account.
func (m market) sharedAccount() (first, second string) {
	for _, seller := range []string{"first", "second"} {
		m.sellers.Do("PUT /api/partner/members/"+seller, figures{"name": "홍길동", "bankCode": "0088", "accountNumber": "110999000111"})
	}
	return m.sellers.Sell("first", 84_000).Code, m.sellers.Sell("second", 56_000).Code
}

func TestAShortPaymentFillsACardsLegsInOrder(t *testing.T) {
	t.Parallel()
	for received, want := range map[int64][]any{
		14_000: {10 * usdt, db.LegStatusCANCELLED, money.USDT(0)},
		84_000: {60 * usdt, db.LegStatusCANCELLED, money.USDT(0)},
		98_000: {60 * usdt, db.LegStatusSETTLED, 10 * usdt},
	} {
		t.Run(money.FormatKRW(received), func(t *testing.T) {
			m := newMarket(t).withFee()
			first, second := m.sharedAccount()
			order := m.buyAs("b", world.PayerName, 140_000)
			m.ruled(m.dispute(order.Legs[1]), figures{"resolution": "CONFIRM", "receivedKrw": received})

			order = m.order(order.Code)
			assert.Equal(t, want, []any{m.withdrawOrder(first).SettledUSDT, order.Legs[1].Status, m.withdrawOrder(second).SettledUSDT})
			assert.Equal(t, received, order.SettledKRW)
			assert.Equal(t, 140_000-received, m.withdrawOrder(first).AvailableKRW+m.withdrawOrder(second).AvailableKRW)
			for _, settled := range eventsOf[view.Leg](m.sellers, t, view.LegSettled) {
				assert.EqualValues(t, 140_000, settled.CardAmountKRW)
			}
		})
	}
}

func TestAShortPaymentToThePartnersOwnAccountShowsItsWon(t *testing.T) {
	m := newMarket(t)
	m.buyers = m.Partner(client.NewPartner{FallbackAccount: &client.Account{BankCode: "0004", AccountNumber: "98765432109876", HolderName: "한빛상점"}})
	buy := func() view.Leg { // view.Leg cannot read the zero rate of such a leg
		order := m.buyers.Buy("b", 140_000)
		return view.Leg{Code: order.Legs[0].Code, DepositOrderCode: order.Code}
	}
	l := buy()
	m.ruled(m.dispute(l), figures{"resolution": "CONFIRM", "receivedKrw": 14_000})
	assert.EqualValues(t, 14_000, m.buyers.DepositOrder(l.DepositOrderCode).PartnerLegKRW)

	l = buy()
	m.cancel(l)
	m.ruled(m.claim(l), figures{"resolution": "SETTLED", "receivedKrw": 28_000})
	resolved := eventsOf[view.Case](m.buyers, t, view.ClaimResolved)
	require.Len(t, resolved, 1)
	assert.Equal(t, []any{int64(28_000), money.USDT(0)}, []any{resolved[0].AmountKRW, resolved[0].USDT})
}

func TestAShortPaymentToTheLPCreditsOnlyWhatArrived(t *testing.T) {
	m := newMarket(t)
	l, _ := m.lpLeg(140_000)
	dispute := m.dispute(l)
	m.Exec(`UPDATE cases SET due_at = now()`)
	m.ruled(dispute, figures{"resolution": "CONFIRM", "receivedKrw": 14_000})
	assert.Equal(t, l.Rate.USDT(14_000).String(), m.buyers.Balance().Balance)
}
