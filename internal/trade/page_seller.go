package trade

import (
	"cmp"
	"context"
	"math"
	"slices"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/view"
)

// How many of a seller's orders, and cases, the overview has.
const (
	overviewOpen   = 100
	overviewLatest = 20
)

// SellerOverview reads what a seller's page shows. It has no whole account, so nothing is logged.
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
	o.PauseInSeconds, o.PauseReason = secondsUntil(o.Member.PauseAt), member.PauseReason
	o.SellURL = cmp.Or(append([]string{profile.Partner.SellURL}, profile.Partner.AllowedOrigins...)...)
	if rate, err := s.settings.Get().Rate(); err == nil {
		o.Rate = &rate
	}
	hints, err := s.accountHints(ctx, s.pool.Queries, member.AccountID)
	if o.Account = hints[member.AccountID]; err != nil {
		return o, err
	}
	if o.Payments, err = s.waitingPayments(ctx, who); err != nil {
		return o, err
	}
	if o.Orders, err = s.overviewOrders(ctx, who); err != nil {
		return o, err
	}
	if o.Cases, err = s.overviewCases(ctx, who); err != nil {
		return o, err
	}
	records, err := s.pool.SellerRecordList(ctx, []int64{member.ID})
	if o.Member.Record = view.NewSellerRecord(records, member.ID); err != nil {
		return o, err
	}
	facts, err := s.pool.SellerStanding(ctx, member.ID)
	o.Standing = standing(o, profile.Partner, facts, s.settings.Get().Halted)
	return o, err
}

// standing gives the reason that a seller can least do anything about.
func standing(o view.SellerOverview, partner db.Partner, facts db.SellerStandingRow, halted bool) view.Standing {
	has := func(match func(view.WithdrawOrder) bool) bool {
		return slices.ContainsFunc(o.Orders, func(w view.WithdrawOrder) bool { return w.CancelledAt == nil && match(w) })
	}
	switch {
	case o.Member.ClosedAt != nil:
		return view.StandingClosed
	case facts.Blocked:
		return view.StandingBlocked
	case halted:
		return view.StandingHalted
	case partner.FrozenAt != nil || !partner.P2PEnabled:
		return view.StandingPartnerStopped
	case o.Member.TradingStatus == db.TradingStatusPAUSED:
		return view.StandingPaused
	case !has(func(w view.WithdrawOrder) bool { return w.AvailableKRW+w.LockedKRW > 0 }):
		return view.StandingNothingOnSale
	case !has(func(w view.WithdrawOrder) bool { return w.AvailableKRW > 0 }):
		return view.StandingAllTaken
	case o.Rate == nil:
		return view.StandingNoRate
	case facts.Buyable:
		return view.StandingSelling
	case facts.BelowMinRate:
		return view.StandingBelowMinRate
	default:
		return view.StandingAwaitingPrice
	}
}

func (s *Service) sellersOrders(ctx context.Context, who actor.Actor, onlyOpen bool, limit int32) ([]db.WithdrawOrder, error) {
	return s.pool.WithdrawOrderListByMember(ctx, db.WithdrawOrderListByMemberParams{
		PartnerID: who.PartnerID, PartnerUserID: who.UserID, OnlyOpen: onlyOpen, Before: math.MaxInt64, RowLimit: limit,
	})
}

func (s *Service) overviewOrders(ctx context.Context, who actor.Actor) ([]view.WithdrawOrder, error) {
	open, openErr := s.sellersOrders(ctx, who, true, overviewOpen)
	latest, err := s.sellersOrders(ctx, who, false, overviewLatest)
	orders := []view.WithdrawOrder{}
	for _, row := range slices.Concat(open, latest) {
		if !slices.ContainsFunc(orders, func(w view.WithdrawOrder) bool { return w.Code == row.Code }) {
			orders = append(orders, s.showWithdrawOrder(row))
		}
	}
	return orders, cmp.Or(openErr, err)
}

func (s *Service) overviewCases(ctx context.Context, who actor.Actor) ([]view.Case, error) {
	cases, codes := []view.Case{}, []string{}
	for _, part := range []struct {
		filter CaseFilter
		limit  int32
	}{{CaseFilter{Open: true}, overviewOpen}, {CaseFilter{RefundOwed: true}, overviewOpen}, {CaseFilter{}, overviewLatest}} {
		list, err := s.Cases(ctx, who, part.filter, view.Page{Limit: part.limit})
		if err != nil {
			return nil, err
		}
		for _, kase := range list.Items {
			if !slices.Contains(codes, kase.Code) {
				cases, codes = append(cases, kase), append(codes, kase.Code)
			}
		}
	}
	unread, err := countUnread(ctx, s.pool.Queries, who, codes...)
	for i := range cases {
		cases[i].Unread = unread[cases[i].Code]
	}
	return cases, err
}
