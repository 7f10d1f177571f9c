package chaos

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"dari/internal/dev/sandbox"
	"dari/internal/remote/httpjson"
	"dari/internal/view"
)

// checkWebhooks holds what reached a partner's inbox against what it read from its feed. Sellers
// still pause by themselves, so each side is read after the other.
func (r *run) checkWebhooks(ctx context.Context, p *partner) (err error) {
	const lastLooks = 10
	var deliveries []sandbox.Delivery
	awaited := maps.Clone(p.digests)
	for looks := 0; looks == 0 || (len(awaited) > 0 && looks < lastLooks && pause(ctx, 3*time.Second)); looks++ {
		if deliveries, err = r.Outside.Deliveries(ctx, p.name); err != nil {
			return err
		}
		for _, delivery := range deliveries {
			delete(awaited, delivery.ID)
		}
	}
	for id := range awaited {
		r.violate("webhooks", "%s is in %s's feed, but never arrived", id, p.name)
	}

	r.readFeed(ctx, p)
	for _, delivery := range deliveries {
		r.count("webhooks")
		var e view.Event
		err := json.Unmarshal([]byte(delivery.Body), &e)
		want, read := p.digests[delivery.ID]
		r.expect(read, "webhooks", "%s was sent to %s, which did not want it or whose feed skipped it", delivery.ID, p.name)
		r.expect(!read || (err == nil && e.ID == delivery.ID && digest(e) == want), "webhooks", "%s differs from the feed's", delivery.ID)
		r.expect(signed(delivery, p.signers), "webhooks", "%s is not signed with any of %s's secrets", delivery.ID, p.name)
	}
	return nil
}

// signed signs again, since a delivery is by now too old to be verified.
func signed(delivery sandbox.Delivery, secrets []string) bool {
	sentAt, _ := strconv.ParseInt(delivery.Timestamp, 10, 64) // a wrong time gives a wrong signature
	return slices.ContainsFunc(secrets, func(secret string) bool {
		header, err := httpjson.Sign(delivery.ID, time.Unix(sentAt, 0), []byte(delivery.Body), secret)
		return err == nil && strings.Contains(delivery.Signature, header.Get("Webhook-Signature"))
	})
}
