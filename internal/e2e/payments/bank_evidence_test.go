package payments

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/view"
)

// awaitOwed waits until the refunds owed are of these amounts.
func (m market) awaitOwed(krw ...int64) {
	m.T.Helper()
	var owed []int64
	m.Eventually(fmt.Sprint("refunds of ", krw, " are owed"), func() bool {
		owed = nil
		for _, k := range cases(m.Operator, "/api/admin/refunds") {
			owed = append(owed, *k.RefundKRW)
		}
		return len(owed) >= len(krw)
	})
	assert.ElementsMatch(m.T, krw, owed)
}

func (m market) notes(k view.Case) (notes []view.CaseNote) {
	list := map[db.CaseKind]string{db.CaseKindDISPUTE: "disputes", db.CaseKindCLAIM: "claims"}[k.Kind]
	for _, entry := range world.Decode[view.OperatorCase](m.Operator.Do("GET /api/admin/"+list+"/"+k.Code, nil)).Timeline {
		if entry.Note != nil {
			notes = append(notes, *entry.Note)
		}
	}
	return notes
}

// payeesLeg is a live card as the page of the seller "s" shows it.
func (m market) payeesLeg(l view.Leg) view.Payment {
	payments := world.Decode[view.SellerOverview](m.sellers.AsSeller("s").Do("GET /seller/api/overview", nil)).Payments
	return payments[slices.IndexFunc(payments, func(p view.Payment) bool { return p.LegCode == l.Code })]
}

func TestOnlyADepositFromTheStartOnPaysACard(t *testing.T) {
	m := newMarket(t)
	m.autoSeller("s", 500_000)
	buyer := m.buyers.AsBuyer("b", world.PayerName)
	order := world.Decode[view.BuyerOrder](buyer.Do("POST /widgets/api/p2p/order", map[string]any{"amountKrw": 100_000}, "Idempotency-Key", world.Key()))
	unstarted, other := view.Leg{Code: order.Cards[0].Code}, m.buyAs("other", "박철수", 50_000).Legs[0]
	m.pay(other, world.PayerName, 100_000)
	m.awaitLook(other)
	assert.Equal(t, db.LegStatusCREATED, m.leg(unstarted).Status, "its buyer has not seen the account")

	nextSecond()
	buyer.Do("POST /widgets/api/p2p/order/"+order.Code+"/start", nil).Want(http.StatusOK)
	m.awaitLook(unstarted)
	assert.Equal(t, db.LegStatusCREATED, m.leg(unstarted).Status, "the deposit is older than the start")
	m.pay(other, world.PayerName, 100_000)
	m.await(unstarted, db.LegStatusSETTLED)
}

func TestWhatIsLeftOfANameMustNameAPerson(t *testing.T) {
	m := newMarket(t)
	m.autoSeller("s", 1_000_000)
	var legs []view.Leg
	for i, names := range [][2]string{{"KIM MINSU", "KIM MIN"}, {"주식회사 가나", "주식회사"}, {"카카오페이", "카카오페이"}, {"김민수", "김민수(토스)"}} {
		legs = append(legs, m.buyAs(fmt.Sprint("b", i), names[0], 100_000+int64(i)).Legs[0])
		m.pay(legs[i], names[1], legs[i].AmountKRW)
	}
	m.await(legs[3], db.LegStatusSETTLED)
	for _, l := range legs[:3] {
		assert.Equal(t, db.LegStatusCREATED, m.leg(l).Status, l.PayerName)
	}
	assert.Equal(t, "AMBIGUOUS", m.payeesLeg(legs[2]).CheckByHand)
}

func TestNoDepositInThePayersNameIsDropped(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		paid        []int64
		end         func(market, view.Leg)
		owed        []int64
		claimedWith []db.CaseNote
	}{
		"twice":                    {paid: []int64{100_000, 100_000}, owed: []int64{100_000}},
		"short, and then right":    {paid: []int64{10_000, 100_000}, owed: []int64{10_000}},
		"too much, and confirmed":  {paid: []int64{130_000}, end: func(m market, l view.Leg) { m.sellers.Confirm(l.Code) }, owed: []int64{30_000}},
		"in parts, and confirmed":  {paid: []int64{60_000, 40_000}, end: func(m market, l view.Leg) { m.sellers.Confirm(l.Code) }},
		"short, and cancelled":     {paid: []int64{99_000}, end: market.cancel, claimedWith: []db.CaseNote{db.CaseNoteDEPOSITEXTRA}},
		"short, and ruled nothing": {paid: []int64{99_000}, end: func(m market, l view.Leg) { m.rule(m.dispute(l), db.CaseResolutionCANCEL).Want(http.StatusOK) }, claimedWith: []db.CaseNote{db.CaseNoteDEPOSITEXTRA}},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMarket(t)
			m.autoSeller("s", 500_000)
			l := m.buy("b", 100_000)
			for _, krw := range c.paid {
				m.pay(l, world.PayerName, krw)
			}
			if c.end != nil {
				c.end(m, l)
			}
			m.Eventually("every deposit is used", func() bool { return world.Query[int](m.World, `SELECT count(*) FROM bank_row_uses`) == len(c.paid) })
			m.awaitLook(l)
			m.awaitOwed(c.owed...)
			claims := cases(m.Operator, "/api/admin/claims?open=true")
			require.Len(t, claims, len(c.claimedWith))
			for _, claim := range claims {
				notes := m.notes(claim)
				assert.Equal(t, c.claimedWith[0], notes[len(notes)-1].Code)
				assert.Equal(t, db.TradingStatusPAUSED, m.member("s").TradingStatus)
			}
		})
	}
}

func TestASecondPaymentAfterTheSettlementIsOwedBack(t *testing.T) {
	m := newMarket(t)
	m.autoSeller("s", 500_000)
	l, connecting := m.buy("b", 100_000), m.lookUps()
	m.pay(l, world.PayerName, 100_000)
	m.buyers.Report(l.Code)
	m.await(l, db.LegStatusSETTLED)

	m.pay(l, world.PayerName, 100_000)
	m.Exec(`UPDATE legs SET closed_at = closed_at - interval '12 seconds', bank_due_at = bank_due_at - interval '12 seconds'`)
	m.awaitOwed(100_000)
	assert.Equal(t, 1, m.credits(l))
	assert.LessOrEqual(t, m.lookUps()-connecting, 3)
	assert.True(t, world.Query[bool](m.World, `SELECT bank_due_at >= closed_at + interval '1 day' FROM legs`), "a prompt payment takes no more look-ups that day")

	m.pay(l, world.PayerName, 70_000)
	m.Exec(`UPDATE legs SET closed_at = closed_at - interval '30 hours', bank_due_at = bank_due_at - interval '30 hours'`)
	m.awaitOwed(100_000, 70_000)
	assert.Zero(t, m.planned(), "that was the last")
}

func TestADepositThatARulingHasAccountedForIsUsedUp(t *testing.T) {
	t.Parallel()
	for name, paid := range map[string][]int64{"whole": {100_000}, "in parts": {70_000, 30_000}} {
		t.Run(name, func(t *testing.T) {
			m := newMarket(t)
			m.autoSeller("s", 500_000)
			m.setBank(sandbox.ModeDown)
			l := m.buy("b", 100_000)
			for _, krw := range paid {
				m.pay(l, world.PayerName, krw)
			}
			m.Operator.Do("POST /api/admin/disputes/"+m.dispute(l).Code+"/resolve",
				map[string]any{"resolution": "CANCEL", "receivedKrw": 100_000, "refundKrw": 100_000}).Want(http.StatusOK)

			m.setBank(sandbox.ModeOK)
			m.awaitLook(l)
			assert.Equal(t, len(paid), world.Query[int](m.World, `SELECT count(*) FROM bank_row_uses`))
			assert.Empty(t, cases(m.Operator, "/api/admin/claims"))
			m.awaitOwed(100_000)

			m.pay(l, world.PayerName, 5_000)
			m.awaitLook(l)
			m.awaitOwed(100_000, 5_000)
		})
	}
}

func TestARulingThatPaysShortUsesUpTheShortDeposit(t *testing.T) {
	m := newMarket(t)
	m.autoSeller("s", 500_000)
	l := m.buy("b", 140_000)
	m.pay(l, world.PayerName, 14_000)
	m.Operator.Do("POST /api/admin/disputes/"+m.dispute(l).Code+"/resolve", map[string]any{"resolution": "CONFIRM", "receivedKrw": 14_000}).Want(http.StatusOK)
	m.awaitLook(l)
	m.awaitOwed()

	m.pay(l, world.PayerName, 126_000)
	m.awaitLook(l)
	m.awaitOwed(126_000)
}

func TestAClaimIsUpheldForWhatTheBankHasShown(t *testing.T) {
	m := newMarket(t)
	m.kakaoSeller(m.sellers, 1_000_000)
	for i, c := range []struct {
		paid       []int64
		resolution db.CaseResolution
	}{{[]int64{5_000}, db.CaseResolutionREFUNDED}, {[]int64{100_000, 100_000}, db.CaseResolutionSETTLED}} {
		m.sellers.Do("POST /api/partner/members/s/resume", nil).Want(http.StatusOK)
		l := m.buy(fmt.Sprint("b", i), 100_000)
		m.cancel(l)
		for _, krw := range c.paid {
			push(m.sellers, depositFor(l, krw)).Want(http.StatusCreated)
		}
		claim := m.awaitCase("claims")
		for range 2 {
			m.rule(claim, c.resolution).Want(http.StatusOK)
		}
	}
	m.awaitOwed(5_000, 100_000)
}

func TestADepositThatFitsAConfirmedCardAndANewerOneGoesToNeither(t *testing.T) {
	m := newMarket(t)
	m.autoSeller("s", 500_000)
	old := m.buy("b", 100_000)
	m.sellers.Confirm(old.Code)
	next := m.buy("b", 100_000)
	m.pay(next, world.PayerName, 100_000)

	m.awaitTold(m.sellers, view.LegCheckByHand, 1)
	assert.Equal(t, "AMBIGUOUS", m.payeesLeg(next).CheckByHand)
	assert.NotContains(t, string(m.buyers.Do("GET /api/partner/p2p/legs/"+next.Code, nil).Body), "AMBIGUOUS")
	assert.Zero(t, world.Query[int](m.World, `SELECT count(*) FROM bank_row_uses`))

	m.cancel(next)
	claim := m.awaitCase("claims")
	assert.Equal(t, next.Code, claim.LegCode, "however the newer card ends, the deposit is not lost to it")
}

func TestAMemberWhoHasNotConnectedTakesAndLearnsNothing(t *testing.T) {
	m := newMarket(t)
	m.autoSeller("real", 100_000)
	account, genuine := m.member("real"), m.buy("b1", 100_000)
	other := m.FundedPartner("1000")
	world.OK[client.Member](other.PutMember(m.Ctx, "copy", client.MemberDetails{Name: account.Name, BankCode: account.BankCode, AccountNumber: account.AccountNumber}))
	other.Sell("copy", 200_000)
	confirmed, live := m.buy("b2", 100_000), m.buy("b3", 100_000)
	other.Confirm(confirmed.Code)

	m.pay(genuine, world.PayerName, 100_000)
	assert.Equal(t, new(db.SettledByBANK), m.await(genuine, db.LegStatusSETTLED).SettledBy)
	assert.Equal(t, db.LegStatusCREATED, m.leg(live).Status)
	assert.Empty(t, append(m.looks(confirmed), m.looks(live)...))
	assert.Zero(t, m.told(other, view.LegCheckByHand)+m.told(other, view.LegAmountNoted))

	connect(other, "copy").Want(http.StatusOK)
	m.awaitLook(live)
	assert.Equal(t, db.LegStatusCREATED, m.leg(live).Status, "one deposit pays once among those who have connected")
}

func TestACaseSaysWhereEachNameCameFrom(t *testing.T) {
	t.Parallel()
	for bankCode, want := range map[string]db.NameSource{"0003": db.NameSourceHOLDER, "0088": db.NameSourceSENDERTEXT} {
		t.Run(bankCode, func(t *testing.T) {
			m := newMarket(t)
			world.OK[client.Member](m.sellers.PutMember(m.Ctx, "s", client.MemberDetails{Name: "홍길동", BankCode: bankCode, AccountNumber: "110123456789"}))
			m.sellers.Sell("s", 500_000)
			connect(m.sellers, "s").Want(http.StatusOK)
			l := m.buy("b", 100_000)
			at := time.Now().Add(time.Second).Truncate(time.Second)
			m.payAt(l, "박철수", 100_000, at)
			m.buyers.Report(l.Code)

			dispute := m.awaitCase("disputes")
			notes := m.notes(dispute)
			require.Len(t, notes, 1)
			assert.True(t, at.Equal(notes[0].Deposit.At))
			assert.Equal(t, []any{db.CaseNoteDEPOSITOTHERNAME, &want, "박철수"}, []any{notes[0].Code, notes[0].Deposit.NameSource, notes[0].Deposit.Sender})
			assert.NotContains(t, string(m.buyers.Do("GET /api/partner/disputes/"+dispute.Code, nil).Want(http.StatusOK).Body), "박철수")
		})
	}
}
