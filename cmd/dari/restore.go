package main

import (
	"context"
	"fmt"
	"time"

	"dari/internal/actor"
	"dari/internal/app"
	"dari/internal/app/restore"
)

type restoreCommands struct {
	Begin   restoreBeginCommand   `cmd:"" help:"Halt a database that was restored from a backup. Run it before any process serves it."`
	Compare restoreCompareCommand `cmd:"" help:"List what the chain, the custodian and the liquidity provider have that it lacks."`
}

type restoreBeginCommand struct{}

func (restoreBeginCommand) Run(ctx context.Context) error {
	return withCore(ctx, func(core *app.Core) error {
		restoredTo, err := restore.Begin(ctx, core.Pool, actor.OnHost)
		if err == nil {
			fmt.Printf("Dari is halted. The database ends at %s.\nStart `dari serve`, and run `dari restore compare`.\n", restoredTo.UTC().Format(time.RFC3339))
		}
		return err
	})
}

type restoreCompareCommand struct{}

func (restoreCompareCommand) Run(ctx context.Context) error {
	cfg, err := loadConfig()
	if err != nil {
		return err
	}
	return withCore(ctx, func(core *app.Core) error {
		differences, err := restore.Compare(ctx, core.Pool, cfg)
		for _, difference := range differences {
			fmt.Println("-", difference)
		}
		if len(differences) > 0 && err == nil {
			err = fmt.Errorf("differences found: %d", len(differences))
		} else if err == nil {
			fmt.Println("The books agree with the outside. Trades between users that came after the backup are known only to their partners.")
		}
		return err
	})
}
