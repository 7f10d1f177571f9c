package wallet

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/custody"
	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/remote/lp"
	"dari/internal/view"
)

// An lpLeg is a live one, for 100 USDT on TRON.
type lpLeg struct {
	w    *world.World
	code string
	lp.Trade
}

func buyFromLP(w *world.World, shop *world.Partner) lpLeg {
	w.T.Helper()
	world.OK[client.Partner](w.Operator.UpdatePartner(w.Ctx, shop.Code, client.ChangedPartner{LPEnabled: new(true)}))
	code := shop.Buy(world.Key(), 140_000).Legs[0].Code
	trades, err := w.Outside.Trades(w.Ctx, "cm-"+code)
	require.NoError(w.T, err)
	return lpLeg{w, code, trades[0]}
}

func (l lpLeg) complete(txHash string) {
	require.NoError(l.w.T, l.w.Outside.CompleteTrade(l.w.Ctx, l.EscrowID, sandbox.Completion{TxHash: txHash, LogIndex: 42}))
}

func debts(w *world.World) (owed []string) {
	for _, d := range list[view.LPDebt](w.Operator, admin+"/lp-debts") {
		owed = append(owed, d.Owed.String())
	}
	return owed
}

func TestALyingLPOwesAndIsCutOff(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("lpCreditLimit", "150", "chainPollSeconds", 3600)
	shop := w.Partner()
	legs := []lpLeg{buyFromLP(w, shop), buyFromLP(w, shop), buyFromLP(w, shop)}
	assert.Equal(t, list[view.DepositAddress](shop.Caller, partner+"/deposit-addresses?network=TRON")[0].Address, legs[0].DeliveryAddress)
	for i, hash := range []string{"aa", "bb", "cc"} {
		legs[i].complete(hash)
	}
	assert.Equal(t, "300.000000 held 0.000000", funds(shop))
	assert.Equal(t, "300.000000", reservesOf(w, db.NetworkTRON).LPOwes.String())
	assert.Equal(t, "FAILED", string(shop.Buy("refused", 140_000).Status))
	assert.Equal(t, 3, w.Outside.Called(t, sandbox.LP, "quote"))

	w.Exec(`UPDATE lp_debts SET created_at = created_at - interval '1 hour'`)
	pollNow(w, db.NetworkTRON)
	assert.ElementsMatch(t, []string{"LP_DELIVERY_OVERDUE", "LP_CREDIT_LIMIT"}, w.OpenAlerts())

	for hash, usdt := range map[string]sandbox.Text{"aa": "100", "bb": "60"} {
		_, err := w.Outside.ChainDeposit(w.Ctx, sandbox.ChainDeposit{PartnerCode: shop.Code, Amount: usdt, TxHash: hash, LogIndex: 42})
		require.NoError(t, err)
	}
	assert.Equal(t, []string{"40.000000", "100.000000"}, debts(w))
	buyFromLP(w, shop)

	record := func(codes ...string) *world.Reply {
		return w.Operator.Do("POST "+admin+"/lp-debts/record", custody.Delivery{LegCodes: codes, Reason: "Paid together"})
	}
	other := w.Admin("other")
	record(legs[0].code, legs[1].code).Refused(fault.StateConflict)
	record("leg_nothing").Invalid("legCodes")
	asked := waiting(record(legs[1].code, legs[2].code))
	assert.Len(t, debts(w), 2)
	decide(other, asked, "approve").Want(http.StatusOK)
	assert.Empty(t, debts(w))
	pollNow(w, db.NetworkTRON)
	assert.Equal(t, []string{"DEPOSIT_CONFLICT"}, w.OpenAlerts(), "only the short delivery's is left")
	assert.Equal(t, "300.000000 held 0.000000", funds(shop))
}

// The LP's log index is never the node's here.
func TestTheWalletSeesADeliveryInEitherOrderAtEitherAddress(t *testing.T) {
	t.Parallel()
	g := newStage(t, "TRON")
	older := g.chain.Pay("", g.house, "100")
	g.settle()
	for _, to := range []string{g.house, g.home} {
		first, second := buyFromLP(g.World, g.shop), buyFromLP(g.World, g.shop)
		assert.Equal(t, g.house, first.DeliveryAddress)
		first.complete(g.chain.Pay("", to, "100"))
		g.poll()
		assert.Equal(t, "100.000000", g.reserves().LPOwes.String())
		early := g.chain.Pay("", to, "100")
		g.settle()
		second.complete(early)
		assert.Empty(t, debts(g.World))
	}
	assert.Equal(t, "400.000000 held 0.000000", funds(g.shop))

	buyFromLP(g.World, g.shop).complete(older)
	buyFromLP(g.World, g.shop).complete(g.chain.Pay("", g.chain.NewAddress(), "100"))
	g.settle()
	assert.Len(t, debts(g.World), 2)
	assert.Empty(t, g.OpenAlerts())
}

func TestACompletionAndItsDeliveryAtOnceLeaveNothingOwed(t *testing.T) {
	t.Parallel()
	g := newStage(t, "TRON")
	for round := range 12 {
		leg := buyFromLP(g.World, g.shop)
		hash := g.chain.Pay("", []string{g.house, g.home}[round%2], "100")
		g.chain.Finalize()
		// Both wait here, and then start together.
		release := g.Hold(`LOCK wallet_transfers`)
		done := make(chan []error)
		go func() {
			done <- world.AtOnce(2, func(i int) error {
				if i == 0 {
					return g.App.Custody.Poll(g.Ctx, custody.PollJob{Network: db.NetworkTRON})
				}
				return g.Outside.CompleteTrade(g.Ctx, leg.EscrowID, sandbox.Completion{TxHash: hash, LogIndex: 42})
			})
		}()
		g.AwaitBlocked(2)
		release()
		require.Equal(t, []error{nil, nil}, <-done)
	}
	assert.Empty(t, debts(g.World))
	assert.Equal(t, "1200.000000 held 0.000000", funds(g.shop))
}
