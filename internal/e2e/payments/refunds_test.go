package payments

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/view"
)

// refund takes a step on the refund of the party's dispute.
func (p party) refund(step string, body any) *world.Reply {
	return p.Do("POST "+strings.Replace(p.path, "/disputes/", "/refunds/", 1)+"/"+step, body)
}

func TestARefundNamesWhomToPayAndThePayeeSaysWhenItIsSent(t *testing.T) {
	m, _, dispute := disputed(t)
	buyer, seller, buying, selling, _ := m.parties(dispute)
	account := figures{"bankCode": "004", "accountNumber": "940001-01-２３4567"}
	buyer.refund("account", account).Refused(fault.StateConflict)
	m.ruled(dispute, figures{"resolution": "CANCEL", "refundKrw": 50_000})

	buyer.refund("account", figures{"bankCode": "0004", "accountNumber": "94000101234567", "holderName": "박철수"}).Invalid("holderName")
	selling.refund("account", account).Refused(fault.Forbidden)
	party{m.Partner().Caller, buying.path}.refund("account", account).Refused(fault.NotFound)
	buying.refund("account", figures{"bankCode": "0088", "accountNumber": "110111222333", "holderName": " 김 민수 "}).Want(http.StatusOK)
	assert.True(t, world.Decode[view.Case](buyer.refund("account", account)).RefundAccountGiven)

	assert.Equal(t, &view.Account{BankCode: "0004", AccountNumber: "94000101234567", HolderName: world.PayerName},
		world.Decode[view.CaseDetail](seller.read()).RefundAccount)
	assert.Equal(t, 1, world.Query[int](m.World, `SELECT count(*) FROM account_showings WHERE subject = $1 AND viewer LIKE 'seller%'`, dispute.Code))
	for _, list := range []string{"refunds", "events"} {
		assert.NotContains(t, string(m.sellers.Do("GET /api/partner/"+list, nil).Want(http.StatusOK).Body), "94000101234567")
	}

	buying.refund("sent", nil).Refused(fault.Forbidden)
	seller.refund("sent", figures{"seenKrw": 40_000}).Refused(fault.StateConflict)
	sent := world.Decode[view.Case](seller.refund("sent", figures{"seenKrw": 50_000}))
	require.NotNil(t, sent.RefundSentAt)
	assert.Equal(t, sent.RefundSentAt, world.Decode[view.Case](selling.refund("sent", nil)).RefundSentAt)
	buyer.refund("account", figures{"bankCode": "0088", "accountNumber": "110111222333"}).Refused(fault.StateConflict)

	selling.refund("paid", nil).Refused(fault.Forbidden)
	assert.Len(t, cases(m.Operator, "/api/admin/refunds"), 1, "the payee's own word does not end it")
	paid := world.Decode[view.CaseDetail](buyer.refund("paid", nil))
	assert.NotNil(t, paid.RefundPaidAt)
	assert.Nil(t, paid.RefundAccount)
	assert.Empty(t, cases(m.Operator, "/api/admin/refunds"))

	var versions []int32
	for _, e := range eventsOf[view.Case](m.sellers, t, view.DisputeUpdated) {
		versions = append(versions, e.Version)
	}
	assert.Equal(t, []int32{3, 4, 5, 6}, versions, "two accounts, sent and paid")
}

func TestAnUnpaidRefundIsCorrectedOrAddedAndThatIsLogged(t *testing.T) {
	m, _, dispute := disputed(t)
	_, seller, _, _, operator := m.parties(dispute)
	operator.refund("correct", figures{"refundKrw": 1000}).Refused(fault.StateConflict)
	m.ruled(dispute, figures{"resolution": "CANCEL"})

	operator.refund("correct", figures{"refundKrw": 50_000}).Invalid("refundKrw")
	operator.refund("correct", figures{"refundKrw": 50_000, "receivedKrw": 60_000, "reason": "명세서 확인"}).Want(http.StatusOK)
	assert.Len(t, cases(m.Operator, "/api/admin/refunds"), 1)
	assert.Contains(t, operator.refund("correct", figures{"refundKrw": 60_001}).Invalid("refundKrw"), "60,000")
	operator.refund("correct", figures{"refundKrw": 0, "seenKrw": 0}).Refused(fault.StateConflict)

	seller.refund("sent", nil).Want(http.StatusOK)
	operator.refund("correct", figures{"refundKrw": 40_000}).Refused(fault.StateConflict)
	raised := world.Decode[view.Case](operator.refund("correct", figures{"refundKrw": 60_000}))
	assert.Equal(t, []any{new(int64(60_000)), int64(50_000), true}, []any{raised.RefundKRW, raised.RefundSentKRW, raised.RefundSentAt == nil})
	operator.refund("correct", figures{"refundKrw": 40_000}).Refused(fault.StateConflict)
	assert.Equal(t, int64(60_000), world.Decode[view.Case](seller.refund("sent", nil)).RefundSentKRW)
	operator.refund("paid", nil).Want(http.StatusOK)
	operator.refund("correct", figures{"refundKrw": 70_000, "receivedKrw": 70_000}).Refused(fault.StateConflict)

	var logged [][]view.ActionChange
	for _, action := range world.Decode[view.List[view.Action]](m.Operator.Do("GET /api/admin/actions", nil)).Items {
		if action.Action == "case.refund_correct" {
			logged = append(logged, action.Changes)
		}
	}
	assert.Equal(t, [][]view.ActionChange{
		{{Field: "refundKrw", From: 50_000.0, To: 60_000.0}},
		{{Field: "receivedKrw", From: 0.0, To: 60_000.0}, {Field: "refundKrw", From: 0.0, To: 50_000.0}},
	}, logged)
}

func TestARefundAddedToASettledCardNeedsWonBeyondIt(t *testing.T) {
	m, l, dispute := disputed(t)
	_, _, _, _, operator := m.parties(dispute)
	m.sellers.Confirm(l.Code)
	operator.refund("correct", figures{"refundKrw": 10_000}).Invalid("refundKrw")
	operator.refund("correct", figures{"refundKrw": 10_000, "receivedKrw": 10_000}).Invalid("receivedKrw")
	operator.refund("correct", figures{"refundKrw": 10_000, "receivedKrw": 150_000}).Want(http.StatusOK)
	assert.Nil(t, world.Decode[view.Case](operator.refund("correct", figures{"refundKrw": 0, "receivedKrw": 140_000})).RefundKRW)
}

func TestWonAreRefundedOrClaimedButNeverBoth(t *testing.T) {
	m := newMarket(t)
	m.sellers.Seller("s", 2_000_000)
	for range 8 {
		l := m.buy(world.Key(), 140_000)
		dispute := m.ruled(m.dispute(l), figures{"resolution": "CANCEL", "receivedKrw": 140_000})
		claim := m.claim(l)
		statuses := world.AtOnce(2, func(i int) int {
			if i == 0 {
				return m.Operator.Do("POST /api/admin/refunds/"+dispute.Code+"/correct", figures{"refundKrw": 140_000}).Status
			}
			return m.ruleWith(claim, figures{"resolution": "SETTLED", "receivedKrw": 0}).Status
		})
		require.ElementsMatch(t, []int{http.StatusOK, http.StatusUnprocessableEntity}, statuses)
		if statuses[0] == http.StatusOK {
			m.ruled(claim, figures{"resolution": "REJECTED"})
		}
		m.Audit()
	}
}

func TestABuyerCannotHaveAStrangersPaymentRefundedToThemselves(t *testing.T) {
	m := newMarket(t)
	m.autoSeller("s", 500_000)
	l := m.buy("b", 100_000)
	m.pay(l, "박철수", 100_000)
	m.buyers.Report(l.Code)
	dispute := m.awaitCase("disputes")
	m.ruled(dispute, figures{"resolution": "CANCEL", "refundKrw": 100_000})

	buyer, _, buying, _, operator := m.parties(dispute)
	account := figures{"bankCode": "0004", "accountNumber": "94000101234567"}
	buyer.refund("account", account).Refused(fault.StateConflict)
	buying.refund("account", account).Refused(fault.StateConflict)
	assert.True(t, world.Decode[view.Case](operator.refund("account", account)).RefundAccountGiven)
}
