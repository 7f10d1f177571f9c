package wallet

import (
	"math/rand/v2"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/view"
)

// With no fee and nothing in the house's address, the assets must equal what is owed at every step.
func TestNormalTrafficIsNeverAShortfall(t *testing.T) {
	t.Parallel()
	g := unwatchedStage(t, "ETHEREUM")
	g.watchNetwork()
	g.watch(g.home, g.shop.Code)
	g.watch(g.house, "")
	g.Set("withdrawalFee", "0")
	g.deposit("5000")
	to := g.chain.NewAddress()
	random := rand.New(rand.NewPCG(1, 0))
	for step := range 60 {
		if step == 30 {
			g.traps(sandbox.NodeTraps{LatestOnly: true})
			g.Restart()
		}
		switch random.IntN(5) {
		case 0:
			g.chain.Pay("", g.home, "7")
		case 1:
			g.chain.Pay(g.home, g.house, "11")
		case 2:
			g.taken(to, "13")
			g.chain.Pay(g.home, to, "13")
		case 3:
			g.chain.Pay("", g.home, "17")
			g.chain.Reorganize(1)
		default:
			g.chain.Mine(1)
		}
		g.poll()
		r := g.reserves()
		require.Equal(t, r.Owed, *r.Assets, "step %d", step)
	}
	assert.Empty(t, g.OpenAlerts())
}

func TestAShortfallAlertsAndSendsWithdrawalsToReview(t *testing.T) {
	t.Parallel()
	g := newStage(t, "TRON")
	g.traps(sandbox.NodeTraps{LatestOnly: true})
	g.deposit("3000")
	queued, taken := g.withdraw(tronAddress, "10").Code, g.taken(tronAddress, "20")
	g.chain.SetBalance(g.home, "0") // Tether destroys a blacklisted address's funds with no event
	g.poll()
	assert.Empty(t, g.OpenAlerts(), "one check is not enough")
	g.poll()
	assert.Equal(t, "2000.000000", g.reserves().Shortfall.String())
	assert.Contains(t, g.OpenAlerts(), "RESERVES_SHORT")
	assert.True(t, withdrawalOf(g.shop, queued).AwaitingApproval)
	assert.False(t, withdrawalOf(g.shop, taken).AwaitingApproval)
	assert.True(t, g.withdraw(tronAddress, "1").AwaitingApproval)

	decide(g.Operator, approvalOf(g.World, queued), "approve").Want(http.StatusOK)
	g.poll()
	g.act(queued, "take").Want(http.StatusOK)

	g.chain.Pay("", g.house, "2000")
	g.settle()
	assert.NotContains(t, g.OpenAlerts(), "RESERVES_SHORT")
	assert.False(t, g.withdraw(tronAddress, "1").AwaitingApproval)
}

func TestACustodiansBalanceIsCheckedOnceItReportsOne(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("chainPollSeconds", 3600)
	w.Exec(`UPDATE chains SET polled_at = now()`)
	shop := w.FundedPartner("500")
	check := func() view.Reserves {
		pollNow(w, db.NetworkTRON)
		pollNow(w, db.NetworkTRON)
		return reservesOf(w, db.NetworkTRON)
	}
	assert.Equal(t, view.Reserves{Network: db.NetworkTRON, Source: "CUSTODIAN", Owed: 500_000_000}, check())

	require.NoError(t, w.Outside.SetChain(w.Ctx, sandbox.ModeManual))
	code := world.Decode[view.Withdrawal](askWithdrawal(shop.Caller, "TRON", tronAddress, "100")).Code
	w.Eventually("the custodian has it", func() bool { return withdrawalOf(shop, code).Status == db.WithdrawalStatusSUBMITTED })
	require.NoError(t, w.Outside.SetChainBalance(w.Ctx, sandbox.ChainBalance{Amount: "400"}))
	assert.Zero(t, check().Shortfall, "it has sent the withdrawal, and not yet said so")

	require.NoError(t, w.Outside.SetChainBalance(w.Ctx, sandbox.ChainBalance{Amount: "399.5"}))
	w.Set("chainPollSeconds", 1)
	w.Eventually("the job finds the shortfall", func() bool { return reservesOf(w, db.NetworkTRON).Shortfall == 500_000 })
	assert.Equal(t, []string{"RESERVES_SHORT"}, w.OpenAlerts())
}
