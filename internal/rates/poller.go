package rates

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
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

	upbit, bithumb = "UPBIT", "BITHUMB"

	pollInterval = 1250 * time.Millisecond
	callTimeout  = 2 * time.Second
	// quietMarket is how long an open market may go without a trade, however young the rate must be.
	quietMarket = time.Minute
)

// Poller asks the exchanges for their price. One goroutine uses it.
type Poller struct {
	pool      *pg.Pool
	settings  *settings.Cache
	exchanges []*ticker.Client
	fixed     bool
}

// NewPoller asks both exchanges, and prefers Upbit's price.
func NewPoller(pool *pg.Pool, cache *settings.Cache, upbitURL, bithumbURL string) *Poller {
	return &Poller{pool: pool, settings: cache, exchanges: []*ticker.Client{
		ticker.New(upbit, upbitURL), ticker.New(bithumb, bithumbURL),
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
		err := p.pool.Tx(ctx, func(tx *pg.Tx) error {
			clearAlerts(tx, view.AlertRateStale, view.AlertRateJump, view.AlertRateGap)
			return nil
		})
		p.fixed = err == nil
		return err
	}
	p.fixed = false

	// A turn and a wait for the exchanges must fit well into the rate's life. At the least that is four
	// calls a second for all the processes together, and Upbit allows ten.
	share := settings.Seconds(values.RateMaxAgeSeconds) / 4
	interval := min(pollInterval, share)
	if values.MarketRate != 0 && time.Since(values.FetchedAt) < interval {
		return nil
	}
	askedAt, err := p.pool.RatePollTakeTurn(ctx, interval.Milliseconds())
	if err == nil {
		quotes, failure := p.ask(ctx, min(callTimeout, share), max(quietMarket, settings.Seconds(values.RateMaxAgeSeconds)))
		err = p.pool.Tx(ctx, func(tx *pg.Tx) error {
			if latest, err := tx.RateLock(ctx, &askedAt); latest == 0 {
				return err
			}
			pg.Queue(tx, (*db.Queries).RateNoteQuotes, db.RateNoteQuotesParams{UpbitRate: rateOf(quotes, upbit), BithumbRate: rateOf(quotes, bithumb)})
			if len(quotes) == 0 {
				p.noteSilence(ctx, tx, failure)
				return nil
			}
			return record(ctx, tx, values, quotes)
		})
	}
	if err != nil && !pg.NoRows(err) {
		return err
	}
	return p.settings.Reload(ctx) // whichever process had the turn
}

// ask returns the quotes of the exchanges that have one, and why the others have none.
func (p *Poller) ask(ctx context.Context, timeout, maxAge time.Duration) ([]quote, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	quotes, failures := make([]quote, len(p.exchanges)), make([]error, len(p.exchanges))
	var calls sync.WaitGroup
	for i, exchange := range p.exchanges {
		calls.Go(func() {
			switch rate, err := exchange.Price(ctx, maxAge); {
			case err != nil:
				failures[i] = err
			case rate < money.LowestRate || rate > money.HighestRate:
				failures[i] = fmt.Errorf("%s gave the price %s", exchange.Name(), rate)
			default:
				quotes[i] = quote{exchange.Name(), rate}
			}
		})
	}
	calls.Wait()
	return slices.DeleteFunc(quotes, func(q quote) bool { return q.rate == 0 }), errors.Join(failures...)
}

// noteSilence is for a poll that got no price. A rate that is in doubt already has its alert.
func (p *Poller) noteSilence(ctx context.Context, tx *pg.Tx, cause error) {
	pg.Queue(tx, (*db.Queries).RateEndAgreement, db.RateEndAgreementParams{})
	values := p.settings.Get()
	if _, err := values.Rate(); err != nil && values.DoubtedRate == 0 && ctx.Err() == nil {
		event.Raise(tx, event.Alert{
			Kind: view.AlertRateStale, Message: "No exchange has given a recent price, so no new order or leg is made.\n" + cause.Error(),
		})
	}
}

// record takes or doubts a poll's price, and leaves open the one alert that fits.
func record(ctx context.Context, tx *pg.Tx, values *settings.Values, quotes []quote) error {
	var before accepted
	row, err := tx.RateGetAccepted(ctx)
	if err == nil {
		before = accepted{*row.Rate, money.Rate(row.LowRate), money.Rate(row.HighRate)}
	} else if !pg.NoRows(err) {
		return err
	}
	v := judge(quotes, before, values.RateMaxGapBps, values.RateMaxJumpBps)
	clearAlerts(tx, view.AlertRateStale)
	if v.doubted {
		return doubt(ctx, tx, values, v, describe(quotes), before.last)
	}

	pg.Queue(tx, (*db.Queries).RateStore, db.RateStoreParams{Rate: int64(v.rate), Source: v.source})
	clearAlerts(tx, view.AlertRateJump)
	switch {
	case v.apart:
		event.Raise(tx, event.Alert{Kind: view.AlertRateGap, Message: fmt.Sprintf(
			"The exchanges disagree: %s. Trading goes on at %s, which is nearer the last accepted rate.", describe(quotes), v.rate)})
	// Prices that hover at the limit would otherwise raise an alert with every other poll.
	case v.agreed && quotes[0].rate.Within(quotes[1].rate, values.RateMaxGapBps*3/4):
		clearAlerts(tx, view.AlertRateGap)
	}
	return nil
}

func doubt(ctx context.Context, tx *pg.Tx, values *settings.Values, v verdict, quotes string, last money.Rate) error {
	agreement := db.RateEndAgreementParams{GapBps: values.RateMaxGapBps}
	if v.agreed {
		agreement.Rate = new(int64(v.rate))
	}
	pg.Queue(tx, (*db.Queries).RateEndAgreement, agreement)
	clearAlerts(tx, view.AlertRateGap)
	settled, err := tx.RateDoubt(ctx, db.RateDoubtParams{Rate: int64(v.rate), Source: v.source, Agreed: v.agreed, SettleSeconds: values.RateSettleSeconds})
	switch {
	case err != nil:
	case settled:
		_, err = acceptDoubted(ctx, tx)
	case last == 0:
		event.Raise(tx, event.Alert{Kind: view.AlertRateJump, Message: fmt.Sprintf(
			"The exchanges disagree on the first price: %s. No new order or leg is made until they agree, or you accept a price.", quotes)})
	default:
		event.Raise(tx, event.Alert{Kind: view.AlertRateJump, Message: fmt.Sprintf(
			"The price has moved too far too fast, from %s to %s. No new order or leg is made until both exchanges hold it, or you accept it.", last, quotes)})
	}
	return err
}

func rateOf(quotes []quote, source string) *money.Rate {
	if i := slices.IndexFunc(quotes, func(q quote) bool { return q.source == source }); i >= 0 {
		return &quotes[i].rate
	}
	return nil
}

func describe(quotes []quote) string {
	parts := make([]string, len(quotes))
	for i, q := range quotes {
		parts[i] = q.source + " " + q.rate.String()
	}
	return strings.Join(parts, ", ")
}

func clearAlerts(tx *pg.Tx, kinds ...view.AlertKind) {
	for _, kind := range kinds {
		event.Clear(tx, kind, "")
	}
}
