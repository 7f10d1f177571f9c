package bench

import (
	"context"
	"fmt"
	"net/http"
	"sync/atomic"
)

const (
	partners = 50
	// funds is enough USDT for any partner's sellers.
	funds = "10000000000"
)

type partner struct {
	Code   string `json:"code"`
	APIKey string `json:"apiKey"`
}

// market is partners who trade with each other, and with nobody else unless they cross-match.
type market struct {
	partners []*partner
	skew     float64
	// payees gives the partner whose seller a withdraw order is, by the seller's account number.
	payees map[string]*partner
}

func (m *market) pick(c *caller) *partner {
	if c.random.Float64() < m.skew {
		return m.partners[0]
	}
	return m.partners[c.random.IntN(len(m.partners))]
}

func (l *lab) configure(ctx context.Context, settings string) error {
	if err := l.send(ctx, http.MethodPatch, "/api/admin/settings", l.OperatorToken, settings, nil); err != nil {
		return err
	}
	// The other processes have it within a second.
	_, err := l.DB.Conns().Exec(ctx, "SELECT pg_sleep(1)")
	return err
}

// openMarket makes the main market. The settings only keep a long run from meeting a limit or a clock.
func (l *lab) openMarket(ctx context.Context) (*market, error) {
	l.say("adding %d partners and %d sellers", partners, l.Sellers)
	err := l.configure(ctx, `{"autoPauseSeconds":86400,"transferSeconds":86400,"confirmSeconds":86400,"startTimeoutSeconds":86400,
		"lpCreditLimit":"10000000000","maxWithdrawKrw":100000000000,"keyRequestsPerSecond":100000,"publicRequestsPerSecond":100000}`)
	if err != nil {
		return nil, err
	}
	m, err := l.newMarket(ctx, partners, `"crossMatching":true`)
	if err != nil {
		return nil, err
	}
	m.skew = l.Skew
	return m, l.addSellers(ctx, m, l.Sellers, func(c *caller) int64 { return c.between(l.SellerKRW) })
}

// newMarket makes a family of funded partners with the given terms.
func (l *lab) newMarket(ctx context.Context, size int, terms string) (*market, error) {
	m := &market{payees: map[string]*partner{}}
	for i := range size {
		if i == 1 {
			terms += fmt.Sprintf(`,"parentCode":%q`, m.partners[0].Code)
		}
		p, err := l.newPartner(ctx, terms)
		if err == nil {
			err = l.fund(ctx, p)
		}
		if err != nil {
			return nil, err
		}
		m.partners = append(m.partners, p)
	}
	return m, nil
}

func (l *lab) newPartner(ctx context.Context, terms string) (*partner, error) {
	p := new(partner)
	return p, l.send(ctx, http.MethodPost, "/api/admin/partners", l.OperatorToken, `{"name":"Benchmark","feeBps":30,`+terms+`}`, p)
}

func (l *lab) fund(ctx context.Context, p *partner) error {
	return l.send(ctx, http.MethodPost, "/api/admin/partners/"+p.Code+"/adjustments", l.OperatorToken,
		`{"amount":"`+funds+`","reason":"benchmark"}`, nil)
}

// addSellers gives the market sellers with one order each.
func (l *lab) addSellers(ctx context.Context, m *market, n int, amount func(*caller) int64) error {
	accounts, owners := make([]string, n), make([]*partner, n)
	var next atomic.Int64
	_, err := l.repeat(ctx, times(n), func(ctx context.Context, c *caller) error {
		i, user := next.Add(1)-1, c.unique()
		accounts[i], owners[i] = fmt.Sprintf("%014d", c.random.Int64N(1e14)), m.pick(c)
		member := fmt.Sprintf(`{"name":"홍길동","bankCode":"0088","accountNumber":%q}`, accounts[i])
		if err := c.call(ctx, http.MethodPut, "/api/partner/members/"+user, owners[i].APIKey, member, nil); err != nil {
			return err
		}
		order := fmt.Sprintf(`{"partnerUserId":%q,"amountKrw":%d}`, user, amount(c))
		return c.post(ctx, "/api/partner/p2p/withdraw-orders", owners[i].APIKey, order, nil)
	})
	for i, account := range accounts {
		m.payees[account] = owners[i]
	}
	return err
}

type order struct {
	Code      string `json:"code"`
	Status    string `json:"status"`
	WidgetURL string `json:"widgetUrl"`
	Legs      []leg  `json:"legs"`
}

type leg struct {
	Code    string `json:"code"`
	Account struct {
		AccountNumber string `json:"accountNumber"`
	} `json:"account"`
}

// buy places an order for a new buyer, and insists that it is matched.
func buy(ctx context.Context, c *caller, buyer *partner, krw int64) (o order, err error) {
	body := fmt.Sprintf(`{"partnerUserId":%q,"payerName":"김민수","amountKrw":%d}`, c.unique(), krw)
	if err = c.post(ctx, "/api/partner/p2p/deposit-orders", buyer.APIKey, body, &o); err == nil && o.Status != "MATCHED" {
		err = fmt.Errorf("an order of %d won is %s", krw, o.Status)
	}
	return o, err
}

func report(ctx context.Context, c *caller, buyer *partner, leg string) error {
	return c.post(ctx, "/api/partner/p2p/legs/"+leg+"/transfer-done", buyer.APIKey, "", nil)
}

// match is a unit: one order, placed and matched.
func (l *lab) match(ctx context.Context, c *caller) error {
	_, err := buy(ctx, c, l.market.pick(c), c.between(l.BuyerKRW))
	return err
}
