// Package demo runs Dari on one machine with nothing real behind it: a private PostgreSQL, the
// sandbox, and sample partners and sellers.
package demo

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"time"

	"dari/internal/actor"
	"dari/internal/app"
	"dari/internal/app/config"
	"dari/internal/dev/localpg"
	"dari/internal/dev/sandbox"
)

const (
	anyLoopbackPort = "127.0.0.1:0"
	rateTimeout     = 15 * time.Second
)

// self is who the action log says set the demo up.
var self = actor.Actor{Role: actor.Operator, Name: "demo", Host: true}

// Options choose what a demo runs on. The zero value keeps nothing and takes a free port.
type Options struct {
	Listen string
	// DataDir keeps the data, the keys and the sandbox's records for the next run.
	DataDir string
	// DatabaseURL is used instead of a private PostgreSQL.
	DatabaseURL string
	// Empty leaves the samples out.
	Empty bool
	// Env adds to, or replaces, the variables that configure Dari.
	Env map[string]string
	Log *slog.Logger
}

// Demo is a running demo. As JSON it is what a program needs in order to use it.
type Demo struct {
	URL           string `json:"url"`
	SandboxURL    string `json:"sandboxUrl"`
	OperatorToken string `json:"operatorToken"`
	DatabaseURL   string `json:"databaseUrl"`
	// Env holds the variables with which another `dari serve` joins.
	Env     map[string]string `json:"env"`
	Samples *Samples          `json:"samples,omitempty"`

	App     *app.App `json:"-"`
	Sandbox *Sandbox `json:"-"`
	// Postgres is nil if the database was given.
	Postgres *localpg.Server `json:"-"`

	stops []func() error
}

// Start returns once the demo can trade. ctx bounds only the start; it runs until [Demo.Stop].
func Start(ctx context.Context, options Options) (*Demo, error) {
	d := &Demo{DatabaseURL: options.DatabaseURL}
	if err := d.start(ctx, options); err != nil {
		return nil, errors.Join(err, d.Stop())
	}
	return d, nil
}

// Stop ends everything that Start began. Calling it again does nothing.
func (d *Demo) Stop() (err error) {
	for _, stop := range slices.Backward(d.stops) {
		err = errors.Join(err, stop())
	}
	d.stops = nil
	return err
}

func (d *Demo) start(ctx context.Context, options Options) error {
	log := cmp.Or(options.Log, slog.Default())
	// The port comes first: it is what most often fails, and costs nothing to try.
	listener, err := app.Listen(ctx, cmp.Or(options.Listen, anyLoopbackPort))
	if err != nil {
		return err
	}
	d.stops = append(d.stops, func() error { _ = listener.Close(); return nil })
	d.URL = app.URLOf(listener)

	kept, err := loadState(options)
	if err != nil {
		return err
	}
	if d.DatabaseURL == "" {
		if d.Postgres, err = localpg.Start(ctx, localpg.Options{Dir: options.DataDir}); err != nil {
			return err
		}
		d.DatabaseURL, d.stops = d.Postgres.URL(), append(d.stops, d.Postgres.Stop)
	}
	if err := d.serveSandbox(ctx, options.DataDir, sandbox.Options{Seed: kept.SandboxSeed, DariURLs: []string{d.URL}}, log); err != nil {
		return err
	}

	d.Env = d.Sandbox.Env(d.SandboxURL)
	maps.Copy(d.Env, map[string]string{
		"DATABASE_URL": d.DatabaseURL, "DARI_SECRET_KEY": kept.SecretKey, "DARI_PUBLIC_URL": d.URL, "DARI_ALLOW_PRIVATE_WEBHOOKS": "true",
	})
	if !options.Empty {
		name, url := sandbox.NodeEnv(d.SandboxURL, string(walletNetwork))
		d.Env[name] = url
	}
	maps.Copy(d.Env, options.Env)
	cfg, err := config.Load(d.Env)
	if err != nil {
		return err
	}
	if d.App, err = app.Start(ctx, cfg, listener, log); err != nil {
		return err
	}
	d.stops = append(d.stops, d.App.Stop)
	if err := d.awaitRate(ctx); err != nil {
		return err
	}
	if err := d.furnish(ctx, options, kept); err != nil {
		return err
	}
	return d.serveTour(ctx)
}

func (d *Demo) awaitRate(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, rateTimeout)
	defer cancel()
	for {
		_, stale := d.App.Settings.Get().Rate()
		if stale == nil {
			return nil
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("wait for the sandbox's price: %w", stale)
		case <-time.After(20 * time.Millisecond):
		}
	}
}

// furnish adds what the database lacks: an operator token that works, and the samples.
func (d *Demo) furnish(ctx context.Context, options Options, kept state) error {
	if _, err := d.App.Operators.Authenticate(ctx, kept.OperatorToken); err != nil {
		created, err := d.App.Operators.CreateTokenOnHost(ctx, self.Name, "")
		if err != nil {
			return err
		}
		kept.OperatorToken = created.Token
	}
	d.OperatorToken = kept.OperatorToken
	if kept.Samples != nil {
		if _, err := d.as(ctx, kept.Samples.Shop); err == nil {
			d.Samples = kept.Samples
		}
	}
	if d.Samples == nil && !options.Empty {
		samples, err := d.createSamples(ctx)
		if err != nil {
			return fmt.Errorf("create the samples: %w", err)
		}
		d.Samples, kept.Samples = &samples, &samples
	}
	if d.Samples != nil {
		if err := d.furnishWallet(ctx, d.Samples); err != nil {
			return fmt.Errorf("create the sample wallet: %w", err)
		}
	}
	return kept.save(options.DataDir)
}
