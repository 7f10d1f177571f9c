package trade

import (
	"cmp"
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/view"
)

// LinkUse is what a buyer types on a link's page.
type LinkUse struct {
	PayerName string    `json:"payerName,omitempty" doc:"The name that the transfer will come from. A widget token's name takes its place." example:"김민수"`
	AmountKRW *view.Won `json:"amountKrw,omitempty" doc:"Needed on a payment link. On a reserved link it may be less than the link's." example:"150000"`
}

// deadLink says why a link cannot be used, if it cannot.
func deadLink(link db.LinkGetRow) error {
	switch status := link.MatchingLink.Status; {
	case status == db.LinkStatusUSED:
		return fault.LinkUsed
	case status == db.LinkStatusCANCELLED:
		return fault.LinkCancelled
	case status == db.LinkStatusEXPIRED || link.Overdue:
		return fault.LinkExpired
	default:
		return nil
	}
}

// linkRange is how little and how much may be bought through a link.
func (s *Service) linkRange(link db.LinkGetRow) (least, most int64) {
	krw, cfg := link.MatchingLink.AmountKRW, s.settings.Get()
	switch {
	case krw == nil:
		return cfg.MinKRW(), cfg.MaxDepositKRW
	case link.WithdrawOrderID != nil:
		return min(cfg.MinKRW(), *krw), *krw
	default:
		return *krw, *krw
	}
}

// UseLink makes the link's one order. signedIn is the bearer of a widget token, or the zero Actor.
func (s *Service) UseLink(ctx context.Context, signedIn actor.Actor, code string, in LinkUse) (Order, error) {
	link, err := findLink(ctx, s.pool.Queries, code)
	if err = cmp.Or(err, deadLink(link)); err != nil {
		return Order{}, err
	}
	draft, err := s.draftFromLink(signedIn, link, in)
	if err != nil {
		return Order{}, err
	}

	buyer := actor.Actor{Role: actor.Buyer, PartnerID: draft.PartnerID, UserID: draft.PartnerUserID}
	if signedIn.PartnerID == buyer.PartnerID && signedIn.UserID == buyer.UserID {
		buyer.CapKRW, buyer.IssuedAt = signedIn.CapKRW, signedIn.IssuedAt
	}
	d, err := s.place(ctx, buyer, draft, func(w *work, d *depositOrder, standing buyerStanding) error {
		if link.WithdrawOrderID != nil {
			return w.useReservation(d, standing, link)
		}
		if err := w.attempt(d, standing); err != nil {
			return err
		}
		return w.useLink(d, link)
	})
	if err != nil {
		// Of two clicks, the second may trip over the first one's order. The link is the better reason.
		if now, lookErr := findLink(ctx, s.pool.Queries, code); lookErr == nil {
			err = cmp.Or(deadLink(now), err)
		}
		return Order{}, err
	}
	return s.await(ctx, buyer, d), nil
}

func (s *Service) draftFromLink(signedIn actor.Actor, link db.LinkGetRow, in LinkUse) (db.DepositOrderCreateParams, error) {
	k := link.MatchingLink
	draft := db.DepositOrderCreateParams{
		PartnerID: k.PartnerID, PartnerUserID: k.PartnerUserID, PartnerReference: k.PartnerReference,
		Origin: db.OrderOriginLINK, Network: k.Network, MatchWaitSeconds: k.MatchWaitSeconds,
	}
	vouched := signedIn.Role == actor.Buyer && signedIn.PartnerID == k.PartnerID && signedIn.OrderID == 0
	switch {
	case k.PartnerUserID != "" && k.Advertised:
		draft.Origin = db.OrderOriginSHAREDLINK
	case vouched && (k.PartnerUserID == "" || k.PartnerUserID == signedIn.UserID):
		draft.PartnerUserID, in.PayerName = signedIn.UserID, cmp.Or(signedIn.PayerName, in.PayerName)
	case k.PartnerUserID == "":
		return draft, fault.SignInRequired.Because("this link needs a widget token from its partner")
	}

	var f form
	draft.PayerName = f.name("payerName", in.PayerName)
	switch least, most := s.linkRange(link); {
	case in.AmountKRW != nil:
		draft.AmountKRW = f.amount(*in.AmountKRW, least, most)
	case k.AmountKRW != nil:
		draft.AmountKRW = *k.AmountKRW
	default:
		f.Refuse(fault.Field("amountKrw", "is needed on a payment link"))
	}
	return draft, f.Err()
}

// useLink takes the link for the order, unless it has just ended or somebody else was first.
func (w *work) useLink(d *depositOrder, link db.LinkGetRow) error {
	used, err := w.tx.LinkUse(w.ctx, db.LinkUseParams{ID: link.MatchingLink.ID, DepositOrderID: &d.ID})
	if err != nil || used == 0 {
		return cmp.Or[error](err, fault.LinkExpired)
	}
	return w.queueLinkEvents([]string{link.MatchingLink.Code})
}

// useReservation gives the order the link's seller, or if that seller can no longer sell, frees
// the reservation and leaves the order for the pool.
func (w *work) useReservation(d *depositOrder, buyer buyerStanding, link db.LinkGetRow) error {
	w.lockReserved(link)
	eligible, err := w.tx.EligibleExists(w.ctx, db.EligibleExistsParams{
		ID: *link.WithdrawOrderID, BuyerPoolID: buyer.PoolID, BuyerPartnerID: d.PartnerID, BuyerUserID: d.PartnerUserID,
	})
	if err != nil {
		return err
	}
	if err := w.useLink(d, link); err != nil {
		return err
	}
	if !eligible {
		if err := w.release([]int64{link.MatchingLink.ID}, db.ReservationStatusCANCELLED); err != nil {
			return err
		}
		return w.postpone(d, db.DepositOrderDeferParams{DueAt: new(d.now.Add(patience)), SellerChanged: true})
	}

	l, err := w.addLeg(d, db.LegCreateParams{
		Type: db.LegTypeP2P, AmountKRW: d.AmountKRW, WithdrawOrderID: link.WithdrawOrderID, LinkID: &link.MatchingLink.ID,
	})
	if err != nil {
		return err
	}
	attached, err := w.tx.ReservationAttach(w.ctx, db.ReservationAttachParams{LinkID: link.MatchingLink.ID, LegCode: l.Code})
	if err != nil || len(attached) == 0 {
		return cmp.Or[error](err, fault.LinkExpired)
	}
	w.unlockReserved(db.ReservationReleaseRow(attached[0]))
	return w.markMatched(d)
}

// UsedLinkOrder reads the order that a request to use a link made, for a repeat of that request.
func (s *Service) UsedLinkOrder(ctx context.Context, code string) (Order, error) {
	d, err := s.read(ctx, code, func(w *work, d *depositOrder) error {
		d.willShow(d.buyer())
		return w.loadForViewer(d)
	})
	return Order{s, d}, err
}
