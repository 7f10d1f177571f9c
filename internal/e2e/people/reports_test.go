package people

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/view"
)

var frozen = object{"reason": "계좌가 지급정지됐어요"}

func tryReport(p *world.Partner, leg view.Leg) *world.Reply {
	return post(p.Caller, partnerAPI+"/p2p/legs/"+leg.Code+"/fraud-reports", frozen)
}

func (m market) report(leg view.Leg) view.Case {
	return world.Decode[view.Case](tryReport(m.sellers, leg))
}

func (m market) end(kase view.Case, resolution string) *world.Reply {
	return post(m.Operator, adminAPI+"/fraud-reports/"+kase.Code+"/resolve", object{"resolution": resolution, "memo": "a private memo"})
}

func funds(p *world.Partner) string { b := p.Balance(); return b.Balance + " held " + b.Held }

// entriesOf lists a partner's entries under a code.
func entriesOf(p *world.Partner, code string) (lines []string) {
	for _, e := range list[view.LedgerEntry](p.Caller, partnerAPI+"/ledger?limit=500") {
		if e.Code == code {
			lines = append(lines, fmt.Sprint(e.Type, " ", e.Amount, " ", e.CounterAccount, " ", e.PartnerUserID, e.LegCode))
		}
	}
	return lines
}

func TestAReturnedReportMovesTheUSDTAndTheFeeBackOnce(t *testing.T) {
	m := newMarket(t)
	m.buyers.Fund("500")
	m.sellers.Seller("s", 280_000)
	leg := m.trade("b", 140_000)
	kase := m.report(leg)
	assert.Equal(t, []any{db.CaseKindFRAUDREPORT, "OPEN", "s", ""}, []any{kase.Kind, kase.Status, kase.SellerUserID, kase.BuyerUserID})
	assert.Zero(t, kase.HeldUSDT, "what a rival has available is its own business")
	assert.Equal(t, kase.Code, m.report(leg).Code)
	assert.Equal(t, "599.000000 held 100.000000", funds(m.buyers))
	m.buyers.TryBuy("b", 14_000).Refused(fault.UserBlocked)
	for _, party := range []struct {
		who *world.Caller
		api string
	}{{m.buyers.Caller, partnerAPI}, {m.sellers.Caller, partnerAPI}, {m.Operator, adminAPI}} {
		assert.Len(t, m.feed(party.who, party.api, view.FraudReportOpened), 1)
		assert.Len(t, list[view.Case](party.who, party.api+"/fraud-reports?open=true"), 1)
		assert.Empty(t, list[view.Case](party.who, party.api+"/claims"))
	}

	one := "/fraud-reports/" + kase.Code
	post(m.buyers.AsBuyer("b", "김민수"), widgetAPI+one+"/messages", object{"text": "제 돈이에요"}).Want(http.StatusCreated)
	seller := m.sellers.AsSeller("s")
	seller.Do("POST "+sellerAPI+one+"/evidence", "%PDF-1.7\n", "Content-Type", "application/pdf").Want(http.StatusCreated)
	assert.Len(t, get[view.CaseDetail](seller, sellerAPI+one).Timeline, 3)
	m.Partner().Do("GET "+partnerAPI+one, nil).Refused(fault.NotFound)
	post(m.Operator, adminAPI+"/claims/"+kase.Code+"/resolve", object{"resolution": "SETTLED"}).Refused(fault.NotFound)

	for _, reply := range world.AtOnce(4, func(int) *world.Reply { return m.end(kase, "RETURNED") }) {
		assert.Equal(t, "RETURNED", world.Decode[view.Case](reply).Status)
	}
	m.end(kase, "DISMISSED").Refused(fault.StateConflict)
	post(m.Operator, adminAPI+"/refunds/"+kase.Code+"/correct", object{"refundKrw": 1000, "reason": "x"}).Refused(fault.NotFound)
	assert.Equal(t, "500.000000 held 0.000000", funds(m.buyers))
	assert.Equal(t, "100000.000000 held 100.000000", funds(m.sellers))
	assert.Equal(t, []string{"FEE 1.000000 FEES b", "DEBIT -100.000000 P2P b"}, entriesOf(m.buyers, kase.Code))
	assert.Equal(t, []string{"CREDIT 100.000000 P2P s"}, entriesOf(m.sellers, kase.Code))
	assert.Equal(t, db.LegStatusSETTLED, m.order(leg.DepositOrderCode).Legs[0].Status)
	m.buy("b", 14_000)
	tryReport(m.sellers, leg).Refused(fault.StateConflict)
	post(m.Operator, adminAPI+"/legs/"+leg.Code+"/fraud-reports", frozen).Refused(fault.StateConflict)
	for _, p := range []*world.Partner{m.buyers, m.sellers} {
		assert.NotContains(t, fmt.Sprintf("%s %s", m.feed(p.Caller, partnerAPI), p.Do("GET "+partnerAPI+one, nil).Body), "private")
	}
}

func TestAReportHoldsWhatIsAvailableAndReturnsAllOrNothing(t *testing.T) {
	m := newMarket(t)
	m.sellers.Seller("s", 500_000)
	leg := m.trade("b", 140_000)
	m.buyers.Fund("-69")
	m.buyers.Do("PUT "+partnerAPI+"/blocks/b", nil).Want(http.StatusOK)
	kase := m.report(leg)
	assert.Equal(t, "30.000000 held 30.000000", funds(m.buyers))
	assert.Equal(t, "30.000000", get[view.Case](m.buyers.Caller, partnerAPI+"/fraud-reports/"+kase.Code).HeldUSDT.String())
	post(m.buyers.Caller, partnerAPI+"/withdrawals", object{"address": "TJRabPrwbZy45sbavfcjinPJC18kjpRTv8", "amount": "5"}).Refused(fault.InsufficientFunds)

	m.buyers.Fund("68.999999")
	m.end(kase, "RETURNED").Refused(fault.InsufficientFunds)
	assert.Equal(t, "98.999999 held 30.000000", funds(m.buyers))
	m.end(kase, "DISMISSED").Want(http.StatusOK)
	assert.Equal(t, "98.999999 held 0.000000", funds(m.buyers))
	m.buyers.TryBuy("b", 14_000).Refused(fault.UserBlocked) // the partner's own block stays

	tryReport(m.sellers, leg).Refused(fault.StateConflict)
	again := world.Decode[view.Case](post(m.Operator, adminAPI+"/legs/"+leg.Code+"/fraud-reports", frozen))
	m.buyers.Fund("0.000001")
	m.end(again, "RETURNED").Want(http.StatusOK)
	assert.Equal(t, "0.000000 held 0.000000", funds(m.buyers))
}

func TestOnlyThePayeesSideReportsOnlyAPaidSellersLeg(t *testing.T) {
	m := newMarket(t)
	m.sellers.Seller("s", 140_000)
	m.sellers.Member("other", "임꺽정")
	live := m.buy("live", 14_000)
	tryReport(m.sellers, live).Refused(fault.StateConflict)
	m.cancel(live.DepositOrderCode)
	tryReport(m.sellers, live).Refused(fault.StateConflict)
	leg := m.trade("b", 140_000)
	tryReport(m.buyers, leg).Refused(fault.NotFound)
	tryReport(m.Partner(), leg).Refused(fault.NotFound)
	post(m.sellers.AsSeller("other"), sellerAPI+"/legs/"+leg.Code+"/fraud-reports", frozen).Refused(fault.NotFound)
	post(m.sellers.Caller, partnerAPI+"/p2p/legs/"+leg.Code+"/fraud-reports", object{"reason": " "}).Invalid("reason")

	shop := m.Partner(client.NewPartner{FallbackAccount: &client.Account{BankCode: "0088", AccountNumber: "110123456789", HolderName: "한빛상점"}})
	own := shop.Confirm(shop.Buy("b", 14_000).Legs[0].Code)
	tryReport(shop, view.Leg{Code: own.Code}).Refused(fault.StateConflict)

	m.Exec(`UPDATE legs SET closed_at = now() - interval '91 days' WHERE code = $1`, leg.Code)
	tryReport(m.sellers, leg).Refused(fault.ReportLimit)
	post(m.Operator, adminAPI+"/legs/"+leg.Code+"/fraud-reports", frozen).Want(http.StatusCreated)
}

func TestEachLegOfACardIsReturnedToItsOwnSeller(t *testing.T) {
	m := newMarket(t)
	for _, user := range []string{"s1", "s2"} {
		register(m.sellers, user, "홍길동", "110123456789")
		m.sellers.Sell(user, 70_000)
	}
	order := m.buyAs("b", "김민수", 140_000)
	assert.Equal(t, []string{order.Legs[1].Code}, search(m.sellers.Caller, partnerAPI, "140,000"), "one transfer paid both")
	m.rule(m.dispute(order.Legs[0]), object{"resolution": "CONFIRM", "receivedKrw": 84_000})
	m.buyers.Fund("1")
	first, second := m.report(order.Legs[0]), m.report(order.Legs[1])
	m.end(second, "RETURNED").Want(http.StatusOK)
	assert.Equal(t, []string{"CREDIT 10.000000 P2P s2"}, entriesOf(m.sellers, second.Code))
	m.buyers.TryBuy("b", 14_000).Refused(fault.UserBlocked)
	m.end(first, "RETURNED").Want(http.StatusOK)
	assert.Equal(t, "1.000000 held 0.000000", funds(m.buyers))
}

func TestReportsCannotFreezeARival(t *testing.T) {
	m := newMarket(t)
	m.Set("partnerReportLimit", 5)
	m.sellers.Seller("s", 500_000)
	var legs []view.Leg
	for i := range 12 {
		legs = append(legs, m.trade(fmt.Sprint("b", i), 14_000))
	}
	seller := m.sellers.AsSeller("s")
	replies := world.AtOnce(6, func(i int) *world.Reply {
		return post(seller, sellerAPI+"/legs/"+legs[i].Code+"/fraud-reports", frozen)
	})
	require.Equal(t, map[int]int{http.StatusCreated: 3, http.StatusConflict: 3}, statuses(replies))
	replies = world.AtOnce(5, func(i int) *world.Reply { return tryReport(m.sellers, legs[6+i]) })
	require.Equal(t, map[int]int{http.StatusCreated: 2, http.StatusConflict: 3}, statuses(replies))

	open := list[view.Case](m.Operator, adminAPI+"/fraud-reports?open=true")
	m.end(open[0], "DISMISSED").Want(http.StatusOK)
	tryReport(m.sellers, legs[11]).Refused(fault.ReportLimit)
	m.end(open[1], "RETURNED").Want(http.StatusOK)
	tryReport(m.sellers, legs[11]).Want(http.StatusCreated)
}

func TestALargeReturnWaitsForASecondAdmin(t *testing.T) {
	m := newMarket(t)
	m.sellers.Seller("s", 500_000)
	kase := m.report(m.trade("b", 140_000))
	m.Set("approvalUsdt", "50")
	second := m.Admin("second")
	approval := world.Decode[view.Approval](m.end(kase, "RETURNED").Want(http.StatusAccepted))
	assert.Equal(t, "99.000000 held 99.000000", funds(m.buyers))
	post(m.Operator, adminAPI+"/approvals/"+approval.Code+"/approve", nil).Refused(fault.Forbidden)
	post(second, adminAPI+"/approvals/"+approval.Code+"/approve", nil).Want(http.StatusOK)
	assert.Equal(t, "0.000000 held 0.000000", funds(m.buyers))
	assert.Equal(t, "a private memo", get[view.OperatorCase](m.Operator, adminAPI+"/fraud-reports/"+kase.Code).Memo)
}

func TestATradeRecordShowsItsReaderOnlyTheirOwn(t *testing.T) {
	m := newMarket(t)
	m.Set("bankPollSeconds", 1)
	register(m.sellers, "s", "홍길동", "110123456789")
	post(m.sellers.Caller, partnerAPI+"/members/s/bank-connection", object{"loginId": "hong", "password": "secret"}).Want(http.StatusOK)
	m.sellers.Sell("s", 140_000)
	register(m.sellers, "other-seller", "임꺽정", "110555666777")
	m.sellers.Sell("other-seller", 70_000)
	order := m.buyAs("the-buyer", "<김민수>", 210_000)
	leg := order.Legs[0]
	require.NoError(t, m.Outside.BankDeposit(m.Ctx, sandbox.BankDeposit{BankCode: "0088", AccountNumber: "110123456789", AmountKRW: 140_000, PayerName: "박피해"}))
	m.buyers.Report(leg.Code)
	m.Eventually("the other name is disputed", func() bool { return m.order(order.Code).Legs[0].Status == db.LegStatusDISPUTED })
	m.rule(m.newest("disputes"), object{"resolution": "CONFIRM", "memo": "a private memo"})
	m.report(leg)

	printed := func(record view.TradeRecord) *world.Reply {
		_, token, _ := strings.Cut(record.URL, "/records/")
		return m.As("").Do("GET /records/"+token, nil)
	}
	seller := m.sellers.AsSeller("s")
	for _, reply := range []*world.Reply{
		seller.Do("GET "+sellerAPI+"/legs/"+leg.Code+"/record", nil), m.sellers.Do("GET "+partnerAPI+"/p2p/legs/"+leg.Code+"/record", nil),
	} {
		page := string(printed(world.Decode[view.TradeRecord](reply)).Want(http.StatusOK).Body)
		for _, shown := range []string{
			"거래 확인서", "홍길동", "신한은행 110123456789", "판매상점", "&lt;김민수&gt;", "140,000원", "1400원", "100.000000 USDT", "박피해",
			"구매자에게 계좌 안내", "운영자가 판정", "사기 신고", leg.Code,
		} {
			assert.Contains(t, page, shown)
		}
		for _, hidden := range []string{"the-buyer", "구매상점", order.Code, "private", "임꺽정", "110555666777", "210,000", "210000", order.Legs[1].Code} {
			assert.NotContains(t, page+string(reply.Body), hidden)
		}
	}
	record := get[view.TradeRecord](m.Operator, adminAPI+"/legs/"+leg.Code+"/record")
	assert.Contains(t, string(printed(record).Body), "the-buyer")
	record.URL += "x"
	assert.NotContains(t, string(printed(record).Want(http.StatusNotFound).Body), "홍길동")
	m.buyers.Do("GET "+partnerAPI+"/p2p/legs/"+leg.Code+"/record", nil).Refused(fault.NotFound)
	seller.Do("GET "+sellerAPI+"/legs/"+order.Legs[1].Code+"/record", nil).Refused(fault.NotFound)
}
