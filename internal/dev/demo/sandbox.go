package demo

import (
	"context"
	"log/slog"
	"net/http"

	"dari/internal/app"
	"dari/internal/dev/sandbox"
	"dari/internal/http/web"
)

// Sandbox is a sandbox that is being served.
type Sandbox struct {
	*sandbox.Sandbox
	URL    string
	server *http.Server
}

// ServeSandbox serves a new sandbox at an address until [Sandbox.Stop].
func ServeSandbox(ctx context.Context, address string, options sandbox.Options, log *slog.Logger) (*Sandbox, error) {
	box, err := sandbox.New(options)
	if err != nil {
		return nil, err
	}
	listener, err := app.Listen(ctx, address)
	if err != nil {
		box.Close()
		return nil, err
	}
	s := &Sandbox{Sandbox: box, URL: app.URLOf(listener), server: web.NewServer(box, log)}
	go func() { _ = s.server.Serve(listener) }()
	return s, nil
}

// Stop ends the sandbox and all that it remembers.
func (s *Sandbox) Stop() error {
	s.Close()
	return s.server.Close()
}
