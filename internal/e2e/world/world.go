// Package world gives a test a whole Dari of its own: a database, a sandbox and a process.
//
//	w := world.New(t)
//	shop := w.FundedPartner("5000")
//	key := world.OK[client.Key](shop.CreateKey(w.Ctx, nil, client.NewKey{}))
//	w.Read(shop.GetMember(w.Ctx, "nobody")).Refused(fault.NotFound)
//	shop.Do("POST /api/partner/keys", `{"name": 7}`).Refused(fault.ValidationFailed)
//
// When the test ends, the audit must be clean and no request may have failed with a 500.
// A package that uses it needs: func TestMain(m *testing.M) { pgtest.Main(m) }
package world

import (
	"context"
	"maps"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/audit"
	"dari/internal/dev/sandbox/sandboxtest"
	"dari/internal/pg"
	"dari/internal/pg/pgtest"
	"dari/internal/secret"
)

// patience is how long anything may take on a busy machine.
const patience = 30 * time.Second

// World is one test's Dari. Its embedded Process is the first one.
type World struct {
	*Process
	T   testing.TB
	Ctx context.Context
	// Operator calls the first process with an operator token.
	Operator *Caller
	// Outside is the sandbox and its controls.
	Outside *sandboxtest.World
	// DB is a pool of the test's own, which outlasts any process.
	DB *pg.Pool
	// Env configures the processes. A change applies to those that start afterwards.
	Env map[string]string
	// Corrupted is set by a test that breaks an invariant on purpose. The audit is then not run.
	Corrupted bool

	processes []*Process
	http      *http.Client
	logs      lockedBuffer
}

// New starts a world whose rate is 1400. Each of env, as "NAME=value", changes its configuration.
func New(t testing.TB, env ...string) *World {
	t.Helper()
	w := Prepare(t, pgtest.URL(t), env...)
	// With these, a test need not wait for the first price, nor pace its buyers, who share an address.
	w.Exec(`INSERT INTO reference_rate (rate, source, fetched_at) VALUES (1400000000, 'upbit', now())`)
	w.Exec(`UPDATE settings SET public_requests_per_second = 10000`)

	w.Process = w.NewProcess()
	w.Operator = w.Admin("test")
	return w
}

// Prepare makes a world on a given database, with no process and no operator yet.
func Prepare(t testing.TB, url string, env ...string) *World {
	t.Helper()
	w := &World{T: t, Ctx: t.Context(), Outside: sandboxtest.Start(t)}
	w.http = &http.Client{
		Transport:     &http.Transport{MaxIdleConnsPerHost: 64},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	w.Env = map[string]string{
		"DATABASE_URL": url, "DARI_SECRET_KEY": secret.NewCode("test_secret"), "DARI_DB_MAX_CONNS": "10", "DARI_ALLOW_PRIVATE_WEBHOOKS": "true",
	}
	maps.Copy(w.Env, w.Outside.Env)
	for _, pair := range env {
		name, value, _ := strings.Cut(pair, "=")
		w.Env[name] = value
	}

	var err error
	w.DB, err = pg.Open(context.WithoutCancel(w.Ctx), url, 8)
	require.NoError(t, err)
	t.Cleanup(w.end)
	return w
}

func (w *World) end() {
	defer w.DB.Close()
	for _, p := range w.processes {
		p.Stop()
	}
	if !w.Corrupted {
		w.Audit()
	}
	assert.NotContains(w.T, w.Logs(), "code=INTERNAL", "a request failed with a 500")
	if w.T.Failed() {
		for line := range strings.Lines(w.Logs()) {
			if !strings.Contains(line, "level=DEBUG") {
				w.T.Log(strings.TrimSpace(line))
			}
		}
	}
}

// Audit asserts that every invariant holds now.
func (w *World) Audit() {
	w.T.Helper()
	report, err := audit.Run(context.WithoutCancel(w.Ctx), w.DB)
	assert.NoError(w.T, err)
	assert.Empty(w.T, report.Violations)
}

// Logs is all that the processes have logged, down to debug level.
func (w *World) Logs() string { return w.logs.String() }

// Eventually waits until the condition holds. It runs on the test's goroutine, so it may assert.
func (w *World) Eventually(what string, holds func() bool) {
	w.T.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(20 * time.Millisecond) {
		require.False(w.T, time.Now().After(deadline), "waited in vain until %s", what)
	}
}
