package contract

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
)

// keepJobs copies what River stores, since it deletes a job that has finished.
const keepJobs = `
	CREATE UNLOGGED TABLE test.jobs (kind text, stored text);
	CREATE FUNCTION test.keep() RETURNS trigger LANGUAGE plpgsql AS
		$$ BEGIN INSERT INTO test.jobs VALUES (NEW.kind, concat(NEW.args, NEW.errors, NEW.metadata)); RETURN NULL; END $$;
	CREATE TRIGGER keep AFTER INSERT OR UPDATE ON river_job FOR EACH ROW EXECUTE FUNCTION test.keep()`

var secretInReply = regexp.MustCompile(`"(apiKey|token|secret|password|accountNumber)":"([^"]+)"|"(lnk)(_\w+)"`)

func TestARunThroughEverythingConformsAndLogsNoSecret(t *testing.T) {
	t.Parallel()
	// Some code logs through the default logger. The other tests' lines land here too, and do no harm.
	stray, usual := must(os.Create(t.TempDir()+"/log")), slog.Default()
	slog.SetDefault(slog.New(slog.NewTextHandler(stray, &slog.HandlerOptions{Level: slog.LevelDebug})))
	t.Cleanup(func() { slog.SetDefault(usual); _ = stray.Close() })
	g := newStage(t)
	g.Exec(keepJobs)
	g.consoleSession()
	g.each(t, func(*operation) bool { return true }, func(_ *testing.T, op *operation) {
		s, r := g.prepare(op)
		g.said = append(g.said, `"apiKey":"`+s.shop.Token+`"`)
		g.succeed(r)
	})
	g.failOutside()
	g.Eventually("every event is published", func() bool { return world.Query[int](g.World, `SELECT count(*) FROM event_outbox`) == 0 })

	kinds := map[string]bool{}
	for _, feed := range g.feeds() {
		for _, event := range feed {
			var head struct{ Type string }
			require.NoError(t, json.Unmarshal(event, &head))
			kinds[head.Type] = true
			assert.NoError(t, validate("#/webhooks/"+head.Type+"/post/requestBody/content/application~1json/schema", event), "%s", event)
			assert.NotContains(t, string(event), "accountNumber")
		}
	}
	assert.Greater(t, len(kinds), 20, "%v", sorted(kinds))

	g.Stop()
	secrets := map[string]string{bankPassword: "password", g.Operator.Token: "token"}
	for name, value := range g.Env {
		if regexp.MustCompile(`(SECRET|SECRET_KEY|API_KEY|TOKEN)$`).MatchString(name) {
			secrets[value] = name
		}
	}
	found := map[string]bool{}
	for _, match := range secretInReply.FindAllStringSubmatch(strings.Join(g.said, "\n"), -1) {
		secrets[match[2]+match[4]], found[match[1]+match[3]] = match[1]+match[3], true
	}
	require.Len(t, found, 6, "the run must meet every kind of secret")
	places := map[string]string{
		"the log":  g.Logs() + string(must(os.ReadFile(stray.Name()))),
		"a job":    world.Query[string](g.World, `SELECT string_agg(DISTINCT stored, E'\n') FROM test.jobs`),
		"an alert": world.Query[string](g.World, `SELECT string_agg(message, E'\n') FROM alerts`),
	}
	for place, text := range places {
		for secret, kind := range secrets {
			if at := strings.Index(text, secret); at >= 0 {
				t.Errorf("%s holds a %s: %s", place, kind, text[max(0, at-200):at+len(secret)])
			}
		}
	}
}

// feeds reads the operator's events, and those of every partner whose key was noted.
func (g *stage) feeds() (feeds [][]json.RawMessage) {
	read := func(who *world.Caller, prefix string) {
		if reply := who.Do("GET "+prefix+"/events?limit=500", nil); reply.Status != http.StatusUnauthorized { // some keys were revoked
			feeds = append(feeds, world.Decode[struct{ Items []json.RawMessage }](reply).Items)
		}
	}
	read(g.Operator, adminAPI)
	for _, match := range secretInReply.FindAllStringSubmatch(strings.Join(g.said, "\n"), -1) {
		if match[1] == "apiKey" {
			read(g.As(match[2]), partner)
		}
	}
	return feeds
}

// failOutside has every outside service fail while Dari is sending it secrets. A dropped
// connection is the telling failure, since its error quotes the URL.
func (g *stage) failOutside() {
	g.Set("operatorChatId", "-100", "bankPollSeconds", 1)
	for _, mode := range []sandbox.Mode{sandbox.ModeDead, sandbox.ModeUnreadable} {
		s := g.scene()
		member := partner + "/members/" + s.seller
		login := object{"loginId": "hong", "password": bankPassword}
		s.call(s.shop.Caller, "PUT "+member, object{"name": "홍길동", "bankCode": "0088", "accountNumber": "110999" + canary[:6], "telegramChatId": 7}, "name")
		s.made["members"] = s.seller
		s.call(s.shop.Caller, "POST "+member+"/bank-connection", login, "name")
		s.get("webhook-endpoints")

		services := []sandbox.Service{sandbox.LP, sandbox.Bank, sandbox.Telegram, sandbox.Custodian, sandbox.Webhooks}
		for _, service := range services {
			g.Outside.Break(g.T, sandbox.Fault{Service: service, Mode: mode})
		}
		before := must(g.Outside.Calls(g.Ctx))
		s.shop.Report(s.get("legs"))
		s.get("withdrawals")
		s.shop.TryBuy("lp-buyer", 900_000)
		s.call(g.Operator, "PUT "+adminAPI+"/partners/"+s.shop.Code+"/advertiser", object{"enabled": true, "chatId": "-200", "waitSeconds": 1}, "enabled")
		s.shop.Do("POST "+member+"/bank-connection", login).Want(http.StatusServiceUnavailable)
		g.Eventually("the advertiser's post has failed", func() bool {
			return s.call(g.Operator, "GET "+adminAPI+"/partners/"+s.shop.Code+"/advertiser", nil, "lastError") != "<nil>"
		})
		s.call(s.shop.Caller, "GET "+partner+"/matching-links", nil, "code")
		for _, service := range services {
			g.Eventually(string(service)+" has been called", func() bool {
				return !assert.ObjectsAreEqual(before[service], must(g.Outside.Calls(g.Ctx))[service])
			})
		}
		require.NoError(g.T, g.Outside.ClearFaults(g.Ctx))
	}
}
