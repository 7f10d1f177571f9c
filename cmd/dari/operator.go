package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin"
	"dari/internal/app"
	"dari/internal/vault"
)

// commandLine is who the action log says ran a command.
var commandLine = actor.Actor{Role: actor.Operator, Name: "command line"}

// withCore runs a one-off command on the database that `dari serve` would use.
func withCore(ctx context.Context, run func(*app.Core) error) error {
	cfg, err := loadConfig()
	if err != nil {
		return err
	}
	core, err := app.Open(ctx, cfg)
	if err != nil {
		return err
	}
	defer core.Close()
	return run(core)
}

type operatorCommands struct {
	Create operatorCreateCommand `cmd:"" help:"Create an operator token or a console admin, and print its secret once."`
}

type operatorCreateCommand struct {
	Name  string `default:"operator" help:"What the action log will call the token's bearer."`
	Login string `help:"Create a console admin with this login instead, and print a one-time password."`
}

func (c operatorCreateCommand) Run(ctx context.Context) error {
	return withCore(ctx, func(core *app.Core) error {
		if c.Login != "" {
			admin, err := core.Staff.Create(ctx, commandLine, admin.NewUser{Login: c.Login, Role: db.StaffRoleADMIN})
			if err != nil {
				return err
			}
			fmt.Fprintf(os.Stderr, "Sign in at /console as %s within 7 days, with this one-time password.\n", admin.Login)
			_, err = fmt.Println(admin.Password)
			return err
		}
		created, err := core.Operators.CreateToken(ctx, commandLine, admin.NewToken{Name: c.Name})
		if err != nil {
			return err
		}
		fmt.Fprintln(os.Stderr, "Keep this token safe; it cannot be shown again.")
		_, err = fmt.Println(created.Token)
		return err
	})
}

type rotateKeyCommand struct{}

func (rotateKeyCommand) Help() string {
	return "Run it with the new key in DARI_SECRET_KEY and the old one in DARI_OLD_SECRET_KEYS, once every process has " +
		"the same two. It is safe while they serve, and may be interrupted and run again."
}

func (rotateKeyCommand) Run(ctx context.Context) error {
	return withCore(ctx, func(core *app.Core) error {
		var left int64
		for _, column := range vault.SealedColumns {
			resealed, remaining, err := core.Vault.Rotate(ctx, core.Pool, column)
			if err != nil {
				return fmt.Errorf("%s: %w", column, err)
			}
			fmt.Printf("%s: %d encrypted again, %d remaining\n", column, resealed, remaining)
			left += remaining
		}
		if left > 0 {
			return errors.New("some values still need an old key: check that every process has the new one, and run this again")
		}
		fmt.Println("Nothing in the database needs an old key. Keep the old keys for as long as you keep older backups.")
		return nil
	})
}
