package console

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/money"
	"dari/internal/view"
)

// A logLine is an entry of the action log, as a sentence.
type logLine struct {
	CreatedAt time.Time
	Parts     []logPart
	Changes   []logChange
}

type logChange struct{ Field, From, To string }

// A logPart is a stretch of a sentence: its own words, or a name, which may lead to a page.
type logPart struct {
	Text, URL string
	Named     bool
}

var (
	slotPattern = regexp.MustCompile(`\{(?:who|subject|detail)\}`)
	// codePattern finds a code, such as ptn_….
	codePattern = regexp.MustCompile(`\b[a-z]{2,4}_[0-9A-Za-z]{16,}\b`)
)

func (s *server) actions(v *visit) (any, error) {
	actions, err := s.Operators.Actions(v.ctx, v.who, v.Query("subject"), v.paging())
	if err != nil {
		return nil, err
	}
	lines, err := s.logLines(v, actions.Items)
	return view.List[logLine]{Items: lines, NextCursor: actions.NextCursor}, err
}

func (s *server) logLines(v *visit, actions []view.Action) ([]logLine, error) {
	var texts, actors []string
	for _, a := range actions {
		texts, actors = append(texts, fmt.Sprintf("%s %s %v", a.Subject, a.Detail, a.Changes)), append(actors, a.Actor)
	}
	w, err := s.newLogWriter(v, texts, actors)
	lines := make([]logLine, len(actions))
	for i, a := range actions {
		lines[i] = w.line(a)
	}
	return lines, err
}

// actorPattern undoes actor.Actor.String: a role, the partner that was acted for if any, and a name.
var actorPattern = regexp.MustCompile(`(?s)^(\w*):?(?:(\d+):)?(.*)`)

func splitActor(text string) (partnerID, name string) {
	match := actorPattern.FindStringSubmatch(text)
	if match[1] == string(actor.Partner) {
		partnerID = match[2]
	}
	return partnerID, cmp.Or(match[3], match[1])
}

// actorName is a person's login, or the start of a key's code.
func actorName(text string) string {
	_, name := splitActor(text)
	return codePattern.ReplaceAllStringFunc(name, short)
}

type logWriter struct {
	*visit
	names map[string]db.ActionNamesRow
}

// newLogWriter looks up the names of the codes in the texts, and of the actors' partners and keys.
func (s *server) newLogWriter(v *visit, texts, actors []string) (logWriter, error) {
	wanted := db.ActionNamesParams{Codes: codePattern.FindAllString(strings.Join(slices.Concat(texts, actors), " "), -1)}
	for _, text := range actors {
		if partner, _ := splitActor(text); partner != "" {
			id, _ := strconv.ParseInt(partner, 10, 64) // zero finds nobody
			wanted.PartnerIDs = append(wanted.PartnerIDs, id)
		}
	}
	rows, err := s.Pool.ActionNames(v.ctx, wanted)
	w := logWriter{v, map[string]db.ActionNamesRow{}}
	for _, row := range rows {
		w.names[row.Key] = row
	}
	return w, err
}

// parts is a text with words for its constants, and names for its codes.
func (w logWriter) parts(text string) []logPart {
	return replace(w.constants(text), codePattern, func(code string) []logPart { return []logPart{w.name(code)} })
}

func (w logWriter) line(a view.Action) logLine {
	sentence := cmp.Or(allWords().Log[a.Action][w.column], "{who}: "+a.Action+" {subject} {detail}")
	var changes []logChange
	for _, change := range a.Changes {
		changes, a.Detail = append(changes, logChange{change.Field, w.value(change.From), w.value(change.To)}), ""
	}
	return logLine{CreatedAt: a.CreatedAt, Changes: changes, Parts: replace(sentence, slotPattern, func(slot string) []logPart {
		switch slot {
		case "{who}":
			return []logPart{{Text: w.actor(a.Actor), Named: true}}
		case "{subject}":
			return []logPart{w.name(a.Subject)}
		default:
			return w.parts(a.Detail)
		}
	})}
}

func (w logWriter) actor(text string) string {
	partnerID, name := splitActor(text)
	if key := w.names[name]; partnerID != "" && strings.HasPrefix(name, "key_") { // a key's name is its partner's to choose, so its code stays
		name = strings.TrimSpace(actorName(text) + " " + key.Name)
	}
	if partner := w.names[partnerID].Name; partner != "" {
		return name + " (" + partner + ")"
	}
	return name
}

func (w logWriter) name(code string) logPart {
	if !codePattern.MatchString(code) {
		return logPart{Text: code, Named: true}
	}
	part := logPart{Text: cmp.Or(w.names[code].Name, short(code)), Named: true}
	if to := address(code); to != "" && !w.names[code].Deleted && w.May(http.MethodGet, to) {
		part.URL = to
	}
	return part
}

// value is a field's old or new value, as the pages would show it.
func (w logWriter) value(value any) string {
	switch value := value.(type) {
	case nil:
		return w.T("None")
	case bool:
		return map[bool]string{true: w.T("On"), false: w.T("Off")}[value]
	case json.Number:
		if n, err := value.Int64(); err == nil {
			return money.FormatKRW(n)
		}
	case string:
		return cmp.Or(w.names[value].Name, w.constants(value), w.T("None"))
	case []any:
		texts := make([]string, len(value))
		for i, each := range value {
			texts[i] = w.value(each)
		}
		return cmp.Or(strings.Join(texts, ", "), w.T("None"))
	}
	return fmt.Sprint(value)
}

// replace cuts a text into parts, with what fill gives in place of each match.
func replace(text string, pattern *regexp.Regexp, fill func(match string) []logPart) (parts []logPart) {
	done := 0
	for _, at := range pattern.FindAllStringIndex(text, -1) {
		parts = append(append(parts, logPart{Text: text[done:at[0]]}), fill(text[at[0]:at[1]])...)
		done = at[1]
	}
	return append(parts, logPart{Text: text[done:]})
}
