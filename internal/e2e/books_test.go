package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/audit"
	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/ledger"
	"dari/internal/view"
)

func TestAdjustmentsShowInTheLedgerTheStatementAndTheExport(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, other := w.FundedPartner("1,000"), w.FundedPartner("7")
	adjust := func(req ledger.AdjustmentRequest, key string) *world.Reply {
		return w.Operator.Do("POST /api/admin/partners/"+shop.Code+"/adjustments", req, "Idempotency-Key", key)
	}
	key, correction := world.Key(), ledger.AdjustmentRequest{Amount: "-12.5", Reason: "=수수료 정정"}
	entry := world.Decode[view.LedgerEntry](adjust(correction, key))
	assert.Equal(t, entry, world.Decode[view.LedgerEntry](adjust(correction, key)))
	assert.Equal(t, "987.500000", entry.BalanceAfter.String())
	adjust(ledger.AdjustmentRequest{Amount: "-988", Reason: "too much"}, world.Key()).Refused(fault.InsufficientFunds)
	adjust(ledger.AdjustmentRequest{Amount: "1", Reason: " "}, world.Key()).Invalid("reason")
	adjust(ledger.AdjustmentRequest{Amount: "1", Reason: "x", Network: "MOON"}, world.Key()).Invalid("network")
	assert.Equal(t, 1, world.Query[int](w, `SELECT count(*) FROM actions WHERE subject = $1`, entry.Code))

	first := world.OK[client.LedgerEntryList](shop.ListLedger(w.Ctx, &client.ListLedgerParams{Limit: new(int32(1))}))
	rest := world.Decode[view.List[view.LedgerEntry]](shop.Do("GET /api/partner/ledger?cursor="+*first.NextCursor, nil))
	assert.Equal(t, view.List[view.LedgerEntry]{Items: []view.LedgerEntry{entry}}, rest)

	statement := world.OK[client.StatementList](w.Operator.ListPartnerStatements(w.Ctx, shop.Code, nil)).Items[0]
	assert.Equal(t, "987.500000", statement.ClosingBalance)
	shop.Do("GET /api/partner/statements?month=soon", nil).Invalid("month")

	export := shop.Do("GET /api/partner/ledger.csv", nil).Want(http.StatusOK)
	assert.Equal(t, "text/csv; charset=utf-8", export.Header.Get("Content-Type"))
	assert.Equal(t, 3, strings.Count(string(export.Body), "\r\n"))
	assert.Contains(t, string(export.Body), ",-12.500000,987.500000,,,,,'=수수료 정정,")
	assert.Equal(t, export.Body, w.Operator.Do("GET /api/admin/partners/"+shop.Code+"/ledger.csv", nil).Body)
	shop.Do("GET /api/partner/ledger.csv?from=never", nil).Invalid("from")
	w.Operator.Do("GET /api/admin/partners/nobody/ledger.csv", nil).Refused(fault.NotFound)
	assert.Equal(t, "7.000000 held 0.000000", fundsOf(other))
}

func TestTheFeedsCursorKeepsFollowing(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	empty := world.OK[client.EventFeed](shop.ListEvents(w.Ctx, nil))
	assert.Empty(t, empty.Items)

	shop.Fund("5")
	w.Partner().Fund("6")
	one := world.Decode[view.EventFeed](shop.Do("GET /api/partner/events", nil))
	require.Len(t, one.Items, 1)
	assert.Contains(t, string(one.Items[0].Data), `"amount":"5.000000"`)

	none := world.Decode[view.EventFeed](shop.Do("GET /api/partner/events?cursor="+*one.NextCursor, nil))
	assert.Equal(t, view.EventFeed{Items: []view.Event{}}, none)
	shop.Fund("7")
	assert.Len(t, world.Decode[view.EventFeed](shop.Do("GET /api/partner/events?cursor="+*one.NextCursor, nil)).Items, 1)
	assert.Empty(t, feedTypes(w.Operator, "/api/admin"))
	shop.Do("GET /api/partner/events?cursor=!", nil).Refused(fault.InvalidCursor)
}

func TestTheRateFollowsTheMarketOnEveryProcess(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	second := w.NewProcess()
	shop := w.Partner().Via(second)
	rateIs := func(rate string) func() bool {
		return func() bool { return strings.Contains(string(shop.Do("GET /api/partner/rate", nil).Body), rate) }
	}
	w.Set("rateMaxAgeSeconds", 3)
	w.Stop()
	require.NoError(t, w.Outside.SetRate(w.Ctx, sandbox.RateSettings{Rate: "1387.37"}))
	w.Eventually("the new rate is in force", rateIs(`"1387.37"`))

	require.NoError(t, w.Outside.SetRate(w.Ctx, sandbox.RateSettings{Mode: sandbox.ModeDown}))
	w.Eventually("the operator is told", func() bool { return len(w.OpenAlerts()) == 1 })
	w.Operator.Via(second).Do("GET /api/admin/rate", nil).Refused(fault.RateStale)
}

func TestTheScheduledAuditKeepsItsResultAndAlerts(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.FundedPartner("5")
	latest := func() *world.Reply { return w.Operator.Do("GET /api/admin/audit", nil) }
	w.Eventually("the first audit has run", func() bool { return latest().Status == http.StatusOK })
	assert.True(t, world.Decode[view.AuditReport](latest()).Clean)

	w.Exec(`UPDATE partitions SET balance_usdt = balance_usdt + 1`)
	w.Exec(`UPDATE audit_result SET finished_at = finished_at - interval '7 hours'`)
	require.NoError(t, audit.RecordIfDue(w.Ctx, w.DB))
	assert.Equal(t, "partition-balance", world.Decode[view.AuditReport](latest()).Violations[0].Check)
	assert.Equal(t, []string{"HALTED", "AUDIT_FAILED"}, w.OpenAlerts())

	w.Exec(`UPDATE partitions SET balance_usdt = balance_usdt - 1`)
	require.NoError(t, audit.Record(w.Ctx, w.DB))
	assert.Equal(t, []string{"HALTED"}, w.OpenAlerts(), "only a person resumes")
}

func TestTheReferenceNeedsNoOtherHostAndHasEveryEventAndCode(t *testing.T) {
	t.Parallel()
	stranger := world.New(t).As("")
	page := stranger.Do("GET /docs", nil).Want(http.StatusOK)
	assert.NotContains(t, string(page.Body), "//")
	for _, asset := range []string{"/docs/swagger-ui.css", "/docs/swagger-ui-bundle.js", "/docs/start.js"} {
		assert.Contains(t, string(page.Body), asset)
		assert.Contains(t, string(stranger.Do("GET "+asset, nil).Want(http.StatusOK).Body), "wagger")
	}
	document := string(stranger.Do("GET /openapi.yaml", nil).Body)
	_, webhooks, _ := strings.Cut(document, "\nwebhooks:\n")
	for _, kind := range view.EventKinds {
		assert.Contains(t, webhooks, "  "+string(kind.Type)+":\n")
	}
	for _, code := range fault.Codes() {
		assert.Contains(t, document, "`"+string(code)+"`")
	}
}
