package custodian

import (
	"net/http"
	"time"

	"dari/internal/input"
	"dari/internal/money"
	"dari/internal/remote/httpjson"
)

// The types of event.
const (
	DepositConfirmed    = "deposit.confirmed"
	DepositReversed     = "deposit.reversed"
	WithdrawalConfirmed = "withdrawal.confirmed"
	WithdrawalFailed    = "withdrawal.failed"
)

// Decimals is how many decimals USDT has on the network, or 0 if Dari does not know the network.
func Decimals(network string) int {
	switch network {
	case "TRON", "ETHEREUM", "POLYGON":
		return 6
	case "BSC":
		return 18
	default:
		return 0
	}
}

// Transfer is one movement of USDT, into or out of the custodian's wallets.
type Transfer struct {
	// Key is our withdrawal's code. A deposit has none.
	Key         string `json:"key,omitempty"`
	PartnerCode string `json:"partnerCode"`
	Network     string `json:"network"`
	Address     string `json:"address,omitempty"`
	// ChainAmount is the amount as it was sent, with up to 18 decimals.
	ChainAmount string `json:"amount"`
	// Amount is ChainAmount without the digits past the sixth. It may be zero.
	Amount money.USDT `json:"-"`
	// TxHash is in lower case, without 0x.
	TxHash string `json:"txHash,omitempty"`
	// LogIndex is never nil for a deposit.
	LogIndex *int32 `json:"logIndex,omitempty"`
	// Reason says why a withdrawal failed or a deposit was reversed.
	Reason string `json:"reason,omitempty"`
}

// read checks a transfer that came from outside, normalises its TxHash and fills in Amount.
func (t *Transfer) read(onChain bool) (err error) {
	switch {
	case !httpjson.Plain(t.PartnerCode):
		return httpjson.Malformed("a transfer needs a partnerCode")
	case Decimals(t.Network) == 0:
		return httpjson.Malformed("unknown network %q", httpjson.Tidy(t.Network))
	case t.LogIndex != nil && *t.LogIndex < 0:
		return httpjson.Malformed("logIndex must not be negative")
	}
	if onChain || t.TxHash != "" {
		if t.TxHash, err = input.TxHash(t.TxHash); err != nil {
			return httpjson.Malformed("txHash %v", err)
		}
	}
	if t.Amount, err = money.ParseChainUSDT(t.ChainAmount); err != nil {
		return httpjson.Malformed("amount %v", err)
	}
	t.Address, t.Reason = httpjson.Tidy(t.Address), httpjson.Tidy(t.Reason)
	return nil
}

// Event is the custodian's word on a transfer. Events may repeat and come in any order.
type Event struct {
	Type      string    `json:"type"`
	Timestamp time.Time `json:"timestamp"`
	Data      Transfer  `json:"data"`
}

// ParseEvent verifies and reads an event. Its errors are httpjson.ErrSignature or httpjson.ErrMalformed.
func ParseEvent(secret string, header http.Header, body []byte) (Event, error) {
	if err := httpjson.Verify(secret, header, body); err != nil {
		return Event{}, err
	}
	var event Event
	if err := httpjson.Unmarshal(body, &event); err != nil {
		return Event{}, err
	}
	switch event.Type {
	case DepositConfirmed, DepositReversed:
		// Reading a missing index as 0 would drop a transaction's second transfer as a repeat.
		if event.Data.LogIndex == nil {
			return Event{}, httpjson.Malformed("a deposit needs a logIndex")
		}
	case WithdrawalConfirmed, WithdrawalFailed:
		if !httpjson.Plain(event.Data.Key) {
			return Event{}, httpjson.Malformed("a withdrawal needs a key")
		}
	default:
		return Event{}, httpjson.Malformed("unknown event type %q", httpjson.Tidy(event.Type))
	}
	if err := event.Data.read(event.Type != WithdrawalFailed); err != nil {
		return Event{}, err
	}
	return event, nil
}
