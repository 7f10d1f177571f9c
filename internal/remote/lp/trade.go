// Package lp is the client of a liquidity provider: an outside desk that sells
// USDT for won. The protocol is described in docs/lp-protocol.md.
//
// A call has three outcomes: a result, ErrRefused, or any other error, after
// which nobody knows whether the desk acted.
package lp

import (
	"dari/internal/input"
	"dari/internal/money"
	"dari/internal/remote/httpjson"
)

// Status is where a trade stands at the desk.
type Status string

// The statuses of a trade.
const (
	StatusOpen      Status = "OPEN"
	StatusCompleted Status = "COMPLETED"
	StatusCancelled Status = "CANCELLED"
	StatusExpired   Status = "EXPIRED"
	StatusDisputed  Status = "DISPUTED"
)

// Account is the bank account that the buyer pays.
type Account struct {
	BankCode      string `json:"bankCode"`
	AccountNumber string `json:"accountNumber"`
	HolderName    string `json:"holderName"`
}

// QuoteRequest asks for a price.
type QuoteRequest struct {
	AmountKRW int64  `json:"amountKrw"`
	Network   string `json:"network"`
}

// Quote is the desk's price for an amount.
type Quote struct {
	QuoteID   string     `json:"quoteId"`
	AmountKRW int64      `json:"amountKrw"`
	Rate      money.Rate `json:"rate"`
}

// CreateRequest opens a trade. A replacement has no QuoteID, repeats the old
// rate, and names the Account that it must keep if the buyer has seen one.
type CreateRequest struct {
	Key       string     `json:"key"`
	QuoteID   string     `json:"quoteId,omitempty"`
	AmountKRW int64      `json:"amountKrw"`
	Rate      money.Rate `json:"rate"`
	USDT      money.USDT `json:"usdt"`
	Network   string     `json:"network"`
	PayerName string     `json:"payerName"`
	Account   *Account   `json:"account,omitempty"`
	// DeliveryAddress is where the USDT is to go.
	DeliveryAddress string `json:"deliveryAddress,omitempty"`
}

// Trade is one escrow at the desk. The client checks its shape; whether its
// amounts are the ones agreed is for the caller to judge.
type Trade struct {
	EscrowID  string     `json:"escrowId"`
	Key       string     `json:"key"`
	Status    Status     `json:"status"`
	Accepted  bool       `json:"accepted"`
	Submitted bool       `json:"submitted"`
	AmountKRW int64      `json:"amountKrw"`
	USDT      money.USDT `json:"usdt"`
	Rate      money.Rate `json:"rate"`
	// Account is always there once an open trade is accepted.
	Account *Account `json:"account,omitempty"`
	Network string   `json:"network"`
	// DeliveryAddress repeats the request's, if the desk cares to. Dari does not rely on it.
	DeliveryAddress string `json:"deliveryAddress,omitempty"`
	// TxHash and LogIndex name the on-chain delivery of a completed trade, if there is one.
	// The hash is in lower case, without 0x.
	TxHash   string `json:"txHash,omitempty"`
	LogIndex *int32 `json:"logIndex,omitempty"`
	// OffChain is the desk's word that no transfer of this trade's will reach the custodian.
	OffChain bool `json:"offChain,omitempty"`
}

// read checks a trade that came from outside, and normalises its TxHash.
func (t *Trade) read() (err error) {
	switch t.Status {
	case StatusOpen, StatusCompleted, StatusCancelled, StatusExpired, StatusDisputed:
	default:
		return httpjson.Malformed("unknown trade status %q", httpjson.Tidy(string(t.Status)))
	}
	switch {
	case !httpjson.Plain(t.EscrowID, t.Key, t.Network):
		return httpjson.Malformed("a trade needs an escrowId, a key and a network")
	case t.AmountKRW <= 0 || t.USDT <= 0 || t.Rate <= 0:
		return httpjson.Malformed("a trade needs a positive amountKrw, usdt and rate")
	case t.Account == nil && t.Accepted && t.Status == StatusOpen:
		return httpjson.Malformed("an accepted trade needs an account")
	case t.Account != nil && !httpjson.Plain(t.Account.BankCode, t.Account.AccountNumber, t.Account.HolderName):
		return httpjson.Malformed("an account needs a bankCode, an accountNumber and a holderName")
	case t.Status == StatusCompleted && t.OffChain == (t.TxHash != ""): // an unnamed transfer would count as a deposit too
		return httpjson.Malformed("a completed trade needs either a txHash or offChain")
	case t.TxHash == "":
		return nil
	case t.LogIndex == nil || *t.LogIndex < 0: // a guess would let the real transfer count as a deposit too
		return httpjson.Malformed("a txHash needs a logIndex, which must not be negative")
	}
	if t.TxHash, err = input.TxHash(t.TxHash); err != nil {
		return httpjson.Malformed("txHash %v", err)
	}
	return nil
}
