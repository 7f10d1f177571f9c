package upgrade_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAReleasedRulingStandsAndIsCheckedOnceItIsCorrected(t *testing.T) {
	t.Parallel()
	u := open(t)
	assert.EqualValues(t, 140_000, u.order("paid-a-tenth").SettledKRW)
	assert.Equal(t, "100.000000", u.order("paid-twice").ClaimedUSDT)

	correct := "POST /api/admin/refunds/" + query[string](u, `SELECT code FROM cases WHERE refund_krw = 5000000`) + "/correct"
	u.Operator.Do(correct, object{"refundKrw": 50_001}).Invalid("refundKrw")
	u.Operator.Do(correct, object{"refundKrw": 50_000}).Want(http.StatusOK)

	u.post("ruled", "/api/partner/p2p/deposit-orders/"+u.Names["over-refund"]+"/claims", nil)
	claim := query[string](u, `SELECT code FROM cases ORDER BY id DESC LIMIT 1`)
	u.Operator.Do("POST /api/admin/claims/"+claim+"/resolve", object{"resolution": "SETTLED", "receivedKrw": 0}).Invalid("receivedKrw")
	u.Audit()
}
