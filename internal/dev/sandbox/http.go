package sandbox

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"time"

	"dari/internal/remote/httpjson"
)

const maxRequestBytes = 1 << 20

// request is a call whose body has been read, so that it can still be acted on
// after the caller has given up.
type request struct {
	*http.Request
	body  []byte
	fault Fault
}

// reply is an answer. The zero reply drops the connection instead.
type reply struct {
	status      int
	contentType string
	body        []byte
}

type handler func(request) reply

func (s *Sandbox) handle(pattern string, h handler) {
	s.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		var answer reply
		if body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxRequestBytes)); err != nil {
			answer = invalid("the body could not be read: %v", err)
		} else {
			answer = h(request{Request: r, body: body})
		}
		if answer.status == 0 {
			panic(http.ErrAbortHandler)
		}
		w.Header().Set("Content-Type", answer.contentType)
		w.Header().Set("Content-Length", strconv.Itoa(len(answer.body)))
		w.WriteHeader(answer.status)
		_, _ = w.Write(answer.body) // The caller may be gone.
	})
}

// withBody decodes a JSON body, which may be absent. It refuses unknown fields,
// so that a misspelt control fails instead of doing nothing.
func withBody[T any](h func(request, T) reply) handler {
	return func(r request) reply {
		var in T
		if len(bytes.TrimSpace(r.body)) > 0 {
			decoder := json.NewDecoder(bytes.NewReader(r.body))
			decoder.DisallowUnknownFields()
			if err := decoder.Decode(&in); err != nil {
				return invalid("%v", err)
			}
		}
		return h(r, in)
	}
}

func (s *Sandbox) withKey(service Service, h handler) handler {
	want := "Bearer " + s.apiKey(service)
	return func(r request) reply {
		if r.Header.Get("Authorization") != want {
			return problem(http.StatusUnauthorized, "UNAUTHORIZED", "the API key is wrong")
		}
		return h(r)
	}
}

func jsonReply(status int, v any) reply {
	body, err := json.Marshal(v)
	if err != nil {
		return problem(http.StatusInternalServerError, "INTERNAL", err.Error())
	}
	return reply{status: status, contentType: "application/json", body: body}
}

func ok(v any) reply { return jsonReply(http.StatusOK, v) }

func problem(status int, code, message string) reply {
	return jsonReply(status, httpjson.Problem{Code: code, Message: message})
}

func invalid(format string, args ...any) reply {
	return problem(http.StatusBadRequest, "INVALID", fmt.Sprintf(format, args...))
}

func notFound(what string) reply { return problem(http.StatusNotFound, "NOT_FOUND", "no such "+what) }

// maintenancePage is what a proxy serves in place of a service.
func maintenancePage(status int) reply {
	return reply{status, "text/html; charset=utf-8", []byte("<!doctype html><title>점검 중</title><h1>서비스 점검 중입니다</h1>")}
}

// Mode is how a service behaves. Each control takes some of these; empty is ModeOK.
type Mode string

// The modes.
const (
	ModeOK         Mode = "ok"
	ModeDown       Mode = "down"       // answers with an error and does nothing
	ModeRefuse     Mode = "refuse"     // gives a definite no to new business
	ModeLoseReply  Mode = "lose-reply" // acts, then drops the connection
	ModeDead       Mode = "dead"       // drops the connection and does nothing
	ModeHang       Mode = "hang"       // never answers and does nothing
	ModeUnreadable Mode = "unreadable" // acts, then sends half of its reply
	ModeManual     Mode = "manual"     // leaves chain withdrawals pending
)

func (m Mode) check(allowed ...Mode) error {
	if m == "" || m == ModeOK || slices.Contains(allowed, m) {
		return nil
	}
	return fmt.Errorf("mode must be ok or one of %v", allowed)
}

// Text is a string that may also be written as a JSON number.
type Text string

// UnmarshalJSON implements json.Unmarshaler.
func (t *Text) UnmarshalJSON(data []byte) error {
	if bytes.ContainsAny(data[:1], "-0123456789") {
		*t = Text(data)
		return nil
	}
	return json.Unmarshal(data, (*string)(t))
}

type page[T any] struct {
	Items      []T    `json:"items"`
	NextCursor string `json:"nextCursor,omitempty"`
}

// pageOf lists the items that keep accepts: all of them, unless the request has a
// limit. Lists only grow, so a cursor is an index.
func pageOf[T any](r request, items []T, keep func(T) bool) reply {
	query := r.URL.Query()
	at, _ := strconv.Atoi(query.Get("cursor"))
	limit, _ := strconv.Atoi(query.Get("limit"))
	result := page[T]{Items: []T{}}
	for at = max(at, 0); at < len(items); at++ {
		if limit > 0 && len(result.Items) == limit {
			result.NextCursor = strconv.Itoa(at)
			break
		}
		if keep(items[at]) {
			result.Items = append(result.Items, items[at])
		}
	}
	return ok(result)
}

// fits reports whether value passes a filter, which all do if it is empty.
func fits(filter, value string) bool { return filter == "" || filter == value }

// sleep waits for d, and reports false if the sandbox closed first.
func (s *Sandbox) sleep(d time.Duration) bool {
	if d <= 0 {
		return true
	}
	select {
	case <-time.After(d):
		return true
	case <-s.ctx.Done():
		return false
	}
}

func millis(n int) time.Duration { return time.Duration(n) * time.Millisecond }
