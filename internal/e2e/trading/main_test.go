package trading

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/pg/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const (
	withdrawOrders = "/api/partner/p2p/withdraw-orders"
	depositOrders  = "/api/partner/p2p/deposit-orders"
	legs           = "/api/partner/p2p/legs/"

	lockOrder         = `SELECT FROM deposit_orders WHERE code = $1 FOR NO KEY UPDATE`
	lockWithdrawOrder = `SELECT FROM withdraw_orders WHERE code = $1 FOR NO KEY UPDATE`
)

type object = map[string]any

var shopAccount = &client.Account{BankCode: "0004", AccountNumber: "98765432109876", HolderName: "한빛상점"}

// island is a funded partner that trades with nobody else, so one world can hold many cases.
func island(w *world.World, terms ...client.NewPartner) *world.Partner {
	w.T.Helper()
	terms = append(terms, client.NewPartner{})
	terms[0].CrossMatching = new(false)
	return w.FundedPartner("100000", terms[0])
}

// sellers puts each amount on sale for a member of its own, named s0, s1 and so on.
func sellers(p *world.Partner, amounts ...int64) (selling []client.WithdrawOrder) {
	for i, krw := range amounts {
		selling = append(selling, p.Seller(fmt.Sprint("s", i), krw))
	}
	return selling
}

// order asks for a deposit order. more has further fields, and headers names and values in turn.
func order(p *world.Partner, userID string, krw int64, more object, headers ...string) *world.Reply {
	body := object{"partnerUserId": userID, "payerName": world.PayerName, "amountKrw": krw}
	maps.Copy(body, more)
	return p.Do("POST "+depositOrders, body, append([]string{"Idempotency-Key", world.Key()}, headers...)...)
}

func cancel(p *world.Partner, orderCode string) *world.Reply {
	return p.Do("POST "+depositOrders+"/"+orderCode+"/cancel", nil)
}

// begin starts a call, and returns the way to wait for its reply.
func begin(call func() *world.Reply) func() *world.Reply {
	done := make(chan *world.Reply, 1)
	go func() { done <- call() }()
	return func() *world.Reply { return <-done }
}

// plan is an order in a line: its status, its close reason, and who is paid what.
func plan(o client.DepositOrder) string {
	line := string(o.Status)
	if o.CloseReason != nil {
		line += " " + string(*o.CloseReason)
	}
	for _, l := range o.Legs {
		payee := string(l.Type)
		if l.SellerUserID != nil {
			payee = *l.SellerUserID
		}
		line += fmt.Sprintf(" %s:%d", payee, l.AmountKRW)
	}
	return line
}

// await waits until an order has a status.
func await(w *world.World, p *world.Partner, code string, status client.DepositOrderStatus) (o client.DepositOrder) {
	w.T.Helper()
	w.Eventually("the order is "+string(status), func() bool { o = p.DepositOrder(code); return o.Status == status })
	return o
}

// latest is a buyer's newest order, for when the request that places it has not been answered.
func latest(w *world.World, p *world.Partner, userID string) client.DepositOrder {
	w.T.Helper()
	return world.OK[client.DepositOrderList](p.ListDepositOrders(w.Ctx, &client.ListDepositOrdersParams{PartnerUserID: &userID})).Items[0]
}

// won is where a withdraw order's won are.
func won(s client.WithdrawOrder) string {
	return fmt.Sprintf("%s available=%d locked=%d settled=%d released=%d", s.Status, s.AvailableKRW, s.LockedKRW, s.SettledKRW, s.ReleasedKRW)
}

// assertWhole asserts that withdraw orders stand as when they were placed.
func assertWhole(t *testing.T, p *world.Partner, selling ...client.WithdrawOrder) {
	t.Helper()
	for _, placed := range selling {
		now := p.WithdrawOrder(placed.Code)
		assert.Equal(t, won(placed), won(now))
		assert.Equal(t, placed.HeldUSDT, now.HeldUSDT)
	}
}

// books is a partner's ledger, but for the adjustments that funded it.
func books(w *world.World, p *world.Partner) (lines []string) {
	w.T.Helper()
	for _, e := range world.OK[client.LedgerEntryList](p.ListLedger(w.Ctx, nil)).Items {
		if e.Type != "ADJUSTMENT" {
			lines = append(lines, fmt.Sprint(e.Type, " ", e.CounterAccount, " ", e.Amount))
		}
	}
	return lines
}

// feed is all that a partner has been told so far.
func feed(w *world.World, p *world.Partner) *world.Reply {
	w.T.Helper()
	w.AwaitPublished()
	return p.Do("GET /api/partner/events?limit=500", nil).Want(http.StatusOK)
}

// told is the data of a partner's events of one type.
func told[T any](w *world.World, p *world.Partner, kind string) (data []T) {
	w.T.Helper()
	type event struct {
		Type string
		Data json.RawMessage
	}
	for _, e := range world.Decode[struct{ Items []event }](feed(w, p)).Items {
		if e.Type == kind {
			data = append(data, *new(T))
			require.NoError(w.T, json.Unmarshal(e.Data, &data[len(data)-1]))
		}
	}
	return data
}

func statuses(replies []*world.Reply) map[int]int {
	counts := map[int]int{}
	for _, r := range replies {
		counts[r.Status]++
	}
	return counts
}
