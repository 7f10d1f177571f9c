package payments

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/view"
)

func (m market) failLookUps(code string) {
	m.Outside.Break(m.T, sandbox.Fault{Service: sandbox.Bank, Only: "transactions", ResultCode: code})
}

// awaitLogged waits until a card's bank log has a line.
func (m market) awaitLogged(l view.Leg, line string) {
	m.T.Helper()
	m.Eventually("the log has "+line, func() bool {
		lines := m.looks(l)
		return len(lines) > 0 && lines[len(lines)-1] == line
	})
}

func (m market) awaitAlerts(kind view.AlertKind, want int) {
	m.T.Helper()
	m.Eventually(fmt.Sprint(want, " of ", kind, " are open"), func() bool {
		require.NoError(m.T, m.App.Bank.Review(m.Ctx))
		open, _ := m.alerts(kind)
		return open == want
	})
}

// paidAndReported is a card that the next answered look-up will settle.
func (m market) paidAndReported(userID string, krw int64) view.Leg {
	l := m.buy(userID, krw)
	m.pay(l, world.PayerName, krw)
	m.buyers.Report(l.Code)
	return l
}

func TestAFinalRefusalIsNeverTriedAgain(t *testing.T) {
	t.Parallel()
	for code, want := range map[string]db.BankProblem{
		"CF-12801": db.BankProblemLOGINREFUSED, "CF-13031": db.BankProblemACCOUNTREFUSED, "CF-04015": db.BankProblemCONNECTIONLOST,
	} {
		t.Run(code, func(t *testing.T) {
			m := newMarket(t)
			m.autoSeller("s", 500_000)
			m.failLookUps(code)
			l := m.paidAndReported("b", 100_000)
			m.awaitTold(m.sellers, view.MemberBankLoginFailed, 1)
			member := m.member("s")
			assert.Equal(t, []any{db.ConfirmModeMANUAL, &want}, []any{member.ConfirmMode, member.BankProblem})
			assert.Equal(t, "NOT_CONNECTED", m.payeesLeg(l).CheckByHand)
			assert.Zero(t, m.planned())
			m.awaitConnections(0)
			assert.Equal(t, 2, m.lookUps(), "one to connect, and one that was refused")

			m.failLookUps("")
			assert.Nil(t, world.Decode[view.Member](connect(m.sellers, "s")).BankProblem)
			m.await(l, db.LegStatusSETTLED)
		})
	}
}

func TestAnAccountWithTooManyLoginsIsLeftAloneForAnHour(t *testing.T) {
	m := newMarket(t)
	m.autoSeller("s", 500_000)
	m.Outside.Break(t, sandbox.Fault{Service: sandbox.Bank, Only: "transactions", ResultCode: "CF-12207", Times: 1})
	l := m.paidAndReported("b", 100_000)
	m.awaitLogged(l, "ERROR RESTING")
	assert.Equal(t, 2, m.lookUps())
	assert.Equal(t, "BANK_UNAVAILABLE", m.payeesLeg(l).CheckByHand)
	assert.Equal(t, db.ConfirmModeAUTO, m.member("s").ConfirmMode)
	assert.InDelta(t, 3600, world.Query[int](m.World, `SELECT extract(epoch FROM rest_until - now())::integer FROM bank_polls`), 60)
	assert.Empty(t, m.OpenAlerts())

	m.Exec(`UPDATE bank_polls SET rest_until = now()`)
	m.await(l, db.LegStatusSETTLED)
}

func TestARefusalOfOurOwnAccountStopsEveryLookUp(t *testing.T) {
	t.Parallel()
	for code, resume := range map[string]func(market){
		"CF-00012": func(m market) { m.Exec(`UPDATE bank_days SET day = day - 1`) },
		"CF-00401": func(m market) {
			m.Operator.Do("POST /api/admin/alerts/"+world.Query[string](m.World, `SELECT code FROM alerts WHERE kind = $1`, view.AlertBankStopped)+"/resolve", nil).Want(http.StatusOK)
		},
	} {
		t.Run(code, func(t *testing.T) {
			m := newMarket(t)
			m.autoSeller("s1", 100_000)
			m.autoSeller("s2", 50_000)
			m.Outside.Break(t, sandbox.Fault{Service: sandbox.Bank, Only: "transactions", ResultCode: code, Times: 1})
			first := m.paidAndReported("b1", 100_000)
			m.awaitAlerts(view.AlertBankStopped, 1)
			second := m.paidAndReported("b2", 50_000)
			m.awaitLogged(second, "ERROR STOPPED")
			assert.Equal(t, 3, m.lookUps())

			resume(m)
			m.await(first, db.LegStatusSETTLED)
			m.await(second, db.LegStatusSETTLED)
			m.awaitAlerts(view.AlertBankStopped, 0)
		})
	}
}

func TestTheLastOfTheDaysBudgetIsKeptForReportedCards(t *testing.T) {
	m := newMarket(t)
	m.Set("bankDailyLookUps", 10)
	m.autoSeller("s", 500_000)
	m.Exec(`UPDATE bank_days SET look_ups = 9`)
	l := m.buy("b1", 100_000)
	m.pay(l, world.PayerName, 100_000)
	m.awaitLogged(l, "ERROR OVER_BUDGET")
	m.awaitAlerts(view.AlertBankBudget, 1)
	m.buyers.Report(l.Code)
	m.await(l, db.LegStatusSETTLED)

	over := m.paidAndReported("b2", 50_000)
	m.awaitLogged(over, "ERROR OVER_BUDGET")
	assert.Equal(t, 2, m.lookUps())
	assert.Contains(t, string(m.Operator.Do("GET /metrics", nil).Want(http.StatusOK).Body), "dari_bank_look_ups_today 10")

	m.Set("bankDailyLookUps", 100)
	m.await(over, db.LegStatusSETTLED)
	m.awaitAlerts(view.AlertBankBudget, 0)
}

func TestHangingLookUpsHoldUpNoOthers(t *testing.T) {
	const hanging = 250
	m := newMarket(t)
	forEach := func(call func(id string, i int) *world.Reply) (replies []*world.Reply) {
		for len(replies) < hanging {
			replies = append(replies, world.AtOnce(10, func(i int) *world.Reply { return call(fmt.Sprint(len(replies)+i), len(replies)+i) })...)
		}
		for _, reply := range replies {
			require.Less(t, reply.Status, http.StatusMultipleChoices, "%s", reply.Body)
		}
		return replies
	}
	forEach(func(id string, i int) *world.Reply {
		m.sellers.Do("PUT /api/partner/members/"+id, figures{"name": "홍길동", "bankCode": "004", "accountNumber": fmt.Sprint(7000000 + i)})
		m.sellers.Do("POST /api/partner/p2p/withdraw-orders", figures{"partnerUserId": id, "amountKrw": 10_000}, "Idempotency-Key", world.Key())
		return connect(m.sellers, id)
	})
	m.Outside.Break(t, sandbox.Fault{Service: sandbox.Bank, BankCode: "0004", Mode: sandbox.ModeHang})
	for i, reply := range forEach(func(id string, _ int) *world.Reply { return m.buyers.TryBuy(id, 10_000) }) {
		legs := world.Decode[view.DepositOrder](reply).Legs
		if require.Len(t, legs, 1); i%2 == 0 {
			m.buyers.Report(legs[0].Code)
		}
	}
	m.Eventually("they all hang", func() bool { return m.lookUps() == 2*hanging })

	m.autoSeller("answers", 100_000)
	m.await(m.paidAndReported("prompt", 100_000), db.LegStatusSETTLED)
	m.awaitAlerts(view.AlertBankSlow, 1)
	assert.Equal(t, 1, world.Query[int](m.World, `
		SELECT max(jobs) FROM (SELECT count(*) AS jobs FROM river_job WHERE kind = 'bank_look' AND finalized_at IS NULL GROUP BY args->>'pollId') j`))
	m.Outside.Sandbox.Close() // lets the calls go, so that the process can stop
}

func TestConnectingProvesWhoseTheAccountIs(t *testing.T) {
	m := newMarket(t)
	m.sellers.Member("s", "홍길동")
	member := m.member("s")
	account := sandbox.BankAccount{BankCode: member.BankCode, AccountNumber: member.AccountNumber, HolderName: "김철수", BirthDate: "900101", AccountPassword: "4821"}
	require.NoError(t, m.Outside.SetBankAccount(m.Ctx, account))
	whole := map[string]any{"loginId": "hong", "password": "secret", "birthDate": "90.01.01", "accountPassword": "４８２１"}
	try := func(login map[string]any) *world.Reply {
		return m.sellers.Do("POST /api/partner/members/s/bank-connection", login)
	}

	try(with(whole, "birthDate", "901301")).Invalid("birthDate")
	try(with(whole, "accountPassword", "")).Refused(fault.BankAccountRefused)
	assert.NotContains(t, *try(whole).Refused(fault.BankHolderMismatch).Detail, "김철수")
	assert.Equal(t, new(db.BankProblemHOLDERMISMATCH), m.member("s").BankProblem)
	assert.Equal(t, 2, m.Outside.Called(t, sandbox.Bank, "disconnect"), "CODEF keeps neither login")

	account.HolderName = "홍*동"
	require.NoError(t, m.Outside.SetBankAccount(m.Ctx, account))
	assert.Equal(t, db.ConfirmModeAUTO, world.Decode[view.Member](try(whole)).ConfirmMode)
	assert.Equal(t, 3, m.lookUps())
	m.sellers.Sell("s", 100_000)
	m.await(m.paidAndReported("b", 100_000), db.LegStatusSETTLED)
}

func TestASlowConnectionIsShownAndNeverSignsInTwice(t *testing.T) {
	m := newMarket(t)
	m.sellers.Member("s", "홍길동")
	m.Outside.Break(t, sandbox.Fault{Service: sandbox.Bank, Only: "connect", DelayMs: int(2 * time.Second / time.Millisecond)})
	key, replies := world.Key(), make(chan *world.Reply, 3)
	for range cap(replies) {
		go func() {
			replies <- m.sellers.Do("POST /api/partner/members/s/bank-connection", login, "Idempotency-Key", key)
		}()
	}
	m.Eventually("the member is connecting", func() bool { return m.member("s").BankConnecting })
	for range cap(replies) {
		member := world.Decode[view.Member](<-replies)
		assert.Equal(t, []any{db.ConfirmModeAUTO, false}, []any{member.ConfirmMode, member.BankConnecting})
	}
	assert.Equal(t, 1, m.Outside.Called(t, sandbox.Bank, "connect"))
}
