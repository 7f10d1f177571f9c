package e2e

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/view"
)

const metricsToken = "a-token-that-opens-only-the-metrics"

func scrape(w *world.World) string {
	w.T.Helper()
	return string(w.As(metricsToken).Do("GET /metrics", nil).Want(http.StatusOK).Body)
}

// psql runs statements as another program would, and stays connected until the test ends.
func psql(w *world.World, sql string) *pgx.Conn {
	w.T.Helper()
	conn, err := pgx.Connect(w.Ctx, w.Env["DATABASE_URL"])
	require.NoError(w.T, err)
	w.T.Cleanup(func() { _ = conn.Close(context.WithoutCancel(w.Ctx)) })
	_, err = conn.Exec(w.Ctx, sql)
	require.NoError(w.T, err)
	return conn
}

func awaitAlert(w *world.World, kind view.AlertKind, open bool) {
	w.T.Helper()
	w.Eventually(fmt.Sprint(kind, " is open: ", open), func() bool { return slices.Contains(w.OpenAlerts(), string(kind)) == open })
}

func apart(w *world.World) *world.Partner {
	p := w.FundedPartner("100000", client.NewPartner{CrossMatching: new(false)})
	p.Seller("seller", 10_000_000)
	return p
}

func TestAPartnerWhoseBalanceIsLockedStopsNobodyElse(t *testing.T) {
	t.Parallel()
	w := world.New(t, "DARI_DB_MAX_CONNS=8")
	stuck, bystander := apart(w), apart(w)
	var legs []string
	for range 12 {
		legs = append(legs, stuck.Buy(world.Key(), 14_000).Legs[0].Code)
	}
	commit := w.Hold(`SELECT FROM partitions WHERE partner_id = (SELECT id FROM partners WHERE code = $1) FOR UPDATE`, stuck.Code)
	replies := make(chan *world.Reply, len(legs))
	for _, leg := range legs {
		go func() { replies <- stuck.Do("POST /api/partner/p2p/legs/"+leg+"/confirm", nil) }()
	}
	refused := <-replies
	refused.Refused(fault.RateLimited)
	assert.Equal(t, "1", refused.Header.Get("Retry-After"))

	assert.EqualValues(t, "SETTLED", bystander.Confirm(bystander.Buy("buyer", 14_000).Legs[0].Code).Status)
	w.As("").Do("GET /readyz", nil).Want(http.StatusOK)
	commit()
	for range len(legs) - 1 {
		<-replies
	}
}

func TestOneUserCannotTakeAllUploadsOrStreams(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := apart(w)
	dispute := func(buyer string) (*world.Caller, string, string) {
		order := shop.Buy(buyer, 14_000)
		shop.Do("POST /api/partner/p2p/legs/"+order.Legs[0].Code+"/disputes", nil).Want(http.StatusOK)
		code := world.OK[client.CaseList](shop.ListDisputes(w.Ctx, nil)).Items[0].Code
		return shop.AsBuyer(buyer, world.PayerName), "/widgets/api/disputes/" + code + "/evidence", "/widgets/api/p2p/order/" + order.Code + "/events"
	}
	greedy, upload, events := dispute("greedy")
	other, otherUpload, otherEvents := dispute("other")
	ctx, hangUp := context.WithCancel(w.Ctx)
	defer hangUp()
	send := func(who *world.Caller, method, path string, body io.Reader) (*http.Response, error) {
		request, _ := http.NewRequestWithContext(ctx, method, w.URL+path, body)
		request.Header.Set("Authorization", "Bearer "+who.Token)
		return http.DefaultClient.Do(request)
	}

	statuses := make(chan int, 17)
	for range cap(statuses) {
		stalled, more := io.Pipe()
		defer more.Close()
		go func() {
			if response, err := send(greedy, http.MethodPost, upload, io.MultiReader(strings.NewReader("%PDF-1.7\n"), stalled)); err == nil {
				statuses <- response.StatusCode
			}
		}()
	}
	assert.Equal(t, http.StatusTooManyRequests, <-statuses)
	other.Do("POST "+otherUpload, "%PDF-1.7\n").Want(http.StatusCreated)

	var streams []*bufio.Scanner
	for range 100 {
		response, err := send(greedy, http.MethodGet, events, nil)
		require.NoError(t, err)
		require.Equal(t, http.StatusOK, response.StatusCode)
		streams = append(streams, bufio.NewScanner(response.Body))
	}
	shop.AsBuyer("greedy", world.PayerName).Do("GET "+events, nil).Refused(fault.RateLimited)
	response, err := send(other, http.MethodGet, otherEvents, nil)
	require.NoError(t, err)
	assert.Equal(t, http.StatusOK, response.StatusCode)

	shop.Confirm(shop.DepositOrder(strings.Split(events, "/")[5]).Legs[0].Code)
	for _, stream := range streams {
		for !strings.Contains(stream.Text(), `"status":"COMPLETED"`) {
			require.True(t, stream.Scan())
		}
	}
}

func TestAForgottenSessionRaisesAlertsUntilItEnds(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	apart(w)
	w.Exec(`UPDATE settings SET long_lock_seconds = 1, old_transaction_seconds = 1`)
	backup := psql(w, `BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT FROM legs`)
	awaitAlert(w, view.AlertOldTransaction, true)
	assert.NotContains(t, w.OpenAlerts(), string(view.AlertLongLock))

	locker := psql(w, `BEGIN; SELECT FROM partitions FOR UPDATE`)
	awaitAlert(w, view.AlertLongLock, true)
	require.NoError(t, backup.Close(w.Ctx))
	require.NoError(t, locker.Close(w.Ctx))
	awaitAlert(w, view.AlertLongLock, false)
	awaitAlert(w, view.AlertOldTransaction, false)
}

func TestAVacuumThatIsNotAllowedRaisesAnAlert(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Stop()
	w.Env["DATABASE_URL"] += "&role=pg_write_all_data" // it may not own anything
	w.Exec(`GRANT ALL ON ALL TABLES IN SCHEMA public TO pg_write_all_data; GRANT ALL ON ALL SEQUENCES IN SCHEMA public TO pg_write_all_data`)
	w.Restart()
	awaitAlert(w, view.AlertVacuumNotAllowed, true)
}

func TestDeadRowsThatAutovacuumMayNotClearRaiseAnAlert(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Exec(`CREATE TABLE churn WITH (autovacuum_enabled = off) AS SELECT generate_series(1, 100000) AS n;
		DELETE FROM churn; SELECT pg_stat_force_next_flush()`)
	awaitAlert(w, view.AlertVacuumNotAllowed, true)
	w.Exec(`DROP TABLE churn`)
	awaitAlert(w, view.AlertVacuumNotAllowed, false)
}

func TestAPeriodicJobThatHangsIsNotReportedAsWorking(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	lastSuccess := func() string {
		return regexp.MustCompile(`success_timestamp_seconds{loop="expire_approvals"} \S+`).FindString(string(w.Operator.Do("GET /metrics", nil).Body))
	}
	ended := func() int {
		return world.Query[int](w, `SELECT count(*) FROM river_job WHERE kind = 'expire_approvals' AND state = 'completed'`)
	}
	w.Eventually("the job has run", func() bool { return lastSuccess() != "" })
	release := w.Hold(`LOCK TABLE approvals`)
	w.AwaitBlocked(1)
	before, runs := lastSuccess(), ended()
	w.Eventually("later runs have stood aside", func() bool { return ended() >= runs+2 })
	assert.Equal(t, before, lastSuccess())
	release()
	w.Eventually("it works again", func() bool { return lastSuccess() != before })
}

func TestAFailingLoopRaisesAnAlertUntilItWorks(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Exec(`UPDATE settings SET failing_seconds = 1`)
	w.Exec(`ALTER TABLE heartbeat RENAME TO gone`)
	awaitAlert(w, view.AlertLoopFailing, true)
	w.Exec(`ALTER TABLE gone RENAME TO heartbeat`)
	awaitAlert(w, view.AlertLoopFailing, false)
}

func TestAFailingEndpointIsBackedOffAndCatchesUp(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Exec(`UPDATE settings SET failing_seconds = 1`)
	shop := w.Partner()
	w.Outside.Break(t, sandbox.Fault{Service: sandbox.Webhooks, Mode: sandbox.ModeDown})
	endpoint := world.OK[client.WebhookEndpoint](shop.CreateWebhookEndpoint(w.Ctx, nil, client.EndpointRequest{URL: w.Outside.WebhookURL("shop")}))
	const events = 150
	w.Exec(`INSERT INTO event_outbox (partner_id, type, data) SELECT p.id, 'balance.adjusted', '{}' FROM partners p, generate_series(1, $1)`, events)
	awaitAlert(w, view.AlertWebhookFailing, true)
	assert.Less(t, w.Outside.Called(t, sandbox.Webhooks, "shop"), 40)

	require.NoError(t, w.Outside.ClearFaults(w.Ctx))
	shop.Do("POST /api/partner/webhook-endpoints/"+endpoint.Code+"/replay", nil).Want(http.StatusOK)
	w.Eventually("all arrive", func() bool { count, _ := w.Outside.CountDeliveries(w.Ctx); return count.Distinct == events })
	awaitAlert(w, view.AlertWebhookFailing, false)
}

func TestTheMetricsTokenOpensTheBusinessFiguresAndNothingElse(t *testing.T) {
	t.Parallel()
	w := world.New(t, "DARI_METRICS_TOKEN="+metricsToken)
	shop := apart(w)
	shop.Confirm(shop.Buy("first", 14_000).Legs[0].Code)
	disputed := shop.Buy("second", 28_000).Legs[0].Code
	shop.Do("POST /api/partner/p2p/legs/"+disputed+"/disputes", nil).Want(http.StatusOK)
	require.NoError(t, w.App.Reports.RollUp(w.Ctx))
	w.Partner().Buy("unlucky", 14_000)
	for _, line := range []string{
		`dari_orders_closed_total{status="COMPLETED"} 1`, `dari_orders_closed_total{status="FAILED"} 1`, `dari_orders_closed_total{status="EXPIRED"} 0`,
		`dari_open_cases{kind="DISPUTE"} 1`, `dari_oldest_open_case_age_seconds{kind="CLAIM"} 0`, `dari_liquidity_krw{network="TRON"} 9.958e+06`,
		`dari_webhook_lag_seconds 0`,
	} {
		assert.Contains(t, scrape(w), "\n"+line+"\n")
	}
	shop.Confirm(disputed)
	assert.Contains(t, scrape(w), `dari_orders_closed_total{status="COMPLETED"} 2`)
	assert.Contains(t, scrape(w), "\ndari_rate_age_seconds ")

	w.Operator.Do("GET /metrics", nil).Want(http.StatusOK)
	w.As(metricsToken+"x").Do("GET /metrics", nil).Refused(fault.Unauthorized)
	w.As(metricsToken).Do("GET /api/admin/settings", nil).Refused(fault.Unauthorized)
	w.As(metricsToken).Do("GET /api/partner/profile", nil).Refused(fault.Unauthorized)
}
