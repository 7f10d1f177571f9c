// Darilab measures Dari and tries to break it, on real processes and a private PostgreSQL.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

const (
	exitFailure = 1
	exitUsage   = 2
)

// globals are the flags of every command.
type globals struct {
	Dari string `placeholder:"PATH" help:"The dari program. By default the one beside darilab, else the one on PATH, else a fresh build."`
}

type commands struct {
	globals
	Bench benchCommand `cmd:"" help:"Measure speed against pgbench on the same PostgreSQL."`
	Chaos chaosCommand `cmd:"" help:"Trade through random faults, then check that nothing was lost."`
}

func main() {
	var cli commands
	parser := kong.Must(&cli, kong.Name("darilab"), kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Description("Measures Dari and tries to break it. Exits with 1 on failure and 2 on wrong usage."))
	args := os.Args[1:]
	if len(args) == 0 {
		args = []string{"--help"}
	}
	command, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(os.Stderr, "darilab: %v\nRun `darilab --help` for usage.\n", err)
		os.Exit(exitUsage)
	}

	// The signals stay caught, so that a second Ctrl-C cannot cut the clean-up short.
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	command.BindTo(ctx, (*context.Context)(nil))
	if err := command.Run(cli.globals); err != nil {
		fmt.Fprintln(os.Stderr, "darilab:", err)
		os.Exit(exitFailure)
	}
}
