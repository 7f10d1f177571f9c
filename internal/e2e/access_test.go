package e2e

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/actor"
	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

func TestEachCredentialOpensOnlyItsOwnRoutes(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	shop.Member("s", "홍길동")
	callers := []*world.Caller{w.Operator, shop.Caller, shop.AsBuyer("b", "김민수"), shop.AsSeller("s"), w.As(""), w.As("guess")}
	for route, owner := range map[string]*world.Caller{
		"GET /api/admin/settings": w.Operator, "GET /metrics": w.Operator, "GET /api/partner/profile": shop.Caller,
	} {
		for _, caller := range callers {
			if reply := caller.Do(route, nil); caller == owner {
				reply.Want(http.StatusOK)
			} else {
				reply.Refused(fault.Unauthorized)
				assert.Equal(t, "Bearer", reply.Header.Get("WWW-Authenticate"))
			}
		}
	}
	for _, public := range []string{"/healthz", "/readyz", "/openapi.yaml"} {
		w.As("").Do("GET "+public, nil).Want(http.StatusOK)
	}
	w.As("").Do("GET /api/partner/profile", nil, "Authorization", "bearer  "+shop.Token).Want(http.StatusOK)
	assert.Contains(t, string(w.Operator.Do("GET /metrics", nil).Body),
		`dari_http_request_duration_seconds_count{route="GET /api/partner/profile",status="401"} 5`)
	for _, caller := range callers[:4] {
		assert.NotContains(t, w.Logs(), caller.Token)
	}
}

func TestPageTokensExpire(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	issued := world.OK[client.PageToken](w.Partner().CreateWidgetToken(w.Ctx, nil, client.Buyer{PartnerUserID: " b ", PayerName: "김 　민수"}))
	assert.WithinDuration(t, time.Now().Add(24*time.Hour), issued.ExpiresAt, time.Minute)
	buyer, err := w.App.Vault.Bearer(actor.Buyer, issued.Token)
	require.NoError(t, err)
	assert.Equal(t, actor.Actor{KeyID: 1, IssuedAt: buyer.IssuedAt, ExpiresAt: buyer.ExpiresAt, Role: actor.Buyer, PartnerID: 1, UserID: "b", PayerName: "김 민수"}, buyer)

	_, err = w.App.Vault.Bearer(actor.Seller, issued.Token)
	assert.ErrorIs(t, err, fault.Unauthorized)
	_, err = w.App.Vault.Bearer(actor.Buyer, w.App.Vault.Token(buyer, time.Now().Add(-2*time.Second)))
	assert.ErrorIs(t, err, fault.Unauthorized)
}

func TestRevokedKeyEndsOnEveryProcess(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	second, shop, other := w.NewProcess(), w.Partner(), w.Partner()
	key := world.OK[client.Key](shop.CreateKey(w.Ctx, nil, client.NewKey{Name: new("next")}))
	holder := w.As(*key.APIKey)
	w.Read(holder.GetProfile(w.Ctx)).Want(http.StatusOK)
	w.Read(holder.Via(second).GetProfile(w.Ctx)).Want(http.StatusOK)

	listed := w.Read(shop.ListKeys(w.Ctx, nil))
	assert.Len(t, world.Decode[client.KeyList](listed).Items, 2)
	assert.NotContains(t, string(listed.Body), *key.APIKey)
	w.Read(other.RevokeKey(w.Ctx, key.Code, nil, client.Revocation{})).Refused(fault.NotFound)

	assert.NotNil(t, world.OK[client.Key](w.Operator.RevokePartnerKey(w.Ctx, shop.Code, key.Code, nil, client.Revocation{})).RevokedAt)
	w.Read(holder.GetProfile(w.Ctx)).Refused(fault.Unauthorized)
	w.Eventually("the other process refuses it", func() bool {
		return w.Read(holder.Via(second).GetProfile(w.Ctx)).Status == http.StatusUnauthorized
	})
	w.Read(shop.GetProfile(w.Ctx)).Want(http.StatusOK)
}

func TestOperatorTokens(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	token := world.OK[client.OperatorToken](w.Operator.CreateOperatorToken(w.Ctx, nil, client.NewToken{Name: "night shift"}))
	holder := w.As(*token.Token)
	listed := w.Read(holder.ListOperatorTokens(w.Ctx, nil))
	assert.Len(t, world.Decode[client.OperatorTokenList](listed).Items, 2)
	assert.NotContains(t, string(listed.Body), *token.Token)

	world.OK[client.OperatorToken](holder.RevokeOperatorToken(w.Ctx, token.Code, nil))
	w.Read(holder.GetSettings(w.Ctx)).Refused(fault.Unauthorized)
	assert.Equal(t, "operator:test", world.OK[client.ActionList](w.Operator.ListActions(w.Ctx, nil)).Items[0].Actor)
}

// untilLimited repeats a request until it is refused for its rate.
func untilLimited(t *testing.T, send func(n int) *world.Reply) {
	t.Helper()
	for n := range 200 {
		if reply := send(n); reply.Status == http.StatusTooManyRequests {
			reply.Refused(fault.RateLimited)
			assert.Equal(t, "1", reply.Header.Get("Retry-After"))
			return
		}
	}
	t.Fatal("no request was limited")
}

func TestEachKeyHasItsOwnLimit(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	busy, quiet := w.Partner(), w.Partner()
	w.Set("keyRequestsPerSecond", 1)
	untilLimited(t, func(int) *world.Reply { return w.Read(busy.GetProfile(w.Ctx)) })
	w.Read(quiet.GetProfile(w.Ctx)).Want(http.StatusOK)
	w.Set("keyRequestsPerSecond", 1000)
	w.Read(busy.GetProfile(w.Ctx)).Want(http.StatusOK)
}

func TestBuyersWhoShareAnAddressHaveTheirOwnLimits(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	busy, quiet := shop.AsBuyer("busy", "김민수"), shop.AsBuyer("quiet", "김민지")
	w.Set("publicRequestsPerSecond", 1)
	for _, c := range []*world.Caller{busy, w.As("")} {
		untilLimited(t, func(int) *world.Reply { return c.Do("GET /widgets/api/estimate?amountKrw=1", nil) })
	}
	for range 5 {
		quiet.Do("GET /widgets/api/session", nil).Want(http.StatusOK)
	}
}

func TestAddressesAreLimitedBehindAProxy(t *testing.T) {
	t.Parallel()
	w := world.New(t, "DARI_TRUSTED_PROXIES=127.0.0.0/8")
	shop := w.Partner()
	w.Set("publicRequestsPerSecond", 1)
	from := func(c *world.Caller, hops string) *world.Reply {
		return c.Do("GET /api/partner/profile", nil, "X-Forwarded-For", hops)
	}
	untilLimited(t, func(n int) *world.Reply {
		return from(w.As("guess"), fmt.Sprintf("198.51.100.%d, 192.0.2.1, 127.0.0.2", n))
	})
	untilLimited(t, func(n int) *world.Reply { return from(w.As("guess"), fmt.Sprintf("2001:db8::%x", n)) })
	from(w.As("guess"), "192.0.2.2").Refused(fault.Unauthorized)
	from(shop.Caller, "192.0.2.1").Want(http.StatusOK)
}

func TestForwardedForIsIgnoredWithoutAProxy(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("publicRequestsPerSecond", 1)
	untilLimited(t, func(n int) *world.Reply {
		return w.As("").Do("GET /openapi.yaml", nil, "X-Forwarded-For", fmt.Sprintf("192.0.2.%d", n))
	})
	w.As("").Do("GET /healthz", nil).Want(http.StatusOK)
}
