package payments

import (
	"fmt"
	"net/http"
	"strings"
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

// party is one caller, and where it finds a dispute.
type party struct {
	*world.Caller
	path string
}

func (m market) parties(k view.Case) (buyer, seller, buying, selling, operator party) {
	at := func(c *world.Caller, prefix string) party { return party{c, prefix + "/disputes/" + k.Code} }
	return at(m.buyers.AsBuyer("b", world.PayerName), "/widgets/api"), at(m.sellers.AsSeller("s"), "/seller/api"),
		at(m.buyers.Caller, "/api/partner"), at(m.sellers.Caller, "/api/partner"), at(m.Operator, "/api/admin")
}

func (p party) read() *world.Reply { return p.Do("GET "+p.path, nil) }

func (p party) say(text string) *world.Reply {
	return p.Do("POST "+p.path+"/messages", map[string]string{"text": text})
}

func disputed(t *testing.T) (market, view.Leg, view.Case) {
	t.Helper()
	m := newMarket(t)
	m.sellers.Seller("s", 500_000)
	l := m.buy("b", 140_000)
	return m, l, m.dispute(l)
}

func TestEveryPartyReadsTheTimelineAndOnlyTheOperatorTheMemo(t *testing.T) {
	m, _, dispute := disputed(t)
	buyer, seller, buying, selling, operator := m.parties(dispute)
	everyone := []party{buyer, seller, buying, selling, operator}
	for _, p := range everyone {
		p.say(" <b>확인</b>\r\n부탁 ").Want(http.StatusCreated)
	}
	buyer.say(" ").Invalid("text")
	buying.Do("POST "+buying.path+"/messages", map[string]string{"text": "안 받았어요", "side": "SELLER"}).Invalid("side")
	assert.Equal(t, 5, m.told(m.sellers, view.DisputeUpdated))
	m.rule(dispute, db.CaseResolutionCANCEL).Want(http.StatusOK)
	seller.say("늦었네요").Refused(fault.StateConflict)

	for _, p := range everyone {
		reply := p.read()
		var sides []db.CaseSide
		for _, entry := range world.Decode[view.CaseDetail](reply).Timeline[1:] {
			assert.Equal(t, "<b>확인</b>\n부탁", entry.Text)
			sides = append(sides, entry.Side)
		}
		assert.Equal(t, []db.CaseSide{"BUYER", "SELLER", "BUYER", "SELLER", "OPERATOR"}, sides)
		assert.Equal(t, p == operator, strings.Contains(string(reply.Body), memo))
	}
	for _, feed := range []*world.Reply{
		m.Operator.Do("GET /api/admin/events", nil), m.sellers.Do("GET /api/partner/events", nil), m.buyers.Do("GET /api/partner/events", nil),
	} {
		assert.NotContains(t, string(feed.Want(http.StatusOK).Body), memo)
	}

	m.sellers.Member("other", "박철수")
	for _, stranger := range []party{
		{m.Partner().Caller, buying.path}, {m.buyers.AsBuyer("other", "박철수"), buyer.path}, {m.sellers.AsSeller("other"), seller.path},
	} {
		stranger.read().Refused(fault.NotFound)
		stranger.say("안녕").Refused(fault.NotFound)
	}
}

func TestCasesAreListedForTheirPartiesAlone(t *testing.T) {
	m, _, first := disputed(t)
	second, third := m.dispute(m.buy("b2", 50_000)), m.dispute(m.buy("b3", 60_000))
	m.rule(second, db.CaseResolutionCONFIRM).Want(http.StatusOK)
	cancelled := m.buy("b4", 70_000)
	m.cancel(cancelled)
	claim := m.claim(cancelled)
	m.sellers.Member("other", "박철수")

	codes := func(c *world.Caller, path string) (all []string) {
		for cursor := new(""); cursor != nil; {
			page := world.Decode[view.List[view.Case]](c.Do("GET "+path+"&limit=2&cursor="+*cursor, nil))
			for _, k := range page.Items {
				all = append(all, k.Code)
			}
			cursor = page.NextCursor
		}
		return all
	}
	for c, prefix := range map[*world.Caller]string{m.Operator: "/api/admin", m.buyers.Caller: "/api/partner", m.sellers.Caller: "/api/partner"} {
		assert.Equal(t, []string{third.Code, second.Code, first.Code}, codes(c, prefix+"/disputes?open=false"))
		assert.Equal(t, []string{third.Code, first.Code}, codes(c, prefix+"/disputes?open=true"))
		assert.Equal(t, []string{claim.Code}, codes(c, prefix+"/claims?open=false"))
	}
	assert.Equal(t, []string{claim.Code, third.Code, first.Code}, codes(m.sellers.AsSeller("s"), "/seller/api/cases?open=true"))
	assert.Empty(t, codes(m.sellers.AsSeller("other"), "/seller/api/cases?open=true"))
	assert.Empty(t, codes(m.Partner().Caller, "/api/partner/disputes?open=false"))
	assert.Empty(t, cases(m.sellers.Caller, "/api/partner/disputes")[0].BuyerUserID)
}

func TestASideCanWriteOnlySoMuch(t *testing.T) {
	m, _, dispute := disputed(t)
	buyer, seller, _, _, _ := m.parties(dispute)
	m.Exec(`INSERT INTO case_messages (case_id, side, body) SELECT id, 'BUYER', '…' FROM cases, generate_series(1, 97)`)
	statuses := world.AtOnce(4, func(int) int { return buyer.say("또").Status })
	assert.ElementsMatch(t, []int{201, 201, 409, 409}, statuses)
	buyer.say("또").Refused(fault.MessageLimit)
	seller.say("네").Want(http.StatusCreated)
}

func TestARefundIsListedUntilItIsPaid(t *testing.T) {
	m, _, dispute := disputed(t)
	paid := "POST /api/admin/refunds/" + dispute.Code + "/paid"
	m.Operator.Do(paid, nil).Refused(fault.StateConflict)
	m.Operator.Do("POST /api/admin/disputes/"+dispute.Code+"/resolve",
		map[string]any{"resolution": "CONFIRM", "receivedKrw": "150,000원", "refundKrw": 10_000}).Want(http.StatusOK)
	owed := cases(m.sellers.Caller, "/api/partner/refunds")
	require.Len(t, owed, 1)
	assert.Equal(t, []int64{150_000, 10_000}, []int64{*owed[0].ReceivedKRW, *owed[0].RefundKRW})
	_, seller, _, _, _ := m.parties(dispute)
	seller.say("돌려드렸어요").Want(http.StatusCreated)

	first := world.Decode[view.Case](m.Operator.Do(paid, nil))
	require.NotNil(t, first.RefundPaidAt)
	assert.Equal(t, first, world.Decode[view.Case](m.Operator.Do(paid, nil)))
	assert.Empty(t, cases(m.Operator, "/api/admin/refunds"))
	seller.say("또").Refused(fault.StateConflict)
}

func TestAnOverdueCaseAlertsOnceAndIsNotRuled(t *testing.T) {
	m, l, dispute := disputed(t)
	m.Exec(`UPDATE cases SET due_at = now()`)
	m.Eventually("the operator is told", func() bool { open, _ := m.alerts(view.AlertCaseOverdue); return open == 1 })
	require.NoError(t, m.App.Trade.SweepCases(m.Ctx))
	assert.Equal(t, db.LegStatusDISPUTED, m.leg(l).Status)
	m.rule(dispute, db.CaseResolutionCANCEL).Want(http.StatusOK)
	open, ever := m.alerts(view.AlertCaseOverdue)
	assert.Equal(t, []int{0, 1}, []int{open, ever})
}

func TestASellersConfirmationOvertakesTheRuling(t *testing.T) {
	t.Parallel()
	for _, resolution := range []db.CaseResolution{db.CaseResolutionCANCEL, db.CaseResolutionCONFIRM} {
		t.Run(string(resolution), func(t *testing.T) {
			m, l, dispute := disputed(t)
			release, confirmed, ruled := m.holdOrder(l), make(chan *world.Reply, 1), make(chan *world.Reply, 1)
			go func() { confirmed <- m.sellers.Do("POST /api/partner/p2p/legs/"+l.Code+"/confirm", nil) }()
			m.AwaitBlocked(1)
			go func() { ruled <- m.rule(dispute, resolution) }()
			m.AwaitBlocked(2)
			release()
			(<-confirmed).Want(http.StatusOK)
			(<-ruled).Refused(fault.StateConflict)
			assert.Equal(t, "RESOLVED", cases(m.Operator, "/api/admin/disputes")[0].Status)
			assert.Equal(t, 1, m.credits(l))
		})
	}
}

func TestADisputeAndTheSweepRaceForALeg(t *testing.T) {
	m := newMarket(t)
	m.sellers.Seller("s", 5_000_000)
	for i := range 20 {
		l := m.buy(fmt.Sprint("b", i), 50_000)
		m.pass(l.DepositOrderCode, 15*time.Minute)
		statuses := world.AtOnce(2, func(who int) int {
			if who == 0 {
				return m.buyers.Do("POST /api/partner/p2p/legs/"+l.Code+"/disputes", nil).Status
			}
			assert.NoError(t, m.App.Trade.SweepDeadlines(m.Ctx))
			return 0
		})
		want := map[int]db.LegStatus{http.StatusOK: db.LegStatusDISPUTED, http.StatusConflict: db.LegStatusFAILED}
		assert.Equal(t, want[statuses[0]], m.leg(l).Status)
	}
	assert.Equal(t, 20, m.told(m.buyers, view.LegFailed)+m.told(m.buyers, view.LegDisputed))
}

func TestTheBanksDisputeOfALegThatTheSweepHasEndedDoesNothing(t *testing.T) {
	t.Parallel()
	for _, reported := range []bool{true, false} {
		t.Run(fmt.Sprint("reported: ", reported), func(t *testing.T) {
			m := newMarket(t)
			m.autoSeller("s", 500_000)
			m.setBank(sandbox.ModeDown)
			l := m.buy("b", 100_000)
			want := db.LegStatusFAILED
			if m.pay(l, "박철수", 100_000); reported {
				m.buyers.Report(l.Code)
				want = db.LegStatusDISPUTED
			}
			m.pass(l.DepositOrderCode, time.Hour)
			m.await(l, want)
			m.setBank(sandbox.ModeOK)
			m.awaitLook(l)
			assert.Equal(t, want, m.leg(l).Status)
			assert.Equal(t, 1, m.told(m.buyers, view.LegFailed)+m.told(m.buyers, view.LegDisputed))
			assert.NotContains(t, m.Logs(), "level=ERROR")
		})
	}
}
