package contract

import (
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/e2e/world"
	"dari/internal/fault"
)

// others are requests that differ from r in one thing each, and are well formed.
func others(r request) map[string]request {
	all := map[string]request{}
	if guess, namesObject := unknown(r); namesObject {
		all["another object"] = guess
	}
	if r.op.takesFile() {
		delete(all, "another object") // a stranger's bytes are not read, so there is nothing to compare
		all["another file"] = r.withBody(receipt + "and more")
	}
	if fields := r.op.fields(); fields != nil {
		for name, field := range fields.Properties {
			value := r.fields[name]
			if value == nil {
				value = field.sample()
			}
			switch typed := value.(type) {
			case string:
				value = typed + "1"
			case float64:
				value = typed - 1
			case int:
				value = typed - 1
			case []any:
				value = slices.Concat(typed, typed[:1])
			case bool:
				value = !typed
			case nil:
				continue
			}
			if enum := field.resolved().Enum; enum != nil {
				value = enum[slices.IndexFunc(enum, func(v any) bool { return v != r.fields[name] })]
			}
			if field.Format == "date-time" {
				value = "2026-01-02T03:04:05Z"
			}
			all["another "+name] = r.withField(name, value)
		}
	}
	for _, op := range doc().operations {
		if op != r.op && op.method == http.MethodPost && op.audience() == r.op.audience() && op.RequestBody.Content == nil {
			elsewhere := request{op: op, token: r.token, header: map[string]string{keyHeader: r.header[keyHeader]}}
			for _, match := range pathParameter.FindAllStringSubmatch(op.path, -1) {
				elsewhere = elsewhere.withPath(match[2], "unknown")
			}
			all["another route"] = elsewhere
		}
	}
	return all
}

// identity is what says which object a reply is about.
func identity(reply *world.Reply) []any {
	fields := world.Decode[object](reply)
	if order, ok := fields["order"].(object); ok {
		fields = order
	}
	return []any{fields["code"], fields["partnerUserId"], fields["url"]}
}

func TestEveryPostHasOneEffectForOneKey(t *testing.T) {
	t.Parallel()
	g := newStage(t)
	g.each(t, func(op *operation) bool { return op.method == http.MethodPost }, func(t *testing.T, op *operation) {
		at := slices.IndexFunc(op.Parameters, func(p parameter) bool { return p.Name == keyHeader })
		if !assert.GreaterOrEqual(t, at, 0, "it takes no key") {
			return
		}
		_, r := g.prepare(op)
		if op.Parameters[at].Required {
			g.send(r.withHeader(keyHeader, "")).Refused(fault.IdempotencyKeyRequired)
		}
		first := g.succeed(r)
		effect := g.writes()
		assert.Contains(t, effect, "INSERT idempotency_keys", "the command must call pg.RegisterKey")
		assert.Equal(t, identity(first), identity(g.succeed(r)))
		for what, other := range others(r) {
			assert.Equal(t, fault.IdempotencyKeyReused, problemOf(g.send(other)).Code, what)
		}
		assert.Empty(t, g.writes(), "a repeat wrote")

		_, r = g.prepare(op)
		replies := world.AtOnce(5, func(int) *world.Reply { return g.send(r) })
		for _, reply := range replies {
			assert.Equal(t, identity(replies[0]), identity(reply))
		}
		assert.Equal(t, effect, g.writes(), "five at once did not write what one does")
	})
}
