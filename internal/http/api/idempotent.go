package api

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"dari/internal/actor"
	"dari/internal/admin/approval"
	"dari/internal/fault"
	"dari/internal/pg"
)

const (
	keyHeader    = "Idempotency-Key"
	maxKeyLength = 255
)

// post registers a POST that takes an Idempotency-Key. The command must call pg.RegisterKey;
// a repeat then gets what load returns for the registered code. load may [answer] as run may.
func post[I, O any](s *server, rt route, run handler[I, O], load func(ctx context.Context, who actor.Actor, code string) (O, error)) {
	handleAs(s, rt, keyedOperation[I](s, rt), func(ctx context.Context, who actor.Actor, in *I) (O, error) {
		return once(ctx, s, rt, in, func(ctx context.Context) (O, error) { return run(ctx, who, in) }, load)
	})
}

func keyedOperation[I any](s *server, rt route) huma.Operation {
	rt.faults = append(rt.faults, fault.IdempotencyKeyReused)
	if rt.keyRequired {
		rt.faults = append(rt.faults, fault.IdempotencyKeyRequired)
	}
	op := operation[I](s, rt)
	key := &huma.Param{
		Name: keyHeader, In: "header", Required: rt.keyRequired,
		Description: "Makes a retry safe for 48 hours: the same key and request return the first one's object, as it is now.",
		Schema:      &huma.Schema{Type: huma.TypeString, MaxLength: new(maxKeyLength)},
	}
	if key.Required {
		key.Example = "a-new-random-value" // the page at /docs sends one in its place
	}
	op.Parameters = append(op.Parameters, key)
	return op
}

// once runs a command under the request's key, if it has one. in points to what identifies the request.
func once[O any](ctx context.Context, s *server, rt route, in any,
	run func(context.Context) (O, error), load func(context.Context, actor.Actor, string) (O, error),
) (result O, err error) {
	c := callOf(ctx)
	text := strings.TrimSuffix(strings.TrimPrefix(c.r.Header.Get(keyHeader), `"`), `"`)
	switch {
	case text == "" && rt.keyRequired:
		return result, fault.IdempotencyKeyRequired.Because("send a new random value with each request, and the same one with its retries")
	case text == "":
		return run(ctx)
	case len(text) > maxKeyLength:
		return result, fault.BadRequest.Because("%s may have at most %d characters", keyHeader, maxKeyLength)
	}
	key, err := s.requestKey(c, text, reflect.ValueOf(in).Elem())
	if err != nil {
		return result, err
	}
	keyed := func(ctx context.Context) (O, error) { return orWait(ctx, s, run) }
	return pg.Once(ctx, s.Pool, key, keyed, func(ctx context.Context, code string) (O, error) {
		if approval.IsCode(code) {
			return result, c.wait(s.Approvals.Get(ctx, c.who, code))
		}
		c.status = cmp.Or(rt.status, http.StatusOK)
		return load(ctx, c.who, code)
	})
}

// requestKey hashes the parsed body, so that a retry may order and space its JSON differently.
func (s *server) requestKey(c *call, text string, input reflect.Value) (key pg.RequestKey, err error) {
	var body []byte
	if field := input.FieldByName("Body"); field.IsValid() {
		body, err = json.Marshal(field.Interface())
	} else if field := input.FieldByName("RawBody"); field.Kind() == reflect.Slice {
		body = field.Bytes()
	}
	who := c.who
	who.Unowned = false // its keys are stored under its plain name
	caller := fmt.Appendf(nil, "%d %s", who.OrderID, who)
	if c.who.Role == "" {
		caller = []byte(c.r.URL.Path) // strangers share nothing but the link that they hold
	}
	return pg.RequestKey{
		Hash:    s.Vault.Fingerprint("idempotency key", caller, []byte(text)),
		Request: s.Vault.Fingerprint("request", []byte(c.r.Pattern), []byte(c.r.URL.Path), body),
	}, err
}
