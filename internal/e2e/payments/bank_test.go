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
	"dari/internal/e2e/world"
	"dari/internal/view"
)

func TestNamesAreReadAsBanksPrintThem(t *testing.T) {
	m := newMarket(t)
	m.autoSeller("s", 1_000_000)
	var legs []view.Leg
	for i, names := range [][2]string{
		{"홍길동", "토스 홍길동"}, {"홍길동", "홍　길동"}, {"알렉산드라킴벌리", "알렉산드라"}, {"김민수", "김민지"}, {"김민수", "박철수"},
	} {
		l := m.buyAs(fmt.Sprint("b", i), names[0], 100_000+int64(i)).Legs[0]
		m.pay(l, names[1], l.AmountKRW)
		legs = append(legs, l)
	}
	m.buyers.Report(legs[3].Code)

	for _, l := range legs[:3] {
		assert.Equal(t, new(db.SettledByBANK), m.await(l, db.LegStatusSETTLED).SettledBy)
	}
	dispute := m.awaitCase("disputes")
	assert.Equal(t, []any{legs[3].Code, db.CaseSourceBANKCHECK}, []any{dispute.LegCode, dispute.Source})
	m.awaitLook(legs[4])
	assert.Equal(t, db.LegStatusCREATED, m.leg(legs[4]).Status, "a stranger's deposit is nothing to an unreported leg")
	assert.Contains(t, m.looks(legs[4]), "NAME_MISMATCH ")

	m.pay(legs[3], "김민수", legs[3].AmountKRW)
	m.await(legs[3], db.LegStatusSETTLED)
	assert.Empty(t, cases(m.Operator, "/api/admin/disputes?open=true"), "the right deposit ends the dispute")
	for _, private := range []string{"박철수", "김민지", login["password"], legs[0].Account.AccountNumber} {
		assert.NotContains(t, m.Logs(), private)
	}
}

func TestADepositFromBeforeTheMatchIsNothing(t *testing.T) {
	m := newMarket(t)
	m.autoSeller("s", 500_000)
	l := m.buy("b", 100_000)
	m.payAt(l, world.PayerName, 100_000, l.CreatedAt.Add(-5*time.Minute))
	m.payAt(l, "박철수", 100_000, l.CreatedAt.Add(-time.Second))
	m.buyers.Report(l.Code)
	m.awaitLook(l)
	assert.Equal(t, db.LegStatusBANKPENDING, m.leg(l).Status)
	assert.Equal(t, []string{"UNVERIFIED "}, m.looks(l))
	assert.Zero(t, world.Query[int](m.World, `SELECT count(*) FROM bank_rows`), "other deposits are not kept")

	m.payAt(l, world.PayerName, 100_000, l.CreatedAt)
	m.await(l, db.LegStatusSETTLED)
}

func TestACardIsPaidAsAWhole(t *testing.T) {
	m := newMarket(t)
	m.autoSeller("s", 60_000)
	m.sellers.Sell("s", 40_000)
	legs := m.buyAs("b", world.PayerName, 100_000).Legs
	require.Len(t, legs, 2)
	m.pay(legs[0], world.PayerName, 60_000)
	m.awaitLook(legs[0])
	assert.Equal(t, "AMOUNT_SHORT", m.await(legs[1], db.LegStatusCREATED).AmountNote)

	m.pay(legs[0], world.PayerName, 100_000)
	m.await(legs[1], db.LegStatusSETTLED)
	assert.Equal(t, db.DepositStatusCOMPLETED, m.order(legs[0].DepositOrderCode).Status)
}

func TestOneDepositForTwinLegsPaysOnlyTheOneConfirmedByHand(t *testing.T) {
	m := newMarket(t)
	m.autoSeller("s", 500_000)
	first, second := m.buy("b1", 100_000), m.buy("b2", 100_000)
	m.pay(first, world.PayerName, 100_000)
	m.awaitLook(second)
	assert.Equal(t, db.LegStatusCREATED, m.leg(first).Status)
	assert.Contains(t, m.looks(second), "UNVERIFIED AMBIGUOUS")

	nextSecond()
	m.sellers.Confirm(first.Code)
	m.awaitLook(second)
	assert.Equal(t, db.LegStatusCREATED, m.leg(second).Status)
	assert.Contains(t, m.looks(first), "CONFIRMED BY_HAND")

	m.pay(second, world.PayerName, 100_000)
	m.await(second, db.LegStatusSETTLED)
}

func TestAHandConfirmationUsesItsRowWhoeverLooks(t *testing.T) {
	m := newMarket(t)
	m.autoSeller("auto", 100_000)
	account := m.member("auto")
	watched := m.buy("b1", 100_000)
	other := m.FundedPartner("1000")
	world.OK[client.Member](other.PutMember(m.Ctx, "manual", client.MemberDetails{
		Name: "홍길동(개인)", BankCode: account.BankCode, AccountNumber: account.AccountNumber,
	}))
	other.Sell("manual", 100_000)
	connect(other, "manual").Want(http.StatusOK)
	byHand := m.buy("b2", 100_000)
	m.pay(byHand, world.PayerName, 100_000)
	m.awaitLook(watched)
	nextSecond()
	other.Confirm(byHand.Code)
	m.awaitLook(watched)
	assert.Equal(t, db.LegStatusCREATED, m.leg(watched).Status)
	assert.Contains(t, m.looks(byHand), "CONFIRMED BY_HAND")
}

func TestTheSellerConfirmsWhileTheBankCheckRuns(t *testing.T) {
	t.Parallel()
	for _, sellerFirst := range []bool{true, false} {
		t.Run(fmt.Sprint("seller first: ", sellerFirst), func(t *testing.T) {
			m := newMarket(t)
			m.sellers.Seller("s", 500_000)
			l := m.buy("b", 100_000)
			m.pay(l, world.PayerName, 100_000)
			m.pauseLooks()
			connect(m.sellers, "s").Want(http.StatusOK)

			release, confirmed := m.holdOrder(l), make(chan *world.Reply, 1)
			steps := []func(){
				func() {
					go func() { confirmed <- m.sellers.Do("POST /api/partner/p2p/legs/"+l.Code+"/confirm", nil) }()
				},
				m.resumeLooks,
			}
			want := db.SettledByPAYEE
			if !sellerFirst {
				steps[0], steps[1], want = steps[1], steps[0], db.SettledByBANK
			}
			for i, step := range steps {
				step()
				m.AwaitBlocked(i + 1)
			}
			release()

			assert.Equal(t, &want, world.Decode[view.Leg](<-confirmed).SettledBy)
			m.Eventually("the row is used", func() bool { return world.Query[int](m.World, `SELECT count(*) FROM bank_row_uses`) == 1 })
			assert.Equal(t, 1, m.credits(l))
			assert.Equal(t, 1, m.told(m.buyers, view.LegSettled))
			assert.NotContains(t, m.Logs(), "level=ERROR")
		})
	}
}

// pauseLooks keeps every account, even one connected later, from being looked up.
func (m market) pauseLooks() {
	m.Exec(`ALTER TABLE bank_polls ALTER busy_until SET DEFAULT '2999-01-01'`)
}

func (m market) resumeLooks() { m.Exec(`UPDATE bank_polls SET busy_until = 'epoch'`) }

func TestATwinConfirmedByHandDuringALookUpKeepsItsRow(t *testing.T) {
	m := newMarket(t)
	m.pauseLooks()
	m.autoSeller("s", 500_000)
	first, second := m.buy("b1", 100_000), m.buy("b2", 100_000)
	m.Exec(`UPDATE deposit_orders SET started_at = started_at - interval '1 minute'; UPDATE legs SET bank_due_at = now()`)
	m.payAt(first, world.PayerName, 100_000, time.Now().Add(-time.Second))

	release, confirmed := m.holdOrder(first), make(chan *world.Reply, 1)
	go func() { confirmed <- m.sellers.Do("POST /api/partner/p2p/legs/"+first.Code+"/confirm", nil) }()
	m.AwaitBlocked(1)
	m.resumeLooks()
	m.AwaitBlocked(2) // the look-up has its rows, and has listed both legs as live
	release()
	(<-confirmed).Want(http.StatusOK)

	m.awaitLook(second)
	assert.Equal(t, db.LegStatusCREATED, m.leg(second).Status)
	assert.Equal(t, []string{"CONFIRMED BY_HAND"}, m.looks(first))
}

func TestTheLastLook(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		paid          int64
		expiryDispute bool
		want          db.LegStatus
		note          string
	}{
		"finds the payment":    {paid: 100_000, want: db.LegStatusSETTLED},
		"finds too little":     {paid: 99_000, want: db.LegStatusDISPUTED, note: "AMOUNT_SHORT"},
		"finds too much":       {paid: 1_000_000, want: db.LegStatusDISPUTED, note: "AMOUNT_OVER"},
		"finds nothing":        {want: db.LegStatusFAILED},
		"disputes if told to ": {expiryDispute: true, want: db.LegStatusDISPUTED},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMarket(t)
			m.Set("expiryDispute", c.expiryDispute)
			m.pauseLooks()
			m.autoSeller("s", 500_000)
			l := m.buy("b", 100_000)
			m.pass(l.DepositOrderCode, 15*time.Minute)
			m.swept()
			require.Equal(t, db.LegStatusCREATED, m.leg(l).Status, "it waits for the look")
			if c.paid > 0 {
				m.pay(l, world.PayerName, c.paid)
			}
			m.resumeLooks()
			assert.Equal(t, c.note, m.await(l, c.want).AmountNote)
			if c.want == db.LegStatusDISPUTED {
				assert.Equal(t, db.CaseSourceEXPIRY, m.awaitCase("disputes").Source)
				assert.Zero(t, world.Query[int](m.World, `SELECT count(*) FROM bank_row_uses`))
			}
		})
	}
}

func TestARetriedPurchaseIsPaidRatherThanTheCancelledOne(t *testing.T) {
	m := newMarket(t)
	m.autoSeller("s", 500_000)
	m.cancel(m.buy("b", 100_000))
	again := m.buy("b", 100_000)
	m.pay(again, world.PayerName, 100_000)
	m.await(again, db.LegStatusSETTLED)
	assert.Empty(t, cases(m.Operator, "/api/admin/claims"))
}
