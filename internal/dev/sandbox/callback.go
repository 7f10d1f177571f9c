package sandbox

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"net/http"
	"sync"
	"time"

	"dari/internal/remote/httpjson"
)

const (
	callbackTimeout = 30 * time.Second
	// A callback that nobody is waiting for is retried for about ten minutes.
	callbackAttempts = 300
	firstRetry       = 50 * time.Millisecond
	longestRetry     = 2 * time.Second
)

var hookPaths = map[Service]string{LP: "/hooks/lp", Custodian: "/hooks/custody"}

// announce sends a control's callback and answers with Dari's status: on success
// with result as the body, otherwise with Dari's own.
func (s *Sandbox) announce(service Service, callback, result any) reply {
	answer, err := s.deliver(service, newCallbackID(), callback)
	switch {
	case err != nil:
		return problem(http.StatusBadGateway, "DARI_UNREACHABLE", err.Error())
	case !answer.OK():
		return reply{status: answer.Status, contentType: "application/problem+json", body: answer.Body}
	case answer.Status == http.StatusNoContent: // That status could not carry the result.
		return ok(result)
	default:
		return jsonReply(answer.Status, result)
	}
}

// announceUntilHeard retries a callback, as a real service would, until Dari takes or refuses it.
func (s *Sandbox) announceUntilHeard(service Service, callback any) {
	id, wait := newCallbackID(), firstRetry
	for range callbackAttempts {
		answer, err := s.deliver(service, id, callback)
		if err == nil {
			err = answer.Decode(nil)
		}
		if err == nil || errors.Is(err, httpjson.ErrRefused) || !s.sleep(wait) {
			return
		}
		wait = min(2*wait, longestRetry)
	}
}

func newCallbackID() string { return "msg_" + rand.Text() }

// deliver sends a callback as often as the service's fault says, and returns the first copy's answer.
func (s *Sandbox) deliver(service Service, id string, callback any) (httpjson.Reply, error) {
	fault := s.faults.of(service)
	if fault.Silent {
		return httpjson.Reply{Status: http.StatusAccepted}, nil
	}
	body, err := json.Marshal(callback)
	if err != nil {
		return httpjson.Reply{}, err
	}
	header, err := httpjson.Sign(id, time.Now(), body, s.webhookSecret(service))
	if err != nil {
		return httpjson.Reply{}, err
	}
	var copies sync.WaitGroup
	defer copies.Wait()
	for range fault.Repeat {
		copies.Go(func() { _, _ = s.post(hookPaths[service], header, body) })
	}
	return s.post(hookPaths[service], header, body)
}

// post tries the Dari processes in turn until one answers.
func (s *Sandbox) post(path string, header http.Header, body []byte) (answer httpjson.Reply, err error) {
	ctx, cancel := context.WithTimeout(s.ctx, callbackTimeout)
	defer cancel()
	urls, turn := *s.dariURLs.Load(), s.turn.Add(1)
	err = errors.New("the sandbox has not been given Dari's address")
	for i := range uint64(len(urls)) {
		url := urls[(turn+i)%uint64(len(urls))] + path
		if answer, err = httpjson.Do(ctx, httpjson.Request{Method: http.MethodPost, URL: url, Header: header, Body: body}); err == nil {
			break
		}
	}
	return answer, err
}
