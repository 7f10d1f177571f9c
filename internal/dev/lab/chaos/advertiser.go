package chaos

import (
	"context"
	"regexp"
	"slices"
	"time"

	"dari/internal/view"
)

const (
	advertChat = "-2000"
	// firstReader numbers the buyers who come from the chat apart from all others.
	firstReader = 100_000_000
)

var linkInPost = regexp.MustCompile(`lnk_\w+`)

func (r *run) advertiser() *partner { return r.traders[0] }

func (r *run) advertise(ctx context.Context, enabled bool) {
	r.do(ctx, r.OperatorToken, "PUT "+r.advertiser().adminPath()+"/advertiser",
		object{"enabled": enabled, "chatId": advertChat, "waitSeconds": 1, "partnerUserId": "from-the-chat"})
}

// readChat is a reader who buys through the latest post, unless it says that it has ended.
func (r *run) readChat(ctx context.Context, _ dice) {
	posts, err := r.Outside.Messages(ctx, advertChat)
	if err != nil || len(posts) == 0 {
		return
	}
	last := posts[len(posts)-1]
	if code := linkInPost.FindString(last.Text); code != "" && !last.Edited {
		b := r.newBuyer(firstReader + int(r.readers.Add(1)))
		b.partner = r.advertiser()
		if b.follow(ctx, code, object{"payerName": b.name}) {
			r.count("orders from advertised links")
			b.carryOn(ctx)
		}
	}
}

// checkAdvertiser holds that no link was made while the order from an earlier one was open, and
// that none was posted twice. links are newest first.
func (r *run) checkAdvertiser(ctx context.Context, links []view.Link) error {
	var busyUntil time.Time
	for _, link := range slices.Backward(links) {
		if !link.Advertised {
			continue
		}
		r.count("links advertised")
		r.expect(!link.CreatedAt.Before(busyUntil), "advertiser", "%s was made while the last link's order was open", link.Code)
		if closedAt := r.closed[link.DepositOrderCode].ClosedAt; closedAt.After(busyUntil) {
			busyUntil = closedAt
		}
	}
	posts, err := r.Outside.Messages(ctx, advertChat)
	posted := map[string]bool{}
	for _, post := range posts {
		code := linkInPost.FindString(post.Text)
		r.expect(code == "" || !posted[code], "advertiser", "%s was posted twice", code)
		posted[code] = true
	}
	return err
}
