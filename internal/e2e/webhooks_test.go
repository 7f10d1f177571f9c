package e2e

import (
	"encoding/json"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/sandbox"
	"dari/internal/dev/sandbox/sandboxtest"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/remote/httpjson"
	"dari/internal/view"
	"dari/internal/webhook"
)

// hook is one of a partner's webhook endpoints.
type hook struct {
	view.WebhookEndpoint
	w     *world.World
	owner *world.Partner
}

func addHook(w *world.World, p *world.Partner, url string, types ...string) hook {
	created := p.Do("POST /api/partner/webhook-endpoints", webhook.EndpointRequest{URL: url, EventTypes: types}).Want(http.StatusCreated)
	return hook{world.Decode[view.WebhookEndpoint](created), w, p}
}

func (h hook) do(method, tail string, body any) *world.Reply {
	return h.owner.Do(method+" /api/partner/webhook-endpoints/"+h.Code+tail, body)
}

// awaitLatest waits until the newest delivery has had this many attempts.
func (h hook) awaitLatest(attempts int32) (d view.WebhookDelivery) {
	h.w.Eventually("the delivery is attempted", func() bool {
		for _, d = range world.Decode[view.List[view.WebhookDelivery]](h.do("GET", "/deliveries?limit=1", nil)).Items {
			return d.Attempts == attempts
		}
		return false
	})
	return d
}

func awaitInbox(w *world.World, inbox string, n int) (got []sandbox.Delivery) {
	w.Eventually("the webhooks arrive", func() bool {
		var err error
		got, err = w.Outside.Deliveries(w.Ctx, inbox)
		require.NoError(w.T, err)
		return len(got) >= n
	})
	require.Len(w.T, got, n)
	return got
}

func queueEvents(w *world.World, p *world.Partner, n int) {
	w.Exec(`INSERT INTO event_outbox (partner_id, type, data)
		SELECT id, 'leg.created', '{}' FROM partners, generate_series(1, $2::int) WHERE code = $1`, p.Code, n)
}

func TestAWebhookIsTheFeedsEventSigned(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	all, picky := addHook(w, shop, w.Outside.WebhookURL("all")), addHook(w, shop, w.Outside.WebhookURL("picky"), "leg.settled")
	w.Operator.Do("POST /api/admin/webhook-endpoints", webhook.EndpointRequest{URL: w.Outside.WebhookURL("operator")}).Want(http.StatusCreated)
	w.Partner().Fund("1")
	shop.Fund("5")

	got := awaitInbox(w, "all", 1)[0]
	require.NoError(t, httpjson.Verify(all.Secret, got.Header(), []byte(got.Body)))
	fed := world.Decode[view.EventFeed](shop.Do("GET /api/partner/events", nil)).Items[0]
	text, err := json.Marshal(fed)
	require.NoError(t, err)
	assert.JSONEq(t, string(text), got.Body)
	assert.Equal(t, fed.ID, got.ID)
	assert.EqualValues(t, "DELIVERED", all.awaitLatest(1).Status)

	picky.do("POST", "/test", nil).Want(http.StatusOK)
	assert.Contains(t, awaitInbox(w, "picky", 1)[0].Body, `"webhook.test"`)
	chainTransfer(w, "confirmed", w.Partner(), "1", "aa", 0)
	chainTransfer(w, "confirmed", shop, "2", "aa", 0)
	assert.Contains(t, awaitInbox(w, "operator", 1)[0].Body, `"alert.raised"`)
	assert.Equal(t, 3, world.Query[int](w, `SELECT count(*) FROM webhook_deliveries`))

	key := strings.TrimPrefix(all.Secret, "whsec_")
	assert.NotContains(t, string(all.do("GET", "", nil).Body)+string(shop.Do("GET /api/partner/webhook-endpoints", nil).Body)+w.Logs()+
		world.Query[string](w, `SELECT concat((SELECT string_agg(j::text, '') FROM river_job j), string_agg(encode(secret_sealed, 'escape'), '')) FROM webhook_endpoints`), key)
}

func TestAFailedDeliveryIsRetriedGivenUpAndReplayed(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	h := addHook(w, shop, w.Outside.WebhookURL("shop"))
	w.Outside.Break(t, sandbox.Fault{Service: sandbox.Webhooks, Mode: sandbox.ModeDown})
	shop.Fund("5")
	second := h.awaitLatest(2) // five seconds after the first
	assert.Equal(t, "HTTP 503", second.Error)
	assert.WithinDuration(t, second.LastAttemptAt.Add(315*time.Second), *second.NextAttemptAt, 15*time.Second)

	w.Exec(`UPDATE webhook_deliveries SET attempts = 9, due_at = now()`)
	assert.EqualValues(t, "FAILED", h.awaitLatest(10).Status)
	assert.Contains(t, string(h.do("GET", "/deliveries?failing=true", nil).Body), second.EventID)

	require.NoError(t, w.Outside.ClearFaults(w.Ctx))
	h.do("POST", "/replay", nil).Want(http.StatusOK)
	assert.EqualValues(t, "DELIVERED", h.awaitLatest(1).Status)
	assert.NotContains(t, string(h.do("GET", "/deliveries?failing=true", nil).Body), second.EventID)
	h.do("POST", "/replay", webhook.Replay{EventID: second.EventID}).Want(http.StatusOK)
	assert.Equal(t, second.EventID, awaitInbox(w, "shop", 2)[1].ID)

	addHook(w, w.Partner(), w.Outside.WebhookURL("other")).do("POST", "/replay", webhook.Replay{EventID: second.EventID}).Refused(fault.NotFound)

	require.NoError(t, w.App.Webhooks.Purge(w.Ctx))
	h.awaitLatest(1)
	w.Exec(`UPDATE webhook_deliveries SET attempted_at = now() - interval '31 days'`)
	require.NoError(t, w.App.Webhooks.Purge(w.Ctx))
	assert.Zero(t, world.Query[int](w, `SELECT count(*) FROM webhook_deliveries`))
}

func TestBothSecretsSignDuringARotation(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	h := addHook(w, shop, w.Outside.WebhookURL("shop"))
	secrets := []string{h.Secret}
	for i, c := range []struct {
		body  string
		valid []bool
	}{{`{}`, []bool{true, true}}, {`{"overlapSeconds":0}`, []bool{false, false, true}}} {
		secrets = append(secrets, world.Decode[view.WebhookEndpoint](h.do("POST", "/rotate-secret", c.body)).Secret)
		shop.Fund("1")
		got := awaitInbox(w, "shop", i+1)[i]
		for n, secret := range secrets {
			assert.Equal(t, c.valid[n], httpjson.Verify(secret, got.Header(), []byte(got.Body)) == nil)
		}
	}
}

func TestAReceiversAnswerIsHeeded(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	var followed atomic.Bool
	receiver := sandboxtest.Serve(t, func(rw http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/gone":
			rw.WriteHeader(http.StatusGone)
		case "/busy":
			rw.Header().Set("Retry-After", "3600")
			rw.WriteHeader(http.StatusTooManyRequests)
		case "/moved":
			http.Redirect(rw, r, "/elsewhere", http.StatusTemporaryRedirect)
		default:
			followed.Store(true)
		}
	})
	gone, busy, moved := addHook(w, shop, receiver+"/gone"), addHook(w, shop, receiver+"/busy"), addHook(w, shop, receiver+"/moved")
	shop.Fund("1")

	assert.Contains(t, moved.awaitLatest(1).Error, "redirect")
	assert.False(t, followed.Load())
	waiting := busy.awaitLatest(1)
	assert.Equal(t, time.Hour, waiting.NextAttemptAt.Sub(*waiting.LastAttemptAt))
	w.Eventually("the endpoint is disabled", func() bool { return world.Decode[view.WebhookEndpoint](gone.do("GET", "", nil)).Status == "GONE" })
	gone.do("POST", "/test", nil).Refused(fault.StateConflict)

	gone.do("PATCH", "", webhook.EndpointChange{URL: new(w.Outside.WebhookURL("back")), Enabled: new(true)}).Want(http.StatusOK)
	awaitInbox(w, "back", 1)
}

func TestAHangingEndpointDelaysNobodyElse(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.NewProcess()
	release := make(chan struct{})
	var hanging atomic.Int32
	tarpit := sandboxtest.Serve(t, func(http.ResponseWriter, *http.Request) {
		hanging.Add(1)
		<-release
	})
	defer close(release)
	slow, shop := w.Partner(), w.Partner()
	stuck := addHook(w, slow, tarpit)
	addHook(w, shop, w.Outside.WebhookURL("shop"))
	queueEvents(w, slow, 5000)
	w.Eventually("the slow endpoint is busy", func() bool { return hanging.Load() == 8 })

	queueEvents(w, shop, 700)
	awaitInbox(w, "shop", 700)
	assert.EqualValues(t, 8, hanging.Load(), "they arrived before any slow request had ended")
	count, err := w.Outside.CountDeliveries(w.Ctx)
	require.NoError(t, err)
	assert.Equal(t, sandbox.DeliveryCount{Total: 700, Distinct: 700}, count)
	stuck.do("DELETE", "", nil).Want(http.StatusNoContent)
}

func TestAnotherRunStartsWhenASendersLeaseRunsOut(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	h := addHook(w, shop, w.Outside.WebhookURL("shop"))
	w.Exec(`UPDATE webhook_endpoints SET run = run + 1, busy_until = now() + interval '1 hour'`) // as a process that died leaves it
	shop.Fund("1")
	h.awaitLatest(0)
	w.Exec(`UPDATE webhook_endpoints SET busy_until = now()`)
	awaitInbox(w, "shop", 1)
}

func TestALoopbackReceiverIsRefusedUnlessAllowed(t *testing.T) {
	t.Parallel()
	w := world.New(t, "DARI_ALLOW_PRIVATE_WEBHOOKS=false")
	h := addHook(w, w.Partner(), w.Outside.WebhookURL("shop"))
	h.do("POST", "/test", nil).Want(http.StatusOK)
	assert.Contains(t, h.awaitLatest(1).Error, "not public")
	assert.Zero(t, w.Outside.Called(t, sandbox.Webhooks, "shop"))
}

func TestEndpointsAreCheckedLimitedAndPrivate(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, url := w.Partner(), w.Outside.WebhookURL("shop")
	create := func(req webhook.EndpointRequest) *world.Reply {
		return shop.Do("POST /api/partner/webhook-endpoints", req)
	}
	for _, bad := range []string{"", "shop.example", "ftp://shop.example", "https://", "https://me:pw@shop.example", "https://shop.example/\n/x"} {
		create(webhook.EndpointRequest{URL: bad}).Invalid("url")
	}
	create(webhook.EndpointRequest{URL: url, EventTypes: []string{"leg.setled"}}).Invalid("eventTypes")

	h := addHook(w, shop, url, "leg.settled")
	assert.Equal(t, []string{"leg.settled"}, world.Decode[view.WebhookEndpoint](h.do("PATCH", "", `{"description":"shop"}`)).EventTypes)
	assert.Empty(t, world.Decode[view.WebhookEndpoint](h.do("PATCH", "", `{"eventTypes":[]}`)).EventTypes)
	statuses := world.AtOnce(11, func(int) int { return create(webhook.EndpointRequest{URL: url}).Status })
	assert.ElementsMatch(t, []int{201, 201, 201, 201, 201, 201, 201, 201, 201, 409, 409}, statuses)

	intruder := hook{h.WebhookEndpoint, w, w.Partner()}
	for _, route := range [][2]string{{"GET"}, {"PATCH"}, {"DELETE"}, {"GET", "/deliveries"}, {"POST", "/test"}, {"POST", "/replay"}, {"POST", "/rotate-secret"}} {
		intruder.do(route[0], route[1], nil).Refused(fault.NotFound)
	}
	h.do("DELETE", "", nil).Want(http.StatusNoContent)
	h.do("GET", "", nil).Refused(fault.NotFound)
}
