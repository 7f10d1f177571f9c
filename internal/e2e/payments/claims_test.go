package payments

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/view"
)

func (m market) claim(l view.Leg) view.Case {
	m.T.Helper()
	m.buyers.Do("POST /api/partner/p2p/deposit-orders/"+l.DepositOrderCode+"/claims", map[string]string{"reason": "보냈어요"}).Want(http.StatusOK)
	return m.awaitCase("claims")
}

func TestALatePaymentIsClaimedAndNeverTakesAnotherBuyersLock(t *testing.T) {
	m := newMarket(t)
	withdrawOrder := m.autoSeller("s", 140_000)
	late := m.buy("late", 140_000)
	m.pass(late.DepositOrderCode, 15*time.Minute)
	m.await(late, db.LegStatusFAILED)
	next := m.buyAs("next", "박철수", 140_000).Legs[0]
	m.buyers.Report(next.Code)

	m.pay(late, world.PayerName, 140_000)
	claim := m.awaitCase("claims")
	assert.Equal(t, []any{late.Code, db.CaseSourceBANKCHECK}, []any{claim.LegCode, claim.Source})
	assert.Equal(t, db.TradingStatusPAUSED, m.member("s").TradingStatus)
	assert.Contains(t, m.looks(late), "CONFIRMED LATE")

	m.sellers.Fund("-99900") // all that is left is what the other buyer's leg holds
	m.rule(claim, db.CaseResolutionSETTLED).Refused(fault.InsufficientFunds)
	m.sellers.Fund("100")
	for _, reply := range world.AtOnce(4, func(int) *world.Reply { return m.rule(claim, db.CaseResolutionSETTLED) }) {
		reply.Want(http.StatusOK)
	}
	assert.Equal(t, 1, m.credits(late))
	assert.Equal(t, db.LegStatusFAILED, m.leg(late).Status)
	assert.Equal(t, db.LegStatusBANKPENDING, m.leg(next).Status)
	assert.EqualValues(t, 140_000, m.sellers.WithdrawOrder(withdrawOrder.Code).LockedKRW)
	assert.Equal(t, []int{1, 1}, []int{m.told(m.buyers, view.ClaimResolved), m.told(m.sellers, view.ClaimResolved)})

	m.sellers.Confirm(next.Code)
	assert.Equal(t, []string{"200.000000", "0.000000"}, []string{m.buyers.Balance().Balance, m.sellers.Balance().Balance})
}

func TestABankRowBacksABuyersClaimAndReopensARejectedOne(t *testing.T) {
	m := newMarket(t)
	m.autoSeller("s", 500_000)
	l := m.buy("b", 140_000)
	m.cancel(l)
	m.rule(m.claim(l), db.CaseResolutionREJECTED).Want(http.StatusOK)
	m.pay(l, world.PayerName, 140_000)
	reopened := m.awaitCase("claims")
	assert.Equal(t, db.CaseSourceBANKCHECK, reopened.Source)
	m.rule(reopened, db.CaseResolutionREFUNDED).Want(http.StatusOK)
	assert.Zero(t, m.credits(l))

	m.sellers.Do("POST /api/partner/members/s/resume", nil).Want(http.StatusOK)
	l = m.buy("b", 70_000)
	m.cancel(l)
	filed := m.claim(l)
	m.pay(l, world.PayerName, 70_000)
	m.awaitTold(m.buyers, view.ClaimUpdated, 1)
	timeline := world.Decode[view.CaseDetail](m.buyers.Do("GET /api/partner/claims/"+filed.Code, nil)).Timeline
	require.Len(t, timeline, 2)
	assert.Equal(t, db.CaseNoteDEPOSITLATE, timeline[1].Note.Code)
	assert.Contains(t, timeline[1].Text, "70,000 won")
	assert.Equal(t, db.TradingStatusPAUSED, m.member("s").TradingStatus)
}

func TestAWatchEndsADayAfterItsLeg(t *testing.T) {
	m := newMarket(t)
	m.autoSeller("s", 500_000)
	l := m.buy("b", 100_000)
	m.cancel(l)
	m.awaitLook(l)
	assert.Equal(t, 1, m.planned())
	m.Exec(`UPDATE legs SET closed_at = closed_at - interval '1 day'`)
	m.Eventually("the watch ends", func() bool { return m.planned() == 0 })
}

func TestAClaimIsPaidFromTheSellersOrderIfItCanBe(t *testing.T) {
	m := newMarket(t)
	withdrawOrder := m.sellers.Seller("s", 280_000)
	l := m.buy("b", 140_000)
	m.buyers.Do("POST /api/partner/p2p/deposit-orders/"+l.DepositOrderCode+"/claims", nil).Refused(fault.StateConflict)
	m.cancel(l)
	claim := m.claim(l)
	assert.Equal(t, claim.Code, m.claim(l).Code)
	m.rule(claim, db.CaseResolutionCONFIRM).Invalid("resolution")
	assert.Equal(t, "SETTLED", world.Decode[view.Case](m.rule(claim, db.CaseResolutionSETTLED)).Status)
	m.rule(claim, db.CaseResolutionREJECTED).Refused(fault.StateConflict)

	after := m.sellers.WithdrawOrder(withdrawOrder.Code)
	assert.Equal(t, []any{int64(140_000), int64(140_000), "100.000000"}, []any{after.SettledKRW, after.AvailableKRW, after.HeldUSDT})
	assert.Equal(t, "100.000000", m.buyers.Balance().Balance)
	assert.Equal(t, "99900.000000", m.sellers.Balance().Balance)
}

func TestAClaimPaidFromThePartnersFundsNamesTheSellersOrder(t *testing.T) {
	m := newMarket(t)
	withdrawOrder := m.sellers.Seller("s", 140_000)
	m.Exec(`UPDATE withdraw_orders SET partner_reference = 'payout-7'`)
	l := m.buy("b", 140_000)
	m.cancel(l)
	m.buy("other", 140_000)
	m.rule(m.claim(l), db.CaseResolutionSETTLED).Want(http.StatusOK)

	assert.Zero(t, m.sellers.WithdrawOrder(withdrawOrder.Code).SettledKRW)
	assert.Equal(t, withdrawOrder.Code+" payout-7", world.Query[string](m.World, `SELECT order_code || ' ' || reference FROM ledger_entries WHERE type = 'DEBIT'`))
}

// lpLeg buys from the liquidity provider, and returns its trade's id too.
func (m *market) lpLeg(krw int64) (view.Leg, string) {
	m.T.Helper()
	m.buyers = m.Partner(client.NewPartner{LPEnabled: new(true)})
	l := m.buy("b", krw)
	require.Equal(m.T, db.LegTypeLP, l.Type)
	return l, world.Query[string](m.World, `SELECT trade_id FROM escrows`)
}

func TestAClaimOnAnLPLegIsPaidAgainstTheLP(t *testing.T) {
	m := newMarket(t)
	l, trade := m.lpLeg(140_000)
	require.NoError(t, m.Outside.CancelTrade(m.Ctx, trade))
	m.await(l, db.LegStatusCANCELLED)
	m.rule(m.claim(l), db.CaseResolutionSETTLED).Want(http.StatusOK)
	assert.Equal(t, l.USDT.String(), m.buyers.Balance().Balance)
	assert.Equal(t, "LP", world.Query[string](m.World, `SELECT counter_account::text FROM ledger_entries WHERE fact = $1`, l.Code))
}

func TestTheLPRulesOnItsLegUntilTheDisputeIsOverdue(t *testing.T) {
	m := newMarket(t)
	l, _ := m.lpLeg(140_000)
	dispute := m.dispute(l)
	m.rule(dispute, db.CaseResolutionCANCEL).Refused(fault.RulingNotDue)
	m.Exec(`UPDATE cases SET due_at = now()`)
	m.rule(dispute, db.CaseResolutionCANCEL).Want(http.StatusOK)
	assert.Equal(t, db.LegStatusCANCELLED, m.leg(l).Status)
}
