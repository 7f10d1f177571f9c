package web

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"math"
	"net/http"
	"slices"
	"strconv"
	"time"

	"dari/internal/fault"
)

// ProblemType is the media type of a [Problem].
const ProblemType = "application/problem+json"

// Problem is a refusal as RFC 9457 has it.
type Problem struct {
	Type      string     `json:"type" example:"urn:dari:problem:VALIDATION_FAILED"`
	Title     string     `json:"title" example:"A value is not valid"`
	Status    int        `json:"status" example:"422"`
	Code      fault.Code `json:"code" doc:"Stable: program against this." example:"VALIDATION_FAILED"`
	Detail    string     `json:"detail,omitempty" doc:"For people; its wording may change." example:"amountKrw must not be negative"`
	Field     string     `json:"field,omitempty" doc:"The input at fault, if there is one." example:"amountKrw"`
	RequestID string     `json:"requestId" doc:"Finds the request in the server's log."`

	extensions map[string]any
}

// NewProblem describes err, sets the headers that go with it, and notes it for the request's log.
// The caller then writes the reply: as JSON, or as a page.
func NewProblem(w http.ResponseWriter, err error) *Problem {
	refusal := fault.From(err)
	if refusal.Code == fault.Internal && errors.Is(err, context.Canceled) {
		refusal = fault.Unavailable.Because("the request was cancelled")
	}
	status, header := refusal.Code.Status(), w.Header()
	wait := refusal.RetryAfter
	if status == http.StatusServiceUnavailable {
		wait = max(wait, time.Second)
	}
	if wait > 0 {
		header.Set("Retry-After", strconv.Itoa(int(math.Ceil(wait.Seconds()))))
	}
	if status == http.StatusUnauthorized {
		header.Set("WWW-Authenticate", "Bearer")
	}
	if reply, ok := w.(*recorder); ok {
		reply.code = refusal.Code
		if status >= http.StatusInternalServerError {
			reply.cause = err
		}
	}
	return &Problem{
		Type: "urn:dari:problem:" + string(refusal.Code), Title: refusal.Code.Title(), Status: status, Code: refusal.Code,
		Detail: refusal.Detail, Field: refusal.Field, RequestID: header.Get(requestIDHeader), extensions: refusal.Extensions,
	}
}

// Fail answers with the problem that err stands for.
func Fail(w http.ResponseWriter, err error) {
	problem := NewProblem(w, err)
	if reply, ok := w.(*recorder); ok && reply.status != 0 {
		return // too late to say so, but the log will
	}
	w.Header().Set("Content-Type", ProblemType)
	w.WriteHeader(problem.Status)
	_ = json.NewEncoder(w).Encode(problem)
}

// Abort is [Fail] for a reply that may have begun. It then breaks the connection off, so that
// half an export does not pass for a whole one.
func Abort(w http.ResponseWriter, err error) {
	reply, ok := w.(*recorder)
	begun := ok && reply.status != 0
	Fail(w, err)
	if begun {
		panic(http.ErrAbortHandler)
	}
}

// MarshalJSON adds the extension members.
func (p *Problem) MarshalJSON() ([]byte, error) {
	type members Problem
	text, err := json.Marshal((*members)(p))
	if err != nil || len(p.extensions) == 0 {
		return text, err
	}
	more, err := json.Marshal(p.extensions)
	if err != nil {
		return nil, err
	}
	return slices.Concat(text[:len(text)-1], []byte(","), more[1:]), nil
}

func (p *Problem) Error() string { return string(p.Code) }

// GetStatus implements huma.StatusError.
func (p *Problem) GetStatus() int { return p.Status }

// ContentType implements huma.ContentTypeFilter.
func (*Problem) ContentType(string) string { return ProblemType }

// ReadBody reads a request's body of at most limit bytes. Its error is a refusal.
func ReadBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	if r.ContentLength <= limit {
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
		if err == nil {
			return body, nil
		}
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); !tooLarge {
			return nil, fault.BadRequest.Because("the body was cut short")
		}
	}
	return nil, fault.BodyTooLarge.Because("the body may have at most %d bytes", limit)
}
