package sandbox

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	botName = "dari_sandbox_bot"
	// groupLimit is how many messages a group takes in a minute.
	groupLimit = 20
)

// TelegramSettings say how closely the stand-in follows Telegram.
type TelegramSettings struct {
	// Strict refuses to write first to a person or to write to a @name, and limits a group's messages.
	Strict bool `json:"strict"`
}

// ChatUpdate is something that a person does in their chat with the bot.
type ChatUpdate struct {
	ChatID Text `json:"chatId"`
	// Text is what they write, such as "/start abc". Writing lifts a block.
	Text string `json:"text,omitempty"`
	// Block makes them block the bot instead.
	Block bool `json:"block,omitempty"`
}

// SetTelegram replaces Telegram's settings.
func (c *Control) SetTelegram(ctx context.Context, settings TelegramSettings) error {
	return c.call(ctx, http.MethodPut, "/telegram", settings, nil)
}

// UpdateChat has a person write to the bot, or block it.
func (c *Control) UpdateChat(ctx context.Context, update ChatUpdate) error {
	return c.call(ctx, http.MethodPost, "/telegram/updates", update, nil)
}

func (c *chat) set(_ request, in TelegramSettings) reply {
	c.Lock()
	defer c.Unlock()
	c.strict = in.Strict
	return ok(in)
}

func (c *chat) update(_ request, in ChatUpdate) reply {
	id, err := strconv.ParseInt(string(in.ChatID), 10, 64)
	if err != nil || id <= 0 {
		return invalid("chatId must be a person's, which is a positive number")
	}
	c.Lock()
	defer c.Unlock()
	if c.blocks[string(in.ChatID)] = in.Block; !in.Block {
		c.lastUpdate++
		c.updates = append(c.updates, chatUpdate{c.lastUpdate, map[string]any{"text": in.Text, "chat": map[string]any{"id": id, "type": "private"}}})
	}
	return jsonReply(http.StatusCreated, in)
}

type chatUpdate struct {
	ID      int64          `json:"update_id"`
	Message map[string]any `json:"message"`
}

func (c *chat) getUpdates(r request) reply {
	var in struct{ Offset int64 }
	if json.Unmarshal(r.body, &in) != nil {
		return botRefusal("can't parse the request")
	}
	c.Lock()
	defer c.Unlock()
	c.updates = slices.DeleteFunc(c.updates, func(u chatUpdate) bool { return u.ID < in.Offset })
	return botResult(append([]chatUpdate{}, c.updates[:min(len(c.updates), 100)]...))
}

// refusal is Telegram's answer to a new message that the chat does not take. The caller holds the lock.
func (c *chat) refusal(chatID string) *reply {
	blocks, hasWritten := c.blocks[chatID]
	switch {
	case blocks:
		return new(botError(http.StatusForbidden, "Forbidden: bot was blocked by the user", nil))
	case !c.strict || hasWritten:
		return nil
	case strings.HasPrefix(chatID, "@"):
		return new(botRefusal("chat not found"))
	case !strings.HasPrefix(chatID, "-"):
		return new(botError(http.StatusForbidden, "Forbidden: bot can't initiate conversation with a user", nil))
	}
	recent := 0
	for _, m := range c.messages {
		if m.ChatID == chatID && time.Since(m.SentAt) < time.Minute {
			recent++
		}
	}
	if recent >= groupLimit {
		return new(tooManyRequests(60))
	}
	return nil
}
