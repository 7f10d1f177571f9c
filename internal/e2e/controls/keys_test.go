package controls

import (
	"math/rand/v2"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

type key struct {
	*world.Caller
	client.Key
}

func newKey(w *world.World, maker *world.Caller, terms object) key {
	w.T.Helper()
	made := world.Decode[client.Key](maker.Do("POST "+partnerAPI+"/keys", terms).Want(http.StatusCreated))
	return key{w.As(*made.APIKey), made}
}

func works(who *world.Caller) bool {
	return who.Do("GET "+partnerAPI+"/profile", nil).Status == http.StatusOK
}

func TestAKeyDoesOnlyWhatItsScopesAllow(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, _ := selling(w)
	for _, scope := range []string{"read", "trade", "withdraw", "manage"} {
		k := newKey(w, shop.Caller, object{"scopes": []string{" " + strings.ToUpper(scope)}})
		for needed, reply := range map[string]*world.Reply{
			"read":     k.Do("GET "+partnerAPI+"/balances", nil),
			"trade":    buy(k.Caller, "buyer", 100_000),
			"withdraw": withdraw(k.Caller, "10"),
			"manage":   k.Do("POST "+partnerAPI+"/keys", nil),
		} {
			assert.Equal(t, needed == scope, reply.Status < 300, "%s with %s: %s", needed, scope, reply.Body)
			assert.Equal(t, needed != scope, reply.Status == http.StatusForbidden)
		}
	}
	for field, value := range map[string]any{"scopes": []string{"root"}, "allowedIps": []string{"my office"}, "expiresAt": "2020-01-01T00:00:00Z"} {
		shop.Do("POST "+partnerAPI+"/keys", object{field: value}).Invalid(field)
	}
	shop.Do("POST "+partnerAPI+"/keys", object{"scopes": []string{}}).Invalid("scopes")
}

func TestAReadOnlyKeySeesNothingThatActs(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, withdrawOrder := selling(w)
	order := shop.Buy("buyer", 100_000)
	link := world.Decode[client.Link](shop.Do("POST "+partnerAPI+"/matching-links/reserve", object{"withdrawOrderCode": withdrawOrder.Code, "partnerUserId": "other"}))
	reader := newKey(w, shop.Caller, object{"scopes": []string{"read"}})
	for _, path := range []string{"/matching-links", "/p2p/deposit-orders/" + order.Code, "/p2p/withdraw-orders/" + withdrawOrder.Code, "/events", "/search?q=other"} {
		text := string(reader.Do("GET "+partnerAPI+path, nil).Want(http.StatusOK).Body)
		assert.NotContains(t, text, link.Code, path)
		assert.NotContains(t, text, "widgetUrl", path)
	}
}

func TestAKeyWorksOnlyFromItsAddressesAndUntilItExpires(t *testing.T) {
	t.Parallel()
	w := world.New(t, "DARI_TRUSTED_PROXIES=127.0.0.1/32")
	shop := w.Partner()
	office := newKey(w, shop.Caller, object{"allowedIps": []string{"２０３.０.１１３.9/24", "2001:db8::7"}})
	assert.Equal(t, []string{"203.0.113.0/24", "2001:db8::7"}, office.AllowedIps)
	assert.Nil(t, office.LastUsedAt)
	for forwarded, status := range map[string]int{
		"203.0.113.200": http.StatusOK, "2001:db8::7": http.StatusOK,
		"": http.StatusForbidden, "2001:db8::8": http.StatusForbidden, "203.0.113.200, 198.51.100.1": http.StatusForbidden,
	} {
		assert.Equal(t, status, office.Do("GET "+partnerAPI+"/profile", nil, "X-Forwarded-For", forwarded).Status, forwarded)
	}

	keys := world.Decode[client.KeyList](shop.Do("GET "+partnerAPI+"/keys", nil)).Items
	assert.Equal(t, new("operator:test"), keys[0].MadeBy)
	assert.Contains(t, *keys[1].MadeBy, keys[0].Code)
	require.NotNil(t, keys[1].LastUsedAt)

	brief := newKey(w, shop.Caller, object{"expiresAt": time.Now().Add(2 * time.Second)})
	w.Eventually("the key has expired", func() bool { return !works(brief.Caller) })
	assert.False(t, time.Now().Before(*brief.ExpiresAt))
	office.Do("GET "+partnerAPI+"/profile", nil, "X-Forwarded-For", "2001:db8::7").Want(http.StatusOK)
	assert.Equal(t, keys[1].LastUsedAt, world.Decode[client.KeyList](shop.Do("GET "+partnerAPI+"/keys", nil)).Items[1].LastUsedAt, "a use is noted once a minute")
}

func TestAKeyNeverMakesAStrongerOne(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	random := rand.New(rand.NewPCG(17, 1))
	keys, tomorrow := []key{newKey(w, w.Partner().Caller, object{})}, time.Now().Add(24*time.Hour).Truncate(time.Second)
	refused := 0
	for range 80 {
		maker, terms, stronger := keys[random.IntN(len(keys))], object{}, false
		if random.IntN(2) == 0 {
			extra := []string{"read", "trade", "withdraw"}[random.IntN(3)]
			terms["scopes"], stronger = []string{"manage", extra}, !slices.Contains(maker.Scopes, extra)
		}
		if random.IntN(2) == 0 {
			ips := netip.PrefixFrom(netip.MustParseAddr("127.0.0.1"), 8+random.IntN(24)).Masked()
			terms["allowedIps"] = []string{ips.String()}
			stronger = stronger || (len(maker.AllowedIps) > 0 && netip.MustParsePrefix(maker.AllowedIps[0]).Bits() > ips.Bits())
		}
		if random.IntN(2) == 0 {
			expires := tomorrow.Add(time.Duration(random.IntN(9)) * time.Hour)
			terms["expiresAt"], stronger = expires, stronger || (maker.ExpiresAt != nil && expires.After(*maker.ExpiresAt))
		}
		if stronger {
			maker.Do("POST "+partnerAPI+"/keys", terms).Refused(fault.Forbidden)
			refused++
			continue
		}
		made := newKey(w, maker.Caller, terms)
		assert.Subset(t, maker.Scopes, made.Scopes)
		assert.False(t, maker.ExpiresAt != nil && made.ExpiresAt == nil)
		assert.GreaterOrEqual(t, len(made.AllowedIps), len(maker.AllowedIps))
		keys = append(keys, made)
	}
	assert.Greater(t, refused, 10)
	assert.Greater(t, len(keys), 10)
}

// loot is what a key has made.
type loot struct {
	child, grandchild     key
	buyer, seller, orders *world.Caller
	link, endpoint        string
	withdrawal            string
}

func makeThings(w *world.World, k key, userID string) loot {
	w.T.Helper()
	field := func(reply *world.Reply, name string) string {
		text, _ := world.Decode[object](reply)[name].(string)
		return text
	}
	l := loot{child: newKey(w, k.Caller, object{})}
	l.grandchild = newKey(w, l.child.Caller, object{})
	l.buyer = w.As(field(l.grandchild.Do("POST "+partnerAPI+"/widget-tokens", object{"partnerUserId": userID, "payerName": "김민수"}), "token"))
	l.seller = w.As(field(k.Do("POST "+partnerAPI+"/members/seller/page-link", nil), "token"))
	_, token, _ := strings.Cut(field(buy(k.Caller, userID, 100_000), "widgetUrl"), "#")
	l.orders = w.As(token)
	l.link = field(l.child.Do("POST "+partnerAPI+"/matching-links", nil), "code")
	l.endpoint = field(k.Do("POST "+partnerAPI+"/webhook-endpoints", object{"url": w.Outside.WebhookURL(userID)}), "code")
	l.withdrawal = field(withdraw(l.child.Caller, "10"), "code")
	return l
}

// alive says which of the things still work.
func (l loot) alive(w *world.World, at *world.Process) map[string]bool {
	opens := func(who *world.Caller, path string) bool {
		return who.Via(at).Do("GET "+path, nil).Status == http.StatusOK
	}
	return map[string]bool{
		"child": works(l.child.Via(at)), "grandchild": works(l.grandchild.Via(at)),
		"widget token": opens(l.buyer, "/widgets/api/session"), "order's token": opens(l.orders, "/widgets/api/session"),
		"seller's token": opens(l.seller, "/seller/api/overview"),
		"link":           world.Query[bool](w, `SELECT status = 'ACTIVE' FROM matching_links WHERE code = $1`, l.link),
		"endpoint":       world.Query[bool](w, `SELECT status = 'ENABLED' FROM webhook_endpoints WHERE code = $1`, l.endpoint),
		"withdrawal":     world.Query[bool](w, `SELECT NOT EXISTS (SELECT FROM approvals WHERE subject = $1 AND status = 'PENDING')`, l.withdrawal),
	}
}

func TestACompromiseEndsAllThatTheKeyMade(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	other := w.NewProcess()
	shop, _ := selling(w)
	stolen, rotated := newKey(w, shop.Caller, object{}), newKey(w, shop.Caller, object{})
	// No withdrawal is handed over while its job cannot run.
	w.Exec(`CREATE FUNCTION later() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN NEW.scheduled_at = now() + interval '1 hour'; NEW.state = 'scheduled'; RETURN NEW; END $$`)
	w.Exec(`CREATE TRIGGER later BEFORE INSERT ON river_job FOR EACH ROW WHEN (NEW.kind = 'withdrawal') EXECUTE FUNCTION later()`)
	lost, kept := makeThings(w, stolen, "thief"), makeThings(w, rotated, "honest")

	for _, k := range []key{stolen, rotated} {
		shop.Do("POST "+partnerAPI+"/keys/"+k.Code+"/revoke", nil).Want(http.StatusOK)
		assert.False(t, works(k.Caller))
	}
	assert.True(t, world.Decode[client.Key](shop.Do("POST "+partnerAPI+"/keys/"+stolen.Code+"/revoke", object{"compromised": true})).Compromised)
	for what, alive := range lost.alive(w, w.Process) {
		assert.False(t, alive, what)
	}
	for what, alive := range kept.alive(w, w.Process) {
		assert.True(t, alive, what)
	}
	for what := range lost.alive(w, other) {
		w.Eventually("another process refuses the "+what, func() bool { return !lost.alive(w, other)[what] })
	}
	assert.False(t, lost.alive(w, w.NewProcess())["widget token"], "a process that starts later")
}

func TestNothingEscapesACompromiseByRacingIt(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	other := w.NewProcess()
	shop := w.Partner()
	for range 10 {
		stolen := newKey(w, shop.Caller, object{})
		thief := newKey(w, stolen.Caller, object{}).Via(other)
		require.True(t, works(thief)) // that process now trusts it for most of a second
		world.AtOnce(7, func(i int) *world.Reply {
			if i == 0 {
				return shop.Do("POST "+partnerAPI+"/keys/"+stolen.Code+"/revoke", object{"compromised": true})
			}
			route := "POST " + partnerAPI + []string{"/keys", "/matching-links"}[i%2]
			thief.Do(route, nil)
			thief.Do(route, nil)
			return thief.Do(route, nil)
		})
		require.Equal(t, 1, world.Query[int](w, `SELECT count(*) FROM api_keys WHERE revoked_at IS NULL`))
		require.Zero(t, world.Query[int](w, `SELECT count(*) FROM matching_links WHERE status = 'ACTIVE'`))
	}
}

func TestAChangedAccountIsAnnounced(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	put := func(number string, chat int) client.Member {
		return world.Decode[client.Member](shop.Do("PUT "+partnerAPI+"/members/seller",
			object{"name": "홍길동", "bankCode": "0088", "accountNumber": number, "telegramChatId": chat}))
	}
	put("110-123-456789", 7)
	assert.Nil(t, put("110123456789", 7).AccountChangedAt)
	assert.NotNil(t, put("110999990001", 8).AccountChangedAt)

	for _, chat := range []string{"7", "8"} {
		w.Eventually("chat "+chat+" is told", func() bool {
			messages, err := w.Outside.Messages(w.Ctx, chat)
			return err == nil && len(messages) == 1 && strings.Contains(messages[0].Text, "계좌가 바뀌었어요")
		})
	}
	events := string(shop.Do("GET "+partnerAPI+"/events", nil).Body)
	assert.Equal(t, 1, strings.Count(events, "member.account_changed"))
	logged := string(w.Operator.Do("GET "+adminAPI+"/actions?subject=seller", nil).Body)
	assert.Regexp(t, `partner:1:key_\w+.*…6789.*…0001`, logged)
	assert.NotContains(t, events+logged, "110999990001")
}
