package api

import (
	"context"
	"net/http"

	"dari/internal/actor"
	"dari/internal/partner"
	"dari/internal/view"
)

func (s *server) memberRoutes() {
	s.peopleRoutes()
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

func (s *server) blockRoutes() {
	const effect = "The user can neither buy nor be matched as a seller. A matched order cannot be started, and started legs run on."
	partnerReads(s, route{at: "GET /blocks", id: "list%Blocks", summary: "List blocked users, oldest first"},
		func(ctx context.Context, id int64, page view.Page) (view.List[view.Block], error) {
			return s.Partners.Blocks(ctx, callOf(ctx).who, id, page)
		})
	handle(s, route{who: forPartner, at: "PUT /blocks/{partnerUserId}", id: "blockUser", summary: "Block a user", doc: effect},
		func(ctx context.Context, who actor.Actor, in *userAndBody[partner.BlockReason]) (view.Block, error) {
			return s.Partners.Block(ctx, who, "", in.UserID, in.Body)
		})
	remove(s, route{who: forPartner, at: "DELETE /blocks/{partnerUserId}", id: "unblockUser", summary: "Lift your block on a user"},
		func(ctx context.Context, who actor.Actor, in *byUser) error {
			return s.Partners.Unblock(ctx, who, "", in.UserID)
		})

	type PartnerUser struct {
		Code   string `path:"code"`
		UserID string `path:"partnerUserId"`
	}
	type block struct {
		PartnerUser
		Body partner.BlockReason
	}
	handle(s, route{
		who: forOperator, at: "PUT /partners/{code}/blocks/{partnerUserId}", id: "blockPartnerUser",
		summary: "Block a partner's user", doc: effect,
	}, func(ctx context.Context, who actor.Actor, in *block) (view.Block, error) {
		return s.Partners.Block(ctx, who, in.Code, in.UserID, in.Body)
	})
	remove(s, route{who: forOperator, at: "DELETE /partners/{code}/blocks/{partnerUserId}", id: "unblockPartnerUser", summary: "Lift the operator's block on a user"},
		func(ctx context.Context, who actor.Actor, in *PartnerUser) error {
			return s.Partners.Unblock(ctx, who, in.Code, in.UserID)
		})
}
