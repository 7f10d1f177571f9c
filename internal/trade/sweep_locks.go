package trade

import (
	"context"
	"errors"
	"sync"
	"time"

	"dari/internal/pg"
)

// A sweep serves every partner, so it waits for a lock only as long as another trade would hold one.
// What it could not lock it sets aside: at first until its next pass, and then for twice as long each time.
const (
	sweepLockWait            = 50 * time.Millisecond
	firstAside, longestAside = 200 * time.Millisecond, 5 * time.Second
	// forgetAside is well past the time by which a row that is still locked has been tried again.
	forgetAside = 3 * longestAside
)

// setAside has the rows that one sweep on this process is leaving alone for now. The zero value works.
type setAside[K comparable] struct {
	mu   sync.Mutex
	rows map[K]asideFor
}

type asideFor struct {
	wait  time.Duration
	until time.Time
}

func (a *setAside[K]) add(key K) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.rows == nil {
		a.rows = map[K]asideFor{}
	}
	wait := min(max(2*a.rows[key].wait, firstAside), longestAside)
	a.rows[key] = asideFor{wait, time.Now().Add(wait)}
}

// keys is never nil, which SQL would take for NULL.
func (a *setAside[K]) keys() []K {
	a.mu.Lock()
	defer a.mu.Unlock()
	keys := []K{}
	for key, row := range a.rows {
		if since := time.Since(row.until); since < 0 {
			keys = append(keys, key)
		} else if since > forgetAside {
			delete(a.rows, key)
		}
	}
	return keys
}

// sweep runs one transaction for all the rows. If that fails it takes each half apart, so that a row
// which is locked, or cannot be moved, holds up no other.
func (a *setAside[K]) sweep(ctx context.Context, keys []K, run func(context.Context, []K) error) error {
	if len(keys) == 0 {
		return nil
	}
	err := run(pg.WaitingAtMost(ctx, sweepLockWait), keys)
	switch half := len(keys) / 2; {
	case err == nil || ctx.Err() != nil:
		return err
	case half > 0:
		return errors.Join(a.sweep(ctx, keys[:half], run), a.sweep(ctx, keys[half:], run))
	case pg.Locked(err):
		a.add(keys[0])
		return nil
	}
	return err
}
