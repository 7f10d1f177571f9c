package trade

import (
	"cmp"
	"context"
	"slices"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/view"
)

const (
	plainLinkMinutes = 60
	maxLinkMinutes   = 7 * 24 * 60
)

var errNoLink = fault.NotFound.Because("there is no such link")

// LinkTerms are what plain and reserved links have in common.
type LinkTerms struct {
	PartnerUserID    string `json:"partnerUserId,omitempty" doc:"Who buys. Without it, the buyer signs in first."`
	ExpiresMinutes   int32  `json:"expiresMinutes,omitempty" minimum:"1" maximum:"10080" doc:"60 for a plain link. A reservation lasts no longer than reservationSeconds."`
	MatchWaitSeconds *int32 `json:"matchWaitSeconds,omitempty" minimum:"0" maximum:"600"`
	Title            string `json:"title,omitempty" doc:"Shown to the buyer."`
	PartnerReference string `json:"partnerReference,omitempty" doc:"Passed on to the order."`
}

// NewLink asks for a link that reserves nothing.
type NewLink struct {
	AmountKRW *view.Won  `json:"amountKrw,omitempty" doc:"Without it, the buyer types the amount." example:"150000"`
	Network   db.Network `json:"network,omitempty" doc:"TRON, ETHEREUM, POLYGON or BSC. TRON unless given." example:"TRON"`
	LinkTerms
}

// link cleans a link's terms. Its life is usualSeconds, unless the terms give one.
func (f *form) link(who actor.Actor, in LinkTerms, usualWait, usualSeconds int32) db.LinkCreateParams {
	p := db.LinkCreateParams{
		Code: secret.NewCode("lnk"), PartnerID: who.PartnerID, KeyID: who.Key(), LifeSeconds: usualSeconds,
		PartnerUserID:    f.optionalID("partnerUserId", in.PartnerUserID),
		PartnerReference: f.optionalID("partnerReference", in.PartnerReference),
		Title:            f.Text("title", in.Title, maxTitleRunes),
		MatchWaitSeconds: f.wait(in.MatchWaitSeconds, usualWait),
	}
	if in.ExpiresMinutes < 0 || in.ExpiresMinutes > maxLinkMinutes {
		f.Refuse(fault.Field("expiresMinutes", "must be from 1 to %d", maxLinkMinutes))
	} else if in.ExpiresMinutes > 0 {
		p.LifeSeconds = in.ExpiresMinutes * 60
	}
	return p
}

// CreateLink makes a matching link, or with no amount, a payment link.
func (s *Service) CreateLink(ctx context.Context, who actor.Actor, in NewLink) (view.Link, error) {
	cfg := s.settings.Get()
	var f form
	p := f.link(who, in.LinkTerms, cfg.MatchWaitSeconds, plainLinkMinutes*60)
	p.Network = f.network(in.Network)
	if in.AmountKRW != nil {
		p.AmountKRW = new(f.amount(*in.AmountKRW, cfg.MinKRW(), cfg.MaxDepositKRW))
	}
	if f.Err() != nil {
		return view.Link{}, f.Err()
	}
	var link db.LinkGetRow
	err := s.pool.Tx(ctx, func(tx *pg.Tx) (err error) {
		pg.RegisterKey(ctx, tx, p.Code)
		who.Record(tx, "link.create", p.Code, "")
		link.MatchingLink, err = tx.LinkCreate(ctx, p)
		return err
	})
	return s.showLink(link), err
}

func (s *Service) showLink(row db.LinkGetRow) view.Link {
	k := row.MatchingLink
	link := view.Link{
		Code: k.Code, URL: s.publicURL + "/widgets/matching-links/" + k.Code, Status: k.Status, AmountKRW: k.AmountKRW,
		Network: k.Network, Title: k.Title, PartnerUserID: k.PartnerUserID, PartnerReference: k.PartnerReference,
		MatchWaitSeconds: k.MatchWaitSeconds, Advertised: k.Advertised, ExpiresAt: k.ExpiresAt, CreatedAt: k.CreatedAt,
	}
	if k.Status == db.LinkStatusACTIVE && row.Overdue {
		link.Status = db.LinkStatusEXPIRED // the sweep is about to say so
	}
	if link.Version = 1; link.Status != db.LinkStatusACTIVE {
		link.Version = 2
	}
	if row.WithdrawOrderID != nil {
		link.WithdrawOrderCode, link.SellerName = *row.WithdrawOrderCode, input.MaskName(*row.SellerName)
	}
	if row.DepositOrderCode != nil {
		link.DepositOrderCode = *row.DepositOrderCode
	}
	return link
}

func findLink(ctx context.Context, q *db.Queries, code string) (db.LinkGetRow, error) {
	rows, err := q.LinkGet(ctx, []string{code})
	if err != nil {
		return db.LinkGetRow{}, err
	}
	if len(rows) == 0 {
		return db.LinkGetRow{}, errNoLink
	}
	return rows[0], nil
}

// Link reads a link for its partner or the operator.
func (s *Service) Link(ctx context.Context, who actor.Actor, code string) (view.Link, error) {
	row, err := findLink(ctx, s.pool.Queries, code)
	if err == nil && !who.Reaches(row.MatchingLink.PartnerID) {
		return view.Link{}, errNoLink
	}
	return s.showLinkTo(who, row), err
}

// showLinkTo hides a usable link's code from a caller who may only read, since the code lets anyone buy.
func (s *Service) showLinkTo(who actor.Actor, row db.LinkGetRow) view.Link {
	link := s.showLink(row)
	if link.Status == db.LinkStatusACTIVE && !who.Has(actor.ScopeTrade) {
		link.Code, link.URL = view.HideLinkCodes(link.Code), ""
	}
	return link
}

// Links lists a partner's links, newest first.
func (s *Service) Links(ctx context.Context, who actor.Actor, page view.Page) (view.List[view.Link], error) {
	before, err := page.Before()
	if err != nil {
		return view.List[view.Link]{}, err
	}
	codes, err := s.pool.LinkListCodes(ctx, db.LinkListCodesParams{PartnerID: who.PartnerID, Before: before, RowLimit: page.Rows()})
	if err != nil {
		return view.List[view.Link]{}, err
	}
	rows, err := s.pool.LinkGet(ctx, codes)
	return view.NewList(page, rows, func(row db.LinkGetRow) (int64, view.Link) { return row.MatchingLink.ID, s.showLinkTo(who, row) }), err
}

// CancelLink ends a link that has not been used, and its reservation with it.
func (s *Service) CancelLink(ctx context.Context, who actor.Actor, code string) (view.Link, error) {
	var link view.Link
	err := s.run(ctx, func(w *work) error {
		pg.RegisterKey(w.ctx, w.tx, code)
		row, err := findLink(w.ctx, w.tx.Queries, code)
		if err != nil || !who.Reaches(row.MatchingLink.PartnerID) {
			return cmp.Or[error](err, errNoLink)
		}
		if !row.Overdue {
			w.lockReserved(row)
			if err := w.endLinks([]string{code}, db.LinkStatusCANCELLED); err != nil {
				return err
			}
		}
		if row, err = findLink(w.ctx, w.tx.Queries, code); err != nil {
			return err
		}
		if link = s.showLink(row); link.Status != db.LinkStatusCANCELLED {
			return fault.StateConflict.Because("the link is %s", link.Status)
		}
		who.Record(w.tx, "link.cancel", code, "")
		return nil
	})
	return link, err
}

// SweepLinks expires links, and unlocks what they reserved.
func (s *Service) SweepLinks(ctx context.Context) error {
	return drain(func() (bool, error) {
		codes, err := s.pool.LinkListDue(ctx, db.LinkListDueParams{Aside: s.aside.links.keys(), RowLimit: sweepBatch})
		if err != nil {
			return false, err
		}
		return len(codes) == sweepBatch, s.aside.links.sweep(ctx, codes, s.expireLinks)
	})
}

func (s *Service) expireLinks(ctx context.Context, codes []string) error {
	return s.closeLinks(ctx, codes, db.LinkStatusEXPIRED)
}

func (s *Service) closeLinks(ctx context.Context, codes []string, status db.LinkStatus) error {
	return s.run(ctx, func(w *work) error {
		rows, err := w.tx.LinkGet(w.ctx, codes)
		if err != nil {
			return err
		}
		w.lockReserved(rows...)
		return w.endLinks(codes, status)
	})
}

// lockReserved queues the locks on the links' withdraw orders, which come before the links' own.
func (w *work) lockReserved(links ...db.LinkGetRow) {
	var ids []int64
	for _, link := range links {
		if link.WithdrawOrderID != nil {
			ids = append(ids, *link.WithdrawOrderID)
		}
	}
	pg.Queue(w.tx, (*db.Queries).WithdrawOrderLock, ids)
}

// endLinks ends those links that are still active, and their reservations. The caller holds their
// withdraw orders.
func (w *work) endLinks(codes []string, status db.LinkStatus) error {
	ended, err := w.tx.LinkEnd(w.ctx, db.LinkEndParams{Codes: codes, Status: status})
	if err != nil {
		return err
	}
	ids, codes := make([]int64, len(ended)), make([]string, len(ended))
	for i, link := range ended {
		ids[i], codes[i] = link.ID, link.Code
	}
	if err := w.release(ids, db.ReservationStatus(status)); err != nil {
		return err
	}
	return w.queueLinkEvents(codes)
}

func (w *work) queueLinkEvents(codes []string) error {
	rows, err := w.tx.LinkGet(w.ctx, codes)
	for _, row := range slices.Backward(rows) {
		w.events = append(w.events, event.Event{PartnerID: row.MatchingLink.PartnerID, Type: view.LinkClosed, Data: w.showLink(row)})
	}
	return err
}
