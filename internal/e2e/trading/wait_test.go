package trading

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
)

func TestALockedSellerIsCheckedAgainAfterTheWait(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("fixedRate", "1400")
	buyBehind := func(shop *world.Partner, commit func(), blocked int, meanwhile func()) client.DepositOrder {
		reply := begin(func() *world.Reply { return shop.TryBuy("buyer", 14_000) })
		w.AwaitBlocked(blocked)
		meanwhile()
		commit()
		o := world.Decode[client.DepositOrder](reply().Want(http.StatusCreated))
		assert.Len(t, told[client.DepositOrder](w, shop, "deposit_order.matched"), 1)
		return o
	}
	newShop := func() (*world.Partner, string) {
		shop := island(w, client.NewPartner{FallbackAccount: shopAccount})
		return shop, shop.Seller("s0", 1_400_000).Code
	}

	shop, withdrawOrder := newShop()
	assert.Equal(t, "MATCHED s0:14000", plan(buyBehind(shop, w.Hold(lockWithdrawOrder, withdrawOrder), 1, func() {})))

	for name, change := range map[string]func(shop *world.Partner, withdrawOrder string) *world.Reply{
		"paused": func(shop *world.Partner, _ string) *world.Reply {
			return shop.Do("POST /api/partner/members/s0/pause", nil)
		},
		"cancelled": func(shop *world.Partner, withdrawOrder string) *world.Reply {
			return shop.Do("POST "+withdrawOrders+"/"+withdrawOrder+"/cancel", nil)
		},
		"bought": func(shop *world.Partner, _ string) *world.Reply { return shop.TryBuy("whale", 1_400_000) },
	} {
		shop, withdrawOrder := newShop()
		release := w.Hold(lockWithdrawOrder, withdrawOrder)
		changed := begin(func() *world.Reply { return change(shop, withdrawOrder) })
		w.AwaitBlocked(1)
		reply := begin(func() *world.Reply { return shop.TryBuy("buyer", 14_000) })
		w.AwaitBlocked(2)
		release()
		assert.Less(t, changed().Status, http.StatusMultipleChoices, name)
		assert.Equal(t, "MATCHED PARTNER:14000", plan(world.Decode[client.DepositOrder](reply())), name)
	}

	shop, withdrawOrder = newShop()
	var member client.Member
	o := buyBehind(shop, w.Hold(lockWithdrawOrder, withdrawOrder), 1, func() { member = shop.Member("s0", "박철수") })
	assert.Equal(t, member.Name, o.Legs[0].Account.HolderName, "the seller changed account")

	shop, withdrawOrder = newShop()
	o = buyBehind(shop, w.Hold(`
		WITH repriced AS (UPDATE withdraw_orders SET rate = 1401000000 WHERE code = $1 RETURNING partner_id, held_usdt)
		UPDATE partitions p SET held_usdt = r.held_usdt FROM repriced r WHERE p.partner_id = r.partner_id AND p.network = 'TRON'`, withdrawOrder), 1, func() {})
	assert.Equal(t, "1401", o.Legs[0].Rate)
}
