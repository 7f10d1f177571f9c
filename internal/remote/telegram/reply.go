package telegram

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"dari/internal/remote/httpjson"
)

// maxRetrySeconds keeps an absurd retry_after from silencing a chat for good.
const maxRetrySeconds = 24 * 60 * 60

var (
	// ErrRefused matches every *Error: the message was certainly not posted.
	ErrRefused = httpjson.ErrRefused
	// ErrForbidden means that the bot was blocked or removed from the chat. Retrying cannot help.
	ErrForbidden = errors.New("the bot may not post in this chat")
)

// Error is Telegram's refusal of a message.
type Error struct {
	Code        int
	Description string
	// RetryAfter is positive if the bot is posting too fast.
	RetryAfter time.Duration
	// MigrateTo is the chat's new id, if a group has become a supergroup.
	MigrateTo string
}

func (e *Error) Error() string { return fmt.Sprintf("%d %s", e.Code, e.Description) }

// Is matches ErrRefused, and ErrForbidden for a 403.
func (e *Error) Is(target error) bool {
	return target == ErrRefused || target == ErrForbidden && e.Code == http.StatusForbidden
}

func readReply(reply httpjson.Reply, result any) error {
	var body struct {
		OK          bool            `json:"ok"`
		Result      json.RawMessage `json:"result"`
		Code        int             `json:"error_code"`
		Description string          `json:"description"`
		Parameters  struct {
			RetryAfter int64 `json:"retry_after"`
			MigrateTo  int64 `json:"migrate_to_chat_id"`
		} `json:"parameters"`
	}
	if err := httpjson.Unmarshal(reply.Body, &body); err != nil {
		return fmt.Errorf("HTTP %d: %w", reply.Status, err)
	}
	if body.OK {
		return httpjson.Unmarshal(body.Result, result)
	}
	if body.Code < 400 || body.Code >= 500 {
		return fmt.Errorf("HTTP %d with no result: %s", reply.Status, httpjson.Tidy(body.Description))
	}

	refusal := &Error{Code: body.Code, Description: httpjson.Tidy(body.Description)}
	if body.Code == http.StatusTooManyRequests {
		refusal.RetryAfter = time.Duration(min(max(body.Parameters.RetryAfter, 1), maxRetrySeconds)) * time.Second
	}
	if body.Parameters.MigrateTo != 0 {
		refusal.MigrateTo = strconv.FormatInt(body.Parameters.MigrateTo, 10)
	}
	return refusal
}
