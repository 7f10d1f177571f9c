// Package ticker reads the price of USDT in won from Upbit or Bithumb, whose
// public tickers have the same shape.
package ticker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"dari/internal/money"
	"dari/internal/remote/httpjson"
)

const market = "KRW-USDT"

// ErrThrottled means that the exchange has told us to slow down.
var ErrThrottled = errors.New("the exchange asked for fewer requests")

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
}

// New returns the client of the exchange at baseURL. The name appears in errors.
func New(name, baseURL string) *Client { return &Client{name: name, api: httpjson.NewAPI(baseURL, "")} }

// Name is the name given to New.
func (c *Client) Name() string { return c.name }

// Price returns the last traded price. It has no timestamp because Bithumb's is
// nine hours off: judge its age by the time of the call. Once throttled, the
// client fails without calling for a while.
func (c *Client) Price(ctx context.Context) (money.Rate, error) {
	rate, err := c.fetch(ctx)
	if err != nil {
		return 0, fmt.Errorf("%s price: %w", c.name, err)
	}
	return rate, nil
}

func (c *Client) fetch(ctx context.Context) (money.Rate, error) {
	if time.Now().UnixMilli() < c.pausedUntil.Load() {
		return 0, ErrThrottled
	}
	reply, err := c.api.Send(ctx, http.MethodGet, "/v1/ticker?markets="+market, nil)
	if err != nil {
		return 0, err
	}
	if pause, ok := pauseAfter[reply.Status]; ok {
		c.pausedUntil.Store(time.Now().Add(pause).UnixMilli())
		return 0, ErrThrottled
	}
	return readPrice(reply)
}

func readPrice(reply httpjson.Reply) (money.Rate, error) {
	// Bithumb sends errors with HTTP 200, and an error's name may be a string or a number.
	var failure struct {
		Error *struct {
			Name    json.RawMessage `json:"name"`
			Message string          `json:"message"`
		} `json:"error"`
	}
	if json.Unmarshal(reply.Body, &failure) == nil && failure.Error != nil {
		return 0, fmt.Errorf("error %s: %s", httpjson.Tidy(string(failure.Error.Name)), httpjson.Tidy(failure.Error.Message))
	}

	var tickers []struct {
		Market string      `json:"market"`
		Price  json.Number `json:"trade_price"`
	}
	if err := reply.Decode(&tickers); err != nil {
		return 0, err
	}
	for _, t := range tickers {
		if t.Market == market {
			rate, err := money.ParseRate(t.Price.String())
			if err != nil {
				return 0, httpjson.Malformed("trade_price %v", err)
			}
			return rate, nil
		}
	}
	return 0, httpjson.Malformed("the reply has no %s ticker", market)
}
