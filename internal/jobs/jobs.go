// Package jobs runs the River workers: everything that calls out, retries or recurs. The work
// itself lives with the commands; this package only registers it.
package jobs

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"

	"dari/internal/advertiser"
	"dari/internal/bankcheck"
	"dari/internal/custody"
	"dari/internal/insight"
	"dari/internal/ledger"
	"dari/internal/notice"
	"dari/internal/pg"
	"dari/internal/staff"
	"dari/internal/trade"
	"dari/internal/webhook"
)

const (
	// River's own queries are planned for PostgreSQL's default settings, so they get their own pool.
	riverConns = 3
	jobTimeout = 30 * time.Second
	// A job whose process died runs again this long after it started.
	rescueAfter = 45 * time.Second
)

// Deps is what the workers call.
type Deps struct {
	Pool     *pg.Pool
	Trade    *trade.Service
	Insight  *insight.Service
	Staff    *staff.Service
	Bank     *bankcheck.Service
	Books    *ledger.Books
	Custody  *custody.Service
	Webhooks *webhook.Service

	HasBot      bool
	Advertisers *advertiser.Service
	Notices     *notice.Service
}

// registry gathers the workers, their queues and their schedules.
type registry struct {
	Deps
	config river.Config
}

// Runner works jobs until it is stopped.
type Runner struct {
	*river.Client[pgx.Tx]
	conns *pgxpool.Pool
}

// New makes a runner, which its Start method sets going.
func New(ctx context.Context, databaseURL string, log *slog.Logger, deps Deps) (*Runner, error) {
	config, err := pgxpool.ParseConfig(databaseURL)
	if err != nil {
		return nil, fmt.Errorf("DATABASE_URL: %w", err)
	}
	config.MaxConns = riverConns
	config.ConnConfig.ConnectTimeout = 5 * time.Second
	conns, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	r := &registry{Deps: deps, config: river.Config{
		Workers:              river.NewWorkers(),
		Queues:               map[string]river.QueueConfig{river.QueueDefault: {MaxWorkers: 100}},
		FetchCooldown:        20 * time.Millisecond,
		FetchPollInterval:    500 * time.Millisecond,
		JobTimeout:           jobTimeout,
		RescueStuckJobsAfter: rescueAfter,
		Logger:               slog.New(warningsOnly{log.Handler()}),
	}}
	r.workers()
	r.periodic()
	client, err := river.NewClient(riverpgxv5.New(conns), &r.config)
	if err != nil {
		conns.Close()
		return nil, err
	}
	return &Runner{Client: client, conns: conns}, nil
}

// Close waits for the running jobs until ctx ends, and then cancels them. They will run again.
func (r *Runner) Close(ctx context.Context) error {
	err := r.Stop(ctx)
	if err != nil {
		grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
		defer cancel()
		err = errors.Join(fmt.Errorf("jobs were interrupted: %w", err), r.StopAndCancel(grace))
	}
	r.conns.Close()
	return err
}

// warningsOnly drops River's running commentary.
type warningsOnly struct{ slog.Handler }

func (h warningsOnly) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}
