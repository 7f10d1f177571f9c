package sandbox

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"dari/internal/remote/custodian"
	"dari/internal/remote/httpjson"
	"dari/internal/remote/lp"
)

// pageSize keeps a page of the largest items well under httpjson.MaxReplyBytes.
const pageSize = "2000"

// Control is the client of a sandbox's controls. When a control sends a callback
// and Dari does not take it, the error is a *httpjson.StatusError with Dari's status.
// An empty filter argument lists everything.
type Control struct {
	baseURL string
	api     httpjson.API
}

// NewControl returns the client of the sandbox at baseURL.
func NewControl(baseURL string) *Control {
	return &Control{baseURL: strings.TrimRight(baseURL, "/"), api: httpjson.NewAPI(baseURL, "")}
}

// SetFault replaces one service's fault.
func (c *Control) SetFault(ctx context.Context, fault Fault) error {
	return c.call(ctx, http.MethodPut, "/faults", fault, nil)
}

// ClearFaults removes every fault. It leaves the modes of the LP, the bank, the chain and the rate.
func (c *Control) ClearFaults(ctx context.Context) error {
	return c.call(ctx, http.MethodDelete, "/faults", nil, nil)
}

// Calls counts the calls that each service has had.
func (c *Control) Calls(ctx context.Context) (calls Calls, err error) {
	err = c.call(ctx, http.MethodGet, "/calls", nil, &calls)
	return calls, err
}

// SetRate changes the price, or whether the exchanges are up.
func (c *Control) SetRate(ctx context.Context, settings RateSettings) error {
	return c.call(ctx, http.MethodPut, "/rate", settings, nil)
}

// SetLP replaces the desk's settings.
func (c *Control) SetLP(ctx context.Context, settings LPSettings) error {
	return c.call(ctx, http.MethodPut, "/lp", settings, nil)
}

// Trades lists the desk's trades under a key, oldest first.
func (c *Control) Trades(ctx context.Context, key string) ([]lp.Trade, error) {
	return list[lp.Trade](ctx, c, "/lp/trades", "key", key)
}

// CompleteTrade completes a trade and tells Dari.
func (c *Control) CompleteTrade(ctx context.Context, escrowID string, how Completion) error {
	return c.act(ctx, "/lp/trades/", escrowID, "/complete", how)
}

// CancelTrade cancels a trade and tells Dari.
func (c *Control) CancelTrade(ctx context.Context, escrowID string) error {
	return c.act(ctx, "/lp/trades/", escrowID, "/cancel", nil)
}

// ExpireTrade expires a trade and tells Dari.
func (c *Control) ExpireTrade(ctx context.Context, escrowID string) error {
	return c.act(ctx, "/lp/trades/", escrowID, "/expire", nil)
}

// DisputeTrade disputes a trade and tells Dari.
func (c *Control) DisputeTrade(ctx context.Context, escrowID string) error {
	return c.act(ctx, "/lp/trades/", escrowID, "/dispute", nil)
}

// SetBank takes the banks down (ModeDown) or brings them back (ModeOK).
func (c *Control) SetBank(ctx context.Context, mode Mode) error {
	return c.call(ctx, http.MethodPut, "/bank", modeSettings{mode}, nil)
}

// BankDeposit pays won into an account.
func (c *Control) BankDeposit(ctx context.Context, deposit BankDeposit) error {
	return c.call(ctx, http.MethodPost, "/bank/deposits", deposit, nil)
}

// SetChain makes new withdrawals confirm by themselves (ModeOK), stay pending
// (ModeManual) or be refused (ModeRefuse).
func (c *Control) SetChain(ctx context.Context, mode Mode) error {
	return c.call(ctx, http.MethodPut, "/chain", modeSettings{mode}, nil)
}

// ChainDeposit tells Dari of a deposit, and returns it with its defaults filled
// in. To be able to repeat it after an error, choose the TxHash.
func (c *Control) ChainDeposit(ctx context.Context, deposit ChainDeposit) (ChainDeposit, error) {
	err := c.call(ctx, http.MethodPost, "/chain/deposits", deposit, &deposit)
	return deposit, err
}

// ReverseChainDeposit tells Dari that a deposit was undone.
func (c *Control) ReverseChainDeposit(ctx context.Context, deposit ChainDeposit) error {
	return c.call(ctx, http.MethodPost, "/chain/deposits/reverse", deposit, nil)
}

// Withdrawals lists the custodian's withdrawals with a status, oldest first.
// Their amounts are in ChainAmount.
func (c *Control) Withdrawals(ctx context.Context, status custodian.Status) ([]custodian.Withdrawal, error) {
	return list[custodian.Withdrawal](ctx, c, "/chain/withdrawals", "status", string(status))
}

// ConfirmWithdrawal tells Dari that a withdrawal is on the chain.
func (c *Control) ConfirmWithdrawal(ctx context.Context, key string) error {
	return c.act(ctx, "/chain/withdrawals/", key, "/confirm", nil)
}

// FailWithdrawal tells Dari that a withdrawal failed.
func (c *Control) FailWithdrawal(ctx context.Context, key string) error {
	return c.act(ctx, "/chain/withdrawals/", key, "/fail", nil)
}

// Messages lists a Telegram chat's messages, oldest first.
func (c *Control) Messages(ctx context.Context, chatID string) ([]Message, error) {
	return list[Message](ctx, c, "/telegram/messages", "chatId", chatID)
}

// WebhookURL is the address of an inbox, to be given to Dari as a webhook endpoint.
func (c *Control) WebhookURL(inbox string) string {
	return c.baseURL + "/webhooks/" + url.PathEscape(inbox)
}

// Deliveries lists the webhooks that reached an inbox, in the order of arrival.
func (c *Control) Deliveries(ctx context.Context, inbox string) ([]Delivery, error) {
	return list[Delivery](ctx, c, "/webhooks", "inbox", inbox)
}

// CountDeliveries counts the webhooks that reached any inbox.
func (c *Control) CountDeliveries(ctx context.Context) (count DeliveryCount, err error) {
	err = c.call(ctx, http.MethodGet, "/webhooks/count", nil, &count)
	return count, err
}

func (c *Control) act(ctx context.Context, collection, id, action string, in any) error {
	return c.call(ctx, http.MethodPost, collection+url.PathEscape(id)+action, in, nil)
}

func (c *Control) call(ctx context.Context, method, path string, in, out any) error {
	if err := c.api.Call(ctx, method, "/control"+path, in, out); err != nil {
		return fmt.Errorf("sandbox %s %s: %w", method, path, err)
	}
	return nil
}

func list[T any](ctx context.Context, c *Control, path, filter, value string) ([]T, error) {
	var all []T
	query := url.Values{filter: {value}, "limit": {pageSize}}
	for {
		var got page[T]
		if err := c.call(ctx, http.MethodGet, path+"?"+query.Encode(), nil, &got); err != nil {
			return nil, err
		}
		all = append(all, got.Items...)
		if got.NextCursor == "" {
			return all, nil
		}
		query.Set("cursor", got.NextCursor)
	}
}
