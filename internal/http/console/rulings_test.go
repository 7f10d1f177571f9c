package console_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/db"
)

func TestARulingShowsWhatItWillMoveAndAnEndedCaseWhatItDid(t *testing.T) {
	t.Parallel()
	m := newMarket(t, "김민수")
	admin, other, kase := signedIn(m.World, db.StaffRoleADMIN), signedIn(m.World, db.StaffRoleSUPPORT), "/cases/"+m.dispute
	assert.Contains(t, complaint(t, admin.get(kase+"?preview=1&resolution=CONFIRM&receivedKrw=0").Want(http.StatusUnprocessableEntity)), "must be above zero")
	assert.Contains(t, admin.page(kase+"?preview=1&resolution=CANCEL&receivedKrw=5만"), "The payee keeps ₩50,000")
	preview := admin.page(kase + "?preview=1&resolution=CONFIRM&receivedKrw=14000")
	for _, figure := range []string{"₩14,000", "10.000000 USDT", "₩456,000"} {
		assert.Contains(t, preview, figure)
	}
	assert.Zero(t, m.shop.DepositOrder(m.disputed.Code).SettledKRW)

	short := []string{"resolution", "CONFIRM", "receivedKrw", "14000", "preview", "1", "seenKrw", "0", "memo", "kept memo", "settledKrw"}
	stale := admin.post(kase+"/rule", append(short, "470000")...).Want(http.StatusConflict)
	assert.Contains(t, complaint(t, stale), "since the preview")
	assert.Contains(t, string(stale.Body), "kept memo")
	admin.done(kase+"/rule", append(short, "14000")...)
	assert.Contains(t, complaint(t, other.post(kase+"/rule", "resolution", "CONFIRM").Want(http.StatusConflict)), "other figures")

	for _, path := range []string{kase, "/cases?show=all", "/orders/" + m.disputed.Code} {
		assert.Contains(t, admin.page(path), "₩14,000 bought 10.000000 USDT; ₩456,000 was not paid.", path)
	}
}

func TestEachSideTakesItsOwnStepsOfARefund(t *testing.T) {
	t.Parallel()
	m := newMarket(t, "김민수")
	admin, kase := signedIn(m.World, db.StaffRoleADMIN), "/cases/"+m.dispute
	buying, selling := signedIn(m.World, db.StaffRolePARTNER, m.shop.Code), signedIn(m.World, db.StaffRolePARTNER, m.exchange.Code)
	admin.done(kase+"/rule", "resolution", "CANCEL")
	admin.post(kase+"/rule", "resolution", "CANCEL", "refundKrw", "470000").Want(http.StatusConflict)
	admin.done(kase+"/refund-correct", "receivedKrw", "47만", "refundKrw", "47만", "seenKrw", "0")
	admin.post(kase+"/refund-correct", "refundKrw", "1만", "seenKrw", "0").Want(http.StatusConflict)

	assert.NotContains(t, buying.page(kase), "refund-sent")
	assert.NotRegexp(t, "refund-(paid|account|correct)", selling.page(kase))
	buying.done(kase+"/refund-account", "bankCode", "0004", "accountNumber", "940001-01-234567")
	assert.Contains(t, selling.page(kase), "94000101234567 김민수")
	selling.done(kase+"/refund-sent", "seenKrw", "470000")
	assert.Contains(t, admin.page("/cases?show=refunds"), "The payee says that the ₩470,000 owed is sent.")
	selling.post(kase+"/refund-paid", "seenKrw", "470000").Want(http.StatusForbidden)
	buying.done(kase+"/refund-paid", "seenKrw", "470000")
	assert.Contains(t, admin.page(kase), "₩470,000 was refunded.")
	assert.Contains(t, admin.page("/actions"), "corrected the refund")
}
