package payments

import (
	"fmt"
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

func (m market) lookUps() int { return m.Outside.Called(m.T, sandbox.Bank, "transactions") }

// planned counts the legs that have a look-up to come.
func (m market) planned() int {
	return world.Query[int](m.World, `SELECT count(*) FROM legs WHERE bank_watch AND bank_due_at IS NOT NULL`)
}

func (m market) awaitConnections(n int) {
	m.T.Helper()
	m.Eventually("CODEF has forgotten the rest", func() bool { return world.Query[int](m.World, `SELECT count(*) FROM bank_connections`) == n })
}

func TestConnectingAndDisconnecting(t *testing.T) {
	m := newMarket(t)
	m.sellers.Seller("s", 500_000)
	seller, l := m.sellers.AsSeller("s"), m.buy("b", 100_000)
	m.buyers.Report(l.Code)

	key := world.Key()
	for range 2 {
		assert.Equal(t, db.ConfirmModeAUTO, world.Decode[view.Member](seller.Do("POST /seller/api/bank-connection", login, "Idempotency-Key", key)).ConfirmMode)
	}
	assert.Equal(t, 1, m.told(m.sellers, view.MemberBankConnected))
	m.awaitLook(l)
	connect(m.sellers, "s").Want(http.StatusOK)
	m.awaitConnections(1)

	for range 2 {
		assert.Equal(t, db.ConfirmModeMANUAL, world.Decode[view.Member](seller.Do("DELETE /seller/api/bank-connection", nil)).ConfirmMode)
	}
	assert.Zero(t, m.planned())
	assert.Equal(t, 1, m.told(m.sellers, view.MemberBankDisconnected))
	assert.Equal(t, 1, m.told(m.sellers, view.LegCheckByHand))
	m.awaitConnections(0)
	assert.Equal(t, m.Outside.Called(t, sandbox.Bank, "connect"), m.Outside.Called(t, sandbox.Bank, "disconnect"))
}

func TestConnectionsThatCannotBeMade(t *testing.T) {
	m := newMarket(t)
	m.sellers.Member("s", "홍길동")
	world.OK[client.Member](m.sellers.PutMember(m.Ctx, "kakao", client.MemberDetails{Name: "홍길동", BankCode: "090", AccountNumber: "3333011234567"}))
	assert.Contains(t, *connect(m.sellers, "kakao").Refused(fault.BankNotSupported).Detail, "카카오뱅크")
	connect(m.buyers, "s").Refused(fault.NotFound)
	m.sellers.Do("POST /api/partner/members/s/bank-connection", map[string]string{"loginId": "a", "password": ""}).Invalid("password")

	for code, want := range map[string]fault.Code{"CF-12801": fault.BankLoginFailed, "CF-03002": fault.BankLoginFailed, "CF-12041": fault.BankUnavailable} {
		m.Outside.Break(t, sandbox.Fault{Service: sandbox.Bank, ResultCode: code})
		connect(m.sellers, "s").Refused(want)
	}
	assert.Equal(t, db.ConfirmModeMANUAL, m.member("s").ConfirmMode)
}

func TestLegsOnAnOldAccountAreStillChecked(t *testing.T) {
	m := newMarket(t)
	m.autoSeller("s", 500_000)
	old := m.buy("b1", 100_000)
	assert.EqualValues(t, db.ConfirmModeMANUAL, m.sellers.Member("s", "홍길동").ConfirmMode)
	m.buy("b2", 100_000)
	require.NoError(t, m.App.Bank.EndIdle(m.Ctx))

	m.pay(old, world.PayerName, 100_000)
	m.await(old, db.LegStatusSETTLED)
	m.Exec(`UPDATE legs SET closed_at = closed_at - interval '25 hours', bank_due_at = NULL WHERE closed_at IS NOT NULL`)
	require.NoError(t, m.App.Bank.EndIdle(m.Ctx))
	m.awaitConnections(0)
}

func TestAnAccountIsLookedUpOnceAPeriodWhoeverAsks(t *testing.T) {
	m := newMarket(t)
	m.NewProcess()
	m.Set("bankPollSeconds", 3600)
	m.pauseLooks()
	m.autoSeller("s1", 100_000)
	account := m.member("s1")
	world.OK[client.Member](m.sellers.PutMember(m.Ctx, "s2", client.MemberDetails{Name: "홍길순", BankCode: account.BankCode, AccountNumber: account.AccountNumber}))
	m.sellers.Sell("s2", 200_000)
	connect(m.sellers, "s2").Want(http.StatusOK)
	legs := []view.Leg{m.buy("b1", 100_000), m.buy("b2", 150_000)}
	for _, l := range legs {
		m.pay(l, world.PayerName, l.AmountKRW)
		m.buyers.Report(l.Code)
	}
	// A lease that a killed process left behind runs out by itself.
	m.Exec(`UPDATE bank_polls SET busy_until = now() + interval '1 second'`)
	for _, l := range legs {
		m.await(l, db.LegStatusSETTLED)
	}

	m.buyers.Report(m.buy("b3", 50_000).Code)
	for _, err := range world.AtOnce(4, func(int) error { return m.App.Bank.Sweep(m.Ctx) }) {
		require.NoError(t, err)
	}
	assert.Equal(t, 1, world.Query[int](m.World, `SELECT count(*) FROM river_job WHERE kind = 'bank_look'`))
	assert.Equal(t, 3, m.lookUps(), "one for each connection, and one for the cards")
}

func TestAnOutageDisputesNothingAndAlertsOnce(t *testing.T) {
	m := newMarket(t)
	for i := range 5 {
		m.autoSeller(fmt.Sprint("s", i), 1_000_000)
	}
	m.setBank(sandbox.ModeDown)
	var legs []view.Leg
	for i := range 50 {
		legs = append(legs, m.buy(fmt.Sprint("b", i), 50_000+int64(i)))
		if i%2 == 0 {
			m.pay(legs[i], world.PayerName, legs[i].AmountKRW)
			m.buyers.Report(legs[i].Code)
		}
	}
	m.awaitTold(m.sellers, view.LegCheckByHand, 25)
	for _, l := range legs {
		m.pass(l.DepositOrderCode, 21*time.Minute)
	}
	m.swept()
	m.Eventually("the operator is told", func() bool { open, _ := m.alerts(view.AlertBankOutage); return open == 1 })
	for i, l := range legs {
		assert.Equal(t, []db.LegStatus{db.LegStatusBANKPENDING, db.LegStatusFAILED}[i%2], m.leg(l).Status)
	}
	assert.Contains(t, m.looks(legs[0]), "ERROR CF-12041")

	m.setBank(sandbox.ModeOK)
	for i := 0; i < len(legs); i += 2 {
		m.await(legs[i], db.LegStatusSETTLED)
	}
	m.Eventually("the alert is cleared", func() bool { open, _ := m.alerts(view.AlertBankOutage); return open == 0 })
	_, ever := m.alerts(view.AlertBankOutage)
	assert.Equal(t, 1, ever)
	assert.Equal(t, 25, m.told(m.sellers, view.LegCheckByHand))
	assert.Empty(t, cases(m.Operator, "/api/admin/disputes"))
}

func TestAnUnreadableBankHoldsAReportedLegOnlySoLong(t *testing.T) {
	m := newMarket(t)
	m.autoSeller("s", 500_000)
	m.Outside.Break(t, sandbox.Fault{Service: sandbox.Bank, Only: "transactions", Mode: sandbox.ModeUnreadable})
	l := m.buy("b", 100_000)
	m.buyers.Report(l.Code)
	m.awaitTold(m.sellers, view.LegCheckByHand, 1)
	m.pass(l.DepositOrderCode, 59*time.Minute)
	m.swept()
	assert.Equal(t, db.LegStatusBANKPENDING, m.leg(l).Status)
	m.pass(l.DepositOrderCode, time.Minute)
	assert.Equal(t, db.CaseSourceCONFIRMTIMEOUT, m.awaitCase("disputes").Source)
	assert.Equal(t, []string{"ERROR NO_ANSWER"}, m.looks(l))
}
