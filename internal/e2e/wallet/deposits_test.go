package wallet

import (
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/custody"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/anvil"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/remote/node"
	"dari/internal/view"
)

func TestAFinalTransferCreditsOnceOnEveryNetwork(t *testing.T) {
	t.Parallel()
	for _, network := range db.AllNetworkValues() {
		t.Run(string(network), func(t *testing.T) {
			t.Parallel()
			g := newStage(t, string(network))
			g.traps(sandbox.NodeTraps{LatestOnly: network == db.NetworkTRON})
			assert.Equal(t, []view.DepositAddress{{Currency: "USDT", Network: network, Address: g.home}},
				list[view.DepositAddress](g.shop.Caller, partner+"/deposit-addresses?network="+string(network)))

			hash := g.chain.Pay("", g.home, "120.5")
			g.poll()
			incoming := list[view.IncomingTransfer](g.shop.Caller, partner+"/incoming-transfers")
			require.Len(t, incoming, 1)
			assert.Equal(t, hash, incoming[0].TxHash)
			assert.Equal(t, "0.000000 held 0.000000", funds(g.shop))

			g.settle()
			g.Exec(`UPDATE chains SET block = 0 WHERE block IS NOT NULL`) // as after a crash before the cursor moved
			g.poll()
			assert.Equal(t, "120.500000 held 0.000000", funds(g.shop))
			assert.Empty(t, list[view.IncomingTransfer](g.shop.Caller, partner+"/incoming-transfers"))
			deposits := list[view.ChainDeposit](g.shop.Caller, partner+"/chain-deposits")
			require.Len(t, deposits, 1)
			assert.Equal(t, hash, deposits[0].TxHash)
			assert.Equal(t, []string{"chain_deposit.credited"}, eventsAbout(g.World, g.shop, deposits[0].Code))
			assert.Equal(t, "1120.500000", g.reserves().Assets.String())
			assert.Empty(t, g.OpenAlerts())
		})
	}
}

func TestOnlyNewUSDTFromOutsideCredits(t *testing.T) {
	t.Parallel()
	g := newStage(t, "BSC")
	late := g.chain.NewAddress()
	g.chain.Pay("", late, "500") // not even final when the address is added
	g.watch(late, g.shop.Code)
	lookAlike := g.chain.Account(g.chain.NewAddress())
	g.chain.Deploy(lookAlike, 18)
	g.chain.Send(lookAlike, "", anvil.Payment{To: g.home, USDT: "9"})
	g.chain.Pay("", g.home, "0")
	g.chain.Pay("", g.home, "0.0000009")
	g.chain.Pay(g.house, g.chain.NewAddress(), "0") // as swindlers do, to plant an address
	g.chain.Pay(g.house, g.home, "40")
	g.chain.Pay(late, g.house, "100")
	g.chain.Pay("", g.house, "7")
	g.chain.Send(g.chain.Token, "", anvil.Payment{To: g.home, USDT: "1.0000019"}, anvil.Payment{To: g.home, USDT: "1.0000019"})
	g.settle()
	assert.Equal(t, "2.000002 held 0.000000", funds(g.shop))
	assert.Equal(t, "1509.000004", g.reserves().Assets.String())
	assert.False(t, g.halted())
}

func TestATransferThatIsReorganizedAwayCreditsNothing(t *testing.T) {
	t.Parallel()
	g := newStage(t, "ETHEREUM")
	g.chain.Pay("", g.home, "50")
	g.poll()
	assert.Len(t, list[view.IncomingTransfer](g.shop.Caller, partner+"/incoming-transfers"), 1)
	g.chain.Reorganize(1)
	g.poll()
	assert.Empty(t, list[view.IncomingTransfer](g.shop.Caller, partner+"/incoming-transfers"))
	g.deposit("3")
	assert.Equal(t, "3.000000 held 0.000000", funds(g.shop))
}

func TestTheJobCatchesUpAfterAnOutageAndAlertsMeanwhile(t *testing.T) {
	t.Parallel()
	g := newStage(t, "POLYGON")
	g.Outside.Break(t, sandbox.Fault{Service: sandbox.Node, Mode: sandbox.ModeDown})
	for _, then := range []int{30, node.RecentBlocks, 2} {
		g.chain.Send(g.chain.Token, "", anvil.Payment{To: g.home, USDT: "1"}, anvil.Payment{To: g.home, USDT: "1"})
		g.chain.Mine(then)
	}
	g.poll()
	assert.Empty(t, g.OpenAlerts())
	g.Exec(`UPDATE chains SET behind_since = behind_since - interval '1 day'`)
	g.poll()
	assert.Equal(t, []string{"CHAIN_BEHIND"}, g.OpenAlerts())

	require.NoError(t, g.Outside.ClearFaults(g.Ctx))
	g.traps(sandbox.NodeTraps{MaxBlocks: 10, LagBlocks: 5000, LagEvery: 2, ThrottleEvery: 200, SameLogIndex: true})
	g.NewProcess()
	g.Set("chainPollSeconds", 1)
	g.Eventually("the wallet has caught up", func() bool { return len(g.OpenAlerts()) == 0 })
	assert.Equal(t, "6.000000 held 0.000000", funds(g.shop))
}

func TestATransferThatARangeHidesIsFoundWhenItsBlockIsReadAgain(t *testing.T) {
	t.Parallel()
	g := newStage(t, "ETHEREUM")
	g.deposit("100")
	to := g.chain.NewAddress()
	payout := g.taken(to, "30")
	g.chain.Pay("", g.home, "5")
	g.chain.Pay(g.house, to, "30")
	g.chain.Mine(node.RecentBlocks + 100)
	g.traps(sandbox.NodeTraps{LagBlocks: 5000, LagRangesOnly: true})
	g.act(payout, "fail").Refused(fault.StateConflict)
	g.poll()
	require.Equal(t, "100.000000 held 31.000000", funds(g.shop), "the range hid both")
	g.act(payout, "fail").Refused(fault.StateConflict)

	g.traps(sandbox.NodeTraps{LagBlocks: 5000}) // no node has those blocks' logs
	g.Exec(`UPDATE chains SET behind_since = now() - interval '1 day'`)
	g.poll()
	assert.Equal(t, []string{"CHAIN_BEHIND"}, g.OpenAlerts())

	g.traps(sandbox.NodeTraps{LagBlocks: 5000, LagRangesOnly: true})
	g.poll()
	assert.Equal(t, "74.000000 held 0.000000", funds(g.shop))
	assert.Empty(t, g.OpenAlerts())
	g.act(g.taken(to, "1"), "fail").Want(http.StatusOK)
}

func TestALockedBalanceHoldsUpOnlyItsOwnDeposits(t *testing.T) {
	t.Parallel()
	g := newStage(t, "ETHEREUM")
	other, theirs := g.Partner(), g.chain.NewAddress()
	g.watch(theirs, other.Code)
	commit := g.Hold(`SELECT FROM partitions WHERE partner_id = (SELECT id FROM partners WHERE code = $1) FOR UPDATE`, g.shop.Code)
	for range 2 {
		g.chain.Pay("", g.home, "5")
		g.chain.Pay("", g.home, "1")
		g.chain.Pay("", theirs, "7")
		g.settle()
	}
	assert.Equal(t, []string{"0.000000 held 0.000000", "14.000000 held 0.000000"}, []string{funds(g.shop), funds(other)})

	commit()
	g.poll()
	assert.Equal(t, []string{"12.000000 held 0.000000", "14.000000 held 0.000000"}, []string{funds(g.shop), funds(other)})
	assert.Empty(t, g.OpenAlerts())
}

func TestPollsThatOverlapCreditOnce(t *testing.T) {
	t.Parallel()
	g := newStage(t, "ETHEREUM")
	for range 10 {
		g.chain.Pay("", g.home, "1")
	}
	g.chain.Finalize()
	for _, err := range world.AtOnce(4, func(int) error { return g.App.Custody.Poll(g.Ctx, custody.PollJob{Network: db.NetworkETHEREUM}) }) {
		assert.NoError(t, err)
	}
	assert.Equal(t, "10.000000 held 0.000000", funds(g.shop))
	assert.NotContains(t, g.Logs(), "could not be polled")
}

func TestAnAddressAddedDuringAPollMissesNothing(t *testing.T) {
	t.Parallel()
	g := newStage(t, "ETHEREUM")
	g.Outside.Break(t, sandbox.Fault{Service: sandbox.Node, DelayMs: 700, Times: 1})
	calls := g.Outside.Called(t, sandbox.Node, "ETHEREUM")
	polled := g.beginPoll()
	g.Eventually("the poll has read the addresses", func() bool { return g.Outside.Called(t, sandbox.Node, "ETHEREUM") > calls })
	late := g.chain.NewAddress()
	g.watch(late, g.shop.Code)
	g.chain.Pay("", late, "5")
	g.chain.Finalize()
	polled()
	g.poll()
	assert.Equal(t, "5.000000 held 0.000000", funds(g.shop))
}

func TestAnAddressRemovedDuringAPollCreditsNothing(t *testing.T) {
	t.Parallel()
	g := newStage(t, "ETHEREUM")
	g.chain.Pay("", g.home, "5")
	g.chain.Finalize()
	// The removal has the network's lock, and waits for its address. The poll then reads the addresses as they were.
	release, removed := g.Hold(`SELECT FROM wallet_addresses FOR UPDATE`), make(chan *world.Reply, 1)
	code := list[view.WalletAddress](g.Operator, admin+"/wallet/addresses")[0].Code
	go func() { removed <- g.Operator.Do("POST "+admin+"/wallet/addresses/"+code+"/remove", nil) }()
	g.AwaitBlocked(1)
	polled := g.beginPoll()
	g.AwaitBlocked(2)
	release()
	(<-removed).Want(http.StatusOK)
	polled()
	assert.Equal(t, "0.000000 held 0.000000", funds(g.shop))
}

func TestTheCustodianAndTheWalletReportingAtOnceCreditOnce(t *testing.T) {
	t.Parallel()
	g := newStage(t, "ETHEREUM")
	hash := g.chain.Pay("", g.home, "5")
	g.chain.Finalize()
	// The wallet has recorded the transfer, and waits to post it. The custodian cannot see that yet.
	release := g.Hold(`SELECT FROM partitions FOR UPDATE`)
	polled := g.beginPoll()
	g.AwaitBlocked(1)
	reported := make(chan error, 1)
	go func() {
		_, err := g.Outside.ChainDeposit(g.Ctx, sandbox.ChainDeposit{PartnerCode: g.shop.Code, Network: "ETHEREUM", Amount: "5", TxHash: hash, LogIndex: 7})
		reported <- err
	}()
	g.AwaitBlocked(2)
	release()
	polled()
	require.NoError(t, <-reported)
	assert.Equal(t, "5.000000 held 0.000000", funds(g.shop))
}

func TestANodeOnAnotherChainCreditsNothing(t *testing.T) {
	t.Parallel()
	g := newStage(t, "ETHEREUM")
	g.chain.Pay("", g.home, "5")
	g.chain.Call("anvil_setChainId", 11155111)
	g.settle()
	assert.Equal(t, []string{"CHAIN_MISMATCH"}, g.OpenAlerts())
	assert.Contains(t, *g.tryWatch(g.chain.NewAddress(), "").Refused(fault.NodeUnavailable).Detail, "its chain id is 11155111")

	// Nor does the cursor carry over to a chain that the configuration now names.
	g.Env["DARI_CHAIN_ETHEREUM_CHAIN_ID"] = "11155111"
	g.Restart()
	g.poll()
	g.tryWatch(g.chain.NewAddress(), "").Refused(fault.StateConflict)
	assert.Equal(t, "0.000000 held 0.000000", funds(g.shop))

	g.chain.Call("anvil_setChainId", 1)
	delete(g.Env, "DARI_CHAIN_ETHEREUM_CHAIN_ID")
	g.Restart()
	g.poll()
	assert.Equal(t, "5.000000 held 0.000000", funds(g.shop))
	assert.Empty(t, g.OpenAlerts())
}

func TestMovingFromTheCustodianCreditsNothingTwice(t *testing.T) {
	t.Parallel()
	g := unwatchedStage(t, "ETHEREUM")
	// The custodian numbers each transaction's transfers in a way of its own.
	report := func(hash string, usdt int) {
		_, err := g.Outside.ChainDeposit(g.Ctx, sandbox.ChainDeposit{
			PartnerCode: g.shop.Code, Network: "ETHEREUM", Amount: sandbox.Text(strconv.Itoa(usdt)), TxHash: "0x" + strings.ToUpper(hash), LogIndex: 7,
		})
		require.NoError(t, err)
	}
	report(g.chain.Pay("", g.home, "1"), 1)
	reportedLate := g.chain.Pay("", g.home, "10")
	g.watchNetwork()
	g.watch(g.home, g.shop.Code)
	report(g.chain.Pay("", g.home, "100"), 100)
	seenFirst := g.chain.Pay("", g.home, "1000")
	g.settle()
	report(seenFirst, 1000)
	report(reportedLate, 10)
	assert.Equal(t, "1111.000000 held 0.000000", funds(g.shop))
	assert.Empty(t, g.OpenAlerts())
}

func TestAddingOrRemovingAnAddressTakesTwoPeople(t *testing.T) {
	t.Parallel()
	g := newStage(t, "TRON")
	g.tryWatch(g.home, "").Invalid("address")
	g.tryWatch("TR7NHqjeKQxGTCi8q8ZY4pL8otSzgjLj6t", "").Invalid("address")
	g.tryWatch(tronAddress, "ptn_nobody").Invalid("partnerCode")
	g.Operator.Do("POST "+admin+"/wallet/addresses", object{"network": "BSC", "address": "0x" + strings.Repeat("ab", 20)}).Invalid("network")

	other := g.Admin("other")
	asked := waiting(g.tryWatch(" "+tronAddress+"\n", g.shop.Code))
	g.chain.Pay("", tronAddress, "70")
	decide(other, asked, "approve").Want(http.StatusOK)
	g.chain.Pay("", tronAddress, "2")
	g.settle()
	added := list[view.WalletAddress](g.Operator, admin+"/wallet/addresses")[2]
	assert.Equal(t, "72.000000", added.Balance.String())

	decide(other, waiting(g.Operator.Do("POST "+admin+"/wallet/addresses/"+added.Code+"/remove", nil)), "approve").Want(http.StatusOK)
	g.chain.Pay("", tronAddress, "4")
	g.settle()
	assert.Equal(t, "2.000000 held 0.000000", funds(g.shop))
	assert.Equal(t, "1000.000000", g.reserves().Assets.String())
}
