package bench

import (
	"context"
	"fmt"
	"net/url"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"syscall"
	"time"
)

const yardstickDatabase = "yardstick"

var tps = regexp.MustCompile(`tps = ([0-9.]+)`)

func (l *lab) pgbench(ctx context.Context, args ...string) ([]byte, error) {
	target, err := url.Parse(l.Postgres.URL())
	if err != nil {
		return nil, err
	}
	target.Path = yardstickDatabase
	program := filepath.Join(l.Postgres.BinDir(), "pgbench")
	output, err := exec.CommandContext(ctx, program, append(args, target.String())...).CombinedOutput()
	if err != nil {
		return nil, fmt.Errorf("pgbench: %w\n%s", err, output)
	}
	return output, nil
}

func (l *lab) prepareYardstick(ctx context.Context) error {
	l.say("loading pgbench's tables")
	if _, err := l.DB.Conns().Exec(ctx, "CREATE DATABASE "+yardstickDatabase); err != nil {
		return err
	}
	_, err := l.pgbench(ctx, "--initialize", "--scale=20", "--quiet")
	return err
}

// yardstick is the rate of pgbench's TPC-B-like transaction, with as many clients as a scenario has.
func (l *lab) yardstick(ctx context.Context) (float64, error) {
	if err := l.quiet(ctx); err != nil {
		return 0, err
	}
	seconds := strconv.Itoa(max(1, int(l.Duration/time.Second)))
	output, err := l.pgbench(ctx, "-M", "prepared", "-c", strconv.Itoa(clients), "-j", "2", "-T", seconds)
	if err != nil {
		return 0, err
	}
	found := tps.FindSubmatch(output)
	if found == nil {
		return 0, fmt.Errorf("pgbench printed no rate:\n%s", output)
	}
	rate, err := strconv.ParseFloat(string(found[1]), 64) //nolint:forbidigo // a speed, not an amount
	l.say("  pgbench: %.0f a second", rate)
	return rate, err
}

// quiet waits until nothing is left over from the last measurement. Work that ran on into the
// yardstick would slow it, and so flatter every ratio.
func (l *lab) quiet(ctx context.Context) error {
	const busy = `
		SELECT EXISTS (SELECT FROM river_job WHERE state IN ('available', 'running', 'scheduled')
		                                       AND scheduled_at < now() + interval '1 minute')
		    OR EXISTS (SELECT FROM event_outbox)
		    OR EXISTS (SELECT FROM pg_stat_activity WHERE backend_type = 'autovacuum worker')`
	syscall.Sync() // or the kernel writes back the last step's pages in the middle of this one
	return until(ctx, 10*time.Minute, "background work to end", func() (bool, error) {
		var working bool
		err := l.DB.Conns().QueryRow(ctx, busy).Scan(&working)
		return !working, err
	})
}

func until(ctx context.Context, limit time.Duration, what string, done func() (bool, error)) error {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	for {
		if ok, err := done(); ok || err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("wait for %s: %w", what, ctx.Err())
		case <-time.After(50 * time.Millisecond):
		}
	}
}
