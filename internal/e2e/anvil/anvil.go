// Package anvil gives a test a real Ethereum node, Foundry's anvil, with a small token on it.
// Each transaction is mined at once in a block of its own, and is final two blocks later.
package anvil

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"math/big"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"dari/internal/input"
	"dari/internal/remote/httpjson"
	"dari/internal/remote/node"
)

// Node is a running anvil that poses as one network's main chain.
type Node struct {
	node.Chain
	URL string
	t   testing.TB
}

// Start runs a node on loopback until the test ends.
func Start(t testing.TB, network string) *Node {
	t.Helper()
	n := &Node{Chain: node.Mainnet(network), t: t}
	cmd := exec.CommandContext(t.Context(), program(t), "--host", "127.0.0.1", "--port", "0", "--chain-id", strconv.FormatInt(n.ID, 10),
		"--slots-in-an-epoch", "1", "--accounts", "1", "--auto-impersonate", "--base-fee", "0", "--gas-price", "0", "--cache-path", t.TempDir())
	output, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // The test's context has ended it.
	for lines := bufio.NewScanner(output); n.URL == "" && lines.Scan(); {
		if address, ok := strings.CutPrefix(lines.Text(), "Listening on "); ok {
			n.URL = "http://" + address
		}
	}
	require.NotEmpty(t, n.URL, "anvil did not start")
	go func() { _, _ = io.Copy(io.Discard, output) }()
	n.Deploy(n.Token, n.Decimals)
	n.Finalize()
	return n
}

// program is the binary that npm installed for this platform, under the module's root.
func program(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	require.NoError(t, err)
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		path := filepath.Join(dir, ".tools/node/node_modules/@foundry-rs", "anvil-"+runtime.GOOS+"-"+runtime.GOARCH, "bin/anvil")
		if _, err := os.Stat(path); err == nil {
			return path
		}
	}
	path, err := exec.LookPath("anvil")
	require.NoError(t, err, "run `make test`, which installs anvil")
	return path
}

// Call makes a JSON-RPC call that must succeed.
func (n *Node) Call(method string, params ...any) (result json.RawMessage) {
	n.t.Helper()
	var answer struct{ Result, Error json.RawMessage }
	require.NoError(n.t, httpjson.NewAPI(n.URL, "").Call(n.t.Context(), http.MethodPost, "",
		map[string]any{"jsonrpc": "2.0", "id": 1, "method": method, "params": append([]any{}, params...)}, &answer))
	require.Empty(n.t, string(answer.Error), method)
	return answer.Result
}

// Deploy puts a copy of the token at an account.
func (n *Node) Deploy(at node.Account, decimals int64) {
	n.t.Helper()
	n.Call("anvil_setCode", hexOf(at), tokenCode(decimals))
}

// NewAddress makes up an address that holds nothing.
func (n *Node) NewAddress() string {
	var account node.Account
	_, _ = rand.Read(account[:])
	return input.AddressOf(n.Network, account)
}

// Account is an address's.
func (n *Node) Account(address string) node.Account {
	n.t.Helper()
	account, err := input.ParseChainAccount(n.Network, address)
	require.NoError(n.t, err)
	return account
}

// SetBalance changes what an address holds with no event, as Tether does when it destroys funds.
func (n *Node) SetBalance(address, usdt string) {
	n.t.Helper()
	n.setBalance(n.Token, address, usdt)
	n.Mine(1)
}

func (n *Node) setBalance(token node.Account, address, usdt string) {
	n.t.Helper()
	n.Call("anvil_setStorageAt", hexOf(token), "0x"+padded(n.Account(address)), "0x"+n.units(usdt))
}

// Payment is one transfer.
type Payment struct{ To, USDT string }

// Pay sends USDT, and returns the transaction's hash. With no sender, a stranger pays.
func (n *Node) Pay(from, to, usdt string) string {
	n.t.Helper()
	return n.Send(n.Token, from, Payment{to, usdt})
}

// Send makes one transaction of several transfers of a token.
func (n *Node) Send(token node.Account, from string, payments ...Payment) (hash string) {
	n.t.Helper()
	sender := cmp.Or(from, n.NewAddress())
	if from == "" {
		n.setBalance(token, sender, "1000000000000000")
	}
	var data strings.Builder
	data.WriteString("0xa9059cbb")
	for _, p := range payments {
		data.WriteString(padded(n.Account(p.To)) + n.units(p.USDT))
	}
	var receipt struct{ Status, TransactionHash string }
	require.NoError(n.t, json.Unmarshal(n.Call("eth_sendTransactionSync", map[string]string{
		"from": hexOf(n.Account(sender)), "to": hexOf(token), "data": data.String(), "gas": "0x100000", "gasPrice": "0x0",
	}), &receipt))
	require.Equal(n.t, "0x1", receipt.Status, "the transfer was reverted")
	return strings.TrimPrefix(receipt.TransactionHash, "0x")
}

// Mine adds empty blocks.
func (n *Node) Mine(blocks int) {
	n.t.Helper()
	n.Call("anvil_mine", blocks)
}

// Finalize makes every transaction so far final.
func (n *Node) Finalize() {
	n.t.Helper()
	n.Mine(2)
}

// Reorganize replaces the newest blocks with as many empty ones.
func (n *Node) Reorganize(depth int) {
	n.t.Helper()
	n.Call("anvil_reorg", depth, []any{})
}

func (n *Node) units(usdt string) string {
	n.t.Helper()
	whole, fraction, _ := strings.Cut(usdt, ".")
	units, ok := new(big.Int).SetString(whole+fraction+strings.Repeat("0", int(n.Decimals)-len(fraction)), 10)
	require.True(n.t, ok, usdt)
	return fmt.Sprintf("%064x", units)
}

func hexOf(account node.Account) string { return fmt.Sprintf("0x%x", account[:]) }

func padded(account node.Account) string { return fmt.Sprintf("%064x", account[:]) }
