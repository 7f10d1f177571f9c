// Package custodian is the client of the wallet service that holds the keys and
// reports chain transfers. The protocol is described in docs/custodian-protocol.md.
//
// A call has three outcomes: a result, ErrRefused, or any other error, after
// which nobody knows whether the custodian acted.
package custodian

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"

	"dari/internal/money"
	"dari/internal/remote/httpjson"
)

// ErrRefused marks a definite no.
var ErrRefused = httpjson.ErrRefused

// Status is where a withdrawal stands at the custodian.
type Status string

// The statuses of a withdrawal.
const (
	StatusPending   Status = "PENDING"
	StatusConfirmed Status = "CONFIRMED"
	StatusFailed    Status = "FAILED"
)

// Address is where one partner receives USDT on one network.
type Address struct {
	PartnerCode string `json:"partnerCode"`
	Network     string `json:"network"`
	Address     string `json:"address,omitempty"`
}

// WithdrawalRequest asks for a transfer. Key is our withdrawal's code.
type WithdrawalRequest struct {
	Key         string     `json:"key"`
	PartnerCode string     `json:"partnerCode"`
	Network     string     `json:"network"`
	Address     string     `json:"address"`
	Amount      money.USDT `json:"amount"`
}

// Withdrawal is a transfer that the custodian has taken on.
type Withdrawal struct {
	Transfer
	Status Status `json:"status"`
}

// Balance is the USDT that the custodian holds for Dari on one network, with up to 18 decimals.
type Balance struct {
	Network string `json:"network"`
	Amount  string `json:"amount"`
}

// Client calls one custodian. It never retries, and its time-outs come from the context.
type Client struct{ api httpjson.API }

// New returns the client of the custodian at baseURL.
func New(baseURL, apiKey string) *Client { return &Client{api: httpjson.NewAPI(baseURL, apiKey)} }

// DepositAddress returns the partner's address on the network, the same one every time.
func (c *Client) DepositAddress(ctx context.Context, partnerCode, network string) (string, error) {
	var got Address
	err := c.api.Call(ctx, http.MethodPost, "/v1/addresses", Address{PartnerCode: partnerCode, Network: network}, &got)
	if err == nil && (got.PartnerCode != partnerCode || got.Network != network || !httpjson.Plain(got.Address)) {
		err = httpjson.Malformed("the reply is not an address for this partner and network")
	}
	if err != nil {
		return "", fmt.Errorf("custodian deposit address: %w", err)
	}
	return got.Address, nil
}

// CreateWithdrawal hands a withdrawal over. After an unknown outcome, call
// FindWithdrawal before trying again.
func (c *Client) CreateWithdrawal(ctx context.Context, req WithdrawalRequest) (Withdrawal, error) {
	var got Withdrawal
	err := c.api.Call(ctx, http.MethodPost, "/v1/withdrawals", req, &got)
	if err == nil {
		err = got.check(req.Key)
	}
	if err != nil {
		return Withdrawal{}, fmt.Errorf("custodian create withdrawal: %w", err)
	}
	return got, nil
}

// FindWithdrawal looks a withdrawal up by its key. found is false only on the
// custodian's word that there is none.
func (c *Client) FindWithdrawal(ctx context.Context, key string) (w Withdrawal, found bool, err error) {
	items, err := httpjson.List[Withdrawal](ctx, c.api, "/v1/withdrawals?key="+url.QueryEscape(key))
	switch {
	case err != nil:
	case len(items) == 0:
		return Withdrawal{}, false, nil
	case len(items) > 1:
		err = httpjson.Malformed("%d withdrawals share one key", len(items))
	default:
		err = items[0].check(key)
	}
	if err != nil {
		return Withdrawal{}, false, fmt.Errorf("custodian find withdrawal: %w", err)
	}
	return items[0], true, nil
}

// Balance returns what the custodian holds on a network. The call is optional, so a custodian may not report.
func (c *Client) Balance(ctx context.Context, network string) (amount money.USDT, reported bool, err error) {
	items, err := httpjson.List[Balance](ctx, c.api, "/v1/balances?network="+network)
	if status, ok := errors.AsType[*httpjson.StatusError](err); ok && slices.Contains(unknownCall, status.Status) {
		return 0, false, nil
	}
	i := slices.IndexFunc(items, func(b Balance) bool { return b.Network == network })
	if i >= 0 {
		amount, err = money.ParseChainUSDT(items[i].Amount)
	}
	if err != nil {
		return 0, false, fmt.Errorf("custodian balance: %w", err)
	}
	return amount, i >= 0, nil
}

var unknownCall = []int{http.StatusNotFound, http.StatusMethodNotAllowed, http.StatusNotImplemented}

func (w *Withdrawal) check(key string) error {
	if w.Status != StatusPending && w.Status != StatusConfirmed && w.Status != StatusFailed {
		return httpjson.Malformed("unknown withdrawal status %q", httpjson.Tidy(string(w.Status)))
	}
	if w.Key != key {
		return httpjson.Malformed("the reply holds a withdrawal under another key")
	}
	return w.read(w.Status == StatusConfirmed)
}
