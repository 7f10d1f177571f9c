package people

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/pg/pgtest"
	"dari/internal/view"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const partnerAPI, adminAPI = "/api/partner", "/api/admin"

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
