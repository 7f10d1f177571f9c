package vault

import (
	"context"
	"hash/maphash"
	"maps"
	"sync"
	"time"

	"dari/internal/pg"
)

const (
	// LongestTokenLife is that of an order's token. A revocation is of no use after it.
	LongestTokenLife = 30 * 24 * time.Hour
	// commitDelay is more than can pass between the start of a transaction and its commit.
	commitDelay = 2 * time.Minute
)

// A holder is a partner's user, or a key.
type holder struct {
	partnerID, keyID int64
	userID           string
}

// revocations is this process's copy of token_revocations, so that checking a token costs no query.
// It keeps 16 bytes for each row.
type revocations struct {
	mu           sync.RWMutex
	seed         maphash.Seed
	issuedBefore map[uint64]int64 // in Unix microseconds, by the holder's hash
	read, pruned time.Time
}

func newRevocations() *revocations {
	return &revocations{seed: maphash.MakeSeed(), issuedBefore: map[uint64]int64{}, pruned: time.Now()}
}

// of is the moment before which the holder's tokens are void, or zero.
func (r *revocations) of(h holder) int64 {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return r.issuedBefore[maphash.Comparable(r.seed, h)]
}

// ReloadRevocations learns of the tokens that have been revoked since it last ran.
func (v *Vault) ReloadRevocations(ctx context.Context, pool *pg.Pool) error {
	r, asked := v.revoked, time.Now()
	r.mu.RLock()
	unread := min(asked.Sub(r.read), LongestTokenLife) + commitDelay
	r.mu.RUnlock()
	rows, err := pool.TokenRevocationListRecent(ctx, int32(unread/time.Second))
	if err != nil {
		return err
	}

	r.mu.Lock()
	defer r.mu.Unlock()
	r.read = asked
	for _, row := range rows {
		key := maphash.Comparable(r.seed, holder{row.PartnerID, row.KeyID, row.PartnerUserID})
		r.issuedBefore[key] = max(r.issuedBefore[key], row.IssuedBefore.UnixMicro())
	}
	if asked.Sub(r.pruned) > 24*time.Hour {
		oldest := asked.Add(-LongestTokenLife).UnixMicro()
		maps.DeleteFunc(r.issuedBefore, func(_ uint64, before int64) bool { return before < oldest })
		r.pruned = asked
	}
	return nil
}
