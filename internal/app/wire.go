package app

import (
	"context"
	"net/http"

	"dari/internal/api"
	"dari/internal/jobs"
	"dari/internal/partner"
	"dari/internal/web"
)

// Services hold the commands that the doors call.
type Services struct {
	Partners *partner.Service
}

// wire builds the services, then the workers, then the doors. It starts nothing.
func (a *App) wire(ctx context.Context, mux *http.ServeMux) (err error) {
	a.Partners = partner.New(a.Pool, a.Vault, a.PublicURL)

	a.jobs, err = jobs.New(ctx, a.config.DatabaseURL, a.log, jobs.Deps{
		Pool: a.Pool,
	})
	if err != nil {
		return err
	}

	guard := web.NewGuard(a.Settings, a.config.TrustedProxies)
	api.Mount(mux, api.Deps{
		PublicURL: a.PublicURL,
		Pool:      a.Pool,
		Vault:     a.Vault,
		Settings:  a.Settings,
		Guard:     guard,
		Metrics:   a.metrics,
		Partners:  a.Partners,
		Operators: a.Operators,
	})
	return nil
}

// startLoops has a line for each thing that every process does for as long as it runs.
func (a *App) startLoops() {
	a.loops.every(sweepInterval, "settings", a.Settings.Reload)
}
