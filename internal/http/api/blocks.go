package api

import (
	"context"
	"net/http"

	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/partner"
	"dari/internal/view"
)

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

func (s *server) blockedAccountRoutes() {
	post(s, route{
		who: forOperator, at: "POST /blocked-accounts", id: "blockAccount", status: http.StatusCreated, summary: "Block a bank account",
		doc: "Whoever has it, under any partner and id, is blocked for as long as they do. An order that would pay it is cancelled " +
			"when its buyer starts. Started legs run on.",
	}, onBody(s.Partners.BlockAccount), s.Partners.BlockedAccount)
	handle(s, route{who: forOperator, at: "GET /blocked-accounts", id: "listBlockedAccounts", summary: "List blocked accounts, newest first"},
		onPage(s.Partners.BlockedAccounts))
	remove(s, route{
		who: forOperator, at: "DELETE /blocked-accounts/{code}", id: "unblockAccount", summary: "Lift an account's block", faults: []fault.Code{fault.NotFound},
	}, func(ctx context.Context, who actor.Actor, in *byCode) error {
		return s.Partners.UnblockAccount(ctx, who, in.Code)
	})
}
