package node

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"
)

// A node that lacks some blocks answers a query for a range of them as if they were empty, and behind a
// balancer it may do so right after another has said that they exist. A query by a block's hash fails instead.
const (
	// RecentBlocks is how far behind the newest a block must be before it is read as part of a range.
	RecentBlocks = 1024
	// blocksByHash is how many blocks one step reads one by one.
	blocksByHash = 32
	// longestSpan is java-tron's limit. Below shortestSpan, a range saves no calls.
	longestSpan, shortestSpan = 5000, 2
	// growAfter is how many ranges must succeed before a longer one is tried.
	growAfter = 8
	// noRangesFor follows the discovery of a node that lacks even the older blocks.
	noRangesFor = time.Minute
)

var (
	errNoRange = errors.New("these blocks cannot be read as a range")
	errLagging = fmt.Errorf("%w: a node lacks the last of them", errNoRange)
)

// Step is every transfer of some accounts in the blocks that follow the last step's.
type Step struct {
	Transfers []Transfer
	// Through is the last block that was read.
	Through int64
	// Ranged is set if blocks were read as a range. A balancer that sends the calls of one request to
	// different nodes can then have hidden a transfer, so they must be read again by [Client.ReadByHash].
	Ranged bool
}

// Read returns the accounts' transfers from one block on, as far towards another as one step goes.
// It reads old blocks in ranges, which is far quicker.
func (c *Client) Read(ctx context.Context, accounts []Account, from, to int64) (Step, error) {
	if time.Now().Unix() < c.noRangesUntil.Load() {
		return c.ReadByHash(ctx, accounts, from, to)
	}
	step, err := c.readRanges(ctx, accounts, from, to-RecentBlocks)
	if errors.Is(err, errLagging) {
		c.noRangesUntil.Store(time.Now().Add(noRangesFor).Unix())
	}
	if errors.Is(err, errNoRange) {
		return c.ReadByHash(ctx, accounts, from, to)
	}
	return step, err
}

// Skim is [Client.Read] in fewer calls, for blocks that will be read again when they are final.
func (c *Client) Skim(ctx context.Context, accounts []Account, from, to int64) (Step, error) {
	step, err := c.readRanges(ctx, accounts, from, to)
	if errors.Is(err, errNoRange) {
		return c.ReadByHash(ctx, accounts, from, to)
	}
	return step, err
}

// readRanges tries ever shorter ranges. Nodes have many ways to say that one is too long or too
// full, so any failure is taken for that.
func (c *Client) readRanges(ctx context.Context, accounts []Account, from, to int64) (Step, error) {
	for to-from+1 >= shortestSpan {
		last := min(from+c.span.get()-1, to)
		if last-from+1 < shortestSpan {
			c.span.succeeded() // so that a range is tried again some day
			break
		}
		end, err := c.block(ctx, quantity(last))
		if err != nil {
			return Step{}, err
		}
		step, err := c.readRange(ctx, accounts, from, end)
		if err == nil {
			step.Ranged = true
			c.span.succeeded()
		}
		if err == nil || ctx.Err() != nil || errors.Is(err, errThrottled) || errors.Is(err, errLagging) {
			return step, err
		}
		c.span.set((last - from + 1) / 2)
	}
	return Step{}, errNoRange
}

// readRange sends each pair of filters between two queries by the last block's hash, in one request, which shows
// up most nodes that lag.
func (c *Client) readRange(ctx context.Context, accounts []Account, from int64, end header) (Step, error) {
	token := wordOf(c.Token)
	probe := newCall(new([]log), "eth_getLogs", filter{Address: c.tokenHex(), Topics: []any{TransferTopic, token, token}, BlockHash: &end.Hash})
	filters := c.filters(accounts)
	answers := make([][]log, len(filters))
	for i := 0; i < len(filters); i += 2 {
		in, out := filters[i], filters[i+1]
		in.From, in.To, out.From, out.To = new(quantity(from)), &end.Number, new(quantity(from)), &end.Number
		failures, err := c.batch(ctx, probe, newCall(&answers[i], "eth_getLogs", in), newCall(&answers[i+1], "eth_getLogs", out), probe)
		if err = cmp.Or(err, failures[1], failures[2]); err != nil {
			return Step{}, err
		}
		if err = cmp.Or(failures[0], failures[3]); err != nil {
			return Step{}, fmt.Errorf("%w: %w", errLagging, err)
		}
	}

	// An answer may have been cut short, so it vouches only for the blocks before its last log.
	cut := end.Number + 1
	for _, logs := range answers {
		if len(logs) > 0 {
			cut = min(cut, slices.MaxFunc(logs, func(a, b log) int { return cmp.Compare(a.Block, b.Block) }).Block)
		}
	}
	if cut > end.Number {
		return Step{Through: int64(end.Number)}, nil
	}
	for i := range answers {
		answers[i] = slices.DeleteFunc(answers[i], func(l log) bool { return l.Block >= cut || int64(l.Block) < from })
	}
	before, err := c.merge(ctx, accounts, answers)
	if err != nil {
		return Step{}, err
	}
	last := max(int64(cut), from)
	step, err := c.ReadByHash(ctx, accounts, last, last)
	step.Transfers = append(before, step.Transfers...)
	return step, err
}

// ReadByHash is [Client.Read] block by block, and leaves out no transfer. It goes as far as it can, and fails
// only if it cannot read the first block.
func (c *Client) ReadByHash(ctx context.Context, accounts []Account, from, to int64) (Step, error) {
	filters := c.filters(accounts)
	blocks, err := inParallel(ctx, int(min(to-from+1, blocksByHash)), func(ctx context.Context, i int) ([]Transfer, error) {
		h, err := c.block(ctx, quantity(from+int64(i)))
		if err != nil || (h.Transactions != nil && len(h.Transactions) == 0) {
			return nil, err
		}
		answers := make([][]log, len(filters))
		for j, f := range filters {
			f.BlockHash = &h.Hash
			if err := c.call(ctx, &answers[j], "eth_getLogs", f); err != nil {
				return nil, fmt.Errorf("block %d: %w", h.Number, err)
			}
		}
		return c.merge(ctx, accounts, answers)
	})
	if len(blocks) == 0 {
		return Step{}, err
	}
	return Step{Transfers: slices.Concat(blocks...), Through: from + int64(len(blocks)) - 1}, nil
}

// span is how many blocks to ask for at once, as learnt from the node's refusals.
type span struct {
	mu        sync.Mutex
	blocks    int64
	successes int
}

func (s *span) get() int64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.blocks
}

func (s *span) set(blocks int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.blocks, s.successes = blocks, 0
}

func (s *span) succeeded() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.successes++; s.successes == growAfter {
		s.blocks, s.successes = min(2*s.blocks, longestSpan), 0
	}
}
