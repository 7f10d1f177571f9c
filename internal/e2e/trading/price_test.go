package trading

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

// newPricedWorld has a fixed rate and no sweep of prices, so that whatever is repriced, a buyer repriced.
func newPricedWorld(t *testing.T) *world.World {
	w := world.New(t)
	w.Exec(`
		CREATE FUNCTION shelve() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN NEW.queue = 'unworked'; RETURN NEW; END $$;
		CREATE TRIGGER no_sweep BEFORE INSERT ON river_job FOR EACH ROW WHEN (NEW.kind = 'sweep_prices') EXECUTE FUNCTION shelve()`)
	w.Eventually("the last sweep has ended", func() bool {
		return world.Query[bool](w, `SELECT NOT EXISTS (SELECT FROM river_job WHERE kind = 'sweep_prices' AND queue <> 'unworked' AND finalized_at IS NULL)`)
	})
	w.Set("fixedRate", "1400")
	return w
}

func trySellOn(p *world.Partner, userID string, terms object) *world.Reply {
	p.Member(userID, "홍길동")
	terms["partnerUserId"] = userID
	return p.Do("POST "+withdrawOrders, terms, "Idempotency-Key", world.Key())
}

func sellOn(p *world.Partner, userID string, terms object) client.WithdrawOrder {
	return world.Decode[client.WithdrawOrder](trySellOn(p, userID, terms).Want(http.StatusCreated))
}

func TestFreeWonTakeTheRateWhileLiveLegsKeepTheirs(t *testing.T) {
	t.Parallel()
	w := newPricedWorld(t)
	shop := island(w)
	withdrawOrder := shop.Seller("s0", 2_000_000)
	first := shop.Buy("first", 10_000)

	w.Set("fixedRate", "1456")
	second := shop.Buy("second", 1_000_000)
	assert.Equal(t, "1456 686.813186", second.Legs[0].Rate+" "+second.Legs[0].USDT)
	assert.Equal(t, "1400", shop.DepositOrder(first.Code).Legs[0].Rate)
	assert.Equal(t, "1373.901097", shop.Balance().Held, "7.142857 for the first leg, and 1,990,000 won at 1,456")

	w.Set("fixedRate", "1400")
	assert.Equal(t, "1400", shop.Buy("third", 10_000).Legs[0].Rate)
	cancel(shop, second.Code).Want(http.StatusOK)
	withdrawOrder = shop.WithdrawOrder(withdrawOrder.Code)
	assert.Equal(t, "1400 1428.571428 false", fmt.Sprint(withdrawOrder.Rate, " ", withdrawOrder.HeldUSDT, " ", withdrawOrder.AwaitingPrice), "the won that came back are held in full")
	assert.Equal(t, "7.142857", shop.Confirm(first.Legs[0].Code).USDT)
}

func TestWonComeBackEvenIfTheirPartnerCannotFundThem(t *testing.T) {
	t.Parallel()
	w := newPricedWorld(t)
	shop := w.FundedPartner("104")
	withdrawOrder := shop.Seller("s0", 140_000)
	live := shop.Buy("first", 126_000)
	w.Set("fixedRate", "1000")
	assert.Equal(t, "1000", shop.Buy("second", 10_000).Legs[0].Rate)

	cancel(shop, live.Code).Want(http.StatusOK)
	assert.True(t, shop.WithdrawOrder(withdrawOrder.Code).AwaitingPrice)
	assert.Equal(t, unfilled, plan(shop.Buy("third", 10_000)))
	shop.Fund("36")
	assert.Equal(t, "MATCHED s0:130000", plan(shop.Buy("third", 130_000)))
}

func TestNoBuyerFallsBackBecauseRepricingIsBehind(t *testing.T) {
	t.Parallel()
	w := newPricedWorld(t)
	shop := island(w, client.NewPartner{FallbackAccount: shopAccount})
	sellers(shop, 140_000, 70_000)
	poor := w.FundedPartner("1000", client.NewPartner{ParentCode: &shop.Code})
	poor.Seller("unfunded", 1_400_000)
	w.Set("fixedRate", "1358")
	o := shop.Buy("buyer", 200_000)
	assert.Equal(t, "MATCHED s0:140000 s1:60000", plan(o))
	assert.Equal(t, []string{"1358", "1358"}, []string{o.Legs[0].Rate, o.Legs[1].Rate})

	shop = island(w, client.NewPartner{FallbackAccount: shopAccount})
	sellOn(shop, "s0", object{"amountUsdt": "100"})
	w.Set("fixedRate", "1456")
	assert.Equal(t, "MATCHED s0:145600", plan(shop.Buy("buyer", 145_600)), "the order offered 135,800 until it was repriced")

	shop = island(w, client.NewPartner{FallbackAccount: shopAccount})
	sellOn(shop, "s0", object{"amountUsdt": "100"})
	shop.Seller("s1", 145_000)
	w.Set("fixedRate", "1400")
	assert.Equal(t, "MATCHED s1:144000", plan(shop.Buy("buyer", 144_000)), "the largest order shrank to 140,000 as it was taken")
}

func TestALockedOrderIsNeverSoldAtItsOldRate(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("fixedRate", "1400")
	shop := island(w, client.NewPartner{FallbackAccount: shopAccount})
	selling := sellers(shop, 1_400_000, 20_000)
	release := w.Hold(lockWithdrawOrder, selling[0].Code)
	w.Set("fixedRate", "1456")
	w.Eventually("the sweep has passed the locked order", func() bool { return shop.WithdrawOrder(selling[1].Code).Rate == "1456" })

	reply := begin(func() *world.Reply { return shop.TryBuy("buyer", 145_600) })
	w.AwaitBlocked(1)
	release()
	o := world.Decode[client.DepositOrder](reply())
	assert.Equal(t, "MATCHED s0:145600 100.000000", plan(o)+" "+o.Legs[0].USDT)
}

// The matcher has chosen and priced its seller, and the rate changes just before it writes the leg.
func TestTheRateIsCheckedAsTheLegIsMade(t *testing.T) {
	t.Parallel()
	w := newPricedWorld(t)
	buyAcross := func(change string) *world.Reply {
		shop := island(w, client.NewPartner{FallbackAccount: shopAccount})
		shop.Seller("s0", 1_400_000)
		commit := w.Hold(`LOCK legs IN SHARE MODE; ` + change)
		reply := begin(func() *world.Reply { return shop.TryBuy("buyer", 145_600) })
		w.AwaitBlocked(1)
		commit()
		return reply()
	}
	o := world.Decode[client.DepositOrder](buyAcross(`UPDATE settings SET fixed_rate = 1456000000`).Want(http.StatusCreated))
	assert.Equal(t, "MATCHED s0:145600 1456", plan(o)+" "+o.Legs[0].Rate)

	require.NoError(t, w.Outside.SetRate(w.Ctx, sandbox.RateSettings{Mode: sandbox.ModeDown}))
	buyAcross(`UPDATE settings SET fixed_rate = NULL; UPDATE reference_rate SET fetched_at = now() - interval '1 hour'`).Refused(fault.RateStale)
}

func TestRacingBuyersRepriceOnlyWhatIsFunded(t *testing.T) {
	t.Parallel()
	w := newPricedWorld(t)
	shop := w.FundedPartner("840") // 800 are held, and each order needs 12 more
	sellers(shop, 140_000, 140_000, 140_000, 140_000, 140_000, 140_000, 140_000, 140_000)
	w.Set("fixedRate", "1250")

	var buyers errgroup.Group
	replies := make([]*world.Reply, 8)
	for i := range replies {
		buyers.Go(func() error { replies[i] = shop.TryBuy(fmt.Sprint("buyer", i), 140_000); return nil })
	}
	require.NoError(t, buyers.Wait())
	for _, r := range replies {
		assert.Less(t, r.Status, http.StatusMultipleChoices, string(r.Body))
	}
	w.Eventually("three orders are sold", func() bool { return world.Query[int](w, `SELECT count(*) FROM legs WHERE rate = 1250000000`) == 3 })
	assert.Equal(t, "836.000000", shop.Balance().Held)
}

func TestWithNoRateNoLegIsMadeAndLiveOnesRunOn(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := island(w, client.NewPartner{LPEnabled: new(true), FallbackAccount: shopAccount})
	withdrawOrder := shop.Seller("s0", 140_000)
	live := shop.Buy("earlier", 70_000)
	waiting := world.Decode[client.DepositOrder](order(shop, "waiting", 100_000, object{"matchWaitSeconds": 600}))

	require.NoError(t, w.Outside.SetRate(w.Ctx, sandbox.RateSettings{Mode: sandbox.ModeDown}))
	w.Set("rateMaxAgeSeconds", 1)
	w.Eventually("the rate is stale", func() bool { return shop.Do("GET /api/partner/rate", nil).Status != http.StatusOK })
	trySell(shop, "s0", 50_000).Refused(fault.RateStale)
	shop.TryBuy("buyer", 70_000).Refused(fault.RateStale)
	order(shop, "buyer", 70_000, nil, "Prefer", "respond-async").Refused(fault.RateStale)
	shop.Do("POST /api/partner/matching-links/reserve", object{"withdrawOrderCode": withdrawOrder.Code, "partnerUserId": "buyer"}).Refused(fault.RateStale)

	w.Exec(`UPDATE deposit_orders SET created_at = created_at - interval '1 hour', attempt_due_at = now(), wake_at = now() WHERE code = $1`, waiting.Code)
	w.Eventually("the order was tried at the end of its wait", func() bool {
		return world.Query[bool](w, `SELECT wake_at IS NULL OR wake_at > now() FROM deposit_orders WHERE code = $1`, waiting.Code)
	})
	assert.Equal(t, "PENDING", plan(shop.DepositOrder(waiting.Code)))
	assert.Zero(t, w.Outside.Called(t, sandbox.LP, "quote"))
	assert.EqualValues(t, "SETTLED", shop.Confirm(live.Legs[0].Code).Status)

	w.Set("fixedRate", "1400")
	assert.Equal(t, "MATCHED s0:70000 LP:30000", plan(await(w, shop, waiting.Code, "MATCHED")))
}

func TestAReservationKeepsItsPrice(t *testing.T) {
	t.Parallel()
	w := newPricedWorld(t)
	w.Set("maxDepositKrw", 145_600)
	shop := island(w)
	withdrawOrder := sellOn(shop, "s0", object{"amountKrw": 500_000, "minRate": "1400"})
	w.Set("fixedRate", "1456")
	link := world.Decode[client.Link](shop.Do("POST /api/partner/matching-links/reserve", object{"withdrawOrderCode": withdrawOrder.Code, "partnerUserId": "linked"}))

	w.Set("fixedRate", "1420")
	assert.Equal(t, "1420", shop.Buy("other", 14_200).Legs[0].Rate)
	w.Set("fixedRate", "1300")
	w.As("").Do("POST /widgets/api/matching-links/"+link.Code+"/use", object{"payerName": world.PayerName, "amountKrw": 72_800}).Want(http.StatusCreated)
	o := latest(w, shop, "linked")
	assert.Equal(t, "MATCHED s0:72800 50.000000", plan(o)+" "+o.Legs[0].USDT)
}

func TestAnOrderIsOffSaleBelowItsMinRate(t *testing.T) {
	t.Parallel()
	w := newPricedWorld(t)
	shop := island(w)
	trySellOn(shop, "s0", object{"amountKrw": 140_000, "minRate": "0.5"}).Refused(fault.ValidationFailed)
	withdrawOrder := sellOn(shop, "s0", object{"amountKrw": 140_000, "minRate": "1405"})
	assert.Equal(t, "1405 BELOW_MIN_RATE", *withdrawOrder.MinRate+" "+string(*withdrawOrder.OffSale))
	assert.Equal(t, unfilled, plan(shop.Buy("first", 14_000)))

	w.Set("fixedRate", "1405")
	assert.Equal(t, "1405", shop.Buy("first", 14_050).Legs[0].Rate, "1,400 is within repriceBps, but under the floor")
	held := shop.Balance().Held
	for _, rate := range []string{"1404.999999", "1000"} {
		w.Set("fixedRate", rate)
		require.NoError(t, w.App.Trade.SweepPrices(w.Ctx))
		assert.Equal(t, unfilled, plan(shop.Buy("second", 14_000)), rate)
		assert.Equal(t, held, shop.WithdrawOrder(withdrawOrder.Code).HeldUSDT, "nothing is held for a rate that it will not sell at")
	}
}

func TestAnOrderOfUSDTNeverDebitsMore(t *testing.T) {
	t.Parallel()
	w := newPricedWorld(t)
	shop := w.FundedPartner("100")
	for _, terms := range []object{{}, {"amountUsdt": "100", "amountKrw": 140_000}} {
		trySellOn(shop, "s0", terms).Refused(fault.ValidationFailed)
	}
	for _, usdt := range []string{"0", "7", "100000"} {
		trySellOn(shop, "s0", object{"amountUsdt": usdt}).Refused(fault.AmountOutOfRange)
	}
	withdrawOrder := sellOn(shop, "s0", object{"amountUsdt": "100"})
	assert.Equal(t, "PENDING available=140000 locked=0 settled=0 released=0", won(withdrawOrder))
	assert.Equal(t, "100.000000", *withdrawOrder.AmountUSDT)
	buyers := w.Partner()
	paid, unpaid := buyers.Buy("paid", 14_000), buyers.Buy("unpaid", 28_000)

	w.Set("fixedRate", "1000")
	require.NoError(t, w.App.Trade.SweepPrices(w.Ctx))
	cancel(buyers, unpaid.Code).Want(http.StatusOK)
	assert.Equal(t, "PARTIALLY_MATCHED available=90000 locked=14000 settled=0 released=0", won(shop.WithdrawOrder(withdrawOrder.Code)))
	assert.Equal(t, "100.000000", shop.Balance().Held)

	shop.Confirm(paid.Legs[0].Code)
	shop.Confirm(buyers.Buy("rest", 90_000).Legs[0].Code)
	withdrawOrder = shop.WithdrawOrder(withdrawOrder.Code)
	assert.Equal(t, "COMPLETED available=0 locked=0 settled=104000 released=0 100.000000", won(withdrawOrder)+" "+withdrawOrder.SettledUSDT)
	assert.Equal(t, []string{
		"CHARGE 140000", "LOCK -14000", "LOCK -28000", "CHARGE -28000", "UNLOCK 28000", "CHARGE -8000", "SETTLE 0", "LOCK -90000", "SETTLE 0",
	}, shop.Journal(withdrawOrder.Code))
}
