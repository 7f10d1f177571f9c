package pg

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/fault"
)

func partner(id int64, priority Priority) *Caller {
	return &Caller{Tenant: Tenant{PartnerID: id}, Priority: priority}
}

func try(ctx context.Context, s *shares, caller *Caller) (func(), error) {
	ctx, cancel := context.WithTimeout(ctx, acquireTimeout)
	defer cancel()
	return s.take(ctx, caller)
}

// takeAll takes connections for a partner until it is refused.
func takeAll(t *testing.T, s *shares, id int64, priority Priority) (releases []func()) {
	t.Helper()
	for {
		release, err := try(t.Context(), s, partner(id, priority))
		if err != nil {
			require.ErrorIs(t, err, fault.RateLimited)
			return releases
		}
		releases = append(releases, release)
	}
}

func TestStuckPartnersLeaveAConnectionForOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newShares(8)
		first := takeAll(t, s, 1, Command)
		assert.Len(t, first, 5)
		assert.Len(t, takeAll(t, s, 2, Command), 2)
		last, err := try(t.Context(), s, partner(3, Command))
		require.NoError(t, err)

		_, err = try(t.Context(), s, partner(4, Command))
		assert.ErrorIs(t, err, fault.Unavailable, "it is within its share")
		underWay := partner(1, Command)
		underWay.started.Store(true)
		_, err = try(t.Context(), s, underWay)
		assert.ErrorIs(t, err, fault.Unavailable, "it may have had an effect")

		for _, release := range append(first, last, last) {
			release()
		}
		assert.Equal(t, 6, s.free)
		assert.Len(t, s.tenants, 1)
	})
}

func TestACommandComesBeforeReadsAndLists(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newShares(1)
		release, err := try(t.Context(), s, partner(1, Bulk))
		require.NoError(t, err)
		served := make(chan Priority, 3)
		for _, priority := range []Priority{Bulk, Read, Command} {
			go func() {
				if release, err := try(t.Context(), s, partner(1, priority)); assert.NoError(t, err) {
					served <- priority
					release()
				}
			}()
			synctest.Wait()
		}
		release()
		assert.Equal(t, []Priority{Command, Read, Bulk}, []Priority{<-served, <-served, <-served})
	})
}

func TestBulkWorkRestsOnlyWhileOthersAreActive(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newShares(8)
		rest := func() time.Duration {
			release, err := try(t.Context(), s, partner(1, Bulk))
			require.NoError(t, err)
			const work = 10 * time.Millisecond
			time.AfterFunc(work, release)
			began := time.Now()
			next, err := try(t.Context(), s, partner(1, Bulk))
			require.NoError(t, err)
			defer next()
			return time.Since(began) - work
		}
		assert.Zero(t, rest())
		release, err := try(t.Context(), s, partner(2, Command))
		require.NoError(t, err)
		release()
		assert.Equal(t, 30*time.Millisecond, rest())
	})
}
