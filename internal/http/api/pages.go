package api

import "dari/internal/trade"

// historyRoutes bring a buyer or a seller who comes back up to date.
func (s *server) historyRoutes() {
	handle(s, route{
		who: forBuyer, at: "GET /p2p/orders", id: "listBuyerOrders", summary: "List your recent orders, newest first",
		doc: "The latest ten, and every older one with an open case or a refund owed. A token for one order lists none.",
	}, onCaller(s.Trade.RecentOrders))
	post(s, route{who: forBuyer, at: "POST /p2p/order/{code}/seen", id: "markBuyerOrderSeen", summary: "Note that you have seen an order as it is now"},
		onCode(shownBy(trade.Order.ForBuyer, s.Trade.MarkSeen)), shownBy(trade.Order.ForBuyer, s.Trade.DepositOrder))
	handle(s, route{who: forSeller, at: "GET /payments", id: "listSellerPayments", summary: "List your payments that have ended, newest order first"},
		onPage(s.Trade.PastPayments))
}
