package api

import (
	"context"
	"net/http"

	"dari/internal/actor"
	"dari/internal/partner"
	"dari/internal/view"
)

func (s *server) memberRoutes() {
	partnerReads(s, route{at: "GET /members", id: "list%Members", summary: "List sellers, oldest first"}, s.Partners.Members)
	handle(s, route{
		who: forPartner, at: "PUT /members/{partnerUserId}", id: "putMember", summary: "Add or replace a seller",
		doc: "A changed account or name applies to new legs only, and sets confirmMode back to MANUAL. It sends member.account_changed, and the seller is told.",
	}, func(ctx context.Context, who actor.Actor, in *userAndBody[partner.MemberDetails]) (view.Member, error) {
		return s.Partners.PutMember(ctx, who, in.UserID, in.Body)
	})
	handle(s, route{who: forPartner, at: "GET /members/{partnerUserId}", id: "getMember", summary: "Get a seller"},
		onUser(s.Partners.Member))
	post(s, route{who: forPartner, at: "POST /members/{partnerUserId}/page-link", id: "createPageLink", summary: "Open the seller's page"},
		func(ctx context.Context, who actor.Actor, in *userAndBody[partner.TokenLife]) (view.PageToken, error) {
			return s.Partners.PageLink(ctx, who, in.UserID, in.Body)
		}, s.Partners.Regrant)
	post(s, route{
		who: forPartner, at: "POST /people/{partnerUserId}/revoke-tokens", id: "revokeTokens", summary: "End all of a user's tokens", scope: actor.ScopeTrade,
		doc: "Widget, order and seller tokens that were issued before now stop working, and their streams end. Orders run on.",
	}, func(ctx context.Context, who actor.Actor, in *byUser) (view.RevokedTokens, error) {
		return s.Partners.RevokeTokens(ctx, who, "", in.UserID)
	}, s.Partners.RevokedTokens)
	post(s, route{
		who: forPartner, at: "POST /widget-tokens", id: "createWidgetToken", status: http.StatusCreated,
		summary: "Open the widget for a buyer",
	}, onBody(s.Partners.WidgetToken), s.Partners.Regrant)
}
