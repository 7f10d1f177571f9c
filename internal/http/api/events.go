package api

import (
	"context"
	"net/http"

	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/view"
)

// eventRoutes are the same for a partner and for the operator, each about its own events.
func (s *server) eventRoutes() {
	for who, whose := range map[*audience]string{forPartner: "", forOperator: "Operator"} {
		handle(s, route{
			who: who, at: "GET /events", id: "list" + whose + "Events", summary: "Follow your events, oldest first",
			doc: "No event ever appears behind a cursor, so keep nextCursor and ask again.", faults: []fault.Code{fault.CursorLost},
		}, onPage(func(ctx context.Context, who actor.Actor, page view.Page) (view.EventFeed, error) {
			return s.Events.Feed(ctx, who.PartnerID, page)
		}))
		s.endpointRoutes(who, whose)
	}
	s.describeWebhooks()
}

func (s *server) endpointRoutes(who *audience, whose string) {
	const one = " /webhook-endpoints/{code}"
	hooks, name := s.Webhooks, whose+"WebhookEndpoint"
	post(s, route{
		who: who, at: "POST /webhook-endpoints", id: "create" + name, status: http.StatusCreated, faults: conflicts,
		summary: "Add a webhook endpoint", doc: "The reply holds its secret. There can be ten endpoints at most.",
	}, onBody(hooks.Create), hooks.EndpointWithSecret)
	handle(s, route{who: who, at: "GET /webhook-endpoints", id: "list" + name + "s", summary: "List webhook endpoints, oldest first"},
		onCaller(hooks.Endpoints))
	handle(s, route{who: who, at: "GET" + one, id: "get" + name, summary: "Get a webhook endpoint"}, onCode(hooks.Endpoint))
	handle(s, route{who: who, at: "PATCH" + one, id: "update" + name, summary: "Change, disable or enable a webhook endpoint"},
		onCodeAndBody(hooks.Update))
	remove(s, route{who: who, at: "DELETE" + one, id: "delete" + name, summary: "Delete a webhook endpoint"},
		func(ctx context.Context, who actor.Actor, in *byCode) error { return hooks.Delete(ctx, who, in.Code) })
	post(s, route{who: who, at: "POST" + one + "/rotate-secret", id: "rotate" + whose + "WebhookSecret", summary: "Replace an endpoint's secret"},
		onCodeAndBody(hooks.Rotate), hooks.EndpointWithSecret)
	post(s, route{who: who, at: "POST" + one + "/test", id: "test" + name, summary: "Send an endpoint a test event", faults: conflicts},
		onCode(hooks.Test), hooks.Endpoint)
	post(s, route{who: who, at: "POST" + one + "/replay", id: "replay" + whose + "Webhooks", summary: "Send an endpoint events again", faults: conflicts},
		onCodeAndBody(hooks.Replay), hooks.Endpoint)

	type deliveries struct {
		Code    string `path:"code"`
		Failing bool   `query:"failing" doc:"Only those whose last attempt failed."`
		view.Page
	}
	handle(s, route{who: who, at: "GET" + one + "/deliveries", id: "list" + whose + "WebhookDeliveries", summary: "List an endpoint's deliveries, newest first"},
		func(ctx context.Context, who actor.Actor, in *deliveries) (view.List[view.WebhookDelivery], error) {
			return hooks.Deliveries(ctx, who, in.Code, in.Failing, in.Page)
		})
}
