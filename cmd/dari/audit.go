package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"

	"dari/internal/audit"
	"dari/internal/pg"
)

type auditCommand struct {
	JSON bool `help:"Print the report as JSON."`
}

func (auditCommand) Help() string {
	return "It needs only DATABASE_URL, reads one snapshot, and is safe while Dari serves. " +
		"It prints up to 100 violations of each invariant, and exits with 1 if there are any."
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
	switch {
	case err != nil:
		return err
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
