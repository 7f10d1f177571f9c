package main

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"os"
	"strings"

	"github.com/caarlos0/env/v11"

	"dari/internal/app"
	"dari/internal/app/config"
	"dari/internal/http/api"
	"dari/internal/pg"
)

type serveCommand struct {
	Listen string `placeholder:"ADDR" help:"The host and port, instead of DARI_LISTEN (127.0.0.1:8080)."`
}

func (serveCommand) Help() string {
	return `It migrates the database first. Any number of processes may share one. SIGTERM lets requests and jobs finish.

It is configured by variables, all of which docs/operating.md lists. The main ones are:

	DATABASE_URL      postgres://user:password@host/dari (required)
	DARI_SECRET_KEY   32 or more random characters; keep a copy (required)
	DARI_PUBLIC_URL   the address at which users reach Dari
	DARI_CUSTODIAN_*  the wallet service
	DARI_LP_*         the liquidity provider
	DARI_CODEF_*      bank look-ups
	DARI_TELEGRAM_*   the bot`
}

func (c serveCommand) Run(ctx context.Context) error {
	tuneCollector()
	cfg, err := loadConfig()
	if err != nil {
		return err
	}
	log := slog.New(slog.NewJSONHandler(os.Stderr, &slog.HandlerOptions{Level: cfg.LogLevel}))
	slog.SetDefault(log)
	listener, err := app.Listen(ctx, cmp.Or(c.Listen, cfg.Listen))
	if err != nil {
		return err
	}
	dari, err := app.Start(ctx, cfg, listener, log)
	if err != nil {
		return err
	}
	log.InfoContext(ctx, "serving", "url", dari.URL, "version", version())
	defer log.InfoContext(ctx, "stopped")
	return dari.Wait(ctx)
}

func loadConfig() (config.Config, error) { return config.Load(env.ToMap(os.Environ())) }

// databaseURL is for the commands that need no key.
func databaseURL() (string, error) {
	url := strings.TrimSpace(os.Getenv("DATABASE_URL"))
	if url == "" {
		return "", errors.New("DATABASE_URL is not set; it looks like postgres://user:password@host/dari")
	}
	return url, nil
}

type migrateCommand struct{}

func (migrateCommand) Run(ctx context.Context) error {
	url, err := databaseURL()
	if err != nil {
		return err
	}
	return pg.Migrate(ctx, url)
}

type openAPICommand struct{}

func (openAPICommand) Run() error {
	document, err := api.Document()
	if err == nil {
		_, err = os.Stdout.Write(document)
	}
	return err
}
