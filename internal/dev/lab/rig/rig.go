// Package rig runs Dari as it ships, for the benchmarks and the chaos run: real `dari serve`
// processes on a private PostgreSQL, with the sandbox as their only outside world.
package rig

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dari/internal/audit"
	"dari/internal/dev/demo"
	"dari/internal/dev/localpg"
	"dari/internal/dev/sandbox"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/view"
)

// Options choose what a rig runs. The zero value is one process with the default configuration.
type Options struct {
	// Dari is the path of the program. If it is empty, the program is looked for beside this one,
	// then on PATH, and is then built from the module in the working directory.
	Dari      string
	Processes int
	// Postgres holds further server settings, such as "shared_buffers": "512MB".
	Postgres map[string]string
	// Standby adds a synchronous standby, which Dari is given as a second host.
	Standby bool
	// Watch names the networks that the wallet serves, through the sandbox's nodes.
	Watch []string
	// Env adds to, or replaces, the variables that configure Dari.
	Env map[string]string
}

// Rig is a running Dari and all that it needs.
type Rig struct {
	Processes []*Process
	// Postgres is the primary. [Rig.FailOver] swaps it with Standby.
	Postgres, Standby *localpg.Server
	// DB is the rig's own pool, for loading data and for the audit.
	DB      *pg.Pool
	Sandbox *demo.Sandbox
	// Outside holds the sandbox's controls.
	Outside       *sandbox.Control
	OperatorToken string
	// Env configures the processes. A change applies to those that start afterwards.
	Env map[string]string
	// HTTP keeps its connections alive, follows no redirect and uses no proxy.
	HTTP *http.Client
	// LogDir holds each process's log, until Stop.
	LogDir string

	program  string
	keepLogs bool
	stops    []func() error
}

// Start returns once every process is ready. ctx bounds only the start; the rig runs until [Rig.Stop].
func Start(ctx context.Context, options Options) (*Rig, error) {
	r := &Rig{HTTP: &http.Client{
		Transport:     &http.Transport{MaxIdleConnsPerHost: 512, DisableCompression: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
	if err := r.start(ctx, options); err != nil {
		return nil, errors.Join(err, r.Stop())
	}
	return r, nil
}

func (r *Rig) start(ctx context.Context, options Options) error {
	buildDir, err := os.MkdirTemp("", "darilab-build-")
	if err != nil {
		return err
	}
	r.onStop(func() error { return os.RemoveAll(buildDir) })
	if r.program, err = findProgram(ctx, options.Dari, buildDir); err != nil {
		return err
	}
	if r.Postgres, err = localpg.Start(ctx, localpg.Options{Settings: options.Postgres}); err != nil {
		return err
	}
	r.onStop(r.Postgres.Stop)
	url := r.Postgres.URL()
	if options.Standby {
		if r.Standby, err = r.Postgres.Standby(ctx); err != nil {
			return err
		}
		r.onStop(r.Standby.Stop)
		url = r.Standby.URLWith(r.Postgres) // the standby first, so that Dari has to look for the primary
	}
	if r.LogDir, err = os.MkdirTemp("", "darilab-logs-"); err != nil {
		return err
	}
	r.onStop(r.closeLogs)
	if r.DB, err = pg.Open(context.WithoutCancel(ctx), url, 4); err != nil {
		return err
	}
	r.onStop(func() error { r.DB.Close(); return nil })
	if r.Sandbox, err = demo.ServeSandbox(ctx, "127.0.0.1:0", sandbox.Options{}, slog.Default()); err != nil {
		return err
	}
	r.onStop(r.Sandbox.Stop)
	r.Outside = sandbox.NewControl(r.Sandbox.URL)

	r.Env = r.Sandbox.Env(r.Sandbox.URL)
	maps.Copy(r.Env, map[string]string{
		"DATABASE_URL": url, "DARI_SECRET_KEY": secret.NewCode("lab_secret"), "DARI_ALLOW_PRIVATE_WEBHOOKS": "true",
	})
	for _, network := range options.Watch {
		name, url := sandbox.NodeEnv(r.Sandbox.URL, network)
		r.Env[name] = url
	}
	maps.Copy(r.Env, options.Env)
	token, err := r.Run(ctx, "operator", "create", "--name", "darilab")
	if err != nil {
		return err
	}
	r.OperatorToken = strings.TrimSpace(token)

	for range max(options.Processes, 1) {
		if _, err := r.AddProcess(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (r *Rig) onStop(stop func() error) { r.stops = append(r.stops, stop) }

// Stop ends and removes everything that the rig began. Calling it again does nothing.
func (r *Rig) Stop() (err error) {
	r.HTTP.CloseIdleConnections()
	for _, stop := range slices.Backward(r.stops) {
		err = errors.Join(err, stop())
	}
	r.stops = nil
	return err
}

// KeepLogs makes Stop leave LogDir, with PostgreSQL's log added to it.
func (r *Rig) KeepLogs() { r.keepLogs = true }

func (r *Rig) closeLogs() error {
	if !r.keepLogs {
		return os.RemoveAll(r.LogDir)
	}
	log, err := r.postgresLog()
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(r.LogDir, "postgres.log"), log, 0o600)
}

func (r *Rig) postgresLog() ([]byte, error) {
	log, err := os.ReadFile(r.Postgres.LogPath())
	if err != nil || r.Standby == nil {
		return log, err
	}
	other, err := os.ReadFile(r.Standby.LogPath())
	return append(log, other...), err
}

// FailOver crashes the primary and promotes the standby. The old primary stays down until it is told to Follow.
func (r *Rig) FailOver(ctx context.Context) error {
	r.Postgres.Crash()
	r.Postgres, r.Standby = r.Standby, r.Postgres
	defer r.DB.Conns().Reset()
	return r.Postgres.Promote(ctx)
}

// Run runs a one-off `dari` command with the rig's configuration, and returns what it printed.
func (r *Rig) Run(ctx context.Context, args ...string) (string, error) {
	var complaint bytes.Buffer
	cmd := r.command(ctx, args...)
	cmd.Stderr = &complaint
	printed, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("dari %s: %w\n%s", strings.Join(args, " "), err, &complaint)
	}
	return string(printed), nil
}

// Audit checks every invariant against the rows as they are now.
func (r *Rig) Audit(ctx context.Context) (view.AuditReport, error) { return audit.Run(ctx, r.DB) }

// Deadlocks counts those that PostgreSQL has logged. Its own statistics would not outlast a crash.
func (r *Rig) Deadlocks() (int, error) {
	log, err := r.postgresLog()
	return bytes.Count(log, []byte("deadlock detected")), err
}
