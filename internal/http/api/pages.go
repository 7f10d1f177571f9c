package api

import (
	"context"

	"dari/internal/actor"
	"dari/internal/money"
	"dari/internal/trade"
	"dari/internal/view"
)

// MinRate is the least that a seller will take.
type MinRate struct {
	MinRate view.Clearable[money.Rate] `json:"minRate,omitzero" doc:"Won per USDT. Null or left out, any rate will do." example:"1380"`
}

// historyRoutes let a buyer or a seller find their orders again, and adjust them.
func (s *server) historyRoutes() {
	handle(s, route{
		who: forBuyer, at: "GET /p2p/orders", id: "listBuyerOrders", summary: "List your recent orders, newest first",
		doc: "The latest ten, and every older one with an open case or a refund owed. A token for one order lists none.",
	}, onCaller(s.Trade.RecentOrders))
	post(s, route{who: forBuyer, at: "POST /p2p/order/{code}/seen", id: "markBuyerOrderSeen", summary: "Note that you have seen an order as it is now"},
		onCode(shownBy(trade.Order.ForBuyer, s.Trade.MarkSeen)), shownBy(trade.Order.ForBuyer, s.Trade.DepositOrder))
	post(s, route{
		who: forBuyer, at: "POST /p2p/order/{code}/extend", id: "extendBuyerOrder", summary: "Take more time to transfer", faults: startFaults,
		doc: "Adds the setting extendSeconds, once. Not while a transfer to the liquidity provider is still to be made.",
	}, onCode(shownBy(trade.Order.ForBuyer, s.Trade.Extend)), shownBy(trade.Order.ForBuyer, s.Trade.DepositOrder))
	handle(s, route{who: forSeller, at: "GET /payments", id: "listSellerPayments", summary: "List your payments that have ended, newest order first"},
		onPage(s.Trade.PastPayments))
	post(s, route{
		who: forSeller, at: "POST /withdraw-orders/{code}/min-rate", id: "setSellerMinRate", faults: conflicts,
		summary: "Set the least rate at which what is left of an order sells",
	}, onCodeAndBody(func(ctx context.Context, who actor.Actor, code string, in MinRate) (view.WithdrawOrder, error) {
		return s.Trade.SetMinRate(ctx, who, code, in.MinRate.Value)
	}), s.Trade.WithdrawOrder)
}
