package ledger

import (
	"context"
	"encoding/base64"
	"encoding/binary"
	"slices"
	"time"

	"dari/db"
	"dari/internal/fault"
	"dari/internal/view"
)

// Filter narrows the ledger.
type Filter struct {
	From    string `query:"from" maxLength:"60" doc:"Entries from this RFC 3339 time on, or from the start of this date in Korean time." example:"2026-03-01"`
	To      string `query:"to" maxLength:"60" doc:"Entries before this RFC 3339 time, or up to the end of this date in Korean time." example:"2026-03-31"`
	Network string `query:"network" maxLength:"20" doc:"TRON, ETHEREUM, POLYGON or BSC. All if left out."`
	AfterID int64  `query:"afterId" minimum:"0" doc:"Only the entries with a higher id. It needs a network, since ids commit in order only within one: there, no entry ever appears behind an id that you have seen."`
}

// reader walks a partner's ledger. It keeps a position for each network, because entries commit in
// order only within a partition, and one shared position could pass over a late one.
type reader struct{ db.LedgerEntryListParams }

func newReader(partnerID int64, f Filter) (*reader, error) {
	networks, err := ParseNetworks(f.Network)
	if err != nil {
		return nil, err
	}
	from, to, err := ParsePeriod(f.From, f.To)
	if err != nil {
		return nil, err
	}
	if f.AfterID != 0 && len(networks) > 1 {
		return nil, fault.Field("network", "is needed with afterId, since each network's entries have their own order")
	}
	r := &reader{db.LedgerEntryListParams{PartnerID: partnerID, Before: to}}
	for _, network := range networks {
		r.Networks = append(r.Networks, string(network))
		r.AfterTimes = append(r.AfterTimes, from)
		r.AfterIDs = append(r.AfterIDs, 0)
	}
	return r, nil
}

func (r *reader) pass(e db.LedgerEntry) {
	i := slices.Index(r.Networks, string(e.Network))
	r.AfterTimes[i], r.AfterIDs[i] = e.CreatedAt, e.ID
}

func (r *reader) cursor() string {
	var numbers []int64
	for i := range r.Networks {
		numbers = append(numbers, max(0, r.AfterTimes[i].UnixMicro()), r.AfterIDs[i])
	}
	raw, _ := binary.Append(nil, binary.BigEndian, numbers) // integers always encode
	return base64.RawURLEncoding.EncodeToString(raw)
}

func (r *reader) seek(cursor string) error {
	invalid := fault.InvalidCursor.Because("cursor must be a nextCursor from this list, with the same network")
	numbers := make([]int64, 2*len(r.Networks))
	raw, err := base64.RawURLEncoding.DecodeString(cursor)
	if err != nil {
		return invalid
	}
	if n, err := binary.Decode(raw, binary.BigEndian, numbers); err != nil || n != len(raw) {
		return invalid
	}
	for i := range r.Networks {
		micros, id := numbers[2*i], numbers[2*i+1]
		if micros < 0 || micros > latestTime.UnixMicro() || id < 0 {
			return invalid
		}
		r.advance(i, time.UnixMicro(micros), id)
	}
	return nil
}

// advance moves a network's position on, but never back.
func (r *reader) advance(network int, at time.Time, id int64) {
	if !at.Before(r.AfterTimes[network]) {
		r.AfterTimes[network], r.AfterIDs[network] = at, max(id, r.AfterIDs[network])
	}
}

// Entries is one page of a partner's ledger, oldest first.
func (b *Books) Entries(ctx context.Context, partnerID int64, f Filter, page view.Page) (view.List[view.LedgerEntry], error) {
	return b.entriesBefore(ctx, partnerID, f, page, latestTime)
}

func (b *Books) entriesBefore(ctx context.Context, partnerID int64, f Filter, page view.Page, end time.Time) (view.List[view.LedgerEntry], error) {
	list := view.List[view.LedgerEntry]{Items: []view.LedgerEntry{}}
	r, err := newReader(partnerID, f)
	if err == nil && page.Cursor != "" {
		err = r.seek(page.Cursor)
	}
	if err != nil {
		return list, err
	}
	if f.AfterID != 0 {
		next, err := b.pool.LedgerEntryFindAfter(ctx, db.LedgerEntryFindAfterParams{PartnerID: partnerID, Network: db.Network(r.Networks[0]), AfterID: f.AfterID})
		if err != nil || len(next) == 0 {
			return list, err
		}
		r.advance(0, next[0].CreatedAt, next[0].ID-1)
	}
	if end.Before(r.Before) {
		r.Before = end
	}
	r.RowLimit = page.Rows()
	rows, err := b.pool.LedgerEntryList(ctx, r.LedgerEntryListParams)
	list = view.NewList(page, rows, func(e db.LedgerEntry) (int64, view.LedgerEntry) {
		r.pass(e)
		return e.ID, view.NewLedgerEntry(e)
	})
	if list.NextCursor != nil {
		list.NextCursor = new(r.cursor())
	}
	return list, err
}
