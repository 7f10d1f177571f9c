package web

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"time"
)

// ReadTimeout lets a phone on a poor connection upload a file.
const ReadTimeout = 2 * time.Minute

type drainingKey struct{}

// NewServer makes a server whose time-outs leave room for uploads and streams.
func NewServer(handler http.Handler, log *slog.Logger) *http.Server {
	draining, drain := context.WithCancel(context.Background())
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       ReadTimeout,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
		BaseContext: func(net.Listener) context.Context {
			return context.WithValue(context.Background(), drainingKey{}, draining)
		},
	}
	server.RegisterOnShutdown(drain)
	return server
}

// UntilDrain narrows a request's context so that it also ends when the server starts to shut down.
// An endless stream runs under it, or shutdown would wait for the stream.
func UntilDrain(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	draining, ok := ctx.Value(drainingKey{}).(context.Context)
	if !ok {
		return ctx, cancel
	}
	release := context.AfterFunc(draining, cancel)
	return ctx, func() { release(); cancel() }
}
