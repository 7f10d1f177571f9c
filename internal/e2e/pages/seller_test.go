package pages

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/e2e/world"
	"dari/internal/fault"
)

func TestTheSellersPage(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, w *world.World, open func(string) phone) {
		exchange, shop := w.FundedPartner("5000"), w.Partner().Via(w.NewProcess())
		exchange.Member("seller", "홍길동")
		p := open(sellerPageOf(exchange, "seller"))
		p.see("seller.state.NOTHING_ON_SALE")
		p.look("seller-empty")
		withdrawOrder := exchange.Sell("seller", 500_000)
		p.See(p.say("seller.state.SELLING"), p.won("500,000"))

		leg := shop.Buy("buyer", 150_000).Legs[0]
		p.See(p.say("seller.payment.CREATED"), p.won("150,000"), world.PayerName)
		shop.Report(leg.Code)
		p.see("seller.payment.BANK_PENDING")
		p.Wait(`document.title.startsWith("(1)")`)
		p.look("seller")
		p.tap("seller.confirm")
		p.tap("seller.confirm.yes")
		p.see("error.UNCHECKED")
		assert.Zero(t, exchange.WithdrawOrder(withdrawOrder.Code).SettledKRW)
		p.look("seller-confirm")
		p.tap("seller.confirm.seen")
		p.tap("seller.confirm.yes")
		p.see("seller.noPayments")
		assert.EqualValues(t, 150_000, exchange.WithdrawOrder(withdrawOrder.Code).SettledKRW)

		shop.Report(shop.Buy("buyer", 50_000).Legs[0].Code)
		p.tap("seller.problem")
		p.fill("case.reason", "입금이 없어요")
		p.tap("case.open")
		p.tap("case.view")
		p.Upload(p.say("case.proof.SELLER"), "내역.png", png)
		p.See("입금이 없어요", "내역.png")
		p.tap("page.close")

		p.tap("seller.pause")
		p.see("seller.state.PAUSED")
		p.look("seller-paused")
		assert.EqualValues(t, "FAILED", shop.Buy("another", 50_000).Status)
		p.tap("seller.resume")
		p.see("seller.state.SELLING")

		p.tap("seller.bank.connect")
		p.fill("seller.bank.login", "gildong")
		p.fill("seller.bank.password", "secret")
		p.look("seller-connect")
		p.tap("seller.bank.yes")
		p.see("seller.bank.automatic")
		p.tap("seller.bank.disconnect")
		p.see("seller.bank.manual")

		p.tap("seller.cancel")
		p.see("seller.cancel.lead", p.won("300,000"))
		p.look("seller-cancel")
		p.tap("seller.cancel.yes")
		p.see("seller.order.CANCELLING")
		assert.EqualValues(t, 300_000, exchange.WithdrawOrder(withdrawOrder.Code).ReleasedKRW)
	})
}

func TestLegsOfOneCardAreOnePaymentThatOnlyItsSellerReaches(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	exchange := w.FundedPartner("5000")
	withdrawOrder := exchange.Seller("seller", 70_000)
	exchange.Sell("seller", 70_000)
	leg := exchange.Buy("buyer", 140_000).Legs[0]

	exchange.Member("neighbour", "김철수")
	neighbour := exchange.AsSeller("neighbour")
	for _, path := range []string{"/legs/" + leg.Code + "/confirm", "/legs/" + leg.Code + "/disputes", "/withdraw-orders/" + withdrawOrder.Code + "/cancel"} {
		neighbour.Do("POST /seller/api"+path, "{}").Refused(fault.NotFound)
	}

	p := open(t, sellerPageOf(exchange, "seller"))
	p.See(p.won("140,000"))
	p.Wait(`document.querySelectorAll(".payment").length === 1`)
	p.tap("seller.confirm")
	p.See("100 USDT")
}
