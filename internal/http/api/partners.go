package api

import (
	"context"
	"net/http"

	"dari/internal/actor"
	"dari/internal/partner"
	"dari/internal/view"
)

func (s *server) partnerRoutes() {
	post(s, route{
		who: forOperator, at: "POST /partners", id: "createPartner", status: http.StatusCreated,
		summary: "Create a partner", waits: true,
		doc: "The reply holds its first API key, which is never shown again. A withdrawalReviewUsdt above the setting waits for another admin.",
	}, onBody(s.Partners.Create), s.Partners.Get)
	handle(s, route{who: forOperator, at: "GET /partners", id: "listPartners", summary: "List partners, oldest first"},
		onPage(s.Partners.List))
	handle(s, route{who: forOperator, at: "GET /partners/{code}", id: "getPartner", summary: "Get a partner"},
		onCode(s.Partners.Get))
	handle(s, route{
		who: forOperator, at: "PATCH /partners/{code}", id: "updatePartner", summary: "Change a partner",
		doc: "A change to its own account or its withdrawal limit waits for another admin.", waits: true,
	}, onCodeAndBody(s.Partners.Update))
	const frozen = "It gets no withdrawals and no new legs until the operator unfreezes it. Live legs still settle."
	post(s, route{who: forOperator, at: "POST /partners/{code}/freeze", id: "freezePartner", summary: "Freeze a partner", doc: frozen},
		onCodeAndBody(s.Partners.Freeze), s.Partners.Get)
	post(s, route{who: forPartner, at: "POST /freeze", id: "freeze", summary: "Freeze your own partner", doc: frozen},
		func(ctx context.Context, who actor.Actor, in *withBody[partner.FreezeRequest]) (view.Partner, error) {
			return s.Partners.Freeze(ctx, who, "", in.Body)
		}, s.Partners.Get)
	post(s, route{who: forOperator, at: "POST /partners/{code}/unfreeze", id: "unfreezePartner", summary: "Let a frozen partner trade again"},
		onCode(s.Partners.Unfreeze), s.Partners.Get)
	handle(s, route{who: forPartner, at: "GET /profile", id: "getProfile", summary: "Get your own code and terms"},
		func(ctx context.Context, who actor.Actor, _ *none) (view.Partner, error) {
			return s.Partners.Get(ctx, who, "")
		})
}

func (s *server) keyRoutes() {
	partnerReads(s, route{at: "GET /keys", id: "list%Keys", summary: "List API keys, oldest first"}, s.Partners.Keys)
	post(s, route{who: forPartner, at: "POST /keys", id: "createKey", status: http.StatusCreated, summary: "Create an API key"},
		func(ctx context.Context, who actor.Actor, in *withBody[partner.NewKey]) (view.Key, error) {
			return s.Partners.CreateKey(ctx, who, "", in.Body)
		}, s.Partners.Key)
	post(s, route{who: forPartner, at: "POST /keys/{code}/revoke", id: "revokeKey", summary: "Revoke an API key"},
		func(ctx context.Context, who actor.Actor, in *codeAndBody[partner.Revocation]) (view.Key, error) {
			return s.Partners.RevokeKey(ctx, who, "", in.Code, in.Body)
		}, s.Partners.Key)

	post(s, route{
		who: forOperator, at: "POST /partners/{code}/keys", id: "createPartnerKey", status: http.StatusCreated,
		summary: "Create an API key for a partner", doc: "If the partner has ever had funds, this waits for another admin.", waits: true,
	}, onCodeAndBody(s.Partners.CreateKey), s.Partners.Key)
	type partnerKey struct {
		Code string `path:"code"`
		Key  string `path:"keyCode"`
		Body partner.Revocation
	}
	post(s, route{who: forOperator, at: "POST /partners/{code}/keys/{keyCode}/revoke", id: "revokePartnerKey", summary: "Revoke a partner's API key"},
		func(ctx context.Context, who actor.Actor, in *partnerKey) (view.Key, error) {
			return s.Partners.RevokeKey(ctx, who, in.Code, in.Key, in.Body)
		}, s.Partners.Key)
}
