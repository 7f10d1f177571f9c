package e2e

import (
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/http/api"
)

const (
	postKey   = "POST /api/partner/keys"
	keyHeader = "Idempotency-Key"
)

func TestCommittedDocumentIsCurrent(t *testing.T) {
	t.Parallel()
	built, err := api.Document()
	require.NoError(t, err)
	committed, err := os.ReadFile("../../openapi.yaml")
	require.NoError(t, err)
	assert.Equal(t, string(built), string(committed), "run make generate")
}

func TestUnreadableRequestsGetProblemsThatRepeatNothing(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	const sent = "9876543210"
	for _, bad := range []struct {
		route, body string
		code        fault.Code
	}{
		{postKey, `{"name":"` + sent, fault.BadRequest},
		{postKey, `name=` + sent, fault.BadRequest},
		{postKey, `["` + sent + `"]`, fault.BadRequest},
		{postKey, `null`, fault.BadRequest},
		{postKey, `{}{}`, fault.BadRequest},
		{postKey, "{\"name\":\"\xb1\xe8" + sent + "\"}", fault.BadRequest},
		{postKey, `{"name":"\u0000` + sent + `"}`, fault.BadRequest},
		{postKey, strings.Repeat("[", 20_000), fault.BadRequest},
		{postKey, `{"name":"` + strings.Repeat(sent, 7000) + `"}`, fault.BodyTooLarge},
		{postKey, `{"name":` + sent + `}`, fault.ValidationFailed},
		{postKey, `{"name":` + sent + `e999}`, fault.ValidationFailed},
		{postKey, `{"name":"\ud800` + sent + `"}`, fault.ValidationFailed},
		{postKey, `{"` + sent + `":1}`, fault.ValidationFailed},
		{"POST /api/partner/keys/key_1/revoke", sent, fault.BadRequest},
		{"POST /api/partner/keys/%00" + sent + "/revoke", "", fault.BadRequest},
		{"GET /api/partner/members/%FF" + sent, "", fault.ValidationFailed},
		{"GET /api/partner/keys?limit=" + sent, "", fault.ValidationFailed},
		{"GET /api/partner/keys?limit=x" + sent, "", fault.ValidationFailed},
		{"GET /api/partner/keys?cursor=" + sent, "", fault.InvalidCursor},
		{"GET /api/" + sent, "", fault.NotFound},
		{"DELETE /api/partner/keys", "", fault.MethodNotAllowed},
	} {
		reply := shop.Do(bad.route, bad.body)
		problem := reply.Refused(bad.code)
		assert.NotContains(t, string(reply.Body), sent)
		assert.Equal(t, reply.Header.Get("X-Request-Id"), problem.RequestID)
		assert.Equal(t, "nosniff", reply.Header.Get("X-Content-Type-Options"))
		w.Eventually("the request is logged", func() bool { return strings.Contains(w.Logs(), problem.RequestID) })
	}
	assert.NotContains(t, w.Logs(), sent)
	assert.Equal(t, "GET, POST", shop.Do("DELETE /api/partner/keys", nil).Header.Get("Allow"))
	shop.Do(postKey, "<a/>", "Content-Type", "application/xml").Refused(fault.UnsupportedMediaType)
	assert.Equal(t, "nmae is not a field of this request", shop.Do(postKey, `{"nmae":"a"}`).Invalid("nmae"))
	shop.Do("POST /api/partner/keys/key_1/revoke", `{"force":true}`).Invalid("force")
	assert.Equal(t, "payerName is required", shop.Do("POST /api/partner/widget-tokens", `{"partnerUserId":"a"}`).Invalid("payerName"))
	assert.Len(t, world.OK[client.KeyList](shop.ListKeys(w.Ctx, nil)).Items, 1)
}

func TestBodiesAreReadAsPeopleSendThem(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	for _, contentType := range []string{"", "application/x-www-form-urlencoded", "text/plain;charset=UTF-8", "Application/JSON; charset=utf-8"} {
		key := world.Decode[client.Key](shop.Do(postKey, "\uFEFF"+`{"name":"\\u0000"}`+"\r\n", "Content-Type", contentType))
		assert.Equal(t, `\u0000`, key.Name)
		for _, body := range []string{"", "{}", " { } "} {
			shop.Do("POST /api/partner/keys/"+key.Code+"/revoke", body, "Content-Type", contentType).Want(http.StatusOK)
		}
	}
	shop.Do(postKey, nil).Want(http.StatusCreated)
}

func TestARepeatedKeyReturnsTheFirstObject(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, other := w.Partner(), w.Partner()
	create := func(p *world.Partner, body, key string) client.Key {
		return world.Decode[client.Key](p.Do(postKey, body, keyHeader, key).Want(http.StatusCreated))
	}
	shop.Do(postKey, `{"name":"\u0007"}`, keyHeader, "k").Invalid("name") // a refusal does not use the key up
	first := create(shop, `{"name":"a"}`, "k")
	again := create(shop, ` { "name" : "\u0061" }`, `"k"`)
	assert.Equal(t, first.Code, again.Code)
	assert.Nil(t, again.APIKey, "a secret is shown once")
	assert.NotEqual(t, first.Code, create(other, `{"name":"a"}`, "k").Code)

	shop.Do(postKey, `{"name":"b"}`, keyHeader, "k").Refused(fault.IdempotencyKeyReused)
	shop.Do("POST /api/partner/keys/"+first.Code+"/revoke", nil, keyHeader, "k").Refused(fault.IdempotencyKeyReused)
	shop.Do(postKey, nil, keyHeader, strings.Repeat("k", 256)).Refused(fault.BadRequest)
	assert.Equal(t, 4, world.Query[int](w, `SELECT count(*) FROM api_keys WHERE revoked_at IS NULL`))

	token := func(name string) *world.Reply {
		return shop.Do("POST /api/partner/widget-tokens", client.Buyer{PartnerUserID: "b", PayerName: name}, keyHeader, "t")
	}
	issued := token("김민수").Want(http.StatusCreated)
	assert.Equal(t, issued.Body, token("김민수").Want(http.StatusCreated).Body)
	token("김민지").Refused(fault.IdempotencyKeyReused)
}

func TestAKeySentManyTimesAtOnceHasOneEffect(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	callers := []*world.Partner{shop, shop.Via(w.NewProcess())}
	const rounds = 5
	for range rounds {
		key, codes := world.Key(), map[string]bool{}
		for _, reply := range world.AtOnce(12, func(i int) *world.Reply { return callers[i%2].Do(postKey, nil, keyHeader, key) }) {
			codes[world.Decode[client.Key](reply.Want(http.StatusCreated)).Code] = true
		}
		assert.Len(t, codes, 1)
	}
	assert.Equal(t, 1+rounds, world.Query[int](w, `SELECT count(*) FROM api_keys`))
}

func TestOldKeysArePurged(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Stop()
	w.Exec(`INSERT INTO idempotency_keys VALUES ('old', '', 'old', now() - interval '49 hours'), ('new', '', 'new', now() - interval '25 hours')`)
	w.Restart()
	w.Eventually("only the recent key is left", func() bool {
		return world.Query[string](w, `SELECT string_agg(object_code, ' ') FROM idempotency_keys`) == "new"
	})
}
