package api

import (
	"context"
	"net/http"

	"dari/internal/actor"
	"dari/internal/partner"
	"dari/internal/view"
)

type codeAndPage struct {
	Code string `path:"code"`
	view.Page
}

// onPage makes a handler of a list that takes only a page.
func onPage[O any](list func(context.Context, actor.Actor, view.Page) (O, error)) handler[view.Page, O] {
	return func(ctx context.Context, who actor.Actor, in *view.Page) (O, error) { return list(ctx, who, *in) }
}

// partnerLists registers a list twice: for a partner, and for the operator under /partners/{code}.
func partnerLists[O any](s *server, path, name, summary string, list func(context.Context, actor.Actor, string, view.Page) (O, error)) {
	handle(s, route{who: forPartner, at: "GET " + path, id: "list" + name, summary: summary},
		func(ctx context.Context, who actor.Actor, in *view.Page) (O, error) { return list(ctx, who, "", *in) })
	handle(s, route{who: forOperator, at: "GET /partners/{code}" + path, id: "listPartner" + name, summary: summary},
		func(ctx context.Context, who actor.Actor, in *codeAndPage) (O, error) {
			return list(ctx, who, in.Code, in.Page)
		})
}

func (s *server) partnerRoutes() {
	post(s, route{
		who: forOperator, at: "POST /partners", id: "createPartner", status: http.StatusCreated,
		summary: "Create a partner", doc: "The reply holds its first API key, which is never shown again.",
	}, onBody(s.Partners.Create), s.Partners.Get)
	handle(s, route{who: forOperator, at: "GET /partners", id: "listPartners", summary: "List partners, oldest first"},
		onPage(s.Partners.List))
	handle(s, route{who: forOperator, at: "GET /partners/{code}", id: "getPartner", summary: "Get a partner"},
		onCode(s.Partners.Get))
	handle(s, route{who: forOperator, at: "PATCH /partners/{code}", id: "updatePartner", summary: "Change a partner"},
		onCodeAndBody(s.Partners.Update))
	post(s, route{who: forOperator, at: "POST /partners/{code}/unfreeze", id: "unfreezePartner", summary: "Let a frozen partner trade again"},
		onCode(s.Partners.Unfreeze), s.Partners.Get)
	handle(s, route{who: forPartner, at: "GET /profile", id: "getProfile", summary: "Get your own code and terms"},
		func(ctx context.Context, who actor.Actor, _ *none) (view.Partner, error) {
			return s.Partners.Get(ctx, who, "")
		})
}

func (s *server) keyRoutes() {
	partnerLists(s, "/keys", "Keys", "List API keys, oldest first", s.Partners.Keys)
	post(s, route{who: forPartner, at: "POST /keys", id: "createKey", status: http.StatusCreated, summary: "Create an API key"},
		func(ctx context.Context, who actor.Actor, in *withBody[partner.NewKey]) (view.Key, error) {
			return s.Partners.CreateKey(ctx, who, "", in.Body)
		}, s.Partners.Key)
	post(s, route{who: forPartner, at: "POST /keys/{code}/revoke", id: "revokeKey", summary: "Revoke an API key"},
		func(ctx context.Context, who actor.Actor, in *byCode) (view.Key, error) {
			return s.Partners.RevokeKey(ctx, who, "", in.Code)
		}, s.Partners.Key)

	post(s, route{
		who: forOperator, at: "POST /partners/{code}/keys", id: "createPartnerKey", status: http.StatusCreated,
		summary: "Create an API key for a partner",
	}, onCodeAndBody(s.Partners.CreateKey), s.Partners.Key)
	type partnerKey struct {
		Code string `path:"code"`
		Key  string `path:"keyCode"`
	}
	post(s, route{who: forOperator, at: "POST /partners/{code}/keys/{keyCode}/revoke", id: "revokePartnerKey", summary: "Revoke a partner's API key"},
		func(ctx context.Context, who actor.Actor, in *partnerKey) (view.Key, error) {
			return s.Partners.RevokeKey(ctx, who, in.Code, in.Key)
		}, s.Partners.Key)
}

func (s *server) memberRoutes() {
	partnerLists(s, "/members", "Members", "List sellers, oldest first", s.Partners.Members)
	handle(s, route{
		who: forPartner, at: "PUT /members/{partnerUserId}", id: "putMember", summary: "Add or replace a seller",
		doc: "A changed account or name applies to new legs only, and sets confirmMode back to MANUAL.",
	}, func(ctx context.Context, who actor.Actor, in *userAndBody[partner.MemberDetails]) (view.Member, error) {
		return s.Partners.PutMember(ctx, who, in.UserID, in.Body)
	})
	handle(s, route{who: forPartner, at: "GET /members/{partnerUserId}", id: "getMember", summary: "Get a seller"},
		onUser(s.Partners.Member))
	post(s, route{who: forPartner, at: "POST /members/{partnerUserId}/page-link", id: "createPageLink", summary: "Open the seller's page, for 24 hours"},
		onUser(s.Partners.PageLink), s.Partners.Regrant)
	post(s, route{
		who: forPartner, at: "POST /widget-tokens", id: "createWidgetToken", status: http.StatusCreated,
		summary: "Open the widget for a buyer, for 24 hours",
	}, onBody(s.Partners.WidgetToken), s.Partners.Regrant)
}

func (s *server) blockRoutes() {
	const effect = "The user can neither buy nor be matched as a seller. Live legs run on."
	partnerLists(s, "/blocks", "Blocks", "List blocked users, oldest first", s.Partners.Blocks)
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
