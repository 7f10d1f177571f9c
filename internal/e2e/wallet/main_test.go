package wallet

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/custody"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/anvil"
	"dari/internal/e2e/world"
	"dari/internal/pg/pgtest"
	"dari/internal/view"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

type object = map[string]any

const (
	admin, partner = "/api/admin", "/api/partner"
	tronAddress    = "TJRabPrwbZy45sbavfcjinPJC18kjpRTv8"
)

// A stage is a world that watches one network through anvil, behind the sandbox's traps. Nothing
// is polled but by [stage.poll], unless a test shortens chainPollSeconds.
type stage struct {
	*world.World
	chain *anvil.Node
	shop  *world.Partner
	// home is the shop's address, and house the house's.
	home, house string
}

// newStage watches the two addresses. The house's holds 1,000 USDT.
func newStage(t *testing.T, network string) *stage {
	t.Helper()
	g := unwatchedStage(t, network)
	g.watchNetwork()
	g.chain.SetBalance(g.house, "1000")
	g.watch(g.home, g.shop.Code)
	g.watch(g.house, "")
	return g
}

// unwatchedStage leaves the network to the custodian.
func unwatchedStage(t *testing.T, network string) *stage {
	t.Helper()
	g := &stage{World: world.New(t), chain: anvil.Start(t, network)}
	g.Outside.Sandbox.ProxyNode(network, g.chain.URL)
	g.Set("chainPollSeconds", 3600)
	g.Exec(`UPDATE chains SET polled_at = now()`)
	g.shop, g.home, g.house = g.Partner(), g.chain.NewAddress(), g.chain.NewAddress()
	return g
}

func (g *stage) watchNetwork() {
	name, url := sandbox.NodeEnv(g.Outside.URL, g.chain.Network)
	g.Env[name] = url
	g.Restart()
}

func (g *stage) watch(address, partnerCode string) view.WalletAddress {
	g.T.Helper()
	return world.Decode[view.WalletAddress](g.tryWatch(address, partnerCode).Want(http.StatusCreated))
}

func (g *stage) tryWatch(address, partnerCode string) *world.Reply {
	return g.Operator.Do("POST "+admin+"/wallet/addresses", custody.NewWalletAddress{Network: g.chain.Network, Address: address, PartnerCode: partnerCode})
}

func (g *stage) traps(traps sandbox.NodeTraps) {
	traps.Network = g.chain.Network
	require.NoError(g.T, g.Outside.SetNodeTraps(g.Ctx, traps))
}

// poll runs one poll that also checks the reserves.
func (g *stage) poll() { pollNow(g.World, db.Network(g.chain.Network)) }

func pollNow(w *world.World, network db.Network) {
	w.T.Helper()
	w.Exec(`UPDATE reserve_checks SET checked_at = checked_at - interval '1 day'`)
	require.NoError(w.T, w.App.Custody.Poll(w.Ctx, custody.PollJob{Network: network}))
}

// beginPoll starts a poll, and returns the way to wait for it.
func (g *stage) beginPoll() (wait func()) {
	polled := make(chan error, 1)
	go func() { polled <- g.App.Custody.Poll(g.Ctx, custody.PollJob{Network: db.Network(g.chain.Network)}) }()
	return func() { require.NoError(g.T, <-polled) }
}

// settle makes all transfers final, and polls.
func (g *stage) settle() {
	g.chain.Finalize()
	g.poll()
}

// deposit gives the shop USDT by the chain.
func (g *stage) deposit(usdt string) {
	g.chain.Pay("", g.home, usdt)
	g.settle()
}

// withdraw asks for a withdrawal on the stage's network.
func (g *stage) withdraw(to, usdt string) view.Withdrawal {
	g.T.Helper()
	return world.Decode[view.Withdrawal](askWithdrawal(g.shop.Caller, g.chain.Network, to, usdt).Want(http.StatusCreated))
}

// taken is a withdrawal that the operator has taken.
func (g *stage) taken(to, usdt string) string {
	g.T.Helper()
	return world.Decode[view.Payout](g.act(g.withdraw(to, usdt).Code, "take")).Code
}

func (g *stage) act(withdrawal, action string) *world.Reply {
	return g.Operator.Do("POST "+admin+"/withdrawals/"+withdrawal+"/"+action, nil)
}

func (g *stage) reserves() view.Reserves { return reservesOf(g.World, db.Network(g.chain.Network)) }

func reservesOf(w *world.World, network db.Network) view.Reserves {
	w.T.Helper()
	for _, r := range list[view.Reserves](w.Operator, admin+"/reserves") {
		if r.Network == network {
			return r
		}
	}
	return view.Reserves{}
}

func (g *stage) halted() bool {
	return world.Decode[view.Halt](g.Operator.Do("GET "+admin+"/halt", nil)).Halted
}

func askWithdrawal(who *world.Caller, network, to, usdt string) *world.Reply {
	return who.Do("POST "+partner+"/withdrawals", custody.WithdrawalRequest{Network: network, Address: to, Amount: usdt}, "Idempotency-Key", world.Key())
}

func withdrawalOf(p *world.Partner, code string) view.Withdrawal {
	return world.Decode[view.Withdrawal](p.Do("GET "+partner+"/withdrawals/"+code, nil))
}

func list[T any](who *world.Caller, path string) []T {
	return world.Decode[view.List[T]](who.Do("GET "+path, nil)).Items
}

// funds is a partner's balance and hold, on all networks together.
func funds(p *world.Partner) string {
	var total view.Balance
	for _, b := range list[view.Balance](p.Caller, partner+"/balances") {
		total.Balance, total.Held = total.Balance+b.Balance, total.Held+b.Held
	}
	return fmt.Sprint(total.Balance, " held ", total.Held)
}

// eventsAbout lists the types of a partner's events about one object.
func eventsAbout(w *world.World, p *world.Partner, code string) (types []string) {
	w.AwaitPublished()
	for _, e := range list[struct {
		Type string
		Data json.RawMessage
	}](p.Caller, partner+"/events") {
		var data struct{ Code string }
		if json.Unmarshal(e.Data, &data) == nil && data.Code == code {
			types = append(types, e.Type)
		}
	}
	return types
}

// approvalOf is the open approval of an object.
func approvalOf(w *world.World, subject string) view.Approval {
	w.T.Helper()
	for _, a := range list[view.Approval](w.Operator, admin+"/approvals?open=true") {
		if a.Subject == subject {
			return a
		}
	}
	require.FailNow(w.T, "no approval is open for "+subject)
	return view.Approval{}
}

func decide(who *world.Caller, a view.Approval, decision string) *world.Reply {
	return who.Do("POST "+admin+"/approvals/"+a.Code+"/"+decision, nil)
}

// waiting requires that a request waits for another admin.
func waiting(reply *world.Reply) view.Approval {
	return world.Decode[view.Approval](reply.Want(http.StatusAccepted))
}
