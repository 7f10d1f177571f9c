package wallet

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/custody"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/anvil"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/view"
)

func TestATakenWithdrawalIsConfirmedByItsFinalTransfer(t *testing.T) {
	t.Parallel()
	g := newStage(t, "ETHEREUM")
	g.deposit("500")
	to := g.chain.NewAddress()
	code := g.withdraw(to, "100").Code
	queue := list[view.Payout](g.Operator, admin+"/wallet/payouts")
	require.Len(t, queue, 1)
	assert.Empty(t, queue[0].Address+queue[0].PaymentURI)
	assert.Zero(t, queue[0].Amount)

	payout := world.Decode[view.Payout](g.act(code, "take"))
	assert.Equal(t, db.WithdrawalStatusSUBMITTED, payout.Status)
	assert.Equal(t, "ethereum:0xdAC17F958D2ee523a2206206994597C13D831ec7@1/transfer?address="+to+"&uint256=100000000", payout.PaymentURI)
	assert.Equal(t, []view.Payout{payout}, list[view.Payout](g.Operator, admin+"/wallet/payouts"))
	assert.Empty(t, list[view.Payout](g.Admin("other"), admin+"/wallet/payouts")[0].Address)
	g.shop.Do("POST "+partner+"/withdrawals/"+code+"/cancel", nil).Refused(fault.StateConflict)

	g.chain.Pay("", to, "100") // a stranger's transfer pays nothing
	g.settle()
	hash := g.chain.Pay(g.house, to, "100")
	g.poll()
	assert.Equal(t, "500.000000 held 101.000000", funds(g.shop))
	g.settle()
	assert.Equal(t, hash, withdrawalOf(g.shop, code).TxHash)
	assert.Equal(t, "399.000000 held 0.000000", funds(g.shop))
	assert.Equal(t, []string{"withdrawal.requested", "withdrawal.updated", "withdrawal.confirmed"}, eventsAbout(g.World, g.shop, code))
	assert.Zero(t, g.Outside.Called(t, sandbox.Custodian, "create"))
	assert.Empty(t, g.OpenAlerts())
}

func TestOneTransferConfirmsOneWithdrawal(t *testing.T) {
	t.Parallel()
	g := newStage(t, "POLYGON")
	g.traps(sandbox.NodeTraps{SameLogIndex: true})
	g.deposit("500")
	to := g.chain.NewAddress()
	first, second, third := g.taken(to, "10"), g.taken(to, "10"), g.taken(to, "10")
	g.chain.Pay(g.house, to, "10")
	g.settle()
	assert.Equal(t, db.WithdrawalStatusCONFIRMED, withdrawalOf(g.shop, first).Status)
	assert.Equal(t, db.WithdrawalStatusSUBMITTED, withdrawalOf(g.shop, second).Status)

	g.chain.Send(g.chain.Token, g.home, anvil.Payment{To: to, USDT: "10"}, anvil.Payment{To: to, USDT: "10"})
	g.settle()
	assert.Equal(t, db.WithdrawalStatusCONFIRMED, withdrawalOf(g.shop, third).Status)
	assert.Equal(t, "467.000000 held 0.000000", funds(g.shop))
	assert.False(t, g.halted())
}

func TestAWithdrawalToAPartnersAddressCreditsThatPartner(t *testing.T) {
	t.Parallel()
	g := newStage(t, "TRON")
	g.deposit("500")
	other, theirs := g.Partner(), g.chain.NewAddress()
	g.watch(theirs, other.Code)
	g.taken(theirs, "30")
	g.chain.Pay(g.house, theirs, "30")
	g.chain.Pay(g.house, theirs, "30") // only a move
	g.settle()
	assert.Equal(t, "469.000000 held 0.000000", funds(g.shop))
	assert.Equal(t, "30.000000 held 0.000000", funds(other))
}

func TestAWithdrawalIsTakenOrCancelledOnce(t *testing.T) {
	t.Parallel()
	g := newStage(t, "ETHEREUM")
	g.deposit("500")
	callers := []*world.Caller{g.Operator, g.Operator, g.Admin("other")}
	for range 15 {
		code := g.withdraw(g.chain.NewAddress(), "1").Code
		statuses := world.AtOnce(4, func(i int) int {
			if i == len(callers) {
				return g.shop.Do("POST "+partner+"/withdrawals/"+code+"/cancel", nil).Status
			}
			return callers[i].Do("POST "+admin+"/withdrawals/"+code+"/take", nil).Status
		})
		assert.ElementsMatch(t, []int{200, 409, 409, 409}, statuses)
	}
}

func TestAWithdrawalThatIsBeingTakenIsNotFailed(t *testing.T) {
	t.Parallel()
	g := newStage(t, "ETHEREUM")
	g.deposit("500")
	code := g.withdraw(g.chain.NewAddress(), "1").Code
	release, replies := g.Hold(`SELECT FROM withdrawals FOR UPDATE`), map[string]chan *world.Reply{}
	for i, action := range []string{"take", "fail"} {
		reply := make(chan *world.Reply, 1)
		replies[action] = reply
		go func() { reply <- g.act(code, action) }()
		g.AwaitBlocked(i + 1)
	}
	release()
	(<-replies["take"]).Want(http.StatusOK)
	(<-replies["fail"]).Refused(fault.StateConflict)
	assert.Equal(t, "500.000000 held 2.000000", funds(g.shop))
}

func TestNothingIsTakenDuringAHaltAFreezeOrAReview(t *testing.T) {
	t.Parallel()
	g := newStage(t, "ETHEREUM")
	g.deposit("20000")
	to := g.chain.NewAddress()
	small, large := g.withdraw(to, "1").Code, g.withdraw(to, "10000").Code
	g.act(large, "take").Refused(fault.StateConflict)
	assert.Len(t, list[view.Payout](g.Operator, admin+"/wallet/payouts"), 1)

	g.Operator.Do("POST "+admin+"/halt", nil).Want(http.StatusOK)
	g.act(small, "take").Refused(fault.Halted)
	askWithdrawal(g.shop.Caller, "ETHEREUM", to, "1").Refused(fault.Halted)
	g.Operator.Do("POST "+admin+"/resume", nil).Want(http.StatusOK)
	g.Exec(`UPDATE partners SET frozen_at = now()`)
	g.act(small, "take").Refused(fault.PartnerFrozen)
	g.Exec(`UPDATE partners SET frozen_at = NULL`)

	decide(g.Operator, approvalOf(g.World, large), "approve").Want(http.StatusOK)
	g.act(large, "take").Want(http.StatusOK)
}

func TestATakenWithdrawalCannotFailWhileItsTransferIsInSight(t *testing.T) {
	t.Parallel()
	g := newStage(t, "ETHEREUM")
	g.deposit("500")
	to := g.chain.NewAddress()
	code := g.taken(to, "100")
	g.chain.Pay(g.house, to, "100") // and no poll has seen it
	g.act(code, "fail").Refused(fault.StateConflict)
	g.traps(sandbox.NodeTraps{LagBlocks: 1})
	g.act(code, "fail").Refused(fault.NodeUnavailable)
	g.traps(sandbox.NodeTraps{})

	g.chain.Reorganize(1)
	failed := world.Decode[view.Withdrawal](g.Operator.Do("POST "+admin+"/withdrawals/"+code+"/fail", custody.Failure{Reason: "The address is sanctioned"}))
	assert.Equal(t, "The address is sanctioned", failed.FailureReason)
	assert.Equal(t, "500.000000 held 0.000000", funds(g.shop))

	g.chain.Pay(g.house, to, "100")
	g.settle()
	assert.True(t, g.halted())
}

func TestAnOutflowThatFitsNothingHaltsUntilTwoPeopleExplainIt(t *testing.T) {
	t.Parallel()
	g := newStage(t, "BSC")
	g.deposit("500")
	other, to := g.Admin("other"), g.chain.NewAddress()
	untaken := g.withdraw(to, "100").Code
	g.chain.Pay(g.house, to, "100")
	g.chain.Pay(g.home, to, "0.000000000000000001")
	g.settle()
	assert.True(t, g.halted())
	assert.ElementsMatch(t, []string{"UNEXPLAINED_OUTFLOW", "HALTED", "UNEXPLAINED_OUTFLOW"}, g.OpenAlerts())
	g.Operator.Do("POST "+admin+"/resume", nil).Refused(fault.StateConflict)
	g.act(untaken, "fail").Refused(fault.StateConflict)

	outflows := list[view.WalletTransfer](g.Operator, admin+"/wallet/transfers?unexplained=true")
	require.Len(t, outflows, 2)
	explain := func(i int, e custody.Explanation) *world.Reply {
		return g.Operator.Do("POST "+admin+"/wallet/transfers/"+outflows[i].Code+"/explain", e)
	}
	explain(0, custody.Explanation{Reason: " "}).Invalid("reason")
	explain(0, custody.Explanation{Reason: "Dust", WithdrawalCode: untaken}).Invalid("withdrawalCode")
	decide(other, waiting(explain(0, custody.Explanation{Reason: "Dust"})), "approve").Want(http.StatusOK)
	asked := waiting(explain(1, custody.Explanation{Reason: "Paid before it was taken", WithdrawalCode: untaken}))
	assert.True(t, g.halted())
	decide(other, asked, "approve").Want(http.StatusOK)
	assert.False(t, g.halted())
	assert.Equal(t, "399.000000 held 0.000000", funds(g.shop))
	g.poll()
	assert.Empty(t, g.OpenAlerts())
}

func TestAnAnnouncementExcusesOneOutflow(t *testing.T) {
	t.Parallel()
	g := newStage(t, "TRON")
	other := g.Admin("other")
	for _, amount := range []string{"200", "300"} {
		asked := waiting(g.Operator.Do("POST "+admin+"/wallet/announcements", custody.NewAnnouncement{Address: tronAddress, Amount: amount, Reason: "Rebalancing"}))
		decide(other, asked, "approve").Want(http.StatusOK)
	}
	cancelled := list[view.Announcement](g.Operator, admin+"/wallet/announcements")[0]
	g.Operator.Do("POST "+admin+"/wallet/announcements/"+cancelled.Code+"/cancel", nil).Want(http.StatusOK)
	g.chain.Pay(g.house, tronAddress, "200")
	g.settle()
	assert.False(t, g.halted())
	assert.Equal(t, "Rebalancing", list[view.WalletTransfer](g.Operator, admin+"/wallet/transfers")[0].Reason)

	g.chain.Pay(g.house, tronAddress, "200")
	g.chain.Pay(g.house, tronAddress, "300")
	g.settle()
	assert.Len(t, list[view.WalletTransfer](g.Operator, admin+"/wallet/transfers?unexplained=true"), 2)
}
