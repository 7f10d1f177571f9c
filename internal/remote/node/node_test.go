package node_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/sandbox"
	"dari/internal/dev/sandbox/sandboxtest"
	"dari/internal/e2e/anvil"
	"dari/internal/money"
	"dari/internal/remote/node"
)

// behindTraps returns a client that reaches a real node through the sandbox.
func behindTraps(t *testing.T, chain *anvil.Node, traps sandbox.NodeTraps) *node.Client {
	t.Helper()
	outside := sandboxtest.Start(t)
	outside.Sandbox.ProxyNode(chain.Network, chain.URL)
	traps.Network = chain.Network
	require.NoError(t, outside.SetNodeTraps(t.Context(), traps))
	_, url := sandbox.NodeEnv(outside.URL, chain.Network)
	return node.New(url, "", chain.Chain)
}

// readAll reads up to the final block, and returns the amounts that it met.
func readAll(t *testing.T, c *node.Client, from int64, accounts ...node.Account) (amounts []string, err error) {
	t.Helper()
	final, err := c.Finalized(t.Context())
	names := map[string]bool{}
	for err == nil && from <= final {
		var step node.Step
		if step, err = c.Read(t.Context(), accounts, from, final); err == nil {
			from = step.Through + 1
		}
		for _, transfer := range step.Transfers {
			name := fmt.Sprint(transfer.TxHash, transfer.LogIndex)
			assert.False(t, names[name], "two transfers share a hash and an index")
			names[name], amounts = true, append(amounts, transfer.Amount.String())
		}
	}
	return amounts, err
}

func TestNoTrapHidesOrRepeatsATransfer(t *testing.T) {
	t.Parallel()
	chain := anvil.Start(t, "ETHEREUM")
	ours, alsoOurs, theirs := chain.NewAddress(), chain.NewAddress(), chain.NewAddress()
	lookAlike := chain.Account(chain.NewAddress())
	chain.Deploy(lookAlike, 6)
	var want []string
	// The first round is old enough to be read in ranges, and the second is read block by block.
	for _, then := range []int{node.RecentBlocks + 20, 2} {
		chain.Pay("", ours, "10")
		chain.Mine(7)
		chain.Send(chain.Token, "", anvil.Payment{To: ours, USDT: "2"}, anvil.Payment{To: theirs, USDT: "9"}, anvil.Payment{To: ours, USDT: "2"})
		chain.Pay(ours, alsoOurs, "3")
		chain.Pay("", ours, "0")
		chain.Send(lookAlike, "", anvil.Payment{To: ours, USDT: "9"})
		chain.Pay(alsoOurs, theirs, "0.5")
		chain.Mine(then)
		want = append(want, "10.000000", "2.000000", "2.000000", "3.000000", "0.500000")
	}
	for name, traps := range map[string]sandbox.NodeTraps{
		"none":                     {},
		"five blocks":              {MaxBlocks: 5},
		"one block, another code":  {MaxBlocks: 1, LimitCode: -32600},
		"HTTP 413":                 {MaxBlocks: 10, LimitCode: http.StatusRequestEntityTooLarge},
		"too many results":         {MaxResults: 2},
		"results cut short":        {CutResults: 2},
		"one node of two lags":     {LagBlocks: 2000, LagEvery: 2},
		"throttled with HTTP 200":  {ThrottleEvery: 100},
		"java-tron":                {LatestOnly: true},
		"one index for all logs":   {SameLogIndex: true},
		"every log twice":          {RepeatLogs: true},
		"no two calls per request": {NoBatches: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := behindTraps(t, chain, traps)
			require.NoError(t, c.Verify(t.Context()))
			accounts := []node.Account{chain.Account(ours), chain.Account(alsoOurs)}
			got, err := readAll(t, c, 1, accounts...)
			require.NoError(t, err)
			assert.Equal(t, want, got)

			head, err := c.Latest(t.Context())
			require.NoError(t, err)
			balances, err := c.Balances(t.Context(), accounts, head)
			require.NoError(t, err)
			assert.Equal(t, []money.USDT{22_000_000, 5_000_000}, balances)
		})
	}

	t.Run("every node lags", func(t *testing.T) {
		t.Parallel()
		got, err := readAll(t, behindTraps(t, chain, sandbox.NodeTraps{LagBlocks: 2000}), 1, chain.Account(ours))
		assert.ErrorContains(t, err, "unknown block")
		assert.Empty(t, got)
	})
}

func TestBSCCountsInEighteenDecimals(t *testing.T) {
	t.Parallel()
	chain := anvil.Start(t, "BSC")
	ours := chain.NewAddress()
	for _, amount := range []string{"1.2345679999", "0.000000000000000001", "100000000000000"} {
		chain.Pay("", ours, amount)
	}
	chain.Finalize()
	got, err := readAll(t, node.New(chain.URL, "", chain.Chain), 1, chain.Account(ours))
	require.NoError(t, err)
	assert.Equal(t, []string{"1.234567", "0.000000", "9223372036854.775807"}, got)
	assert.Equal(t, "ethereum:0x55d398326f99059fF775485246999027B3197955@56/transfer?address="+ours+"&uint256=2500000000000000000",
		chain.PaymentURI(ours, 2_500_000))
}

func TestAWrongChainOrTokenIsRefused(t *testing.T) {
	t.Parallel()
	chain := anvil.Start(t, "POLYGON")
	dai := chain.NewAddress()
	chain.Deploy(chain.Account(dai), 18)
	for _, c := range []struct{ id, token, want string }{
		{"0x1", "", "its chain id is 137, not 1"},
		{"", chain.NewAddress(), "is no token with 6 decimals"},
		{"137", dai, "is no token with 6 decimals"},
	} {
		asked, err := node.ChainOf("POLYGON", c.id, c.token)
		require.NoError(t, err)
		err = node.New(chain.URL, "", asked).Verify(t.Context())
		assert.ErrorIs(t, err, node.ErrWrongChain)
		assert.ErrorContains(t, err, c.want)
	}
}

func TestAnAnswerWithNoResultIsNeverEmpty(t *testing.T) {
	t.Parallel()
	for _, body := range []string{`{"Error":"slow down"}`, `{"jsonrpc":"2.0","id":1,"result":null}`, `{}`, `[]`, `<html>`} {
		t.Run(body, func(t *testing.T) {
			t.Parallel()
			url := sandboxtest.Serve(t, func(w http.ResponseWriter, r *http.Request) {
				assert.Equal(t, "key", r.Header.Get("TRON-PRO-API-KEY"))
				_, _ = w.Write([]byte(body))
			})
			_, err := node.New(url+"/secret", "key", node.Mainnet("TRON")).Read(t.Context(), []node.Account{{1}}, 1, 1)
			require.Error(t, err)
			assert.NotContains(t, err.Error(), "secret")
		})
	}
}
