// Package pg connects to PostgreSQL, migrates it, and runs transactions in few round trips.
package pg

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"

	"dari/db"
)

const (
	// acquireTimeout is how long a caller waits for a connection before it is told to come back.
	acquireTimeout = 2 * time.Second
	// workTimeout bounds a query or a transaction whose connection has gone silent.
	workTimeout = 30 * time.Second
)

// Every query is written for an index. A plan made while a table was small is then still right
// when it is large, and need be made only once. A plain index scan, unlike a bitmap scan, also
// marks dead entries as it passes, which keeps the sweeps cheap between vacuums.
const sessionSettings = `
	SET plan_cache_mode = force_generic_plan;
	SET enable_seqscan = off;
	SET enable_bitmapscan = off;
	SET enable_mergejoin = off;
	SET enable_hashjoin = off;
	SET jit = off;
	SET max_parallel_workers_per_gather = 0;
	SET lock_timeout = '10s';
	SET idle_in_transaction_session_timeout = '30s'`

// Pool runs single queries through its embedded Queries, and transactions through [Pool.Tx].
type Pool struct {
	*db.Queries
	conns     *pgxpool.Pool
	shares    *shares
	sockets   *sockets
	monitor   *Pool
	jobs      *river.Client[pgx.Tx]
	committed chan struct{}
	timeout   time.Duration
	waited    atomic.Int64
}

// Open makes a pool. It connects on first use.
func Open(ctx context.Context, url string, maxConns int32) (*Pool, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	tracked := &sockets{}
	config.ConnConfig.DialFunc = tracked.track(config.ConnConfig.DialFunc)
	config.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, sessionSettings)
		return err
	}
	probes := config.Copy()
	probes.ShouldPing = func(context.Context, pgxpool.ShouldPingParams) bool { return false } // it is in use every second
	monitor, err := open(ctx, probes, 1)
	if err != nil {
		return nil, err
	}
	p, err := open(ctx, config, maxConns)
	if err != nil {
		monitor.conns.Close()
		return nil, err
	}
	p.sockets, p.monitor, monitor.timeout = tracked, monitor, probeTimeout
	return p, nil
}

func open(ctx context.Context, config *pgxpool.Config, maxConns int32) (*Pool, error) {
	config.MaxConns = maxConns
	conns, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	jobs, err := river.NewClient(riverpgxv5.New(conns), &river.Config{FetchCooldown: 20 * time.Millisecond})
	if err != nil {
		conns.Close()
		return nil, err
	}
	p := &Pool{conns: conns, shares: newShares(int(maxConns)), jobs: jobs, committed: make(chan struct{}, 1), timeout: workTimeout}
	p.Queries = db.New(single{p})
	return p, nil
}

// Close waits for the connections in use, and closes them all.
func (p *Pool) Close() {
	p.conns.Close()
	p.monitor.conns.Close()
}

// Monitor runs short queries on a connection that no request shares, so that a busy process can
// still be watched.
func (p *Pool) Monitor() *db.Queries { return p.monitor.Queries }

// Waited is how long callers have waited for connections, in all.
func (p *Pool) Waited() time.Duration { return time.Duration(p.waited.Load()) }

// Conns is the pgx pool beneath, for what sqlc cannot express: LISTEN, snapshots and statistics.
func (p *Pool) Conns() *pgxpool.Pool { return p.conns }

// Committed is signalled after this pool commits a transaction. It serves one receiver.
func (p *Pool) Committed() <-chan struct{} { return p.committed }

func (p *Pool) acquire(ctx context.Context) (conn *pgxpool.Conn, release func(), err error) {
	began := time.Now()
	defer func() { p.waited.Add(int64(time.Since(began))) }()
	ctx, cancel := context.WithTimeout(ctx, acquireTimeout)
	defer cancel()
	giveBack, err := p.shares.take(ctx, callerOf(ctx))
	if err != nil {
		return nil, nil, err
	}
	if conn, err = p.conns.Acquire(ctx); err != nil {
		giveBack()
		return nil, nil, unavailable(err)
	}
	return conn, sync.OnceFunc(func() {
		if conn.Conn().IsClosed() {
			conn.Hijack() // or it keeps its place for 15 seconds, while pgx tries to cancel its query on a server that may be gone
		}
		conn.Release()
		giveBack()
	}), nil
}

// single runs one statement on a connection of its own.
type single struct{ pool *Pool }

func (s single) Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error) {
	conn, release, err := s.pool.acquire(ctx)
	if err != nil {
		return pgconn.CommandTag{}, err
	}
	defer release()
	ctx, cancel := context.WithTimeout(ctx, s.pool.timeout)
	defer cancel()
	tag, err := conn.Exec(ctx, sql, args...)
	return tag, translate(err)
}

func (s single) Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error) {
	conn, release, err := s.pool.acquire(ctx)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, s.pool.timeout)
	rows, err := conn.Query(ctx, sql, args...) // the caller closes them
	if err != nil {
		cancel()
		release()
		return nil, translate(err)
	}
	return heldRows{rows, func() { cancel(); release() }}, nil
}

func (s single) QueryRow(ctx context.Context, sql string, args ...any) pgx.Row {
	return rowFunc(func(dest ...any) error {
		conn, release, err := s.pool.acquire(ctx)
		if err != nil {
			return err
		}
		defer release()
		ctx, cancel := context.WithTimeout(ctx, s.pool.timeout)
		defer cancel()
		return translate(conn.QueryRow(ctx, sql, args...).Scan(dest...))
	})
}

// heldRows keep something, such as a connection, until they are closed.
type heldRows struct {
	pgx.Rows
	release func()
}

func (r heldRows) Err() error { return translate(r.Rows.Err()) }

func (r heldRows) Close() {
	r.Rows.Close()
	r.release()
}

type rowFunc func(dest ...any) error

func (f rowFunc) Scan(dest ...any) error { return f(dest...) }
