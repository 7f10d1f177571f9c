package pg

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/riverqueue/river"

	"dari/db"
)

// Tx is a transaction. A query called on it runs at once. One handed to [Exec], [Into], [Then] or
// [Collect] is queued instead, and travels with the others when the transaction next flushes, calls
// a query or commits. Either way, statements run in the order in which they were given.
type Tx struct {
	*db.Queries
	pipe  *pipeline
	jobs  []river.InsertManyParams
	doing []any
}

// Tx runs fn in a transaction, and commits unless it fails. Constraint names become fault codes.
// A caller that hangs up does not interrupt it: that would cost a connection, and save nothing.
func (p *Pool) Tx(ctx context.Context, fn func(tx *Tx) error) error {
	conn, err := p.acquire(ctx)
	if err != nil {
		return err
	}
	defer conn.Release() // the pool discards a connection that is still in a transaction

	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), p.timeout)
	defer cancel()
	pipe := &pipeline{ctx: ctx, conn: conn.Conn()}
	tx := &Tx{Queries: db.New(pipe), pipe: pipe}
	pipe.control("BEGIN")

	if err = fn(tx); err == nil {
		err = p.commit(ctx, tx)
	}
	if err != nil {
		if pipe.begun {
			_, _ = conn.Exec(ctx, "ROLLBACK")
		}
		return translate(err)
	}
	for _, step := range tx.doing {
		tx.done()[step] = true
	}
	select {
	case p.committed <- struct{}{}:
	default:
	}
	return nil
}

func (p *Pool) commit(ctx context.Context, tx *Tx) error {
	if tx.pipe.checked || (len(tx.jobs) > 0 && !tx.pipe.begun) {
		if err := tx.Flush(); err != nil {
			return err
		}
	}
	// Jobs go ahead of the last queued statements, so that no gate is held while River works.
	if len(tx.jobs) > 0 {
		if _, err := p.jobs.InsertManyTx(ctx, riverTx{conn: tx.pipe.conn}, tx.jobs); err != nil {
			return err
		}
	}
	tx.pipe.control("COMMIT")
	return tx.Flush()
}

// Flush sends the queued statements in one round trip, and returns the first error.
func (tx *Tx) Flush() error { return translate(tx.pipe.flush()) }

// Await is [Tx.Flush] if a query handed to [Into] or [Then] is queued, and otherwise does nothing.
func (tx *Tx) Await() error {
	if !tx.pipe.checked {
		return nil
	}
	return tx.Flush()
}

// Enqueue adds a River job that exists only if the transaction commits. opts may be nil.
func (tx *Tx) Enqueue(args river.JobArgs, opts *river.InsertOpts) {
	tx.jobs = append(tx.jobs, river.InsertManyParams{Args: args, InsertOpts: opts})
}

// Done reports whether a step that is needed only once, such as making a row that is never deleted,
// has been committed on this connection. If not, the caller must take it in this transaction.
func (tx *Tx) Done(step any) bool {
	if tx.done()[step] {
		return true
	}
	tx.doing = append(tx.doing, step)
	return false
}

// done is kept with the connection, so it cannot outlive the database that it is true of.
func (tx *Tx) done() map[any]bool {
	data := tx.pipe.conn.PgConn().CustomData()
	done, ok := data["done"].(map[any]bool)
	if !ok {
		done = map[any]bool{}
		data["done"] = done
	}
	return done
}

// Snapshot makes all of the transaction's reads see one moment. It must be called first.
func (tx *Tx) Snapshot() { tx.pipe.control("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ") }

// Savepoint marks the place to which [Tx.Retreat] returns.
func (tx *Tx) Savepoint() { tx.pipe.control("SAVEPOINT retreat") }

// Retreat gives up the locks taken, and undoes the writes made, since [Tx.Savepoint].
func (tx *Tx) Retreat() { tx.pipe.control("ROLLBACK TO SAVEPOINT retreat") }

// Exec queues a statement that returns nothing, such as tx.ActionRecord.
func Exec[A any](tx *Tx, query func(context.Context, A) error, arg A) {
	call := func() error { return query(tx.pipe.ctx, arg) }
	tx.pipe.queue(call, call)
}

// Then queues a query, and passes its result to then when the transaction flushes. An error from
// either, such as a conditional write that found no row, stops the commit. then may queue more.
func Then[A, R any](tx *Tx, query func(context.Context, A) (R, error), arg A, then func(R) error) {
	tx.pipe.checked = true
	queueQuery(tx, query, arg, then)
}

// Into is [Then] for a result that only needs keeping.
func Into[A, R any](tx *Tx, dst *R, query func(context.Context, A) (R, error), arg A) {
	Then(tx, query, arg, func(result R) error { *dst = result; return nil })
}

// Collect is [Into] for rows that decide nothing, so the query may travel with the COMMIT.
func Collect[A, R any](tx *Tx, dst *[]R, query func(context.Context, A) ([]R, error), arg A) {
	queueQuery(tx, query, arg, func(rows []R) error { *dst = rows; return nil })
}

func queueQuery[A, R any](tx *Tx, query func(context.Context, A) (R, error), arg A, then func(R) error) {
	record := func() error {
		_, err := query(tx.pipe.ctx, arg)
		return err
	}
	tx.pipe.queue(record, func() error {
		result, err := query(tx.pipe.ctx, arg)
		if err != nil {
			return err
		}
		return then(result)
	})
}

// riverTx shows River the open transaction as the pgx.Tx that it wants. It only runs statements.
type riverTx struct {
	pgx.Tx
	conn *pgx.Conn
}

func (t riverTx) Conn() *pgx.Conn { return t.conn }

func (t riverTx) Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error) {
	return t.conn.Exec(ctx, sql, args...)
}

func (t riverTx) Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error) {
	return t.conn.Query(ctx, sql, args...)
}

func (t riverTx) QueryRow(ctx context.Context, sql string, args ...any) pgx.Row {
	return t.conn.QueryRow(ctx, sql, args...)
}
