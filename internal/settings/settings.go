// Package settings keeps each process's copy of the operator's settings and the reference rate.
package settings

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"dari/db"
	"dari/internal/fault"
	"dari/internal/money"
	"dari/internal/pg"
)

// Values is one consistent reading. It is never changed.
type Values struct {
	db.Setting
	Halted bool
	// MarketRate is the last accepted price, or zero if there has been none.
	MarketRate money.Rate
	RateSource string
	FetchedAt  time.Time
	// DoubtedRate is the price that is in doubt, or zero. While there is one, MarketRate is not used.
	DoubtedRate money.Rate
}

// Rate is the reference rate, or RATE_STALE.
func (v *Values) Rate() (money.Rate, error) {
	switch {
	case v.FixedRate != nil:
		return *v.FixedRate, nil
	case v.DoubtedRate != 0:
		return 0, fault.RateStale.Because("the price of %s is in doubt", v.DoubtedRate).RetryIn(5 * time.Second)
	case v.MarketRate == 0 || time.Since(v.FetchedAt) > Seconds(v.RateMaxAgeSeconds):
		return 0, fault.RateStale.Because("no exchange has given a recent price").RetryIn(5 * time.Second)
	default:
		return v.MarketRate, nil
	}
}

// MinKRW is the smallest order: one that can make a leg.
func (v *Values) MinKRW() int64 { return max(v.MinOrderKRW, v.MinLegKRW) }

// Seconds turns a duration setting into a time.Duration.
func Seconds(n int32) time.Duration { return time.Duration(n) * time.Second }

// Cache holds the latest reading. Each process reloads it twice a second.
type Cache struct {
	pool    *pg.Pool
	loading sync.Mutex // so that a slow reload cannot put back what a later one replaced
	values  atomic.Pointer[Values]
}

// Load makes a cache and fills it.
func Load(ctx context.Context, pool *pg.Pool) (*Cache, error) {
	c := &Cache{pool: pool}
	return c, c.Reload(ctx)
}

// Get returns the latest reading.
func (c *Cache) Get() *Values { return c.values.Load() }

// Reload reads the database again.
func (c *Cache) Reload(ctx context.Context) error {
	c.loading.Lock()
	defer c.loading.Unlock()
	asked := time.Now()
	row, err := c.pool.SettingsGet(ctx)
	if err != nil {
		return err
	}
	c.values.Store(&Values{
		Setting:     row.Setting,
		Halted:      row.Halted,
		MarketRate:  money.Rate(row.MarketRate),
		RateSource:  row.RateSource,
		DoubtedRate: money.Rate(row.DoubtedRate),
		FetchedAt:   asked.Add(-time.Duration(row.RateAgeMs) * time.Millisecond),
	})
	return nil
}
