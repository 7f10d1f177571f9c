package links

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/view"
)

func TestALinkBuysItsAmountOnceAsItsUser(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.exchange.Seller("seller", 500_000)
	link := m.createLink(object{"amountKrw": "150,000원", "partnerUserId": "buyer", "partnerReference": "cart-7"})
	assert.Equal(t, m.URL+"/widgets/matching-links/"+link.Code, link.URL)
	assert.Equal(t, time.Hour, link.ExpiresAt.Sub(link.CreatedAt))

	useAs(m.As(""), link.Code, object{"payerName": "김민수", "amountKrw": 100_000}).Refused(fault.AmountOutOfRange)
	useAs(m.As(""), link.Code, object{}).Invalid("payerName")
	used := m.use(link.Code)
	assert.Nil(t, used.Order.Cards[0].Account, "no account before the start")
	m.settle(used)

	order := m.shop.DepositOrder(used.Order.Code)
	assert.Equal(t, []any{"buyer", "cart-7", int64(150_000)}, []any{order.PartnerUserID, order.PartnerReference, order.SettledKRW})
	assert.Equal(t, used.Order.Code, m.link(link.Code).DepositOrderCode)
	m.tryUse(link.Code).Refused(fault.LinkUsed)
	m.cancelLink(link.Code).Refused(fault.StateConflict)
}

func TestAPaymentLinkTakesTheBuyersAmount(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.exchange.Seller("seller", 500_000)
	link := m.createLink(object{"partnerUserId": "buyer"})

	m.tryUse(link.Code).Invalid("amountKrw")
	useAs(m.As(""), link.Code, object{"payerName": "김민수", "amountKrw": 9_999}).Refused(fault.AmountOutOfRange)
	// The name that the partner vouches for outranks a typed one.
	used := world.Decode[view.UsedLink](useAs(m.shop.AsBuyer("buyer", "박서준"), link.Code, object{"payerName": "김민수", "amountKrw": "７０,０００"}))
	assert.Equal(t, int64(70_000), used.Order.AmountKRW)
	assert.Equal(t, "박서준", used.Order.PayerName)
}

func TestALinkWithNoUserNeedsItsPartnersWidgetToken(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.exchange.Seller("seller", 500_000)
	link := m.createLink(object{"amountKrw": 50_000})
	orderToken := m.use(m.createLink(object{"amountKrw": 50_000, "partnerUserId": "other"}).Code).Token

	m.tryUse(link.Code).Refused(fault.SignInRequired)
	useAs(m.exchange.AsBuyer("buyer", "박서준"), link.Code, object{}).Refused(fault.SignInRequired)
	useAs(m.As(orderToken), link.Code, object{"payerName": "박서준"}).Refused(fault.SignInRequired)

	used := world.Decode[view.UsedLink](useAs(m.shop.AsBuyer("buyer", "박서준"), link.Code, object{}))
	order := m.shop.DepositOrder(used.Order.Code)
	assert.Equal(t, []string{"buyer", "박서준"}, []string{order.PartnerUserID, order.PayerName})
}

func TestEachDeadLinkHasItsOwnAnswer(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	terms := object{"amountKrw": 50_000, "partnerUserId": "buyer"}
	cancelled, expired := m.createLink(terms), m.createLink(terms)

	m.exchange.Do("GET /api/partner/matching-links/"+cancelled.Code, nil).Refused(fault.NotFound)
	m.exchange.Do("POST /api/partner/matching-links/"+cancelled.Code+"/cancel", nil).Refused(fault.NotFound)
	for range 2 {
		assert.Equal(t, db.LinkStatusCANCELLED, world.Decode[view.Link](m.cancelLink(cancelled.Code)).Status)
	}
	m.runOut(expired.Code)

	m.tryUse(cancelled.Code).Refused(fault.LinkCancelled)
	m.tryUse(expired.Code).Refused(fault.LinkExpired)
	m.tryUse("lnk_unknown").Refused(fault.NotFound)
	m.cancelLink(expired.Code).Refused(fault.StateConflict)

	m.Eventually("each end is one event", func() bool {
		return world.Query[int](m.World, `SELECT count(*) FROM events WHERE type = 'matching_link.closed'`) == 2
	})
	listed := world.Decode[view.List[view.Link]](m.shop.Do("GET /api/partner/matching-links", nil)).Items
	require.Len(t, listed, 2)
	assert.Equal(t, []db.LinkStatus{db.LinkStatusEXPIRED, db.LinkStatusCANCELLED}, []db.LinkStatus{listed[0].Status, listed[1].Status})
}

func TestABuyerWithAnOpenOrderDoesNotUseTheLinkUp(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.exchange.Seller("seller", 500_000)
	open := m.shop.Buy("buyer", 50_000)
	link := m.createLink(object{"amountKrw": 150_000, "partnerUserId": "buyer"})

	m.tryUse(link.Code).Refused(fault.ActiveOrderExists)
	m.exchange.Confirm(open.Legs[0].Code)
	assert.Equal(t, db.DepositStatusMATCHED, m.use(link.Code).Order.Status)
}

func TestRepeatsOfAUseReturnItsOrder(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	link := m.reserve(m.exchange.Seller("seller", 470_000).Code, "buyer")
	key, body := world.Key(), object{"payerName": "김민수"}

	replies := world.AtOnce(5, func(int) *world.Reply { return useAs(m.As(""), link.Code, body, "Idempotency-Key", key) })
	for _, reply := range replies {
		used := world.Decode[view.UsedLink](reply)
		assert.Equal(t, m.link(link.Code).DepositOrderCode, used.Order.Code)
		m.step(used, "start")
	}
	useAs(m.As(""), link.Code, object{"payerName": "박서준"}, "Idempotency-Key", key).Refused(fault.IdempotencyKeyReused)
	useAs(m.As(""), link.Code, body, "Idempotency-Key", world.Key()).Refused(fault.LinkUsed)
}

func TestOfSimultaneousUsesOneWins(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	processes := []*world.Process{m.Process, m.NewProcess()}
	m.exchange.Seller("pool", 5_000_000)
	for _, user := range []string{"", "fixed"} {
		links := map[string]view.Link{"plain": m.createLink(object{"amountKrw": 50_000, "partnerUserId": user})}
		links["reserved"] = m.reserve(m.exchange.Seller("seller"+user, 470_000).Code, user)
		for kind, link := range links {
			var buyers []*world.Caller
			for i := range 6 {
				buyers = append(buyers, m.shop.AsBuyer(world.Key(), "김민수").Via(processes[i%2]))
			}
			var won []view.UsedLink
			for _, reply := range world.AtOnce(len(buyers), func(i int) *world.Reply { return useAs(buyers[i], link.Code, object{"payerName": "김민수"}) }) {
				if reply.Status == http.StatusCreated {
					won = append(won, world.Decode[view.UsedLink](reply))
				} else {
					reply.Refused(fault.LinkUsed)
				}
			}
			require.Len(t, won, 1, kind)
			m.settle(won[0])
		}
	}
	assert.Equal(t, 4, world.Query[int](m.World, `SELECT count(*) FROM deposit_orders`))
}
