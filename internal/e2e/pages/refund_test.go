package pages

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
)

func TestARefundGoesFromTheBuyersAccountToTheSellersWordAndBack(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("5000")
	shop.Seller("seller", 140_000)
	order := shop.Buy("buyer", 140_000)
	dispute(shop, order.Legs[0].Code)
	code := rule(w, map[string]any{"resolution": "CANCEL", "refundKrw": 50_000})

	seller := open(t, sellerPageOf(shop, "seller"))
	seller.see("case.refund.noAccount.SELLER", world.PayerName)
	buyer := open(t, *order.WidgetURL)
	buyer.tap("case.refund.give")
	buyer.fill("case.refund.number", "940001-01-234567")
	buyer.tap("case.refund.save")
	buyer.see("error.VALIDATION_FAILED.bankCode")
	buyer.Choose(buyer.say("case.refund.bank"), "0004")
	buyer.look("refund-account")
	buyer.tap("case.refund.save")
	buyer.see("case.refund.due.BUYER")

	seller.tap("case.refund.send")
	seller.See("94000101234567", seller.won("50,000"), seller.say("case.refund.checkName", world.PayerName))
	seller.look("refund-send")
	seller.tap("case.refund.sentYes")
	seller.see("case.refund.sent.SELLER")

	buyer.see("case.refund.sent.BUYER")
	buyer.look("refund-sent")

	w.Operator.Do("POST /api/admin/refunds/"+code+"/correct", map[string]any{"refundKrw": 70_000, "receivedKrw": 70_000}).Want(http.StatusOK)
	seller.see("case.refund.partSent", seller.won("50,000"), seller.won("20,000"))
	seller.tap("case.refund.send")
	seller.See(seller.say("case.refund.amount") + " " + seller.won("20,000"))
	seller.look("refund-send-rest")
	seller.tap("case.refund.sentYes")
	seller.see("case.refund.sent.SELLER")

	buyer.See(buyer.say("case.refundOwed.BUYER", buyer.won("70,000")) + " " + buyer.say("case.refund.sent.BUYER"))
	buyer.tap("case.refund.arrived")
	buyer.tap("case.refund.arrivedYes")
	seller.see("case.refunded", seller.won("70,000"))
	assert.Empty(t, world.OK[client.CaseList](shop.ListRefunds(w.Ctx, nil)).Items)
}
