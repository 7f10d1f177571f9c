package jobs

import (
	"context"
	"time"
)

type purgeKeys struct{}

func (purgeKeys) Kind() string { return "purge_idempotency_keys" }

func (r *registry) housekeeping() {
	r.every(5*time.Minute, purgeKeys{})
	// A batch at a time, until none is left or the job's time is up.
	work(r, func(ctx context.Context, _ purgeKeys) error {
		for {
			if purged, err := r.Pool.IdempotencyKeyPurge(ctx); err != nil || purged == 0 {
				return err
			}
		}
	})
}
