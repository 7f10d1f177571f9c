// Package ticker reads the price of USDT in won from Upbit or Bithumb, whose
// public tickers have the same shape.
package ticker

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"dari/internal/money"
	"dari/internal/remote/httpjson"
)

const market = "KRW-USDT"

// ErrThrottled means that the exchange has told us to slow down.
var ErrThrottled = errors.New("the exchange asked for fewer requests")

// ErrHalted means that the exchange answers, but has had no trade lately.
var ErrHalted = errors.New("its last trade is too old")

// An exchange answers 429 first, then 418 and a ban that grows with each further request.
var pauseAfter = map[int]time.Duration{
	http.StatusTooManyRequests: 10 * time.Second,
	http.StatusTeapot:          10 * time.Minute,
}

// Client reads one exchange's ticker.
type Client struct {
	name        string
	api         httpjson.API
	pausedUntil atomic.Int64 // Unix milliseconds
	seen        struct {
		sync.Mutex
		at    int64
		since time.Time
	}
}

// New returns the client of the exchange at baseURL. The name appears in errors.
func New(name, baseURL string) *Client { return &Client{name: name, api: httpjson.NewAPI(baseURL, "")} }

// Name is the name given to New.
func (c *Client) Name() string { return c.name }

// Price returns the last traded price, unless that trade is older than maxAge: a halted market still
// answers. Once throttled, the client fails without calling for a while.
func (c *Client) Price(ctx context.Context, maxAge time.Duration) (money.Rate, error) {
	last, err := c.fetch(ctx)
	if err == nil && c.age(last.at, time.Now()) > maxAge {
		err = ErrHalted
	}
	if err != nil {
		return 0, fmt.Errorf("%s price: %w", c.name, err)
	}
	return last.rate, nil
}

// A trade is a ticker's latest. at is in Unix milliseconds by the exchange's clock, or zero if it gives no time.
type trade struct {
	rate money.Rate
	at   int64
}

const (
	// Bithumb gives Korean time as if it were UTC.
	koreanTime = 9 * time.Hour
	// A time further ahead than this is not just a clock that differs from ours.
	clockSlack = 5 * time.Minute
)

// age is how old a trade is. Nine hours after a halt, a time that is nine hours ahead looks new again,
// so a trade is also no younger than the moment it was first seen.
func (c *Client) age(at int64, now time.Time) time.Duration {
	if at == 0 {
		return 0
	}
	c.seen.Lock()
	defer c.seen.Unlock()
	if at != c.seen.at {
		c.seen.at, c.seen.since = at, now
	}
	age := now.Sub(time.UnixMilli(at))
	if age < -clockSlack {
		age += koreanTime
	}
	return max(age, now.Sub(c.seen.since))
}

func (c *Client) fetch(ctx context.Context) (trade, error) {
	if time.Now().UnixMilli() < c.pausedUntil.Load() {
		return trade{}, ErrThrottled
	}
	reply, err := c.api.Send(ctx, http.MethodGet, "/v1/ticker?markets="+market, nil)
	if err != nil {
		return trade{}, err
	}
	if pause, ok := pauseAfter[reply.Status]; ok {
		c.pausedUntil.Store(time.Now().Add(pause).UnixMilli())
		return trade{}, ErrThrottled
	}
	return readPrice(reply)
}

func readPrice(reply httpjson.Reply) (trade, error) {
	// Bithumb sends errors with HTTP 200, and an error's name may be a string or a number.
	var failure struct {
		Error *struct {
			Name    json.RawMessage `json:"name"`
			Message string          `json:"message"`
		} `json:"error"`
	}
	if json.Unmarshal(reply.Body, &failure) == nil && failure.Error != nil {
		return trade{}, fmt.Errorf("error %s: %s", httpjson.Tidy(string(failure.Error.Name)), httpjson.Tidy(failure.Error.Message))
	}

	var tickers []struct {
		Market   string      `json:"market"`
		Price    json.Number `json:"trade_price"`
		TradedAt int64       `json:"trade_timestamp"`
		At       int64       `json:"timestamp"`
	}
	if err := reply.Decode(&tickers); err != nil {
		return trade{}, err
	}
	for _, t := range tickers {
		if t.Market == market {
			rate, err := money.ParseRate(t.Price.String())
			if err != nil {
				return trade{}, httpjson.Malformed("trade_price %v", err)
			}
			return trade{rate, cmp.Or(t.TradedAt, t.At)}, nil
		}
	}
	return trade{}, httpjson.Malformed("the reply has no %s ticker", market)
}
