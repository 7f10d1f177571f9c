package pages

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"dari/internal/http/api"
	"dari/internal/view"
)

func TestBothLanguagesSayEverything(t *testing.T) {
	t.Parallel()
	korean := regexp.MustCompile(`\p{Hangul}`)
	for key, texts := range words {
		assert.NotContains(t, texts, "", key)
		assert.ElementsMatch(t, placeholder.FindAllString(texts[0], -1), placeholder.FindAllString(texts[1], -1), key)
		if key != "page.otherLanguage" {
			assert.Regexp(t, korean, texts[0], key)
			assert.NotRegexp(t, korean, strings.ReplaceAll(texts[1], "김민수", ""), key)
		}
	}
}

func TestEveryValueThatAPageCanMeetHasWords(t *testing.T) {
	t.Parallel()
	for _, each := range []struct {
		prefix string
		in     any
		field  string
	}{
		{"widget.closed.", view.BuyerOrder{}, "CloseReason"},
		{"widget.closedLead.", view.BuyerOrder{}, "CloseReason"},
		{"widget.status.", view.Card{}, "Status"},
		{"widget.state.", view.Outcome{}, "State"},
		{"widget.stopped.", view.BuyerOrder{}, "StoppedBy"},
		{"seller.paused.", view.SellerOverview{}, "PauseReason"},
		{"seller.check.", view.Payment{}, "CheckByHand"},
		{"seller.bank.problem.", view.Member{}, "BankProblem"},
		{"case.note.", view.CaseNote{}, "Code"},
		{"case.nameSource.", view.BankDeposit{}, "NameSource"},
		{"case.title.", view.Case{}, "Kind"},
		{"case.source.", view.Case{}, "Source"},
		{"case.outcome.", view.Case{}, "Resolution"},
		{"case.side.", view.CaseEntry{}, "Side"},
	} {
		field, _ := reflect.TypeOf(each.in).FieldByName(each.field)
		for value := range strings.SplitSeq(field.Tag.Get("enum"), ",") {
			assert.NotEmpty(t, words[each.prefix+value], each.prefix+value)
		}
	}
	standings, _ := reflect.TypeFor[view.SellerOverview]().FieldByName("Standing")
	for value := range strings.SplitSeq(standings.Tag.Get("enum"), ",") {
		assert.NotEmpty(t, words["seller.state."+value][0]+words["seller.why."+value][0], value)
	}

	text, err := api.Document()
	require.NoError(t, err)
	var document struct {
		Paths map[string]map[string]struct {
			Responses map[string]struct{ Description string }
		}
	}
	require.NoError(t, yaml.Unmarshal(text, &document))
	codes := []string{"INTERNAL", "BAD_REQUEST"}
	for path, operations := range document.Paths {
		if !strings.HasPrefix(path, "/widgets/") && !strings.HasPrefix(path, "/seller/") {
			continue
		}
		for _, operation := range operations {
			for _, response := range operation.Responses {
				codes = append(codes, regexp.MustCompile(`[A-Z][A-Z_]{5,}`).FindAllString(response.Description, -1)...)
			}
		}
	}
	assert.Contains(t, codes, "LINK_USED")
	for _, code := range slices.Compact(slices.Sorted(slices.Values(codes))) {
		assert.NotEmpty(t, words["error."+code], code)
	}
}

func TestTheScriptsAndTheCatalogueNameTheSameKeys(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob("../../http/pages/*/*.js")
	require.NoError(t, err)
	named := []string{"error.", "advice.", "widget.title", "seller.title", "demo.title"}
	// A key is written out, or it is a prefix that a value completes.
	key := regexp.MustCompile("[\"`]((?:page|case|widget|seller|demo)\\.[\\w.]+)[\"$]")
	for _, file := range append(files, "../../http/pages/shell.html", "../../dev/demo/assets/main.js") {
		source, err := os.ReadFile(file)
		require.NoError(t, err)
		for _, match := range key.FindAllStringSubmatch(string(source), -1) {
			if named = append(named, match[1]); !strings.HasSuffix(match[1], ".") {
				assert.NotEmpty(t, words[match[1]], "%s names %s", file, match[1])
			}
		}
	}
	for key := range words {
		assert.True(t, slices.ContainsFunc(named, func(name string) bool {
			return name == key || (strings.HasSuffix(name, ".") && strings.HasPrefix(key, name))
		}), "no script uses %s", key)
	}
}
