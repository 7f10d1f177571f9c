package console

import (
	"strconv"
	"strings"

	"dari/db"
	"dari/internal/input"
	"dari/internal/money"
	"dari/internal/view"
)

// wasPrefix names the hidden twin of a field, which has the value that the page showed. A form
// changes only what its user changed, and so does not undo what someone else saved meanwhile.
const wasPrefix = "was."

// A field is an input with its label, as the template "field" draws it.
type field struct {
	Kind, Name, Label, Hint string
	Value, Was              string
	Fault                   string
	Options                 []option
}

type option struct{ Value, Label string }

// Field is an input of a kind: text, filter, username, lines, switch, file, password, new-password or code.
// Its label and hint are in English, as are those of a button and a tab.
func (v *visit) Field(kind, name, label string, stored any, hint string) field {
	f := field{Kind: kind, Name: name, Label: v.T(label), Hint: v.T(hint), Value: plain(stored), Was: plain(stored)}
	if secret := kind == "code" || strings.HasSuffix(kind, "password"); !secret && v.input.Has(name) {
		f.Value, f.Was = v.input.Get(name), v.input.Get(wasPrefix+name)
	}
	if kind == "switch" {
		f.Options = []option{{"true", v.T("On")}, {"false", v.T("Off")}}
	}
	if v.problem != nil && v.problem.Field == name {
		f.Fault = sentence(v.reword(v.problem.Detail))
		if rest, ok := strings.CutPrefix(v.problem.Detail, name+" "); ok {
			f.Fault = v.T("%s %s.", f.Label, strings.TrimSuffix(v.reword(rest), "."))
		}
		v.complaint = f.Fault
	}
	return f
}

// Select is a field with a list to choose from.
func (v *visit) Select(name, label string, stored any, options []option) field {
	f := v.Field("select", name, label, stored, "")
	f.Options = options
	return f
}

// orNone puts an empty choice first.
func (s *speaker) orNone(label string, options []option) []option {
	return append([]option{{"", s.T(label)}}, options...)
}

func optionsOf[T ~string](s *speaker, values []T) (options []option) {
	for _, value := range values {
		options = append(options, option{string(value), s.words(value)})
	}
	return options
}

func (s *speaker) networkOptions() []option { return optionsOf(s, db.AllNetworkValues()) }

func (s *speaker) roleOptions() []option { return optionsOf(s, db.AllStaffRoleValues()) }

func (s *speaker) bankOptions() (options []option) {
	for _, bank := range input.Banks() {
		options = append(options, option{bank.Code, s.bank(bank.Code)})
	}
	return options
}

// A reader takes values out of a form, and keeps the first refusal.
type reader struct {
	input.Form
	v *visit
}

func (v *visit) read() *reader { return &reader{v: v} }

func (v *visit) text(name string) string { return strings.TrimSpace(v.input.Get(name)) }

// list reads a field of several items, on lines or between commas.
func (v *visit) list(name string) []string {
	return strings.Fields(strings.ReplaceAll(v.text(name), ",", " "))
}

func (v *visit) changed(name string) bool {
	return v.input.Has(name) && v.text(name) != strings.TrimSpace(v.input.Get(wasPrefix+name))
}

// edited is a field's new text, or nil if it is as the page showed it.
func (v *visit) edited(name string) *string {
	if !v.changed(name) {
		return nil
	}
	return new(v.text(name))
}

// flipped is [visit.edited] for a switch.
func (v *visit) flipped(name string) *bool {
	if !v.changed(name) {
		return nil
	}
	return new(v.text(name) == strconv.FormatBool(true))
}

// won is nil for an empty field.
func (r *reader) won(name string) *view.Won {
	krw, err := view.OptionalWon(name, r.v.text(name))
	r.Refuse(err)
	return krw
}

// count reads a whole number, which people type as they do won. An empty field is refused.
func (r *reader) count(name string) *int32 {
	n, err := money.ParseKRW(r.v.text(name))
	r.Require(err == nil, name, "must be a whole number, zero or more")
	r.Require(n == int64(int32(n)), name, "is too large")
	return new(int32(n))
}
