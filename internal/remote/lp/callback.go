package lp

import (
	"net/http"
	"time"

	"dari/internal/remote/httpjson"
)

// The types of callback.
const (
	TradeCompleted = "trade.completed"
	TradeCancelled = "trade.cancelled"
	TradeExpired   = "trade.expired"
	TradeDisputed  = "trade.disputed"
)

// Callback is the desk's word that a trade has changed. Callbacks may repeat,
// come in any order, or never come.
type Callback struct {
	Type      string    `json:"type"`
	Timestamp time.Time `json:"timestamp"`
	Data      Trade     `json:"data"`
}

// CallbackType names the callback that announces the status. An open trade has none.
func (s Status) CallbackType() string {
	switch s {
	case StatusCompleted:
		return TradeCompleted
	case StatusCancelled:
		return TradeCancelled
	case StatusExpired:
		return TradeExpired
	case StatusDisputed:
		return TradeDisputed
	default:
		return ""
	}
}

// ParseCallback verifies and reads a callback. Its errors are httpjson.ErrSignature
// or httpjson.ErrMalformed. In the result, Type always agrees with Data.Status.
func ParseCallback(secret string, header http.Header, body []byte) (Callback, error) {
	if err := httpjson.Verify(secret, header, body); err != nil {
		return Callback{}, err
	}
	var callback Callback
	if err := httpjson.Unmarshal(body, &callback); err != nil {
		return Callback{}, err
	}
	if err := callback.Data.read(); err != nil {
		return Callback{}, err
	}
	if callback.Type == "" || callback.Type != callback.Data.Status.CallbackType() {
		return Callback{}, httpjson.Malformed("type %q does not go with status %s", httpjson.Tidy(callback.Type), callback.Data.Status)
	}
	return callback, nil
}
