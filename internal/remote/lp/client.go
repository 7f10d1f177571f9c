package lp

import (
	"context"
	"fmt"
	"net/http"
	"net/url"

	"dari/internal/remote/httpjson"
)

// ErrRefused marks a definite no.
var ErrRefused = httpjson.ErrRefused

// Client calls one desk. It never retries, and its time-outs come from the context.
type Client struct{ api httpjson.API }

// New returns the client of the desk at baseURL.
func New(baseURL, apiKey string) *Client { return &Client{api: httpjson.NewAPI(baseURL, apiKey)} }

// Quote asks for a price. It commits nobody.
func (c *Client) Quote(ctx context.Context, req QuoteRequest) (Quote, error) {
	var quote Quote
	err := c.api.Call(ctx, http.MethodPost, "/v1/quotes", req, &quote)
	if err == nil && (!httpjson.Plain(quote.QuoteID) || quote.Rate <= 0 || quote.AmountKRW != req.AmountKRW) {
		err = httpjson.Malformed("a quote needs a quoteId, a positive rate and the amount asked for")
	}
	if err != nil {
		return Quote{}, fmt.Errorf("lp quote: %w", err)
	}
	return quote, nil
}

// Create opens a trade. A desk may ignore the key, so after an unknown outcome
// call Find before creating again.
func (c *Client) Create(ctx context.Context, req CreateRequest) (Trade, error) {
	var trade Trade
	err := c.api.Call(ctx, http.MethodPost, "/v1/trades", req, &trade)
	if err == nil {
		err = trade.readUnder(req.Key)
	}
	if err != nil {
		return Trade{}, fmt.Errorf("lp create: %w", err)
	}
	return trade, nil
}

// Find returns every trade made under key, oldest first. An empty result is the
// desk's word that there is none.
func (c *Client) Find(ctx context.Context, key string) ([]Trade, error) {
	trades, err := httpjson.List[Trade](ctx, c.api, "/v1/trades?key="+url.QueryEscape(key))
	for i := 0; err == nil && i < len(trades); i++ {
		err = trades[i].readUnder(key)
	}
	if err != nil {
		return nil, fmt.Errorf("lp find: %w", err)
	}
	return trades, nil
}

// readUnder guards against a desk that ignores the filter: the clean-up of stray
// escrows would otherwise cancel other buyers' trades.
func (t *Trade) readUnder(key string) error {
	if t.Key != key {
		return httpjson.Malformed("the reply holds a trade under another key")
	}
	return t.read()
}

// Accept tells the desk that the buyer has started, and gets the account to pay.
//
// Like Submit, Cancel and Dispute, it returns the trade's current state with a
// nil error when that state forbids the step: the caller judges the result.
func (c *Client) Accept(ctx context.Context, escrowID string) (Trade, error) {
	return c.step(ctx, escrowID, "accept", "")
}

// Submit tells the desk that the buyer has reported the transfer.
func (c *Client) Submit(ctx context.Context, escrowID string) (Trade, error) {
	return c.step(ctx, escrowID, "submit", "")
}

// Cancel asks the desk to cancel. It will not once the trade is submitted,
// disputed or completed.
func (c *Client) Cancel(ctx context.Context, escrowID string) (Trade, error) {
	return c.step(ctx, escrowID, "cancel", "")
}

// Dispute asks the desk to look into the trade and rule on it.
func (c *Client) Dispute(ctx context.Context, escrowID, reason string) (Trade, error) {
	return c.step(ctx, escrowID, "dispute", reason)
}

func (c *Client) step(ctx context.Context, escrowID, step, reason string) (Trade, error) {
	body := struct {
		Reason string `json:"reason,omitempty"`
	}{reason}
	reply, err := c.api.Send(ctx, http.MethodPost, "/v1/trades/"+url.PathEscape(escrowID)+"/"+step, body)
	var trade Trade
	if err == nil {
		trade, err = readStep(reply, escrowID)
	}
	if err != nil {
		return Trade{}, fmt.Errorf("lp %s: %w", step, err)
	}
	return trade, nil
}

func readStep(reply httpjson.Reply, escrowID string) (Trade, error) {
	if reply.Status == http.StatusConflict {
		reply.Status = http.StatusOK // Its body is the trade too.
	}
	var trade Trade
	if err := reply.Decode(&trade); err != nil {
		return Trade{}, err
	}
	if trade.EscrowID != escrowID {
		return Trade{}, httpjson.Malformed("the reply is not the trade asked about")
	}
	err := trade.read()
	return trade, err
}
