package payments

import (
	"fmt"
	"maps"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"dari/db"
	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/view"
)

const kakaoAccount = "3333011234567"

func (m market) kakaoSeller(p *world.Partner, krw int64) {
	world.OK[client.Member](p.PutMember(m.Ctx, "s", client.MemberDetails{Name: "홍길동", BankCode: "090", AccountNumber: kakaoAccount}))
	p.Sell("s", krw)
}

func depositFor(l view.Leg, krw int64) map[string]any {
	return map[string]any{
		"id": world.Key(), "bankCode": l.Account.BankCode, "accountNumber": l.Account.AccountNumber, "amountKrw": krw, "payerName": world.PayerName, "at": time.Now(),
	}
}

func with(deposit map[string]any, field string, value any) map[string]any {
	changed := maps.Clone(deposit)
	changed[field] = value
	return changed
}

func push(p *world.Partner, deposit map[string]any) *world.Reply {
	return p.Do("POST /api/partner/bank-deposits", deposit)
}

func TestAPushedDepositPaysOnce(t *testing.T) {
	m := newMarket(t)
	m.kakaoSeller(m.sellers, 500_000)
	l := m.buy("b", 100_000)
	deposit := with(with(depositFor(l, 0), "amountKrw", "10만 원"), "accountNumber", "3333-01-1234567")
	for _, reply := range world.AtOnce(4, func(int) *world.Reply { return push(m.sellers, deposit) }) {
		assert.Equal(t, l.Code, world.Decode[view.PushedDeposit](reply.Want(http.StatusCreated)).CardCode)
	}
	assert.Equal(t, new(db.SettledByBANK), m.leg(l).SettledBy)
	m.awaitOwed()
	push(m.sellers, with(deposit, "amountKrw", 1)).Invalid("id")
	push(m.sellers, with(depositFor(l, 1), "at", time.Now().Add(9*time.Hour))).Invalid("at")

	push(m.sellers, depositFor(l, 100_000)).Want(http.StatusCreated)
	m.awaitOwed(100_000)
	assert.Equal(t, 1, m.credits(l))
}

func TestDepositsPushedAtOnceAreEachUsedOnce(t *testing.T) {
	m := newMarket(t)
	m.kakaoSeller(m.sellers, 1_000_000)
	for round := range 5 {
		l := m.buyAs(fmt.Sprint("b", round), fmt.Sprint("구매자", round), 100_000).Legs[0]
		for _, reply := range world.AtOnce(4, func(int) *world.Reply { return push(m.sellers, with(depositFor(l, 100_000), "payerName", l.PayerName)) }) {
			reply.Want(http.StatusCreated)
		}
		assert.Equal(t, 1, m.credits(l))
		assert.Len(t, cases(m.Operator, "/api/admin/refunds"), 3*(round+1))
	}
}

func TestTwoPushesDoNotBothUseADepositThatWasWaiting(t *testing.T) {
	m := newMarket(t)
	m.kakaoSeller(m.sellers, 500_000)
	l := m.buy("b", 100_000)
	push(m.sellers, depositFor(l, 7_000)).Want(http.StatusCreated)

	// Unless they take turns, both read the first deposit as unused, and then wait here.
	release, replies := m.holdOrder(l), make(chan *world.Reply, 2)
	for i := range cap(replies) {
		go func() { replies <- push(m.sellers, depositFor(l, 100_000)) }()
		m.AwaitBlocked(i + 1)
	}
	release()
	for range cap(replies) {
		(<-replies).Want(http.StatusCreated)
	}
	assert.Equal(t, 1, m.credits(l))
	m.awaitOwed(7_000, 100_000)
}

func TestAPushedDepositIsEvidenceOnlyForThePartnersOwnCards(t *testing.T) {
	m := newMarket(t)
	m.kakaoSeller(m.sellers, 100_000)
	l := m.buy("b", 100_000)
	push(m.buyers, depositFor(l, 100_000)).Invalid("accountNumber")
	world.OK[client.Member](m.buyers.PutMember(m.Ctx, "copy", client.MemberDetails{Name: "홍길동", BankCode: "090", AccountNumber: kakaoAccount}))
	assert.Empty(t, world.Decode[view.PushedDeposit](push(m.buyers, depositFor(l, 100_000))).CardCode)
	push(m.sellers, with(depositFor(l, 7), "payerName", "이자")).Want(http.StatusCreated)
	assert.Equal(t, db.LegStatusCREATED, m.leg(l).Status)

	m.sellers.Member("s", "홍길동") // a new account, while the card still pays the old one
	push(m.sellers, depositFor(l, 100_000)).Want(http.StatusCreated)
	assert.Equal(t, db.LegStatusSETTLED, m.leg(l).Status)
}

func TestAPartnerPushesDepositsToItsOwnAccount(t *testing.T) {
	m := newMarket(t)
	account := view.Account{BankCode: "238", AccountNumber: "12345678901", HolderName: "(주)한빛상점"}
	m.Operator.Do("PATCH /api/admin/partners/"+m.buyers.Code, map[string]any{"fallbackAccount": account}).Want(http.StatusOK)
	order := m.buyers.Buy("b", 100_000)
	push(m.buyers, depositFor(view.Leg{Account: &account}, 100_000)).Want(http.StatusCreated)
	assert.EqualValues(t, 100_000, m.buyers.DepositOrder(order.Code).PartnerLegKRW)

	late := m.buyers.Buy("b", 50_000)
	m.cancel(view.Leg{DepositOrderCode: late.Code})
	push(m.buyers, depositFor(view.Leg{Account: &account}, 50_000)).Want(http.StatusCreated)
	assert.Equal(t, late.Legs[0].Code, m.awaitCase("claims").LegCode)
}

func TestAPushedDepositWaitsForWhatBecomesOfItsCard(t *testing.T) {
	m := newMarket(t)
	m.kakaoSeller(m.sellers, 1_000_000)
	short, stranger := m.buyAs("b1", "이영희", 100_000).Legs[0], m.buyAs("b2", "박철수", 120_000).Legs[0]
	first, second := m.buy("b3", 130_000), m.buy("b4", 130_000)
	for _, deposit := range []map[string]any{
		with(depositFor(short, 99_000), "payerName", "이영희"), with(depositFor(stranger, 120_000), "payerName", "제삼자"),
		depositFor(first, 130_000), depositFor(second, 130_000),
	} {
		assert.Empty(t, world.Decode[view.PushedDeposit](push(m.sellers, deposit)).CardCode)
	}
	assert.Equal(t, "AMOUNT_SHORT", m.leg(short).AmountNote)

	m.sellers.Confirm(first.Code)
	m.await(second, db.LegStatusSETTLED)
	m.buyers.Report(stranger.Code)
	assert.Equal(t, db.CaseSourceBANKCHECK, m.awaitCase("disputes").Source)
	m.cancel(short)
	assert.Equal(t, new(db.NameSourceFEED), m.notes(m.awaitCase("claims"))[0].Deposit.NameSource)
	assert.Zero(t, m.lookUps())
}

func TestOneDepositFromBothSourcesCountsOnce(t *testing.T) {
	m := newMarket(t)
	m.sellers.Seller("s", 500_000)
	pushed := m.buy("b", 100_000)
	m.pay(pushed, world.PayerName, 100_000)
	push(m.sellers, depositFor(pushed, 100_000)).Want(http.StatusCreated)

	connect(m.sellers, "s").Want(http.StatusOK)
	lookedUp := m.buy("b", 50_000)
	m.pay(lookedUp, world.PayerName, 50_000)
	assert.Contains(t, push(m.sellers, depositFor(lookedUp, 50_000)).Invalid("accountNumber"), "CODEF")
	m.await(lookedUp, db.LegStatusSETTLED)

	m.sellers.Do("DELETE /api/partner/members/s/bank-connection", nil).Want(http.StatusOK)
	push(m.sellers, depositFor(lookedUp, 50_000)).Want(http.StatusCreated)
	m.awaitOwed()
}
