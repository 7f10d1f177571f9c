package sandbox

import (
	"cmp"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"dari/internal/remote/node"
)

const (
	// Blocks follow the clock, so a sandbox that restarts carries on after the blocks that Dari has read.
	nodeBlockTime = 250 * time.Millisecond
	// nodeFinality is how many blocks follow the newest final one.
	nodeFinality = 4
)

var nodeGenesis = time.Date(2025, time.January, 1, 0, 0, 0, 0, time.UTC)

// simulatedChain has nothing on it but USDT's transfers, each in a transaction of its own.
type simulatedChain struct {
	node.Chain
	sync.Mutex
	// extraBlocks were mined on request, on top of the clock's.
	extraBlocks int64
	transfers   []simulatedTransfer // by block
	balances    map[node.Account]*big.Int
}

type simulatedTransfer struct {
	block, index int64
	txHash       string
	from, to     node.Account
	units        *big.Int
}

type rpcCall struct {
	Version string            `json:"jsonrpc"`
	ID      json.RawMessage   `json:"id"`
	Method  string            `json:"method"`
	Params  []json.RawMessage `json:"params"`
}

// param is the zero value if the call has no such parameter.
func param[T any](c rpcCall, i int) (value T) {
	if i < len(c.Params) {
		_ = json.Unmarshal(c.Params[i], &value)
	}
	return value
}

type rpcError struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
}

type logFilter struct {
	Address   string            `json:"address,omitempty"`
	Topics    []json.RawMessage `json:"topics"`
	BlockHash string            `json:"blockHash,omitempty"`
	FromBlock string            `json:"fromBlock,omitempty"`
	ToBlock   string            `json:"toBlock,omitempty"`
}

type object = map[string]any

func hexNumber(n int64) string { return fmt.Sprintf("%#x", n) }

func numberOf(text any) int64 {
	n, _ := strconv.ParseInt(fmt.Sprint(text), 0, 64)
	return n
}

func hexWord(value any) string { return fmt.Sprintf("0x%064x", value) }

func accountOf(word string) (account node.Account) {
	raw, _ := hex.DecodeString(word[max(len(word)-2*len(account), 0):])
	copy(account[:], raw)
	return account
}

func (c *simulatedChain) head() int64 {
	return int64(time.Since(nodeGenesis)/nodeBlockTime) + c.extraBlocks
}

func (c *simulatedChain) blockNumber(tag string) int64 {
	switch tag {
	case "latest", "":
		return c.head()
	case "finalized":
		return c.head() - nodeFinality
	}
	return numberOf(tag)
}

// between returns the transfers of a range of blocks.
func (c *simulatedChain) between(from, to int64) []simulatedTransfer {
	byBlock := func(t simulatedTransfer, block int64) int { return cmp.Compare(t.block, block) }
	start, _ := slices.BinarySearchFunc(c.transfers, from, byBlock)
	end, _ := slices.BinarySearchFunc(c.transfers, to+1, byBlock)
	return c.transfers[start:max(start, end)]
}

func (c *simulatedChain) balance(account node.Account) *big.Int {
	if c.balances[account] == nil {
		c.balances[account] = new(big.Int)
	}
	return c.balances[account]
}

// answer is a well-behaved node's. A block's hash is its number.
func (c *simulatedChain) answer(call rpcCall) (any, *rpcError) {
	c.Lock()
	defer c.Unlock()
	switch call.Method {
	case "eth_chainId":
		return hexNumber(c.ID), nil
	case "eth_getBlockByNumber":
		return c.block(c.blockNumber(param[string](call, 0))), nil
	case "eth_getBlockByHash":
		return c.block(numberOf(param[string](call, 0))), nil
	case "eth_getLogs":
		return c.logs(param[logFilter](call, 0)), nil
	case "eth_call":
		return c.callToken(param[struct{ To, Data string }](call, 0), c.blockNumber(param[string](call, 1))), nil
	}
	return nil, &rpcError{-32601, "the method does not exist"}
}

func (c *simulatedChain) block(number int64) any {
	if number > c.head() {
		return nil
	}
	// Like a real chain's, every block has someone else's transaction.
	return object{"number": hexNumber(number), "hash": hexWord(number), "transactions": []string{hexWord(number)}}
}

func (c *simulatedChain) callToken(in struct{ To, Data string }, block int64) string {
	switch {
	case accountOf(in.To) != c.Token:
		return "0x"
	case !strings.HasPrefix(in.Data, "0x70a08231"):
		return hexWord(c.Decimals)
	}
	account := accountOf(in.Data)
	balance := new(big.Int).Set(c.balance(account))
	for _, t := range c.between(block+1, c.head()) {
		if t.from == account {
			balance.Add(balance, t.units)
		}
		if t.to == account {
			balance.Sub(balance, t.units)
		}
	}
	return hexWord(balance.Abs(balance))
}

func (c *simulatedChain) logs(f logFilter) any {
	from, to := c.blockNumber(cmp.Or(f.BlockHash, f.FromBlock)), c.blockNumber(cmp.Or(f.BlockHash, f.ToBlock))
	logs := []any{}
	transfers := c.between(from, to)
	if len(transfers) == 0 || accountOf(f.Address) != c.Token {
		return logs
	}
	senders, recipients := f.accounts(1), f.accounts(2)
	for _, t := range transfers {
		if (senders == nil || senders[t.from]) && (recipients == nil || recipients[t.to]) {
			logs = append(logs, object{
				"address": f.Address, "topics": []string{node.TransferTopic, hexWord(t.from[:]), hexWord(t.to[:])}, "data": hexWord(t.units),
				"blockNumber": hexNumber(t.block), "transactionHash": "0x" + t.txHash, "logIndex": hexNumber(t.index),
			})
		}
	}
	return logs
}

// accounts are those that a position of the filter accepts, or nil if it accepts any.
func (f logFilter) accounts(position int) map[node.Account]bool {
	if position >= len(f.Topics) || string(f.Topics[position]) == "null" {
		return nil
	}
	words := make([]string, 1)
	if json.Unmarshal(f.Topics[position], &words[0]) != nil {
		_ = json.Unmarshal(f.Topics[position], &words)
	}
	accounts := map[node.Account]bool{}
	for _, word := range words {
		accounts[accountOf(word)] = true
	}
	return accounts
}
