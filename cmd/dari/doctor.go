package main

import (
	"context"
	"fmt"

	"dari/internal/app/doctor"
)

type doctorCommand struct{}

func (doctorCommand) Help() string {
	return "Run it with the variables of `dari serve`, while that runs. It only reads, and exits with 1 if a check fails. " +
		"A warning is about something that Dari can run without."
}

func (doctorCommand) Run(ctx context.Context) error {
	cfg, err := loadConfig()
	if err != nil {
		return err
	}
	failed := 0
	for _, finding := range doctor.Examine(ctx, cfg) {
		fmt.Printf("%-5s %s: %s\n", finding.Verdict, finding.Check, finding.Text)
		if finding.Verdict == doctor.Fail {
			failed++
		}
	}
	if failed > 0 {
		return fmt.Errorf("checks failed: %d", failed)
	}
	return nil
}
