package trade

import (
	"cmp"
	"context"
	"errors"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/view"
)

// NewReservation asks for a link that leads to one seller and one amount.
type NewReservation struct {
	WithdrawOrderCode string `json:"withdrawOrderCode" example:"wo_4k2m9x7q1c8v5b3n6h0j2d"`
	LinkTerms
}

// Reserve locks what a withdraw order has on sale, for the buyer who uses the link. If the same
// partner has already reserved it for the same buyer, that link is returned, and created is false.
func (s *Service) Reserve(ctx context.Context, who actor.Actor, in NewReservation) (link view.Link, created bool, err error) {
	return s.reserve(ctx, who, in, nil)
}

// Advertise is [Service.Reserve] for an advertiser. keep runs in the same transaction once the new
// link is written, and can refuse it.
func (s *Service) Advertise(ctx context.Context, who actor.Actor, in NewReservation, keep func(*pg.Tx, db.MatchingLink) error) (view.Link, error) {
	link, created, err := s.reserve(ctx, who, in, keep)
	if err == nil && !created {
		err = fault.AlreadyReserved
	}
	return link, err
}

func (s *Service) reserve(ctx context.Context, who actor.Actor, in NewReservation, keep func(*pg.Tx, db.MatchingLink) error) (view.Link, bool, error) {
	cfg := s.settings.Get()
	var f form
	p := f.link(who, in.LinkTerms, cfg.MatchWaitSeconds, cfg.ReservationSeconds)
	p.LifeSeconds, p.Advertised = min(p.LifeSeconds, cfg.ReservationSeconds), keep != nil
	orderCode := f.id("withdrawOrderCode", in.WithdrawOrderCode)
	if f.Err() != nil {
		return view.Link{}, false, f.Err()
	}

	var row db.LinkGetRow
	err := s.run(ctx, func(w *work) error {
		pg.RegisterKey(w.ctx, w.tx, p.Code)
		code, err := w.reserve(who, orderCode, p, keep)
		if err == nil {
			row, err = findLink(w.ctx, w.tx.Queries, code)
		}
		return err
	})
	if errors.Is(err, fault.ReservationCorrupt) {
		err = errors.Join(err, s.pool.Tx(ctx, func(tx *pg.Tx) error {
			event.Raise(tx, event.Alert{
				Kind: view.AlertReservationCorrupt, Subject: orderCode,
				Message: "A withdraw order has won locked by a reservation whose link has ended.",
			})
			return nil
		}))
	}
	return s.showLink(row), row.MatchingLink.Code == p.Code, err
}

// reserve returns the code of the link that holds the order's reservation.
func (w *work) reserve(who actor.Actor, orderCode string, p db.LinkCreateParams, keep func(*pg.Tx, db.MatchingLink) error) (string, error) {
	wo, err := w.tx.WithdrawOrderGet(w.ctx, orderCode)
	if err != nil {
		return "", err
	}
	others := wo.PartnerID != who.PartnerID
	if others {
		pg.Queue(w.tx, (*db.Queries).PartnerReservedLock, who.PartnerID)
	}
	pg.Queue(w.tx, (*db.Queries).WithdrawOrderLock, []int64{wo.ID})
	live, err := w.tx.ReservationGetLive(w.ctx, wo.ID)
	if err != nil {
		return "", err
	}

	if len(live) > 0 && live[0].MatchingLink.Status == db.LinkStatusACTIVE && !live[0].Overdue {
		if k := live[0].MatchingLink; k.PartnerID == who.PartnerID && k.PartnerUserID == p.PartnerUserID {
			pg.RedirectKey(w.ctx, w.tx, k.Code)
			return k.Code, nil
		}
	}
	inPool, err := w.tx.PartnersSharePool(w.ctx, db.PartnersSharePoolParams{One: who.PartnerID, Other: wo.PartnerID})
	if err != nil {
		return "", err
	}
	buyer, err := w.standing(who.PartnerID, p.PartnerUserID)
	if err != nil {
		return "", err
	}
	switch {
	case !inPool && others:
		return "", fault.NotFound
	case len(live) > 0 && live[0].MatchingLink.Status != db.LinkStatusACTIVE:
		return "", fault.ReservationCorrupt
	case len(live) > 0 && !live[0].Overdue:
		return "", fault.AlreadyReserved
	case buyer.Frozen: // nobody could use the link, so it would freeze the seller for nothing
		return "", fault.PartnerFrozen
	case buyer.Blocked:
		return "", fault.UserBlocked
	case marketClosed(w.cfg) != nil:
		return "", marketClosed(w.cfg)
	}

	if len(live) > 0 { // expired a moment ago, and not yet swept
		if err := w.endLinks([]string{live[0].MatchingLink.Code}, db.LinkStatusEXPIRED); err != nil {
			return "", err
		}
	}
	buyable, err := w.priceForSale(db.BuyableGetParams{
		ID: wo.ID, BuyerPoolID: buyer.PoolID, BuyerPartnerID: who.PartnerID, BuyerUserID: p.PartnerUserID,
	})
	if err != nil {
		return "", err
	}
	if buyable.AvailableKRW < w.cfg.MinKRW() {
		return "", fault.NothingToReserve.Because("less than %s won is available", money.FormatKRW(w.cfg.MinKRW()))
	}

	p.Network, p.AmountKRW = wo.Network, new(min(buyable.AvailableKRW, w.cfg.MaxDepositKRW))
	if others {
		if err := w.mayReserveOthers(who.PartnerID, *p.AmountKRW); err != nil {
			return "", err
		}
	}
	link, err := w.tx.LinkCreate(w.ctx, p)
	if err != nil {
		return "", err
	}
	id, err := w.tx.ReservationCreate(w.ctx, db.ReservationCreateParams{LinkID: link.ID, WithdrawOrderID: wo.ID})
	if pg.NoRows(err) {
		return "", errNotMade
	}
	w.moves = append(w.moves, move{ID: wo.ID, Type: db.JournalTypeLOCK, AmountKRW: *p.AmountKRW, USDT: buyable.Rate.USDT(*p.AmountKRW), ReservationID: &id})
	w.announced[wo.ID] = false
	who.Record(w.tx, "link.reserve", link.Code, orderCode)
	if err == nil && keep != nil {
		err = keep(w.tx, link)
	}
	return link.Code, err
}

// priceForSale brings a locked order up to date, and returns it if this buyer may take it.
func (w *work) priceForSale(ask db.BuyableGetParams) (db.BuyableOrder, error) {
	if err := w.writeMoves(); err != nil {
		return db.BuyableOrder{}, err
	}
	if err := w.reprice(ask.ID); err != nil {
		return db.BuyableOrder{}, err
	}
	buyable, err := w.tx.BuyableGet(w.ctx, ask)
	if err != nil || len(buyable) == 0 {
		return db.BuyableOrder{}, cmp.Or[error](err, fault.SellerNotEligible)
	}
	return buyable[0], nil
}

// release ends the links' live reservations.
func (w *work) release(linkIDs []int64, status db.ReservationStatus) error {
	released, err := w.tx.ReservationRelease(w.ctx, db.ReservationReleaseParams{LinkIDs: linkIDs, Status: status})
	for _, r := range released {
		w.unlockReserved(r)
	}
	return err
}

func (w *work) unlockReserved(r db.ReservationReleaseRow) {
	if r.UnlockKRW > 0 {
		w.moves = append(w.moves, move{
			ID: r.WithdrawOrderID, Type: db.JournalTypeUNLOCK, AmountKRW: r.UnlockKRW, USDT: money.USDT(r.UnlockUSDT), ReservationID: &r.ID,
		})
	}
}
