package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"

	"dari/internal/actor"
	"dari/internal/audit"
	"dari/internal/pg"
)

type auditCommand struct {
	JSON bool `help:"Print the report as JSON."`
}

func (auditCommand) Help() string {
	return "It needs only DATABASE_URL, reads one snapshot, and is safe while Dari serves. " +
		"It prints up to 100 violations of each invariant, and exits with 1 if there are any. " +
		"The result goes to the console, and a violation raises an alert."
}

func (c auditCommand) Run(ctx context.Context) error {
	url, err := databaseURL()
	if err != nil {
		return err
	}
	pool, err := pg.Open(ctx, url, 1)
	if err != nil {
		return err
	}
	defer pool.Close()
	report, err := audit.Run(ctx, pool)
	if err != nil {
		return err
	}
	// A standby or a read-only role can still be audited.
	if err := audit.Store(ctx, pool, actor.Actor{Role: actor.System}, report); err != nil {
		fmt.Fprintln(os.Stderr, "the console will not show this result:", err)
	}
	switch {
	case c.JSON:
		err = json.NewEncoder(os.Stdout).Encode(report)
	case report.Clean:
		fmt.Printf("clean: %d invariants hold (%d ms)\n", report.Checks, report.DurationMs)
	default:
		for _, v := range report.Violations {
			fmt.Printf("%s: %s\n", v.Check, v.Detail)
		}
	}
	if !report.Clean {
		return fmt.Errorf("violations found: %d", len(report.Violations))
	}
	return err
}
