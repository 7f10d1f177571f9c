package trading

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
)

func TestRepliesAndEventsSayWhatWasStored(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := island(w, client.NewPartner{LPEnabled: new(true), FeeBps: new(int32(30))})
	sellers(shop, 70_001, 50_003)
	checkOrder := func(reply *world.Reply) client.DepositOrder {
		t.Helper()
		o := world.Decode[client.DepositOrder](reply)
		assert.Equal(t, shop.DepositOrder(o.Code), o)
		return o
	}
	checkLeg := func(code, step string) {
		t.Helper()
		reply := shop.Do("POST "+legs+code+"/"+step, nil).Want(http.StatusOK)
		assert.JSONEq(t, string(shop.Do("GET "+legs+code, nil).Body), string(reply.Body), step)
	}

	waiting := checkOrder(order(shop, "patient", 900_000, object{"matchWaitSeconds": 600}))
	assert.Equal(t, "PENDING", plan(waiting))
	assert.Equal(t, "CANCELLED BUYER_CANCEL", plan(checkOrder(cancel(shop, waiting.Code))))
	assert.Equal(t, "CANCELLED BUYER_CANCEL s0:30000", plan(checkOrder(cancel(shop, checkOrder(order(shop, "fickle", 30_000, nil)).Code))))

	o := checkOrder(order(shop, "buyer", 200_000, object{"partnerReference": "r-1"}))
	assert.Equal(t, "MATCHED s0:70001 s1:50003 LP:79996", plan(o))
	for _, step := range []string{"transfer-done", "confirm"} {
		checkLeg(o.Legs[0].Code, step)
	}
	for _, step := range []string{"disputes", "transfer-done", "confirm"} {
		checkLeg(o.Legs[1].Code, step)
	}
	checkLeg(o.Legs[2].Code, "transfer-done")
	complete(w, tradeOf(w, o.Legs[2].Code))

	listed := latest(w, shop, "buyer")
	assert.Equal(t, int64(200_000), listed.SettledKRW)
	assert.Contains(t, told[client.DepositOrder](w, shop, "deposit_order.closed"), listed)
}
