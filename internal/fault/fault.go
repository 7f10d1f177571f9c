// Package fault is the catalogue of the ways in which Dari refuses a request.
// A command returns a [Code] or an [Error]; the doors turn it into a problem
// reply or a message on a page. Any other error is internal, and its text is
// never shown.
package fault

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"
)

// Code is the stable name of a refusal. It is an error itself, so it can be
// returned as it is and matched with [errors.Is].
type Code string

type definition struct {
	status int
	title  string
}

var (
	codes       []Code
	definitions = map[Code]definition{}
)

func define(code Code, status int, title string) Code {
	codes = append(codes, code)
	definitions[code] = definition{status, title}
	return code
}

// Codes lists the whole catalogue, in order of status.
func Codes() []Code { return slices.Clone(codes) }

// Status is the HTTP status that goes with the code.
func (c Code) Status() int { return definitions[c].status }

// Title says in English what the code means.
func (c Code) Title() string { return definitions[c].title }

func (c Code) Error() string { return string(c) }

// Because adds a detail. The caller will read it, so it must hold no secret.
func (c Code) Because(format string, args ...any) *Error {
	return &Error{Code: c, Detail: fmt.Sprintf(format, args...)}
}

// Error is a refusal with its particulars.
type Error struct {
	Code   Code
	Detail string
	// Field names the input at fault, if there is one.
	Field string
	// Extensions are further members of the problem reply.
	Extensions map[string]any
	// RetryAfter, unless zero, is how long to wait before trying again.
	RetryAfter time.Duration
}

// Field refuses one input. The message continues the field's name:
// Field("amountKrw", "must be positive") has the detail "amountKrw must be positive".
func Field(name, format string, args ...any) *Error {
	return &Error{Code: ValidationFailed, Field: name, Detail: name + " " + fmt.Sprintf(format, args...)}
}

// From finds the refusal in err. An error that holds none becomes [Internal],
// with no detail. From(nil) is nil.
func From(err error) *Error {
	if err == nil {
		return nil
	}
	if e, ok := errors.AsType[*Error](err); ok {
		return e
	}
	if code, ok := errors.AsType[Code](err); ok {
		return &Error{Code: code}
	}
	return &Error{Code: Internal}
}

// With returns a copy with one more extension member.
func (e *Error) With(key string, value any) *Error {
	extended := *e
	extended.Extensions = make(map[string]any, len(e.Extensions)+1)
	maps.Copy(extended.Extensions, e.Extensions)
	extended.Extensions[key] = value
	return &extended
}

// RetryIn returns a copy that asks the caller to wait before trying again.
func (e *Error) RetryIn(wait time.Duration) *Error {
	delayed := *e
	delayed.RetryAfter = wait
	return &delayed
}

func (e *Error) Error() string {
	if e.Detail == "" {
		return string(e.Code)
	}
	return string(e.Code) + ": " + e.Detail
}

// Unwrap lets [errors.Is] match the code.
func (e *Error) Unwrap() error { return e.Code }
