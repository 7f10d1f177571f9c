package contract

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/http/web"
)

// canary stands for a secret sent in the wrong place. No refusal and no log line may repeat it.
const canary = "7391608254173"

var (
	badText = []string{
		"\x00" + canary, "\xff\xfe" + canary, strings.Repeat(canary, 600), "' OR 1=1; --%_\\" + canary, "\u202e\r\n" + canary,
	}
	badQueries = append([]string{
		"-1", "0", "2147483648", "9223372036854775808", "1e9", "NaN", "0000-00-00", "9999-12-31", "0001-01", "0000-01-01T00:00:00+23:59",
	}, badText...)
	badCursors = []string{"-1", "0", "9223372036854775807", "9223372036854775808", "1 OR 1", "\x00", `{"id":1}`}

	// badValues are JSON, or nearly. Those that start with a quote are text.
	badValues = []string{
		`null`, `true`, `-1`, `0`, `1.5`, `2147483648`, `9223372036854775807`, `-9223372036854775809`, `1e999`,
		`["` + canary + `"]`, `[null]`, `{"a":"` + canary + `"}`, `{}`, strings.Repeat("[", 5000) + strings.Repeat("]", 5000),
		`""`, `" "`, `"9223372036854.775807"`, `"-99999999999999999999999"`, `"\u0000` + canary + `"`, "\"\xff" + canary + `"`,
		`"\ud800\u202e\n` + canary + `"`, `"` + strings.Repeat(canary, 3000) + `"`,
	}
	// unreadableBodies must be refused, whatever the operation.
	unreadableBodies = []string{
		`{"a":"` + canary, canary, `"` + canary + `"`, `[` + canary + `]`, `{}{}`, "\x00", "\xff\xfe{\x00}\x00", `{"noSuchField":"` + canary + `"}`,
		strings.Repeat(`{"a":`, 11_000), `{"a":"` + strings.Repeat(canary, 6000) + `"}`,
	}
)

// A spoiler makes a bad request of a good one.
type spoiler struct {
	what   string
	spoil  func(request) request
	refuse bool // no reading of it is legitimate
}

func spoilers(g *stage, op *operation) (all []spoiler) {
	add := func(refuse bool, where, value string, spoil func(request) request) {
		all = append(all, spoiler{fmt.Sprintf("%s = %.50q", where, value), spoil, refuse})
	}
	for _, p := range op.Parameters {
		switch p.In {
		case "path":
			for _, value := range badText {
				add(p.Name != "partnerUserId", p.Name, value, func(r request) request { return r.withPath(p.Name, value) })
			}
		case "header":
			for _, value := range badText[1:4] { // HTTP itself carries no NUL or line break in a header
				add(false, p.Name, value, func(r request) request { return r.withHeader(p.Name, value) })
			}
		case "query":
			values := badQueries
			if p.Name == "cursor" {
				values = badText[:3:3]
				for _, forged := range badCursors {
					values = append(values, base64.RawURLEncoding.EncodeToString([]byte(forged)))
				}
			}
			for _, value := range values {
				add(false, p.Name, value, func(r request) request { return r.withQuery(p.Name, value) })
			}
		}
	}
	add(true, "query", "unknown", func(r request) request { return r.withQuery("partnerUserID", canary) })
	add(true, "Authorization", badText[1], func(r request) request { return r.withToken(badText[1]) })
	if op.method == http.MethodGet {
		return all
	}

	for _, body := range unreadableBodies {
		add(true, "body", body, func(r request) request { return r.withBody(body) })
	}
	add(true, "Content-Type", badText[1], func(r request) request { return r.withBody("{}").withHeader("Content-Type", badText[1]) })
	if op.takesFile() {
		add(true, "body", "", func(r request) request { return r.withBody("") })
		add(true, "form", receipt, func(r request) request { return r.withHeader("Content-Type", "multipart/form-data; boundary=b") })
		add(true, "body", "too large", func(r request) request {
			return r.withBody(receipt+strings.Repeat(" ", web.MaxUploadBytes)).withHeader("Expect", "100-continue")
		})
	}
	if op.fields() == nil {
		return all
	}
	const hole = `"(hole)"`
	spoilField := func(where, name string, around func(any) any) {
		for _, value := range badValues {
			if name == "url" && value[0] == '"' { // whatever is accepted must lead to the sandbox
				value = `"` + g.inbox() + value[1:]
			}
			add(false, where, value, func(r request) request {
				return r.withBody(strings.Replace(string(r.withField(name, around(json.RawMessage(hole))).body()), hole, value, 1))
			})
		}
	}
	for _, name := range sorted(op.fields().Properties) {
		field := op.fields().Properties[name].resolved()
		spoilField(name, name, func(value any) any { return value })
		if field.Type == "array" {
			spoilField(name+"[0]", name, func(value any) any { return []any{value} })
		}
		for _, inner := range sorted(field.Properties) {
			good, _ := field.sample().(object)
			spoilField(name+"."+inner, name, func(value any) any { return with(good, inner, value) })
		}
		add(true, name, "twice", func(r request) request {
			return r.withBody(`{"` + name + `":null,` + string(r.withField(name, r.fields[name]).body()[1:]))
		})
	}
	return all
}

func TestBadInputGetsAListedRefusalAndChangesNothing(t *testing.T) {
	t.Parallel()
	// Settings that are accepted change the whole world, so they get one of their own.
	for _, group := range []string{forOperator, forPartner, forBuyer + forSeller, "updateSettings"} {
		t.Run(group, func(t *testing.T) {
			t.Parallel()
			g := newStage(t)
			g.each(t, func(op *operation) bool {
				return op.OperationID == group || (op.OperationID != "updateSettings" && strings.Contains(group, op.audience()))
			}, func(t *testing.T, op *operation) {
				_, good := g.prepare(op)
				for _, s := range spoilers(g, op) {
					reply := g.send(s.spoil(good))
					if granted(reply) {
						assert.False(t, s.refuse, "%s was accepted", s.what)
						if op.method != http.MethodGet {
							_, good = g.prepare(op) // the state in which it can succeed may be used up
						}
						g.writes()
						continue
					}
					assert.Equal(t, 4, reply.Status/100, "%s: %.300s", s.what, reply.Body)
					assert.NotContains(t, string(reply.Body), canary, s.what)
					assert.Empty(t, g.writes(), "%s was refused, and wrote", s.what)
				}
				g.succeed(good)
			})
			assert.Empty(t, regexp.MustCompile(".*"+canary).FindString(g.Logs()), "what was sent is in the log")
		})
	}
}

func TestEveryNetworkFieldIsReadAsPeopleTypeIt(t *testing.T) {
	t.Parallel()
	g := newStage(t)
	g.each(t, func(op *operation) bool { return op.fields() != nil && op.fields().Properties["network"] != nil }, func(t *testing.T, op *operation) {
		_, r := g.prepare(op)
		assert.Contains(t, g.send(r.withField("network", "SOLANA")).Invalid("network"), "must be TRON")
		typed := " ｔron "
		if r.fields["network"] == walletNetwork {
			typed = " ｐolygon "
		}
		g.succeed(r.withField("network", typed))
	})
}
