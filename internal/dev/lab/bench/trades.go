package bench

import (
	"context"
	"fmt"
	"net/http"
)

// trade is a unit: one order, with each of its legs reported and confirmed.
func (l *lab) trade(ctx context.Context, c *caller) error {
	return l.market.trade(ctx, c, c.between(l.BuyerKRW))
}

func (m *market) trade(ctx context.Context, c *caller, krw int64) error {
	buyer := m.pick(c)
	o, err := buy(ctx, c, buyer, krw)
	for _, leg := range o.Legs {
		if err == nil {
			err = report(ctx, c, buyer, leg.Code)
		}
		if err == nil {
			err = m.confirm(ctx, c, leg)
		}
	}
	return err
}

func (m *market) confirm(ctx context.Context, c *caller, paid leg) error {
	return c.post(ctx, "/api/partner/p2p/legs/"+paid.Code+"/confirm", m.payees[paid.Account.AccountNumber].APIKey, "", nil)
}

// widgetTrade is a unit: the calls of a buyer's widget, from its token to the seller's confirmation.
func (l *lab) widgetTrade(ctx context.Context, c *caller) error {
	var buyer struct{ Token string }
	var o struct {
		Code  string
		Cards []leg
	}
	who := fmt.Sprintf(`{"partnerUserId":%q,"payerName":"김민수"}`, c.unique())
	err := c.post(ctx, "/api/partner/widget-tokens", l.market.pick(c).APIKey, who, &buyer)
	if err == nil {
		err = c.call(ctx, http.MethodGet, "/widgets/api/session", buyer.Token, "", nil)
	}
	if err == nil {
		err = c.post(ctx, "/widgets/api/p2p/order", buyer.Token, fmt.Sprintf(`{"amountKrw":%d}`, c.between(l.BuyerKRW)), &o)
	}
	path := "/widgets/api/p2p/order/" + o.Code
	if err == nil {
		err = c.post(ctx, path+"/start", buyer.Token, "", &o)
	}
	for _, card := range o.Cards {
		if err == nil {
			err = c.post(ctx, path+"/cards/"+card.Code+"/transfer-done", buyer.Token, "", nil)
		}
		if err == nil {
			err = l.market.confirm(ctx, c, card)
		}
	}
	return err
}

// splitTrades has a market of equal sellers, three of whom every order uses up.
func splitTrades(ctx context.Context, l *lab) (tally, error) {
	const (
		sellerKRW = 100_000
		// sellersPerSecond is more than the clients can use up at the scenario's target.
		sellersPerSecond = 1200
	)
	m, err := l.newMarket(ctx, partners, `"crossMatching":false`)
	if err == nil {
		err = l.addSellers(ctx, m, sellersPerSecond*int((warmUp+l.Duration).Seconds()), func(*caller) int64 { return sellerKRW })
	}
	if err != nil {
		return tally{}, err
	}
	return l.load(ctx, func(ctx context.Context, c *caller) error { return m.trade(ctx, c, 3*sellerKRW) })
}
