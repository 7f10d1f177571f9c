package trading

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

func TestWithdrawOrdersAtOnceCannotOverdraw(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	elsewhere := w.NewProcess()
	for range 8 {
		shop := w.FundedPartner("5000")
		doors := []*world.Partner{shop, shop.Via(elsewhere)}
		for i := range 6 {
			shop.Member(fmt.Sprint("s", i), "홍길동")
		}
		replies := world.AtOnce(6, func(i int) *world.Reply {
			return doors[i%2].Do("POST "+withdrawOrders, object{"partnerUserId": fmt.Sprint("s", i), "amountKrw": 1_400_000}, "Idempotency-Key", world.Key())
		})
		require.Equal(t, map[int]int{http.StatusCreated: 5, fault.InsufficientFunds.Status(): 1}, statuses(replies))
		assert.Equal(t, "5000.000000", shop.Balance().Held)
	}
}

func TestASellersLastWonGoToOneBuyer(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := island(w)
	doors := []*world.Partner{shop, shop.Via(w.NewProcess())}
	shop.Member("s0", "홍길동")
	for round := range 20 {
		withdrawOrder := shop.Sell("s0", 500_000)
		release := func() {}
		if round%2 == 0 {
			release = w.Hold(lockWithdrawOrder, withdrawOrder.Code)
		}
		one := begin(func() *world.Reply { return doors[0].TryBuy(world.Key(), 500_000) })
		other := begin(func() *world.Reply { return doors[1].TryBuy(world.Key(), 500_000) })
		if round%2 == 0 {
			w.AwaitBlocked(2)
		}
		release()
		assert.ElementsMatch(t, []string{"MATCHED s0:500000", unfilled},
			[]string{plan(world.Decode[client.DepositOrder](one())), plan(world.Decode[client.DepositOrder](other()))})
		assert.Equal(t, []string{"CHARGE 500000", "LOCK -500000"}, shop.Journal(withdrawOrder.Code))
	}
}

func TestALockedSellerIsWaitedForAndNotReplacedByAFallback(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	for _, c := range []struct {
		onSale []int64
		locked int
		want   string
	}{
		{[]int64{100_000}, 0, "MATCHED s0:90000"},
		{[]int64{60_000, 40_000}, 0, "MATCHED s0:60000 s1:30000"},
		{[]int64{40_000, 30_000, 20_000, 10_000}, 2, "MATCHED s0:40000 s1:30000 s2:20000"},
	} {
		shop := island(w, client.NewPartner{FallbackAccount: shopAccount, LPEnabled: new(true)})
		release := w.Hold(lockWithdrawOrder, sellers(shop, c.onSale...)[c.locked].Code)
		reply := begin(func() *world.Reply { return shop.TryBuy("buyer", 90_000) })
		w.AwaitBlocked(1)
		release()
		assert.Equal(t, c.want, plan(world.Decode[client.DepositOrder](reply())))
	}
}

// The sellers have exactly what the buyers want, in pieces that make most orders need two of them.
func TestACrowdOfBuyersGetsAllThatIsOnSale(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("maxLegs", 10, "minLegKrw", 1)
	shop := island(w, client.NewPartner{FallbackAccount: shopAccount})
	doors := []*world.Partner{shop, shop.Via(w.NewProcess())}
	for i := range 8 {
		shop.Member(fmt.Sprint("s", i), "홍길동")
	}
	for range 15 {
		for i := range 8 {
			shop.Sell(fmt.Sprint("s", i), 60_000)
		}
		for _, reply := range world.AtOnce(12, func(i int) *world.Reply { return doors[i%2].TryBuy(world.Key(), 40_000) }) {
			assert.NotContains(t, plan(await(w, shop, world.Decode[client.DepositOrder](reply).Code, "MATCHED")), "PARTNER")
		}
		require.Zero(t, world.Query[int](w, `SELECT sum(available_krw) FROM withdraw_orders`))
	}
	assert.NotContains(t, w.Logs(), "deadlock")
}

// A row's old version stays contended for as long as a foreign key that was checked against it is uncommitted.
func TestThoseWhoWaitForOneSellersOrderDoNotDeadlock(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := island(w)
	withdrawOrder := shop.Seller("s0", 1_000_000)
	orders := []client.DepositOrder{shop.Buy("b0", 14_000), shop.Buy("b1", 14_000)}

	foreignKey := w.Hold(`SELECT FROM withdraw_orders WHERE code = $1 FOR KEY SHARE`, withdrawOrder.Code)
	change := w.Hold(`UPDATE withdraw_orders SET version = version + 1 WHERE code = $1`, withdrawOrder.Code)
	var replies []func() *world.Reply
	for i, o := range orders {
		replies = append(replies, begin(func() *world.Reply { return shop.Do("POST "+legs+o.Legs[0].Code+"/confirm", nil) }))
		w.AwaitBlocked(i + 1)
	}
	change()
	for _, reply := range replies {
		reply().Want(http.StatusOK)
	}
	foreignKey()
}

func TestConfirmAgainstCancelAndTheDeadline(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	payee, shop, elsewhere := w.FundedPartner("10000"), w.Partner(), w.NewProcess()
	withdrawOrder := payee.Seller("s0", 10_000_000)
	var settled, lost int

	// judge takes the confirmation's reply, and the order's plan if the rival won.
	judge := func(o client.DepositOrder, confirmed *world.Reply, otherwise string) (won bool) {
		t.Helper()
		if won = confirmed.Status == http.StatusOK; won {
			settled, otherwise = settled+1, "COMPLETED ALL_SETTLED"
		} else {
			confirmed.Refused(fault.StateConflict)
			lost++
		}
		assert.Equal(t, otherwise+" P2P:14000", plan(shop.DepositOrder(o.Code)))
		return won
	}
	confirm := func(o client.DepositOrder) func() *world.Reply {
		return begin(func() *world.Reply { return payee.Via(elsewhere).Do("POST "+legs+o.Legs[0].Code+"/confirm", nil) })
	}
	cancelling := func(o client.DepositOrder) func() *world.Reply {
		return begin(func() *world.Reply { return cancel(shop, o.Code) })
	}

	for range 20 {
		o := shop.Buy(world.Key(), 14_000)
		confirmed, cancelled := confirm(o), cancelling(o)
		status := cancelled().Status
		assert.Equal(t, judge(o, confirmed(), "CANCELLED BUYER_CANCEL"), status == http.StatusConflict)

		o = shop.Buy(world.Key(), 14_000)
		w.EndTransferTime(o.Code)
		confirmed = confirm(o)
		require.NoError(t, w.App.Trade.SweepDeadlines(w.Ctx))
		judge(o, confirmed(), "EXPIRED NO_SETTLEMENT_EXPIRE")
	}

	// Whoever is to win has the order, and is held up at the seller.
	inTurn := func(first, second func(client.DepositOrder) func() *world.Reply) (o client.DepositOrder, winner, loser *world.Reply) {
		o = shop.Buy(world.Key(), 14_000)
		release := w.Hold(lockWithdrawOrder, withdrawOrder.Code)
		one := first(o)
		w.AwaitBlocked(1)
		other := second(o)
		w.AwaitBlocked(2)
		release()
		return o, one(), other()
	}
	o, confirmed, cancelled := inTurn(confirm, cancelling)
	assert.True(t, judge(o, confirmed, ""))
	cancelled.Refused(fault.StateConflict)
	o, cancelled, confirmed = inTurn(cancelling, confirm)
	assert.False(t, judge(o, confirmed, "CANCELLED BUYER_CANCEL"))
	cancelled.Want(http.StatusOK)

	// A sweep cannot be held up like that, since it waits for no lock.
	o = shop.Buy(world.Key(), 14_000)
	w.EndTransferTime(o.Code)
	w.Eventually("the order has expired", func() bool {
		return world.Query[bool](w, `SELECT closed_at IS NOT NULL FROM deposit_orders WHERE code = $1`, o.Code)
	})
	assert.False(t, judge(o, confirm(o)(), "EXPIRED NO_SETTLEMENT_EXPIRE"))

	o = shop.Buy(world.Key(), 14_000)
	release := w.Hold(lockWithdrawOrder, withdrawOrder.Code)
	w.Exec(`UPDATE deposit_orders SET transfer_due_at = now() + interval '1 second', wake_at = now() + interval '1 second' WHERE code = $1`, o.Code)
	reply := confirm(o)
	w.Eventually("the deadline has passed", func() bool {
		return world.Query[bool](w, `SELECT transfer_due_at < now() FROM deposit_orders WHERE code = $1`, o.Code)
	})
	require.NoError(t, w.App.Trade.SweepDeadlines(w.Ctx))
	release()
	judge(o, reply(), "EXPIRED NO_SETTLEMENT_EXPIRE")

	assert.Len(t, books(w, shop), settled)
	assert.Len(t, books(w, payee), settled)
	assert.Len(t, told[client.Leg](w, shop, "leg.settled"), settled)
	assert.Len(t, told[client.DepositOrder](w, shop, "deposit_order.closed"), settled+lost)
	assert.Equal(t, fmt.Sprintf("PARTIALLY_MATCHED available=%d locked=0 settled=%d released=0", 10_000_000-14_000*settled, 14_000*settled),
		won(payee.WithdrawOrder(withdrawOrder.Code)))
}

func TestACancelAgainstTheFirstPhase(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("abandonLimit", 1000) // each cancel is a strike
	shop := island(w, client.NewPartner{LPEnabled: new(true)})
	withdrawOrder := shop.Seller("s0", 100_000)
	placeAsync := func(krw int64) string {
		return world.Decode[client.DepositOrder](order(shop, "buyer", krw, nil, "Prefer", "respond-async")).Code
	}

	// The worker has the order and waits for the seller, so the cancel comes second.
	release := w.Hold(lockWithdrawOrder, withdrawOrder.Code)
	code := placeAsync(50_000)
	w.AwaitBlocked(1)
	cancelled := begin(func() *world.Reply { return cancel(shop, code) })
	w.AwaitBlocked(2)
	release()
	assert.Equal(t, "CANCELLED BUYER_CANCEL s0:50000", plan(world.Decode[client.DepositOrder](cancelled())))

	// Left to chance, the cancel lands before, between and after the phases.
	for round := range 20 {
		code := placeAsync(150_000)
		w.Eventually("the order is far enough", func() bool { return round%2 == 0 || shop.DepositOrder(code).Status != "PENDING" })
		cancel(shop, code).Want(http.StatusOK)
		await(w, shop, code, "CANCELLED")
	}
	w.Eventually("the workers are done", func() bool {
		return world.Query[int](w, `SELECT count(*) FROM river_job WHERE kind = 'order_match' AND finalized_at IS NULL`) == 0
	})
	w.Eventually("no trade is open", func() bool { return len(openTrades(w)) == 0 })
	assert.Equal(t, 21, world.Query[int](w, `SELECT count(*) FROM deposit_orders WHERE status = 'CANCELLED'`))
	assertWhole(t, shop, withdrawOrder)
}

// What the sellers have keeps crossing what the buyers want, so each needs now one and now several.
func TestBuyersWhoComeAndGoNeverDeadlock(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("abandonLimit", 1000) // each cancel is a strike
	shop := island(w)
	doors := []*world.Partner{shop, shop.Via(w.NewProcess())}
	selling := sellers(shop, 80_000, 81_000, 82_000)
	world.AtOnce(8, func(i int) bool {
		for round := range 60 {
			placed := doors[i%2].TryBuy(fmt.Sprint("b", i), []int64{45_000, 50_000, 90_000}[(round+i)%3])
			var o client.DepositOrder
			if !assert.Equal(t, 2, placed.Status/100, "%s", placed.Body) || !assert.NoError(t, json.Unmarshal(placed.Body, &o)) {
				return false
			}
			if o.Status != "FAILED" {
				assert.NotEqual(t, 5, cancel(doors[i%2], o.Code).Status/100)
			}
		}
		return true
	})
	assertWhole(t, shop, selling...)
}
