package sandbox

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"hash/crc32"
	"net/http"
	"sync"

	"dari/internal/remote/custodian"
	"dari/internal/remote/lp"
)

// trade is an escrow at the desk. It marshals as the lp.Trade that Dari sees.
type trade struct {
	lp.Trade
	agreed  lp.CreateRequest
	account *lp.Account // shown once accepted
}

// desk is the liquidity provider.
type desk struct {
	sync.Mutex
	settings LPSettings
	trades   []*trade
	byID     map[string]*trade
	byKey    map[string][]*trade
}

func (s *Sandbox) mountDesk() {
	d := &s.desk
	d.byID, d.byKey = map[string]*trade{}, map[string][]*trade{}
	serve := func(name, pattern string, h handler) {
		s.serve(LP, name, pattern, s.withKey(LP, func(r request) reply {
			if d.current().Mode == ModeDown {
				return maintenancePage(http.StatusServiceUnavailable)
			}
			return h(r)
		}))
	}
	serve("quote", "POST /lp/v1/quotes", withBody(s.quote))
	serve("create", "POST /lp/v1/trades", withBody(s.createTrade))
	serve("find", "GET /lp/v1/trades", d.find)
	serve("accept", "POST /lp/v1/trades/{id}/accept", d.step((*trade).accept))
	serve("submit", "POST /lp/v1/trades/{id}/submit", d.step(s.submit))
	serve("cancel", "POST /lp/v1/trades/{id}/cancel", d.step((*trade).cancel))
	serve("dispute", "POST /lp/v1/trades/{id}/dispute", d.step((*trade).dispute))
	s.mountDeskControls()
}

func (d *desk) current() LPSettings {
	d.Lock()
	defer d.Unlock()
	return d.settings
}

func noLiquidity() reply {
	return problem(http.StatusUnprocessableEntity, "NO_LIQUIDITY", "the desk is not taking this trade")
}

// quoteID spells out the quote, so that the desk need not remember it.
func quoteID(amountKRW int64, rate fmt.Stringer) string {
	return fmt.Sprintf("q_%d_%s", amountKRW, rate)
}

func (s *Sandbox) quote(_ request, in lp.QuoteRequest) reply {
	if in.AmountKRW <= 0 || custodian.Decimals(in.Network) == 0 {
		return invalid("a quote needs a positive amountKrw and a known network")
	}
	settings := s.desk.current()
	if settings.Mode == ModeRefuse {
		return noLiquidity()
	}
	market := s.prices.current()
	rate := cmp.Or(settings.Rate, market)
	return ok(lp.Quote{QuoteID: quoteID(in.AmountKRW, rate), AmountKRW: in.AmountKRW, Rate: rate})
}

func (s *Sandbox) createTrade(_ request, in lp.CreateRequest) reply {
	switch {
	case in.Key == "" || in.AmountKRW <= 0 || in.Rate <= 0 || custodian.Decimals(in.Network) == 0:
		return invalid("a trade needs a key, a positive amountKrw and rate, and a known network")
	case in.USDT != in.Rate.USDT(in.AmountKRW):
		return invalid("usdt must be amountKrw divided by the rate, rounded down")
	case in.QuoteID != "" && in.QuoteID != quoteID(in.AmountKRW, in.Rate):
		return problem(http.StatusUnprocessableEntity, "QUOTE_INVALID", "the amount or the rate is not the one quoted")
	}
	settings := s.desk.current()
	answer := noLiquidity()
	if settings.Mode != ModeRefuse {
		answer = s.desk.open(in)
	}
	if !s.sleep(millis(settings.DelayMs)) || settings.Mode == ModeLoseReply {
		return reply{}
	}
	return answer
}

func (d *desk) open(in lp.CreateRequest) reply {
	d.Lock()
	defer d.Unlock()
	if earlier := d.byKey[in.Key]; d.settings.HonorKey && len(earlier) > 0 {
		return ok(earlier[0])
	}
	// Ids are random, so that a restarted sandbox repeats none that Dari has stored.
	id := "esc_" + rand.Text()
	own := &lp.Account{BankCode: "0088", AccountNumber: fmt.Sprintf("14%010d", crc32.ChecksumIEEE([]byte(id))), HolderName: "(주)샌드박스데스크"}
	t := &trade{
		Trade: lp.Trade{
			EscrowID: id, Key: in.Key, Status: lp.StatusOpen,
			AmountKRW: in.AmountKRW, USDT: in.USDT, Rate: in.Rate, Network: in.Network, DeliveryAddress: in.DeliveryAddress,
		},
		agreed:  in,
		account: cmp.Or(in.Account, d.settings.Account, own),
	}
	d.trades = append(d.trades, t)
	d.byID[id] = t
	d.byKey[in.Key] = append(d.byKey[in.Key], t)
	return jsonReply(http.StatusCreated, t)
}

func (d *desk) find(r request) reply {
	d.Lock()
	defer d.Unlock()
	if r.URL.Query().Has("since") {
		return listSince(r, d.trades)
	}
	return ok(page[*trade]{Items: append([]*trade{}, d.byKey[r.URL.Query().Get("key")]...)})
}

// step serves a call that moves a trade on. apply reports whether the trade's state allows it.
func (d *desk) step(apply func(*trade) bool) handler {
	return func(r request) reply {
		d.Lock()
		defer d.Unlock()
		t := d.byID[r.PathValue("id")]
		if t == nil {
			return notFound("trade")
		}
		if !apply(t) {
			return jsonReply(http.StatusConflict, t)
		}
		return ok(t)
	}
}

func (t *trade) accept() bool {
	if t.Status != lp.StatusOpen || t.Accepted {
		return false
	}
	t.Accepted, t.Account = true, t.account
	return true
}

func (s *Sandbox) submit(t *trade) bool {
	if t.Status != lp.StatusOpen || !t.Accepted || t.Submitted {
		return false
	}
	t.Submitted = true
	if settings := s.desk.settings; settings.AutoComplete {
		go s.completeLater(t, millis(settings.CompleteAfterMs))
	}
	return true
}

func (t *trade) cancel() bool {
	if t.Status != lp.StatusOpen || t.Submitted {
		return false
	}
	t.Status = lp.StatusCancelled
	return true
}

func (t *trade) dispute() bool {
	if t.Status != lp.StatusOpen {
		return false
	}
	t.Status = lp.StatusDisputed
	return true
}
