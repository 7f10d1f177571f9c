// Dari lets a business's users buy and sell USDT for Korean won with each other.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

const (
	exitFailure = 1
	exitUsage   = 2
)

type commands struct {
	ShowVersion versionFlag `name:"version" help:"Print the version and the platform."`

	Demo      demoCommand      `cmd:"" help:"Start Dari with a private PostgreSQL, the sandbox and sample data."`
	Serve     serveCommand     `cmd:"" help:"Run the API, the pages and the workers."`
	Migrate   migrateCommand   `cmd:"" help:"Bring the schema at DATABASE_URL up to date. Serving does this too."`
	Doctor    doctorCommand    `cmd:"" help:"Check the configuration, the database and the outside services."`
	Audit     auditCommand     `cmd:"" help:"Check every invariant against the rows at DATABASE_URL."`
	Operator  operatorCommands `cmd:"" help:"Give operators access."`
	Restore   restoreCommands  `cmd:"" help:"Take a restored backup back into service."`
	RotateKey rotateKeyCommand `cmd:"" help:"Encrypt everything again with DARI_SECRET_KEY."`
	Sandbox   sandboxCommand   `cmd:"" help:"Run stand-ins for the outside services, for development."`
	OpenAPI   openAPICommand   `cmd:"" name:"openapi" help:"Print the API's OpenAPI 3.1 document, as YAML."`
	Version   versionCommand   `cmd:"" help:"Print the version and the platform."`
}

func main() {
	parser := kong.Must(&commands{}, kong.Name("dari"), kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Description("Dari lets a business's users buy and sell USDT for Korean won with each other. "+
			"To try it, run `dari demo`.\n\nCommands exit with 1 on failure and 2 on wrong usage."))
	args := os.Args[1:]
	if len(args) == 0 {
		args = []string{"--help"}
	}
	command, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(os.Stderr, "dari: %v\nRun `dari --help` for usage.\n", err)
		os.Exit(exitUsage)
	}

	ctx, restore := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, restore) // a second signal ends the process at once
	command.BindTo(ctx, (*context.Context)(nil))
	if err := command.Run(); err != nil {
		fmt.Fprintln(os.Stderr, "dari:", err)
		os.Exit(exitFailure)
	}
}
