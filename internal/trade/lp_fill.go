package trade

import (
	"context"
	"errors"
	"fmt"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/money"
	"dari/internal/remote/lp"
)

// reserveLP ends phase 1 with a leg for the LP, and with the intent of its trade committed before
// the LP is asked.
func (w *work) reserveLP(d *depositOrder, krw int64) error {
	l, err := w.addLeg(d, db.LegCreateParams{Type: db.LegTypeLP, AmountKRW: krw})
	if err != nil {
		return err
	}
	return w.tx.Together(func() error { return w.requestEscrow(d, l) }, func() error { return w.beginAttempt(d) })
}

// purchase is the outcome of phase 2.
type purchase struct {
	trade lp.Trade
	err   error
	// needsCleanUp is set if the LP may now hold a trade other than the one above.
	needsCleanUp bool
}

// fill runs phases 2 and 3 of d's attempt. It only reads d.
func (s *Service) fill(ctx context.Context, d *depositOrder, viewer *actor.Actor) (*depositOrder, error) {
	var p purchase
	p.trade, p.err = s.breaker.try(func() (lp.Trade, error) { return s.buy(ctx, d, &p.needsCleanUp) })
	if p.err != nil {
		s.log.InfoContext(ctx, "the LP did not fill an order", "order", d.Code, "error", p.err)
	}

	attempt := d.Attempt
	return s.onEscrow(ctx, d.liveEscrow().Key, func(w *work, d *depositOrder, e *db.Escrow) error {
		d.viewer = viewer
		w.reportHealth(p.err)
		if d.Status != db.DepositStatusMATCHING || d.Attempt != attempt {
			return w.needCleanUp(e) // closed or taken over meanwhile, so nobody will pay what we bought
		}
		if p.err == nil {
			return w.matchWithLP(d, p)
		}
		return w.matchWithoutLP(d, p)
	})
}

// buy is phase 2. It holds no transaction, lock or connection.
func (s *Service) buy(ctx context.Context, d *depositOrder, needsCleanUp *bool) (lp.Trade, error) {
	if s.lp == nil {
		return lp.Trade{}, errors.New("this process has no LP configured")
	}
	leg, escrow := d.lpCard().lead(), d.liveEscrow()
	req := lp.CreateRequest{Key: escrow.Key, AmountKRW: leg.AmountKRW, Network: string(d.Network), PayerName: d.PayerName}

	trade, err := s.obtain(ctx, req, escrow.NeedsCleanUp, needsCleanUp, func(req *lp.CreateRequest) error {
		if s.settings.Get().LPPaused { // since phase 1, which may be a takeover ago
			return fmt.Errorf("%w: it is paused", lp.ErrRefused)
		}
		if over, err := s.pool.LPDebtOverLimit(ctx); over || err != nil {
			return errors.Join(fmt.Errorf("%w: it is not known to be within its credit limit", lp.ErrRefused), err)
		}
		req.DeliveryAddress = s.deliveryAddress(ctx, d.PartnerID, d.Network)
		quote, err := callLP(ctx, s, s.lp.Quote, lp.QuoteRequest{AmountKRW: req.AmountKRW, Network: req.Network})
		if err != nil {
			return err
		}
		req.QuoteID, req.Rate, req.USDT = quote.QuoteID, quote.Rate, quote.Rate.USDT(req.AmountKRW)
		return s.checkRate(quote.Rate)
	})
	if err != nil || d.Origin != db.OrderOriginAPI {
		return trade, err
	}

	// A partner's order is started as soon as it is matched, and its reply should have the account.
	accepted, err := callLP(ctx, s, s.lp.Accept, trade.EscrowID)
	switch {
	case err == nil && accepted.Status == lp.StatusOpen:
		return accepted, nil
	case err == nil && accepted.Status == lp.StatusCompleted:
		return trade, nil // the next call finds it completed, and settles the leg
	case err == nil || errors.Is(err, lp.ErrRefused):
		*needsCleanUp = true
		return trade, fmt.Errorf("%w: it would not accept its own trade", lp.ErrRefused)
	default:
		return trade, nil // accepting is retried once the trade is attached
	}
}

// obtain gets one open trade under the request's key. If one may exist it looks first, since the LP
// may not honour keys. price completes the request just before a trade is created.
func (s *Service) obtain(ctx context.Context, req lp.CreateRequest, mayExist bool, needsCleanUp *bool,
	price func(*lp.CreateRequest) error,
) (lp.Trade, error) {
	if mayExist {
		if trade, found, err := s.find(ctx, req); found || err != nil {
			return trade, err
		}
	}
	if err := price(&req); err != nil {
		return lp.Trade{}, err
	}
	trade, err := callLP(ctx, s, s.lp.Create, req)
	switch {
	case errors.Is(err, lp.ErrRefused):
		return trade, err
	case err == nil && s.fits(trade, req):
		return trade, nil
	case err == nil:
		*needsCleanUp = true
		return trade, errors.New("the LP made a trade on other terms than it was asked")
	}
	// A lost reply is not a no.
	*needsCleanUp = true
	if trade, found, _ := s.find(ctx, req); found {
		return trade, nil
	}
	return trade, err
}

func (s *Service) find(ctx context.Context, req lp.CreateRequest) (lp.Trade, bool, error) {
	trades, err := callLP(ctx, s, s.lp.Find, req.Key)
	for _, trade := range trades {
		if s.fits(trade, req) {
			return trade, true, nil
		}
	}
	return lp.Trade{}, false, err
}

// fits reports whether a trade is open and on the request's terms. A request that has no rate yet
// takes any that a quote could have.
func (s *Service) fits(trade lp.Trade, req lp.CreateRequest) bool {
	return trade.Status == lp.StatusOpen && !trade.Submitted && trade.Network == req.Network &&
		trade.AmountKRW == req.AmountKRW && trade.USDT == trade.Rate.USDT(req.AmountKRW) &&
		(trade.Rate == req.Rate || (req.Rate == 0 && s.checkRate(trade.Rate) == nil))
}

// checkRate is the quote guard.
func (s *Service) checkRate(rate money.Rate) error {
	cfg := s.settings.Get()
	reference, err := cfg.Rate()
	if err != nil {
		return fmt.Errorf("%w: there is no reference rate to check its quote against", lp.ErrRefused)
	}
	if !rate.Within(reference, cfg.LPMaxSpreadBps) {
		return fmt.Errorf("%w: its rate of %s is too far from %s", lp.ErrRefused, rate, reference)
	}
	return nil
}

// matchWithLP is phase 3.
func (w *work) matchWithLP(d *depositOrder, p purchase) (err error) {
	c := d.lpCard()
	quote := db.LegQuoteParams{Code: c.lead().Code, Rate: p.trade.Rate}
	if p.trade.Accepted {
		if quote.AccountID, err = w.saveLPAccount(d, p.trade); err != nil {
			return err
		}
		if quote.AccountID == nil {
			return w.matchWithoutLP(d, purchase{needsCleanUp: true})
		}
	}
	return w.tx.Together(
		func() error { return c.set(w.tx.LegQuote(w.ctx, quote)) },
		func() error { return w.attachEscrow(d, p) },
		func() error { return w.markMatched(d) },
	)
}

// matchWithoutLP is phase 3 when the LP refused, broke, or left the outcome unknown.
func (w *work) matchWithoutLP(d *depositOrder, p purchase) error {
	failure := db.CloseReasonMATCHFAILED
	if declined(p.err) {
		failure = db.CloseReasonUNFILLEDNOLIQUIDITY
	}
	c := d.lpCard()
	if err := w.endEscrow(d, db.EscrowStatusFAILED, p.needsCleanUp); err != nil {
		return err
	}
	if err := w.abandon(d, c, db.LegStatusCANCELLED); err != nil {
		return err
	}
	buyer, err := w.standing(d.PartnerID, d.PartnerUserID)
	if err != nil {
		return err
	}
	if buyer.Frozen || buyer.Blocked || marketClosed(w.cfg) != nil { // since phase 1: no new leg
		buyer.FallbackAccountID = nil
	}
	return w.lastResort(d, buyer, c.lead().AmountKRW, failure)
}
