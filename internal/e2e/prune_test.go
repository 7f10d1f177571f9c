package e2e

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

// age moves times back, behind the triggers that forbid it.
func age(w *world.World, update string) {
	w.T.Helper()
	w.Exec(`SET LOCAL session_replication_role = replica; ` + update)
}

func prune(w *world.World, settings string) {
	w.T.Helper()
	w.Exec(`UPDATE settings SET ` + settings)
	require.NoError(w.T, w.App.Settings.Reload(w.Ctx))
	require.NoError(w.T, w.App.Operators.Prune(w.Ctx))
}

func TestOldEventsGoOnlyWhenTheOperatorSaysSo(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	feed := func(cursor string) *world.Reply { return shop.Do("GET /api/partner/events?cursor="+cursor, nil) }
	endpoint := world.OK[client.WebhookEndpoint](shop.CreateWebhookEndpoint(w.Ctx, nil, client.EndpointRequest{URL: w.Outside.WebhookURL("shop")}))
	var cursors []string
	for range 5 {
		shop.Fund("1")
		cursors = append(cursors, *world.Decode[client.EventFeed](feed("")).NextCursor)
	}
	w.Eventually("all are delivered", func() bool {
		return world.Query[int](w, `SELECT count(*) FROM webhook_deliveries WHERE status = 'DELIVERED'`) == 5
	})
	age(w, `UPDATE events SET created_at = now() - interval '40 days'`)
	shop.Fund("1")
	left := func() int { return len(world.Decode[client.EventFeed](feed("")).Items) }

	prune(w, `keep_events_days = NULL`)
	assert.Equal(t, 6, left())
	prune(w, `keep_events_days = 41`)
	assert.Equal(t, 6, left())
	_, err := w.DB.Conns().Exec(w.Ctx, `DELETE FROM events`)
	assert.ErrorContains(t, err, "not allowed")

	w.Exec(`UPDATE webhook_deliveries SET status = 'PENDING', due_at = now() + interval '1 day'
		WHERE event_id = (SELECT id FROM events ORDER BY id OFFSET 2 LIMIT 1)`)
	prune(w, `keep_events_days = 30`)
	assert.Equal(t, 5, left(), "it stops before the one that is still to be sent")

	w.Exec(`UPDATE webhook_deliveries SET status = 'FAILED', due_at = NULL WHERE due_at > now() + interval '1 hour'`)
	prune(w, `keep_events_days = 30`)
	assert.Equal(t, 2, left())
	assert.Len(t, world.Decode[client.EventFeed](feed(cursors[4])).Items, 1, "a reader who had read all the old ones")
	feed(cursors[1]).Refused(fault.CursorLost)
	shop.Do("GET /api/partner/webhook-endpoints/"+endpoint.Code+"/deliveries", nil).Want(http.StatusOK)
}

func TestOnlyTheFilesOfCasesLongEndedGo(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := apart(w)
	files := map[string]string{}
	for name, ruling := range map[string]string{"open": "", "ended": `{"resolution":"CANCEL"}`, "owed": `{"resolution":"CANCEL","refundKrw":1000}`} {
		shop.Do("POST /api/partner/p2p/legs/"+shop.Buy(name, 14_000).Legs[0].Code+"/disputes", nil).Want(http.StatusOK)
		dispute := "/disputes/" + world.OK[client.CaseList](shop.ListDisputes(w.Ctx, nil)).Items[0].Code
		timeline := world.Decode[client.CaseDetail](shop.Do("POST /api/partner"+dispute+"/evidence", "%PDF-1.7\n")).Timeline
		files[name] = "GET /api/admin" + dispute + "/evidence/" + timeline[len(timeline)-1].Evidence.ID
		if ruling != "" {
			w.Operator.Do("POST /api/admin"+dispute+"/resolve", ruling).Want(http.StatusOK)
		}
	}
	age(w, `UPDATE cases SET resolved_at = resolved_at - interval '40 days'`)
	prune(w, `keep_evidence_days = 41`)
	w.Operator.Do(files["ended"], nil).Want(http.StatusOK)

	prune(w, `keep_evidence_days = 30`)
	assert.Contains(t, *w.Operator.Do(files["ended"], nil).Refused(fault.NotFound).Detail, "no longer kept")
	w.Operator.Do(files["open"], nil).Want(http.StatusOK)
	w.Operator.Do(files["owed"], nil).Want(http.StatusOK)
	_, err := w.DB.Conns().Exec(w.Ctx, `DELETE FROM evidence_chunks`)
	assert.ErrorContains(t, err, "not allowed")
}
