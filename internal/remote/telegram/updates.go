package telegram

import (
	"context"
	"net/url"
	"strconv"
	"strings"

	"dari/internal/remote/httpjson"
)

// StartURL is the link that opens the bot's chat, and sends it "/start payload". A bot cannot write
// to a person until they have written to it. The payload has at most 64 of A-Za-z0-9_-.
func (c *Client) StartURL(ctx context.Context, payload string) (string, error) {
	if c.name.Load() == nil {
		var me struct {
			Username string `json:"username"`
		}
		if err := c.call(ctx, "getMe", struct{}{}, &me); err != nil {
			return "", err
		}
		if !httpjson.Plain(me.Username) {
			return "", httpjson.Malformed("the bot has no username")
		}
		c.name.Store(&me.Username)
	}
	return "https://t.me/" + url.PathEscape(*c.name.Load()) + "?start=" + payload, nil
}

// Start is a person's opening of a [Client.StartURL].
type Start struct {
	ChatID  string
	Payload string
}

// Starts reads up to 100 updates from offset on, which makes Telegram forget the earlier ones. It
// returns the starts among them, and the offset to read from next. Only one caller may read at a time.
func (c *Client) Starts(ctx context.Context, offset int64) (starts []Start, next int64, err error) {
	var updates []struct {
		ID      int64 `json:"update_id"`
		Message struct {
			Text string `json:"text"`
			Chat struct {
				ID   int64  `json:"id"`
				Type string `json:"type"`
			} `json:"chat"`
		} `json:"message"`
	}
	if err := c.call(ctx, "getUpdates", map[string]any{"offset": offset, "allowed_updates": []string{"message"}}, &updates); err != nil {
		return nil, offset, err
	}
	// After a quiet week Telegram numbers updates afresh, so an offset is kept only until it has been sent.
	for _, u := range updates {
		next = max(next, u.ID+1)
		if payload, found := strings.CutPrefix(u.Message.Text, "/start "); found && u.Message.Chat.Type == "private" {
			starts = append(starts, Start{ChatID: strconv.FormatInt(u.Message.Chat.ID, 10), Payload: payload})
		}
	}
	return starts, next, nil
}
