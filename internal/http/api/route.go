package api

import (
	"context"
	"net/http"
	"reflect"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/http/web"
)

// A route describes one operation. Register it with [handle], [post] or [stream].
type route struct {
	// who may call it. Its prefix, such as /api/partner, goes before the path.
	who *audience
	// at is the method and the path: "GET /members/{partnerUserId}".
	at      string
	id      string // camelCase; the generated clients name their methods after it
	summary string
	doc     string
	// status is that of success, 200 unless given. A handler may [answer] with one of also instead.
	status int
	also   []int
	// faults are its own refusals. Those that follow from its audience and its input are added.
	faults []fault.Code
	// params are those that the input does not have, and that the handler reads from the request.
	params []*huma.Param
	// keyRequired makes a [post] refuse a request that has no Idempotency-Key.
	keyRequired bool
	// scope is what a partner's key needs, if not what [route.neededScope] takes from the path.
	scope actor.Scope
	// waits is set if its command may need another admin, and so answer 202 with an approval.
	waits bool
}

// conflicts is the refusal of a step that has been overtaken by events.
var conflicts = []fault.Code{fault.StateConflict}

// A handler gets its input validated. I is a struct as Huma takes it: fields tagged path, query
// or header, and a Body that is JSON or a RawBody that is not. Huma ignores an embedded
// struct whose type is not exported.
type handler[I, O any] func(ctx context.Context, who actor.Actor, in *I) (O, error)

// A call is one request on its way through a route.
type call struct {
	server *server
	w      http.ResponseWriter
	r      *http.Request
	who    actor.Actor
	status int
	// waiting, if set, is sent in place of the handler's result.
	waiting *waiting
}

type callKey struct{}

// callOf gives a handler its request, for what its input cannot say, such as setting a cookie.
func callOf(ctx context.Context) *call {
	c, _ := ctx.Value(callKey{}).(*call)
	return c
}

// answer chooses the status of a successful reply.
func answer(ctx context.Context, status int) { callOf(ctx).status = status }

type reply[O any] struct {
	Status int
	Body   O
}

// handle registers a route that answers with JSON. A POST should use [post].
func handle[I, O any](s *server, rt route, run handler[I, O]) {
	rt, run = withPages(rt, run)
	handleAs(s, rt, operation[I](s, rt), run)
}

func handleAs[I, O any](s *server, rt route, op huma.Operation, run handler[I, O]) {
	register(s, op, func(ctx context.Context, c *call, in *I) (*reply[O], error) {
		body, err := orWait(ctx, s, func(ctx context.Context) (O, error) { return run(ctx, c.who, in) })
		return &reply[O]{c.status, body}, err
	})
	alsoAnswers(op, rt.also)
	if rt.waits {
		op.Responses["202"] = s.waitingResponse()
	}
}

// remove registers a route that answers 204, with no body.
func remove[I any](s *server, rt route, run func(context.Context, actor.Actor, *I) error) {
	rt.status = http.StatusNoContent
	register(s, operation[I](s, rt), func(ctx context.Context, c *call, in *I) (*struct{}, error) {
		return nil, run(ctx, c.who, in)
	})
}

const eventStream = "text/event-stream"

// stream registers a route that writes its own reply: an export, a file or server-sent events.
// An error before the first write is a problem reply; after it, the connection is broken off.
// The context of an event stream ends when its token does, or the server shuts down.
func stream[I any](s *server, rt route, contentType string, run func(context.Context, actor.Actor, *I, http.ResponseWriter) error) {
	op := operation[I](s, rt)
	mediaType := mediaTypeOf(contentType)
	op.Responses["200"] = &huma.Response{Description: "OK", Content: map[string]*huma.MediaType{
		mediaType: {Schema: &huma.Schema{Type: huma.TypeString}},
	}}
	register(s, op, func(ctx context.Context, c *call, in *I) (*huma.StreamResponse, error) {
		return &huma.StreamResponse{Body: func(huma.Context) {
			ctx := ctx
			if mediaType == eventStream {
				var release context.CancelFunc
				ctx, release = web.UntilDrain(ctx)
				defer release()
				ctx, release = s.whileTokenHolds(ctx, c.who)
				defer release()
				c.w.Header().Set("X-Accel-Buffering", "no")
			}
			c.w.Header().Set("Content-Type", contentType)
			if err := run(ctx, c.who, in, c.w); err != nil && ctx.Err() == nil {
				c.w.Header().Del("Content-Disposition")
				web.Abort(c.w, err)
			}
		}}, nil
	})
}

func register[I, R any](s *server, op huma.Operation, run func(context.Context, *call, *I) (*R, error)) {
	huma.Register(s.huma, op, func(ctx context.Context, in *I) (*R, error) {
		c := callOf(ctx)
		result, err := run(ctx, c, in)
		if err != nil {
			return nil, web.NewProblem(c.w, err)
		} else if c.waiting != nil {
			return nil, c.waiting
		}
		return result, nil
	})
}

// admit authenticates a request and reads its body, before Huma parses anything.
func (s *server) admit(who *audience, scope actor.Scope, input reflect.Type) func(huma.Context, func(huma.Context)) {
	_, hasJSON := input.FieldByName("Body")
	_, hasRaw := input.FieldByName("RawBody")
	_, isList := input.FieldByName("Cursor")
	return func(ctx huma.Context, next func(huma.Context)) {
		r, w := humago.Unwrap(ctx)
		caller, err := s.authenticate(who, r)
		if err == nil {
			err = checkScope(caller, scope)
		}
		if err == nil {
			err = checkQuery(r.URL.RawQuery, ctx.Operation().Parameters)
		}
		if err == nil && !hasRaw && r.Method != http.MethodGet && r.Method != http.MethodHead {
			err = prepareJSON(w, r, hasJSON)
		}
		if err != nil {
			web.Fail(w, err)
			return
		}
		shared := web.Share(ctx.Context(), r, caller, isList || sendsFile(ctx.Operation()))
		next(huma.WithValue(huma.WithContext(ctx, shared), callKey{}, &call{server: s, w: w, r: r, who: caller, status: ctx.Operation().DefaultStatus}))
	}
}

// sendsFile reports whether the operation is an export or a download.
func sendsFile(op *huma.Operation) bool {
	reply := op.Responses["200"]
	return reply != nil && (reply.Content["text/csv"] != nil || reply.Content[binaryType] != nil)
}
