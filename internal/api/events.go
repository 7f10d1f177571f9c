package api

import (
	"context"
	"net/http"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/view"
)

// eventRoutes are the same for a partner and for the operator, each about its own events.
func (s *server) eventRoutes() {
	for who, whose := range map[*audience]string{forPartner: "", forOperator: "Operator"} {
		handle(s, route{
			who: who, at: "GET /events", id: "list" + whose + "Events", summary: "Follow your events, oldest first",
			doc: "No event ever appears behind a cursor, so keep nextCursor and ask again.",
		}, onPage(func(ctx context.Context, who actor.Actor, page view.Page) (view.EventFeed, error) {
			return s.Events.Feed(ctx, who.PartnerID, page)
		}))
		s.endpointRoutes(who, whose)
	}
	s.describeWebhooks()
}

func (s *server) endpointRoutes(who *audience, whose string) {
	const one = " /webhook-endpoints/{code}"
	hooks, name, conflict := s.Webhooks, whose+"WebhookEndpoint", []fault.Code{fault.StateConflict}
	post(s, route{
		who: who, at: "POST /webhook-endpoints", id: "create" + name, status: http.StatusCreated, faults: conflict,
		summary: "Add a webhook endpoint", doc: "The reply holds its secret. There can be ten endpoints at most.",
	}, onBody(hooks.Create), hooks.EndpointWithSecret)
	handle(s, route{who: who, at: "GET /webhook-endpoints", id: "list" + name + "s", summary: "List webhook endpoints, oldest first"},
		func(ctx context.Context, who actor.Actor, _ *none) (view.List[view.WebhookEndpoint], error) {
			return hooks.Endpoints(ctx, who)
		})
	handle(s, route{who: who, at: "GET" + one, id: "get" + name, summary: "Get a webhook endpoint"}, onCode(hooks.Endpoint))
	handle(s, route{who: who, at: "PATCH" + one, id: "update" + name, summary: "Change, disable or enable a webhook endpoint"},
		onCodeAndBody(hooks.Update))
	remove(s, route{who: who, at: "DELETE" + one, id: "delete" + name, summary: "Delete a webhook endpoint"},
		func(ctx context.Context, who actor.Actor, in *byCode) error { return hooks.Delete(ctx, who, in.Code) })
	post(s, route{who: who, at: "POST" + one + "/rotate-secret", id: "rotate" + whose + "WebhookSecret", summary: "Replace an endpoint's secret"},
		onCodeAndBody(hooks.Rotate), hooks.EndpointWithSecret)
	post(s, route{who: who, at: "POST" + one + "/test", id: "test" + name, summary: "Send an endpoint a test event", faults: conflict},
		onCode(hooks.Test), hooks.Endpoint)
	post(s, route{who: who, at: "POST" + one + "/replay", id: "replay" + whose + "Webhooks", summary: "Send an endpoint events again", faults: conflict},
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

// describeWebhooks puts every kind of event in the document.
func (s *server) describeWebhooks() {
	document := s.huma.OpenAPI()
	schemas := document.Components.Schemas
	header := func(name, description string) *huma.Param {
		return &huma.Param{Name: name, In: "header", Required: true, Description: description, Schema: &huma.Schema{Type: huma.TypeString}}
	}
	headers := []*huma.Param{
		header("webhook-id", "The event's id, the same on every retry."),
		header("webhook-timestamp", "When this attempt was sent, in Unix seconds."),
		header("webhook-signature", "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."),
	}
	envelope := schemas.Schema(reflect.TypeFor[view.Event](), false, "")
	document.Webhooks = map[string]*huma.PathItem{}
	for _, kind := range view.EventKinds {
		body := &huma.Schema{Type: huma.TypeObject, Required: envelope.Required, Properties: map[string]*huma.Schema{
			"id": envelope.Properties["id"], "timestamp": envelope.Properties["timestamp"],
			"type": {Type: huma.TypeString, Enum: []any{string(kind.Type)}},
			"data": schemas.Schema(reflect.TypeOf(kind.Data), true, ""),
		}}
		document.Webhooks[string(kind.Type)] = &huma.PathItem{Post: &huma.Operation{
			OperationID: "on" + pascal(string(kind.Type)), Summary: kind.Summary, Parameters: headers,
			RequestBody: &huma.RequestBody{Required: true, Content: map[string]*huma.MediaType{jsonType: {Schema: body}}},
			Responses: map[string]*huma.Response{
				"2XX":     {Description: "Received."},
				"410":     {Description: "Disables the endpoint."},
				"default": {Description: "The event is sent again later, and no sooner than `Retry-After`."},
			},
		}}
	}
}

// pascal turns deposit_order.closed into DepositOrderClosed.
func pascal(name string) string {
	var text strings.Builder
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return r == '.' || r == '_' }) {
		text.WriteString(strings.ToUpper(word[:1]) + word[1:])
	}
	return text.String()
}
