package input

import (
	"dari/internal/fault"
)

// Form cleans several fields, and keeps the first refusal under its field's name.
type Form struct{ err error }

// Clean returns what clean, such as [Name], makes of the value.
func (f *Form) Clean(field, value string, clean func(string) (string, error)) string {
	value, err := clean(value)
	if err != nil {
		f.Require(false, field, err.Error())
	}
	return value
}

// Optional is [Form.Clean] for a field that may be left blank.
func (f *Form) Optional(field, value string, clean func(string) (string, error)) string {
	if Blank(value) {
		return ""
	}
	return f.Clean(field, value, clean)
}

// Text cleans a field with [Text].
func (f *Form) Text(field, value string, maxRunes int) string {
	return f.Clean(field, value, func(s string) (string, error) { return Text(s, maxRunes) })
}

// Require refuses the field unless ok. The message continues the field's name.
func (f *Form) Require(ok bool, field, message string) {
	if !ok {
		f.Refuse(fault.Field(field, "%s", message))
	}
}

// Refuse keeps err, which may be nil, unless something was refused before.
func (f *Form) Refuse(err error) {
	if f.err == nil {
		f.err = err
	}
}

// Err is the first refusal, if any.
func (f *Form) Err() error { return f.err }
