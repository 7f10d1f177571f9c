package pages

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/browser"
	"dari/internal/e2e/world"
)

func TestABuyerSeesTheSellersRecordAndIsWarnedBeforeTheLastStrike(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, w *world.World, open func(string) phone) {
		shop := w.FundedPartner("1000")
		shop.Seller("seller", 500_000)
		leg := shop.Buy("other", 14_000).Legs[0].Code
		shop.Report(leg)
		shop.Confirm(leg)
		require.NoError(t, w.App.Reports.RollUp(w.Ctx))
		for range 2 {
			shop.Do("POST /api/partner/p2p/deposit-orders/"+shop.Buy("buyer", 14_000).Code+"/cancel", nil).Want(http.StatusOK)
		}
		w.Exec(`UPDATE deposit_orders SET closed_at = closed_at - interval '2 days'`) // so that their results are no news

		p := open(widgetOf(shop).URL)
		p.buy("140000")
		p.see("widget.lastStrike.unstarted", 60)
		p.look("last-strike")
		p.tap("widget.matched.start")
		p.see("page.record.trades", 1)
		p.see("page.record.confirms", 1)
		p.tap("widget.cancel")
		p.tap("widget.sentAny.no")
		p.see("widget.lastStrike.started", 60)
		p.tap("widget.cancel.yes")
		p.tap("widget.result.retry")
		p.tap("widget.form.buy")
		p.see("error.COOLING_DOWN")
	})
}

func TestASellerPrintsARecordAndReportsFraud(t *testing.T) {
	inBothLanguages(t, func(_ *testing.T, w *world.World, open func(string) phone) {
		shop := w.FundedPartner("1000")
		shop.Seller("seller", 500_000)
		order := shop.Buy("buyer", 140_000)
		shop.Confirm(order.Legs[0].Code)
		seller := open(world.OK[client.PageToken](shop.CreatePageLink(w.Ctx, "seller", nil, client.TokenLife{})).URL)

		seller.tap("seller.record")
		seller.see("seller.record.open")
		record := open(browser.Eval[string](seller.Page, `document.querySelector("dialog a").href`))
		record.See("100.000000 USDT")
		record.Screenshot("trade-record")
		seller.tap("page.close")

		seller.tap("seller.fraud")
		seller.fill("case.reason", "110")
		seller.look("report-fraud")
		seller.tap("seller.fraud.yes")
		seller.tap("case.view")
		seller.see("case.reported")

		buyer := open(*order.WidgetURL)
		buyer.see("case.title.FRAUD_REPORT")
		report := world.Query[string](w, `SELECT code FROM cases`)
		w.Operator.Do("POST /api/admin/fraud-reports/"+report+"/resolve", map[string]any{"resolution": "RETURNED"}).Want(http.StatusOK)
		buyer.See(buyer.say("case.outcome.RETURNED"), buyer.say("widget.outcome.RETURNED"), buyer.say("widget.result.returned")+" 100 USDT")
		seller.See(seller.say("seller.past.RETURNED"), seller.say("seller.returned")+" 100 USDT")
		buyer.look("returned")
	})
}
