package vault

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"dari/internal/pg"
	"dari/internal/secret"
)

// SealedColumn holds values that were sealed for one purpose. Its name ends in _sealed.
type SealedColumn struct{ Table, Column, Purpose string }

// SealedColumns lists every one, so that rotation and the check at start miss none.
var SealedColumns = []SealedColumn{
	{"bank_accounts", "number_sealed", purposeAccountNumber},
	{"bank_connections", "connection_sealed", PurposeBankConnection},
	{"bank_connections", "extras_sealed", PurposeBankConnection},
	{"signing_key", "key_sealed", purposeSigningKey},
	{"staff", "totp_sealed", PurposeAuthenticator},
	{"webhook_endpoints", "secret_sealed", PurposeWebhookSecret},
	{"webhook_endpoints", "old_secret_sealed", PurposeWebhookSecret},
}

func (c SealedColumn) String() string { return c.Table + "." + c.Column }

// These statements serve every sealed column, which sqlc cannot express. %[1]s is the table and
// %[2]s the column; a sealed value starts with its key's id.
const (
	keysInUse = `SELECT DISTINCT substring(%[2]s FOR 4) FROM %[1]s WHERE length(%[2]s) > 0`
	staleRows = ` FROM %[1]s WHERE length(%[2]s) > 0 AND substring(%[2]s FOR 4) <> $1`
	// Skipping locked rows means that rotation never waits, and so cannot deadlock with a command.
	reseal = `WITH free AS (
			SELECT t.ctid AS place, n.fresh
			FROM unnest($1::tid[], $2::bytea[], $3::bytea[]) n (place, old, fresh)
			JOIN %[1]s t ON t.ctid = n.place AND t.%[2]s = n.old
			FOR NO KEY UPDATE OF t SKIP LOCKED)
		UPDATE %[1]s t SET %[2]s = free.fresh FROM free WHERE t.ctid = free.place`

	rotationBatch = 500
)

func (c SealedColumn) sql(statement string) string { return fmt.Sprintf(statement, c.Table, c.Column) }

// CheckKeys fails if anything stored was sealed with a key that this process lacks.
func (v *Vault) CheckKeys(ctx context.Context, pool *pg.Pool) error {
	for _, column := range SealedColumns {
		rows, _ := pool.Conns().Query(ctx, column.sql(keysInUse)) // the rows carry the error
		ids, err := pgx.CollectRows(rows, pgx.RowTo[[]byte])
		if err != nil {
			return fmt.Errorf("%s: %w", column, err)
		}
		for _, id := range ids {
			if _, err := v.Open(column.Purpose, id); errors.Is(err, secret.ErrUnknownKey) {
				return fmt.Errorf("%s has values encrypted with another key: list it in DARI_OLD_SECRET_KEYS, and run `dari rotate-key`", column)
			}
		}
	}
	return nil
}

// Rotate seals a column's values again under the current key, and counts those that an older key
// still seals. It is safe beside running processes: a row that changes meanwhile is left alone.
func (v *Vault) Rotate(ctx context.Context, pool *pg.Pool, column SealedColumn) (resealed, remaining int64, err error) {
	conns := pool.Conns()
	var places []pgtype.TID
	var old, fresh [][]byte
	send := func() error {
		tag, err := conns.Exec(ctx, column.sql(reseal), places, old, fresh)
		resealed += tag.RowsAffected()
		places, old, fresh = nil, nil, nil
		return err
	}
	var row pgtype.TID
	var sealed []byte
	rows, _ := conns.Query(ctx, column.sql("SELECT ctid, %[2]s"+staleRows), v.KeyID()) // the rows carry the error
	_, err = pgx.ForEachRow(rows, []any{&row, &sealed}, func() error {
		plain, err := v.Open(column.Purpose, sealed)
		if err != nil {
			return err
		}
		places, old, fresh = append(places, row), append(old, sealed), append(fresh, v.Seal(column.Purpose, plain))
		if len(places) < rotationBatch {
			return nil
		}
		return send()
	})
	if err == nil {
		err = send()
	}
	if err == nil {
		err = conns.QueryRow(ctx, column.sql("SELECT count(*)"+staleRows), v.KeyID()).Scan(&remaining)
	}
	return resealed, remaining, err
}
