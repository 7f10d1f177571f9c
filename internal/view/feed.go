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
	return Event{ID: EventID(e.ID), Type: EventType(e.Type), Timestamp: e.CreatedAt, Data: EventData(e)}
}

// ConsoleURL is where the operator deals with one of their own events. Any other has none.
func ConsoleURL(publicURL string, e db.Event) string {
	var about struct{ Code string }
	switch kind := EventType(e.Type); {
	case e.PartnerID != nil:
		return ""
	case kind == AlertRaised:
		return publicURL + "/console/alerts"
	case (kind == DisputeOpened || kind == ClaimOpened || kind == FraudReportOpened) && json.Unmarshal(e.Data, &about) == nil:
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
	NextCursor *string `json:"nextCursor" doc:"Keep it, and pass it as cursor to get what comes next. Null only on an empty page: keep the one that you have."`
	HasMore    bool    `json:"hasMore" doc:"More events are ready now."`
}
