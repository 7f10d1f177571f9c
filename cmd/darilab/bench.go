package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"text/tabwriter"
	"time"

	"dari/internal/dev/lab/bench"
)

type benchCommand struct {
	Scenarios []string      `arg:"" optional:"" name:"scenario" help:"trade, trade-widget, trade-split, trade-bank, trade-webhooks, trade-lp, transfer, match-hot, match, slow-lp, reprice, large, reads, watchers, chain, deadlines or neighbours. By default, all but the last two."`
	Duration  time.Duration `default:"10s" help:"How long each scenario, and each run of pgbench, lasts."`
	JSON      bool          `help:"Print one JSON object a line instead of a table."`
	Processes int           `default:"1" help:"How many dari serve share the load."`
	Seed      uint64        `default:"1" help:"Chooses the amounts."`
	Sellers   int           `default:"10000" help:"How many sellers wait in the pool."`
	SellerKRW int64         `name:"seller-krw" default:"20000000" help:"The largest withdraw order. The smallest is a twentieth of it."`
	BuyerKRW  int64         `name:"buyer-krw" default:"1000000" help:"The largest deposit order. The smallest is a twentieth of it."`
	Skew      float64       `default:"0" help:"The share of all users, from 0 to 1, who belong to one partner."`
}

func (c *benchCommand) Validate() error {
	const smallestMost = 200_000 // a twentieth of it is the smallest order that Dari takes
	switch {
	case c.Duration < time.Second || c.Processes < 1 || c.Sellers < 1:
		return errors.New("--duration must be 1s or more, and --processes and --sellers 1 or more")
	case min(c.SellerKRW, c.BuyerKRW) < smallestMost:
		return fmt.Errorf("--seller-krw and --buyer-krw must be %d or more", smallestMost)
	}
	return nil
}

func (c *benchCommand) Run(ctx context.Context, g globals) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	rows := 0
	err := bench.Run(ctx, bench.Options{
		Scenarios: c.Scenarios, Duration: c.Duration, Dari: g.Dari, Processes: c.Processes, Seed: c.Seed,
		Sellers: c.Sellers, SellerKRW: c.SellerKRW, BuyerKRW: c.BuyerKRW, Skew: c.Skew, Progress: os.Stderr,
	}, func(r bench.Result) {
		if c.JSON {
			_ = json.NewEncoder(os.Stdout).Encode(r)
			return
		}
		if rows++; rows == 1 {
			fmt.Fprintln(table, "scenario\tper second\tpgbench\tratio\trelative\tp50 ms\tp99 ms\tMB\ttarget\tmet")
		}
		relative := "-"
		if r.Relative != 0 {
			relative = fmt.Sprintf("%.2f", r.Relative)
		}
		fmt.Fprintf(table, "%s\t%.0f\t%.0f\t%.3f\t%s\t%.1f\t%.1f\t%.0f\t%s\t%t\n",
			r.Scenario, r.PerSecond, r.Yardstick, r.Ratio, relative, r.P50Ms, r.P99Ms, r.RSSMb, r.Target, r.Met)
	})
	return errors.Join(err, table.Flush())
}
