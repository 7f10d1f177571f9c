package sandbox

import (
	"net/http"
	"strings"
	"sync"
	"time"

	"dari/internal/input"
	"dari/internal/remote/custodian"
)

// blockTime is how long a withdrawal takes to confirm by itself.
const blockTime = 300 * time.Millisecond

// chain is the custodian and the chains behind it.
type chain struct {
	sync.Mutex
	mode        Mode
	withdrawals []*custodian.Withdrawal
	byKey       map[string]*custodian.Withdrawal
	deposits    map[transferID]ChainDeposit
	// balances has the networks whose balance was set. Deposits and withdrawals do not move it.
	balances map[string]Text
}

func (s *Sandbox) mountChain() {
	s.chain.byKey, s.chain.deposits = map[string]*custodian.Withdrawal{}, map[transferID]ChainDeposit{}
	s.serve(Custodian, "address", "POST /custodian/v1/addresses", s.withKey(Custodian, withBody(s.depositAddress)))
	s.serve(Custodian, "create", "POST /custodian/v1/withdrawals", s.withKey(Custodian, withBody(s.createWithdrawal)))
	s.serve(Custodian, "find", "GET /custodian/v1/withdrawals", s.withKey(Custodian, s.chain.find))
	s.chain.balances = map[string]Text{}
	s.handle("GET /custodian/v1/balances", s.withKey(Custodian, s.chain.balance))
	s.serve(Custodian, "deposits", "GET /custodian/v1/deposits", s.withKey(Custodian, s.chain.listDeposits))
	s.mountChainControls()
}

func (s *Sandbox) depositAddress(_ request, in custodian.Address) reply {
	if in.PartnerCode == "" || custodian.Decimals(in.Network) == 0 {
		return invalid("an address needs a partnerCode and a known network")
	}
	in.Address = s.addressOf(in.PartnerCode, in.Network)
	return ok(in)
}

// addressOf makes up an address with a valid checksum. Nobody has its key.
func (s *Sandbox) addressOf(partnerCode, network string) string {
	return input.AddressOf(network, input.ChainAccount(s.derive("address "+network+" "+partnerCode)))
}

// chainAmount pads a decimal to the network's number of decimals. Anything else
// is left alone, so that Dari can be sent a bad amount.
func chainAmount(amount, network string) string {
	whole, fraction, _ := strings.Cut(amount, ".")
	missing := custodian.Decimals(network) - len(fraction)
	if missing <= 0 || whole == "" || strings.Trim(whole+fraction, "0123456789") != "" {
		return amount
	}
	return whole + "." + fraction + strings.Repeat("0", missing)
}

func (s *Sandbox) createWithdrawal(_ request, in custodian.WithdrawalRequest) reply {
	if _, err := input.Address(in.Network, in.Address); err != nil {
		return invalid("address %v", err)
	}
	if in.Key == "" || in.PartnerCode == "" || in.Amount <= 0 {
		return invalid("a withdrawal needs a key, a partnerCode and a positive amount")
	}
	w := &custodian.Withdrawal{Status: custodian.StatusPending, Transfer: custodian.Transfer{
		Key: in.Key, PartnerCode: in.PartnerCode, Network: in.Network, Address: in.Address,
		ChainAmount: chainAmount(in.Amount.String(), in.Network),
	}}

	c := &s.chain
	c.Lock()
	defer c.Unlock()
	if first := c.byKey[in.Key]; first != nil {
		if first.PartnerCode != w.PartnerCode || first.Network != w.Network || first.Address != w.Address || first.ChainAmount != w.ChainAmount {
			return problem(http.StatusConflict, "KEY_REUSED", "another withdrawal has this key")
		}
		return ok(first)
	}
	if c.mode == ModeRefuse {
		return problem(http.StatusUnprocessableEntity, "REFUSED", "the custodian will not send this withdrawal")
	}
	c.withdrawals = append(c.withdrawals, w)
	c.byKey[in.Key] = w
	if c.mode != ModeManual {
		go s.confirmLater(w)
	}
	return jsonReply(http.StatusCreated, w)
}

func (c *chain) find(r request) reply {
	c.Lock()
	defer c.Unlock()
	if r.URL.Query().Has("since") {
		return listSince(r, c.withdrawals)
	}
	found := []*custodian.Withdrawal{}
	if w := c.byKey[r.URL.Query().Get("key")]; w != nil {
		found = append(found, w)
	}
	return ok(page[*custodian.Withdrawal]{Items: found})
}

// balance is outside the faults, so that Dari's regular call does not use up one meant for a withdrawal.
func (c *chain) balance(r request) reply {
	network := r.URL.Query().Get("network")
	c.Lock()
	defer c.Unlock()
	found := []custodian.Balance{}
	if amount, isSet := c.balances[network]; isSet {
		found = append(found, custodian.Balance{Network: network, Amount: chainAmount(string(amount), network)})
	}
	return ok(page[custodian.Balance]{Items: found})
}

func (s *Sandbox) confirmLater(w *custodian.Withdrawal) {
	if !s.sleep(blockTime) {
		return
	}
	if told, stands := s.chain.end(w, custodian.StatusConfirmed); stands {
		s.announceUntilHeard(Custodian, withdrawalEvent(told))
	}
}

// end returns the withdrawal as it looks with this outcome, and whether that is
// the outcome on record: the first one stays.
func (c *chain) end(w *custodian.Withdrawal, outcome custodian.Status) (told custodian.Withdrawal, stands bool) {
	c.Lock()
	defer c.Unlock()
	if w.Status == outcome {
		return *w, true
	}
	told = *w
	told.Status = outcome
	if outcome == custodian.StatusConfirmed {
		told.TxHash, told.LogIndex, told.Reason = newTxHash(), new(int32), ""
	} else {
		told.TxHash, told.LogIndex, told.Reason = "", nil, "the transaction was reverted"
	}
	if w.Status == custodian.StatusPending {
		*w = told
	}
	return told, w.Status == outcome
}

func withdrawalEvent(w custodian.Withdrawal) custodian.Event {
	event := custodian.Event{Type: custodian.WithdrawalFailed, Timestamp: time.Now().UTC(), Data: w.Transfer}
	if w.Status == custodian.StatusConfirmed {
		event.Type = custodian.WithdrawalConfirmed
	}
	return event
}
