package sandbox

import (
	"cmp"
	"encoding/hex"
	"maps"
	"math/big"
	"slices"

	"dari/internal/remote/custodian"
	"dari/internal/remote/lp"
	"dari/internal/remote/node"
)

// State is what the stand-ins have on record. Faults and modes are no part of it.
type State struct {
	Rate          Text                   `json:"rate,omitempty"`
	Trades        []SavedTrade           `json:"trades"`
	Withdrawals   []custodian.Withdrawal `json:"withdrawals"`
	ChainDeposits []ChainDeposit         `json:"chainDeposits"`
	BankDeposits  []BankDeposit          `json:"bankDeposits"`
	Messages      []Message              `json:"messages"`
	Deliveries    []Delivery             `json:"deliveries"`

	Balances         map[string]Text       `json:"custodianBalances"`
	BankAccounts     []BankAccount         `json:"bankAccounts"`
	EndedConnections map[string]bool       `json:"endedConnections"`
	ChatBlocks       map[string]bool       `json:"chatBlocks"`
	LastUpdate       int64                 `json:"lastUpdate"`
	Chains           map[string]SavedChain `json:"chains"`
}

// A SavedChain is one network's simulated chain.
type SavedChain struct {
	ExtraBlocks int64               `json:"extraBlocks"`
	Transfers   []SavedTransfer     `json:"transfers"`
	Balances    map[string]*big.Int `json:"balances"` // by account, in hexadecimal
}

// A SavedTransfer is one of its transfers.
type SavedTransfer struct {
	Block, Index int64
	TxHash       string
	From, To     node.Account
	Units        *big.Int
}

func (c *simulatedChain) save() SavedChain {
	c.Lock()
	defer c.Unlock()
	saved := SavedChain{ExtraBlocks: c.extraBlocks, Balances: map[string]*big.Int{}}
	for _, t := range c.transfers {
		saved.Transfers = append(saved.Transfers, SavedTransfer{t.block, t.index, t.txHash, t.from, t.to, t.units})
	}
	for account, units := range c.balances {
		saved.Balances[hex.EncodeToString(account[:])] = new(big.Int).Set(units)
	}
	return saved
}

func (c *simulatedChain) restore(saved SavedChain) {
	c.extraBlocks = saved.ExtraBlocks
	for _, t := range saved.Transfers {
		c.transfers = append(c.transfers, simulatedTransfer{t.Block, t.Index, t.TxHash, t.From, t.To, t.Units})
	}
	for account, units := range saved.Balances {
		c.balances[accountOf(account)] = units
	}
}

// A SavedTrade is a trade with what the desk has not shown of it.
type SavedTrade struct {
	lp.Trade
	AgreedKRW int64       `json:"agreedKrw,omitempty"`
	PayTo     *lp.Account `json:"payTo,omitempty"`
}

// Save copies the state.
func (s *Sandbox) Save() (state State) {
	rate := s.prices.current()
	state.Rate = Text(rate.String())

	s.desk.Lock()
	for _, t := range s.desk.trades {
		state.Trades = append(state.Trades, SavedTrade{t.Trade, t.agreed.AmountKRW, t.account})
	}
	s.desk.Unlock()

	s.chain.Lock()
	for _, w := range s.chain.withdrawals {
		state.Withdrawals = append(state.Withdrawals, *w)
	}
	state.ChainDeposits = slices.SortedFunc(maps.Values(s.chain.deposits), func(a, b ChainDeposit) int { return cmp.Compare(a.TxHash, b.TxHash) })
	state.Balances = maps.Clone(s.chain.balances)
	s.chain.Unlock()

	state.Chains = map[string]SavedChain{}
	for network, endpoint := range s.nodes {
		state.Chains[network] = endpoint.chain.save()
	}

	s.bank.Lock()
	state.BankDeposits = slices.Clone(s.bank.deposits)
	state.BankAccounts, state.EndedConnections = slices.Collect(maps.Values(s.bank.accounts)), maps.Clone(s.bank.deleted)
	s.bank.Unlock()

	s.chat.Lock()
	state.Messages = slices.Clone(s.chat.messages)
	state.ChatBlocks, state.LastUpdate = maps.Clone(s.chat.blocks), s.chat.lastUpdate
	s.chat.Unlock()

	s.inbox.Lock()
	state.Deliveries = slices.Clone(s.inbox.deliveries)
	s.inbox.Unlock()
	return state
}

// Restore gives a new sandbox a saved state, before its first call. It sends no callback.
func (s *Sandbox) Restore(state State) {
	s.prices.set(request{}, RateSettings{Rate: state.Rate})
	for _, saved := range state.Trades {
		t := &trade{Trade: saved.Trade, account: cmp.Or(saved.PayTo, saved.Account)}
		t.agreed.AmountKRW = cmp.Or(saved.AgreedKRW, saved.AmountKRW)
		s.desk.trades = append(s.desk.trades, t)
		s.desk.byID[t.EscrowID] = t
		s.desk.byKey[t.Key] = append(s.desk.byKey[t.Key], t)
	}
	for _, w := range state.Withdrawals {
		s.chain.withdrawals = append(s.chain.withdrawals, &w)
		s.chain.byKey[w.Key] = &w
	}
	for _, d := range state.ChainDeposits {
		s.chain.deposits[d.id()] = d
	}
	for _, d := range state.BankDeposits {
		s.bank.deposit(request{}, d)
	}
	maps.Copy(s.chain.balances, state.Balances)
	for network, endpoint := range s.nodes {
		endpoint.chain.restore(state.Chains[network])
	}
	for _, account := range state.BankAccounts {
		s.bank.accounts[accountID{account.BankCode, account.AccountNumber}] = account
	}
	maps.Copy(s.bank.deleted, state.EndedConnections)
	s.chat.messages, s.chat.lastUpdate = state.Messages, state.LastUpdate
	maps.Copy(s.chat.blocks, state.ChatBlocks)
	for _, d := range state.Deliveries {
		s.inbox.deliveries = append(s.inbox.deliveries, d)
		s.inbox.seen[[2]string{d.Inbox, d.ID}] = true
	}
}
