package node

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"dari/internal/input"
	"dari/internal/money"
)

// The first bytes of the calls to the token.
const (
	decimalsSelector  = "0x313ce567"
	balanceOfSelector = "0x70a08231"
)

// ErrWrongChain marks a node that is on another chain, or whose token is not USDT.
var ErrWrongChain = errors.New("the node does not serve this network's USDT")

// Client calls one node. What it remembers only saves calls.
type Client struct {
	Chain
	url    string
	header http.Header

	tokenVerified atomic.Bool
	// readsPast is set once the node has given a balance at a numbered block, which java-tron never does.
	readsPast atomic.Bool
	span      span
	// noRangesUntil is in Unix seconds.
	noRangesUntil atomic.Int64
}

// New returns the client of the node at url. The key may be empty.
func New(url, apiKey string, chain Chain) *Client {
	c := &Client{Chain: chain, url: url, header: http.Header{"Content-Type": {"application/json"}}, span: span{blocks: longestSpan}}
	switch {
	case apiKey == "":
	case chain.Network == "TRON":
		c.header.Set("TRON-PRO-API-KEY", apiKey)
	default:
		c.header.Set("Authorization", "Bearer "+apiKey)
	}
	return c
}

// Verify checks the chain's id and the token's decimals. The id is asked for every time, since what is behind
// a URL can change, and another chain's block numbers would move the cursor past blocks that nobody read.
func (c *Client) Verify(ctx context.Context) error {
	var id quantity
	if err := c.call(ctx, &id, "eth_chainId"); err != nil {
		return err
	}
	if int64(id) != c.ID {
		return fmt.Errorf("%w: its chain id is %d, not %d", ErrWrongChain, id, c.ID)
	}
	if c.tokenVerified.Load() {
		return nil
	}
	var text string
	if err := c.callToken(ctx, &text, decimalsSelector, "latest"); err != nil {
		return err
	}
	var decimals word
	if decimals.UnmarshalText([]byte(text)) != nil || decimals != (word{31: byte(c.Decimals)}) {
		return fmt.Errorf("%w: %s is no token with %d decimals", ErrWrongChain, input.AddressOf(c.Network, c.Token), c.Decimals)
	}
	c.tokenVerified.Store(true)
	return nil
}

func (c *Client) tokenHex() string { return fmt.Sprintf("0x%x", c.Token[:]) }

func (c *Client) callToken(ctx context.Context, result any, data string, block any) error {
	return c.call(ctx, result, "eth_call", map[string]string{"to": c.tokenHex(), "data": data}, block)
}

// A header has only the fields on which all nodes agree.
type header struct {
	Number       quantity `json:"number"`
	Hash         word     `json:"hash"`
	Transactions []any    `json:"transactions"`
}

func (c *Client) block(ctx context.Context, numberOrTag any) (h header, err error) {
	err = c.call(ctx, &h, "eth_getBlockByNumber", numberOrTag, false)
	if number, ok := numberOrTag.(quantity); err == nil && (h.Hash == word{} || ok && h.Number != number) {
		err = fmt.Errorf("block %v: %w", numberOrTag, errNoResult)
	}
	return h, err
}

// Latest is the number of the newest block.
func (c *Client) Latest(ctx context.Context) (int64, error) {
	h, err := c.block(ctx, "latest")
	return int64(h.Number), err
}

// Finalized is the number of the newest block that can no longer be undone.
func (c *Client) Finalized(ctx context.Context) (int64, error) {
	h, err := c.block(ctx, "finalized")
	return int64(h.Number), err
}

// Balances returns what each account holds at a recent block, or at the latest if the node takes no other.
func (c *Client) Balances(ctx context.Context, accounts []Account, block int64) ([]money.USDT, error) {
	var at any = quantity(block)
	if !c.readsPast.Load() {
		if c.Network != "TRON" && c.callToken(ctx, new(word), decimalsSelector, at) == nil {
			c.readsPast.Store(true)
		} else {
			at = "latest"
		}
	}
	return inParallel(ctx, len(accounts), func(ctx context.Context, i int) (money.USDT, error) {
		var units word
		err := c.callToken(ctx, &units, fmt.Sprintf("%s%x", balanceOfSelector, wordOf(accounts[i])), at)
		return c.usdt(units.number()), err
	})
}

// inParallel returns n results in order. After a failure, it returns those that came before it.
func inParallel[T any](ctx context.Context, n int, get func(ctx context.Context, i int) (T, error)) ([]T, error) {
	results, done := make([]T, n), make([]bool, n)
	var calls errgroup.Group
	var failed atomic.Bool
	calls.SetLimit(parallelCalls)
	for i := 0; i < n && !failed.Load(); i++ {
		calls.Go(func() (err error) {
			if results[i], err = get(ctx, i); err != nil {
				failed.Store(true)
			}
			done[i] = err == nil
			return err
		})
	}
	err := calls.Wait()
	if first := slices.Index(done, false); first >= 0 {
		results = results[:first]
	}
	return results, err
}
