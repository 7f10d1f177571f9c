package lp

import (
	"context"
	"fmt"
	"time"

	"dari/internal/remote/httpjson"
)

// TradesSince lists the trades that were made since a moment, and perhaps older ones.
func (c *Client) TradesSince(ctx context.Context, since time.Time) ([]Trade, error) {
	trades, err := httpjson.Since(ctx, c.api, "/v1/trades", since, (*Trade).read)
	if err != nil {
		return nil, fmt.Errorf("lp list trades: %w", err)
	}
	return trades, nil
}
