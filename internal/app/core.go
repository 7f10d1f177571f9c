package app

import (
	"context"

	"dari/internal/admin"
	"dari/internal/admin/approval"
	"dari/internal/app/config"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/settings"
	"dari/internal/vault"
)

// Core is the database, migrated and unlocked: all that a one-off command needs.
type Core struct {
	Pool      *pg.Pool
	Vault     *vault.Vault
	Settings  *settings.Cache
	Staff     *admin.Staff
	Operators *admin.Operators
	Approvals *approval.Service
}

// Open migrates the database, and fails unless the configured keys open all that is stored.
func Open(ctx context.Context, cfg config.Config) (*Core, error) {
	keys, err := secret.NewKeyring(cfg.SecretKey, cfg.OldSecretKeys...)
	if err != nil {
		return nil, err
	}
	if err := pg.Migrate(ctx, cfg.DatabaseURL); err != nil {
		return nil, err
	}
	c := &Core{}
	if c.Pool, err = pg.Open(context.WithoutCancel(ctx), cfg.DatabaseURL, cfg.DBMaxConns); err != nil {
		return nil, err
	}
	if c.Vault, err = vault.Unlock(ctx, c.Pool, keys); err == nil {
		err = c.Vault.CheckKeys(ctx, c.Pool)
	}
	if err == nil {
		c.Settings, err = settings.Load(ctx, c.Pool)
	}
	if err != nil {
		c.Close()
		return nil, err
	}
	c.Staff = admin.NewStaff(c.Pool, c.Vault)
	c.Operators = admin.NewOperators(c.Pool, c.Settings)
	c.Approvals = approval.New(c.Pool, c.Vault)
	return c, nil
}

// Close closes the database's connections.
func (c *Core) Close() { c.Pool.Close() }
