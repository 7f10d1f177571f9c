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
	ctx  context.Context // lives for one transaction, and outlasts a caller that hangs up
	conn *pgx.Conn
	next *trip
	// begun is set once anything has been sent, the BEGIN among it.
	begun bool
	// failed is the error of a queued statement that ran after the last result of its trip.
	failed error
	// pause is set while a step of [Tx.Together] runs. It lets the other steps add their statements to the next trip.
	pause func() error
}

// trip is the statements of one round trip.
type trip struct {
	pgx.Batch
	pgx.BatchResults     // once it is sent
	read             int // how many results have been taken
	readers          int // how many callers have yet to take theirs
}

// send runs the queued statements and then one more. The caller takes its result, and then calls done.
func (c *batchConn) send(sql string, args []any) (*trip, error) {
	t := c.next
	t.Queue(sql, args...)
	t.readers++
	place := t.Len()
	if c.pause != nil {
		if err := c.pause(); err != nil {
			return nil, err
		}
	}
	if t == c.next {
		if c.failed != nil {
			return nil, c.failed
		}
		c.next, c.begun = &trip{}, true
		t.BatchResults = c.conn.SendBatch(c.ctx, &t.Batch)
	}
	for t.read++; t.read < place; t.read++ {
		if _, err := t.Exec(); err != nil {
			return nil, c.done(t, err)
		}
	}
	return t, nil
}

// done ends one caller's reading, whose outcome was err. The last caller frees the connection.
func (c *batchConn) done(t *trip, err error) error {
	if t.readers--; t.readers == 0 {
		c.failed = translate(t.Close())
	}
	return cmp.Or(c.failed, translate(err))
}

func (c *batchConn) Exec(_ context.Context, sql string, args ...any) (pgconn.CommandTag, error) {
	t, err := c.send(sql, args)
	if err != nil {
		return pgconn.CommandTag{}, err
	}
	tag, err := t.Exec()
	return tag, c.done(t, err)
}

func (c *batchConn) Query(_ context.Context, sql string, args ...any) (pgx.Rows, error) {
	t, err := c.send(sql, args)
	if err != nil {
		return nil, err
	}
	rows, err := t.Query() // the caller closes them
	if err != nil {
		return nil, c.done(t, err)
	}
	return heldRows{rows, func() { _ = c.done(t, nil) }}, nil
}

func (c *batchConn) QueryRow(_ context.Context, sql string, args ...any) pgx.Row {
	return rowFunc(func(dest ...any) error {
		t, err := c.send(sql, args)
		if err != nil {
			return err
		}
		return c.done(t, t.QueryRow().Scan(dest...))
	})
}

// queueOnly adds a statement to the next trip instead of sending it.
type queueOnly struct{ next *trip }

var errQueuedQuery = errors.New("only a statement that returns nothing can be queued")

func (q queueOnly) Exec(_ context.Context, sql string, args ...any) (pgconn.CommandTag, error) {
	q.next.Queue(sql, args...)
	return pgconn.CommandTag{}, nil
}

func (queueOnly) Query(context.Context, string, ...any) (pgx.Rows, error) { return nil, errQueuedQuery }

func (queueOnly) QueryRow(context.Context, string, ...any) pgx.Row {
	return rowFunc(func(...any) error { return errQueuedQuery })
}
