package admin_test

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/actor"
	"dari/internal/admin"
	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/pg/pgtest"
	"dari/internal/view"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

var operator = actor.Actor{Role: actor.Operator}

func post(c *world.Caller, path string, body map[string]any) string {
	return world.Decode[struct{ Code string }](c.Do("POST /api/partner"+path, body, "Idempotency-Key", world.Key())).Code
}

func TestSearchReadsTextAsPeopleTypeIt(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("5000")
	withdrawOrder := shop.Seller("seller-1", 900_000)
	order := shop.DepositOrder(post(shop.Caller, "/p2p/deposit-orders",
		map[string]any{"partnerUserId": "Buyer-1", "payerName": "박서연", "amountKrw": 150_000, "partnerReference": "INV 7%"}))
	shop.Buy("buyer-2", 20_000)
	link := post(shop.Caller, "/matching-links", map[string]any{})
	post(shop.Caller, "/p2p/legs/"+order.Legs[0].Code+"/disputes", map[string]any{})
	dispute := world.Query[string](w, `SELECT code FROM cases`)

	search := func(text string) *world.Reply {
		return w.Operator.Do("GET /api/admin/search?q="+url.QueryEscape(text), nil)
	}
	for want, texts := range map[string][]string{
		"DEPOSIT_ORDER " + order.Code: {
			order.Code, " " + strings.ToUpper(order.Code) + "\n", "https://dari.example/console/orders/" + order.Code, "cm-" + order.Legs[0].Code + "-2",
			"Buyer-1", "박서연", "박 서연", "박서연님", "\u1107\u1161\u11a8서연", "INV 7%", "150000", "150,000원", "15만 원", "１５０，０００",
		},
		"MEMBER ,WITHDRAW_ORDER " + withdrawOrder.Code: {"seller-1"},
		"WITHDRAW_ORDER " + withdrawOrder.Code:         {withdrawOrder.Code},
		"DISPUTE " + dispute:                           {dispute},
		"LINK " + link:                                 {link},
		"PARTNER " + shop.Code:                         {shop.Code, "한빛상점"},
		"":                                             {"%", "' OR ''='", "박서", "0", "-150000", "99999999999999999999"},
	} {
		for _, text := range texts {
			var found []string
			for _, hit := range world.Decode[view.List[view.SearchHit]](search(text)).Items {
				found = append(found, hit.Kind+" "+hit.Code)
			}
			assert.Equal(t, want, strings.Join(found, ","), text)
		}
	}
	for _, bad := range []string{" ", "a\x00", "\xff", strings.Repeat("a", 501)} {
		search(bad).Invalid("q")
	}
	shop.Do("GET /api/admin/search?q=a", nil).Refused(fault.Unauthorized)
	_, err := w.App.Reports.Search(w.Ctx, actor.Actor{Role: actor.Seller, PartnerID: 1}, "a")
	assert.ErrorIs(t, err, fault.Forbidden)
}

func totals(t *testing.T, w *world.World) map[admin.Measure]int64 {
	t.Helper()
	for _, err := range world.AtOnce(4, func(int) error { return w.App.Reports.RollUp(w.Ctx) }) {
		require.NoError(t, err)
	}
	o, err := w.App.Reports.Overview(w.Ctx, operator, 28, 6*time.Hour)
	require.NoError(t, err)
	delete(o.Whole.Totals, admin.SettleSeconds)
	return o.Whole.Totals
}

func TestEachOrderAndReservationIsCountedOnceItEnds(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("5000", client.NewPartner{FallbackAccount: &client.Account{BankCode: "0088", AccountNumber: "110123456789", HolderName: "한빛상점"}})
	shop.Seller("s", 100_000)
	split := shop.Buy("b", 130_000)
	withdrawOrder := shop.Sell("s", 70_000)
	link := post(shop.Caller, "/matching-links/reserve", map[string]any{"withdrawOrderCode": withdrawOrder.Code})
	assert.Equal(t, map[admin.Measure]int64{admin.WaitingKRW: 0}, totals(t, w))

	// An order whose id the job passes before it commits.
	commit := w.Hold(closedOrders, 1)
	w.Exec(closedOrders, 6000)
	assert.EqualValues(t, 6000, totals(t, w)[admin.ClosedOrders])
	commit()
	for _, leg := range split.Legs {
		shop.Confirm(leg.Code)
	}
	shop.Do("POST /api/partner/matching-links/"+link+"/cancel", nil).Want(http.StatusOK)
	want := map[admin.Measure]int64{
		admin.ClosedOrders: 6002, admin.P2PKRW: 100_000, admin.PartnerKRW: 30_000, admin.Within2m: 1,
		admin.WaitingKRW: 70_000, admin.ReservationsCancelled: 1, "outcome.COMPLETED": 1, "outcome.FAILED": 6001,
	}
	assert.Equal(t, want, totals(t, w))
	assert.Equal(t, want, totals(t, w))
	assert.Zero(t, world.Query[int](w, `SELECT count(*) FROM roll_up_pending`))
}

const closedOrders = `
	INSERT INTO deposit_orders (code, partner_id, partner_user_id, partner_reference, payer_name, origin, network, amount_krw, fee_bps,
		status, close_reason, match_wait_seconds, closed_at)
	SELECT 'do_' || md5(random()::text), 1, '50000', '50000', '50000', 'API', 'TRON', 50000, 0, 'FAILED', 'UNFILLED_NO_LIQUIDITY', 0, now()
	FROM generate_series(1, $1::integer)`

func TestTheQueueIsMostUrgentFirst(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("5000")
	shop.Seller("s", 900_000)
	for i := range int64(3) {
		post(shop.Caller, "/p2p/legs/"+shop.Buy(fmt.Sprint("b", i), 10_000*(i+1)).Legs[0].Code+"/disputes", map[string]any{})
	}
	w.Exec(`UPDATE cases SET due_at = now() + (ARRAY[5, 2, -1])[id] * interval '1 hour'`)
	w.Exec(`INSERT INTO alerts (code, kind, subject, message, resolved_at)
		VALUES ('a', 'LP_DOWN', '', '', NULL), ('b', 'REVERSAL_SHORT', '', '', NULL), ('c', 'AUDIT_FAILED', '', '', now())`)
	w.Eventually("the overdue case has its alert", func() bool { return world.Query[int](w, `SELECT count(*) FROM alerts`) == 4 })

	tasks, err := w.App.Reports.Queue(w.Ctx, operator)
	require.NoError(t, err)
	var order []string
	for _, task := range tasks {
		if task.Case != nil {
			order = append(order, fmt.Sprint(task.Urgency, " ", task.Case.AmountKRW))
		} else {
			order = append(order, fmt.Sprint(task.Urgency, " ", task.Alert.Kind))
		}
	}
	assert.Equal(t, []string{"CRITICAL REVERSAL_SHORT", "OVERDUE 30000", "DEGRADED LP_DOWN", "WAITING 20000", "WAITING 10000"}, order)
	length, err := w.App.Reports.QueueLength(w.Ctx)
	require.NoError(t, err)
	assert.EqualValues(t, 5, length)
}

func TestEveryKindOfAlertIsDocumentedAsUrgentAsItIs(t *testing.T) {
	t.Parallel()
	matches := func(file, pattern string) (found []string) {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(string(text), -1) {
			found = append(found, match[1])
		}
		require.NotEmpty(t, found)
		return found
	}
	var documented []string
	var heading string
	for _, title := range matches("../../docs/alerts.md", "(?m)^###? (.*)") {
		if !strings.HasPrefix(title, "`") {
			heading = title
			continue
		}
		kind := strings.Trim(title, "`")
		documented = append(documented, kind)
		critical := heading == "Money is in doubt" || heading == "Something has been stopped"
		assert.Equal(t, critical, admin.UrgencyOf(view.AlertKind(kind)) == admin.Critical, kind)
	}
	assert.ElementsMatch(t, matches("../view/alerts.go", `AlertKind = "(\w+)"`), documented)
}
