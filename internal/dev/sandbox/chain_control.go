package sandbox

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"dari/internal/input"
	"dari/internal/remote/custodian"
)

// ChainDeposit is a transfer to a partner's deposit address. Network defaults to
// TRON and TxHash to a new one; sending the same TxHash and LogIndex repeats the event.
type ChainDeposit struct {
	PartnerCode string `json:"partnerCode,omitempty"`
	Amount      Text   `json:"amount,omitempty"`
	Network     string `json:"network,omitempty"`
	TxHash      string `json:"txHash,omitempty"`
	LogIndex    int32  `json:"logIndex"`
}

// ChainBalance is what the custodian says that it holds on a network, which defaults to TRON.
type ChainBalance struct {
	Network string `json:"network,omitempty"`
	Amount  Text   `json:"amount"`
}

type transferID struct {
	network, txHash string
	logIndex        int32
}

func (d ChainDeposit) id() transferID {
	hash, _ := input.TxHash(d.TxHash) // Judging a bad hash is Dari's part.
	return transferID{d.Network, hash, d.LogIndex}
}

type modeSettings struct {
	Mode Mode `json:"mode"`
}

func (s *Sandbox) mountChainControls() {
	c := &s.chain
	s.handle("PUT /control/chain", withBody(c.set))
	s.handle("PUT /control/chain/balances", withBody(func(_ request, in ChainBalance) reply {
		c.Lock()
		defer c.Unlock()
		c.balances[cmp.Or(in.Network, "TRON")] = in.Amount
		return ok(in)
	}))
	s.handle("POST /control/chain/deposits", withBody(s.chainDeposit))
	s.handle("POST /control/chain/deposits/reverse", withBody(s.reverseDeposit))
	s.handle("GET /control/chain/withdrawals", func(r request) reply {
		status := r.URL.Query().Get("status")
		c.Lock()
		defer c.Unlock()
		return pageOf(r, c.withdrawals, func(w *custodian.Withdrawal) bool { return fits(status, string(w.Status)) })
	})
	s.handle("POST /control/chain/withdrawals/{key}/confirm", s.endWithdrawal(custodian.StatusConfirmed))
	s.handle("POST /control/chain/withdrawals/{key}/fail", s.endWithdrawal(custodian.StatusFailed))
}

func (c *chain) set(_ request, in modeSettings) reply {
	if err := in.Mode.check(ModeManual, ModeRefuse); err != nil {
		return invalid("%v", err)
	}
	c.Lock()
	defer c.Unlock()
	c.mode = in.Mode
	return ok(in)
}

func (s *Sandbox) chainDeposit(_ request, in ChainDeposit) reply {
	if in.PartnerCode == "" || in.Amount == "" {
		return invalid("a deposit needs a partnerCode and an amount")
	}
	in.Network, in.TxHash = cmp.Or(in.Network, "TRON"), cmp.Or(in.TxHash, newTxHash())
	s.chain.Lock()
	s.chain.deposits[in.id()] = in
	s.chain.Unlock()
	return s.announceDeposit(custodian.DepositConfirmed, in)
}

// reverseDeposit needs only the hash of a deposit that it has seen. Given a whole
// deposit it reverses that, which is how a reversal overtakes its deposit.
func (s *Sandbox) reverseDeposit(_ request, in ChainDeposit) reply {
	in.Network = cmp.Or(in.Network, "TRON")
	s.chain.Lock()
	seen := s.chain.deposits[in.id()]
	s.chain.Unlock()
	in.PartnerCode, in.Amount = cmp.Or(in.PartnerCode, seen.PartnerCode), cmp.Or(in.Amount, seen.Amount)
	if in.TxHash == "" || in.PartnerCode == "" || in.Amount == "" {
		return notFound("deposit")
	}
	return s.announceDeposit(custodian.DepositReversed, in)
}

func (s *Sandbox) announceDeposit(eventType string, d ChainDeposit) reply {
	return s.announce(Custodian, custodian.Event{Type: eventType, Timestamp: time.Now().UTC(), Data: custodian.Transfer{
		PartnerCode: d.PartnerCode, Network: d.Network, Address: s.addressOf(d.PartnerCode, d.Network),
		ChainAmount: chainAmount(string(d.Amount), d.Network), TxHash: d.TxHash, LogIndex: &d.LogIndex,
	}}, d)
}

// endWithdrawal sends the outcome even if it contradicts the one on record.
func (s *Sandbox) endWithdrawal(outcome custodian.Status) handler {
	return func(r request) reply {
		s.chain.Lock()
		w := s.chain.byKey[r.PathValue("key")]
		s.chain.Unlock()
		if w == nil {
			return notFound("withdrawal")
		}
		told, _ := s.chain.end(w, outcome)
		return s.announce(Custodian, withdrawalEvent(told), told)
	}
}

// SetChainBalance makes the custodian report a balance.
func (c *Control) SetChainBalance(ctx context.Context, balance ChainBalance) error {
	return c.call(ctx, http.MethodPut, "/chain/balances", balance, nil)
}
