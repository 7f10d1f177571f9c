package console

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/view"
)

// A logLine is an entry of the action log, as a sentence.
type logLine struct {
	CreatedAt time.Time
	Parts     []logPart
}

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
	var wanted db.ActionNamesParams
	for _, a := range actions {
		wanted.Codes = append(wanted.Codes, codePattern.FindAllString(a.Subject+" "+a.Detail, -1)...)
		if partner, _ := splitActor(a.Actor); partner != "" {
			id, _ := strconv.ParseInt(partner, 10, 64) // zero finds nobody
			wanted.PartnerIDs = append(wanted.PartnerIDs, id)
		}
	}
	rows, err := s.Pool.ActionNames(v.ctx, wanted)
	w := logWriter{v.speaker, map[string]string{}}
	for _, row := range rows {
		w.names[row.Key] = row.Name
	}
	lines := make([]logLine, len(actions))
	for i, a := range actions {
		lines[i] = w.line(a)
	}
	return lines, err
}

// splitActor undoes [actor.Actor.String] for the operator and for a partner's staff.
func splitActor(text string) (partnerID, name string) {
	role, name, _ := strings.Cut(text, ":")
	if role == string(actor.Partner) {
		partnerID, name, _ = strings.Cut(name, ":")
	}
	return partnerID, cmp.Or(name, role)
}

type logWriter struct {
	*speaker
	names map[string]string
}

func (w logWriter) line(a view.Action) logLine {
	sentence := cmp.Or(allWords().Log[a.Action][w.column], "{who}: "+a.Action+" {subject} {detail}")
	return logLine{CreatedAt: a.CreatedAt, Parts: replace(sentence, slotPattern, func(slot string) []logPart {
		switch slot {
		case "{who}":
			return []logPart{{Text: w.actor(a.Actor), Named: true}}
		case "{subject}":
			return []logPart{w.name(a.Subject)}
		default:
			return replace(w.constants(a.Detail), codePattern, func(code string) []logPart { return []logPart{w.name(code)} })
		}
	})}
}

func (w logWriter) actor(text string) string {
	partnerID, name := splitActor(text)
	if partner := w.names[partnerID]; partner != "" {
		return name + " (" + partner + ")"
	}
	return name
}

func (w logWriter) name(code string) logPart {
	if !codePattern.MatchString(code) {
		return logPart{Text: code, Named: true}
	}
	return logPart{Text: cmp.Or(w.names[code], short(code)), URL: address(code), Named: true}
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
