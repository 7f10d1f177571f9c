package httpjson

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxTextRunes bounds the names, ids and explanations taken from outside.
const maxTextRunes = 200

// ErrRefused marks a definite no: the service read the request and did nothing.
// After any other error the outcome is unknown.
var ErrRefused = errors.New("refused")

// API is a JSON service at a base URL.
type API struct {
	baseURL string
	bearer  string
}

// NewAPI returns the service at baseURL. An empty bearer token is not sent.
func NewAPI(baseURL, bearer string) API {
	return API{baseURL: strings.TrimRight(baseURL, "/"), bearer: bearer}
}

// Send sends in as JSON, unless it is nil, and returns the reply whatever its status.
func (a API) Send(ctx context.Context, method, path string, in any) (Reply, error) {
	req := Request{Method: method, URL: a.baseURL + path, Header: http.Header{"Accept": {"application/json"}}}
	if a.bearer != "" {
		req.Header.Set("Authorization", "Bearer "+a.bearer)
	}
	if in != nil {
		body, err := json.Marshal(in)
		if err != nil {
			return Reply{}, fmt.Errorf("encode the request: %w", err)
		}
		req.Body = body
		req.Header.Set("Content-Type", "application/json")
	}
	return Do(ctx, req)
}

// Call is Send followed by Reply.Decode.
func (a API) Call(ctx context.Context, method, path string, in, out any) error {
	reply, err := a.Send(ctx, method, path, in)
	if err != nil {
		return err
	}
	return reply.Decode(out)
}

// Decode reads a 2xx reply into out, unless out is nil. Any other status is a *StatusError.
func (r Reply) Decode(out any) error {
	if !r.OK() {
		var problem Problem
		_ = json.Unmarshal(r.Body, &problem) // A proxy's error page has no problem in it; the status is enough.
		return &StatusError{Status: r.Status, Problem: Problem{Code: Tidy(problem.Code), Message: Tidy(problem.Message)}}
	}
	if out == nil {
		return nil
	}
	return Unmarshal(r.Body, out)
}

// Unmarshal decodes JSON; a failure is an ErrMalformed.
func Unmarshal(data []byte, out any) error {
	if err := json.Unmarshal(data, out); err != nil {
		return Malformed("%s", Tidy(err.Error()))
	}
	return nil
}

// Problem is the body of an error reply in the protocols that Dari defines.
type Problem struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// StatusError is a reply whose status is not 2xx.
type StatusError struct {
	Status int
	Problem
}

func (e *StatusError) Error() string {
	return strings.TrimSpace(fmt.Sprintf("HTTP %d %s %s", e.Status, e.Code, e.Message))
}

// Is makes a 4xx an ErrRefused, except those that mean "not now" and 409,
// which says that something already exists.
func (e *StatusError) Is(target error) bool {
	switch e.Status {
	case http.StatusRequestTimeout, http.StatusConflict, http.StatusTooEarly, http.StatusTooManyRequests:
		return false
	default:
		return target == ErrRefused && e.Status >= 400 && e.Status < 500
	}
}

// Tidy makes outside text fit to log and store: valid UTF-8, one line, short.
func Tidy(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
	if utf8.RuneCountInString(text) > maxTextRunes {
		text = string([]rune(text)[:maxTextRunes])
	}
	return strings.TrimSpace(text)
}

// Plain reports whether every value is present and already tidy, as ids and
// accounts must be: altering one would make it name something else.
func Plain(values ...string) bool {
	for _, v := range values {
		if v == "" || v != Tidy(v) {
			return false
		}
	}
	return true
}

// List gets an {"items": [...]} reply. One without the list is malformed, never empty.
func List[T any](ctx context.Context, api API, path string) ([]T, error) {
	var list struct {
		Items []T `json:"items"`
	}
	if err := api.Call(ctx, http.MethodGet, path, nil, &list); err != nil {
		return nil, err
	}
	if list.Items == nil {
		return nil, Malformed("the reply has no items")
	}
	return list.Items, nil
}
