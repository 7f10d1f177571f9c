package event

import (
	"context"

	"dari/db"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/view"
)

// Feed is the events after a cursor, oldest first: a partner's, or with partner 0 the operator's.
// It publishes first, so a caller finds the events of what it has just done.
func (p *Publisher) Feed(ctx context.Context, partnerID int64, page view.Page) (view.EventFeed, error) {
	after, err := page.After()
	if err != nil {
		return view.EventFeed{}, err
	}
	if _, err := p.Publish(ctx); err != nil {
		return view.EventFeed{}, err
	}
	rows, err := p.pool.EventFeed(ctx, db.EventFeedParams{PartnerID: partnerID, Start: after, RowLimit: page.Rows() + 1})
	switch {
	case err != nil:
		return view.EventFeed{}, err
	case after == 0:
	case len(rows) == 0 || rows[0].ID != after:
		return view.EventFeed{}, p.cursorLost(ctx, partnerID, after)
	default:
		rows = rows[1:]
	}
	list := view.NewList(page, rows, func(e db.Event) (int64, view.Event) {
		after = e.ID
		return e.ID, view.NewEvent(e)
	})
	feed := view.EventFeed{Items: list.Items, HasMore: list.NextCursor != nil}
	if len(feed.Items) > 0 { // so that a loop which reads any list until its cursor is null ends here too
		feed.NextCursor = new(view.Cursor(after))
	}
	return feed, nil
}

// cursorLost names the last event before the cursor that is still there: all that follow it are new to the caller.
func (p *Publisher) cursorLost(ctx context.Context, partnerID, cursor int64) error {
	last, err := p.pool.EventLastBefore(ctx, db.EventLastBeforeParams{PartnerID: partnerID, Before: cursor})
	if err != nil && !pg.NoRows(err) {
		return err
	}
	return fault.CursorLost.Because("the cursor's event is not in this feed: it was lost in a restore, or pruned. "+
		"Compare your records with Dari's, then go on from resumeCursor").With("resumeCursor", view.Cursor(last))
}
