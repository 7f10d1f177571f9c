package links

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/notify"
)

func TestAPostThatFailsFreesItsSellerAndBacksOff(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fault       sandbox.Fault
		restSeconds int
		alerts      []string
	}{
		"too fast":   {sandbox.Fault{RetryAfter: 120}, 120, []string{}},
		"removed":    {sandbox.Fault{Forbidden: true}, 300, []string{"ADVERTISER_FAILING"}},
		"dead":       {sandbox.Fault{Mode: sandbox.ModeDead}, 256, []string{"ADVERTISER_FAILING"}},
		"lost reply": {sandbox.Fault{Mode: sandbox.ModeLoseReply}, 256, []string{"ADVERTISER_FAILING"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := newMarket(t)
			c.fault.Service = sandbox.Telegram
			m.Outside.Break(t, c.fault)
			m.advertise("guest")
			if c.fault.Mode != "" {
				m.Exec(`UPDATE advertisers SET failures = 7`) // so that the rest outlasts the test
			}
			withdrawOrder := m.exchange.Seller("seller", 470_000)

			m.Eventually("the post fails", func() bool { return m.advertiser().LastError != "" })
			m.rest()
			assert.Equal(t, 1, m.Outside.Called(t, sandbox.Telegram, "send"))
			assert.Equal(t, []string{"CHARGE 470000", "LOCK -470000", "UNLOCK 470000"}, m.exchange.Journal(withdrawOrder.Code))
			assert.InDelta(t, c.restSeconds, world.Query[int](m.World, `SELECT extract(epoch FROM due_at - now())::int FROM advertisers`), 30)
			assert.Equal(t, c.alerts, m.OpenAlerts())

			_, token, _ := strings.Cut(m.Env["DARI_TELEGRAM_TOKEN"], ":")
			stored := world.Query[string](m.World, `SELECT concat((SELECT json_agg(j) FROM river_job j), (SELECT json_agg(a) FROM alerts a))`)
			assert.Contains(t, m.Logs(), "could not post")
			assert.NotContains(t, m.Logs()+stored+m.advertiser().LastError, token)

			landed := len(m.messages(chat))
			require.NoError(t, m.Outside.ClearFaults(m.Ctx))
			m.advertise("guest")
			assert.Equal(t, db.LinkStatusACTIVE, m.awaitPost(landed+1).Status)
			m.rest()
			assert.Empty(t, m.OpenAlerts())
		})
	}
}

func TestTheAdvertiserFollowsItsChatAndWaitsWhenTold(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.exchange.Seller("seller", 470_000)
	m.Outside.Break(t, sandbox.Fault{Service: sandbox.Telegram, MigrateTo: -100123})
	m.putAdvertiser(object{"enabled": true, "chatId": "-55", "waitSeconds": 0, "partnerUserId": "guest"}).Want(http.StatusOK)
	link := m.awaitPost(1)
	m.rest()
	assert.Equal(t, chat, m.advertiser().ChatID)

	m.Outside.Break(t, sandbox.Fault{Service: sandbox.Telegram, RetryAfter: 1, Times: 2})
	m.runOut(link.Code)
	m.awaitEdit(1, "만료")
	m.awaitPost(2)
}

// The row is left as a process leaves it that dies between reserving and hearing from Telegram.
func TestALinkWhosePostIsUnknownIsCancelledByTheNextTurn(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.exchange.Seller("seller", 470_000)
	m.advertise("guest")
	orphan := m.awaitPost(1)
	m.rest()
	m.Exec(`UPDATE advertisers SET post_message_id = NULL`)

	next := m.awaitPost(2)
	m.tryUse(orphan.Code).Refused(fault.LinkCancelled)
	m.rest()
	require.NoError(t, m.App.Advertisers.TakeTurn(m.Ctx, notify.TurnJob{PartnerID: world.Query[int64](m.World, `SELECT partner_id FROM advertisers`), Turn: 1}))
	assert.Equal(t, int64(470_000), m.use(next.Code).Order.AmountKRW)
}
