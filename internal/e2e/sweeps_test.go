package e2e

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
)

func TestNoSweepWaitsForALockedRow(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	type work struct {
		shop                    *world.Partner
		expiring, waiting, link string
	}
	prepare := func() work {
		shop := apart(w)
		reserved := shop.Seller("reserved", 50_000)
		return work{
			shop: shop, expiring: shop.Buy("expiring", 14_000).Code,
			link: world.Decode[client.Link](shop.Do("POST /api/partner/matching-links/reserve", map[string]any{"withdrawOrderCode": reserved.Code})).Code,
			waiting: world.Decode[client.DepositOrder](shop.Do("POST /api/partner/p2p/deposit-orders", map[string]any{
				"partnerUserId": "waiting", "payerName": world.PayerName, "amountKrw": 10_000_000, "matchWaitSeconds": 600,
			}, "Idempotency-Key", world.Key())).Code,
		}
	}
	stuck, free := prepare(), prepare()
	commit := w.Hold(`SELECT FROM withdraw_orders WHERE partner_id = (SELECT id FROM partners WHERE code = $1) FOR UPDATE`, stuck.shop.Code)
	for _, each := range []work{stuck, free} {
		each.shop.Seller("more", 20_000)
		w.EndTransferTime(each.expiring)
		w.Exec(`UPDATE matching_links SET expires_at = now() WHERE code = $1`, each.link)
		w.Exec(`UPDATE members SET pause_at = now() WHERE partner_user_id = 'reserved' AND partner_id = (SELECT id FROM partners WHERE code = $1)`, each.shop.Code)
	}
	// A sweep that waited would fail, at the ten seconds that any other transaction waits.
	require.NoError(t, w.App.Trade.SweepWaiting(w.Ctx))
	require.NoError(t, w.App.Trade.SweepDeadlines(w.Ctx))
	require.NoError(t, w.App.Trade.SweepLinks(w.Ctx))
	require.NoError(t, w.App.Trade.SweepSellers(w.Ctx))

	done := func(each work) func() bool {
		return func() bool {
			return each.shop.DepositOrder(each.expiring).Status == "EXPIRED" && each.shop.DepositOrder(each.waiting).Status == "MATCHED" &&
				world.OK[client.Link](each.shop.GetLink(w.Ctx, each.link)).Status == "EXPIRED" &&
				world.OK[client.Member](each.shop.GetMember(w.Ctx, "reserved")).TradingStatus == "PAUSED"
		}
	}
	w.Eventually("the other partner's work is done", done(free))
	assert.EqualValues(t, "MATCHED", stuck.shop.DepositOrder(stuck.expiring).Status)
	commit()
	w.Eventually("what was set aside is done", done(stuck))
}

func TestBlockedAndFrozenSellersLeaveTheMatchersIndexAndComeBack(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := apart(w)
	shop.Seller("blocked", 20_000_000)
	barred := func() []string {
		return world.Query[[]string](w, `SELECT coalesce(array_agg(partner_user_id ORDER BY id), '{}') FROM withdraw_orders WHERE barred`)
	}
	shop.Do("PUT /api/partner/blocks/blocked", nil).Want(http.StatusOK)
	assert.Equal(t, []string{"blocked"}, barred())
	w.Exec(`UPDATE partners SET frozen_at = now()`)
	assert.Equal(t, []string{"seller", "blocked"}, barred())
	w.Operator.Do("POST /api/admin/partners/"+shop.Code+"/unfreeze", nil).Want(http.StatusOK)
	assert.Equal(t, []string{"blocked"}, barred())
	shop.Do("DELETE /api/partner/blocks/blocked", nil).Want(http.StatusNoContent)
	assert.Equal(t, "blocked", *shop.Buy("first", 14_000).Legs[0].SellerUserID)

	commit := w.Hold(`SELECT FROM withdraw_orders FOR UPDATE`)
	shop.Do("PUT /api/partner/blocks/blocked", nil).Want(http.StatusOK)
	commit()
	assert.Empty(t, barred(), "a block does not wait for a locked order")
	assert.Equal(t, "seller", *shop.Buy("second", 14_000).Legs[0].SellerUserID, "and holds without the mark")
}
