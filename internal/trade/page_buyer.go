package trade

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/view"
)

const (
	recentOrders = 10
	maxSummaries = 100
)

// BuyerSession says what a buyer's token allows.
func (s *Service) BuyerSession(ctx context.Context, who actor.Actor) (view.BuyerSession, error) {
	cfg := s.settings.Get()
	session := view.BuyerSession{PartnerUserID: who.UserID, CanBuy: who.OrderID == 0, PayerName: who.PayerName, MinKRW: cfg.MinKRW(), MaxKRW: cfg.MaxDepositKRW}
	if who.CapKRW != 0 {
		session.MaxKRW = min(session.MaxKRW, who.CapKRW)
	}
	session.Halted = cfg.Halted
	if rate, err := cfg.Rate(); err == nil {
		session.Rate = &rate
	}
	profile, err := s.pool.PartnerProfile(ctx, who.PartnerID)
	if err != nil {
		return session, err
	}
	session.PartnerCode, session.PartnerName = profile.Partner.Code, profile.Partner.Name
	if session.Strikes, err = s.BuyerStrikes(ctx, who, who.UserID); err != nil {
		return session, err
	}
	session.OpenOrder, err = s.OpenDepositOrder(ctx, who)
	return session, err
}

// StoppedBy names the refusal that a new leg would meet now, and is empty if there is none. It reads no row.
func (s *Service) StoppedBy() fault.Code {
	if refusal := fault.From(marketClosed(s.settings.Get())); refusal != nil {
		return refusal.Code
	}
	return ""
}

// Estimate reads an amount as an order would, so that a page can show it back before it is sent.
func (s *Service) Estimate(typedKRW string) (view.Estimate, error) {
	krw, err := money.ParseKRW(typedKRW)
	if err != nil {
		return view.Estimate{}, fault.Field("amountKrw", "%s", err)
	}
	cfg := s.settings.Get()
	estimate := view.Estimate{AmountKRW: krw, AmountKorean: money.KoreanKRW(krw)}
	if rate, err := cfg.Rate(); err == nil && krw <= cfg.MaxDepositKRW {
		estimate.USDT = new(rate.USDT(krw))
	}
	return estimate, nil
}

// LinkTerms reads a link for whoever has its address, and uses nothing up. orderCode names the
// order that it made, which the terms name only to its buyer.
func (s *Service) LinkTerms(ctx context.Context, who actor.Actor, code string) (terms view.LinkTerms, orderCode string, err error) {
	row, err := findLink(ctx, s.pool.Queries, code)
	if err != nil {
		return terms, "", err
	}
	profile, err := s.pool.PartnerProfile(ctx, row.MatchingLink.PartnerID)
	if err != nil {
		return terms, "", err
	}
	link, partner := s.showLink(row), profile.Partner
	terms = view.LinkTerms{Code: link.Code, Status: link.Status, PartnerCode: partner.Code, PartnerName: partner.Name}
	terms.SignInRequired = link.PartnerUserID == ""
	if link.DepositOrderCode != "" && who.Role == actor.Buyer {
		if _, err = s.DepositOrderID(ctx, who, link.DepositOrderCode); err == nil {
			terms.OrderCode = link.DepositOrderCode
		} else if !errors.Is(err, fault.NotFound) {
			return terms, "", err
		}
	}
	if link.Status != db.LinkStatusACTIVE {
		return terms, link.DepositOrderCode, nil
	}
	terms.Title, terms.SellerName, terms.AmountKRW = link.Title, link.SellerName, link.AmountKRW
	terms.MinKRW, terms.MaxKRW = s.linkRange(row)
	terms.Halted = s.settings.Get().Halted
	terms.RemainingSeconds = secondsUntil(&link.ExpiresAt)
	if address, err := url.Parse(partner.SignInURL); err == nil && address.Host != "" && terms.SignInRequired {
		query := address.Query()
		query.Set("returnUrl", link.URL)
		address.RawQuery = query.Encode()
		terms.SignInURL = address.String()
	}
	return terms, "", nil
}

// RecentOrders lists what a buyer who comes back should find.
func (s *Service) RecentOrders(ctx context.Context, who actor.Actor) (view.List[view.OrderSummary], error) {
	list := view.List[view.OrderSummary]{Items: []view.OrderSummary{}}
	// Whoever used a link holds its order's token, and need not be the user whom the link named.
	if who.OrderID != 0 {
		return list, nil
	}
	err := s.snapshot(ctx, func(w *work) error {
		rows, err := w.tx.BuyerOrderList(ctx, db.BuyerOrderListParams{PartnerID: who.PartnerID, PartnerUserID: who.UserID, Latest: recentOrders, RowLimit: maxSummaries})
		orders := map[int64]*depositOrder{}
		for _, row := range rows {
			orders[row.DepositOrder.ID] = newDepositOrder(row.DepositOrder, time.Time{})
		}
		if err = cmp.Or(err, w.loadHistories(orders)); err != nil {
			return err
		}
		for _, row := range rows {
			d := orders[row.DepositOrder.ID]
			if !d.ownedBy(who) {
				continue
			}
			if err := w.loadUnread(d, who); err != nil {
				return err
			}
			summary := view.OrderSummary{Code: d.Code, AmountKRW: d.AmountKRW, Outcome: d.outcome(), Unseen: row.Unseen, CreatedAt: d.CreatedAt}
			for _, count := range d.unread {
				summary.Unread += count
			}
			list.Items = append(list.Items, summary)
		}
		return nil
	})
	return list, err
}

// MarkSeen notes that the buyer has seen the order as it is returned.
func (s *Service) MarkSeen(ctx context.Context, who actor.Actor, code string) (Order, error) {
	return s.command(ctx, who, code, func(w *work, d *depositOrder) error {
		pg.Queue(w.tx, (*db.Queries).BuyerSeeResult, db.BuyerSeeResultParams{DepositOrderID: d.ID, Version: d.Version})
		return nil
	})
}

func secondsUntil(due *time.Time) int64 {
	if due == nil {
		return 0
	}
	return max(0, int64(time.Until(*due)/time.Second))
}
