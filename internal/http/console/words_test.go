package console

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"text/template/parse"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/fault"
	"dari/internal/view"
)

// textArguments says which arguments of a function are English texts, in templates and in Go.
var textArguments = map[string][]int{"t": {0}, "T": {0}, "orNone": {0}, "Field": {2, 4}, "Select": {1}, "Button": {0, 1}, "Tab": {0}}

func walkTemplate(node parse.Node, visit func(parse.Node)) {
	var below []parse.Node
	switch n := node.(type) {
	case *parse.ListNode:
		if n == nil {
			return
		}
		below = n.Nodes
	case *parse.PipeNode:
		if n == nil {
			return
		}
		for _, command := range n.Cmds {
			below = append(below, command)
		}
	case *parse.CommandNode:
		below = n.Args
	case *parse.ActionNode:
		below = []parse.Node{n.Pipe}
	case *parse.TemplateNode:
		below = []parse.Node{n.Pipe}
	case *parse.IfNode:
		below = []parse.Node{n.Pipe, n.List, n.ElseList}
	case *parse.WithNode:
		below = []parse.Node{n.Pipe, n.List, n.ElseList}
	case *parse.RangeNode:
		below = []parse.Node{n.Pipe, n.List, n.ElseList}
	}
	visit(node)
	for _, child := range below {
		walkTemplate(child, visit)
	}
}

func textsInTemplates() (texts []string) {
	for _, each := range new(speaker).withTemplates().templates.Templates() {
		if each.Tree == nil {
			continue
		}
		walkTemplate(each.Tree.Root, func(node parse.Node) {
			var args []parse.Node
			switch n := node.(type) {
			case *parse.TemplateNode:
				if n.Name == "empty" {
					args = n.Pipe.Cmds[0].Args
				}
			case *parse.CommandNode:
				name := n.Args[0].String()
				for _, i := range textArguments[name[strings.LastIndexByte(name, '.')+1:]] {
					args = append(args, n.Args[min(i+1, len(n.Args)-1)])
				}
			}
			for _, arg := range args {
				if text, ok := arg.(*parse.StringNode); ok {
					texts = append(texts, text.Text)
				}
			}
		})
	}
	return texts
}

// walkSource visits every node of the files that match, other than tests.
func walkSource(t *testing.T, pattern string, visit func(ast.Node)) {
	t.Helper()
	names, err := filepath.Glob(pattern)
	require.NoError(t, err)
	require.NotEmpty(t, names)
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		require.NoError(t, err)
		ast.Inspect(file, func(node ast.Node) bool { visit(node); return true })
	}
}

func literal(node ast.Expr) string {
	if lit, ok := node.(*ast.BasicLit); ok {
		text, _ := strconv.Unquote(lit.Value)
		return text
	}
	return ""
}

// arguments finds the strings that are given to methods, at the places that wanted has for each.
func arguments(t *testing.T, pattern string, wanted map[string][]int) (found []string) {
	t.Helper()
	walkSource(t, pattern, func(node ast.Node) {
		if call, ok := node.(*ast.CallExpr); ok {
			if method, ok := call.Fun.(*ast.SelectorExpr); ok {
				if from, ok := method.X.(*ast.Ident); ok && from.Name == "fault" {
					return
				}
				for _, i := range wanted[method.Sel.Name] {
					if i < len(call.Args) {
						found = append(found, literal(call.Args[i]))
					}
				}
			}
		}
	})
	return found
}

func usedTexts(t *testing.T) []string {
	t.Helper()
	texts := append(textsInTemplates(), arguments(t, "*.go", textArguments)...)
	for _, p := range pages() {
		texts = append(texts, p.title)
		for _, f := range p.forms {
			texts = append(texts, f.done)
		}
	}
	for _, group := range operatorMenu {
		texts = append(texts, group.label)
	}
	for _, w := range windows {
		texts = append(texts, w.Label)
	}
	for _, s := range slices.Concat(fills, paces, endings, settled, waiting) {
		texts = append(texts, s.Label)
	}
	for _, title := range sections {
		texts = append(texts, title)
	}
	slices.Sort(texts)
	return slices.DeleteFunc(slices.Compact(texts), func(text string) bool { return text == "" })
}

func lacking[V any](keys []string, have map[string]V) []string {
	return slices.DeleteFunc(keys, func(key string) bool { _, ok := have[key]; return ok || key == "" })
}

func TestEveryTextHasItsKorean(t *testing.T) {
	t.Parallel()
	all := allWords()
	assert.Empty(t, lacking(usedTexts(t), all.Texts), `"texts" lacks these`)
	for _, formats := range []map[string]string{all.Texts, all.Messages} {
		for source, translated := range formats {
			assert.NotEmpty(t, translated, source)
			assert.Len(t, verb.FindAllString(translated, -1), len(verb.FindAllString(source, -1)), source)
		}
	}
	var titles, settings []string
	for _, code := range fault.Codes() {
		titles = append(titles, code.Title())
	}
	assert.Empty(t, lacking(titles, all.Messages), `"messages" lacks these`)
	for _, setting := range view.AllSettings() {
		settings = append(settings, setting.Key)
	}
	assert.Empty(t, lacking(settings, all.Settings), `"settings" lacks these`)
}

// Of two entries, one would silently win on every page.
func TestNothingIsWordedTwice(t *testing.T) {
	t.Parallel()
	names, _ := fs.Glob(files, "words/*.json")
	seen := map[string]string{}
	for _, name := range names {
		var sections map[string]map[string]any
		text, _ := fs.ReadFile(files, name)
		require.NoError(t, json.Unmarshal(text, &sections))
		for section, entries := range sections {
			for key := range entries {
				assert.Empty(t, seen[section+key], "%s also has %q", name, key)
				seen[section+key] = name
			}
		}
	}
}

func TestNoTemplateHasEnglishOfItsOwn(t *testing.T) {
	t.Parallel()
	var (
		actions = regexp.MustCompile(`(?s)\{\{define "field-names"\}\}[^\n]*|\{\{.*?\}\}`)
		spoken  = regexp.MustCompile(`(?:aria-label|placeholder|data-confirm|alt|title)="[^"]*"`)
		markup  = regexp.MustCompile(`(?s)<code>.*?</code>|<[^>]*>|^[\w-]+=|&\w+;|\b(Dari|ms)\b`)
	)
	names, _ := fs.Glob(files, "templates/*.html")
	for _, name := range names {
		source, err := os.ReadFile(name)
		require.NoError(t, err)
		bare := actions.ReplaceAllString(string(source), "")
		for _, text := range append(spoken.FindAllString(bare, -1), bare) {
			assert.Empty(t, regexp.MustCompile(`\w*[a-z]\w*`).FindAllString(markup.ReplaceAllString(text, " "), -1), name)
		}
	}
}

func TestEveryConstantHasAName(t *testing.T) {
	t.Parallel()
	var constants []string
	shouted := regexp.MustCompile(`^[A-Z][A-Z0-9_]+$`)
	for _, pattern := range []string{"../../../db/models.go", "../../view/alerts.go"} {
		walkSource(t, pattern, func(node ast.Node) {
			if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 && shouted.MatchString(literal(spec.Values[0])) {
				constants = append(constants, literal(spec.Values[0]))
			}
		})
	}
	require.Contains(t, constants, "BANK_PENDING")
	require.Contains(t, constants, "LP_DOWN")
	names, _ := filepath.Glob("templates/*.html")
	for _, name := range names {
		source, _ := os.ReadFile(name)
		for _, badge := range regexp.MustCompile(`template "badge" "(\w+)"`).FindAllStringSubmatch(string(source), -1) {
			constants = append(constants, badge[1])
		}
	}
	assert.Empty(t, lacking(constants, allWords().Names), `"names" lacks these`)
}

func TestEveryActionHasASentence(t *testing.T) {
	t.Parallel()
	actions := arguments(t, "../../*/*.go", map[string][]int{"Record": {1}, "RecordChange": {1}, "command": {2}, "secure": {2}})
	require.Contains(t, actions, "case.rule")
	assert.Empty(t, lacking(actions, allWords().Log), `"log" lacks these`)
	for action, pair := range allWords().Log {
		assert.Contains(t, pair[0], "{who}", action)
		assert.ElementsMatch(t, slotPattern.FindAllString(pair[0], -1), slotPattern.FindAllString(pair[1], -1), action)
	}
}
