package sandbox

import (
	"cmp"
	"context"
	"crypto/rand"
	"math/big"
	"net/http"
	"strings"

	"dari/db"
	"dari/internal/input"
	"dari/internal/money"
	"dari/internal/remote/httpjson"
	"dari/internal/remote/node"
)

const (
	maxMinedBlocks = 10_000_000
	maxNoise       = 2_000_000
)

// NodeTransfer is USDT sent on a simulated chain, in a new block. Network defaults to TRON, From to
// a stranger, who can pay any amount, and TxHash to a new one.
type NodeTransfer struct {
	Network string     `json:"network,omitempty"`
	From    string     `json:"from,omitempty"`
	To      string     `json:"to"`
	Amount  money.USDT `json:"amount"`
	TxHash  string     `json:"txHash,omitempty"`
}

// NodeBalance is what an address holds, set with no transfer.
type NodeBalance struct {
	Network string     `json:"network,omitempty"`
	Address string     `json:"address"`
	Amount  money.USDT `json:"amount"`
}

// NodeBlocks are mined at once, each with Noise transfers between strangers.
type NodeBlocks struct {
	Network string `json:"network,omitempty"`
	Count   int64  `json:"count"`
	Noise   int64  `json:"noise,omitempty"`
}

func (s *Sandbox) mountNodes() {
	s.nodes = map[string]*nodeEndpoint{}
	for _, network := range db.AllNetworkValues() {
		chain := &simulatedChain{Chain: node.Mainnet(string(network)), balances: map[node.Account]*big.Int{}}
		s.nodes[chain.Network] = &nodeEndpoint{chain: chain, answer: chain.answer}
		s.serve(Node, chain.Network, "POST "+nodePath(chain.Network), s.nodes[chain.Network].serve)
	}
	s.handle("PUT /control/node", withBody(func(_ request, in NodeTraps) reply {
		return s.onNode(in.Network, func(e *nodeEndpoint) reply {
			e.mu.Lock()
			defer e.mu.Unlock()
			e.traps = in
			return ok(in)
		})
	}))
	s.handle("POST /control/node/transfers", withBody(func(_ request, in NodeTransfer) reply {
		return s.onNode(in.Network, func(e *nodeEndpoint) reply { return e.chain.transfer(in) })
	}))
	s.handle("PUT /control/node/balances", withBody(func(_ request, in NodeBalance) reply {
		return s.onNode(in.Network, func(e *nodeEndpoint) reply { return e.chain.setBalance(in) })
	}))
	s.handle("POST /control/node/blocks", withBody(func(_ request, in NodeBlocks) reply {
		return s.onNode(in.Network, func(e *nodeEndpoint) reply { return e.chain.mine(in) })
	}))
}

func nodePath(network string) string { return "/node/" + strings.ToLower(network) }

// NodeEnv returns the variable with which Dari watches a network through the sandbox at baseURL.
// It is not part of [Sandbox.Env], under which the custodian serves every network.
func NodeEnv(baseURL, network string) (name, value string) {
	return "DARI_CHAIN_" + network + "_URL", strings.TrimRight(baseURL, "/") + nodePath(network)
}

func (s *Sandbox) onNode(network string, act func(*nodeEndpoint) reply) reply {
	if e := s.nodes[cmp.Or(network, "TRON")]; e != nil {
		return act(e)
	}
	return notFound("network")
}

// ProxyNode puts a real node, in place of the simulated chain, behind a network's traps and faults.
func (s *Sandbox) ProxyNode(network, url string) {
	api, e := httpjson.NewAPI(url, ""), s.nodes[network]
	e.mu.Lock()
	defer e.mu.Unlock()
	e.answer = func(call rpcCall) (any, *rpcError) {
		var answer struct {
			Result any
			Error  *rpcError
		}
		if err := api.Call(s.ctx, http.MethodPost, "", call, &answer); err != nil {
			return nil, &rpcError{-32603, err.Error()}
		}
		return answer.Result, answer.Error
	}
}

func stranger() (account node.Account) {
	_, _ = rand.Read(account[:])
	return account
}

func (c *simulatedChain) transfer(in NodeTransfer) reply {
	t := simulatedTransfer{from: stranger(), units: c.Units(in.Amount)}
	var fromErr, toErr, hashErr error
	if in.From != "" {
		t.from, fromErr = input.ParseChainAccount(c.Network, in.From)
	}
	t.to, toErr = input.ParseChainAccount(c.Network, in.To)
	t.txHash, hashErr = input.TxHash(cmp.Or(in.TxHash, newTxHash()))
	if cmp.Or(fromErr, toErr, hashErr) != nil || len(t.txHash) != 64 || in.Amount < 0 {
		return invalid("a transfer needs addresses of its network, an amount, and a hash of 64 digits or none")
	}
	c.Lock()
	defer c.Unlock()
	if in.From != "" {
		if c.balance(t.from).Cmp(t.units) < 0 {
			return problem(http.StatusConflict, "INSUFFICIENT_FUNDS", "the sender holds less than that")
		}
		c.balance(t.from).Sub(c.balance(t.from), t.units)
	}
	c.balance(t.to).Add(c.balance(t.to), t.units)
	c.extraBlocks++
	t.block, in.TxHash = c.head(), t.txHash
	c.transfers = append(c.transfers, t)
	return ok(in)
}

func (c *simulatedChain) setBalance(in NodeBalance) reply {
	account, err := input.ParseChainAccount(c.Network, in.Address)
	if err != nil || in.Amount < 0 {
		return invalid("a balance needs an address of its network and an amount")
	}
	c.Lock()
	defer c.Unlock()
	c.balances[account] = c.Units(in.Amount)
	return ok(in)
}

func (c *simulatedChain) mine(in NodeBlocks) reply {
	if in.Count < 1 || in.Count > maxMinedBlocks || in.Noise < 0 || in.Noise > maxNoise/in.Count {
		return invalid("count must be from 1 to %d, with at most %d transfers in all", maxMinedBlocks, maxNoise)
	}
	c.Lock()
	defer c.Unlock()
	first, hash, one := c.head()+1, newTxHash(), c.Units(1)
	for i := range in.Count * in.Noise {
		c.transfers = append(c.transfers, simulatedTransfer{first + i/in.Noise, i % in.Noise, hash, stranger(), stranger(), one})
	}
	c.extraBlocks += in.Count
	return ok(in)
}

// SetNodeTraps replaces the traps of a network's node.
func (c *Control) SetNodeTraps(ctx context.Context, traps NodeTraps) error {
	return c.call(ctx, http.MethodPut, "/node", traps, nil)
}

// NodeTransfer sends USDT on a simulated chain, and returns the transaction's hash.
func (c *Control) NodeTransfer(ctx context.Context, transfer NodeTransfer) (string, error) {
	err := c.call(ctx, http.MethodPost, "/node/transfers", transfer, &transfer)
	return transfer.TxHash, err
}

// SetNodeBalance changes what an address holds on a simulated chain.
func (c *Control) SetNodeBalance(ctx context.Context, balance NodeBalance) error {
	return c.call(ctx, http.MethodPut, "/node/balances", balance, nil)
}

// MineBlocks adds blocks to a simulated chain.
func (c *Control) MineBlocks(ctx context.Context, blocks NodeBlocks) error {
	return c.call(ctx, http.MethodPost, "/node/blocks", blocks, nil)
}
