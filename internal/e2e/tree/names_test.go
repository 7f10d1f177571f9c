package tree

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// cited gathers the code spans of a page's tables, by the heading of their column.
func cited(markdown string) map[string][]string {
	names := map[string][]string{}
	for _, table := range regexp.MustCompile(`(?m)(^\|.*\n)+`).FindAllString(markdown, -1) {
		headings, rows, _ := strings.Cut(table, "\n")
		columns := strings.Split(headings, "|")
		for row := range strings.Lines(rows) {
			for i, cell := range strings.Split(row, "|") {
				for _, span := range codeSpan.FindAllStringSubmatch(cell, -1) {
					column := strings.TrimSpace(columns[i])
					names[column] = append(names[column], span[1])
				}
			}
		}
	}
	return names
}

// declared is what a pattern's group matches in the files.
func declared(t *testing.T, pattern string, files ...string) (names []string) {
	t.Helper()
	shape := regexp.MustCompile(pattern)
	for _, file := range files {
		for _, match := range shape.FindAllStringSubmatch(read(t, file), -1) {
			names = append(names, match[1])
		}
	}
	return names
}

func TestEveryNameInTheArchitectureExists(t *testing.T) {
	t.Parallel()
	var files []string
	for _, file := range slices.Concat(glob(t, "internal/*/*.go"), glob(t, "internal/*/*/*.go")) {
		files = append(files, strings.TrimPrefix(file, "internal/"))
	}
	queries := declared(t, `(?m)^-- name: (\w+)`, glob(t, "sql/queries/*.sql")...)
	schema := declared(t, `(?m)(?:CONSTRAINT|INDEX|TRIGGER|VIEW|FUNCTION|^ {3}) ([a-z]\w+)`, glob(t, "sql/migrations/*.sql")...)
	checks := declared(t, `\{"([\w-]+)", \(\*db\.Queries\)`, "internal/audit/audit.go")
	tests := declared(t, `(?m)^func (Test\w+)\(`,
		slices.Concat(glob(t, "db/*_test.go"), glob(t, "internal/*/*_test.go"), glob(t, "internal/*/*/*_test.go"), glob(t, "internal/*/*/*/*_test.go"))...)

	names := cited(read(t, "docs/architecture.md") + "\n" + read(t, "docs/invariants.md"))
	for column, known := range map[string][]string{
		"Files": files, "Queries": queries, "SQL": slices.Concat(queries, schema), "Test": tests,
	} {
		require.NotEmpty(t, names[column], column)
		for _, name := range names[column] {
			assert.True(t, slices.Contains(known, name), "docs/architecture.md or invariants.md, %s: there is no %s", column, name)
		}
	}
	assert.ElementsMatch(t, checks, names["Audit check"], "docs/invariants.md needs each of the audit's checks once")
}
