package tree

import (
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	root     = os.DirFS("../../..")
	codeSpan = regexp.MustCompile("`([^`\n]+)`")
)

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := fs.ReadFile(root, name)
	require.NoError(t, err)
	return string(text)
}

// section is the text under a second-level heading.
func section(t *testing.T, page, heading string) string {
	t.Helper()
	_, rest, found := strings.Cut(read(t, page), "\n## "+heading+"\n")
	require.True(t, found, "%s has no section %q", page, heading)
	text, _, _ := strings.Cut(rest, "\n## ")
	return text
}

// layers gives the depth of each directory in the layout's table. A filled first cell starts a layer.
func layers(t *testing.T, layout string) map[string]int {
	t.Helper()
	depths, depth := map[string]int{}, 0
	for _, row := range regexp.MustCompile(`(?m)^\|(.*?)\|(.*?)\|`).FindAllStringSubmatch(layout, -1) {
		if strings.TrimSpace(row[1]) != "" {
			depth++
		}
		for _, name := range codeSpan.FindAllStringSubmatch(row[2], -1) {
			dir, outside := strings.CutPrefix(name[1], "/")
			if !outside {
				dir = "internal/" + dir
			}
			assert.NotContains(t, depths, dir, "listed twice")
			depths[dir] = depth
		}
	}
	return depths
}

// importGraph parses the files itself, so that it sees those of every platform.
func importGraph(t *testing.T) map[string][]string {
	t.Helper()
	graph := map[string][]string{}
	require.NoError(t, fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (name == "dist" || name != "." && strings.HasPrefix(entry.Name(), ".")):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, read(t, name), parser.ImportsOnly)
		require.NoError(t, err)
		imports := graph[path.Dir(name)]
		for _, spec := range file.Imports {
			if dir, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "dari/"); ours && !slices.Contains(imports, dir) {
				imports = append(imports, dir)
			}
		}
		graph[path.Dir(name)] = imports
		return nil
	}))
	return graph
}

func breaches(depths map[string]int, graph map[string][]string) (found []string) {
	unused := maps.Clone(depths)
	depthOf := func(dir string) (int, bool) {
		if _, named := depths[dir]; !named {
			dir = path.Dir(dir) + "/*"
		}
		delete(unused, dir)
		depth, listed := depths[dir]
		return depth, listed
	}
	for dir, imports := range graph {
		own, listed := depthOf(dir)
		if !listed {
			found = append(found, dir+" is not listed")
		}
		for _, imported := range imports {
			if other, listed := depthOf(imported); listed && other <= own {
				found = append(found, fmt.Sprintf("%s imports %s, which is not below it", dir, imported))
			}
		}
	}
	for dir := range unused {
		found = append(found, dir+" is listed but does not exist")
	}
	slices.Sort(found)
	return found
}

func TestImportsGoOnlyDownTheLayers(t *testing.T) {
	t.Parallel()
	for _, breach := range breaches(layers(t, section(t, "docs/architecture.md", "Layout")), importGraph(t)) {
		t.Error("docs/architecture.md, Layout:", breach)
	}
}

func TestEachBreachOfTheLayersIsFound(t *testing.T) {
	t.Parallel()
	depths := layers(t, "| Top | `/cmd/*` | |\n| Middle | `a`, `b` | not `new` |\n| | `gone` | |\n| Bottom | `c` | |\n")
	assert.Equal(t, []string{
		"internal/a imports internal/b, which is not below it",
		"internal/c imports cmd/x, which is not below it",
		"internal/gone is listed but does not exist",
		"internal/new is not listed",
	}, breaches(depths, map[string][]string{
		"cmd/x":        {"internal/a", "internal/c"},
		"internal/a":   {"internal/b", "internal/c"},
		"internal/b":   nil,
		"internal/c":   {"cmd/x"},
		"internal/new": {"internal/c"},
	}))
}
