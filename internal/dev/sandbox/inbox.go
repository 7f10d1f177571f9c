package sandbox

import (
	"net/http"
	"sync"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
)

// Delivery is one webhook that reached an inbox.
type Delivery struct {
	Inbox     string `json:"inbox"`
	ID        string `json:"id"`
	Timestamp string `json:"timestamp"`
	Signature string `json:"signature"`
	Body      string `json:"body"`
}

// Header returns the headers that the delivery came with, for httpjson.Verify.
func (d Delivery) Header() http.Header {
	header := http.Header{}
	header.Set(standardwebhooks.HeaderWebhookID, d.ID)
	header.Set(standardwebhooks.HeaderWebhookTimestamp, d.Timestamp)
	header.Set(standardwebhooks.HeaderWebhookSignature, d.Signature)
	return header
}

// DeliveryCount counts deliveries. Distinct leaves out repeats of an id to the same inbox.
type DeliveryCount struct {
	Total    int `json:"total"`
	Distinct int `json:"distinct"`
}

// inbox is the partners' webhook endpoints: any name under /webhooks/ is one.
type inbox struct {
	sync.Mutex
	deliveries []Delivery
	seen       map[[2]string]bool
}

func (s *Sandbox) mountInbox() {
	in := &s.inbox
	in.seen = map[[2]string]bool{}
	s.serve(Webhooks, "", "POST /webhooks/{name}", in.receive)
	s.handle("GET /control/webhooks", func(r request) reply {
		name := r.URL.Query().Get("inbox")
		in.Lock()
		defer in.Unlock()
		return pageOf(r, in.deliveries, func(d Delivery) bool { return fits(name, d.Inbox) })
	})
	s.handle("GET /control/webhooks/count", func(request) reply {
		in.Lock()
		defer in.Unlock()
		return ok(DeliveryCount{Total: len(in.deliveries), Distinct: len(in.seen)})
	})
}

func (in *inbox) receive(r request) reply {
	d := Delivery{
		Inbox:     r.PathValue("name"),
		ID:        r.Header.Get(standardwebhooks.HeaderWebhookID),
		Timestamp: r.Header.Get(standardwebhooks.HeaderWebhookTimestamp),
		Signature: r.Header.Get(standardwebhooks.HeaderWebhookSignature),
		Body:      string(r.body),
	}
	in.Lock()
	defer in.Unlock()
	in.deliveries = append(in.deliveries, d)
	in.seen[[2]string{d.Inbox, d.ID}] = true
	return ok(struct{}{})
}
