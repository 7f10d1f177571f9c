package pg

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// pipeline is the connection as sqlc's code sees it inside a transaction.
//
// A generated query sends its statement and scans the reply in one call. To batch such calls, each
// is made twice: once while the pipeline is recording, which keeps the statement and stops there,
// and once after the batch has run, when the pipeline hands it its reply.
type pipeline struct {
	ctx  context.Context // lives for one transaction
	conn *pgx.Conn

	batch   pgx.Batch
	readers []func() error
	checked bool // a queued result has to be looked at before COMMIT is sent
	begun   bool

	recording bool
	replies   pgx.BatchResults // set while the readers run
}

var errRecorded = errors.New("statement recorded")

func (p *pipeline) queue(record, read func() error) {
	p.recording = true
	_ = record()
	p.recording = false
	p.readers = append(p.readers, read)
}

func (p *pipeline) control(sql string) {
	call := func() error {
		tag, err := p.Exec(p.ctx, sql)
		// After an error that its caller ignored, PostgreSQL answers COMMIT with a quiet ROLLBACK.
		if sql == "COMMIT" && tag.String() == "ROLLBACK" {
			return pgx.ErrTxCommitRollback
		}
		return err
	}
	p.queue(call, call)
}

// flush runs batches until no reader has queued anything more.
func (p *pipeline) flush() error {
	for len(p.readers) > 0 {
		batch, readers := p.batch, p.readers
		p.batch, p.readers, p.checked, p.begun = pgx.Batch{}, nil, false, true
		if err := p.run(&batch, readers); err != nil {
			return err
		}
	}
	return nil
}

func (p *pipeline) run(batch *pgx.Batch, readers []func() error) (err error) {
	p.replies = p.conn.SendBatch(p.ctx, batch)
	defer func() {
		if closed := p.replies.Close(); err == nil {
			err = closed
		}
		p.replies = nil
	}()
	for _, read := range readers {
		if err := read(); err != nil {
			return err
		}
	}
	return nil
}

func (p *pipeline) Exec(_ context.Context, sql string, args ...any) (pgconn.CommandTag, error) {
	switch {
	case p.recording:
		p.batch.Queue(sql, args...)
		return pgconn.CommandTag{}, errRecorded
	case p.replies != nil:
		return p.replies.Exec()
	}
	if err := p.flush(); err != nil {
		return pgconn.CommandTag{}, err
	}
	return p.conn.Exec(p.ctx, sql, args...)
}

func (p *pipeline) Query(_ context.Context, sql string, args ...any) (pgx.Rows, error) {
	switch {
	case p.recording:
		p.batch.Queue(sql, args...)
		return nil, errRecorded
	case p.replies != nil:
		return p.replies.Query()
	}
	if err := p.flush(); err != nil {
		return nil, err
	}
	return p.conn.Query(p.ctx, sql, args...)
}

func (p *pipeline) QueryRow(_ context.Context, sql string, args ...any) pgx.Row {
	switch {
	case p.recording:
		p.batch.Queue(sql, args...)
		return rowFunc(func(...any) error { return errRecorded })
	case p.replies != nil:
		return p.replies.QueryRow()
	}
	if err := p.flush(); err != nil {
		return rowFunc(func(...any) error { return err })
	}
	return p.conn.QueryRow(p.ctx, sql, args...)
}
