package pages

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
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

func TestAWaitingBuyerIsToldOfAHaltAndMayCancel(t *testing.T) {
	inBothLanguages(t, func(_ *testing.T, w *world.World, open func(string) phone) {
		w.Set("matchWaitSeconds", 600)
		shop := w.Partner()
		p := open(widgetOf(shop).URL)
		p.buy("50000")
		p.see("widget.wait.matching")

		w.Operator.Do("POST /api/admin/halt", nil).Want(http.StatusOK)
		p.See(p.say("widget.stopped.HALTED"), p.say("widget.stoppedLead", p.won("50,000")))
		p.look("waiting-halted")
		w.Operator.Do("POST /api/admin/resume", nil).Want(http.StatusOK)
		p.wake()
		p.see("widget.wait.matching")

		require.NoError(w.T, w.Outside.SetRate(w.Ctx, sandbox.RateSettings{Mode: sandbox.ModeDown}))
		w.Set("rateMaxAgeSeconds", 1)
		p.see("widget.stopped.RATE_STALE")
		p.tap("widget.cancel")
		p.tap("widget.cancel.yes")
		p.see("widget.closed.BUYER_CANCEL")
	})
}

func TestABuyerIsToldWhenTheirTokenCanOrderNoMore(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("1000")
	shop.Seller("seller", 500_000)
	terms := map[string]any{"partnerUserId": "buyer", "payerName": world.PayerName, "maxAmountKrw": 50_000}
	p := open(t, world.Decode[client.PageToken](shop.Do("POST /api/partner/widget-tokens", terms)).URL)
	p.buy("50000")
	p.tap("widget.matched.start")
	p.see("widget.card.title")
	shop.Confirm(latestOrder(shop).Legs[0].Code)
	p.tap("widget.result.more")
	p.buy("10000")
	p.see("error.AMOUNT_OUT_OF_RANGE.spent")
}
