package console

import (
	"cmp"
	"encoding/json"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
)

// A catalogue is one file under words/, or all of them together. Pages and code are written in
// English, and the catalogue has the Korean. A pair is Korean, then English.
type catalogue struct {
	// Texts is by the English, which may be a format of package fmt.
	Texts map[string]string `json:"texts"`
	// Names is by constant, such as BANK_PENDING. Without its English, a name is spelled from the constant.
	Names map[string][2]string `json:"names"`
	// Messages is by the format of a refusal or an alert that another package has already written in English.
	Messages map[string]string `json:"messages"`
	// Settings has the help for each setting, whose English is in view.Settings.
	Settings map[string]string `json:"settings"`
	// Log has a sentence for each action, in which {who}, {subject} and {detail} are filled in.
	Log map[string][2]string `json:"log"`
}

func readCatalogue(name string) (c catalogue) {
	text, _ := fs.ReadFile(files, name) // embedded files cannot fail
	if err := json.Unmarshal(text, &c); err != nil {
		panic(fmt.Errorf("%s: %w", name, err))
	}
	return c
}

var allWords = sync.OnceValue(func() catalogue {
	all := catalogue{map[string]string{}, map[string][2]string{}, map[string]string{}, map[string]string{}, map[string][2]string{}}
	names, _ := fs.Glob(files, "words/*.json")
	for _, name := range names {
		c := readCatalogue(name)
		maps.Copy(all.Texts, c.Texts)
		maps.Copy(all.Names, c.Names)
		maps.Copy(all.Messages, c.Messages)
		maps.Copy(all.Settings, c.Settings)
		maps.Copy(all.Log, c.Log)
	}
	return all
})

// A speaker writes in one language.
type speaker struct {
	Language  string
	column    int // of a pair
	texts     map[string]string
	settings  map[string]string
	messages  []message
	templates *template.Template
}

type message struct {
	english *regexp.Regexp
	format  string
}

var verb = regexp.MustCompile(`%(\[\d\])?[sdvq]`)

// The speakers are made when someone first looks.
var (
	english = sync.OnceValue(func() *speaker { return (&speaker{Language: "en", column: 1}).withTemplates() })
	korean  = sync.OnceValue(func() *speaker {
		all := allWords()
		s := &speaker{Language: "ko", texts: all.Texts, settings: all.Settings}
		// The longest goes first, since a shorter format may fit the same message.
		for _, format := range slices.SortedFunc(maps.Keys(all.Messages), func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) }) {
			pattern := "(?s)^" + verb.ReplaceAllString(regexp.QuoteMeta(format), "(.*?)") + "$"
			s.messages = append(s.messages, message{regexp.MustCompile(pattern), verb.ReplaceAllString(all.Messages[format], "%${1}s")})
		}
		return s.withTemplates()
	})
)

// T puts an English text into the language, and then formats it.
func (s *speaker) T(text string, args ...any) string {
	if text = cmp.Or(s.texts[text], text); len(args) == 0 {
		return text
	}
	return fmt.Sprintf(text, args...)
}

// reword puts a finished English message into the language. One that the catalogue lacks stays as it is.
func (s *speaker) reword(text string) string {
	for _, m := range s.messages {
		if match := m.english.FindStringSubmatch(text); match != nil {
			args := make([]any, len(match)-1)
			for i, value := range match[1:] {
				args[i] = s.constants(value)
			}
			return fmt.Sprintf(m.format, args...)
		}
	}
	return text
}

var acronyms = map[string]bool{"LP": true, "P2P": true, "API": true, "TRON": true, "BSC": true, "ID": true}

// words names a constant. In English, LP_DOWN is "LP down".
func (s *speaker) words(constant any) string {
	key := strings.ToUpper(plain(constant))
	if name := allWords().Names[key][s.column]; name != "" {
		return name
	}
	parts := strings.Split(key, "_")
	for i, part := range parts {
		if !acronyms[part] {
			parts[i] = strings.ToLower(part)
		}
	}
	return capital(strings.Join(parts, " "))
}

var constantPattern = regexp.MustCompile(`\b[A-Z][A-Z_]{3,}\b`)

// constants names each known constant in a text.
func (s *speaker) constants(text string) string {
	return constantPattern.ReplaceAllStringFunc(text, func(word string) string {
		if _, known := allWords().Names[word]; known {
			return s.words(word)
		}
		return word
	})
}

// span gives the two largest units of a length of time.
func (s *speaker) span(d time.Duration) string {
	n := int64(d.Abs() / time.Second)
	switch {
	case n < 60:
		return s.T("%d s", n)
	case n < 3600:
		return s.T("%d min %d s", n/60, n%60)
	case n < 86400:
		return s.T("%d h %d min", n/3600, n%3600/60)
	default:
		return s.T("%d d %d h", n/86400, n%86400/3600)
	}
}
