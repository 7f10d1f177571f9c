package world

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"sync"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/fault"
	"dari/internal/http/web"
	"dari/internal/secret"
)

// Caller is the generated client, with one credential, for one process.
type Caller struct {
	*client.Client
	Token   string
	process *Process
}

// As calls the process with any key or token, or with none if it is empty.
func (p *Process) As(token string) *Caller {
	return &Caller{Client: client.Bearer(p.URL, token, doer{p}), Token: token, process: p}
}

// Via is the same caller at another process.
func (c *Caller) Via(p *Process) *Caller { return p.As(c.Token) }

// Do sends what the generated client cannot, to a route such as "POST /api/partner/keys". A body
// that is not nil, a string or bytes is encoded as JSON. Headers are names and values in turn.
// It may be called from any goroutine.
func (c *Caller) Do(route string, body any, headers ...string) *Reply {
	w := c.process.world
	w.T.Helper()
	var content []byte
	var encodeErr error
	switch body := body.(type) {
	case nil:
	case string:
		content = []byte(body)
	case []byte:
		content = body
	default:
		content, encodeErr = json.Marshal(body)
	}
	method, path, _ := strings.Cut(route, " ")
	r, err := http.NewRequestWithContext(w.Ctx, method, c.process.URL+path, bytes.NewReader(content))
	if err = errors.Join(err, encodeErr); err != nil {
		return w.Read(nil, err)
	}
	r.Header.Set("Content-Type", "application/json")
	if c.Token != "" {
		r.Header.Set("Authorization", "Bearer "+c.Token)
	}
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	return w.Read(w.http.Do(r))
}

// Key is a new Idempotency-Key.
func Key() string { return secret.NewCode("test") }

// Reply is an answer, read whole. Its Status is zero if the request failed, as the test then has.
type Reply struct {
	Status int
	Header http.Header
	Body   []byte
	world  *World
}

// Read takes what a method of the generated client returns. It may be called from any goroutine.
func (w *World) Read(response *http.Response, err error) *Reply {
	w.T.Helper()
	if !assert.NoError(w.T, err) {
		return &Reply{world: w}
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	assert.NoError(w.T, err)
	return &Reply{Status: response.StatusCode, Header: response.Header, Body: body, world: w}
}

// Want requires a status.
func (r *Reply) Want(status int) *Reply {
	r.world.T.Helper()
	require.Equal(r.world.T, status, r.Status, "%s", r.Body)
	return r
}

// Refused requires a problem with this code.
func (r *Reply) Refused(code fault.Code) (problem client.Problem) {
	t := r.world.T
	t.Helper()
	require.Equal(t, web.ProblemType, r.Want(code.Status()).Header.Get("Content-Type"))
	require.NoError(t, json.Unmarshal(r.Body, &problem))
	require.Equal(t, string(code), problem.Code, "%s", r.Body)
	return problem
}

// Invalid requires a refusal of one field, and returns what it says.
func (r *Reply) Invalid(field string) (detail string) {
	r.world.T.Helper()
	problem := r.Refused(fault.ValidationFailed)
	require.Equal(r.world.T, &field, problem.Field, "%s", r.Body)
	return *problem.Detail
}

// Decode requires success, and returns the reply's object.
func Decode[T any](r *Reply) (object T) {
	t := r.world.T
	t.Helper()
	require.Equal(t, 2, r.Status/100, "status %d: %s", r.Status, r.Body)
	require.NoError(t, json.Unmarshal(r.Body, &object))
	return object
}

// OK is [Decode] for what a method of a [Caller]'s generated client returns.
func OK[T any](response *http.Response, err error) T {
	var w *World
	if failed, ok := errors.AsType[*callError](err); ok {
		w = failed.world
	} else if err != nil {
		panic(err) // the generated client could not even build the request
	} else {
		w, _ = response.Request.Context().Value(worldKey{}).(*World)
	}
	w.T.Helper()
	return Decode[T](w.Read(response, err))
}

// AtOnce makes n calls at the same moment, and returns their results in order.
func AtOnce[R any](n int, call func(i int) R) []R {
	results := make([]R, n)
	start := make(chan struct{})
	var calls sync.WaitGroup
	for i := range n {
		calls.Go(func() {
			<-start
			results[i] = call(i)
		})
	}
	close(start)
	calls.Wait()
	return results
}

// doer sends the generated client's requests. It marks each result with its world, which is how
// [OK] finds the test to fail.
type doer struct{ process *Process }

type worldKey struct{}

type callError struct {
	error
	world *World
}

func (d doer) Do(r *http.Request) (*http.Response, error) {
	w := d.process.world
	r = r.WithContext(context.WithValue(r.Context(), worldKey{}, w))
	r.Host = strings.TrimPrefix(d.process.URL, "http://")
	r.URL.Host = r.Host
	response, err := w.http.Do(r)
	if err != nil {
		return nil, &callError{err, w}
	}
	return response, nil
}
