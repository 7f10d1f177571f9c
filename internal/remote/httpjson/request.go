// Package httpjson holds what the clients of outside services share: one pooled
// HTTP client, JSON calls, and Standard Webhooks signatures.
package httpjson

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"
)

const (
	// MaxReplyBytes bounds a reply. The largest are bank statements, which have no paging.
	MaxReplyBytes = 16 << 20

	// A slow service has hundreds of calls waiting; each keeps its connection afterwards.
	idleConnsPerHost = 1024

	// Callers set their own deadlines. This one only bounds a caller that forgot to.
	longestCall = 10 * time.Minute
)

// ErrMalformed marks a reply or an event that does not follow its protocol.
var ErrMalformed = errors.New("malformed message")

var client = newClient()

// newClient returns a client that never sends a write twice. Over HTTP/1.1 Go
// replays a POST only if none of it was written, or if it has an
// Idempotency-Key header, which is why our protocols carry keys in the body.
// Over HTTP/2 it would also replay one that the peer reset.
func newClient() *http.Client {
	var protocols http.Protocols
	protocols.SetHTTP1(true)
	return &http.Client{
		Timeout:       longestCall,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			Protocols:           &protocols,
			MaxIdleConnsPerHost: idleConnsPerHost,
			IdleConnTimeout:     30 * time.Second,
			TLSHandshakeTimeout: 10 * time.Second,
		},
	}
}

// Request is one HTTP call.
type Request struct {
	Method string
	URL    string
	Header http.Header
	Body   []byte
}

// Reply is a whole HTTP reply, whatever its status.
type Reply struct {
	Status int
	Body   []byte
}

// OK reports whether the status is 2xx.
func (r Reply) OK() bool { return r.Status >= 200 && r.Status < 300 }

// Do makes one call and follows no redirect. Its errors never contain the URL,
// which for some services holds the secret.
func Do(ctx context.Context, r Request) (Reply, error) {
	req, err := http.NewRequestWithContext(ctx, r.Method, r.URL, bytes.NewReader(r.Body))
	if err != nil {
		return Reply{}, errors.New("the service's address is not a valid URL")
	}
	if r.Header != nil {
		req.Header = r.Header
	}
	resp, err := client.Do(req)
	if err != nil {
		if withURL, ok := errors.AsType[*url.Error](err); ok {
			return Reply{}, withURL.Err
		}
		return Reply{}, err
	}
	defer func() { _ = resp.Body.Close() }()

	body, err := io.ReadAll(io.LimitReader(resp.Body, MaxReplyBytes+1))
	if err != nil {
		return Reply{}, fmt.Errorf("read the reply: %w", err)
	}
	if len(body) > MaxReplyBytes {
		return Reply{}, Malformed("the reply is longer than %d bytes", MaxReplyBytes)
	}
	return Reply{Status: resp.StatusCode, Body: body}, nil
}

// Malformed returns an ErrMalformed that names the cause.
func Malformed(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrMalformed, fmt.Sprintf(format, args...))
}
