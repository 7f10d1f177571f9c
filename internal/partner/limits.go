package partner

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin/approval"
	"dari/internal/input"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/view"
)

// NewLimits replace the caller's own limits on what a partner's users order in 24 hours. One that is left out is lifted.
type NewLimits struct {
	BuyerDailyKRW    *view.Won `json:"buyerDailyKrw,omitempty" doc:"For each buyer." example:"5000000"`
	NewBuyerDailyKRW *view.Won `json:"newBuyerDailyKrw,omitempty" doc:"For a buyer until a week after their first paid order." example:"500000"`
	TotalDailyKRW    *view.Won `json:"totalDailyKrw,omitempty" doc:"For all the partner's buyers together." example:"900000000"`
	SellDailyKRW     *view.Won `json:"sellDailyKrw,omitempty" doc:"What all the partner's sellers may put on sale, together. It bounds what a stolen key can sell." example:"900000000"`
}

// NewUserLimit replaces the caller's own limit on one user.
type NewUserLimit struct {
	DailyKRW *view.Won `json:"dailyKrw,omitempty" doc:"In place of the caller's other limits on a buyer, so it may be higher. Left out, it is lifted." example:"1000000"`
}

// limitForm collects the limits that a caller sets.
type limitForm struct {
	input.Form
	limits []db.DailyLimitSetParams
}

func (f *limitForm) add(field string, kind db.LimitKind, userID *string, krw *view.Won) {
	f.Require(krw == nil || *krw > 0, field, "must be more than zero")
	f.limits = append(f.limits, db.DailyLimitSetParams{Kind: kind, PartnerUserID: userID, DailyKRW: (*int64)(krw)})
}

// Limits shows a partner's limits.
func (s *Service) Limits(ctx context.Context, who actor.Actor, partnerCode string) (limits view.PartnerLimits, err error) {
	id, err := s.ID(ctx, who, partnerCode)
	if err != nil {
		return limits, err
	}
	rows, err := s.pool.DailyLimitList(ctx, db.DailyLimitListParams{PartnerID: id})
	limits, _ = view.NewLimits(rows)
	return limits, err
}

// SetLimits replaces the actor's own kind of limits on a partner's users: the operator's or the partner's.
func (s *Service) SetLimits(ctx context.Context, who actor.Actor, partnerCode string, in NewLimits) (view.PartnerLimits, error) {
	var f limitForm
	f.add("buyerDailyKrw", db.LimitKindBUYER, nil, in.BuyerDailyKRW)
	f.add("newBuyerDailyKrw", db.LimitKindNEWBUYER, nil, in.NewBuyerDailyKRW)
	f.add("totalDailyKrw", db.LimitKindTOTAL, nil, in.TotalDailyKRW)
	f.add("sellDailyKrw", db.LimitKindSELLING, nil, in.SellDailyKRW)
	rows, err := s.setLimits(ctx, who, partnerCode, "", &f, func(tx *pg.Tx, before, after []db.DailyLimit) error {
		own := func(rows []db.DailyLimit) view.Limits {
			all, _ := view.NewLimits(rows)
			return map[bool]view.Limits{false: all.Partner, true: all.Operator}[who.Role == actor.Operator]
		}
		who.RecordChange(tx, "partner.limit", partnerCode, "", own(before), own(after))
		return approval.Require(ctx, tx, who, limitsRequest(limitsChange{partnerCode, in}, own(before), own(after)))
	})
	limits, _ := view.NewLimits(rows)
	return limits, err
}

// SetUserLimit replaces the actor's own kind of limit on one user, who need not have been seen.
func (s *Service) SetUserLimit(ctx context.Context, who actor.Actor, partnerCode, userID string, in NewUserLimit) (view.UserLimit, error) {
	var f limitForm
	userID = f.Clean("partnerUserId", userID, input.ID)
	f.add("dailyKrw", db.LimitKindUSER, &userID, in.DailyKRW)
	rows, err := s.setLimits(ctx, who, partnerCode, userID, &f, func(tx *pg.Tx, _, _ []db.DailyLimit) error {
		if in.DailyKRW == nil {
			who.Record(tx, "user.lift_limit", partnerCode, userID)
		} else {
			who.Record(tx, "user.limit", partnerCode, userID+": "+money.FormatKRW(int64(*in.DailyKRW)))
		}
		return nil
	})
	_, limit := view.NewLimits(rows)
	return limit, err
}

func (s *Service) setLimits(ctx context.Context, who actor.Actor, partnerCode, userID string, f *limitForm,
	record func(tx *pg.Tx, before, after []db.DailyLimit) error,
) (after []db.DailyLimit, err error) {
	id, err := s.ID(ctx, who, partnerCode)
	if f.Refuse(err); f.Err() != nil {
		return nil, f.Err()
	}
	key := db.DailyLimitListParams{PartnerID: id, PartnerUserID: userID}
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.Queue(tx, (*db.Queries).PartnerTotalLock, id) // so that each change is judged against the one before
		before, err := tx.DailyLimitList(ctx, key)
		if err != nil {
			return err
		}
		for _, limit := range f.limits {
			limit.PartnerID, limit.ByOperator = id, who.Role == actor.Operator
			pg.Queue(tx, (*db.Queries).DailyLimitSet, limit)
		}
		if after, err = tx.DailyLimitList(ctx, key); err != nil {
			return err
		}
		return record(tx, before, after)
	})
	return after, err
}
