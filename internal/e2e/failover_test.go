package e2e

import (
	"net/http"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/dev/localpg"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

// The primary hangs and closes no connection, as when its machine or its network has gone.
func TestDariLeavesAHungPrimaryForThePromotedStandby(t *testing.T) {
	t.Parallel()
	primary, err := localpg.Start(t.Context(), localpg.Options{})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, primary.Stop()) })
	standby, err := primary.Standby(t.Context())
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, standby.Stop()) })

	w := world.Prepare(t, primary.URLWith(standby))
	w.Process = w.NewProcess()
	w.Operator = w.Admin("test")
	w.Set("fixedRate", "1400")
	shop := apart(w)
	live := shop.Buy("buyer", 14_000)

	pids := world.Query[[]int](w, `SELECT array_agg(pid) FROM pg_stat_activity WHERE backend_type = 'client backend'`)
	pids = append(pids, primary.PID())
	w.DB.Conns().Reset()
	signal := func(signal syscall.Signal) {
		for _, pid := range pids {
			_ = syscall.Kill(pid, signal) // a session may have ended
		}
	}
	signal(syscall.SIGSTOP)
	t.Cleanup(func() { signal(syscall.SIGCONT) })
	w.As("").Do("GET /readyz", nil).Refused(fault.Unavailable)

	require.NoError(t, standby.Promote(w.Ctx))
	promoted := time.Now()
	w.Eventually("it is ready", func() bool { return w.As("").Do("GET /readyz", nil).Status == http.StatusOK })
	w.Eventually("the payment is confirmed", func() bool {
		return shop.Do("POST /api/partner/p2p/legs/"+live.Legs[0].Code+"/confirm", nil).Status == http.StatusOK
	})
	t.Log("trading was back after", time.Since(promoted))
	w.Eventually("the feed has it", func() bool {
		reply := shop.Do("GET /api/partner/events", nil)
		if reply.Status != http.StatusOK {
			return false
		}
		events := world.Decode[client.EventFeed](reply).Items
		return events[len(events)-1].Type == "deposit_order.closed"
	})
}

func TestAReadOnlyDatabaseIsNotReady(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	name := world.Query[string](w, `SELECT current_database()`)
	session := psql(w, `ALTER DATABASE `+name+` SET default_transaction_read_only = on`)
	_, err := session.Exec(w.Ctx, `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = $1 AND pid <> pg_backend_pid()`, name)
	require.NoError(t, err)
	w.Eventually("it says why it is not ready", func() bool {
		return *w.As("").Do("GET /readyz", nil).Refused(fault.Unavailable).Detail == "the database is a standby, or is read-only"
	})
	shop.Do("PUT /api/partner/blocks/u", nil).Refused(fault.Unavailable)

	_, err = session.Exec(w.Ctx, `ALTER DATABASE `+name+` RESET default_transaction_read_only`)
	require.NoError(t, err)
	w.DB.Conns().Reset()
	w.Eventually("it takes writes", func() bool { return shop.Do("PUT /api/partner/blocks/u", nil).Status == http.StatusOK })
}
