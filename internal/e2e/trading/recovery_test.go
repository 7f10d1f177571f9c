package trading

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/remote/lp"
	"dari/internal/trade"
)

// The places between an order's first and third phases.
var midAttempt = []struct {
	name      string
	call      string
	delivered bool
}{
	{"after phase 1", quoteCall, false},
	{"with its create on the way", createCall, false},
	{"after the LP made the trade", createCall, true},
	{"before phase 3", acceptCall, true},
}

func timeOutAttempt(w *world.World, orderCode string) {
	w.T.Helper()
	require.EqualValues(w.T, 1, w.Exec(`UPDATE deposit_orders SET attempt_due_at = now(), wake_at = now() WHERE code = $1 AND status = 'MATCHING'`, orderCode))
}

func openUnder(w *world.World, legCode string) (open []lp.Trade) {
	w.T.Helper()
	for _, trade := range openTrades(w) {
		if trade.Key == "cm-"+legCode {
			open = append(open, trade)
		}
	}
	return open
}

func TestADeadAttemptIsTakenOver(t *testing.T) {
	t.Parallel()
	for _, honorKey := range []bool{false, true} {
		t.Run(fmt.Sprint("honorKey=", honorKey), func(t *testing.T) {
			t.Parallel()
			w, line := newLine(t)
			setLP(w, sandbox.LPSettings{HonorKey: honorKey})
			for _, at := range midAttempt {
				shop := lpShop(w)
				withdrawOrder := shop.Seller("s0", 100_000)
				revive := line.hold(at.call, at.delivered, func() *world.Reply { return shop.TryBuy("buyer", 240_000) })
				code := latest(w, shop, "buyer").Code
				timeOutAttempt(w, code)

				o := await(w, shop, code, "MATCHED")
				require.Equal(t, "MATCHED s0:100000 LP:140000", plan(o), at.name)
				leg := o.Legs[1]
				trade := tradeOf(w, leg.Code)
				assert.Equal(t, trade.Account.AccountNumber, leg.Account.AccountNumber, at.name)

				// It was only slow, and its create may now land second.
				revive()
				if !at.delivered && !honorKey {
					assert.Len(t, tradesUnder(w, trade.Key), 2, at.name)
				}
				w.Eventually("the stray is cancelled", func() bool { return len(openUnder(w, leg.Code)) == 1 })
				assert.Equal(t, trade, openUnder(w, leg.Code)[0], at.name)
				assert.Equal(t, o, shop.DepositOrder(code), at.name)
				assert.Equal(t, []string{"OPEN"}, escrows(w, leg.Code), at.name)
				assert.Equal(t, []string{"CHARGE 100000", "LOCK -100000"}, shop.Journal(withdrawOrder.Code), at.name)
				assert.Len(t, told[client.DepositOrder](w, shop, "deposit_order.matched"), 1, at.name)
			}
		})
	}
}

func TestALateAttemptCannotOvertakeItsSuccessor(t *testing.T) {
	t.Parallel()
	w, line := newLine(t)
	shop := lpShop(w)
	first := line.hold(createCall, false, func() *world.Reply { return shop.TryBuy("buyer", 140_000) })
	code := latest(w, shop, "buyer").Code
	second := line.hold(createCall, true, func() *world.Reply { timeOutAttempt(w, code); return nil })

	assert.Equal(t, "MATCHING", plan(world.Decode[client.DepositOrder](first().Want(http.StatusAccepted))))
	second()
	leg := await(w, shop, code, "MATCHED").Legs[0]
	w.Eventually("the stray is cancelled", func() bool { return len(openTrades(w)) == 1 })
	trades := tradesUnder(w, "cm-"+leg.Code)
	require.Len(t, trades, 2)
	assert.Equal(t, []lp.Status{lp.StatusOpen, lp.StatusCancelled}, []lp.Status{trades[0].Status, trades[1].Status})
	assert.Equal(t, trades[0].Account.AccountNumber, leg.Account.AccountNumber)

	// The stray's callbacks are not the leg's.
	require.NoError(t, w.Outside.CancelTrade(w.Ctx, trades[1].EscrowID))
	complete(w, trades[1])
	assert.Equal(t, leg, shop.DepositOrder(code).Legs[0])
	assert.Equal(t, []string{"LP_CONTRADICTION"}, alerts(w, code))
}

func TestAnOrderFailsAfterThreeTakeovers(t *testing.T) {
	t.Parallel()
	w, line := newLine(t)
	shop := lpShop(w)
	withdrawOrder := shop.Seller("s0", 100_000)
	dead := []func() *world.Reply{line.hold(createCall, false, func() *world.Reply { return shop.TryBuy("buyer", 240_000) })}
	code := latest(w, shop, "buyer").Code
	for range 3 {
		dead = append(dead, line.hold(createCall, false, func() *world.Reply { timeOutAttempt(w, code); return nil }))
	}
	timeOutAttempt(w, code)
	assert.Equal(t, broken, plan(await(w, shop, code, "FAILED")))
	assertWhole(t, shop, withdrawOrder)

	for _, revive := range dead {
		revive()
	}
	w.Eventually("all four trades are cancelled", func() bool { return len(tradesUnder(w, "")) == 4 && len(openTrades(w)) == 0 })
	assert.Equal(t, broken, plan(shop.DepositOrder(code)))
}

func TestATakeoverHeedsWhatHasChangedSince(t *testing.T) {
	t.Parallel()
	w, line := newLine(t)
	shop := island(w, client.NewPartner{LPEnabled: new(true), FallbackAccount: shopAccount})
	revive := line.hold(quoteCall, false, func() *world.Reply { return shop.TryBuy("buyer", 140_000) })
	code := latest(w, shop, "buyer").Code
	w.Set("lpPaused", true)
	shop.Do("PUT /api/partner/blocks/buyer", nil).Want(http.StatusOK)
	timeOutAttempt(w, code)
	assert.Equal(t, unfilled, plan(await(w, shop, code, "FAILED")))
	assert.Empty(t, tradesUnder(w, ""))
	revive()
}

func TestACancelDuringTheLaterPhasesStands(t *testing.T) {
	t.Parallel()
	w, line := newLine(t)
	shop := lpShop(w)
	withdrawOrder := shop.Seller("s0", 100_000)
	buy := func() *world.Reply { return shop.TryBuy("buyer", 240_000) }
	for _, at := range midAttempt {
		resume := line.hold(at.call, at.delivered, buy)
		code := latest(w, shop, "buyer").Code
		assert.Equal(t, "CANCELLED BUYER_CANCEL", plan(world.Decode[client.DepositOrder](cancel(shop, code))), at.name)
		assertWhole(t, shop, withdrawOrder)
		assert.Equal(t, "CANCELLED BUYER_CANCEL", plan(world.Decode[client.DepositOrder](resume())), at.name)
		w.Eventually("its trade is cancelled", func() bool { return tradeOf(w, lpLeg(w, code)).Status == lp.StatusCancelled })
		assert.Equal(t, []string{"FAILED"}, escrows(w, lpLeg(w, code)), at.name)
	}
	assert.Empty(t, told[client.DepositOrder](w, shop, "deposit_order.matched"))

	// The cancel and phase 3 queue for the order's lock, in either order.
	for _, cancelFirst := range []bool{true, false} {
		resume := line.hold(acceptCall, true, buy)
		code := latest(w, shop, "buyer").Code
		rivals := []func() *world.Reply{resume, func() *world.Reply { return cancel(shop, code) }}
		want := "CANCELLED BUYER_CANCEL s0:100000 LP:140000"
		if cancelFirst {
			rivals[0], rivals[1], want = rivals[1], rivals[0], "CANCELLED BUYER_CANCEL"
		}
		release := w.Hold(lockOrder, code)
		for i := range rivals {
			rivals[i] = begin(rivals[i])
			w.AwaitBlocked(i + 1)
		}
		release()
		assert.Equal(t, []int{2, 2}, []int{rivals[0]().Status / 100, rivals[1]().Status / 100})
		assert.Equal(t, want, plan(shop.DepositOrder(code)))
		w.Eventually("its trade is cancelled", func() bool { return len(openTrades(w)) == 0 })
		assertWhole(t, shop, withdrawOrder)
	}
}

func TestAJobFinishesWhatADeadProcessOwedTheLP(t *testing.T) {
	t.Parallel()
	w, line := newLine(t)
	shop := lpShop(w)

	buyer := shop.AsBuyer("starting", world.PayerName)
	own := world.OK[client.BuyerOrder](buyer.CreateBuyerOrder(w.Ctx, nil, client.NewPurchase{AmountKRW: 140_000}))
	revive := line.hold(acceptCall, true, func() *world.Reply { return buyer.Do("POST /widgets/api/p2p/order/"+own.Code+"/start", nil) })
	awaitSync(w, "the account is shown", func() bool { return shop.DepositOrder(own.Code).Legs[0].Account != nil })
	revive().Want(http.StatusOK)

	leg := own.Cards[0].Code
	revive = line.hold(submitCall, false, func() *world.Reply { return shop.Do("POST "+legs+leg+"/transfer-done", nil) })
	awaitSync(w, "the transfer is submitted", func() bool { return tradeOf(w, leg).Submitted })
	assert.EqualValues(t, "BANK_PENDING", world.Decode[client.Leg](revive()).Status, "its own submit gets a 409")

	for _, delivered := range []bool{false, true} {
		o := shop.Buy("cancelling", 140_000)
		revive = line.hold(cancelCall, delivered, func() *world.Reply { return cancel(shop, o.Code) })
		awaitSync(w, "the order is cancelled", func() bool { return shop.DepositOrder(o.Code).Status == "CANCELLED" })
		assert.Equal(t, lp.StatusCancelled, tradeOf(w, o.Legs[0].Code).Status)
		assert.Equal(t, "CANCELLED BUYER_CANCEL LP:140000", plan(world.Decode[client.DepositOrder](revive())))
	}
}

func TestAJobFinishesADeadReplacement(t *testing.T) {
	t.Parallel()
	w, line := newLine(t)
	shop := lpShop(w)
	for _, call := range []string{cancelCall, createCall, acceptCall} {
		for _, delivered := range []bool{false, true} {
			o := shop.Buy(world.Key(), 140_000)
			leg := o.Legs[0]
			revive := line.hold(call, delivered, func() *world.Reply { return replace(w, leg.Code) })
			awaitSync(w, "the replacement is accepted", func() bool {
				return world.Query[bool](w, `SELECT EXISTS (SELECT FROM escrows WHERE key = $1 AND accepted)`, "cm-"+leg.Code+"-2")
			})
			revive().Want(http.StatusOK)
			w.Eventually("one trade is open", func() bool { return len(openUnder(w, leg.Code+"-2")) == 1 })
			assert.Equal(t, []string{"CANCELLED", "OPEN"}, escrows(w, leg.Code))
			assert.Equal(t, leg.Account, shop.DepositOrder(o.Code).Legs[0].Account)
			complete(w, openUnder(w, leg.Code+"-2")[0])
			assert.EqualValues(t, "COMPLETED", shop.DepositOrder(o.Code).Status)
		}
	}
}

func TestAJobFromBeforeAnOutageCancelsNoTrade(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	o := lpShop(w).Buy("buyer", 140_000)
	w.Stop()
	w.EndTransferTime(o.Code)
	w.Exec(`UPDATE heartbeat SET beat_at = now() - interval '20 minutes'`)

	sweepless := trade.New(trade.Options{
		Pool: w.DB, Settings: w.App.Settings, Vault: w.App.Vault, LP: lp.New(w.Env["DARI_LP_URL"], w.Env["DARI_LP_API_KEY"]),
	})
	require.NoError(t, sweepless.SyncEscrow(w.Ctx, "cm-"+o.Legs[0].Code))
	assert.Len(t, openTrades(w), 1)
}
