package db_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/pg/pgtest"
)

type plan struct {
	Relation  string `json:"Relation Name"`
	Index     string `json:"Index Name"`
	IndexCond string `json:"Index Cond"`
	Filter    string
	Plans     []plan
}

var (
	generatedQuery = regexp.MustCompile("(?s)`(-- name: (\\w+) .*?)`")
	// A key names one row, or one order's or one user's few.
	keyEquals = regexp.MustCompile(`\((\w+\.)?(id|code|key|partner_user_id|(link|leg|case|reservation|deposit_order|withdraw_order)_id) = `)
)

var smallTables = map[string]bool{"partners": true, "advertisers": true}

// unkeyed lists the scans that are given a key, and read many rows to find it.
func (p plan) unkeyed() (scans []string) {
	// PostgreSQL 18 prints a comparison with a subquery as "(ANY (id = …", which would pass for a key.
	filter := strings.ReplaceAll(p.Filter, "(ANY (", "")
	if p.Index != "" && !smallTables[p.Relation] && keyEquals.MatchString(filter) && !keyEquals.MatchString(p.IndexCond) {
		scans = append(scans, fmt.Sprintf("%s by %s %s, filtering %s", p.Relation, p.Index, p.IndexCond, p.Filter))
	}
	for _, child := range p.Plans {
		scans = append(scans, child.unkeyed()...)
	}
	return scans
}

// A plan is made once and kept. While a table or a partial index is nearly empty, every way to read
// it looks equally cheap, and the planner's pick among them must still be right when it has grown.
// So a query that has a key writes a guard that matches a partial index as "(guard) IS TRUE", which
// the planner cannot use.
func TestEveryQueryLooksItsKeysUp(t *testing.T) {
	t.Parallel()
	for name, setUp := range map[string]string{
		"on empty tables": "",
		"whichever partial index tempts it": `UPDATE pg_index SET indisvalid = false
			WHERE indpred IS NULL AND indrelid IN (SELECT indrelid FROM pg_index WHERE indpred IS NOT NULL)`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			ctx := t.Context()
			conn, err := pgtest.New(t).Conns().Acquire(ctx)
			require.NoError(t, err)
			defer conn.Release()
			_, err = conn.Exec(ctx, setUp)
			require.NoError(t, err)

			for query, sql := range generatedQueries(t) {
				// The audit reads whole tables, and ON CONFLICT needs the indexes that were hidden.
				if strings.HasPrefix(query, "Audit") || (setUp != "" && strings.Contains(sql, "ON CONFLICT")) {
					continue
				}
				assert.Empty(t, explain(t, conn.Conn(), query, sql).unkeyed(), query)
			}
		})
	}
}

// Any other index would have the matcher read and sort every order in the pool.
func TestTheMatcherCanUseNoPartialIndexButItsOwn(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	pgtest.Exec(t, pool, `DROP INDEX withdraw_orders_largest;
		UPDATE pg_index SET indisvalid = false WHERE indrelid = 'withdraw_orders'::regclass AND indpred IS NULL`)
	conn, err := pool.Conns().Acquire(t.Context())
	require.NoError(t, err)
	defer conn.Release()

	queries := generatedQueries(t)
	for _, query := range []string{"BuyableLockOne", "BuyableLockLargest", "BuyableListLargest", "WaitingMarketList", "DepositOrderListCoverable"} {
		assert.NotContains(t, fmt.Sprint(explain(t, conn.Conn(), query, queries[query])), "withdraw_orders_", query)
	}
}

func explain(t *testing.T, conn *pgx.Conn, query, sql string) plan {
	t.Helper()
	prepared, err := conn.Prepare(t.Context(), strings.ToLower(query), sql)
	require.NoError(t, err, query)
	statement := "EXPLAIN (FORMAT JSON) EXECUTE " + query
	if n := len(prepared.ParamOIDs); n > 0 {
		statement += "(NULL" + strings.Repeat(", NULL", n-1) + ")"
	}
	var explained []struct{ Plan plan }
	require.NoError(t, conn.QueryRow(t.Context(), statement).Scan(&explained), query)
	return explained[0].Plan
}

func generatedQueries(t *testing.T) map[string]string {
	t.Helper()
	files, err := filepath.Glob("*.sql.go")
	require.NoError(t, err)
	queries := map[string]string{}
	for _, file := range files {
		source, err := os.ReadFile(file)
		require.NoError(t, err)
		for _, query := range generatedQuery.FindAllStringSubmatch(string(source), -1) {
			queries[query[2]] = query[1]
		}
	}
	require.Greater(t, len(queries), 200)
	return queries
}
