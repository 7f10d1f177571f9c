package api

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/http/web"
	"dari/internal/trade"
	"dari/internal/view"
)

// NewPurchase is what a buyer types in the widget.
type NewPurchase struct {
	AmountKRW view.Won   `json:"amountKrw" example:"150000"`
	Network   db.Network `json:"network,omitempty" doc:"TRON, ETHEREUM, POLYGON or BSC. TRON unless given." example:"TRON"`
}

// ByCard names one card of one order.
type ByCard struct {
	Code string `path:"code"`
	Card string `path:"card"`
}

type disputeCard struct {
	ByCard
	Body NewDispute
}

func (s *server) buyerRoutes() {
	show := trade.Order.ForBuyer
	get := shownBy(show, s.Trade.DepositOrder)
	stepCard := func(ctx context.Context, who actor.Actor, in ByCard, step trade.Step) (view.BuyerOrder, error) {
		return shownBy(show, func(ctx context.Context, who actor.Actor, code string) (trade.Order, error) {
			return s.Trade.StepCard(ctx, who, code, in.Card, step)
		})(ctx, who, in.Code)
	}

	post(s, route{
		who: forBuyer, at: "POST /p2p/order", id: "createBuyerOrder", status: http.StatusCreated, also: []int{http.StatusAccepted},
		summary: "Buy USDT", doc: placeDoc, faults: append(slices.Clone(buyingFaults), fault.Forbidden),
	}, func(ctx context.Context, who actor.Actor, in *placeOrder[NewPurchase]) (view.BuyerOrder, error) {
		order, err := s.Trade.PlaceDepositOrder(ctx, who, trade.NewDepositOrder{AmountKRW: in.Body.AmountKRW, Network: in.Body.Network}, in.async())
		return placed(ctx, show, order, err)
	}, placedBefore(show, s.Trade.DepositOrder))
	handle(s, route{who: forBuyer, at: "GET /p2p/order/{code}", id: "getBuyerOrder", summary: "Get your order"}, onCode(get))
	stream(s, route{who: forBuyer, at: "GET /p2p/order/{code}/events", id: "watchBuyerOrder", summary: "Follow your order", doc: watchDoc}, eventStream,
		func(ctx context.Context, who actor.Actor, in *byCode, w http.ResponseWriter) error {
			id, err := aside(func() (int64, error) { return s.Trade.DepositOrderID(ctx, who, in.Code) })
			if err != nil {
				return err
			}
			changed, stop := s.Hub.WatchOrder(id)
			defer stop()
			return watch(ctx, w, changed, func() (view.BuyerOrder, error) { return get(ctx, who, in.Code) })
		})
	post(s, route{who: forBuyer, at: "POST /p2p/order/{code}/start", id: "startBuyerOrder", summary: "Show the accounts", faults: startFaults},
		onCode(shownBy(show, s.Trade.Start)), get)
	handle(s, route{
		who: forBuyer, at: "GET /p2p/orders", id: "listBuyerOrders", summary: "List your recent orders, newest first",
		doc: "The latest ten, and every older one with an open case or a refund owed. A token for one order lists none.",
	}, onCaller(s.Trade.RecentOrders))
	post(s, route{who: forBuyer, at: "POST /p2p/order/{code}/seen", id: "markBuyerOrderSeen", summary: "Note that you have seen an order as it is now"},
		onCode(shownBy(show, s.Trade.MarkSeen)), get)
	post(s, route{
		who: forBuyer, at: "POST /p2p/order/{code}/extend", id: "extendBuyerOrder", summary: "Take more time to transfer", faults: startFaults,
		doc: "Adds the setting extendSeconds, once. Not while a transfer to the liquidity provider is still to be made.",
	}, onCode(shownBy(show, s.Trade.Extend)), get)
	post(s, route{who: forBuyer, at: "POST /p2p/order/{code}/cancel", id: "cancelBuyerOrder", summary: "Cancel your order", faults: conflicts},
		onCode(shownBy(show, s.Trade.CancelDepositOrder)), get)
	post(s, route{who: forBuyer, at: "POST /p2p/order/{code}/cards/{card}/transfer-done", id: "reportCard", summary: "Report that you have paid a card", faults: conflicts},
		func(ctx context.Context, who actor.Actor, in *ByCard) (view.BuyerOrder, error) {
			return stepCard(ctx, who, *in, trade.Report())
		}, get)
	post(s, route{who: forBuyer, at: "POST /p2p/order/{code}/cards/{card}/disputes", id: "disputeCard", summary: "Dispute a card", faults: conflicts},
		func(ctx context.Context, who actor.Actor, in *disputeCard) (view.BuyerOrder, error) {
			return stepCard(ctx, who, in.ByCard, trade.Dispute(in.Body.Reason))
		}, get)
	post(s, route{who: forBuyer, at: "POST /p2p/order/{code}/claims", id: "claimBuyerOrder", summary: "Claim a payment for a card that has closed", faults: conflicts},
		claim(s, show), get)
	post(s, route{who: forPartner, at: "POST /p2p/deposit-orders/{code}/claims", id: "claimDepositOrder", summary: "Claim your buyer's payment for a card that has closed", faults: conflicts},
		claim(s, trade.Order.ForPartner), shownBy(trade.Order.ForPartner, s.Trade.DepositOrder))
}

type typedAmount struct {
	AmountKRW string `query:"amountKrw" required:"true" maxLength:"100" example:"47만"`
}

// buyerPageRoutes come before there is an order.
func (s *server) buyerPageRoutes() {
	handle(s, route{who: forBuyer, at: "GET /session", id: "getBuyerSession", summary: "Get what your token allows, and your open order"},
		onCaller(s.Trade.BuyerSession))
	handle(s, route{
		who: forPublic, at: "GET /estimate", id: "estimate", summary: "Read an amount as people type it", faults: []fault.Code{fault.ValidationFailed},
	}, func(_ context.Context, _ actor.Actor, in *typedAmount) (view.Estimate, error) {
		return s.Trade.Estimate(in.AmountKRW)
	})
	handle(s, route{who: forPublic, at: "GET /matching-links/{code}", id: "getLinkTerms", summary: "Get a link's terms", doc: "This uses nothing up."},
		func(ctx context.Context, who actor.Actor, in *byCode) (view.LinkTerms, error) {
			terms, _, err := s.Trade.LinkTerms(ctx, who, in.Code)
			return terms, err
		})
	post(s, route{
		who: forPublic, at: "POST /matching-links/{code}/use", id: "useLink", status: http.StatusCreated, also: []int{http.StatusAccepted},
		summary: "Buy through a link",
		doc:     "A link made without a partnerUserId needs a widget token. A cookie lets this browser find the order again at the link's address.",
		faults:  append(slices.Clone(buyingFaults), fault.SignInRequired, fault.LinkExpired, fault.LinkUsed, fault.LinkCancelled),
	}, func(ctx context.Context, who actor.Actor, in *codeAndBody[trade.LinkUse]) (view.UsedLink, error) {
		order, err := s.Trade.UseLink(ctx, who, in.Code, in.Body)
		if errors.Is(err, fault.SignInRequired) {
			if terms, _, _ := s.Trade.LinkTerms(ctx, who, in.Code); terms.SignInURL != "" {
				err = fault.From(err).With("signInUrl", terms.SignInURL)
			}
		}
		return s.usedLink(ctx, order, err)
	}, func(ctx context.Context, _ actor.Actor, code string) (view.UsedLink, error) {
		order, err := s.Trade.UsedLinkOrder(ctx, code)
		return s.usedLink(ctx, order, err)
	})
}

func claim[O any](s *server, show func(trade.Order) (O, error)) handler[codeAndBody[trade.NewClaim], O] {
	return func(ctx context.Context, who actor.Actor, in *codeAndBody[trade.NewClaim]) (O, error) {
		return shownBy(show, func(ctx context.Context, who actor.Actor, code string) (trade.Order, error) {
			return s.Trade.Claim(ctx, who, code, in.Body)
		})(ctx, who, in.Code)
	}
}

func (s *server) usedLink(ctx context.Context, order trade.Order, err error) (view.UsedLink, error) {
	shown, err := placed(ctx, trade.Order.ForBuyer, order, err)
	if err != nil {
		return view.UsedLink{}, err
	}
	c := callOf(ctx)
	token, err := s.Trade.LinkToken(ctx, c.who, c.r.PathValue("code"), order)
	if err != nil {
		return view.UsedLink{}, err
	}
	http.SetCookie(c.w, web.LinkCookie(s.PublicURL, c.r.PathValue("code"), token))
	return view.UsedLink{Token: token, Order: shown}, nil
}
