package sandbox

import (
	"cmp"
	"maps"
	"slices"

	"dari/internal/remote/custodian"
	"dari/internal/remote/lp"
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
}

// A SavedTrade is a trade with what the desk has not shown of it.
type SavedTrade struct {
	lp.Trade
	AgreedKRW int64       `json:"agreedKrw,omitempty"`
	PayTo     *lp.Account `json:"payTo,omitempty"`
}

// Save copies the state.
func (s *Sandbox) Save() (state State) {
	rate, _ := s.prices.current()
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
	s.chain.Unlock()

	s.bank.Lock()
	state.BankDeposits = slices.Clone(s.bank.deposits)
	s.bank.Unlock()

	s.chat.Lock()
	state.Messages = slices.Clone(s.chat.messages)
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
	s.chat.messages = state.Messages
	for _, d := range state.Deliveries {
		s.inbox.deliveries = append(s.inbox.deliveries, d)
		s.inbox.seen[[2]string{d.Inbox, d.ID}] = true
	}
}
