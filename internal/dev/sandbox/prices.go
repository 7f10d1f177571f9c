package sandbox

import (
	"encoding/json"
	"net/http"
	"sync"
	"time"

	"dari/internal/money"
)

const firstRate = money.Rate(1400_000000)

// RateSettings change the price of USDT or take both exchanges down. What is left out stays.
type RateSettings struct {
	Rate Text `json:"rate,omitempty"`
	Mode Mode `json:"mode,omitempty"` // ModeOK or ModeDown
}

type prices struct {
	sync.Mutex
	rate money.Rate
	mode Mode
}

func (s *Sandbox) mountPrices() {
	p := &s.prices
	p.rate, p.mode = firstRate, ModeOK
	s.serve(Upbit, "ticker", "GET /upbit/v1/ticker", p.ticker(0, maintenancePage(http.StatusServiceUnavailable)))
	// Bithumb's clock is nine hours ahead, and its errors come with HTTP 200.
	s.serve(Bithumb, "ticker", "GET /bithumb/v1/ticker", p.ticker(9*time.Hour, tickerError(http.StatusOK, 500, "Internal error")))
	s.handle("PUT /control/rate", withBody(p.set))
}

func (p *prices) current() (money.Rate, Mode) {
	p.Lock()
	defer p.Unlock()
	return p.rate, p.mode
}

func (p *prices) ticker(clockSkew time.Duration, whenDown reply) handler {
	return func(r request) reply {
		rate, mode := p.current()
		if mode == ModeDown {
			return whenDown
		}
		if r.URL.Query().Get("markets") != "KRW-USDT" {
			return tickerError(http.StatusNotFound, 404, "Code not found")
		}
		return ok([]map[string]any{{
			"market":      "KRW-USDT",
			"trade_price": json.Number(rate.String()),
			"timestamp":   time.Now().Add(clockSkew).UnixMilli(),
		}})
	}
}

func tickerError(status, name int, message string) reply {
	return jsonReply(status, map[string]any{"error": map[string]any{"name": name, "message": message}})
}

func (p *prices) set(_ request, in RateSettings) reply {
	if err := in.Mode.check(ModeDown); err != nil {
		return invalid("%v", err)
	}
	p.Lock()
	defer p.Unlock()
	if in.Rate != "" {
		rate, err := money.ParseRate(string(in.Rate))
		if err != nil {
			return invalid("rate %v", err)
		}
		p.rate = rate
	}
	if in.Mode != "" {
		p.mode = in.Mode
	}
	return ok(RateSettings{Rate: Text(p.rate.String()), Mode: p.mode})
}
