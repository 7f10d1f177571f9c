package api

import (
	"context"
	"net/http"

	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/trade"
	"dari/internal/view"
)

func (s *server) linkRoutes() {
	post(s, route{
		who: forPartner, at: "POST /matching-links", id: "createLink", status: http.StatusCreated,
		summary: "Create a link for one purchase", faults: []fault.Code{fault.AmountOutOfRange},
	}, onBody(s.Trade.CreateLink), s.Trade.Link)
	post(s, route{
		who: forPartner, at: "POST /matching-links/reserve", id: "reserveLink", status: http.StatusCreated, also: []int{http.StatusOK},
		summary: "Create a link that reserves a withdraw order",
		doc:     "If you have already reserved the order for the same buyer, the reply is that link, with a 200.",
		faults: []fault.Code{
			fault.NotFound, fault.AlreadyReserved, fault.ReservationLimit, fault.NothingToReserve, fault.SellerNotEligible, fault.ReservationCorrupt,
			fault.PartnerFrozen, fault.Halted, fault.UserBlocked, fault.RateStale,
		},
	}, func(ctx context.Context, who actor.Actor, in *withBody[trade.NewReservation]) (view.Link, error) {
		link, created, err := s.Trade.Reserve(ctx, who, in.Body)
		if !created {
			answer(ctx, http.StatusOK)
		}
		return link, err
	}, func(ctx context.Context, who actor.Actor, code string) (view.Link, error) {
		answer(ctx, http.StatusOK)
		return s.Trade.Link(ctx, who, code)
	})
	handle(s, route{who: forPartner, at: "GET /matching-links", id: "listLinks", summary: "List links, newest first"}, onPage(s.Trade.Links))
	handle(s, route{who: forPartner, at: "GET /matching-links/{code}", id: "getLink", summary: "Get a link"}, onCode(s.Trade.Link))
	post(s, route{who: forPartner, at: "POST /matching-links/{code}/cancel", id: "cancelLink", summary: "Cancel a link and its reservation", faults: conflicts},
		onCode(s.Trade.CancelLink), s.Trade.Link)
}
