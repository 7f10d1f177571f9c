// Package restore takes a database that was restored from a backup back into service. A backup forgets
// what came after it, but the chain, the custodian and the liquidity provider do not.
package restore

import (
	"context"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin/halt"
	"dari/internal/pg"
)

// Begin halts Dari, and returns the last moment that the database knows of. It must come before the
// first process starts, which would make that moment the present.
func Begin(ctx context.Context, pool *pg.Pool, who actor.Actor) (restoredTo time.Time, err error) {
	err = pool.Tx(ctx, func(tx *pg.Tx) error {
		row, err := tx.RestoreMoveIDsOn(ctx)
		restoredTo = row.RestoredTo
		moment := restoredTo.UTC().Format(time.RFC3339)
		halt.Begin(tx, db.HaltCauseRESTORE, moment, "The database was restored to "+moment+". Run dari restore compare before resuming.")
		who.Record(tx, "halt.begin", "", "restored to "+moment)
		return err
	})
	return restoredTo, err
}
