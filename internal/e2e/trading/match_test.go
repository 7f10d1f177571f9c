package trading

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

const unfilled = "FAILED UNFILLED_NO_LIQUIDITY"

func TestTheChoiceOfSellers(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	for _, c := range []struct {
		name    string
		maxLegs int
		onSale  []int64
		krw     int64
		want    string
	}{
		{"the oldest exact order before a larger", 3, []int64{900_000, 50_000, 50_000}, 50_000, "MATCHED s1:50000"},
		{"the largest, oldest on ties", 3, []int64{60_000, 90_000, 90_000}, 50_000, "MATCHED s1:50000"},
		{"largest first", 3, []int64{20_000, 50_000, 30_000, 30_000}, 100_000, "MATCHED s1:50000 s2:30000 s3:20000"},
		{"the leg before is shortened", 3, []int64{100_000, 50_000}, 100_300, "MATCHED s0:99300 s1:1000"},
		{"the second of three is shortened", 3, []int64{50_000, 40_000, 30_000}, 90_001, "MATCHED s0:50000 s1:39001 s2:1000"},
		{"a fallback's leg is not too small either", 3, []int64{100_000}, 100_001, "MATCHED s0:99001 PARTNER:1000"},
		{"one leg is kept for the fallback", 3, []int64{30_000, 30_000, 30_000, 30_000}, 100_000, "MATCHED s0:30000 s1:30000 PARTNER:40000"},
		{"four legs if allowed", 4, []int64{30_000, 30_000, 30_000, 30_000}, 100_000, "MATCHED s0:30000 s1:30000 s2:30000 s3:10000"},
		{"one leg is all or nothing", 1, []int64{60_000, 60_000}, 100_000, "MATCHED PARTNER:100000"},
	} {
		w.Set("maxLegs", c.maxLegs)
		shop := island(w, client.NewPartner{FallbackAccount: shopAccount})
		sellers(shop, c.onSale...)
		assert.Equal(t, c.want, plan(shop.Buy("buyer", c.krw)), c.name)
	}

	w.Set("maxLegs", 3)
	shop := island(w)
	selling := sellers(shop, 30_000, 30_000, 30_000, 30_000)
	assert.Equal(t, unfilled, plan(world.Decode[client.DepositOrder](shop.TryBuy("buyer", 100_000).Want(http.StatusCreated))))
	assertWhole(t, shop, selling...)

	// Won that comes back keeps its order's place in the queue.
	first := shop.Buy("buyer", 30_000)
	assert.Equal(t, "CANCELLED BUYER_CANCEL s0:30000", plan(world.Decode[client.DepositOrder](cancel(shop, first.Code))))
	assert.Equal(t, "MATCHED s0:30000", plan(shop.Buy("buyer", 30_000)))
	assert.Equal(t, []string{"CHARGE 30000", "LOCK -30000", "UNLOCK 30000", "LOCK -30000"}, shop.Journal(selling[0].Code))
}

func TestWhoMayBuyFromWhom(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("abandonLimit", 1000) // one buyer cancels again and again
	root, outsider := island(w), island(w)
	child := island(w, client.NewPartner{ParentCode: &root.Code})
	cousin := island(w, client.NewPartner{ParentCode: &root.Code})
	grandchild := island(w, client.NewPartner{ParentCode: &cousin.Code})
	child.Seller("s0", 60_000)
	child.Sell("s0", 60_000)

	// One seller and several are found by different queries, so each is asked.
	reaches := func(p *world.Partner, userID string, more object) bool {
		t.Helper()
		var matched []bool
		for _, krw := range []int64{60_000, 50_000, 100_000} {
			o := world.Decode[client.DepositOrder](order(p, userID, krw, more))
			if matched = append(matched, o.Status == "MATCHED"); o.Status == "MATCHED" {
				cancel(p, o.Code).Want(http.StatusOK)
			} else {
				assert.Equal(t, unfilled, plan(o))
			}
		}
		assert.Equal(t, []bool{matched[0], matched[0], matched[0]}, matched)
		return matched[0]
	}
	change := func(p *world.Partner, field string, value any) {
		w.Operator.Do("PATCH /api/admin/partners/"+p.Code, object{field: value}).Want(http.StatusOK)
	}

	for _, kin := range []*world.Partner{root, child, cousin, grandchild} {
		assert.True(t, reaches(kin, "buyer", nil), "the same family")
	}
	assert.False(t, reaches(child, "s0", nil), "the seller as buyer")
	assert.True(t, reaches(cousin, "s0", nil), "another partner's user of the same name")
	assert.False(t, reaches(root, "buyer", object{"network": "POLYGON"}), "another network")

	change(outsider, "crossMatching", true)
	assert.False(t, reaches(outsider, "buyer", nil), "only the buyer's root allows it")
	change(child, "crossMatching", true)
	assert.False(t, reaches(outsider, "buyer", nil), "a child's switch does not count")
	change(root, "crossMatching", true)
	assert.True(t, reaches(outsider, "buyer", nil), "both roots allow it")
	change(outsider, "crossMatching", false)
	assert.False(t, reaches(outsider, "buyer", nil), "only the seller's root allows it")

	call := func(route string) func() { return func() { child.Do(route, nil).Want(http.StatusOK) } }
	for name, obstacle := range map[string][2]func(){
		"paused":                  {call("POST /api/partner/members/s0/pause"), call("POST /api/partner/members/s0/resume")},
		"blocked":                 {call("PUT /api/partner/blocks/s0"), func() { child.Do("DELETE /api/partner/blocks/s0", nil) }},
		"the seller's P2P switch": {func() { change(child, "p2pEnabled", false) }, func() { change(child, "p2pEnabled", true) }},
		"the buyer's P2P switch":  {func() { change(cousin, "p2pEnabled", false) }, func() { change(cousin, "p2pEnabled", true) }},
		"frozen": {
			func() { w.Exec(`UPDATE partners SET frozen_at = now() WHERE code = $1`, child.Code) },
			func() { w.Operator.Do("POST /api/admin/partners/"+child.Code+"/unfreeze", nil).Want(http.StatusOK) },
		},
	} {
		live := cousin.Buy("earlier", 10_000)
		require.Equal(t, "MATCHED P2P:10000", plan(live), name)
		obstacle[0]()
		assert.Equal(t, unfilled, plan(cousin.Buy("buyer", 10_000)), name)
		assert.False(t, reaches(cousin, "buyer", nil), name)
		cousin.Report(live.Legs[0].Code)
		assert.EqualValues(t, "SETTLED", child.Confirm(live.Legs[0].Code).Status, "%s: a live leg finishes", name)
		obstacle[1]()
	}
	assert.Equal(t, "MATCHED P2P:40000 P2P:30000", plan(cousin.Buy("buyer", 70_000)))
}

func TestABuyerHasOneOpenOrder(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("abandonLimit", 1000) // one buyer cancels again and again
	shop, elsewhere := island(w), w.NewProcess()
	withdrawOrder := shop.Seller("s0", 1_000_000)

	open := shop.Buy("buyer", 50_000)
	problem := shop.TryBuy("buyer", 150_000).Refused(fault.ActiveOrderExists)
	assert.Equal(t, &client.ActiveOrder{Code: open.Code, AmountKRW: 50_000}, problem.ActiveOrder)
	cancel(shop, open.Code).Want(http.StatusOK)

	doors := []*world.Partner{shop, shop.Via(elsewhere)}
	for range 10 {
		replies := world.AtOnce(6, func(i int) *world.Reply { return doors[i%2].TryBuy("buyer", 150_000) })
		require.Equal(t, map[int]int{http.StatusCreated: 1, http.StatusConflict: 5}, statuses(replies))
		assert.EqualValues(t, 150_000, shop.WithdrawOrder(withdrawOrder.Code).LockedKRW)
		cancel(shop, latest(w, shop, "buyer").Code).Want(http.StatusOK)
	}
}

func TestWaitingOrders(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := island(w, client.NewPartner{FallbackAccount: shopAccount})
	wait := func(p *world.Partner, userID string, krw int64, seconds int) string {
		o := world.Decode[client.DepositOrder](order(p, userID, krw, object{"matchWaitSeconds": seconds}).Want(http.StatusCreated))
		require.Equal(t, "PENDING", plan(o))
		return o.Code
	}
	part := shop.Seller("s0", 40_000)
	large, older, newer := wait(shop, "large", 900_000, 600), wait(shop, "older", 100_000, 600), wait(shop, "newer", 100_000, 600)
	assertWhole(t, shop, part)

	shop.Seller("s1", 70_000)
	assert.Equal(t, "MATCHED s1:70000 s0:30000", plan(await(w, shop, older, "MATCHED")), "the oldest that can be covered")
	assert.Equal(t, "PENDING", plan(shop.DepositOrder(newer)))
	cancel(shop, older).Want(http.StatusOK)
	assert.Equal(t, "MATCHED s1:70000 s0:30000", plan(await(w, shop, newer, "MATCHED")), "won that came back is new liquidity")
	assert.Equal(t, "CANCELLED BUYER_CANCEL", plan(world.Decode[client.DepositOrder](cancel(shop, large))))

	bare, withLP := island(w), island(w, client.NewPartner{LPEnabled: new(true)})
	toAccount, toNobody, toLP := wait(shop, "large", 900_000, 1), wait(bare, "buyer", 50_000, 1), wait(withLP, "buyer", 50_000, 1)
	assert.Equal(t, "MATCHED s0:10000 PARTNER:890000", plan(await(w, shop, toAccount, "MATCHED")))
	assert.Equal(t, unfilled, plan(await(w, bare, toNobody, "FAILED")))
	assert.Equal(t, "MATCHED LP:50000", plan(await(w, withLP, toLP, "MATCHED")))
}

func TestRespondAsyncLeavesTheAttemptToAWorker(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := island(w, client.NewPartner{LPEnabled: new(true)})
	shop.Seller("s0", 100_000)
	for _, c := range []struct {
		krw  int64
		want string
	}{{60_000, "MATCHED s0:60000"}, {70_000, "MATCHED s0:40000 LP:30000"}} {
		o := world.Decode[client.DepositOrder](order(shop, world.Key(), c.krw, nil, "Prefer", "respond-async").Want(http.StatusAccepted))
		assert.Equal(t, "PENDING", plan(o))
		assert.Equal(t, c.want, plan(await(w, shop, o.Code, "MATCHED")))
	}
	created, matched := told[client.DepositOrder](w, shop, "deposit_order.created"), told[client.DepositOrder](w, shop, "deposit_order.matched")
	require.Len(t, created, 2)
	require.Len(t, matched, 2)
	assert.Less(t, created[1].Version, matched[1].Version)
}
