package rates_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/sandbox"
	"dari/internal/dev/sandbox/sandboxtest"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/pg/pgtest"
	"dari/internal/rates"
	"dari/internal/settings"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

type process struct {
	*rates.Poller
	pool  *pg.Pool
	cache *settings.Cache
}

func start(t *testing.T, pool *pg.Pool, box *sandboxtest.World) process {
	cache, err := settings.Load(t.Context(), pool)
	require.NoError(t, err)
	return process{rates.NewPoller(pool, cache, box.Env["DARI_UPBIT_URL"], box.Env["DARI_BITHUMB_URL"]), pool, cache}
}

// pollAfter polls as if that long had passed, and returns the source and rate then in force.
func (p process) pollAfter(t *testing.T, passed time.Duration) (string, error) {
	pgtest.Exec(t, p.pool, `UPDATE rate_poll SET polled_at = polled_at - $1::interval`, passed)
	pgtest.Exec(t, p.pool, `UPDATE reference_rate SET fetched_at = fetched_at - $1::interval, agreed_since = agreed_since - $1::interval`, passed)
	pgtest.Exec(t, p.pool, `
		WITH earlier AS (DELETE FROM recent_rates RETURNING *)
		INSERT INTO recent_rates SELECT began_at - $1::interval, low_rate, high_rate FROM earlier`, passed)
	require.NoError(t, p.cache.Reload(t.Context()))
	require.NoError(t, p.Poll(t.Context()))
	rate, err := rates.Current(p.cache.Get())
	return rate.Source + " " + rate.Rate.String(), err
}

func (p process) expect(t *testing.T, passed time.Duration, want string) {
	t.Helper()
	got, err := p.pollAfter(t, passed)
	require.NoError(t, err)
	assert.Equal(t, want, got)
}

func openAlerts(t *testing.T, pool *pg.Pool) int {
	return pgtest.Value[int](t, pool, `SELECT count(*) FROM alerts WHERE kind = 'RATE_STALE' AND resolved_at IS NULL`)
}

func TestBithumbStandsInForUpbit(t *testing.T) {
	t.Parallel()
	box := sandboxtest.Start(t)
	p := start(t, pgtest.New(t), box)
	p.expect(t, 0, "UPBIT 1400")

	require.NoError(t, box.SetRate(t.Context(), sandbox.RateSettings{Rate: "1387.37"}))
	box.Break(t, sandbox.Fault{Service: sandbox.Upbit, Mode: sandbox.ModeHang})
	p.expect(t, 2*time.Second, "BITHUMB 1387.37")
}

func TestProcessesTakeTurns(t *testing.T) {
	t.Parallel()
	box, pool := sandboxtest.Start(t), pgtest.New(t)
	first, second := start(t, pool, box), start(t, pool, box)
	first.expect(t, 0, "UPBIT 1400")
	pgtest.Exec(t, pool, `UPDATE rate_poll SET polled_at = polled_at + interval '1 minute'`) // however slow the machine
	require.NoError(t, second.Poll(t.Context()))
	assert.Equal(t, 1, box.Called(t, sandbox.Upbit, "ticker"))

	second.expect(t, 62*time.Second, "UPBIT 1400")
	assert.Equal(t, 2, box.Called(t, sandbox.Upbit, "ticker"))
}

func TestAStaleRateAlertsOnceUntilThereIsARate(t *testing.T) {
	t.Parallel()
	box, pool := sandboxtest.Start(t), pgtest.New(t)
	p := start(t, pool, box)
	p.expect(t, 0, "UPBIT 1400")
	goStale := func() {
		require.NoError(t, box.SetRate(t.Context(), sandbox.RateSettings{Mode: sandbox.ModeDown}))
		p.expect(t, time.Minute, "UPBIT 1400")
		assert.Zero(t, openAlerts(t, pool))
		for range 2 {
			_, err := p.pollAfter(t, 61*time.Second)
			assert.ErrorIs(t, err, fault.RateStale)
		}
		assert.Equal(t, 1, openAlerts(t, pool))
	}

	goStale()
	require.NoError(t, box.SetRate(t.Context(), sandbox.RateSettings{Mode: sandbox.ModeOK}))
	p.expect(t, 2*time.Second, "UPBIT 1400")
	assert.Zero(t, openAlerts(t, pool))

	goStale()
	pgtest.Exec(t, pool, `UPDATE settings SET fixed_rate = 1350000000`)
	calls := box.Called(t, sandbox.Upbit, "ticker")
	p.expect(t, time.Hour, "FIXED 1350")
	assert.Zero(t, openAlerts(t, pool))
	assert.Equal(t, calls, box.Called(t, sandbox.Upbit, "ticker"))
}
