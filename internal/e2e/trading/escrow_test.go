package trading

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/remote/lp"
)

func replace(w *world.World, legCode string, headers ...string) *world.Reply {
	return w.Operator.Do("POST /api/admin/legs/"+legCode+"/replace-escrow", nil, headers...)
}

// unstarted is an LP order that its buyer placed in the widget.
func unstarted(w *world.World, shop *world.Partner) (*world.Caller, client.BuyerOrder) {
	w.T.Helper()
	buyer := shop.AsBuyer(world.Key(), world.PayerName)
	return buyer, world.OK[client.BuyerOrder](buyer.CreateBuyerOrder(w.Ctx, nil, client.NewPurchase{AmountKRW: 140_000}))
}

// caseOn is the code of the only dispute or claim on a leg.
func caseOn(w *world.World, legCode string) string {
	w.T.Helper()
	codes := world.Query[[]string](w, `SELECT array_agg(c.code) FROM cases c JOIN legs l ON l.id = c.leg_id WHERE l.code = $1`, legCode)
	require.Len(w.T, codes, 1)
	return codes[0]
}

func TestAWholeLPTrade(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	setLP(w, sandbox.LPSettings{Rate: 1410_000000})
	shop := w.Partner(client.NewPartner{LPEnabled: new(true), FeeBps: new(int32(30))})
	buyer, o := unstarted(w, shop)
	leg := o.Cards[0].Code
	assert.Equal(t, "99.290780", o.Cards[0].USDT)
	assert.False(t, tradeOf(w, leg).Accepted)
	report := func() *world.Reply { return w.Read(buyer.ReportCard(w.Ctx, o.Code, leg, nil)) }

	w.Outside.Break(t, sandbox.Fault{Service: sandbox.LP, Only: "accept", Mode: sandbox.ModeDown})
	o = world.OK[client.BuyerOrder](buyer.StartBuyerOrder(w.Ctx, o.Code, nil))
	assert.True(t, o.Started)
	assert.Nil(t, o.Cards[0].Account, "the LP has not accepted")
	report().Refused(fault.StateConflict)

	w.Outside.Break(t, sandbox.Fault{Service: sandbox.LP, Only: "submit", Mode: sandbox.ModeDown})
	awaitSync(w, "the account is shown", func() bool {
		o = world.OK[client.BuyerOrder](buyer.GetBuyerOrder(w.Ctx, o.Code))
		return o.Cards[0].Account != nil
	})
	assert.Equal(t, tradeOf(w, leg).Account.AccountNumber, o.Cards[0].Account.AccountNumber)
	assert.EqualValues(t, "BANK_PENDING", world.Decode[client.BuyerOrder](report()).Cards[0].Status)
	assert.False(t, tradeOf(w, leg).Submitted)
	shop.Do("POST "+legs+leg+"/confirm", nil).Refused(fault.NotFound)

	w.Outside.Break(t, sandbox.Fault{Service: sandbox.LP, Repeat: 8})
	awaitSync(w, "the transfer is submitted", func() bool { return tradeOf(w, leg).Submitted })
	complete(w, tradeOf(w, leg))
	complete(w, tradeOf(w, leg))

	closed := shop.DepositOrder(o.Code)
	assert.Equal(t, "COMPLETED ALL_SETTLED LP:140000", plan(closed))
	assert.Equal(t, []string{"99.290780", "0.297872", "1410"}, []string{closed.CreditedUSDT, closed.FeeUSDT, closed.Legs[0].Rate})
	assert.Equal(t, []string{"CREDIT LP 99.290780", "FEE FEES -0.297872"}, books(w, shop))
	assert.Len(t, told[client.Leg](w, shop, "leg.settled"), 1)
	assert.NotContains(t, string(feed(w, shop).Body), o.Cards[0].Account.AccountNumber)
	assert.Empty(t, alerts(w, o.Code))
}

func TestAStartedLPLegClosesOnlyOnTheLPsWord(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := lpShop(w)
	withdrawOrder := shop.Seller("s0", 100_000)
	cancelled, late, paid := shop.Buy("cancelling", 240_000), shop.Buy("late", 140_000), shop.Buy("paid", 140_000)
	_, unseen := unstarted(w, shop)

	w.Outside.Break(t, sandbox.Fault{Service: sandbox.LP, Mode: sandbox.ModeDown})
	for _, code := range []string{cancelled.Code, paid.Code} {
		o := world.Decode[client.DepositOrder](cancel(shop, code))
		assert.True(t, o.Cancelling)
		assert.EqualValues(t, "MATCHED", o.Status)
	}
	assertWhole(t, shop, withdrawOrder)
	assert.Equal(t, "CANCELLED BUYER_CANCEL LP:140000", plan(world.Decode[client.DepositOrder](cancel(shop, unseen.Code))), "nobody can have paid it")
	w.EndTransferTime(late.Code)
	require.NoError(t, w.App.Trade.SweepDeadlines(w.Ctx))
	assert.Equal(t, "MATCHED LP:140000", plan(shop.DepositOrder(late.Code)))

	// The won for one of them has arrived, and the desk will say so when asked to cancel.
	w.Outside.Break(t, sandbox.Fault{Service: sandbox.LP, Mode: sandbox.ModeDown, Silent: true})
	complete(w, tradeOf(w, paid.Legs[0].Code))
	require.NoError(t, w.Outside.ClearFaults(w.Ctx))
	awaitSync(w, "all have closed", func() bool {
		return world.Query[int](w, `SELECT count(*) FROM deposit_orders WHERE closed_at IS NULL`) == 0
	})
	assert.Equal(t, "CANCELLED BUYER_CANCEL s0:100000 LP:140000", plan(shop.DepositOrder(cancelled.Code)))
	assert.Equal(t, "EXPIRED NO_SETTLEMENT_EXPIRE LP:140000", plan(shop.DepositOrder(late.Code)))
	assert.Equal(t, "COMPLETED ALL_SETTLED LP:140000", plan(shop.DepositOrder(paid.Code)))
	w.Eventually("no trade is open", func() bool { return len(openTrades(w)) == 0 })
}

func TestAnLPThatFallsSilentOrGoesBackOnItsWord(t *testing.T) {
	t.Parallel()
	w, line := newLine(t)
	shop := lpShop(w)
	shown, silent := shop.Buy("shown", 140_000), shop.Buy("silent", 140_000)

	line.garble.Store(strings.NewReplacer(shown.Legs[0].Account.AccountNumber, "149999999999"))
	assert.EqualValues(t, "CANCELLED", world.Decode[client.Leg](replace(w, shown.Legs[0].Code)).Status)
	assert.Equal(t, shown.Legs[0].Account, shop.DepositOrder(shown.Code).Legs[0].Account)
	assert.Equal(t, []string{"LP_CONTRADICTION"}, alerts(w, shown.Code))

	for _, garble := range []*strings.Replacer{
		strings.NewReplacer(`"0088"`, `"none"`),
		strings.NewReplacer(`"100.000000"`, `"99.000000"`),
	} {
		line.garble.Store(garble)
		assert.Equal(t, broken, plan(shop.Buy("buyer", 140_000)))
	}
	line.garble.Store(nil)
	w.Eventually("the three unusable trades are cancelled", func() bool { return len(openTrades(w)) == 1 })

	setLP(w, sandbox.LPSettings{Mode: sandbox.ModeDown})
	w.Exec(`UPDATE deposit_orders SET transfer_due_at = now() - interval '1 day', wake_at = now() WHERE code = $1`, silent.Code)
	w.Eventually("the leg is disputed", func() bool { return shop.DepositOrder(silent.Code).Legs[0].Status == "DISPUTED" })
}

func TestNoBuyerIsShownABlockedAccountOfTheLPs(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	setLP(w, sandbox.LPSettings{Account: &lp.Account{BankCode: "0088", AccountNumber: "140123456789", HolderName: "데스크"}})
	shop := lpShop(w)
	shown := shop.Buy("shown", 140_000)
	buyer, placed := unstarted(w, shop)
	w.Operator.Do("POST /api/admin/blocked-accounts", object{"bankCode": "088", "accountNumber": "140-123-456789", "reason": "Fraud"}).Want(http.StatusCreated)

	started := world.OK[client.BuyerOrder](buyer.StartBuyerOrder(w.Ctx, placed.Code, nil))
	assert.EqualValues(t, "CANCELLED", started.Status)
	assert.Nil(t, started.Cards[0].Account)
	assert.Equal(t, []string{"LP_CONTRADICTION"}, alerts(w, placed.Code))
	assert.Zero(t, world.Query[int](w, `SELECT count(*) FROM strikes`), "it was not the buyer's fault")
	assert.Equal(t, broken, plan(shop.Buy("refused", 140_000)))
	fallback := island(w, client.NewPartner{LPEnabled: new(true), FallbackAccount: shopAccount})
	assert.Equal(t, "MATCHED PARTNER:140000", plan(fallback.Buy("buyer", 140_000)))
	w.Eventually("the trades that nobody will pay are cancelled", func() bool { return len(openTrades(w)) == 1 })

	assert.EqualValues(t, "CREATED", world.Decode[client.Leg](replace(w, shown.Legs[0].Code)).Status, "its buyer may have paid already")
}

func TestTheLPRulesOnItsOwnLegs(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := lpShop(w)
	rule := func(leg, resolution string) *world.Reply {
		return w.Operator.Do("POST /api/admin/disputes/"+caseOn(w, leg)+"/resolve", object{"resolution": resolution})
	}

	o := shop.Buy("buyer", 140_000)
	leg := shop.Report(o.Legs[0].Code).Code
	w.Exec(`UPDATE legs SET confirm_due_at = now() WHERE code = $1`, leg)
	w.Exec(`UPDATE deposit_orders SET wake_at = now() WHERE code = $1`, o.Code)
	w.Eventually("our deadline asks the LP to look into it", func() bool { return tradeOf(w, leg).Status == lp.StatusDisputed })
	rule(leg, "CONFIRM").Refused(fault.RulingNotDue)
	rule(leg, "CANCEL").Refused(fault.RulingNotDue)
	require.NoError(t, w.Outside.CancelTrade(w.Ctx, tradeOf(w, leg).EscrowID))
	assert.Equal(t, "CANCELLED ALL_CANCELLED LP:140000", plan(shop.DepositOrder(o.Code)))

	o = shop.Buy("buyer", 140_000)
	leg = o.Legs[0].Code
	require.NoError(t, w.Outside.DisputeTrade(w.Ctx, tradeOf(w, leg).EscrowID))
	rule(leg, "CONFIRM").Refused(fault.RulingNotDue)
	w.Exec(`UPDATE cases SET due_at = now() WHERE resolved_at IS NULL`)
	assert.EqualValues(t, "LP", world.Decode[client.Case](rule(leg, "CONFIRM")).Source)

	// The desk's own completion comes after the ruling, and its delivery after that.
	complete(w, tradeOf(w, leg))
	deliver(w, shop, tradeOf(w, leg).TxHash)
	assert.Equal(t, "COMPLETED ALL_SETTLED LP:140000", plan(shop.DepositOrder(o.Code)))
	assert.Equal(t, []string{"CREDIT LP 100.000000"}, books(w, shop))

	_, unseen := unstarted(w, shop)
	require.NoError(t, w.Outside.DisputeTrade(w.Ctx, tradeOf(w, unseen.Cards[0].Code).EscrowID))
	assert.Equal(t, "CANCELLED ALL_CANCELLED LP:140000", plan(shop.DepositOrder(unseen.Code)), "an unstarted order is not disputed")
}

func TestReplacingAnEscrow(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := lpShop(w)
	o := shop.Buy("buyer", 140_000)
	leg, old := o.Legs[0], tradeOf(w, o.Legs[0].Code)

	setLP(w, sandbox.LPSettings{Rate: 1420_000000})
	replace(w, leg.Code).Want(http.StatusOK)
	setLP(w, sandbox.LPSettings{Mode: sandbox.ModeDown})
	replace(w, leg.Code, "Idempotency-Key", world.Key()).Refused(fault.LPUnavailable)
	setLP(w, sandbox.LPSettings{Mode: sandbox.ModeLoseReply})
	awaitSync(w, "the third trade is accepted", func() bool {
		third := tradesUnder(w, "cm-"+leg.Code+"-3")
		return len(third) > 0 && third[0].Accepted
	})
	assert.Equal(t, []string{"CANCELLED", "CANCELLED", "OPEN"}, escrows(w, leg.Code))
	third := tradeOf(w, leg.Code+"-3")
	assert.Equal(t, []any{old.AmountKRW, old.USDT, old.Rate, old.Account}, []any{third.AmountKRW, third.USDT, third.Rate, third.Account})

	require.NoError(t, w.Outside.CancelTrade(w.Ctx, old.EscrowID))
	require.NoError(t, w.Outside.DisputeTrade(w.Ctx, old.EscrowID))
	now := shop.DepositOrder(o.Code).Legs[0]
	now.Version = leg.Version
	assert.Equal(t, leg, now, "the old escrow's callbacks touch nothing")

	shop.Report(leg.Code)
	key := world.Key()
	for range 2 {
		replace(w, leg.Code, "Idempotency-Key", key).Refused(fault.StateConflict)
	}
	complete(w, third)
	assert.Equal(t, []string{"CREDIT LP 100.000000"}, books(w, shop))
	replace(w, leg.Code).Refused(fault.StateConflict)

	setLP(w, sandbox.LPSettings{})
	o = shop.Buy("buyer", 140_000)
	setLP(w, sandbox.LPSettings{Mode: sandbox.ModeRefuse})
	assert.EqualValues(t, "CANCELLED", world.Decode[client.Leg](replace(w, o.Legs[0].Code)).Status, "the desk cancelled one, and will not make another")

	shop.Seller("s0", 50_000)
	replace(w, shop.Buy("buyer", 50_000).Legs[0].Code).Refused(fault.StateConflict)
}
