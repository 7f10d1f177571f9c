package trading

import (
	"bytes"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/remote/lp"
)

const broken = "FAILED MATCH_FAILED"

func TestEachWayThatTheLPCanAnswer(t *testing.T) {
	t.Parallel()
	const filled = "MATCHED s0:100000 s1:50000 LP:140000"
	cases := []struct {
		name  string
		lp    sandbox.LPSettings
		fault sandbox.Fault
		want  string
	}{
		{name: "it fills", want: filled},
		{name: "it refuses", lp: sandbox.LPSettings{Mode: sandbox.ModeRefuse}, want: unfilled},
		{name: "it is down", lp: sandbox.LPSettings{Mode: sandbox.ModeDown}, want: broken},
		{name: "its reply is lost", lp: sandbox.LPSettings{Mode: sandbox.ModeLoseReply}, want: filled},
		{name: "its reply is cut short", fault: sandbox.Fault{Only: "create", Mode: sandbox.ModeUnreadable}, want: filled},
		{name: "it never gets the create", fault: sandbox.Fault{Only: "create", Mode: sandbox.ModeDead}, want: broken},
		{name: "its quote is at the limit", lp: sandbox.LPSettings{Rate: 1442_000000}, want: filled},
		{name: "the outcome stays unknown", lp: sandbox.LPSettings{Mode: sandbox.ModeLoseReply}, fault: sandbox.Fault{Only: "find", Mode: sandbox.ModeDown}, want: broken},
		{name: "its quote is too high", lp: sandbox.LPSettings{Rate: 1442_000001}, want: unfilled},
		{name: "its quote is too low", lp: sandbox.LPSettings{Rate: 1357_999999}, want: unfilled},
	}
	for _, honorKey := range []bool{false, true} {
		t.Run(fmt.Sprint("honorKey=", honorKey), func(t *testing.T) {
			t.Parallel()
			w := world.New(t)
			var paid []string
			for _, c := range cases {
				c.lp.HonorKey, c.fault.Service = honorKey, sandbox.LP
				setLP(w, c.lp)
				w.Outside.Break(t, c.fault)
				for _, account := range []*client.Account{nil, shopAccount} {
					shop := island(w, client.NewPartner{LPEnabled: new(true), FallbackAccount: account})
					selling := sellers(shop, 100_000, 50_000)
					o := world.Decode[client.DepositOrder](shop.TryBuy("buyer", 290_000).Want(http.StatusCreated))
					switch {
					case c.want == filled:
						require.Equal(t, filled, plan(o), c.name)
						trade := tradeOf(w, o.Legs[2].Code)
						assert.Equal(t, trade.Account.AccountNumber, o.Legs[2].Account.AccountNumber, c.name)
						assert.Equal(t, trade.USDT.String(), o.Legs[2].USDT, c.name)
						paid = append(paid, trade.EscrowID)
					case account != nil:
						assert.Equal(t, "MATCHED s0:100000 s1:50000 PARTNER:140000", plan(o), c.name)
					default:
						assert.Equal(t, c.want, plan(o), c.name)
						assertWhole(t, shop, selling...)
						assert.Empty(t, shop.WithdrawOrder(selling[0].Code).Legs, c.name)
						assert.NotContains(t, string(feed(w, shop).Body), `"leg.`, c.name)
					}
				}
			}
			w.Eventually("the strays are cancelled", func() bool { return len(openTrades(w)) == len(paid) })
			for i, trade := range openTrades(w) {
				assert.Equal(t, paid[i], trade.EscrowID)
			}
		})
	}
}

func TestASlowLPHoldsNothingUp(t *testing.T) {
	t.Parallel()
	w, line := newLine(t)
	w.Set("maxLegs", 2)
	shop := lpShop(w)
	selling := sellers(shop, 100_000)
	resume := line.hold(createCall, true, func() *world.Reply { return shop.TryBuy("slow", 100_500) })
	slow := latest(w, shop, "slow")
	assert.Equal(t, "MATCHING", plan(slow))

	// The slow order left this seller 500 won, and a second order brings more.
	w.Hold(lockWithdrawOrder+" NOWAIT", selling[0].Code)()
	w.Hold(lockOrder+" NOWAIT", slow.Code)()
	shop.Sell("s0", 50_000)
	assert.Equal(t, "MATCHED s0:50000", plan(shop.Buy("quick", 50_000)))
	w.Eventually("no transaction is open and no connection is in use", func() bool {
		return world.Query[int](w, `SELECT count(*) FROM pg_stat_activity
			WHERE datname = current_database() AND backend_type = 'client backend' AND xact_start IS NOT NULL AND pid <> pg_backend_pid()`) == 0 &&
			w.App.Pool.Conns().Stat().AcquiredConns() == 0
	})

	// Until the order is matched, its legs do not exist for anybody.
	hidden := *world.OK[client.JournalEntryList](shop.ListJournalEntries(w.Ctx, selling[0].Code, nil)).Items[1].LegCode
	assert.Empty(t, shop.WithdrawOrder(selling[0].Code).Legs)
	for _, route := range []string{"GET " + legs + hidden, "POST " + legs + hidden + "/confirm", "POST " + legs + hidden + "/transfer-done"} {
		shop.Do(route, nil).Refused(fault.NotFound)
	}
	assert.Equal(t, "MATCHED s0:99500 LP:1000", plan(world.Decode[client.DepositOrder](resume())))
}

func TestARequestHandsOverAfterTenSeconds(t *testing.T) {
	t.Parallel()
	w, line := newLine(t)
	shop := lpShop(w)
	answered := make(chan *world.Reply, 1)
	resume := line.hold(createCall, true, func() *world.Reply { answered <- shop.TryBuy("buyer", 140_000); return nil })
	o := world.Decode[client.DepositOrder]((<-answered).Want(http.StatusAccepted))
	assert.Equal(t, "MATCHING", plan(o))
	resume()
	assert.Equal(t, "MATCHED LP:140000", plan(await(w, shop, o.Code, "MATCHED")))
}

func TestACreateThatTimesOutIsLookedUp(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("lpTimeoutSeconds", 2)
	setLP(w, sandbox.LPSettings{DelayMs: 60_000})
	o := lpShop(w).Buy("buyer", 140_000)
	require.Equal(t, "MATCHED LP:140000", plan(o))
	assert.Equal(t, lp.StatusOpen, tradeOf(w, o.Legs[0].Code).Status)
}

func TestAFailingLPIsSkippedForAWhile(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := lpShop(w)
	quotes := func() int { return w.Outside.Called(t, sandbox.LP, "quote") }

	w.Set("lpPaused", true)
	assert.Equal(t, unfilled, plan(shop.Buy("buyer", 140_000)))
	w.Set("lpPaused", false)
	assert.Equal(t, unfilled, plan(island(w).Buy("buyer", 140_000)), "a partner that has not enabled the LP")
	assert.Zero(t, quotes())

	setLP(w, sandbox.LPSettings{Mode: sandbox.ModeRefuse})
	for range 6 {
		assert.Equal(t, unfilled, plan(shop.Buy("buyer", 140_000)))
	}
	assert.Empty(t, alerts(w, ""), "a no is no failure")

	setLP(w, sandbox.LPSettings{Mode: sandbox.ModeDown})
	for range 8 {
		assert.Equal(t, broken, plan(shop.Buy("buyer", 140_000)))
	}
	assert.Equal(t, 6+5, quotes())
	assert.Equal(t, []string{"LP_DOWN"}, alerts(w, ""))

	// A new process has not seen the failures, and its first fill clears the alert.
	setLP(w, sandbox.LPSettings{})
	assert.Equal(t, "MATCHED LP:140000", plan(shop.Via(w.NewProcess()).Buy("buyer", 140_000)))
	assert.Empty(t, alerts(w, ""))
	assert.Equal(t, 1, world.Query[int](w, `SELECT count(*) FROM alerts`))
}

func TestAnLPThatIsBackAfterItsRestServesEveryone(t *testing.T) {
	t.Parallel()
	w, line := newLine(t)
	shop := lpShop(w)
	setLP(w, sandbox.LPSettings{Mode: sandbox.ModeDown})
	for range 5 {
		assert.Equal(t, broken, plan(shop.Buy("buyer", 140_000)))
	}
	setLP(w, sandbox.LPSettings{})
	assert.Equal(t, []string{"LP_DOWN"}, alerts(w, ""))

	first := line.hold(quoteCall, false, func() (reply *world.Reply) {
		for tick := time.Tick(200 * time.Millisecond); w.Ctx.Err() == nil; <-tick {
			if reply = shop.TryBuy("first", 140_000); !bytes.Contains(reply.Body, []byte("MATCH_FAILED")) {
				break
			}
		}
		return reply
	})
	for range 6 {
		assert.Equal(t, "MATCHED LP:140000", plan(shop.Buy(world.Key(), 140_000)), "while the first attempt is still out")
	}
	first()
	await(w, shop, latest(w, shop, "first").Code, "MATCHED")
	assert.Empty(t, alerts(w, ""))

	setLP(w, sandbox.LPSettings{Mode: sandbox.ModeDown})
	assert.Equal(t, broken, plan(shop.Buy("buyer", 140_000)))
	setLP(w, sandbox.LPSettings{})
	assert.Equal(t, "MATCHED LP:140000", plan(shop.Buy("buyer", 140_000)), "one failure does not start another rest")
}

func TestAnLPThatRejectsOurKeyRaisesTheAlert(t *testing.T) {
	t.Parallel()
	w := world.New(t, "DARI_LP_API_KEY=mistyped")
	shop := lpShop(w)
	for range 5 {
		assert.Equal(t, broken, plan(shop.Buy("buyer", 140_000)))
	}
	assert.Equal(t, []string{"LP_DOWN"}, alerts(w, ""))
}
