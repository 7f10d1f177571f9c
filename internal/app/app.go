// Package app wires one Dari process together, starts it and stops it.
package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"dari/internal/app/config"
	"dari/internal/http/web"
)

// drainTimeout fits inside the 30 seconds that orchestrators allow between SIGTERM and SIGKILL.
const drainTimeout = 25 * time.Second

// App is a running Dari: API, pages, sweeps and workers.
type App struct {
	*Core
	Services
	// URL is the address that it listens on; PublicURL is the one that it gives to people.
	URL, PublicURL string

	config  config.Config
	log     *slog.Logger
	metrics *prometheus.Registry
	mux     *http.ServeMux
	server  *http.Server
	served  chan error
	jobs    *jobRunner
	loops   *loops
	passes  *passes
	stop    func() error
}

// Start migrates the database and serves on the listener, which it then owns. ctx bounds only the
// start; the app runs until [App.Stop].
func Start(ctx context.Context, cfg config.Config, listener net.Listener, log *slog.Logger) (*App, error) {
	core, err := Open(ctx, cfg)
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	a := &App{Core: core, URL: URLOf(listener), config: cfg, log: log, metrics: newMetrics(core.Pool), served: make(chan error, 1)}
	a.PublicURL = cmp.Or(cfg.PublicURL, a.URL)
	a.passes = newPasses(core, log, a.metrics)
	a.stop = sync.OnceValue(a.drain)

	running := context.WithoutCancel(ctx)
	a.mux = http.NewServeMux()
	if err = a.wire(running, a.mux); err == nil {
		err = a.jobs.Start(running)
	}
	if err != nil {
		if a.jobs != nil {
			_ = a.jobs.Close(ctx)
		}
		core.Close()
		return nil, errors.Join(err, listener.Close())
	}
	a.loops = newLoops(running, a.passes)
	a.startLoops()
	a.server = web.NewServer(web.Frame(a.mux, log, a.metrics), log)
	go func() { a.served <- a.server.Serve(listener) }()
	return a, nil
}

// Handle adds a route that is no part of the service, such as the demo's tour.
func (a *App) Handle(pattern string, handler http.Handler) { a.mux.Handle(pattern, handler) }

// Wait runs the app until ctx ends or its listener fails, and then stops it.
func (a *App) Wait(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return a.Stop()
	case err := <-a.served:
		return errors.Join(err, a.Stop())
	}
}

// Stop refuses new connections, ends streams, and lets requests, sweeps and jobs finish.
// Calling it again does nothing.
func (a *App) Stop() error { return a.stop() }

func (a *App) drain() error {
	ctx, cancel := context.WithTimeout(context.Background(), drainTimeout)
	defer cancel()
	// Requests go first, since one may be waiting for a job.
	err := a.server.Shutdown(ctx)
	if err != nil {
		err = errors.Join(fmt.Errorf("requests were interrupted: %w", err), a.server.Close())
	}
	err = errors.Join(err, a.Trade.Drain(ctx), a.jobs.Close(ctx))
	a.loops.stop()
	a.Close()
	return err
}

// URLOf is the address at which this machine reaches a listener.
func URLOf(listener net.Listener) string {
	address, ok := listener.Addr().(*net.TCPAddr)
	if ok && address.IP.IsUnspecified() {
		return "http://127.0.0.1:" + strconv.Itoa(address.Port)
	}
	return "http://" + listener.Addr().String()
}

// Listen opens a TCP address, such as 127.0.0.1:8080.
func Listen(ctx context.Context, address string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with --listen", err)
	}
	return listener, nil
}
