package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin"
	"dari/internal/app"
	"dari/internal/vault"
	"dari/internal/view"
)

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
	Create  operatorCreateCommand  `cmd:"" help:"Create an operator token or a console admin, and print its secret once."`
	List    operatorListCommand    `cmd:"" help:"List the people who have a token or may sign in."`
	Disable operatorDisableCommand `cmd:"" help:"Disable a person and end their tokens, with no approval."`
}

type operatorCreateCommand struct {
	Name  string `default:"operator" help:"The token's name. Unless --for is given, a new admin of this name owns it."`
	For   string `xor:"kind" placeholder:"LOGIN" help:"Make the token for this admin, who then does not count as two people."`
	Login string `xor:"kind" help:"Create a console admin with this login instead, and print a one-time password."`
}

func (c operatorCreateCommand) Run(ctx context.Context) error {
	return withCore(ctx, func(core *app.Core) error {
		if c.Login != "" {
			admin, err := core.Staff.Create(ctx, actor.OnHost, admin.NewUser{Login: c.Login, Role: db.StaffRoleADMIN, Person: strings.ToLower(c.Login)})
			if err != nil {
				return err
			}
			fmt.Fprintf(os.Stderr, "Sign in at /console as %s within 7 days, with this one-time password.\n", admin.Login)
			_, err = fmt.Println(admin.Password)
			return err
		}
		created, err := core.Operators.CreateTokenOnHost(ctx, c.Name, c.For)
		if err != nil {
			return err
		}
		fmt.Fprintln(os.Stderr, "Keep this token safe; it cannot be shown again.")
		_, err = fmt.Println(created.Token)
		return err
	})
}

type operatorListCommand struct{}

func (operatorListCommand) Run(ctx context.Context) error {
	return withCore(ctx, func(core *app.Core) error {
		table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
		for page := (view.Page{Limit: 500}); ; {
			people, err := core.Staff.List(ctx, actor.OnHost, page)
			if err != nil {
				return err
			}
			for _, p := range people.Items {
				fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", p.Login, p.Role, map[bool]string{true: "disabled", false: "active"}[p.Disabled], p.PartnerName)
			}
			if people.NextCursor == nil {
				return table.Flush()
			}
			page.Cursor = *people.NextCursor
		}
	})
}

type operatorDisableCommand struct {
	Login string `arg:"" help:"The person, as dari operator list names them."`
}

func (c operatorDisableCommand) Run(ctx context.Context) error {
	return withCore(ctx, func(core *app.Core) error { return core.Staff.DisableOnHost(ctx, c.Login) })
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
