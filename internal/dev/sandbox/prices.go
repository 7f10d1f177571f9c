package sandbox

import (
	"cmp"
	"encoding/json"
	"net/http"
	"sync"
	"time"

	"dari/internal/money"
)

const firstRate = money.Rate(1400_000000)

// ModeHalted is an exchange that still answers, with a last trade that is an hour old.
const ModeHalted Mode = "halted"

// RateSettings change the price of USDT or take an exchange down. What is left out stays.
type RateSettings struct {
	Rate Text    `json:"rate,omitempty"`
	Mode Mode    `json:"mode,omitempty"` // ModeOK, ModeDown or ModeHalted
	Feed Service `json:"feed,omitempty"` // Upbit or Bithumb; both unless given
}

// A feed is what one exchange says.
type feed struct {
	rate money.Rate
	mode Mode
}

type prices struct {
	sync.Mutex
	feeds map[Service]feed
	// market is the price that was last given to both exchanges. The desk quotes from it.
	market feed
}

func (s *Sandbox) mountPrices() {
	p := &s.prices
	p.market = feed{firstRate, ModeOK}
	p.feeds = map[Service]feed{Upbit: p.market, Bithumb: p.market}
	s.serve(Upbit, "ticker", "GET /upbit/v1/ticker", p.ticker(Upbit, 0, maintenancePage(http.StatusServiceUnavailable)))
	// Bithumb's clock is nine hours ahead, and its errors come with HTTP 200.
	s.serve(Bithumb, "ticker", "GET /bithumb/v1/ticker", p.ticker(Bithumb, 9*time.Hour, tickerError(http.StatusOK, 500, "Internal error")))
	s.handle("PUT /control/rate", withBody(p.set))
}

func (p *prices) current() money.Rate {
	p.Lock()
	defer p.Unlock()
	return p.market.rate
}

func (p *prices) ticker(exchange Service, clockSkew time.Duration, whenDown reply) handler {
	return func(r request) reply {
		p.Lock()
		f := p.feeds[exchange]
		p.Unlock()
		if f.mode == ModeDown {
			return whenDown
		}
		if r.URL.Query().Get("markets") != "KRW-USDT" {
			return tickerError(http.StatusNotFound, 404, "Code not found")
		}
		now := time.Now().Add(clockSkew)
		traded := now
		if f.mode == ModeHalted {
			traded = now.Add(-time.Hour)
		}
		return ok([]map[string]any{{
			"market": "KRW-USDT", "trade_price": json.Number(f.rate.String()), "trade_timestamp": traded.UnixMilli(), "timestamp": now.UnixMilli(),
		}})
	}
}

func tickerError(status, name int, message string) reply {
	return jsonReply(status, map[string]any{"error": map[string]any{"name": name, "message": message}})
}

func (p *prices) set(_ request, in RateSettings) reply {
	if err := in.Mode.check(ModeDown, ModeHalted); err != nil {
		return invalid("%v", err)
	}
	var rate money.Rate
	if in.Rate != "" {
		var err error
		if rate, err = money.ParseRate(string(in.Rate)); err != nil {
			return invalid("rate %v", err)
		}
	}
	change := func(f feed) feed { return feed{cmp.Or(rate, f.rate), cmp.Or(in.Mode, f.mode)} }

	p.Lock()
	defer p.Unlock()
	var now feed
	switch in.Feed {
	case "":
		now = change(p.market)
		p.market, p.feeds[Upbit], p.feeds[Bithumb] = now, change(p.feeds[Upbit]), change(p.feeds[Bithumb])
	case Upbit, Bithumb:
		now = change(p.feeds[in.Feed])
		p.feeds[in.Feed] = now
	default:
		return invalid("feed must be upbit or bithumb")
	}
	return ok(RateSettings{Rate: Text(now.rate.String()), Mode: now.mode, Feed: in.Feed})
}
