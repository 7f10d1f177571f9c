// Package sandboxtest starts the outside world on loopback for one test.
package sandboxtest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"dari/internal/dev/sandbox"
	"dari/internal/remote/httpjson"
)

// World is a running sandbox and its controls.
type World struct {
	*sandbox.Control
	Sandbox *sandbox.Sandbox
	URL     string
	// Env holds the variables with which Dari reaches it.
	Env map[string]string
}

// Start serves a new sandbox until the test ends.
func Start(t testing.TB) *World {
	t.Helper()
	box, err := sandbox.New(sandbox.Options{})
	require.NoError(t, err)
	url := Serve(t, box.ServeHTTP)
	t.Cleanup(box.Close) // It runs first, so that no delayed call holds the server open.
	return &World{Control: sandbox.NewControl(url), Sandbox: box, URL: url, Env: box.Env(url)}
}

// Break gives a service a fault.
func (w *World) Break(t testing.TB, fault sandbox.Fault) {
	t.Helper()
	require.NoError(t, w.SetFault(t.Context(), fault))
}

// Called is how many times a service has had the named call.
func (w *World) Called(t testing.TB, service sandbox.Service, call string) int {
	t.Helper()
	calls, err := w.Calls(t.Context())
	require.NoError(t, err)
	return calls[service][call]
}

// Hook is a callback that was meant for Dari.
type Hook struct {
	Path   string
	Header http.Header
	Body   []byte
}

// CatchHooks takes Dari's place: it accepts every callback and passes it on.
func (w *World) CatchHooks(t testing.TB) <-chan Hook {
	t.Helper()
	hooks := make(chan Hook, 100)
	w.Sandbox.SetDariURLs(Serve(t, func(rw http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body) // A short body fails the test's own signature check.
		hooks <- Hook{Path: r.URL.Path, Header: r.Header, Body: body}
		rw.WriteHeader(http.StatusNoContent)
	}))
	return hooks
}

// Serve serves handler until the test ends, and returns its URL.
func Serve(t testing.TB, handler http.HandlerFunc) string {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// Answering returns the URL of a service that gives every call the same reply.
func Answering(t testing.TB, status int, body string) string {
	t.Helper()
	return Serve(t, func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	})
}

// Secret is the secret that Signed signs with.
const Secret = "whsec_c2FuZGJveA=="

// Signed returns the headers that make body a validly signed callback.
func Signed(t testing.TB, body string) http.Header {
	t.Helper()
	header, err := httpjson.Sign("msg_test", time.Now(), []byte(body), Secret)
	require.NoError(t, err)
	return header
}
