package chaos

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"strings"
	"time"

	"dari/internal/fault"
)

const (
	// answerTimeout is far beyond any of Dari's own limits, so that only a hung request meets it.
	answerTimeout = 90 * time.Second
	// A request that no process has answered for this long counts against Dari.
	retryWindow = 3 * time.Minute
	// One first attempt in so many is hung up on, and one in so many has its reply thrown away.
	hangUpEvery, loseReplyEvery = 499, 101
)

type object = map[string]any

// request is what a person asks of Dari. The route is like "POST /api/partner/withdrawals".
type request struct {
	token, route string
	body         any // sent as JSON, unless it is bytes
	header       http.Header
	// foreign is set if it names another partner's object, which may go out of sight.
	foreign bool
	// refusal, if set, is given the reason for a foreseen refusal.
	refusal *refusal
}

// refusal is what a client reads of a reply that says no.
type refusal struct {
	Code  fault.Code
	Field string
}

// ask is [send] for a request with no headers of its own.
func ask[T any](ctx context.Context, r *run, token, route string, body any) (T, bool) {
	return send[T](ctx, r, request{token: token, route: route, body: body})
}

// do is [ask] for a caller that needs no reply.
func (r *run) do(ctx context.Context, token, route string, body any) bool {
	_, ok := ask[struct{}](ctx, r, token, route, body)
	return ok
}

// send does as a careful client would: while the outcome is unknown, it repeats the request with
// the same Idempotency-Key at the next process. It reports whether the request was acknowledged.
func send[T any](ctx context.Context, r *run, q request) (reply T, ok bool) {
	key, began := rand.Text(), time.Now()
	for attempt := 0; ctx.Err() == nil; attempt++ {
		status, body, err := r.attempt(ctx, q, key, attempt == 0)
		var problem refusal
		if err == nil && status/100 == 2 {
			if file, wanted := any(&reply).(*[]byte); wanted {
				*file = body
			} else if len(body) > 0 {
				err = json.Unmarshal(body, &reply)
			}
			r.expect(err == nil, "replies", "%s: %v", q.route, err)
			return reply, err == nil
		}
		if err == nil {
			_ = json.Unmarshal(body, &problem) // a reply that is no problem has no code, which is judged below
		}
		switch {
		case time.Since(began) > retryWindow:
			r.violate("answers", "%s had no answer in %s: %v %s", q.route, retryWindow, err, body)
			return reply, false
		case err != nil, problem.Code == fault.Unavailable, problem.Code == fault.RateLimited:
			r.count("requests repeated")
			pause(ctx, min(time.Duration(attempt*attempt)*50*time.Millisecond, time.Second))
		case foreseen(status, problem.Code), q.foreign && problem.Code == fault.NotFound:
			r.count("refused: " + string(problem.Code))
			if q.refusal != nil {
				*q.refusal = problem
			}
			return reply, false
		default:
			r.violate("replies", "%s: %d %s", q.route, status, bytes.TrimSpace(body))
			return reply, false
		}
	}
	return reply, false
}

// foreseen refusals are those that honest requests meet when they race or when a service is down.
// A 404 is not among them: every code that is asked about was given out by Dari.
func foreseen(status int, code fault.Code) bool {
	return code != "" && code != fault.ReservationCorrupt && (code == fault.UserBlocked ||
		status == http.StatusConflict || status == http.StatusGone || status == http.StatusServiceUnavailable)
}

func (r *run) attempt(ctx context.Context, q request, key string, first bool) (status int, body []byte, err error) {
	content, raw := q.body.([]byte)
	if q.body != nil && !raw {
		if content, err = json.Marshal(q.body); err != nil {
			return 0, nil, err
		}
	}
	turn := r.turn.Add(1)
	timeout, mishap := answerTimeout, first && !r.calm.Load()
	if mishap && turn%hangUpEvery == 0 {
		timeout = time.Duration(1+turn/hangUpEvery%20) * time.Millisecond / 2
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()

	method, path, _ := strings.Cut(q.route, " ")
	out, err := http.NewRequestWithContext(ctx, method, r.Processes[turn%uint64(len(r.Processes))].URL+path, bytes.NewReader(content))
	if err != nil {
		return 0, nil, err
	}
	out.Header.Set("Content-Type", "application/json")
	out.Header.Set("Idempotency-Key", key)
	if q.token != "" {
		out.Header.Set("Authorization", "Bearer "+q.token)
	}
	maps.Copy(out.Header, q.header)
	r.count("requests")
	response, err := r.HTTP.Do(out)
	if err != nil {
		r.expect(timeout < answerTimeout || ctx.Err() != context.DeadlineExceeded, "answers", "%s hung for %s", q.route, timeout)
		return 0, nil, err
	}
	defer response.Body.Close()
	body, err = io.ReadAll(response.Body)
	if mishap && turn%loseReplyEvery == 0 && response.StatusCode/100 == 2 {
		return 0, nil, io.ErrUnexpectedEOF
	}
	return response.StatusCode, body, err
}

// listAll reads every page of a list.
func listAll[T any](ctx context.Context, r *run, token, path string) (all []T) {
	for cursor := ""; ; {
		page, ok := ask[struct {
			Items      []T
			NextCursor string
		}](ctx, r, token, fmt.Sprintf("GET %s?limit=500&cursor=%s", path, cursor), nil)
		r.expect(ok || ctx.Err() != nil, "replies", "%s could not be listed", path)
		if all, cursor = append(all, page.Items...), page.NextCursor; cursor == "" {
			return all
		}
	}
}
