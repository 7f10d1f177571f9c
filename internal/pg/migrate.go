package pg

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"

	"dari/sql/migrations"
)

// riverSchema is pinned, so that upgrading the library never changes the database by itself.
const riverSchema = 8

// Migrate brings the schema up to date. Any number of processes may call it at once.
func Migrate(ctx context.Context, url string) error {
	config, err := parseURL(url)
	if err != nil {
		return err
	}
	conns, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return err
	}
	defer conns.Close()

	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 600))
	if err != nil {
		return err
	}
	jobs := goose.NewGoMigration(2, &goose.GoFunc{RunDB: func(ctx context.Context, _ *sql.DB) error {
		return migrateRiver(ctx, conns)
	}}, nil)
	provider, err := goose.NewProvider(goose.DialectPostgres, stdlib.OpenDBFromPool(conns), migrations.FS,
		goose.WithSessionLocker(locker), goose.WithGoMigrations(jobs), goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	defer func() { _ = provider.Close() }()

	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("migrate: %w", err)
	}
	current, known, err := provider.GetVersions(ctx)
	if err == nil && current > known {
		err = fmt.Errorf("the database has schema %d, newer than this program's %d: upgrade the program", current, known)
	}
	return err
}

func migrateRiver(ctx context.Context, conns *pgxpool.Pool) error {
	migrator, err := rivermigrate.New(riverpgxv5.New(conns), &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		return err
	}
	_, err = migrator.Migrate(ctx, rivermigrate.DirectionUp, &rivermigrate.MigrateOpts{TargetVersion: riverSchema})
	return err
}
