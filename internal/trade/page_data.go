package trade

import (
	"cmp"
	"context"
	"math"
	"net/url"
	"slices"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/money"
	"dari/internal/view"
)

// How many of a seller's orders, and cases, the overview has.
const (
	overviewOpen   = 100
	overviewLatest = 20
)

// BuyerSession says what a buyer's token allows.
func (s *Service) BuyerSession(ctx context.Context, who actor.Actor) (view.BuyerSession, error) {
	cfg := s.settings.Get()
	session := view.BuyerSession{CanBuy: who.OrderID == 0, PayerName: who.PayerName, MinKRW: cfg.MinKRW(), MaxKRW: cfg.MaxDepositKRW}
	if rate, err := cfg.Rate(); err == nil {
		session.Rate = &rate
	}
	profile, err := s.pool.PartnerProfile(ctx, who.PartnerID)
	if err != nil {
		return session, err
	}
	session.PartnerCode, session.PartnerName = profile.Partner.Code, profile.Partner.Name
	session.OpenOrder, err = s.OpenDepositOrder(ctx, who)
	return session, err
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
// order that it made, which is not for them to see.
func (s *Service) LinkTerms(ctx context.Context, code string) (terms view.LinkTerms, orderCode string, err error) {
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
	if link.Status != db.LinkStatusACTIVE {
		return terms, link.DepositOrderCode, nil
	}
	terms.Title, terms.SellerName, terms.AmountKRW = link.Title, link.SellerName, link.AmountKRW
	terms.MinKRW, terms.MaxKRW = s.linkRange(row)
	terms.SignInRequired, terms.RemainingSeconds = link.PartnerUserID == "", secondsUntil(&link.ExpiresAt)
	if address, err := url.Parse(partner.SignInURL); err == nil && address.Host != "" && terms.SignInRequired {
		query := address.Query()
		query.Set("returnUrl", link.URL)
		address.RawQuery = query.Encode()
		terms.SignInURL = address.String()
	}
	return terms, "", nil
}

// SellerOverview reads what a seller's page shows. It has no account, so nothing is logged.
func (s *Service) SellerOverview(ctx context.Context, who actor.Actor) (o view.SellerOverview, err error) {
	profile, err := s.pool.PartnerProfile(ctx, who.PartnerID)
	if err != nil {
		return o, err
	}
	member, err := s.pool.MemberOfPartner(ctx, db.MemberOfPartnerParams{PartnerID: who.PartnerID, PartnerUserID: who.UserID})
	if err != nil {
		return o, err
	}
	o.PartnerCode, o.PartnerName, o.Member = profile.Partner.Code, profile.Partner.Name, view.NewMember(member)
	o.PauseInSeconds = secondsUntil(o.Member.PauseAt)

	legs, err := s.WaitingPayments(ctx, who)
	if err != nil {
		return o, err
	}
	o.Payments = payments(legs)
	o.Orders, err = openThenLatest(func(w view.WithdrawOrder) string { return w.Code }, func(open bool, limit int32) ([]view.WithdrawOrder, error) {
		rows, err := s.pool.WithdrawOrderListByMember(ctx, db.WithdrawOrderListByMemberParams{
			PartnerID: who.PartnerID, PartnerUserID: who.UserID, OnlyOpen: open, Before: math.MaxInt64, RowLimit: limit,
		})
		orders := make([]view.WithdrawOrder, len(rows))
		for i, row := range rows {
			orders[i] = view.NewWithdrawOrder(row)
		}
		return orders, err
	})
	if err != nil {
		return o, err
	}
	o.Cases, err = openThenLatest(func(c view.Case) string { return c.Code }, func(open bool, limit int32) ([]view.Case, error) {
		list, err := s.Cases(ctx, who, CaseFilter{Open: open}, view.Page{Limit: limit})
		return list.Items, err
	})
	return o, err
}

func openThenLatest[T any](code func(T) string, list func(onlyOpen bool, limit int32) ([]T, error)) ([]T, error) {
	open, err := list(true, overviewOpen)
	if err != nil {
		return nil, err
	}
	latest, err := list(false, overviewLatest)
	return append(open, slices.DeleteFunc(latest, func(item T) bool {
		return slices.ContainsFunc(open, func(other T) bool { return code(other) == code(item) })
	})...), err
}

// payments joins the legs of each card, since one transfer pays them all.
func payments(legs []view.Leg) []view.Payment {
	list, byCard := []view.Payment{}, map[string]int{}
	for _, l := range legs {
		if i, seen := byCard[l.CardCode]; seen {
			list[i].USDT += l.USDT
			continue
		}
		byCard[l.CardCode] = len(list)
		list = append(list, view.Payment{
			LegCode: l.Code, Status: l.Status, AmountKRW: l.CardAmountKRW, USDT: l.USDT, PayerName: l.PayerName,
			NotedKRW: l.NotedKRW, RemainingSeconds: secondsUntil(cmp.Or(l.ConfirmDueAt, l.TransferDueAt)),
		})
	}
	return list
}

func secondsUntil(due *time.Time) int64 {
	if due == nil {
		return 0
	}
	return max(0, int64(time.Until(*due)/time.Second))
}
