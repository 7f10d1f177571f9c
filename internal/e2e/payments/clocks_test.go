package payments

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/view"
)

// unstarted places an order through the widget, which shows no account until it is started.
func (m market) unstarted(userID string) string {
	m.T.Helper()
	return world.Decode[view.BuyerOrder](m.buyers.AsBuyer(userID, world.PayerName).
		Do("POST /widgets/api/p2p/order", map[string]any{"amountKrw": 100_000})).Code
}

func (m market) awaitClose(code string) (order view.DepositOrder) {
	m.T.Helper()
	m.Eventually("the order closes", func() bool { order = m.order(code); return order.CloseReason != nil })
	return order
}

func TestEachCloseReason(t *testing.T) {
	twoCards := func(m market) []view.Leg { return m.buyAs("b", world.PayerName, 200_000).Legs }
	type ending struct {
		status db.DepositStatus
		reach  func(market) string
	}
	endings := map[db.CloseReason]ending{
		db.CloseReasonALLSETTLED: {db.DepositStatusCOMPLETED, func(m market) string {
			legs := twoCards(m)
			m.sellers.Confirm(legs[0].Code)
			m.sellers.Confirm(legs[1].Code)
			return legs[0].DepositOrderCode
		}},
		db.CloseReasonPARTIALEXPIRE: {db.DepositStatusPARTIALLYCOMPLETED, func(m market) string {
			legs := twoCards(m)
			m.sellers.Confirm(legs[0].Code)
			m.Exec(`UPDATE deposit_orders SET transfer_due_at = now(), wake_at = now()`)
			return legs[0].DepositOrderCode
		}},
		db.CloseReasonPARTIALLATESETTLE: {db.DepositStatusPARTIALLYCOMPLETED, func(m market) string {
			legs := twoCards(m)
			m.pass(legs[0].DepositOrderCode, 14*time.Minute)
			m.buyers.Report(legs[0].Code)
			m.pass(legs[0].DepositOrderCode, time.Minute)
			m.await(legs[1], db.LegStatusFAILED)
			m.sellers.Confirm(legs[0].Code)
			return legs[0].DepositOrderCode
		}},
		db.CloseReasonBUYERCANCEL: {db.DepositStatusCANCELLED, func(m market) string {
			l := m.buy("b", 100_000)
			m.cancel(l)
			return l.DepositOrderCode
		}},
		db.CloseReasonADMINCANCEL: {db.DepositStatusCANCELLED, func(m market) string {
			code := m.unstarted("b")
			m.Operator.Do("POST /api/admin/deposit-orders/"+code+"/cancel", nil).Want(http.StatusOK)
			return code
		}},
		db.CloseReasonSTARTTIMEOUT: {db.DepositStatusCANCELLED, func(m market) string {
			code := m.unstarted("b")
			m.pass(code, 3*time.Minute)
			return code
		}},
		db.CloseReasonALLCANCELLED: {db.DepositStatusCANCELLED, func(m market) string {
			l := m.buy("b", 100_000)
			m.rule(m.dispute(l), db.CaseResolutionCANCEL).Want(http.StatusOK)
			return l.DepositOrderCode
		}},
		db.CloseReasonNOSETTLEMENTEXPIRE: {db.DepositStatusEXPIRED, func(m market) string {
			code := twoCards(m)[0].DepositOrderCode
			m.pass(code, 15*time.Minute)
			return code
		}},
		db.CloseReasonUNFILLEDNOLIQUIDITY: {db.DepositStatusFAILED, func(m market) string { return m.buyers.Buy("b", 300_000).Code }},
		db.CloseReasonMATCHFAILED: {db.DepositStatusFAILED, func(m market) string {
			require.NoError(m.T, m.Outside.SetLP(m.Ctx, sandbox.LPSettings{Mode: sandbox.ModeDown}))
			m.Operator.Do("PATCH /api/admin/partners/"+m.buyers.Code, map[string]any{"lpEnabled": true}).Want(http.StatusOK)
			return m.buyers.Buy("b", 300_000).Code
		}},
	}
	t.Parallel()
	for _, reason := range db.AllCloseReasonValues() {
		t.Run(string(reason), func(t *testing.T) {
			m := newMarket(t)
			withdrawOrders := []client.WithdrawOrder{m.sellers.Seller("s1", 100_000), m.sellers.Seller("s2", 100_000)}
			order := m.awaitClose(endings[reason].reach(m))
			assert.Equal(t, []any{endings[reason].status, reason}, []any{order.Status, *order.CloseReason})
			onSale := m.sellers.WithdrawOrder(withdrawOrders[0].Code).AvailableKRW + m.sellers.WithdrawOrder(withdrawOrders[1].Code).AvailableKRW
			assert.Equal(t, 200_000-order.SettledKRW, onSale)
			assert.Equal(t, 1, m.told(m.buyers, view.DepositOrderClosed))
		})
	}
}

func TestTheStartClockStopsAtTheStartAndCanBeSwitchedOff(t *testing.T) {
	m := newMarket(t)
	m.sellers.Seller("s", 500_000)
	started, early := m.unstarted("b1"), m.unstarted("b2")
	m.buyers.AsBuyer("b1", world.PayerName).Do("POST /widgets/api/p2p/order/"+started+"/start", nil).Want(http.StatusOK)
	m.Set("startGuard", false)
	unguarded := m.unstarted("b3")
	m.pass(started, 5*time.Minute)
	m.pass(unguarded, 5*time.Minute)
	m.pass(early, 2*time.Minute)
	m.swept()
	for _, code := range []string{started, early, unguarded} {
		assert.Equal(t, db.DepositStatusMATCHED, m.order(code).Status)
	}
	m.pass(unguarded, 10*time.Minute)
	assert.Equal(t, db.DepositStatusEXPIRED, m.awaitClose(unguarded).Status)
}

func TestAReportAtTheLastMomentGivesTheSellerTheirFullTime(t *testing.T) {
	m := newMarket(t)
	m.sellers.Seller("s", 500_000)
	l := m.buy("b", 100_000)
	after := func(d time.Duration) { m.pass(l.DepositOrderCode, d); m.swept() }
	warnings := func() []int {
		return []int{m.told(m.buyers, view.DepositOrderExpiring), m.told(m.sellers, view.LegExpiring)}
	}

	after(12 * time.Minute)
	assert.Equal(t, []int{0, 0}, warnings())
	after(time.Minute)
	assert.Equal(t, []int{1, 1}, warnings())
	after(time.Minute)
	reported := m.buyers.Report(l.Code)
	assert.Equal(t, 10*time.Minute, reported.ConfirmDueAt.Sub(*reported.TransferReportedAt))

	after(4 * time.Minute)
	assert.Zero(t, m.told(m.sellers, view.LegReminder))
	after(5 * time.Minute)
	assert.Equal(t, db.LegStatusBANKPENDING, m.leg(l).Status)
	after(time.Minute)
	assert.Equal(t, db.CaseSourceCONFIRMTIMEOUT, m.awaitCase("disputes").Source)
	assert.Equal(t, 1, m.told(m.sellers, view.LegReminder))
	assert.Equal(t, []int{1, 1}, warnings())
	assert.Equal(t, db.DepositStatusMATCHED, m.order(l.DepositOrderCode).Status, "a dispute keeps the order open")
}

func TestNobodyTimesOutWhileTheServiceIsDown(t *testing.T) {
	m := newMarket(t)
	m.Set("abandonLimit", 1)
	m.sellers.Seller("s", 500_000)
	unpaid, reported := m.buy("b1", 100_000), m.buy("b2", 100_000)
	m.buyers.Report(reported.Code)
	codes := []string{unpaid.DepositOrderCode, reported.DepositOrderCode, m.unstarted("b3")}

	m.Stop()
	for _, code := range codes {
		m.pass(code, 20*time.Minute)
	}
	m.Exec(`UPDATE heartbeat SET beat_at = now() - interval '20 minutes'`)
	m.Restart()
	m.NewProcess()
	m.swept()

	for _, code := range codes {
		assert.Equal(t, db.DepositStatusMATCHED, m.order(code).Status)
	}
	assert.WithinDuration(t, *unpaid.TransferDueAt, *m.leg(unpaid).TransferDueAt, time.Minute, "moved out by the gap, once")
	assert.Equal(t, db.LegStatusBANKPENDING, m.leg(reported).Status)
	m.sellers.Confirm(unpaid.Code)
	m.buy("b1", 100_000)
}

func TestLimitsCoolDownAndBlocks(t *testing.T) {
	m := newMarket(t)
	m.Set("buyerDailyKrw", 300_000, "abandonLimit", 2)
	m.sellers.Seller("s", 5_000_000)
	m.buyers.TryBuy("b", 9_999).Refused(fault.AmountOutOfRange)
	m.buyers.TryBuy("b", 10_000_001).Refused(fault.AmountOutOfRange)

	m.sellers.Confirm(m.buy("big", 200_000).Code)
	m.cancel(m.buy("big", 100_000))
	m.buyers.TryBuy("big", 100_001).Refused(fault.DailyLimitExceeded)
	m.sellers.Confirm(m.buy("big", 100_000).Code)
	m.Exec(`UPDATE deposit_orders SET created_at = created_at - interval '24 hours'`)
	m.buy("big", 300_000)

	m.cancel(m.buy("idle", 100_000))
	code := m.unstarted("idle")
	m.pass(code, 3*time.Minute)
	m.awaitClose(code)
	refused := m.buyers.TryBuy("idle", 100_000)
	refused.Refused(fault.CoolingDown)
	assert.NotEmpty(t, refused.Header.Get("Retry-After"))
	m.Exec(`UPDATE strikes SET created_at = created_at - interval '1 hour'`)
	live := m.buy("idle", 100_000)

	m.buyers.Do("PUT /api/partner/blocks/idle", map[string]string{"reason": "test"}).Want(http.StatusOK)
	m.sellers.Do("PUT /api/partner/blocks/s", map[string]string{"reason": "test"}).Want(http.StatusOK)
	m.sellers.Confirm(live.Code)
	m.buyers.TryBuy("idle", 100_000).Refused(fault.UserBlocked)
	assert.EqualValues(t, db.DepositStatusFAILED, m.buyers.Buy("other", 100_000).Status, "a blocked seller gets no new legs")
}
