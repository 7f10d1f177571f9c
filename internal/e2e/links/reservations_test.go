package links

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/view"
)

func TestAReservedLinkLeadsToItsSellerAndNobodyElseCanTakeThem(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	withdrawOrder, richer := m.exchange.Seller("advertised", 470_000), m.exchange.Seller("richer", 2_000_000)
	link := m.reserve(withdrawOrder.Code, "buyer")
	assert.Equal(t, int64(470_000), *link.AmountKRW)
	assert.Equal(t, "홍*동", link.SellerName)
	assert.Equal(t, 15*time.Minute, link.ExpiresAt.Sub(link.CreatedAt))

	m.shop.Buy("pool buyer", 470_000) // the exact amount would have been the first choice
	assert.Equal(t, int64(1_530_000), m.exchange.WithdrawOrder(richer.Code).AvailableKRW)

	used := m.use(link.Code)
	assert.False(t, used.Order.SellerChanged)
	m.settle(used)
	assert.Equal(t, int64(470_000), m.exchange.WithdrawOrder(withdrawOrder.Code).SettledKRW)
	assert.Equal(t, []string{"CHARGE 470000", "LOCK -470000", "SETTLE 0"}, m.exchange.Journal(withdrawOrder.Code))
}

func TestARepeatedReserveReturnsTheSameLink(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	shops := []*world.Partner{m.shop, m.shop.Via(m.NewProcess())}
	for _, buyer := range []string{"buyer", ""} {
		withdrawOrder := m.exchange.Seller("seller"+buyer, 470_000)
		statuses, codes := map[int]int{}, map[string]bool{}
		for _, reply := range world.AtOnce(10, func(i int) *world.Reply { return tryReserve(shops[i%2], withdrawOrder.Code, buyer) }) {
			statuses[reply.Status]++
			codes[world.Decode[view.Link](reply).Code] = true
		}
		assert.Equal(t, map[int]int{http.StatusCreated: 1, http.StatusOK: 9}, statuses)
		assert.Len(t, codes, 1)
		assert.Equal(t, []string{"CHARGE 470000", "LOCK -470000"}, m.exchange.Journal(withdrawOrder.Code))

		tryReserve(m.shop, withdrawOrder.Code, "another").Refused(fault.AlreadyReserved)
		tryReserve(m.exchange, withdrawOrder.Code, buyer).Refused(fault.AlreadyReserved)
	}
}

func TestReservingIsRefusedWithItsReason(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	withdrawOrder := m.exchange.Seller("seller", 55_000)

	tryReserve(m.shop, "wo_unknown", "buyer").Refused(fault.NotFound)
	tryReserve(m.Partner(client.NewPartner{CrossMatching: new(false)}), withdrawOrder.Code, "buyer").Refused(fault.NotFound)
	tryReserve(m.exchange, withdrawOrder.Code, "seller").Refused(fault.SellerNotEligible)
	m.shop.Do("PUT /api/partner/blocks/cheat", object{"reason": "test"}).Want(http.StatusOK)
	tryReserve(m.shop, withdrawOrder.Code, "cheat").Refused(fault.UserBlocked)
	m.shop.Buy("pool buyer", 50_000)
	tryReserve(m.shop, withdrawOrder.Code, "buyer").Refused(fault.NothingToReserve)
	assert.Equal(t, []string{"CHARGE 55000", "LOCK -50000"}, m.exchange.Journal(withdrawOrder.Code))
}

func TestAReservationKeepsToTheLimits(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	for minutes, life := range map[int]time.Duration{2: 2 * time.Minute, 600: 15 * time.Minute} {
		withdrawOrder := m.exchange.Seller(world.Key(), 12_000_000)
		link := world.Decode[view.Link](m.shop.Do("POST /api/partner/matching-links/reserve", object{"withdrawOrderCode": withdrawOrder.Code, "expiresMinutes": minutes}))
		assert.Equal(t, life, link.ExpiresAt.Sub(link.CreatedAt))
		assert.Equal(t, int64(10_000_000), *link.AmountKRW)
		assert.Equal(t, int64(2_000_000), m.exchange.WithdrawOrder(withdrawOrder.Code).AvailableKRW)
	}
}

func TestAUseAtTheInstantOfExpiryAttachesOrReleases(t *testing.T) {
	t.Parallel()
	t.Run("the use has the link first", func(t *testing.T) {
		t.Parallel()
		m := newMarket(t)
		withdrawOrder := m.exchange.Seller("seller", 470_000)
		link := m.reserve(withdrawOrder.Code, "buyer")
		m.Exec(`UPDATE matching_links SET expires_at = now() + interval '3 seconds'`)
		letAttach := m.Hold(`SELECT FROM reservations FOR UPDATE`)
		reply := make(chan *world.Reply)
		go func() { reply <- m.tryUse(link.Code) }()
		m.AwaitBlocked(1) // the use, at its attach
		m.Eventually("the link's time is up", func() bool { return world.Query[bool](m.World, `SELECT expires_at < now() FROM matching_links`) })
		require.NoError(t, m.App.Trade.SweepLinks(m.Ctx), "the sweep does not wait")
		letAttach()

		(<-reply).Want(http.StatusCreated)
		require.NoError(t, m.App.Trade.SweepLinks(m.Ctx))
		assert.Equal(t, db.LinkStatusUSED, m.link(link.Code).Status)
		assert.Equal(t, []string{"CHARGE 470000", "LOCK -470000"}, m.exchange.Journal(withdrawOrder.Code))
	})
	t.Run("the link runs out while the use waits", func(t *testing.T) {
		t.Parallel()
		m := newMarket(t)
		withdrawOrder := m.exchange.Seller("seller", 470_000)
		link := m.reserve(withdrawOrder.Code, "buyer")
		letGo := m.Hold(`SELECT FROM withdraw_orders FOR NO KEY UPDATE`)
		reply := make(chan *world.Reply)
		go func() { reply <- m.tryUse(link.Code) }()
		m.AwaitBlocked(1)
		m.runOut(link.Code)
		require.NoError(t, m.App.Trade.SweepLinks(m.Ctx), "the sweep does not wait")
		letGo()

		(<-reply).Refused(fault.LinkExpired)
		m.awaitAvailable(withdrawOrder.Code, 470_000)
		assert.Equal(t, []string{"CHARGE 470000", "LOCK -470000", "UNLOCK 470000"}, m.exchange.Journal(withdrawOrder.Code))
		assert.Zero(t, world.Query[int](m.World, `SELECT count(*) FROM deposit_orders`))
	})
}

func TestAnExpiredReservationMakesWayForTheNext(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	withdrawOrder := m.exchange.Seller("seller", 470_000)
	old := m.reserve(withdrawOrder.Code, "buyer")
	m.Exec(`UPDATE matching_links SET amount_krw = 999999`) // what is unlocked is the journal's amount
	m.runOut(old.Code)
	m.awaitAvailable(withdrawOrder.Code, 470_000)
	assert.Equal(t, withdrawOrder.HeldUSDT, m.exchange.Balance().Held)

	unswept := m.reserve(withdrawOrder.Code, "buyer")
	m.runOut(unswept.Code)
	link := m.reserve(withdrawOrder.Code, "buyer")
	m.tryUse(old.Code).Refused(fault.LinkExpired)
	m.tryUse(unswept.Code).Refused(fault.LinkExpired)
	assert.Equal(t, int64(470_000), m.use(link.Code).Order.AmountKRW)
	assert.Equal(t, []string{"CHARGE 470000", "LOCK -470000", "UNLOCK 470000", "LOCK -470000", "UNLOCK 470000", "LOCK -470000"}, m.exchange.Journal(withdrawOrder.Code))
}

func TestTakingLessThanAReservationFreesTheRestAtOnce(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	withdrawOrder := m.exchange.Seller("seller", 470_000)
	link := m.reserve(withdrawOrder.Code, "buyer")

	useAs(m.As(""), link.Code, object{"payerName": "김민수", "amountKrw": 470_001}).Refused(fault.AmountOutOfRange)
	used := world.Decode[view.UsedLink](useAs(m.As(""), link.Code, object{"payerName": "김민수", "amountKrw": 300_000}))
	assert.Equal(t, int64(170_000), m.exchange.WithdrawOrder(withdrawOrder.Code).AvailableKRW)
	m.step(used, "cancel")
	assert.Equal(t, []string{"CHARGE 470000", "LOCK -470000", "UNLOCK 170000", "UNLOCK 300000"}, m.exchange.Journal(withdrawOrder.Code))
}

func TestTheBuyerOfAPausedSellersLinkIsMatchedFromThePool(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	withdrawOrder, other := m.exchange.Seller("advertised", 470_000), m.exchange.Seller("other", 500_000)
	link := m.reserve(withdrawOrder.Code, "buyer")
	m.exchange.Do("POST /api/partner/members/advertised/pause", nil).Want(http.StatusOK)

	order := m.use(link.Code).Order
	assert.Equal(t, db.DepositStatusMATCHED, order.Status)
	assert.True(t, order.SellerChanged)
	assert.Equal(t, []string{"CHARGE 470000", "LOCK -470000", "UNLOCK 470000"}, m.exchange.Journal(withdrawOrder.Code))
	assert.Equal(t, int64(30_000), m.exchange.WithdrawOrder(other.Code).AvailableKRW)
}

func TestCancellingEitherEndFreesAReservation(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	withdrawOrder := m.exchange.Seller("seller", 470_000)
	m.cancelLink(m.reserve(withdrawOrder.Code, "buyer").Code).Want(http.StatusOK)
	assert.Equal(t, int64(470_000), m.exchange.WithdrawOrder(withdrawOrder.Code).AvailableKRW)

	link := m.reserve(withdrawOrder.Code, "buyer")
	cancelled := world.Decode[view.WithdrawOrder](m.exchange.Do("POST /api/partner/p2p/withdraw-orders/"+withdrawOrder.Code+"/cancel", nil))
	assert.Equal(t, db.WithdrawStatusCANCELLED, cancelled.Status)
	assert.Equal(t, int64(470_000), cancelled.ReleasedKRW)
	assert.Equal(t, "0.000000", m.exchange.Balance().Held)
	m.tryUse(link.Code).Refused(fault.LinkCancelled)
}

func TestAReservationWithNoLiveLinkIsRefusedAndRaised(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	withdrawOrder := m.exchange.Seller("seller", 470_000)
	m.reserve(withdrawOrder.Code, "buyer")
	m.Exec(`UPDATE matching_links SET status = 'EXPIRED'`)

	for range 2 {
		tryReserve(m.shop, withdrawOrder.Code, "buyer").Refused(fault.ReservationCorrupt)
	}
	assert.Equal(t, 1, world.Query[int](m.World, `SELECT count(*) FROM alerts WHERE kind = 'RESERVATION_CORRUPT' AND subject = $1`, withdrawOrder.Code))

	// Cancelling the order is the way out, and the closing audit finds nothing left.
	m.exchange.Do("POST /api/partner/p2p/withdraw-orders/"+withdrawOrder.Code+"/cancel", nil).Want(http.StatusOK)
	assert.Equal(t, "0.000000", m.exchange.Balance().Held)
}
