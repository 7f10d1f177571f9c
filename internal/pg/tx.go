package pg

import (
	"cmp"
	"context"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"dari/db"
)

// Tx is a transaction. A query called on it runs at once. A statement that returns nothing can be
// handed to [Queue] instead, and then shares a round trip with the next query or the COMMIT. Either
// way, statements run in the order in which they were given.
type Tx struct {
	*db.Queries
	conn *batchConn
	jobs []river.InsertManyParams
	// queueErr is the first misuse of Queue. It stops the commit.
	queueErr error
}

// Tx runs fn in a transaction, and commits unless it fails. Constraint names become fault codes.
// A caller that hangs up does not interrupt it: that would cost a connection, and save nothing.
func (p *Pool) Tx(ctx context.Context, fn func(tx *Tx) error) error {
	err := p.transact(ctx, "BEGIN", fn)
	if err == nil {
		select {
		case p.committed <- struct{}{}:
		default:
		}
	}
	return err
}

// Snapshot is [Pool.Tx] for reads that must all see one moment.
func (p *Pool) Snapshot(ctx context.Context, fn func(tx *Tx) error) error {
	return p.transact(ctx, "BEGIN ISOLATION LEVEL REPEATABLE READ", fn)
}

type lockWaitKey struct{}

// WaitingAtMost makes the transactions under ctx give up on a lock sooner than after ten seconds. See [Locked].
func WaitingAtMost(ctx context.Context, wait time.Duration) context.Context {
	return context.WithValue(ctx, lockWaitKey{}, wait)
}

func (p *Pool) transact(ctx context.Context, begin string, fn func(tx *Tx) error) error {
	pooled, release, err := p.acquire(ctx)
	if err != nil {
		return err
	}
	defer release() // the pool discards a connection that is still in a transaction

	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), p.timeout)
	defer cancel()
	conn := &batchConn{ctx: ctx, conn: pooled.Conn(), next: &trip{}}
	conn.next.Queue(begin)
	if wait, set := ctx.Value(lockWaitKey{}).(time.Duration); set {
		conn.next.Queue("SET LOCAL lock_timeout = " + strconv.FormatInt(wait.Milliseconds(), 10))
	}
	tx := &Tx{Queries: db.New(conn), conn: conn}

	if err = cmp.Or(fn(tx), tx.queueErr); err == nil {
		err = p.commit(ctx, tx)
	}
	if err != nil && conn.begun {
		_, _ = pooled.Exec(ctx, "ROLLBACK")
	}
	return translate(err)
}

func (p *Pool) commit(ctx context.Context, tx *Tx) error {
	if len(tx.jobs) > 0 {
		if err := p.insertJobs(ctx, tx); err != nil {
			return err
		}
	}
	tag, err := tx.conn.Exec(ctx, "COMMIT")
	// After an error that its caller ignored, PostgreSQL answers COMMIT with a quiet ROLLBACK.
	if tag.String() == "ROLLBACK" {
		return pgx.ErrTxCommitRollback
	}
	return err
}

// insertJobs runs ahead of the statements that are still queued, so that no gate is held while River works.
func (p *Pool) insertJobs(ctx context.Context, tx *Tx) error {
	if !tx.conn.begun {
		if err := tx.Flush(); err != nil {
			return err
		}
	}
	// River wants a pgx.Tx, which only BeginTx makes. The transaction is open, so that is given nothing to do.
	open, err := tx.conn.conn.BeginTx(ctx, pgx.TxOptions{BeginQuery: nothing})
	if err == nil {
		_, err = p.jobs.InsertManyTx(ctx, open, tx.jobs)
	}
	return err
}

// nothing is a statement with no effect.
const nothing = "SELECT"

// Queue adds a statement that returns nothing, such as (*db.Queries).ActionRecord, to the next round
// trip. If it fails, so does the query or the commit that it travels with.
func Queue[A any](tx *Tx, statement func(*db.Queries, context.Context, A) error, arg A) {
	tx.queueErr = cmp.Or(tx.queueErr, statement(db.New(queueOnly{tx.conn.next}), tx.conn.ctx, arg))
}

// Flush sends the queued statements now.
func (tx *Tx) Flush() error {
	_, err := tx.conn.Exec(tx.conn.ctx, nothing)
	return err
}

// Enqueue adds a River job that exists only if the transaction commits. opts may be nil.
func (tx *Tx) Enqueue(args river.JobArgs, opts *river.InsertOpts) {
	tx.jobs = append(tx.jobs, river.InsertManyParams{Args: args, InsertOpts: opts})
}

// Savepoint marks the place to which [Tx.RollbackToSavepoint] returns.
func (tx *Tx) Savepoint() { tx.conn.next.Queue("SAVEPOINT mark") }

// RollbackToSavepoint gives up the locks taken, and undoes the writes made, since [Tx.Savepoint].
func (tx *Tx) RollbackToSavepoint() { tx.conn.next.Queue("ROLLBACK TO SAVEPOINT mark") }
