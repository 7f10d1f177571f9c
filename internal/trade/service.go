// Package trade is the market: sellers' and buyers' orders, the legs that join them, the liquidity
// provider behind them, links, deadlines, disputes and claims.
//
// Every command is one transaction, run as a [work]. docs/architecture.md gives the order of its locks.
package trade

import (
	"context"
	"log/slog"
	"sync"

	"dari/db"
	"dari/internal/pg"
	"dari/internal/remote/lp"
	"dari/internal/settings"
	"dari/internal/vault"
)

// LP is the liquidity provider. An error that is not [lp.ErrRefused] leaves the outcome unknown.
type LP interface {
	Quote(ctx context.Context, req lp.QuoteRequest) (lp.Quote, error)
	Create(ctx context.Context, req lp.CreateRequest) (lp.Trade, error)
	Find(ctx context.Context, key string) ([]lp.Trade, error)
	Accept(ctx context.Context, escrowID string) (lp.Trade, error)
	Submit(ctx context.Context, escrowID string) (lp.Trade, error)
	Cancel(ctx context.Context, escrowID string) (lp.Trade, error)
	Dispute(ctx context.Context, escrowID, reason string) (lp.Trade, error)
}

// Options are what the market is built from.
type Options struct {
	Pool     *pg.Pool
	Settings *settings.Cache
	Vault    *vault.Vault
	// LP is nil if the operator has none. It signs its callbacks with LPSecret.
	LP       LP
	LPSecret string
	// DeliveryAddress says where the LP is to send the USDT of a partner's leg. It is empty if that is not known.
	DeliveryAddress func(ctx context.Context, partnerID int64, network db.Network) string
	// PublicURL is where buyers reach this service, with no trailing slash.
	PublicURL string
	Log       *slog.Logger
}

// Service runs the market's commands. It holds no state that matters.
type Service struct {
	pool      *pg.Pool
	settings  *settings.Cache
	vault     *vault.Vault
	lp        LP
	lpSecret  string
	publicURL string
	log       *slog.Logger

	deliveryAddress func(context.Context, int64, db.Network) string

	breaker  *breaker
	attempts sync.WaitGroup
	aside    struct {
		deadlines, unmatched, waiting, links setAside[string]
		sellers                              setAside[int64]
	}
}

// New makes the service.
func New(o Options) *Service {
	return &Service{
		pool: o.Pool, settings: o.Settings, vault: o.Vault, lp: o.LP, lpSecret: o.LPSecret, publicURL: o.PublicURL,
		log: o.Log, deliveryAddress: o.DeliveryAddress, breaker: newBreaker(),
	}
}

// Drain waits for the attempts at the LP that have outlived their requests.
// One that ctx gives up on is taken over by another process.
func (s *Service) Drain(ctx context.Context) error {
	done := make(chan struct{})
	go func() { s.attempts.Wait(); close(done) }()
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
