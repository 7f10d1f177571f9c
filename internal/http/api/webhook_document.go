package api

import (
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"dari/internal/view"
)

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
