// Package pgtest gives each test a migrated PostgreSQL database of its own,
// copied from a template. The server is the one at DATABASE_URL, or else a
// private one. A failed test's database stays for as long as the server does.
package pgtest

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // the driver that pgtestdb opens
	"github.com/peterldowns/pgtestdb"
	"github.com/peterldowns/pgtestdb/migrators/common"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/localpg"
	"dari/internal/pg"
	"dari/sql/migrations"
)

// poolSize lets a race test have every contender on a connection of its own.
const poolSize = 24

var (
	inMain  bool
	private *localpg.Server
)

// Main runs a package's tests and then stops the private server, if any test
// needed one. Call it from TestMain.
func Main(m *testing.M) {
	inMain = true
	code := m.Run()
	if private != nil {
		if err := private.Stop(); err != nil {
			fmt.Fprintln(os.Stderr, "pgtest:", err)
			code = 1
		}
	}
	os.Exit(code)
}

// New returns a pool on a fresh database. Both last until the test ends.
func New(t testing.TB) *pg.Pool {
	t.Helper()
	pool, err := pg.Open(context.WithoutCancel(t.Context()), URL(t), poolSize)
	require.NoError(t, err)
	t.Cleanup(pool.Close)
	return pool
}

// URL returns the address of a fresh database, which lasts until the test ends.
func URL(t testing.TB) string {
	t.Helper()
	require.True(t, inMain, "this package needs: func TestMain(m *testing.M) { pgtest.Main(m) }")
	config, err := server()
	require.NoError(t, err)
	return pgtestdb.Custom(t, config, migrator{}).URL()
}

var server = sync.OnceValues(func() (_ pgtestdb.Config, err error) {
	address := os.Getenv("DATABASE_URL")
	if address == "" {
		if private, err = localpg.Start(context.Background(), localpg.Options{}); err != nil {
			return pgtestdb.Config{}, err
		}
		address = private.URL()
	}
	u, err := url.Parse(address)
	if err != nil || u.User.Username() == "" {
		return pgtestdb.Config{}, errors.New("DATABASE_URL must look like postgres://user:password@host/database")
	}
	// pgtestdb joins these into a URL as they are, so they stay escaped.
	user, password, _ := strings.Cut(u.User.String(), ":")
	return pgtestdb.Config{
		DriverName: "pgx",
		Host:       strings.TrimSuffix(u.Host, ":"+u.Port()),
		Port:       cmp.Or(u.Port(), "5432"),
		User:       user,
		Password:   password,
		Database:   strings.TrimPrefix(u.EscapedPath(), "/"),
		Options:    u.RawQuery,
		// Left to itself, pgtestdb would add a role with a well-known password to the server.
		TestRole:                  &pgtestdb.Role{Username: user, Password: password},
		ForceTerminateConnections: true,
	}, nil
})

// migrator builds the template, once for each version of the migrations.
type migrator struct{}

var migrationsHash = sync.OnceValues(func() (string, error) { return common.HashDirs(migrations.FS, "*", ".") })

func (migrator) Hash() (string, error) { return migrationsHash() }

func (migrator) Migrate(ctx context.Context, _ *sql.DB, template pgtestdb.Config) error {
	return pg.Migrate(ctx, template.URL())
}
