package api

import (
	"context"
	"net/http"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/trade"
	"dari/internal/view"
)

type listWithdrawOrders struct {
	trade.WithdrawOrderFilter
	view.Page
}

func (s *server) withdrawOrderRoutes() {
	post(s, route{
		who: forPartner, at: "POST /p2p/withdraw-orders", id: "createWithdrawOrder", status: http.StatusCreated, keyRequired: true,
		summary: "Put a member's won on sale", doc: "Takes the current rate, holds the USDT, and resumes the member. Give `amountKrw` or `amountUsdt`.",
		faults: []fault.Code{
			fault.NotFound, fault.InsufficientFunds, fault.PartnerFrozen, fault.UserBlocked, fault.MemberClosed, fault.AmountOutOfRange, fault.RateStale,
			fault.DailyLimitExceeded,
		},
	}, onBody(s.Trade.PlaceWithdrawOrder), s.Trade.WithdrawOrder)
	handle(s, route{who: forPartner, at: "GET /p2p/withdraw-orders", id: "listWithdrawOrders", summary: "List withdraw orders, newest first"},
		func(ctx context.Context, who actor.Actor, in *listWithdrawOrders) (view.List[view.WithdrawOrder], error) {
			return s.Trade.WithdrawOrders(ctx, who, in.WithdrawOrderFilter, in.Page)
		})
	export(s, route{who: forPartner, at: "GET /p2p/withdraw-orders.csv", id: "exportWithdrawOrders", summary: "Export withdraw orders as CSV"},
		view.CSVType, s.Trade.ExportWithdrawOrders)
	handle(s, route{who: forPartner, at: "GET /p2p/withdraw-orders/{code}", id: "getWithdrawOrder", summary: "Get a withdraw order"},
		onCode(s.Trade.WithdrawOrder))
	handle(s, route{who: forPartner, at: "GET /p2p/withdraw-orders/{code}/entries", id: "listJournalEntries", summary: "List a withdraw order's won journal, oldest first"},
		func(ctx context.Context, who actor.Actor, in *codeAndPage) (view.List[view.JournalEntry], error) {
			return s.Trade.Journal(ctx, who, in.Code, in.Page)
		})
	post(s, route{
		who: forPartner, at: "POST /p2p/withdraw-orders/{code}/cancel", id: "cancelWithdrawOrder", summary: "Cancel a withdraw order",
		doc: "Releases its free won and any reservation. Live legs run on.", faults: conflicts,
	}, onCode(s.Trade.CancelWithdrawOrder), s.Trade.WithdrawOrder)

	post(s, route{who: forPartner, at: "POST /members/{partnerUserId}/pause", id: "pauseMember", summary: "Stop a seller's new legs"},
		s.setTrading(db.TradingStatusPAUSED), s.Partners.Member)
	post(s, route{who: forPartner, at: "POST /members/{partnerUserId}/resume", id: "resumeMember", summary: "Put a seller's orders back on sale, at the current rate", faults: ifClosed},
		s.setTrading(db.TradingStatusACTIVE), s.Partners.Member)
}

func (s *server) setTrading(status db.TradingStatus) handler[byUser, view.Member] {
	return func(ctx context.Context, who actor.Actor, in *byUser) (view.Member, error) {
		return s.Trade.SetTrading(ctx, who, in.UserID, status)
	}
}
