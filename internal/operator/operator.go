// Package operator has the commands by which the operator runs Dari itself: credentials,
// settings, alerts and the action log.
package operator

import (
	"dari/internal/pg"
	"dari/internal/settings"
)

// Service runs the commands.
type Service struct {
	pool     *pg.Pool
	settings *settings.Cache
}

// New makes the service.
func New(pool *pg.Pool, cache *settings.Cache) *Service { return &Service{pool: pool, settings: cache} }
