// Package telegram sends and edits messages, and reads who has started the bot, through the Telegram Bot API.
// The bot's token is part of every URL, and appears in no error.
package telegram

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"

	"dari/internal/remote/httpjson"
)

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")

// Escape makes text safe to put in a message's HTML, attributes included.
func Escape(text string) string { return escaper.Replace(text) }

// Client speaks for one bot. It never retries.
type Client struct {
	api   httpjson.API
	token string
	name  atomic.Pointer[string]
}

// New returns the client of the bot with this token, at the Bot API's baseURL.
func New(baseURL, token string) *Client {
	return &Client{api: httpjson.NewAPI(baseURL, ""), token: token}
}

type message struct {
	ChatID    string `json:"chat_id"`
	MessageID int64  `json:"message_id,omitempty"`
	Text      string `json:"text"`
	ParseMode string `json:"parse_mode"`
	Preview   struct {
		Disabled bool `json:"is_disabled"`
	} `json:"link_preview_options"`
}

// Send posts html, with no link preview, and returns the message's id. chatID is
// a number or an @name. Telegram has no idempotency key: after an error that is
// not an ErrRefused, the message may have been posted.
func (c *Client) Send(ctx context.Context, chatID, html string) (messageID int64, err error) {
	return c.write(ctx, "sendMessage", message{ChatID: chatID, Text: html})
}

// Edit replaces a message's text. Repeating an edit is no error.
func (c *Client) Edit(ctx context.Context, chatID string, messageID int64, html string) error {
	_, err := c.write(ctx, "editMessageText", message{ChatID: chatID, MessageID: messageID, Text: html})
	if refusal, ok := errors.AsType[*Error](err); ok && strings.Contains(refusal.Description, "message is not modified") {
		return nil
	}
	return err
}

func (c *Client) write(ctx context.Context, method string, msg message) (int64, error) {
	msg.ParseMode, msg.Preview.Disabled = "HTML", true
	var written struct {
		MessageID int64 `json:"message_id"`
	}
	err := c.call(ctx, method, msg, &written)
	if err == nil && written.MessageID <= 0 {
		err = httpjson.Malformed("telegram %s: the reply has no message", method)
	}
	return written.MessageID, err
}

func (c *Client) call(ctx context.Context, method string, in, result any) error {
	ctx, cancel := context.WithTimeout(ctx, CallTimeout)
	defer cancel()
	reply, err := c.api.Send(ctx, http.MethodPost, "/bot"+c.token+"/"+method, in)
	// A proxy's error page, or a server that is not HTTP at all, may echo the URL.
	if err != nil && strings.Contains(err.Error(), c.secret()) {
		err = errors.New(strings.ReplaceAll(err.Error(), c.secret(), "[token]"))
	}
	if err == nil {
		reply.Body = bytes.ReplaceAll(reply.Body, []byte(c.secret()), []byte("[token]"))
		err = readReply(reply, result)
	}
	if err != nil {
		return fmt.Errorf("telegram %s: %w", method, err)
	}
	return nil
}

// secret is the token without the bot's public id, and so without the colon
// that an echo might have percent-encoded.
func (c *Client) secret() string { return c.token[strings.LastIndexByte(c.token, ':')+1:] }
