package pages

import (
	"net/http"
	"testing"

	"dari/internal/e2e/world"
)

func TestBuyersAndSellersAreToldOfAHalt(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("1000")
	shop.Member("seller", "홍길동")
	shop.Sell("seller", 500_000)
	shop.Member("seller", "홍길동") // with another account
	early := open(t, widgetOf(shop).URL)
	early.see("widget.form.title")

	w.Operator.Do("POST /api/admin/halt", nil).Want(http.StatusOK)
	early.fill("widget.form.amount", "50000")
	early.tap("widget.form.buy")
	early.see("error.HALTED")
	open(t, widgetOf(shop).URL).see("error.HALTED")
	seller := open(t, sellerPageOf(shop, "seller"))
	seller.see("seller.why.HALTED")
	seller.see("seller.accountChanged", "한빛상점")
}
