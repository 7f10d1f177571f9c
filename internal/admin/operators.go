package admin

import (
	"context"

	"dari/internal/actor"
	"dari/internal/pg"
	"dari/internal/settings"
)

// Operators has the commands on tokens, settings, alerts and the action log.
type Operators struct {
	pool     *pg.Pool
	settings *settings.Cache
}

// NewOperators makes the service.
func NewOperators(pool *pg.Pool, cache *settings.Cache) *Operators {
	return &Operators{pool: pool, settings: cache}
}

// command makes a change, for the operator only, and records it.
func (s *Operators) command(ctx context.Context, who actor.Actor, action, subject, detail string, change func(*pg.Tx) error) error {
	if err := who.MustOperate(); err != nil {
		return err
	}
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, subject)
		who.Record(tx, action, subject, detail)
		return change(tx)
	})
}

// position starts a list that only the operator may read.
func position(who actor.Actor, cursor func() (int64, error)) (int64, error) {
	if err := who.MustOperate(); err != nil {
		return 0, err
	}
	return cursor()
}
