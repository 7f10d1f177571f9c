package demo

import (
	"context"
	"embed"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"sync"

	"dari/db"
	"dari/internal/dev/sandbox"
	"dari/internal/fault"
	"dari/internal/http/pages"
	"dari/internal/http/web"
	"dari/internal/partner"
	"dari/internal/view"
)

//go:embed assets
var tourAssets embed.FS

var sampleBuyer = partner.Buyer{PartnerUserID: "buyer-1", PayerName: "김민수"}

// tour is the demo's front page. It plays a partner's site, so it signs anyone in as anyone.
type tour struct {
	*Demo
	outside *sandbox.Control
	// paid has the code of each card that the tour's bank has paid. It lasts as long as the sandbox's deposits do.
	paid *sync.Map
}

// serveTour also lets the sample partners' pages be framed at this run's address.
func (d *Demo) serveTour(ctx context.Context) error {
	if d.Samples == nil {
		d.App.Handle("GET /{$}", http.RedirectHandler("/docs", http.StatusFound))
		return nil
	}
	origins := slices.Compact([]string{d.URL, strings.Replace(d.URL, "127.0.0.1", "localhost", 1)})
	for _, sample := range []SamplePartner{d.Samples.Shop, d.Samples.Exchange, d.Samples.Market} {
		change := partner.ChangedPartner{Terms: partner.Terms{AllowedOrigins: origins}}
		if _, err := d.App.Partners.Update(ctx, self, sample.Code, change); err != nil {
			return err
		}
	}

	t, site := tour{d, sandbox.NewControl(d.SandboxURL), &sync.Map{}}, pages.NewSite("demo", "/demo/static", "dev/demo", tourAssets)
	d.App.Handle(site.Assets())
	d.App.Handle("GET /{$}", site.Handler(web.NewGuard(d.App.Settings, nil), t.page))
	for pattern, run := range map[string]func(*http.Request) (any, error){
		"GET /docs/samples":                            t.docsSamples,
		"GET /demo/chat":                               t.chat,
		"GET /demo/orders/{code}":                      t.transfers,
		"POST /demo/orders/{code}/legs/{leg}/pay":      t.pay,
		"POST /demo/orders/{code}/legs/{leg}/complete": t.complete,
	} {
		d.App.Handle(pattern, http.NewCrossOriginProtection().Handler(answering(run)))
	}
	return nil
}

func answering(run func(*http.Request) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		result, err := run(r)
		if err != nil {
			web.Fail(w, err)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(result)
	}
}

func (t tour) page(r *http.Request) (none pages.Page, _ error) {
	ctx := r.Context()
	shop, err := t.as(ctx, t.Samples.Shop)
	if err != nil {
		return none, err
	}
	buyer, err := t.App.Partners.WidgetToken(ctx, shop, sampleBuyer)
	if err != nil {
		return none, err
	}
	var sellers []map[string]string
	for _, group := range []struct {
		sample  SamplePartner
		sellers []Seller
	}{{t.Samples.Exchange, Sellers}, {t.Samples.Market, AdvertisedSellers}} {
		who, err := t.as(ctx, group.sample)
		if err != nil {
			return none, err
		}
		for _, seller := range group.sellers {
			link, err := t.App.Partners.PageLink(ctx, who, seller.UserID, partner.TokenLife{})
			if err != nil {
				return none, err
			}
			sellers = append(sellers, map[string]string{
				"name": seller.Name, "accountNumber": seller.AccountNumber, "partner": group.sample.Code, "token": link.Token,
			})
		}
	}
	return pages.Page{Data: map[string]any{"shop": t.Samples.Shop.Code, "token": buyer.Token, "sellers": sellers, "admin": t.Samples.Admin}}, nil
}

func (t tour) chat(r *http.Request) (any, error) { return t.outside.Messages(r.Context(), Chat) }

// payable lists the first leg of each card that can still be paid.
func (t tour) payable(r *http.Request) ([]view.Leg, error) {
	order, err := t.App.Trade.DepositOrder(r.Context(), self, r.PathValue("code"))
	if err != nil {
		return nil, err
	}
	shown, err := order.ForPartner()
	live := []db.LegStatus{db.LegStatusCREATED, db.LegStatusBANKPENDING, db.LegStatusDISPUTED}
	return slices.DeleteFunc(shown.Legs, func(l view.Leg) bool {
		return l.Account == nil || l.Code != l.CardCode || !slices.Contains(live, l.Status)
	}), err
}

type transfer struct {
	view.Leg
	Paid bool `json:"paid"`
}

func (t tour) transfers(r *http.Request) (any, error) {
	legs, err := t.payable(r)
	transfers := make([]transfer, len(legs))
	for i, l := range legs {
		_, paid := t.paid.Load(l.Code)
		transfers[i] = transfer{l, paid}
	}
	return transfers, err
}

func (t tour) leg(r *http.Request) (view.Leg, error) {
	legs, err := t.payable(r)
	if err != nil {
		return view.Leg{}, err
	}
	i := slices.IndexFunc(legs, func(l view.Leg) bool { return l.Code == r.PathValue("leg") })
	if i < 0 {
		return view.Leg{}, fault.StateConflict
	}
	return legs[i], nil
}

// pay plays the buyer's bank.
func (t tour) pay(r *http.Request) (any, error) {
	l, err := t.leg(r)
	if err != nil {
		return nil, err
	}
	if _, again := t.paid.LoadOrStore(l.Code, true); again {
		return l, nil
	}
	err = t.outside.BankDeposit(r.Context(), sandbox.BankDeposit{
		BankCode: l.Account.BankCode, AccountNumber: l.Account.AccountNumber, AmountKRW: l.CardAmountKRW, PayerName: l.PayerName,
	})
	if err != nil {
		t.paid.Delete(l.Code)
	}
	return l, err
}

// complete plays the liquidity provider's desk.
func (t tour) complete(r *http.Request) (any, error) {
	l, err := t.leg(r)
	if err != nil {
		return nil, err
	}
	trades, err := t.outside.Trades(r.Context(), "cm-"+l.Code)
	if err != nil {
		return nil, err
	}
	if len(trades) == 0 {
		return nil, fault.StateConflict
	}
	return l, t.outside.CompleteTrade(r.Context(), trades[len(trades)-1].EscrowID, sandbox.Completion{})
}
