package pg

import (
	"cmp"
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// batchConn is the connection as sqlc's code sees it inside a transaction. It sends each statement
// in one round trip with those that were queued before it.
type batchConn struct {
	ctx    context.Context // lives for one transaction, and outlasts a caller that hangs up
	conn   *pgx.Conn
	queued pgx.Batch
	// begun is set once anything has been sent, the BEGIN among it.
	begun bool
}

// send runs the queued statements and then one more, whose result it leaves to be read.
func (c *batchConn) send(sql string, args []any) (pgx.BatchResults, error) {
	batch := c.queued
	c.queued, c.begun = pgx.Batch{}, true
	batch.Queue(sql, args...)
	results := c.conn.SendBatch(c.ctx, &batch)
	for range batch.Len() - 1 {
		if _, err := results.Exec(); err != nil {
			_ = results.Close()
			return nil, err
		}
	}
	return results, nil
}

func (c *batchConn) Exec(_ context.Context, sql string, args ...any) (pgconn.CommandTag, error) {
	results, err := c.send(sql, args)
	if err != nil {
		return pgconn.CommandTag{}, translate(err)
	}
	tag, err := results.Exec()
	return tag, translate(cmp.Or(err, results.Close()))
}

func (c *batchConn) Query(_ context.Context, sql string, args ...any) (pgx.Rows, error) {
	results, err := c.send(sql, args)
	if err != nil {
		return nil, translate(err)
	}
	rows, err := results.Query() // the caller closes them
	if err != nil {
		return nil, translate(cmp.Or(err, results.Close()))
	}
	return heldRows{rows, func() { _ = results.Close() }}, nil
}

func (c *batchConn) QueryRow(_ context.Context, sql string, args ...any) pgx.Row {
	return rowFunc(func(dest ...any) error {
		results, err := c.send(sql, args)
		if err != nil {
			return translate(err)
		}
		return translate(cmp.Or(results.QueryRow().Scan(dest...), results.Close()))
	})
}

// queueOnly adds a statement to a batch instead of sending it.
type queueOnly struct{ batch *pgx.Batch }

var errQueuedQuery = errors.New("only a statement that returns nothing can be queued")

func (q queueOnly) Exec(_ context.Context, sql string, args ...any) (pgconn.CommandTag, error) {
	q.batch.Queue(sql, args...)
	return pgconn.CommandTag{}, nil
}

func (queueOnly) Query(context.Context, string, ...any) (pgx.Rows, error) { return nil, errQueuedQuery }

func (queueOnly) QueryRow(context.Context, string, ...any) pgx.Row {
	return rowFunc(func(...any) error { return errQueuedQuery })
}
