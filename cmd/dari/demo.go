package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/caarlos0/env/v11"

	"dari/internal/dev/demo"
	"dari/internal/dev/sandbox"
)

type demoCommand struct {
	Listen string `default:"127.0.0.1:8080" placeholder:"ADDR" help:"The host and port (${default}). Port 0 picks a free one."`
	Data   string `type:"path" placeholder:"DIR" help:"Keep the data and the keys here for the next run."`
	Empty  bool   `help:"Create no sample partners or sellers."`
	JSON   bool   `name:"json" help:"Once ready, print one line of JSON for programs."`
}

func (demoCommand) Help() string {
	return "It prints where to click, and the keys. It calls no real service but a node that DARI_CHAIN_* names, and moves no real money. " +
		"Without --data, nothing is kept.\n\n" +
		"It uses the database at DATABASE_URL if that is set. Otherwise it starts the PostgreSQL in DARI_PG_BIN, " +
		"or an installed one, or a copy that it downloads."
}

func (c demoCommand) Run(ctx context.Context) error {
	log := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn}))
	slog.SetDefault(log)
	running, err := demo.Start(ctx, demo.Options{
		Listen: c.Listen, DataDir: c.Data, Empty: c.Empty, DatabaseURL: strings.TrimSpace(os.Getenv("DATABASE_URL")), Log: log,
		Env: chainVariables(),
	})
	if err != nil {
		return err
	}
	if c.JSON {
		err = json.NewEncoder(os.Stdout).Encode(running)
	} else {
		err = running.Describe(ctx, os.Stdout)
	}
	if err == nil {
		err = running.App.Wait(ctx)
	}
	return errors.Join(err, running.Stop())
}

// chainVariables are the only ones, besides the database's, that a demo takes from its environment.
func chainVariables() map[string]string {
	variables := env.ToMap(os.Environ())
	maps.DeleteFunc(variables, func(name, _ string) bool { return !strings.HasPrefix(name, "DARI_CHAIN_") })
	return variables
}

type sandboxCommand struct {
	Listen  string   `default:"127.0.0.1:8090" placeholder:"ADDR" help:"The host and port (${default}). Its controls have no authentication."`
	DariURL []string `name:"dari-url" default:"http://127.0.0.1:8080" placeholder:"URL" help:"Where callbacks go (${default})."`
	Seed    string   `help:"Fixes its credentials, which are otherwise new on each run."`
}

func (sandboxCommand) Help() string {
	return "It plays the banks, the liquidity provider, the custodian, Telegram and the price feeds, and needs no database. " +
		"It prints the variables with which `dari serve` reaches it. docs/sandbox.md lists its controls."
}

func (c sandboxCommand) Run(ctx context.Context) error {
	box, err := demo.ServeSandbox(ctx, c.Listen, sandbox.Options{Seed: c.Seed, DariURLs: c.DariURL}, slog.Default())
	if err != nil {
		return err
	}
	env := box.Env(box.URL)
	for _, name := range slices.Sorted(maps.Keys(env)) {
		fmt.Printf("export %s=%s\n", name, env[name])
	}
	fmt.Fprintf(os.Stderr, "The sandbox is at %s. Stop it with Ctrl-C.\n", box.URL)
	<-ctx.Done()
	return box.Stop()
}
