package node

import (
	"context"
	"encoding/hex"
	"slices"
	"strings"

	"dari/internal/money"
	"dari/internal/remote/httpjson"
)

// TransferTopic is the Keccak hash of Transfer(address,address,uint256).
const TransferTopic = "0xddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef"

// maxTopics is how many accounts geth and java-tron take in one filter.
const maxTopics = 1000

// Transfer is a movement of more than no USDT.
type Transfer struct {
	Block int64
	// TxHash is in lower case, without 0x.
	TxHash string
	// LogIndex is the node's, raised if need be so that no two transfers of a transaction share one.
	LogIndex int32
	From, To Account
	// Amount lacks the digits past the sixth, so it may be zero.
	Amount money.USDT
	// Repeat counts the earlier transfers of the transaction with the same accounts and amount. With
	// those it names a transfer in the same way on every node, which LogIndex does not.
	Repeat int32
}

type log struct {
	Address  string   `json:"address"`
	Topics   []word   `json:"topics"`
	Data     string   `json:"data"`
	Block    quantity `json:"blockNumber"`
	TxHash   word     `json:"transactionHash"`
	LogIndex quantity `json:"logIndex"`
	Removed  bool     `json:"removed"`
}

type filter struct {
	Address   string    `json:"address"`
	Topics    []any     `json:"topics"`
	BlockHash *word     `json:"blockHash,omitempty"`
	From      *quantity `json:"fromBlock,omitempty"`
	To        *quantity `json:"toBlock,omitempty"`
}

// filters select the token's transfers to the accounts, and those from them, so the node sends no others.
func (c *Client) filters(accounts []Account) (filters []filter) {
	for some := range slices.Chunk(accounts, maxTopics) {
		topics := make([]word, len(some))
		for i, account := range some {
			topics[i] = wordOf(account)
		}
		filters = append(filters,
			filter{Address: c.tokenHex(), Topics: []any{TransferTopic, nil, topics}},
			filter{Address: c.tokenHex(), Topics: []any{TransferTopic, topics}})
	}
	return filters
}

// decode leaves out what is no transfer of the token, and transfers of nothing.
func (c *Client) decode(logs []log) (transfers []Transfer, err error) {
	for _, l := range logs {
		if l.Removed || !strings.EqualFold(l.Address, c.tokenHex()) || len(l.Topics) != 3 || hex.EncodeToString(l.Topics[0][:]) != TransferTopic[2:] {
			continue
		}
		var units word
		if units.UnmarshalText([]byte(l.Data)) != nil || l.TxHash == (word{}) {
			return nil, httpjson.Malformed("a transfer in block %d has no amount or no hash", l.Block)
		}
		if units != (word{}) {
			transfers = append(transfers, Transfer{
				Block: int64(l.Block), TxHash: hex.EncodeToString(l.TxHash[:]), LogIndex: int32(min(l.LogIndex, maxLogIndex)),
				From: l.Topics[1].account(), To: l.Topics[2].account(), Amount: c.usdt(units.number()),
			})
		}
	}
	return transfers, nil
}

// maxLogIndex leaves room in an int32 for raising an index.
const maxLogIndex = 1 << 30

// merge makes one list, in the chain's order, of the answers to [Client.filters].
func (c *Client) merge(ctx context.Context, accounts []Account, answers [][]log) ([]Transfer, error) {
	ours := make(map[Account]bool, len(accounts))
	for _, account := range accounts {
		ours[account] = true
	}
	var hashes []string
	byTx := map[string][]Transfer{}
	for i, logs := range answers {
		transfers, err := c.decode(logs)
		if err != nil {
			return nil, err
		}
		for _, t := range transfers {
			// A transfer between two of the accounts is in two answers. It is taken from the one by its recipient.
			if byRecipient := i%2 == 0; byRecipient == ours[t.To] && (ours[t.To] || ours[t.From]) {
				if byTx[t.TxHash] == nil {
					hashes = append(hashes, t.TxHash)
				}
				byTx[t.TxHash] = append(byTx[t.TxHash], t)
			}
		}
	}
	var merged []Transfer
	for _, hash := range hashes {
		transfers := byTx[hash]
		slices.SortStableFunc(transfers, compareTransfers)
		if sharesAnIndex(transfers) {
			var err error
			if transfers, err = c.fromReceipt(ctx, transfers[0], ours); err != nil {
				return nil, err
			}
		}
		merged = append(merged, number(transfers)...)
	}
	slices.SortFunc(merged, compareTransfers)
	return merged, nil
}

func sharesAnIndex(sorted []Transfer) bool {
	return len(slices.CompactFunc(slices.Clone(sorted), func(a, b Transfer) bool { return a.LogIndex == b.LogIndex })) < len(sorted)
}

// fromReceipt tells two transfers that share an index from one that was sent twice.
func (c *Client) fromReceipt(ctx context.Context, one Transfer, ours map[Account]bool) ([]Transfer, error) {
	var receipt struct {
		Logs []log `json:"logs"`
	}
	if err := c.call(ctx, &receipt, "eth_getTransactionReceipt", "0x"+one.TxHash); err != nil {
		return nil, err
	}
	transfers, err := c.decode(receipt.Logs)
	transfers = slices.DeleteFunc(transfers, func(t Transfer) bool { return !ours[t.From] && !ours[t.To] })
	if err == nil && len(transfers) == 0 {
		err = httpjson.Malformed("the receipt of %s lacks its transfers", one.TxHash)
	}
	return transfers, err
}

// number fills in Repeat for the transfers of one transaction, and makes their indexes rise.
func number(transfers []Transfer) []Transfer {
	seen := map[Transfer]int32{}
	for i := range transfers {
		t := &transfers[i]
		if i > 0 {
			t.LogIndex = max(t.LogIndex, transfers[i-1].LogIndex+1)
		}
		same := Transfer{From: t.From, To: t.To, Amount: t.Amount}
		t.Repeat = seen[same]
		seen[same]++
	}
	return transfers
}
