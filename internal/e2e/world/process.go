package world

import (
	"log/slog"
	"strings"
	"sync"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/app"
	"dari/internal/app/config"
)

// Process is one Dari on the world's database. It runs inside the test.
type Process struct {
	App *app.App
	// URL changes when the process restarts. Its callers follow it.
	URL string

	world   *World
	stopped bool
}

// NewProcess starts another Dari on the same database. The sandbox's callbacks go to each in turn.
func (w *World) NewProcess() *Process {
	w.T.Helper()
	p := &Process{world: w, stopped: true}
	w.processes = append(w.processes, p)
	p.Restart()
	return p
}

// Stop drains the process, as SIGTERM would.
func (p *Process) Stop() {
	if !p.stopped {
		p.stopped = true
		p.world.http.CloseIdleConnections()
		assert.NoError(p.world.T, p.App.Stop())
	}
}

// Restart starts the process again, after stopping it if it is running.
func (p *Process) Restart() {
	p.world.T.Helper()
	require.NoError(p.world.T, p.TryRestart())
}

// TryRestart is [Process.Restart] for a start that may be refused.
func (p *Process) TryRestart() error {
	p.Stop()
	w := p.world
	cfg, err := config.Load(w.Env)
	if err != nil {
		return err
	}
	listener, err := app.Listen(w.Ctx, "127.0.0.1:0")
	if err != nil {
		return err
	}
	p.URL = app.URLOf(listener)
	var urls []string
	for _, each := range w.processes {
		urls = append(urls, each.URL)
	}
	w.Outside.Sandbox.SetDariURLs(urls...)
	p.App, err = app.Start(w.Ctx, cfg, listener, slog.New(slog.NewTextHandler(&w.logs, &slog.HandlerOptions{Level: slog.LevelDebug})))
	p.stopped = err != nil
	return err
}

type lockedBuffer struct {
	mu   sync.Mutex
	text strings.Builder
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}
