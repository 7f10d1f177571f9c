package view

import (
	"encoding/json"
	"strconv"
	"strings"
	"time"

	"dari/db"
)

const eventPrefix = "evt_"

// Event is an item of the feed, and the body of a webhook.
type Event struct {
	ID         string          `json:"id" doc:"Also the webhook-id header." example:"evt_1042"`
	Type       EventType       `json:"type" example:"deposit_order.closed"`
	Timestamp  time.Time       `json:"timestamp"`
	Data       json.RawMessage `json:"data" doc:"The object as it was then. The webhook of the same type gives its schema."`
	ConsoleURL string          `json:"consoleUrl,omitempty" doc:"In the operator's webhooks of alerts, disputes and claims: where to deal with it."`
}

// NewEvent shows a published event.
func NewEvent(e db.Event) Event {
	return Event{ID: EventID(e.ID), Type: EventType(e.Type), Timestamp: e.CreatedAt, Data: e.Data}
}

// ConsoleURL is where the operator deals with one of their own events. Any other has none.
func ConsoleURL(publicURL string, e db.Event) string {
	var about struct{ Code string }
	switch kind := EventType(e.Type); {
	case e.PartnerID != nil:
		return ""
	case kind == AlertRaised:
		return publicURL + "/console/alerts"
	case (kind == DisputeOpened || kind == ClaimOpened) && json.Unmarshal(e.Data, &about) == nil:
		return publicURL + "/console/cases/" + about.Code
	default:
		return ""
	}
}

// EventID is how an event's id is shown.
func EventID(id int64) string { return eventPrefix + strconv.FormatInt(id, 10) }

// ParseEventID is the reverse of [EventID].
func ParseEventID(text string) (id int64, ok bool) {
	digits, ok := strings.CutPrefix(text, eventPrefix)
	id, err := strconv.ParseInt(digits, 10, 64)
	return id, ok && err == nil
}

// EventFeed is one page of events.
type EventFeed struct {
	Items      []Event `json:"items"`
	NextCursor string  `json:"nextCursor" doc:"Always set: keep it, and pass it as cursor to get what comes next."`
	HasMore    bool    `json:"hasMore" doc:"More events are ready now."`
}

// WebhookEndpoint is an address to which events are sent.
type WebhookEndpoint struct {
	Code           string            `json:"code" example:"whe_6b9n2m5q8w1e4r7t0y3u6i"`
	URL            string            `json:"url" example:"https://shop.example/hooks/dari"`
	Description    string            `json:"description"`
	EventTypes     []string          `json:"eventTypes" doc:"Empty means all."`
	Status         db.EndpointStatus `json:"status" enum:"ENABLED,DISABLED,GONE" doc:"GONE: disabled because it answered 410."`
	Secret         string            `json:"secret,omitempty" doc:"Only in the reply that makes or rotates it."`
	OldSecretUntil *time.Time        `json:"oldSecretUntil" doc:"Until when the secret before the last rotation signs too."`
	CreatedAt      time.Time         `json:"createdAt"`
}

// NewWebhookEndpoint shows an endpoint without its secret.
func NewWebhookEndpoint(e db.WebhookEndpoint) WebhookEndpoint {
	return WebhookEndpoint{
		Code: e.Code, URL: e.URL, Description: e.Description, EventTypes: e.EventTypes, Status: e.Status,
		OldSecretUntil: e.OldSecretUntil, CreatedAt: e.CreatedAt,
	}
}

// WebhookDelivery is one event on its way to one endpoint.
type WebhookDelivery struct {
	EventID       string            `json:"eventId" example:"evt_1042"`
	EventType     EventType         `json:"eventType" example:"deposit_order.closed"`
	Status        db.DeliveryStatus `json:"status" enum:"PENDING,DELIVERED,FAILED" doc:"FAILED: every retry is used up."`
	Attempts      int32             `json:"attempts"`
	NextAttemptAt *time.Time        `json:"nextAttemptAt"`
	LastAttemptAt *time.Time        `json:"lastAttemptAt"`
	HTTPStatus    int32             `json:"httpStatus" doc:"Of the last attempt. Zero if there was no reply."`
	DurationMs    int32             `json:"durationMs"`
	Error         string            `json:"error" doc:"Why the last attempt failed."`
	CreatedAt     time.Time         `json:"createdAt"`
}

// WebhookTest is the data of a test event.
type WebhookTest struct {
	EndpointCode string `json:"endpointCode"`
}
