package view

import (
	"time"

	"dari/db"
)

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
	Version      int32  `json:"version" doc:"Always 1." example:"1"`
	EndpointCode string `json:"endpointCode"`
}
