// Package rates keeps the reference rate fresh, and doubts a price that moves too fast.
//
// Every process polls, and a row in the database gives them turns. That is a loop rather than a
// periodic job, because those stop for longer than a rate may last when River's leader dies.
package rates

import (
	"cmp"
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin/approval"
	"dari/internal/fault"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/settings"
	"dari/internal/view"
)

// Current is the rate in force, or RATE_STALE.
func Current(values *settings.Values) (view.Rate, error) {
	rate, err := values.Rate()
	switch {
	case err != nil:
		return view.Rate{}, err
	case values.FixedRate != nil:
		return view.Rate{Rate: rate, Source: "FIXED"}, nil
	default:
		return view.Rate{Rate: rate, Source: values.RateSource, FetchedAt: &values.FetchedAt}, nil
	}
}

// Status says what the exchanges give, and whether a price is in doubt.
func Status(ctx context.Context, pool *pg.Pool, cache *settings.Cache, who actor.Actor) (view.RateStatus, error) {
	values := cache.Get()
	if err := who.MustOperate(); err != nil || values.FixedRate != nil {
		return view.RateStatus{InForce: values.FixedRate, Fixed: true}, err
	}
	row, err := pool.RateGetStatus(ctx)
	status := view.RateStatus{
		Accepted: row.Rate, AcceptedAt: row.FetchedAt, Doubted: row.DoubtedRate, UpbitRate: row.UpbitRate, BithumbRate: row.BithumbRate,
	}
	if _, stale := values.Rate(); stale == nil && row.DoubtedRate == nil {
		status.InForce = row.Rate
	}
	if row.AgreedSince != nil {
		status.SettlesAt = new(row.AgreedSince.Add(settings.Seconds(values.RateSettleSeconds)))
	}
	return status, err
}

// Acceptance is the operator's word that a doubted price is the market's.
type Acceptance struct {
	Rate *money.Rate `json:"rate,omitempty" doc:"The price that you saw. If the one in doubt is by now further than rateMaxGapBps from it, nothing is accepted."`
}

// Accept takes the price that is in doubt, and returns it.
func Accept(ctx context.Context, pool *pg.Pool, cache *settings.Cache, who actor.Actor, in Acceptance) (rate view.Rate, err error) {
	if err := who.MustOperate(); err != nil {
		return rate, err
	}
	err = pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, "")
		if _, err := tx.RateLock(ctx, nil); err != nil {
			return err
		}
		row, err := acceptDoubted(ctx, tx)
		switch {
		case pg.NoRows(err):
			return fault.StateConflict.Because("no price is in doubt")
		case err != nil:
			return err
		case in.Rate != nil && !row.Rate.Within(*in.Rate, cache.Get().RateMaxGapBps):
			return fault.StateConflict.Because("the price in doubt is now %s", row.Rate)
		}
		rate = view.Rate{Rate: *row.Rate, Source: *row.Source, FetchedAt: row.FetchedAt}
		who.Record(tx, "rate.accept", "", rate.Rate.String())
		seen := Acceptance{Rate: cmp.Or(in.Rate, row.Rate)} // the price goes on moving while the approval waits
		return approval.Require(ctx, tx, who, approval.Request{
			Kind: view.ApprovalRate, Args: seen, Details: []view.Detail{{Name: "Rate", Value: seen.Rate.String()}},
		})
	})
	if err == nil {
		_ = cache.Reload(ctx) // the change has committed; if this fails, the next reload brings it
	}
	return rate, err
}

func acceptDoubted(ctx context.Context, tx *pg.Tx) (db.ReferenceRate, error) {
	clearAlerts(tx, view.AlertRateJump)
	return tx.RateAcceptDoubted(ctx)
}
