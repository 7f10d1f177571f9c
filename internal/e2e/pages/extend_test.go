package pages

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

func TestABuyerTakesMoreTimeOnce(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	p, shop := paying(t, w)
	before := latestOrder(shop)
	p.look("card-extend")
	p.tap("widget.extend", 10)
	p.Wait(`/^2[2-4]:/.test(document.querySelector("[role=timer]").textContent)`)
	p.lacks("widget.extend", 10)

	shop.AsBuyer("buyer", world.PayerName).Do("POST /widgets/api/p2p/order/"+before.Code+"/extend", nil).Want(http.StatusOK)
	after := latestOrder(shop)
	assert.Equal(t, 10*time.Minute, after.TransferDueAt.Sub(*before.TransferDueAt))
	assert.Greater(t, after.Legs[0].Version, before.Legs[0].Version)
	assert.NotContains(t, p.html(), "지연 이체")
}

func TestTimeIsAddedOnceAndNeverForTheLiquidityProvider(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("extendSeconds", 60)
	shop := w.FundedPartner("5000", client.NewPartner{LPEnabled: new(true)})
	shop.Seller("seller", 100_000)
	extend := func(user, code string) *world.Reply {
		return shop.AsBuyer(user, world.PayerName).Do("POST /widgets/api/p2p/order/"+code+"/extend", nil)
	}

	order, buyer := shop.Buy("many", 20_000), shop.AsBuyer("many", world.PayerName)
	for _, reply := range world.AtOnce(8, func(int) *world.Reply { return buyer.Do("POST /widgets/api/p2p/order/"+order.Code+"/extend", nil) }) {
		assert.Zero(t, world.Decode[client.BuyerOrder](reply).ExtendSeconds)
	}
	assert.Equal(t, time.Minute, shop.DepositOrder(order.Code).TransferDueAt.Sub(*order.TransferDueAt))
	extend("other", order.Code).Refused(fault.NotFound)

	unstarted := world.Decode[client.BuyerOrder](shop.AsBuyer("early", world.PayerName).Do("POST /widgets/api/p2p/order", map[string]any{"amountKrw": 20_000}))
	extend("early", unstarted.Code).Refused(fault.StateConflict)
	extend("large", shop.Buy("large", 900_000).Code).Refused(fault.StateConflict)
	shop.Seller("another", 20_000)
	late := shop.Buy("late", 20_000)
	w.Exec(`UPDATE deposit_orders SET transfer_due_at = now() WHERE code = $1`, late.Code)
	extend("late", late.Code).Refused(fault.StateConflict)
}
