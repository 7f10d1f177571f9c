// Package operator has the commands by which the operator runs Dari itself: credentials,
// settings, alerts and the action log.
package operator

import (
	"context"

	"dari/internal/actor"
	"dari/internal/idempotency"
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

// command runs what queue adds, for the operator only, and records it.
func (s *Service) command(ctx context.Context, who actor.Actor, action, subject, detail string, queue func(*pg.Tx)) error {
	if err := who.MustOperate(); err != nil {
		return err
	}
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		idempotency.Claim(ctx, tx, subject)
		queue(tx)
		who.Record(tx, action, subject, detail)
		return nil
	})
}

// position starts a list that only the operator may read.
func position(who actor.Actor, cursor func() (int64, error)) (int64, error) {
	if err := who.MustOperate(); err != nil {
		return 0, err
	}
	return cursor()
}
