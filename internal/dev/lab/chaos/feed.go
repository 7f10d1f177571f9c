package chaos

import (
	"bytes"
	"context"
	"encoding/json"
	"hash/maphash"
	"slices"
	"strings"
	"sync"

	"dari/db"
	"dari/internal/view"
)

var digestSeed = maphash.MakeSeed()

// feed is what one partner has read of its events, and where they are sent.
type feed struct {
	reading sync.Mutex
	cursor  string

	endpoint string
	// wants is the types of event that the endpoint is sent. Empty means all.
	wants []view.EventType
	// These are guarded by the record.
	digests map[string]uint64 // by event id, for those that it wants
	signers []string
}

func (r *run) subscribe(ctx context.Context, p *partner) {
	made, _ := ask[view.WebhookEndpoint](ctx, r, p.key, "POST "+p.api+"/webhook-endpoints", object{"url": r.Outside.WebhookURL(p.name), "eventTypes": append([]view.EventType{}, p.wants...)})
	p.endpoint, p.signers, p.digests = p.api+"/webhook-endpoints/"+made.Code, []string{made.Secret}, map[string]uint64{}
	r.hide(made.Secret)
}

func (r *run) rotateWebhookSecret(ctx context.Context, d dice) {
	p := oneOf(d, r.traders...)
	if rotated, ok := ask[view.WebhookEndpoint](ctx, r, p.key, "POST "+p.endpoint+"/rotate-secret", object{}); ok {
		r.count("webhook secrets rotated")
		r.hide(rotated.Secret)
		r.note(func() { p.signers = append(p.signers, rotated.Secret) })
	}
}

// subscribers starts with the operator, so that a case is heard of before its end is.
func (r *run) subscribers() []*partner { return append([]*partner{r.operator}, r.partners...) }

// readFeeds follows each cursor while the faults go on. No event is ever asked for twice, so one
// that appears behind a cursor is missed.
func (r *run) readFeeds(ctx context.Context) {
	for _, p := range r.subscribers() {
		r.readFeed(ctx, p)
	}
}

func (r *run) readFeed(ctx context.Context, p *partner) {
	p.reading.Lock()
	defer p.reading.Unlock()
	for more := true; more; {
		page, _ := ask[view.EventFeed](ctx, r, p.key, "GET "+p.api+"/events?limit=500&cursor="+p.cursor, nil)
		for _, e := range page.Items {
			r.noteEvent(p, e)
		}
		if more = page.HasMore; page.NextCursor != nil {
			p.cursor = *page.NextCursor
		}
	}
}

func digest(e view.Event) uint64 {
	return maphash.Comparable(digestSeed, [2]string{string(e.Type), string(e.Data)})
}

func (r *run) noteEvent(p *partner, e view.Event) {
	var about order // every object has a code, and only a closed order's other fields are wanted
	var kase view.Case
	var err error
	switch e.Type {
	case view.DepositOrderClosed:
		err = json.Unmarshal(e.Data, &about)
	case view.DisputeOpened, view.ClaimOpened, view.DisputeResolved, view.ClaimResolved:
		err = json.Unmarshal(e.Data, &kase)
		about.Code = kase.Code
	default:
		err = json.Unmarshal(e.Data, &struct{ Code *string }{&about.Code})
	}
	r.count("events")
	r.expect(err == nil, "events", "%s cannot be read: %v", e.ID, err)
	r.expect(!bytes.Contains(e.Data, []byte(memo)) && !bytes.Contains(e.Data, []byte(`"accountNumber"`)), "secrets", "%s holds a memo or an account", e.ID)

	r.mu.Lock()
	defer r.mu.Unlock()
	if len(p.wants) == 0 || slices.Contains(p.wants, e.Type) {
		p.digests[e.ID] = digest(e)
	}
	r.seen[fact{p, e.Type, about.Code}]++
	switch e.Type {
	case view.DepositOrderClosed:
		r.closed[about.Code] = about
		delete(r.open, about.Code)
	case view.WithdrawOrderClosed, view.LinkClosed, view.WithdrawalConfirmed, view.WithdrawalFailed:
		delete(r.open, about.Code)
	case view.DisputeResolved, view.ClaimResolved:
		r.refunded[kase.LegCode] = r.refunded[kase.LegCode] || kase.RefundKRW != nil
		delete(r.cases, about.Code)
		r.seen[fact{r.operator, e.Type, about.Code}] = 1
	case view.DisputeOpened, view.ClaimOpened:
		if p != r.operator {
			break
		}
		r.count(strings.ToLower(string(kase.Kind)) + "s from " + string(kase.Source))
		if kase.Kind == db.CaseKindCLAIM { // whoever files a claim knows only its card
			r.seen[fact{p, e.Type, kase.LegCode}]++
			delete(r.open, kase.LegCode)
		}
		if r.seen[fact{p, view.DisputeResolved, kase.Code}]+r.seen[fact{p, view.ClaimResolved, kase.Code}] == 0 {
			r.cases[kase.Code] = kase
		}
	}
}

// once are the events that no object has twice.
var once = []view.EventType{
	view.DepositOrderMatched, view.DepositOrderStarted, view.DepositOrderClosed, view.LegCreated, view.LegReported,
	view.LegDisputed, view.LegSettled, view.LegCancelled, view.LegFailed, view.WithdrawOrderCreated, view.WithdrawOrderClosed,
	view.LinkClosed, view.DisputeOpened, view.DisputeResolved, view.ClaimResolved, view.ChainDepositCredited,
	view.WithdrawalRequested, view.WithdrawalConfirmed, view.WithdrawalFailed, view.BalanceAdjusted,
}

func (r *run) checkEvents() {
	for f := range r.promised {
		r.expect(r.seen[f] > 0, "events", "never came: %s", f)
	}
	for f, times := range r.seen {
		r.expect(times == 1 || !slices.Contains(once, f.kind), "events", "came %d times: %s", times, f)
	}
}
