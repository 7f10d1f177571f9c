package telegram

import (
	"context"
	"errors"
	"strings"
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
	post.ChatID, err = follow(chatID, func(chatID string) (err error) {
		post.MessageID, err = c.Send(ctx, chatID, html)
		return err
	})
	return post, err
}

// Revise is [Client.Edit] that follows the chat as [Client.Deliver] does, and returns where it is now.
func (c *Client) Revise(ctx context.Context, post Post, html string) (chatID string, err error) {
	return follow(post.ChatID, func(chatID string) error { return c.Edit(ctx, chatID, post.MessageID, html) })
}

func follow(chatID string, call func(chatID string) error) (string, error) {
	err := call(chatID)
	if refusal, ok := errors.AsType[*Error](err); ok && refusal.MigrateTo != "" {
		return refusal.MigrateTo, call(refusal.MigrateTo)
	}
	return chatID, err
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

// Unreachable reports whether err says that the chat itself takes nothing from the bot.
func Unreachable(err error) bool {
	refusal, ok := errors.AsType[*Error](err)
	return ok && (errors.Is(refusal, ErrForbidden) || strings.Contains(refusal.Description, "chat not found"))
}
