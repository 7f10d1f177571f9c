package api

import (
	"context"

	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/partner"
	"dari/internal/view"
)

// startFaults are the refusals of a step that would show a buyer an account, or for longer.
var startFaults = []fault.Code{fault.StateConflict, fault.UserBlocked}

// ifClosed is the refusal of a step that a closed member cannot take.
var ifClosed = []fault.Code{fault.MemberClosed}

// partnerCode is the partner that the operator's twin of a route names. It is empty on a partner's own route.
func partnerCode(ctx context.Context) string { return callOf(ctx).r.PathValue("code") }

// withinPartner runs a command that takes its partner from the actor, for the partner that the request is about.
func withinPartner[O any](s *server, command func(context.Context, actor.Actor, string) (O, error)) func(context.Context, actor.Actor, string) (O, error) {
	return func(ctx context.Context, who actor.Actor, userID string) (result O, err error) {
		if who.PartnerID, err = s.partnerOf(ctx, who); err != nil {
			return result, err
		}
		return command(ctx, who, userID)
	}
}

func (s *server) peopleRoutes() {
	for _, rt := range alsoForOperator(route{at: "GET /people/{partnerUserId}", id: "get%Person", summary: "Get all that is known of a user"}) {
		handle(s, rt, func(ctx context.Context, who actor.Actor, in *byUser) (view.Person, error) {
			return s.Reports.Person(ctx, who, partnerCode(ctx), in.UserID)
		})
	}
	for _, rt := range alsoForOperator(route{
		at: "GET /people/{partnerUserId}/person.json", id: "export%Person", summary: "Export all that is known of a user",
		doc: "A `Person` whose lists are whole.",
	}) {
		export(s, rt, jsonType, func(ctx context.Context, who actor.Actor, in byUser) (view.Export, error) {
			return s.Reports.ExportPerson(ctx, who, partnerCode(ctx), in.UserID)
		})
	}
	for _, rt := range alsoForOperator(route{
		at: "POST /people/{partnerUserId}/clear-strikes", id: "clear%Strikes", summary: "Clear a buyer's strikes",
		doc: "It ends a cool-down. The strikes stay on record.",
	}) {
		post(s, rt, onUser(withinPartner(s, s.Trade.ClearStrikes)), withinPartner(s, s.Trade.BuyerStrikes))
	}
	for _, rt := range alsoForOperator(route{
		at: "POST /members/{partnerUserId}/close", id: "close%Member", summary: "Close a seller", faults: conflicts,
		doc: "The bank connection and the chat go, and the trade records stay. It is refused while an order is open. Putting the member again reopens them.",
	}) {
		post(s, rt, onUser(withinPartner(s, s.Trade.CloseMember)), withinPartner(s, s.Partners.Member))
	}
	s.limitRoutes()
}

func (s *server) limitRoutes() {
	for _, rt := range alsoForOperator(route{at: "GET /limits", id: "get%Limits", summary: "Get the daily limits on buyers and sellers"}) {
		handle(s, rt, func(ctx context.Context, who actor.Actor, _ *none) (view.PartnerLimits, error) {
			return s.Partners.Limits(ctx, who, partnerCode(ctx))
		})
	}
	for _, rt := range alsoForOperator(route{at: "PUT /limits", id: "put%Limits", summary: "Replace your daily limits on buyers and sellers"}) {
		rt.waits = rt.who == forOperator
		handle(s, rt, func(ctx context.Context, who actor.Actor, in *withBody[partner.NewLimits]) (view.PartnerLimits, error) {
			return s.Partners.SetLimits(ctx, who, partnerCode(ctx), in.Body)
		})
	}
	for _, rt := range alsoForOperator(route{at: "PUT /people/{partnerUserId}/limit", id: "put%UserLimit", summary: "Replace your daily limit on one user"}) {
		handle(s, rt, func(ctx context.Context, who actor.Actor, in *userAndBody[partner.NewUserLimit]) (view.UserLimit, error) {
			return s.Partners.SetUserLimit(ctx, who, partnerCode(ctx), in.UserID, in.Body)
		})
	}
}
