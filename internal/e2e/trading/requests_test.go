package trading

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

func TestEveryTradingWriteIsIdempotent(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, elsewhere := island(w, client.NewPartner{LPEnabled: new(true)}), w.NewProcess()
	buyer := shop.AsBuyer("walk-in", world.PayerName)
	shop.Member("s0", "홍길동")
	// Every effect writes an event or an action.
	effects := func() int {
		feed(w, shop)
		return world.Query[int](w, `SELECT (SELECT count(*) FROM events) + (SELECT count(*) FROM actions)`)
	}
	type named struct {
		Code        string
		Legs, Cards []named
	}
	keys := map[*world.Caller]string{}
	repeat := func(c *world.Caller, path string, body object, status int) named {
		t.Helper()
		key, doors := world.Key(), []*world.Caller{c, c.Via(elsewhere)}
		send := func(i int) *world.Reply { return doors[i%2].Do("POST "+path, body, "Idempotency-Key", key) }
		if used, ok := keys[c]; ok {
			before := effects()
			c.Do("POST "+path, body, "Idempotency-Key", used).Refused(fault.IdempotencyKeyReused)
			assert.Equal(t, before, effects(), path)
		}
		keys[c] = key

		replies := world.AtOnce(6, send)
		after := effects()
		first := world.Decode[named](send(0).Want(status))
		assert.Equal(t, after, effects(), path)
		for _, reply := range replies {
			assert.Contains(t, []int{status, http.StatusAccepted}, reply.Status, "%s: %s", path, reply.Body)
			assert.Equal(t, first.Code, world.Decode[named](reply).Code, path)
		}
		if _, ok := body["amountKrw"]; ok {
			body["amountKrw"] = 33_000
			send(0).Refused(fault.IdempotencyKeyReused)
		}
		return first
	}
	const ok, created = http.StatusOK, http.StatusCreated
	purchase := func(krw int64) object {
		return object{"partnerUserId": "buyer", "payerName": "김민수", "amountKrw": krw}
	}

	withdrawOrder := repeat(shop.Caller, withdrawOrders, object{"partnerUserId": "s0", "amountKrw": 140_000}, created)
	assert.Equal(t, "100.000000", shop.Balance().Held)
	repeat(shop.Caller, "/api/partner/members/s0/pause", nil, ok)
	repeat(shop.Caller, "/api/partner/members/s0/resume", nil, ok)
	leg := legs + repeat(shop.Caller, depositOrders, purchase(14_000), created).Legs[0].Code
	repeat(shop.Caller, leg+"/transfer-done", nil, ok)
	repeat(shop.Caller, leg+"/disputes", object{"reason": "안 왔어요"}, ok)
	repeat(shop.Caller, leg+"/confirm", nil, ok)
	repeat(shop.Caller, depositOrders+"/"+shop.Buy("buyer", 14_000).Code+"/cancel", nil, ok)
	repeat(w.Operator, "/api/admin/deposit-orders/"+shop.Buy("buyer", 14_000).Code+"/cancel", nil, ok)

	const own = "/widgets/api/p2p/order"
	repeat(buyer, own+"/"+repeat(buyer, own, object{"amountKrw": 14_000}, created).Code+"/cancel", nil, ok)
	paid := repeat(buyer, own, object{"amountKrw": 14_000}, created)
	repeat(buyer, own+"/"+paid.Code+"/start", nil, ok)
	repeat(buyer, own+"/"+paid.Code+"/cards/"+paid.Cards[0].Code+"/transfer-done", nil, ok)
	repeat(buyer, own+"/"+paid.Code+"/cards/"+paid.Cards[0].Code+"/disputes", object{}, ok)
	repeat(shop.Caller, withdrawOrders+"/"+withdrawOrder.Code+"/cancel", nil, ok)

	fromLP := repeat(shop.Caller, depositOrders, purchase(70_000), created).Legs[0].Code
	repeat(w.Operator, "/api/admin/legs/"+fromLP+"/replace-escrow", nil, ok)
	assert.Equal(t, []string{"CANCELLED", "OPEN"}, escrows(w, fromLP))
	assert.Equal(t, []string{"CREDIT P2P 10.000000", "DEBIT P2P -10.000000"}, books(w, shop))
	assert.Equal(t, []string{
		"CHARGE 140000", "LOCK -14000", "SETTLE 0", "LOCK -14000", "UNLOCK 14000", "LOCK -14000", "UNLOCK 14000",
		"LOCK -14000", "UNLOCK 14000", "LOCK -14000", "RELEASE -112000",
	}, shop.Journal(withdrawOrder.Code))
	assert.Len(t, told[client.Member](w, shop, "member.paused"), 1)
	assert.Len(t, told[client.Case](w, shop, "dispute.opened"), 2)

	// A refusal leaves its key free.
	poor, key := w.Partner(), world.Key()
	poor.Member("s0", "홍길동")
	sell := func(headers ...string) *world.Reply {
		return poor.Do("POST "+withdrawOrders, object{"partnerUserId": "s0", "amountKrw": 140_000}, headers...)
	}
	sell().Refused(fault.IdempotencyKeyRequired)
	poor.Do("POST "+depositOrders, purchase(14_000)).Refused(fault.IdempotencyKeyRequired)
	sell("Idempotency-Key", key).Refused(fault.InsufficientFunds)
	poor.Fund("100")
	sell("Idempotency-Key", key).Want(created)
}

func TestListsFiltersAndCursors(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, other := w.FundedPartner("1000"), w.FundedPartner("1000")
	// walk follows the cursor two items at a time, and collects one field.
	walk := func(path, field string) (values []string) {
		t.Helper()
		for cursor := new(""); cursor != nil; {
			page := world.Decode[struct {
				Items      []object
				NextCursor *string
			}](shop.Do("GET "+path+"&limit=2&cursor="+*cursor, nil))
			for _, item := range page.Items {
				values = append(values, fmt.Sprint(item[field]))
			}
			cursor = page.NextCursor
		}
		return values
	}

	own := sellers(shop, 500_000, 20_000)
	foreign := other.Seller("their-seller", 30_000)
	third, ended := shop.Sell("s0", 40_000), shop.Sell("s0", 50_000)
	cancelWithdrawOrder(shop, ended.Code).Want(http.StatusOK)
	assert.Equal(t, []string{ended.Code, third.Code, own[1].Code, own[0].Code}, walk(withdrawOrders+"?", "code"))
	assert.Equal(t, []string{ended.Code, third.Code, own[0].Code}, walk(withdrawOrders+"?partnerUserId=%20s0", "code"))
	assert.Equal(t, []string{own[0].Code, own[1].Code, foreign.Code, third.Code}, walk(withdrawOrders+"?reservable=true", "code"))
	assert.Equal(t, []string{"s0", "s1", "", "s0"}, walk(withdrawOrders+"?reservable=true", "partnerUserId"))

	var codes []string
	for i := range 5 {
		o := world.Decode[client.DepositOrder](order(shop, fmt.Sprint("b", i%2), 11_000, object{"partnerReference": fmt.Sprint("r", i/3)}))
		cancel(shop, o.Code).Want(http.StatusOK)
		codes = slices.Insert(codes, 0, o.Code)
	}
	other.Buy("b0", 20_000)
	assert.Equal(t, codes, walk(depositOrders+"?", "code"))
	assert.Equal(t, []string{codes[0], codes[2], codes[4]}, walk(depositOrders+"?partnerUserId=b0%20", "code"))
	assert.Equal(t, codes[2:], walk(depositOrders+"?partnerReference=r0", "code"))
	assert.Empty(t, walk(depositOrders+"?partnerUserId=nobody", "code"))
	require.Equal(t, "CHARGE"+strings.Repeat(" LOCK UNLOCK", 5), strings.Join(walk(withdrawOrders+"/"+own[0].Code+"/entries?", "type"), " "))

	shop.Do("GET "+depositOrders+"?partnerUserId=b0&partnerReference=r0", nil).Invalid("partnerReference")
	shop.Do("GET "+withdrawOrders+"?partnerUserId=s0&reservable=true", nil).Invalid("partnerUserId")
	for _, path := range []string{depositOrders, withdrawOrders, withdrawOrders + "/" + own[0].Code + "/entries"} {
		shop.Do("GET "+path+"?cursor=nonsense", nil).Refused(fault.InvalidCursor)
	}
}
