package contract

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/http/web"
)

// A stage is a world in which nothing runs out of time, and every write is noted.
type stage struct {
	*world.World
	http *http.Client
	full *scene
	// said is every reply to a scene's set-up, and to [stage.succeed].
	said []string
}

// noteWrites leaves out the tables and the updates that sweeps and jobs write in their own time,
// and the log of showings, to which a read adds, as it does to a key's last use.
const noteWrites = `
	CREATE SCHEMA test;
	CREATE UNLOGGED TABLE test.writes (what text);
	CREATE FUNCTION test.note() RETURNS trigger LANGUAGE plpgsql AS
		$$ BEGIN INSERT INTO test.writes VALUES (TG_OP || ' ' || TG_TABLE_NAME); RETURN NULL; END $$;
	DO $$ DECLARE name text; BEGIN
		FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename !~
			'^(river_|goose_|roll_up|chains|reserve_checks|wallet_balances|incoming_transfers|hourly_|heartbeat|reference_rate|rate_poll|recent_rates|events$|audit_result|ledger_checkpoints|webhook_deliveries|account_showings|seller_records|telegram_reader|telegram_paces|bank_days)'
		LOOP EXECUTE format('CREATE TRIGGER note AFTER %s ON %I FOR EACH ROW EXECUTE FUNCTION test.note()', CASE
			WHEN name IN ('event_outbox', 'escrows', 'withdrawals', 'webhook_endpoints', 'advertisers') THEN 'INSERT'
			WHEN name = 'api_keys' THEN 'INSERT OR UPDATE OF revoked_at'
			ELSE 'INSERT OR UPDATE OR DELETE' END, name);
		END LOOP;
	END $$`

func newStage(t *testing.T) *stage {
	t.Helper()
	g := &stage{World: world.New(t), http: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 8, ExpectContinueTimeout: time.Minute}}}
	t.Cleanup(g.http.CloseIdleConnections)
	g.Set("startTimeoutSeconds", 3600, "transferSeconds", 3600, "confirmSeconds", 3600, "chainPollSeconds", 3600, "keyRequestsPerSecond", 10_000)
	require.NoError(t, g.Outside.SetChain(g.Ctx, sandbox.ModeManual))
	g.Stop() // the triggers' locks would otherwise cross with a sweep's
	g.Exec(noteWrites)
	t.Cleanup(g.explainOutflows)
	g.restartWithNode()
	return g
}

// restartWithNode has the wallet serve walletNetwork, through the sandbox's node.
func (g *stage) restartWithNode() {
	name, node := sandbox.NodeEnv(g.Outside.URL, walletNetwork)
	g.Env[name] = node
	g.Restart()
}

// writes lists what was written since it was last called.
func (g *stage) writes() []string {
	return world.Query[[]string](g.World, `WITH w AS (DELETE FROM test.writes RETURNING what) SELECT array_agg(what ORDER BY what) FROM w`)
}

// each runs visit on each operation that is wanted, as a subtest.
func (g *stage) each(t *testing.T, wanted func(*operation) bool, visit func(*testing.T, *operation)) {
	t.Helper()
	defer func() { g.T = t }()
	for _, op := range doc().operations {
		if wanted(op) {
			t.Run(op.OperationID, func(t *testing.T) {
				g.T = t
				visit(t, op)
			})
		}
	}
}

// A request is one call of an operation. Its with methods return changed copies.
type request struct {
	op                  *operation
	token               string
	path, query, header map[string]string
	fields              object
	raw                 []byte // takes the place of fields
}

func with[V any](m map[string]V, name string, value V) map[string]V {
	changed := map[string]V{}
	maps.Copy(changed, m)
	changed[name] = value
	return changed
}

func (r request) withToken(token string) request { r.token = token; return r }
func (r request) withBody(body string) request   { r.raw = []byte(body); return r }

func (r request) withPath(name, value string) request { r.path = with(r.path, name, value); return r }

func (r request) withQuery(name, value string) request {
	r.query = with(r.query, name, value)
	return r
}

func (r request) withHeader(name, value string) request {
	r.header = with(r.header, name, value)
	return r
}

func (r request) withField(name string, value any) request {
	r.fields = with(r.fields, name, value)
	return r
}

func (r request) body() []byte {
	if r.raw != nil || r.fields == nil {
		return r.raw
	}
	return must(json.Marshal(r.fields))
}

// send makes the request, and checks the reply against the document. Of a stream it reads the
// first event. It may be called from any goroutine.
func (g *stage) send(r request) *world.Reply {
	path, query := r.op.path, url.Values{}
	for name, value := range r.path {
		path = strings.Replace(path, "{"+name+"}", url.PathEscape(value), 1)
	}
	for name, value := range r.query {
		query.Set(name, value)
	}
	out := must(http.NewRequestWithContext(g.Ctx, r.op.method, g.URL+path+"?"+query.Encode(), bytes.NewReader(r.body())))
	if r.token != "" {
		out.Header.Set("Authorization", "Bearer "+r.token)
	}
	for name, value := range r.header {
		out.Header.Set(name, value)
	}
	response, err := g.http.Do(out)
	if err == nil && response.Header.Get("Content-Type") == "text/event-stream" {
		defer response.Body.Close()
		first, _ := bufio.NewReader(response.Body).ReadString('\n')
		response.Body = io.NopCloser(strings.NewReader(first))
	}
	reply := g.Read(response, err)
	g.conforms(r.op, reply)
	return reply
}

// succeed requires that the request is granted.
func (g *stage) succeed(r request) *world.Reply {
	g.T.Helper()
	reply := g.send(r)
	require.True(g.T, granted(reply), "a valid request got %d: %s", reply.Status, reply.Body)
	g.said = append(g.said, string(reply.Body))
	return reply
}

func granted(reply *world.Reply) bool { return reply.Status/100 == 2 }

// problemOf is the zero Problem for a reply that is none.
func problemOf(reply *world.Reply) (problem web.Problem) {
	if !granted(reply) {
		_ = json.Unmarshal(reply.Body, &problem)
	}
	problem.RequestID = ""
	return problem
}

func (g *stage) conforms(op *operation, reply *world.Reply) {
	t := g.T
	described, listed := op.Responses[strconv.Itoa(reply.Status)]
	mediaType, _, _ := strings.Cut(reply.Header.Get("Content-Type"), ";")
	switch {
	case granted(reply):
		assert.True(t, listed, "the document does not list status %d", reply.Status)
		if len(described.Content) == 0 {
			assert.Empty(t, reply.Body)
			return
		}
		if slices.Contains(sorted(described.Content), "application/octet-stream") {
			return // a download has its own type
		}
	case !listed:
		described = op.Responses["default"]
		fallthrough
	default:
		assert.Contains(t, described.Description, "`"+string(problemOf(reply).Code)+"`", "the document does not list %d %s", reply.Status, reply.Body)
	}
	if body := described.Content[mediaType].Schema; assert.NotNil(t, body, "the document does not list %q", mediaType) && body.Ref != "" {
		assert.NoError(t, validate(body.Ref, reply.Body), "%s", reply.Body)
	}
}
