// Package node reads USDT's transfers and balances from a TRON, Ethereum, Polygon or BSC node, over
// JSON-RPC. It sends no transaction. docs/wallet.md lists the faults of nodes that it allows for.
package node

import (
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"

	"dari/internal/input"
	"dari/internal/money"
)

// Account is an address, in the form that every network's node takes.
type Account = input.ChainAccount

// Chain says which chain a node must be on, and which contract is USDT there.
type Chain struct {
	Network  string
	ID       int64
	Token    Account
	Decimals int64
}

var mainnets = map[string]Chain{
	"TRON":     {"TRON", 0x2b6653dc, mustAccount("a614f803b6fd780986a42c78ec9c7f77e6ded13c"), 6},
	"ETHEREUM": {"ETHEREUM", 1, mustAccount("dac17f958d2ee523a2206206994597c13d831ec7"), 6},
	"POLYGON":  {"POLYGON", 137, mustAccount("c2132d05d31c914a87c6611c10748aeb04b58e8f"), 6},
	"BSC":      {"BSC", 56, mustAccount("55d398326f99059ff775485246999027b3197955"), 18},
}

func mustAccount(digits string) Account {
	raw, _ := hex.DecodeString(digits)
	return Account(raw)
}

// Mainnet returns a network's real chain. Its ID is zero if Dari does not know the network.
func Mainnet(network string) Chain { return mainnets[network] }

// IsMainnetToken reports whether an account is USDT's contract on any network.
func IsMainnetToken(account Account) bool {
	for _, chain := range mainnets {
		if chain.Token == account {
			return true
		}
	}
	return false
}

// ChainOf returns a network's chain, with the id and the token of a test network where they are
// given. A TRON token may also be written as its node writes it, in hexadecimal.
func ChainOf(network, id, token string) (chain Chain, err error) {
	chain = Mainnet(network)
	if id != "" {
		if chain.ID, err = strconv.ParseInt(id, 0, 64); err != nil || chain.ID <= 0 {
			return chain, errors.New("CHAIN_ID must be a number, such as 11155111 or 0xcd8690dc")
		}
	}
	if token == "" {
		return chain, nil
	}
	if chain.Token, err = input.ParseChainAccount(network, token); errors.Is(err, input.ErrNotTron) {
		chain.Token, err = input.ParseChainAccount("ETHEREUM", token)
	}
	if err != nil {
		return chain, fmt.Errorf("TOKEN %w", err)
	}
	return chain, nil
}

// unitsPerMillionth is how many of the token's smallest units make the smallest that Dari counts.
func (c Chain) unitsPerMillionth() *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(c.Decimals-6), nil)
}

// Units is an amount as the token counts it.
func (c Chain) Units(amount money.USDT) *big.Int {
	return new(big.Int).Mul(big.NewInt(int64(amount)), c.unitsPerMillionth())
}

// usdt drops the digits past the sixth. An amount beyond int64 becomes the largest, which exceeds every limit.
func (c Chain) usdt(units *big.Int) money.USDT {
	if amount := new(big.Int).Quo(units, c.unitsPerMillionth()); amount.IsInt64() {
		return money.USDT(amount.Int64())
	}
	return math.MaxInt64
}

// PaymentURI is what a wallet scans in order to pay an address: EIP-681, or on TRON, whose wallets
// refuse a URI, the bare address.
func (c Chain) PaymentURI(address string, amount money.USDT) string {
	if c.Network == "TRON" {
		return address
	}
	return fmt.Sprintf("ethereum:%s@%d/transfer?address=%s&uint256=%s", input.AddressOf(c.Network, c.Token), c.ID, address, c.Units(amount))
}

func compareTransfers(a, b Transfer) int {
	return cmp.Or(cmp.Compare(a.Block, b.Block), cmp.Compare(a.LogIndex, b.LogIndex), cmp.Compare(a.TxHash, b.TxHash))
}
