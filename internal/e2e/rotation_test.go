package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/secret"
	"dari/internal/vault"
)

func TestRotationCoversEverySealedColumn(t *testing.T) {
	t.Parallel()
	var covered []string
	for _, column := range vault.SealedColumns {
		covered = append(covered, column.String())
	}
	assert.ElementsMatch(t, covered, world.Query[[]string](world.New(t), `
		SELECT array_agg(table_name || '.' || column_name) FROM information_schema.columns
		WHERE table_schema = 'public' AND column_name LIKE '%\_sealed'`), "add the column to vault.SealedColumns")
}

func TestTheKeyIsRotatedWhileProcessesServe(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	oldKey, newKey := w.Env["DARI_SECRET_KEY"], secret.NewCode("new_secret")
	restartWith := func(current, older string) error {
		w.Env["DARI_SECRET_KEY"], w.Env["DARI_OLD_SECRET_KEYS"] = current, older
		return w.TryRestart()
	}
	rotate := func() (remaining int64) {
		for _, column := range vault.SealedColumns {
			_, left, err := w.App.Vault.Rotate(w.Ctx, w.DB, column)
			require.NoError(t, err)
			remaining += left
		}
		return remaining
	}
	shop := w.Partner()
	member, page := shop.Member("s", "홍길동"), shop.AsSeller("s")
	// More than two batches.
	w.Exec(`INSERT INTO bank_accounts (bank_code, holder_name, number_sealed, fingerprint)
		SELECT bank_code, n::text, number_sealed, fingerprint FROM bank_accounts, generate_series(1, 1100) n`)

	require.ErrorContains(t, restartWith(newKey, ""), "DARI_SECRET_KEY is not the key")
	require.NoError(t, restartWith(newKey, oldKey))
	commit := w.Hold(`SELECT FROM bank_accounts WHERE id = 1 FOR NO KEY UPDATE`)
	assert.EqualValues(t, 1, rotate(), "a locked row is left, and counted")
	commit()
	require.ErrorContains(t, restartWith(newKey, ""), "bank_accounts.number_sealed has values encrypted with another key")

	require.NoError(t, restartWith(newKey, oldKey))
	for n := range 3 {
		shop.Member(fmt.Sprint(n), "김철수")
	}
	assert.Zero(t, rotate())
	require.Error(t, restartWith(oldKey, ""))
	require.NoError(t, restartWith(newKey, ""))
	assert.Equal(t, member, world.OK[client.Member](shop.GetMember(w.Ctx, "s")))
	_, err := w.App.Vault.Bearer("seller", page.Token)
	assert.NoError(t, err, "tokens outlive a rotation")
}
