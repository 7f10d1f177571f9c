// Package rates keeps the reference rate fresh.
//
// Every process polls, and a row in the database gives them turns. That is a loop rather than a
// periodic job, because those stop for longer than a rate may last when River's leader dies.
package rates

import (
	"context"
	"errors"
	"time"

	"dari/db"
	"dari/internal/event"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/remote/ticker"
	"dari/internal/settings"
	"dari/internal/view"
)

const (
	// Tick is how often each process should call [Poller.Poll].
	Tick = 250 * time.Millisecond

	pollInterval = 1250 * time.Millisecond
	callTimeout  = 2 * time.Second
)

var stale = db.AlertClearParams{Kind: string(view.AlertRateStale)}

// Poller asks the exchanges for their price. One goroutine uses it.
type Poller struct {
	pool      *pg.Pool
	settings  *settings.Cache
	exchanges []*ticker.Client
	fixed     bool
}

// NewPoller asks Upbit first, then Bithumb.
func NewPoller(pool *pg.Pool, cache *settings.Cache, upbitURL, bithumbURL string) *Poller {
	return &Poller{pool: pool, settings: cache, exchanges: []*ticker.Client{
		ticker.New("UPBIT", upbitURL), ticker.New("BITHUMB", bithumbURL),
	}}
}

// Poll fetches the rate if that is due and no other process has taken the turn. Exchanges that do
// not answer are no error: once the rate is too old, they raise an alert.
func (p *Poller) Poll(ctx context.Context) error {
	values := p.settings.Get()
	if values.FixedRate != nil {
		if p.fixed {
			return nil
		}
		err := p.pool.AlertClear(ctx, stale)
		p.fixed = err == nil
		return err
	}
	p.fixed = false

	// A turn, and a wait for each exchange, must all fit into the rate's life.
	share := settings.Seconds(values.RateMaxAgeSeconds) / 4
	interval := min(pollInterval, share)
	if values.MarketRate != 0 && time.Since(values.FetchedAt) < interval {
		return nil
	}
	if turns, err := p.pool.RatePollTakeTurn(ctx, interval.Milliseconds()); turns == 0 {
		return err
	}
	price, err := p.ask(ctx, min(callTimeout, share))
	if err != nil {
		return p.alertIfStale(ctx, err)
	}
	if err := p.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.Queue(tx, (*db.Queries).RateStore, price)
		pg.Queue(tx, (*db.Queries).AlertClear, stale)
		return nil
	}); err != nil {
		return err
	}
	return p.settings.Reload(ctx)
}

// The bounds of a believable price, which are also the table's.
const (
	lowestRate  money.Rate = 1_000_000
	highestRate money.Rate = 1_000_000_000_000
)

func (p *Poller) ask(ctx context.Context, timeout time.Duration) (db.RateStoreParams, error) {
	var failures []error
	for _, exchange := range p.exchanges {
		ctx, cancel := context.WithTimeout(ctx, timeout)
		rate, err := exchange.Price(ctx)
		cancel()
		if err == nil && (rate < lowestRate || rate > highestRate) {
			err = errors.New(exchange.Name() + " gave the price " + rate.String())
		}
		if err == nil {
			return db.RateStoreParams{Rate: &rate, Source: new(exchange.Name())}, nil
		}
		failures = append(failures, err)
	}
	return db.RateStoreParams{}, errors.Join(failures...)
}

func (p *Poller) alertIfStale(ctx context.Context, cause error) error {
	if _, err := p.settings.Get().Rate(); err != nil && ctx.Err() == nil {
		return p.pool.Tx(ctx, func(tx *pg.Tx) error {
			event.Raise(tx, event.Alert{
				Kind:    view.AlertRateStale,
				Message: "No exchange has given a recent price, so withdraw orders and LP fills are refused.\n" + cause.Error(),
			})
			return nil
		})
	}
	return nil
}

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
