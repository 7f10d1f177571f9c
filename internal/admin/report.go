package admin

import (
	"dari/internal/partner"
	"dari/internal/pg"
	"dari/internal/trade"
	"dari/internal/vault"
)

// Reports are what staff read across orders and partners: the overview, the queue, search, and the
// whole story of one order or one person. None of them takes longer as history grows.
type Reports struct {
	pool     *pg.Pool
	vault    *vault.Vault
	partners *partner.Service
	market   *trade.Service
}

// NewReports makes the service.
func NewReports(pool *pg.Pool, keys *vault.Vault, partners *partner.Service, market *trade.Service) *Reports {
	return &Reports{pool: pool, vault: keys, partners: partners, market: market}
}
