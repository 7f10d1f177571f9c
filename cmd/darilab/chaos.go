package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"time"

	"dari/internal/dev/lab/chaos"
)

type chaosCommand struct {
	Seed     *uint64       `placeholder:"N" help:"Fixes what people try and the order of the faults. Random unless given."`
	Duration time.Duration `default:"1m" placeholder:"D" help:"How long the faults last (${default})."`
	Rate     int           `default:"40" placeholder:"N" help:"The most orders a second (${default})."`
}

func (chaosCommand) Help() string {
	return "It runs three `dari serve` processes on a private PostgreSQL. It exits with 1, and keeps their logs, " +
		"if anything was lost, stranded or leaked. docs/testing.md lists the faults and the checks."
}

func (c chaosCommand) Validate() error {
	if c.Duration < time.Second || c.Rate < 1 {
		return errors.New("--duration must be at least 1s, and --rate at least 1")
	}
	return nil
}

func (c chaosCommand) Run(ctx context.Context, g globals) error {
	if c.Seed == nil {
		c.Seed = new(rand.Uint64N(1_000_000))
	}
	runtime.GOMAXPROCS(1) // the run mostly waits, and the processor is better spent on Dari
	fmt.Printf("seed %d: %s of faults, up to %d orders a second\n", *c.Seed, c.Duration, c.Rate)
	report, err := chaos.Run(ctx, chaos.Options{Dari: g.Dari, Seed: *c.Seed, Duration: c.Duration, Rate: c.Rate, Progress: os.Stderr})
	if err == nil {
		err = report.Print(os.Stdout)
	}
	if report.LogDir != "" {
		err = errors.Join(err, fmt.Errorf("seed %d failed; the logs are in %s", *c.Seed, report.LogDir))
	}
	return err
}
