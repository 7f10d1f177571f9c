package telegram

import (
	"context"
	"errors"
	"time"

	"dari/internal/input"
)

// Queue is the River queue of the jobs that call Telegram. Only a process with a bot works it.
const Queue = "telegram"

// CallTimeout is how long a job waits for Telegram.
const CallTimeout = 10 * time.Second

// Clock is a time of day as a message shows it, in Korean time.
func Clock(t time.Time) string { return t.In(input.Seoul).Format("15:04") }

// Post is a message in a chat.
type Post struct {
	ChatID    string `json:"chatId"`
	MessageID int64  `json:"messageId"`
}

// Deliver is [Client.Send] that follows a group which has become a supergroup. The post's ChatID is
// where the chat is now, even with an error: the caller should keep it.
func (c *Client) Deliver(ctx context.Context, chatID, html string) (post Post, err error) {
	ctx, cancel := context.WithTimeout(ctx, CallTimeout)
	defer cancel()
	post.ChatID = chatID
	post.MessageID, err = c.Send(ctx, chatID, html)
	if refusal, ok := errors.AsType[*Error](err); ok && refusal.MigrateTo != "" {
		post.ChatID = refusal.MigrateTo
		post.MessageID, err = c.Send(ctx, post.ChatID, html)
	}
	return post, err
}

// RetryAfter is how long Telegram asked the bot to wait, if it did.
func RetryAfter(err error) time.Duration {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.RetryAfter
	}
	return 0
}

// Hopeless reports whether err is a refusal that waiting will not cure, such as a wrong chat or token.
func Hopeless(err error) bool { return errors.Is(err, ErrRefused) && RetryAfter(err) == 0 }
