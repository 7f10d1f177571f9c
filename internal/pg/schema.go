package pg

import (
	"context"
	"errors"
	"io/fs"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/pressly/goose/v3"

	"dari/sql/migrations"
)

// SchemaVersions reads the database's version and this program's. Unlike goose, it creates nothing.
func (p *Pool) SchemaVersions(ctx context.Context) (current, known int64, err error) {
	const undefinedTable = "42P01"
	err = p.conns.QueryRow(ctx, "SELECT max(version_id) FROM "+goose.DefaultTablename).Scan(&current)
	if server, ok := errors.AsType[*pgconn.PgError](err); err != nil && (!ok || server.Code != undefinedTable) {
		return 0, 0, err
	}
	names, err := fs.Glob(migrations.FS, "*.sql")
	if err != nil {
		return 0, 0, err
	}
	known, err = goose.NumericComponent(names[len(names)-1])
	return current, known, err
}
