package api

import (
	"context"
	"net/http"
	"strings"

	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/trade"
	"dari/internal/view"
)

// buyingFaults are the refusals of every way to place a deposit order.
var buyingFaults = []fault.Code{
	fault.ActiveOrderExists, fault.AmountOutOfRange, fault.DailyLimitExceeded, fault.CoolingDown,
	fault.UserBlocked, fault.PartnerFrozen, fault.Halted, fault.RateStale, fault.StateConflict,
}

const placeDoc = "An order that finds no liquidity is a 201 with status FAILED. The reply is a 202 if matching " +
	"is still under way: after 10 seconds, or at once with `Prefer: respond-async`."

type placeOrder[T any] struct {
	Prefer string `header:"Prefer" maxLength:"200" example:"respond-async"`
	Body   T
}

func (p *placeOrder[T]) async() bool {
	return strings.Contains(strings.ToLower(p.Prefer), "respond-async")
}

type listDepositOrders struct {
	trade.DepositOrderFilter
	view.Page
}

// orderCommand is a command on one deposit order.
type orderCommand = func(context.Context, actor.Actor, string) (trade.Order, error)

// shownBy gives a command's order to an audience: show is one of the methods of [trade.Order].
func shownBy[O any](show func(trade.Order) (O, error), command orderCommand) func(context.Context, actor.Actor, string) (O, error) {
	return func(ctx context.Context, who actor.Actor, code string) (result O, err error) {
		order, err := command(ctx, who, code)
		if err != nil {
			return result, err
		}
		return show(order)
	}
}

// placed shows a new order, with a 202 if it is still being matched.
func placed[O any](ctx context.Context, show func(trade.Order) (O, error), order trade.Order, err error) (result O, _ error) {
	if err != nil {
		return result, err
	}
	if order.Unfinished() {
		answer(ctx, http.StatusAccepted)
	}
	return show(order)
}

// placedBefore is [placed] for a repeat of the request.
func placedBefore[O any](show func(trade.Order) (O, error), read orderCommand) func(context.Context, actor.Actor, string) (O, error) {
	return func(ctx context.Context, who actor.Actor, code string) (O, error) {
		order, err := read(ctx, who, code)
		return placed(ctx, show, order, err)
	}
}

func (s *server) depositOrderRoutes() {
	show := trade.Order.ForPartner
	get := shownBy(show, s.Trade.DepositOrder)
	post(s, route{
		who: forPartner, at: "POST /p2p/deposit-orders", id: "createDepositOrder", keyRequired: true,
		status: http.StatusCreated, also: []int{http.StatusAccepted}, faults: buyingFaults,
		summary: "Buy USDT for a user", doc: placeDoc,
	}, func(ctx context.Context, who actor.Actor, in *placeOrder[trade.NewDepositOrder]) (view.DepositOrder, error) {
		order, err := s.Trade.PlaceDepositOrder(ctx, who, in.Body, in.async())
		return placed(ctx, show, order, err)
	}, placedBefore(show, s.Trade.DepositOrder))
	handle(s, route{who: forPartner, at: "GET /p2p/deposit-orders", id: "listDepositOrders", summary: "List deposit orders, newest first"},
		func(ctx context.Context, who actor.Actor, in *listDepositOrders) (view.List[view.DepositOrder], error) {
			return s.Trade.DepositOrders(ctx, who, in.DepositOrderFilter, in.Page)
		})
	export(s, route{who: forPartner, at: "GET /p2p/deposit-orders.csv", id: "exportDepositOrders", summary: "Export deposit orders as CSV"},
		view.CSVType, s.Trade.ExportDepositOrders)
	handle(s, route{who: forPartner, at: "GET /p2p/deposit-orders/{code}", id: "getDepositOrder", summary: "Get a deposit order"}, onCode(get))
	handle(s, route{who: forOperator, at: "GET /deposit-orders/{code}", id: "getAnyDepositOrder", summary: "Get a deposit order"}, onCode(get))

	cancel := route{
		who: forPartner, at: "POST /p2p/deposit-orders/{code}/cancel", id: "cancelDepositOrder", summary: "Cancel a deposit order",
		doc: "Possible until a leg is reported, disputed or settled. A started LP leg keeps the order open, " +
			"with `cancelling` set, until the liquidity provider agrees.",
		faults: conflicts,
	}
	post(s, cancel, onCode(shownBy(show, s.Trade.CancelDepositOrder)), get)
	cancel.who, cancel.at, cancel.id = forOperator, "POST /deposit-orders/{code}/cancel", "cancelAnyDepositOrder"
	post(s, cancel, onCode(shownBy(show, s.Trade.CancelDepositOrder)), get)
}
