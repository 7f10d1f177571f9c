package pgtest_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/pg/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func TestEachDatabaseIsMigratedAndApart(t *testing.T) {
	t.Parallel()
	for range 2 {
		pool := pgtest.New(t).Conns()
		var rows int
		require.NoError(t, pool.QueryRow(t.Context(), "SELECT count(*) FROM settings").Scan(&rows))
		assert.Equal(t, 1, rows)
		_, err := pool.Exec(t.Context(), "CREATE TABLE only_once ()")
		require.NoError(t, err)
	}
}
