package node

import (
	"cmp"
	"context"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"time"

	"dari/internal/remote/httpjson"
)

const (
	callTimeout = 10 * time.Second
	// Behind a balancer, the next attempt may reach a better node.
	attempts  = 6
	firstWait = 20 * time.Millisecond
	// parallelCalls is low enough for a hosted node's free plan.
	parallelCalls = 4
)

var (
	errThrottled = errors.New("the node is throttling")
	errNoResult  = errors.New("the node does not have it")
)

// A call is one JSON-RPC request, and where its result goes.
type call struct {
	Version string `json:"jsonrpc"`
	ID      int    `json:"id"`
	Method  string `json:"method"`
	Params  []any  `json:"params"`
	result  any
}

func newCall(result any, method string, params ...any) call {
	return call{Version: "2.0", ID: 1, Method: method, Params: append([]any{}, params...), result: result}
}

type response struct {
	ID     int             `json:"id"`
	Result json.RawMessage `json:"result"`
	Error  *refusal        `json:"error"`
	// Throttled is how TronGrid says so, with HTTP 200. Its name differs from the field above only in case.
	Throttled string `json:"Error"`
}

// A refusal is a JSON-RPC error. Nodes agree on neither the codes nor the words, so nothing depends on them.
type refusal struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
}

func (r *refusal) Error() string {
	return fmt.Sprintf("error %d: %s", r.Code, httpjson.Tidy(r.Message))
}

// into never takes a missing result for an empty one.
func (r response) into(result any) error {
	switch {
	case r.Throttled != "":
		return fmt.Errorf("%w: %s", errThrottled, httpjson.Tidy(r.Throttled))
	case r.Error != nil:
		return r.Error
	case len(r.Result) == 0, string(r.Result) == "null":
		return errNoResult
	}
	return httpjson.Unmarshal(r.Result, result)
}

func (c *Client) post(ctx context.Context, request any) ([]byte, error) {
	body, err := json.Marshal(request)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	reply, err := httpjson.Do(ctx, httpjson.Request{Method: http.MethodPost, URL: c.url, Header: c.header.Clone(), Body: body})
	switch {
	case err != nil:
		return nil, err
	case reply.Status == http.StatusTooManyRequests:
		return nil, errThrottled
	}
	return reply.Body, reply.Decode(nil)
}

// call makes one call, and tries again after any failure but a time-out.
func (c *Client) call(ctx context.Context, result any, method string, params ...any) error {
	err := retry(ctx, func(err error) bool { return !errors.Is(err, context.DeadlineExceeded) }, func() error {
		body, err := c.post(ctx, newCall(nil, method, params...))
		if err != nil {
			return err
		}
		var answer response
		if err := httpjson.Unmarshal(body, &answer); err != nil {
			return err
		}
		return answer.into(result)
	})
	if err != nil {
		return fmt.Errorf("%s: %w", method, err)
	}
	return nil
}

// batch makes several calls in one request, and returns the error of each.
func (c *Client) batch(ctx context.Context, calls ...call) (failures []error, err error) {
	for i := range calls {
		calls[i].ID = i
		failures = append(failures, errNoResult)
	}
	var answers []response
	err = retry(ctx, func(err error) bool { return errors.Is(err, errThrottled) }, func() error {
		body, err := c.post(ctx, calls)
		if err != nil {
			return err
		}
		if whole := (response{}); json.Unmarshal(body, &whole) == nil {
			return cmp.Or(whole.into(new(any)), httpjson.Malformed("one answer came for several calls"))
		}
		return httpjson.Unmarshal(body, &answers)
	})
	for _, answer := range answers {
		if answer.ID >= 0 && answer.ID < len(calls) {
			failures[answer.ID] = answer.into(calls[answer.ID].result)
		}
	}
	return failures, err
}

func retry(ctx context.Context, worthIt func(error) bool, try func() error) (err error) {
	for attempt := 1; ; attempt++ {
		if err = try(); err == nil || attempt == attempts || !worthIt(err) {
			return err
		}
		wait := firstWait << attempt
		select {
		case <-time.After(wait/2 + rand.N(wait)):
		case <-ctx.Done():
			return err
		}
	}
}

// A quantity is a number in hexadecimal.
type quantity int64

func (q quantity) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%#x", int64(q)), nil }

func (q *quantity) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(strings.TrimPrefix(string(text), "0x"), 16, 63)
	*q = quantity(n)
	return err
}

// A word is 32 bytes: a hash, a topic, or a value of the token's.
type word [32]byte

func wordOf(account Account) (w word) {
	copy(w[len(w)-len(account):], account[:])
	return w
}

func (w word) account() Account { return Account(w[len(w)-len(Account{}):]) }

func (w word) number() *big.Int { return new(big.Int).SetBytes(w[:]) }

func (w word) MarshalText() ([]byte, error) { return hex.AppendEncode([]byte("0x"), w[:]), nil }

func (w *word) UnmarshalText(text []byte) error {
	raw, err := hex.DecodeString(strings.TrimPrefix(string(text), "0x"))
	if err != nil || len(raw) != len(w) {
		return errors.New("a value is not 32 bytes in hexadecimal")
	}
	*w = word(raw)
	return nil
}
