package console_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/db"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

// next follows a form that was accepted to the page that it leads to.
func (p *person) next(reply *world.Reply) string {
	p.w.T.Helper()
	return p.page(strings.TrimPrefix(reply.Want(http.StatusSeeOther).Header.Get("Location"), "/console"))
}

func TestBlockingANameWarnsThatNoSuchUserHasBeenSeen(t *testing.T) {
	t.Parallel()
	m := newMarket(t, "김민수")
	support, blocks := signedIn(m.World, db.StaffRoleSUPPORT), "/partners/"+m.shop.Code+"/blocks"
	reply := support.post(blocks+"/create", "partnerUserId", "김민수")
	assert.Contains(t, support.next(reply), "No such user has been seen: 김민수.")
	assert.Contains(t, reply.Header.Get("Set-Cookie"), "dari_done=;", "it does not say that a user was blocked")
	assert.NotContains(t, support.next(support.post(blocks+"/create", "partnerUserId", "buyer-1")), "No such user")
	m.shop.Do("PUT /api/partner/blocks/never-seen", nil).Want(http.StatusOK)
	m.shop.TryBuy("never-seen", 10_000).Refused(fault.UserBlocked)
}

func TestSupportWorksFromAPersonsPage(t *testing.T) {
	t.Parallel()
	m := newMarket(t, "김민수")
	support, staff := signedIn(m.World, db.StaffRoleSUPPORT), signedIn(m.World, db.StaffRolePARTNER, m.shop.Code)
	shops, exchanges := "/partners/"+m.shop.Code, "/partners/"+m.exchange.Code

	assert.Contains(t, support.page("/search?q="+url.QueryEscape("홍길동")), exchanges+"/person?partnerUserId=seller-1")
	assert.NotContains(t, staff.page("/search?q="+url.QueryEscape("홍길동")), "seller-1")
	page := support.page(shops + "/person?partnerUserId=buyer-3")
	for _, shown := range []string{m.claimed.Code, m.claim, "1 / 3", "Users who paid under the same name", "buyer-2"} {
		assert.Contains(t, page, shown)
	}
	assert.NotContains(t, staff.page(shops+"/person?partnerUserId=buyer-3"), "buyer-2")
	assert.Equal(t, "User has never been seen; search for a name instead.", complaint(t, staff.get(shops+"/person?partnerUserId=nobody")))
	assert.Contains(t, staff.next(staff.post(shops+"/person/clear-strikes", "partnerUserId", "buyer-3")), "0 / 3")

	assert.Contains(t, staff.next(staff.post(shops+"/person/limit", "partnerUserId", "buyer-3", "dailyKrw", "5만 원")), "₩50,000")
	assert.Contains(t, string(staff.post(shops+"/person/limit", "partnerUserId", "buyer-3", "dailyKrw", "many").Want(http.StatusUnprocessableEntity).Body), m.claimed.Code)
	staff.done(shops+"/limits/save", "newBuyerDailyKrw", "20,000")
	staff.done(shops+"/limits/save", "totalDailyKrw", "1억")
	m.shop.TryBuy("newcomer", 30_000).Refused(fault.DailyLimitExceeded)
	assert.Contains(t, support.page(shops+"/limits"), "₩100,000,000")

	account := m.settled.Legs[0].Account
	assert.Contains(t, support.next(support.post(exchanges+"/person/block-account",
		"partnerUserId", "seller-1", "bankCode", account.BankCode, "accountNumber", account.AccountNumber)), "Blocked account")
	support.done("/blocked-accounts/" + find(t, `/blocked-accounts/(blk_\w+)/lift`, []byte(support.page("/blocked-accounts"))) + "/lift")
	assert.Contains(t, complaint(t, support.post(exchanges+"/person/close", "partnerUserId", "seller-1")), "open withdraw order")

	for path, shown := range map[string]string{
		"/person.json?partnerUserId=buyer-1": m.settled.Code, "/orders.csv?from=2020-01-01": m.disputed.Code, "/legs.csv?side=BUYER": m.settled.Legs[0].Code,
	} {
		assert.Contains(t, staff.page(shops+path), shown)
	}
	assert.Contains(t, support.page(exchanges+"/withdraw-orders.csv"), m.withdrawOrder.Code)
	assert.NotContains(t, support.page(exchanges+"/legs?to=2020-01-01"), m.settled.Legs[0].Code)
}

func TestAFraudReportFromFilingToReturn(t *testing.T) {
	t.Parallel()
	m := newMarket(t, "김민수")
	leg := "/legs/" + m.settled.Legs[0].Code
	sellers, buyers := signedIn(m.World, db.StaffRolePARTNER, m.exchange.Code), signedIn(m.World, db.StaffRolePARTNER, m.shop.Code)
	assert.NotContains(t, buyers.page(leg), "Report fraud")
	assert.Contains(t, sellers.page(leg), "Report fraud")
	record := sellers.get(leg + "/record").Want(http.StatusSeeOther).Header.Get("Location")
	assert.Contains(t, string(m.As("").Do("GET "+record, nil).Body), "150,000원")

	report := find(t, `/cases/(frd_\w+)/message`, []byte(sellers.next(sellers.post(leg+"/report", "reason", "계좌가 정지됐어요"))))
	assert.NotContains(t, sellers.page(leg), "Report fraud")
	assert.Contains(t, buyers.page("/cases/"+report), "Held for this report")
	support := signedIn(m.World, db.StaffRoleSUPPORT)
	assert.Contains(t, support.page("/queue"), report)
	assert.Contains(t, support.page("/cases/"+report), "Returning moves 107.142857 USDT")
	assert.Contains(t, support.next(support.post("/cases/"+report+"/resolve-report", "resolution", "RETURNED")), "107.142857 USDT went back")
	assert.Equal(t, "0.000000", m.shop.Balance().Balance)
}
