package people

import (
	"encoding/json"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/pg/pgtest"
	"dari/internal/view"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const partnerAPI, adminAPI, widgetAPI, sellerAPI = "/api/partner", "/api/admin", "/widgets/api", "/seller/api"

type object = map[string]any

// market is a world with a partner that sells, and a partner that buys and pays a fee of 1%.
type market struct {
	*world.World
	sellers, buyers *world.Partner
}

func newMarket(t *testing.T) market {
	t.Helper()
	t.Parallel()
	w := world.New(t)
	return market{w, w.FundedPartner("100000", client.NewPartner{Name: "판매상점"}), w.Partner(client.NewPartner{Name: "구매상점", FeeBps: new(int32(100))})}
}

func get[T any](c *world.Caller, path string) T { return world.Decode[T](c.Do("GET "+path, nil)) }

func list[T any](c *world.Caller, path string) []T { return get[view.List[T]](c, path).Items }

func post(c *world.Caller, path string, body any) *world.Reply {
	return c.Do("POST "+path, body, "Idempotency-Key", world.Key())
}

func register(p *world.Partner, userID, name, number string) {
	p.Do("PUT "+partnerAPI+"/members/"+userID, object{"name": name, "bankCode": "0088", "accountNumber": number}).Want(http.StatusOK)
}

func (m market) buyAs(userID, payer string, krw int64) view.DepositOrder {
	m.T.Helper()
	return world.Decode[view.DepositOrder](post(m.buyers.Caller, partnerAPI+"/p2p/deposit-orders",
		object{"partnerUserId": userID, "payerName": payer, "amountKrw": krw}))
}

// buy places an order that one leg covers.
func (m market) buy(userID string, krw int64) view.Leg {
	m.T.Helper()
	order := m.buyAs(userID, world.PayerName, krw)
	require.Len(m.T, order.Legs, 1)
	return order.Legs[0]
}

// trade is [market.buy], paid and confirmed.
func (m market) trade(userID string, krw int64) view.Leg {
	m.T.Helper()
	leg := m.buy(userID, krw)
	m.buyers.Report(leg.Code)
	m.sellers.Confirm(leg.Code)
	return leg
}

func (m market) order(code string) view.DepositOrder {
	return get[view.DepositOrder](m.buyers.Caller, partnerAPI+"/p2p/deposit-orders/"+code)
}

func (m market) cancel(orderCode string) {
	m.T.Helper()
	post(m.buyers.Caller, partnerAPI+"/p2p/deposit-orders/"+orderCode+"/cancel", nil).Want(http.StatusOK)
}

// open places an order in the widget, where it waits for its buyer to start.
func (m market) open(userID string, krw int64) (buyer *world.Caller, path string) {
	m.T.Helper()
	buyer = m.buyers.AsBuyer(userID, world.PayerName)
	order := world.Decode[view.BuyerOrder](post(buyer, widgetAPI+"/p2p/order", object{"amountKrw": krw}))
	require.Equal(m.T, db.DepositStatusMATCHED, order.Status)
	return buyer, widgetAPI + "/p2p/order/" + order.Code
}

func (m market) expire(orderCode string) {
	m.T.Helper()
	m.EndTransferTime(orderCode)
	m.Eventually("the order has closed", func() bool { return m.order(orderCode).ClosedAt != nil })
}

// dispute has the seller's side dispute a leg, and returns the operator's route that rules on it.
func (m market) dispute(leg view.Leg) string {
	m.T.Helper()
	post(m.sellers.Caller, partnerAPI+"/p2p/legs/"+leg.Code+"/disputes", nil).Want(http.StatusOK)
	return m.newest("disputes")
}

// claim is [market.dispute] for a card that has closed.
func (m market) claim(leg view.Leg) string {
	m.T.Helper()
	post(m.buyers.Caller, partnerAPI+"/p2p/deposit-orders/"+leg.DepositOrderCode+"/claims", nil).Want(http.StatusOK)
	return m.newest("claims")
}

func (m market) newest(cases string) string {
	return adminAPI + "/" + cases + "/" + list[view.Case](m.Operator, adminAPI+"/"+cases+"?limit=1")[0].Code + "/resolve"
}

func (m market) rule(route string, ruling object) {
	m.T.Helper()
	post(m.Operator, route, ruling).Want(http.StatusOK)
}

func (m market) person(p *world.Partner, userID string) view.Person {
	return get[view.Person](p.Caller, partnerAPI+"/people/"+userID)
}

type feedEvent struct {
	ID   string
	Type view.EventType
	Data json.RawMessage
}

// feed reads all of a caller's events, or those of one type.
func (m market) feed(c *world.Caller, api string, only ...view.EventType) []feedEvent {
	m.AwaitPublished()
	events := list[feedEvent](c, api+"/events?limit=500")
	require.Less(m.T, len(events), 500)
	return slices.DeleteFunc(events, func(e feedEvent) bool { return len(only) > 0 && !slices.Contains(only, e.Type) })
}

func dataOf[T any](t testing.TB, e feedEvent) (data T) {
	t.Helper()
	require.NoError(t, json.Unmarshal(e.Data, &data))
	return data
}

func statuses(replies []*world.Reply) map[int]int {
	counts := map[int]int{}
	for _, reply := range replies {
		counts[reply.Status]++
	}
	return counts
}
