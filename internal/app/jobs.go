package app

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
	"github.com/riverqueue/river/rivertype"
)

const (
	// River's own queries are planned for PostgreSQL's default settings, so they get their own pool.
	riverConns = 3
	jobTimeout = 30 * time.Second
	// A job whose process died runs again this long after it started.
	rescueAfter = 45 * time.Second
	// Several jobs run every second, so finished ones are kept only briefly.
	keepCompleted = 10 * time.Minute
)

// registry gathers the workers, their queues and their schedules.
type registry struct {
	*App
	river river.Config
}

// jobRunner works jobs until it is stopped.
type jobRunner struct {
	*river.Client[pgx.Tx]
	conns *pgxpool.Pool
}

// newJobRunner makes a runner, which its Start method sets going.
func (a *App) newJobRunner(ctx context.Context) (*jobRunner, error) {
	config := a.Pool.Conns().Config()
	config.MaxConns, config.AfterConnect = riverConns, nil
	conns, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	r := &registry{App: a, river: river.Config{
		Workers:                     river.NewWorkers(),
		Queues:                      map[string]river.QueueConfig{river.QueueDefault: {MaxWorkers: 100}},
		FetchCooldown:               20 * time.Millisecond,
		FetchPollInterval:           500 * time.Millisecond,
		JobTimeout:                  jobTimeout,
		RescueStuckJobsAfter:        rescueAfter,
		CompletedJobRetentionPeriod: keepCompleted,
		Middleware:                  []rivertype.Middleware{river.WorkerMiddlewareFunc(aroundJob)},
		Logger:                      slog.New(warningsOnly{a.log.Handler()}),
	}}
	r.workers()
	r.compromise()
	r.periodic()
	client, err := river.NewClient(riverpgxv5.New(conns), &r.river)
	if err != nil {
		conns.Close()
		return nil, err
	}
	return &jobRunner{Client: client, conns: conns}, nil
}

func aroundJob(ctx context.Context, job *rivertype.JobRow, run func(context.Context) error) error {
	return run(asOwnWork(ctx, job.Kind))
}

// Close waits for the running jobs until ctx ends, and then cancels them. They will run again.
func (r *jobRunner) Close(ctx context.Context) error {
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
