// Package web is what every door shares: problem replies, request ids, logs, metrics, security
// headers, client addresses and rate limits.
package web

import (
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"dari/internal/fault"
)

const (
	// MaxUploadBytes bounds every request's body: one file of evidence and its wrapping.
	MaxUploadBytes = 11 << 20
	// writeTimeout is for each write, not the whole reply, so that streams and exports may last.
	writeTimeout    = 30 * time.Second
	requestIDHeader = "X-Request-Id"
)

// The strictest headers. A page replaces those that it must.
var defaultHeaders = http.Header{
	"Cache-Control":           {"no-store"},
	"Content-Security-Policy": {"default-src 'none'; frame-ancestors 'none'"},
	"Referrer-Policy":         {"same-origin"},
	"X-Content-Type-Options":  {"nosniff"},
}

type frame struct {
	mux      *http.ServeMux
	log      *slog.Logger
	duration *prometheus.HistogramVec
}

// Frame serves mux with everything that each request needs, and answers for unknown routes.
func Frame(mux *http.ServeMux, log *slog.Logger, metrics prometheus.Registerer) http.Handler {
	f := &frame{mux: mux, log: log, duration: promauto.With(metrics).NewHistogramVec(prometheus.HistogramOpts{
		Name:    "dari_http_request_duration_seconds",
		Help:    "How long requests took, by route and status.",
		Buckets: []float64{.001, .0025, .005, .01, .025, .05, .1, .25, 1, 5, 15},
	}, []string{"route", "status"})}
	mux.HandleFunc("/", f.unrouted)
	return f
}

func (f *frame) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	began := time.Now()
	header := w.Header()
	maps.Copy(header, defaultHeaders)
	id := rand.Text()
	header[requestIDHeader] = []string{id}
	if r.Body != http.NoBody {
		// On a copy: unless the server finds its own body, it reads on before it sends a refusal.
		r = new(*r)
		r.Body = http.MaxBytesReader(w, r.Body, MaxUploadBytes)
	}

	reply := &recorder{ResponseWriter: w}
	defer func() {
		thrown := recover()
		aborted := thrown != nil && reply.status != 0
		if err, _ := thrown.(error); errors.Is(err, http.ErrAbortHandler) {
			aborted = true
		} else if thrown != nil {
			Fail(reply, fmt.Errorf("panic: %v\n%s", thrown, debug.Stack()))
		}
		f.observe(r, reply, id, time.Since(began))
		if aborted {
			panic(http.ErrAbortHandler) // so that half a reply does not pass for a whole one
		}
	}()
	f.mux.ServeHTTP(reply, r)
}

// observe names the route's pattern and never its path, which may hold a link's code.
func (f *frame) observe(r *http.Request, reply *recorder, id string, took time.Duration) {
	status := max(reply.status, http.StatusOK)
	f.duration.WithLabelValues(r.Pattern, strconv.Itoa(status)).Observe(took.Seconds())

	level := slog.LevelDebug
	switch {
	case reply.code == fault.Internal:
		level = slog.LevelError
	case reply.code == fault.RateLimited, r.Context().Err() != nil:
		// A flood must not flood the log too, and a caller that hung up is no failure of ours.
	case status >= http.StatusInternalServerError:
		level = slog.LevelWarn
	case status >= http.StatusBadRequest:
		level = slog.LevelInfo
	}
	if !f.log.Enabled(r.Context(), level) {
		return
	}
	attrs := []slog.Attr{
		slog.String("requestId", id), slog.String("route", r.Pattern), slog.Int("status", status), slog.Int64("ms", took.Milliseconds()),
	}
	if reply.code != "" {
		attrs = append(attrs, slog.String("code", string(reply.code)))
	}
	if reply.cause != nil {
		attrs = append(attrs, slog.String("error", reply.cause.Error()))
	}
	f.log.LogAttrs(r.Context(), level, "request", attrs...)
}

func (f *frame) unrouted(w http.ResponseWriter, r *http.Request) {
	var allowed []string
	probe := *r
	for _, probe.Method = range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete} {
		if _, pattern := f.mux.Handler(&probe); pattern != "/" {
			allowed = append(allowed, probe.Method)
		}
	}
	if len(allowed) == 0 {
		Fail(w, fault.NotFound.Because("there is no such route; /docs lists them"))
		return
	}
	methods := strings.Join(allowed, ", ")
	w.Header().Set("Allow", methods)
	Fail(w, fault.MethodNotAllowed.Because("use %s", methods))
}

// recorder remembers how a request was answered.
type recorder struct {
	http.ResponseWriter
	status int
	code   fault.Code
	cause  error
}

func (r *recorder) Unwrap() http.ResponseWriter { return r.ResponseWriter }

func (r *recorder) WriteHeader(status int) {
	if r.status == 0 {
		r.status = status
		r.ResponseWriter.WriteHeader(status)
	}
}

func (r *recorder) Write(p []byte) (int, error) {
	r.WriteHeader(http.StatusOK)
	_ = http.NewResponseController(r.ResponseWriter).SetWriteDeadline(time.Now().Add(writeTimeout))
	return r.ResponseWriter.Write(p)
}
