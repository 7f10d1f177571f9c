// Command withpg runs a command with DATABASE_URL set to a private PostgreSQL
// that lasts as long as the command does, and with that server's programs first on
// PATH. `make test` uses it to give all packages one server. A DATABASE_URL that is
// already set is left alone.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"syscall"

	"dari/internal/dev/localpg"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "withpg:", err)
		os.Exit(1)
	}
}

func run(args []string) (err error) {
	if len(args) == 0 {
		return errors.New("usage: withpg COMMAND [ARGUMENT...]")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	if os.Getenv("DATABASE_URL") != "" {
		return cmd.Run()
	}
	// The tests that crash a server start their own, so this one need not wait for the disk.
	server, err := localpg.Start(ctx, localpg.Options{Settings: map[string]string{"fsync": "off"}})
	if err != nil {
		return err
	}
	cmd.Env = append(os.Environ(), "DATABASE_URL="+server.URL(), "PATH="+server.BinDir()+":"+os.Getenv("PATH"))
	return errors.Join(cmd.Run(), server.Stop())
}
