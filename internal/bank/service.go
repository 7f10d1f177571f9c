// Package bank calls the banks through CODEF: it connects sellers' accounts, and paces their
// look-ups. What a look-up means for a trade is decided in package trade.
package bank

import (
	"errors"
	"log/slog"

	"dari/internal/pg"
	"dari/internal/remote/codef"
	"dari/internal/settings"
	"dari/internal/trade"
	"dari/internal/vault"
)

var errNotConfigured = errors.New("CODEF is not configured")

// Service connects accounts and looks them up.
type Service struct {
	pool     *pg.Pool
	settings *settings.Cache
	vault    *vault.Vault
	market   *trade.Service
	codef    *codef.Client // nil if the operator has none
	log      *slog.Logger
}

// New makes the service. client is nil if the operator has no CODEF account.
func New(pool *pg.Pool, cache *settings.Cache, keys *vault.Vault, market *trade.Service, client *codef.Client, log *slog.Logger) *Service {
	return &Service{pool: pool, settings: cache, vault: keys, market: market, codef: client, log: log}
}

// reason is all of an error that is kept or logged: a bank's own words may name people and accounts.
func reason(err error) string {
	const longestCode = 16
	if result, ok := errors.AsType[*codef.Error](err); ok && result.Code != "" && len(result.Code) <= longestCode {
		return result.Code
	}
	if errors.Is(err, errNotConfigured) {
		return "NOT_CONFIGURED"
	}
	return "NO_ANSWER"
}
