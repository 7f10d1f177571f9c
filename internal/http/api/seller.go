package api

import (
	"context"
	"net/http"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/money"
	"dari/internal/trade"
	"dari/internal/view"
)

// MinRate is the least that a seller will take.
type MinRate struct {
	MinRate view.Clearable[money.Rate] `json:"minRate,omitzero" doc:"Won per USDT. Null or left out, any rate will do." example:"1380"`
}

func (s *server) sellerRoutes() {
	handle(s, route{who: forSeller, at: "GET /me", id: "getSeller", summary: "Get your details and account"},
		func(ctx context.Context, who actor.Actor, _ *none) (view.Member, error) {
			return s.Partners.Member(ctx, who, who.UserID)
		})
	handle(s, route{who: forSeller, at: "GET /overview", id: "getSellerOverview", summary: "Get your waiting payments, orders and cases"},
		onCaller(s.Trade.SellerOverview))
	stream(s, route{who: forSeller, at: "GET /events", id: "watchSellerOverview", summary: "Follow your overview", doc: watchDoc}, eventStream,
		func(ctx context.Context, who actor.Actor, _ *none, w http.ResponseWriter) error {
			changed, stop := s.Hub.WatchMember(who.MemberID)
			defer stop()
			return watch(ctx, w, changed, func() (view.SellerOverview, error) { return s.Trade.SellerOverview(ctx, who) })
		})
	handle(s, route{who: forSeller, at: "GET /withdraw-orders", id: "listSellerOrders", summary: "List your orders, newest first"},
		onPage(func(ctx context.Context, who actor.Actor, page view.Page) (view.List[view.WithdrawOrder], error) {
			return s.Trade.WithdrawOrders(ctx, who, trade.WithdrawOrderFilter{}, page)
		}))
	post(s, route{
		who: forSeller, at: "POST /withdraw-orders/{code}/cancel", id: "cancelSellerOrder", summary: "Cancel what is left of an order", faults: conflicts,
	}, onCode(s.Trade.CancelWithdrawOrder), s.Trade.WithdrawOrder)
	handle(s, route{who: forSeller, at: "GET /payments", id: "listSellerPayments", summary: "List your payments that have ended, newest order first"},
		onPage(s.Trade.PastPayments))
	post(s, route{
		who: forSeller, at: "POST /withdraw-orders/{code}/min-rate", id: "setSellerMinRate", faults: conflicts,
		summary: "Set the least rate at which what is left of an order sells",
	}, onCodeAndBody(func(ctx context.Context, who actor.Actor, code string, in MinRate) (view.WithdrawOrder, error) {
		return s.Trade.SetMinRate(ctx, who, code, in.MinRate.Value)
	}), s.Trade.WithdrawOrder)
	post(s, route{
		who: forSeller, at: "POST /legs/{code}/confirm", id: "confirmPayment", faults: conflicts,
		summary: "Confirm that a payment has arrived", doc: "The card settles, and this cannot be undone.",
	}, s.stepLeg(trade.Confirm()), s.Trade.Leg)
	post(s, route{who: forSeller, at: "POST /legs/{code}/disputes", id: "disputePayment", summary: "Dispute a payment", faults: conflicts},
		s.disputeLeg, s.Trade.Leg)

	trading := func(status db.TradingStatus) handler[none, view.Member] {
		return func(ctx context.Context, who actor.Actor, _ *none) (view.Member, error) {
			return s.Trade.SetTrading(ctx, who, who.UserID, status)
		}
	}
	post(s, route{who: forSeller, at: "POST /pause", id: "pauseSelling", summary: "Stop new legs"}, trading(db.TradingStatusPAUSED), s.Partners.Member)
	post(s, route{who: forSeller, at: "POST /resume", id: "resumeSelling", summary: "Put your orders back on sale, at the current rate", faults: ifClosed},
		trading(db.TradingStatusACTIVE), s.Partners.Member)
}
