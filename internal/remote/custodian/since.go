package custodian

import (
	"context"
	"fmt"
	"time"

	"dari/internal/remote/httpjson"
)

// WithdrawalsSince lists the withdrawals that were taken on since a moment, and perhaps older ones.
func (c *Client) WithdrawalsSince(ctx context.Context, since time.Time) ([]Withdrawal, error) {
	listed, err := httpjson.Since(ctx, c.api, "/v1/withdrawals", since, func(w *Withdrawal) error { return w.check(w.Key) })
	if err != nil {
		return nil, fmt.Errorf("custodian list withdrawals: %w", err)
	}
	return listed, nil
}

// DepositsSince is [Client.WithdrawalsSince] for deposits.
func (c *Client) DepositsSince(ctx context.Context, since time.Time) ([]Transfer, error) {
	listed, err := httpjson.Since(ctx, c.api, "/v1/deposits", since, func(t *Transfer) error { return t.read(true) })
	if err != nil {
		return nil, fmt.Errorf("custodian list deposits: %w", err)
	}
	return listed, nil
}
