package pg

import (
	"context"
	"log/slog"
	"time"
)

// Queues are the tables that are read from the end at which their rows die. Until a vacuum, each such
// read steps over every dead row, and autovacuum comes once a minute at best, and later as a table grows.
var Queues = []string{"event_outbox", "withdraw_orders"}

const (
	vacuumAfterDeadRows = 3000
	vacuumCheck         = 500 * time.Millisecond
	// A vacuum reads all of a table's indexes, so it is followed by a rest this many times as long.
	vacuumRest = 50
)

// KeepVacuumed vacuums one of the [Queues] whenever it needs it, until ctx ends.
func (p *Pool) KeepVacuumed(ctx context.Context, table string) {
	for rest := vacuumCheck; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(rest):
		}
		rest = vacuumCheck
		// The other loops report a database that is out of reach.
		if dead, _ := p.TableDeadRows(ctx, table); dead < vacuumAfterDeadRows {
			continue
		}
		began := time.Now()
		if _, err := p.conns.Exec(ctx, "VACUUM (SKIP_LOCKED, INDEX_CLEANUP ON, TRUNCATE OFF) "+table); err != nil && ctx.Err() == nil {
			slog.WarnContext(ctx, "a vacuum failed", "table", table, "error", err)
		}
		rest += vacuumRest * time.Since(began)
	}
}
