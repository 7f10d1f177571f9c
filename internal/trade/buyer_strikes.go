package trade

import (
	"context"
	"slices"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/event"
	"dari/internal/pg"
	"dari/internal/settings"
	"dari/internal/view"
)

// coolDown is how long a buyer must yet wait before another order.
func (s *Service) coolDown(buyer buyerStanding) time.Duration {
	cfg := s.settings.Get()
	if buyer.Strikes < cfg.AbandonLimit {
		return 0
	}
	return max(0, buyer.StruckAt.Add(settings.Seconds(cfg.CoolDownSeconds)).Sub(buyer.Now))
}

func (s *Service) showStrikes(buyer buyerStanding) view.Strikes {
	cfg := s.settings.Get()
	return view.Strikes{
		Count: buyer.Strikes, Limit: cfg.AbandonLimit, CoolDownSeconds: cfg.CoolDownSeconds,
		WaitSeconds: int64((s.coolDown(buyer) + time.Second - 1) / time.Second),
	}
}

// judgeBuyer brings an order's strike up to date when it closes unpaid, and when a claim sheds new light on it.
func (w *work) judgeBuyer(d *depositOrder) error {
	if d.open() || !d.matched() || d.Status == db.DepositStatusCOMPLETED || !slices.ContainsFunc(d.pending, func(e pendingEvent) bool {
		return e.kind == view.DepositOrderClosed || e.kind == view.ClaimOpened || e.kind == view.ClaimResolved
	}) {
		return nil
	}
	pg.Queue(w.tx, (*db.Queries).StrikeExcuse, d.ID)
	added, err := w.tx.StrikeAdd(w.ctx, d.ID)
	if err != nil || added == 0 {
		return err
	}
	buyer, err := w.standing(d.PartnerID, d.PartnerUserID)
	if buyer.Strikes >= w.cfg.AbandonLimit-1 {
		w.events = append(w.events, event.Event{PartnerID: d.PartnerID, Type: view.BuyerWarned, Data: view.BuyerWarning{
			Version: 1, PartnerUserID: d.PartnerUserID, DepositOrderCode: d.Code, Strikes: w.showStrikes(buyer),
		}})
	}
	return err
}

// BuyerStrikes says how near one of who's partner's buyers is to a cool-down.
func (s *Service) BuyerStrikes(ctx context.Context, who actor.Actor, userID string) (view.Strikes, error) {
	buyer, err := s.pool.BuyerStanding(ctx, db.BuyerStandingParams{PartnerID: who.PartnerID, PartnerUserID: userID})
	return s.showStrikes(buyer), err
}

// ClearStrikes ends the cool-down of one of who's partner's buyers. The strikes stay on record.
func (s *Service) ClearStrikes(ctx context.Context, who actor.Actor, userID string) (view.Strikes, error) {
	var f form
	if userID = f.id("partnerUserId", userID); f.Err() != nil {
		return view.Strikes{}, f.Err()
	}
	err := s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, userID)
		pg.Queue(tx, (*db.Queries).StrikeClear, db.StrikeClearParams{PartnerID: who.PartnerID, PartnerUserID: userID})
		return recordAboutUser(ctx, tx, who, "user.clear_strikes", userID)
	})
	if err != nil {
		return view.Strikes{}, err
	}
	return s.BuyerStrikes(ctx, who, userID)
}

// Strikes lists those of one of who's partner's buyers, newest first.
func (s *Service) Strikes(ctx context.Context, who actor.Actor, userID string, page view.Page) (list view.List[view.Strike], err error) {
	p := db.StrikeListParams{PartnerID: who.PartnerID, PartnerUserID: userID, RowLimit: page.Rows()}
	if p.Before, err = page.Before(); err != nil {
		return list, err
	}
	rows, err := s.pool.StrikeList(ctx, p)
	return view.NewList(page, rows, func(row db.StrikeListRow) (int64, view.Strike) {
		strike := row.Strike
		return strike.DepositOrderID, view.Strike{DepositOrderCode: row.OrderCode, Reason: strike.Reason, ClearedAt: strike.ClearedAt, CreatedAt: strike.CreatedAt}
	}), err
}
