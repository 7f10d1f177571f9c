package webhook

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"dari/db"
	"dari/internal/remote/httpjson"
	"dari/internal/view"
)

const (
	// A reply is read only so that its connection can be used again.
	maxReplyBytes     = 64 << 10
	longestRetryAfter = 24 * time.Hour
)

// result is how one attempt ended.
type result struct {
	eventID        int64
	attemptsBefore int32
	status         int
	took           time.Duration
	problem        string // empty if it was delivered
	retryAfter     time.Duration
	interrupted    bool // by our own shutdown, which is not the endpoint's failure
}

func (s *Service) post(ctx context.Context, secrets []string, d db.DeliveryDueRow) result {
	r := result{eventID: d.Event.ID, attemptsBefore: d.Attempts}
	started := time.Now()
	body := view.NewEvent(d.Event)
	body.ConsoleURL = view.ConsoleURL(s.publicURL, d.Event)
	status, header, err := s.request(ctx, d.URL, secrets, body)
	r.status, r.took = status, time.Since(started)
	switch {
	case err != nil:
		r.problem, r.interrupted = explain(err), ctx.Err() != nil
	case status >= 300 && status < 400:
		r.problem = "HTTP " + strconv.Itoa(status) + ": redirects are not followed"
	case status < 200 || status >= 300:
		r.problem, r.retryAfter = "HTTP "+strconv.Itoa(status), retryAfter(header.Get("Retry-After"))
	}
	return r
}

func (s *Service) request(ctx context.Context, address string, secrets []string, e view.Event) (int, http.Header, error) {
	body, err := json.Marshal(e)
	if err != nil {
		return 0, nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	if req.Header, err = httpjson.Sign(e.ID, time.Now(), body, secrets...); err != nil {
		return 0, nil, err
	}
	req.Header.Set("User-Agent", "Dari")
	// This is never sent. It lets Go try again when the receiver had just closed an idle connection.
	req.Header["Idempotency-Key"] = nil
	resp, err := s.client.Do(req)
	if err != nil {
		return 0, nil, err
	}
	defer func() { _ = resp.Body.Close() }()
	_, _ = io.CopyN(io.Discard, resp.Body, maxReplyBytes)
	return resp.StatusCode, resp.Header, nil
}

// explain leaves out the URL, which may hold a token, and what a refused name resolved to.
func explain(err error) string {
	switch {
	case errors.Is(err, errNotPublic):
		return errNotPublic.Error()
	case errors.Is(err, context.DeadlineExceeded):
		return "no reply within " + requestTimeout.String()
	}
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	return httpjson.Tidy(err.Error())
}

// retryAfter reads the header in either form: seconds, or a date.
func retryAfter(header string) time.Duration {
	var wait time.Duration
	if seconds, err := strconv.ParseInt(header, 10, 32); err == nil {
		wait = time.Duration(seconds) * time.Second
	} else if at, err := http.ParseTime(header); err == nil {
		wait = time.Until(at)
	}
	return min(max(wait, 0), longestRetryAfter)
}
