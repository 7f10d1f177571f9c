package web

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/fault"
)

func framed(handler http.HandlerFunc, log io.Writer) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /links/{code}", handler)
	return Frame(mux, slog.New(slog.NewTextHandler(log, nil)), prometheus.NewRegistry())
}

func TestAPanicIsLoggedAndNotShown(t *testing.T) {
	t.Parallel()
	var log strings.Builder
	reply := httptest.NewRecorder()
	framed(func(http.ResponseWriter, *http.Request) { panic("the cause") }, &log).
		ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "/links/lnk_secret", nil))
	assert.Equal(t, http.StatusInternalServerError, reply.Code)
	assert.Contains(t, reply.Body.String(), `"code":"INTERNAL"`)
	assert.NotContains(t, reply.Body.String(), "the cause")
	assert.Contains(t, log.String(), "the cause")
	assert.NotContains(t, log.String(), "lnk_secret")
}

func TestProblemsCarryExtensionMembers(t *testing.T) {
	t.Parallel()
	reply := httptest.NewRecorder()
	Fail(reply, fault.ActiveOrderExists.Because("why").With("activeOrder", map[string]int{"amountKrw": 5}))
	assert.JSONEq(t, `{"type":"urn:dari:problem:ACTIVE_ORDER_EXISTS","title":"The buyer already has an open order","status":409,
		"code":"ACTIVE_ORDER_EXISTS","detail":"why","requestId":"","activeOrder":{"amountKrw":5}}`, reply.Body.String())
}

// begin serves a reply that sends its first bytes and then runs rest.
func begin(t *testing.T, rest http.HandlerFunc) (*http.Server, io.Reader) {
	t.Helper()
	server := httptest.NewUnstartedServer(nil)
	server.Config = NewServer(framed(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, "half")
		assert.NoError(t, http.NewResponseController(w).Flush())
		rest(w, r)
	}, io.Discard), slog.New(slog.DiscardHandler))
	server.Start()
	t.Cleanup(server.Close)
	response, err := server.Client().Get(server.URL + "/links/a")
	require.NoError(t, err)
	t.Cleanup(func() { _ = response.Body.Close() })
	return server.Config, response.Body
}

func TestHalfAReplyDoesNotPassForAWholeOne(t *testing.T) {
	t.Parallel()
	_, body := begin(t, func(w http.ResponseWriter, _ *http.Request) { Abort(w, errors.New("lost the database")) })
	_, err := io.ReadAll(body)
	assert.ErrorIs(t, err, io.ErrUnexpectedEOF)
}

func TestShutdownEndsStreams(t *testing.T) {
	t.Parallel()
	server, body := begin(t, func(_ http.ResponseWriter, r *http.Request) {
		ctx, release := UntilDrain(r.Context())
		defer release()
		<-ctx.Done()
	})
	require.NoError(t, server.Shutdown(t.Context()))
	text, err := io.ReadAll(body)
	require.NoError(t, err)
	assert.Equal(t, "half", string(text))
}

func TestARefusalDoesNotWaitForALargeBody(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(framed(func(http.ResponseWriter, *http.Request) {}, io.Discard))
	t.Cleanup(server.Close)
	for _, expect := range []string{"", "Expect: 100-continue\r\n"} {
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", server.Listener.Addr().String())
		require.NoError(t, err)
		t.Cleanup(func() { _ = conn.Close() })
		require.NoError(t, conn.SetDeadline(time.Now().Add(20*time.Second)))
		_, err = fmt.Fprintf(conn, "POST /nowhere HTTP/1.1\r\nHost: dari\r\nContent-Length: 9000000\r\n%s\r\n", expect)
		require.NoError(t, err)
		status, err := bufio.NewReader(conn).ReadString('\n')
		require.NoError(t, err)
		assert.Equal(t, "HTTP/1.1 404 Not Found\r\n", status)
	}
}

func TestLimiterStaysSmallAndRemembersTheBusy(t *testing.T) {
	t.Parallel()
	const busy, hourly = -1, 1.0 / 3600
	var limiter Limiter[int]
	require.NoError(t, limiter.Allow(busy, hourly, 1))
	for caller := range 5 * bucketsPerGeneration {
		require.NoError(t, limiter.Allow(caller, hourly, 1))
		if caller%1000 == 0 {
			require.ErrorIs(t, limiter.Allow(busy, hourly, 1), fault.RateLimited)
		}
	}
	assert.LessOrEqual(t, len(limiter.young)+len(limiter.older), 2*bucketsPerGeneration)
}
