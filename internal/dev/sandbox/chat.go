package sandbox

import (
	"encoding/json"
	"html"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode/utf16"
)

const maxMessageLength = 4096

var (
	telegramTag    = regexp.MustCompile(`</?(?:b|strong|i|em|u|ins|s|strike|del|code|pre|blockquote|tg-spoiler)>|<a href="[^"<>]*">|</a>`)
	telegramEntity = regexp.MustCompile(`&(?:amp|lt|gt|quot|#[0-9]+|#x[0-9a-fA-F]+);`)
)

// Message is a Telegram message as it stands after any edits.
type Message struct {
	MessageID int64  `json:"messageId"`
	ChatID    string `json:"chatId"`
	// Text is as it was sent, HTML and all; PlainText is what a reader sees.
	Text      string    `json:"text"`
	PlainText string    `json:"plainText"`
	Edited    bool      `json:"edited"`
	SentAt    time.Time `json:"sentAt"`
}

// chat is Telegram. A message's id is its place in messages, from 1.
type chat struct {
	sync.Mutex
	messages []Message

	strict bool
	// blocks has each person who has written to the bot or blocked it, and says whether they block it now.
	blocks     map[string]bool
	updates    []chatUpdate
	lastUpdate int64
}

func (s *Sandbox) mountChat() {
	c := &s.chat
	c.blocks = map[string]bool{}
	s.serve(Telegram, "me", "POST /telegram/{bot}/getMe", s.asBot(func(request) reply {
		return botResult(map[string]any{"is_bot": true, "username": botName})
	}))
	s.serve(Telegram, "updates", "POST /telegram/{bot}/getUpdates", s.asBot(c.getUpdates))
	s.handle("PUT /control/telegram", withBody(c.set))
	s.handle("POST /control/telegram/updates", withBody(c.update))
	s.serve(Telegram, "send", "POST /telegram/{bot}/sendMessage", s.asBot(withMessage(c.send)))
	s.serve(Telegram, "edit", "POST /telegram/{bot}/editMessageText", s.asBot(withMessage(c.edit)))
	s.handle("GET /control/telegram/messages", func(r request) reply {
		chatID := r.URL.Query().Get("chatId")
		c.Lock()
		defer c.Unlock()
		return pageOf(r, c.messages, func(m Message) bool { return fits(chatID, m.ChatID) })
	})
}

func (s *Sandbox) asBot(h handler) handler {
	return func(r request) reply {
		if r.PathValue("bot") != "bot"+s.botToken() {
			return botError(http.StatusUnauthorized, "Unauthorized", nil)
		}
		return h(r)
	}
}

func withMessage(apply func(Message, Fault) reply) handler {
	return func(r request) reply {
		var in struct {
			ChatID    Text   `json:"chat_id"`
			MessageID int64  `json:"message_id"`
			Text      string `json:"text"`
			ParseMode string `json:"parse_mode"`
		}
		switch f := r.fault; {
		case json.Unmarshal(r.body, &in) != nil || in.ChatID == "":
			return botRefusal("chat not found")
		case f.RetryAfter > 0:
			return tooManyRequests(f.RetryAfter)
		case f.Forbidden:
			return botError(http.StatusForbidden, "Forbidden: bot was kicked from the group chat", nil)
		case f.MigrateTo != 0 && string(in.ChatID) != strconv.FormatInt(f.MigrateTo, 10):
			return botError(http.StatusBadRequest, "Bad Request: group chat was upgraded to a supergroup chat",
				map[string]int64{"migrate_to_chat_id": f.MigrateTo})
		}

		plain := in.Text
		if in.ParseMode == "HTML" {
			plain = telegramTag.ReplaceAllString(in.Text, "")
			if strings.ContainsAny(telegramEntity.ReplaceAllString(plain, ""), "<>&") {
				return botRefusal("can't parse entities")
			}
			plain = html.UnescapeString(plain)
		}
		if strings.TrimSpace(plain) == "" {
			return botRefusal("message text is empty")
		}
		if len(utf16.Encode([]rune(plain))) > maxMessageLength {
			return botRefusal("message is too long")
		}
		return apply(Message{MessageID: in.MessageID, ChatID: string(in.ChatID), Text: in.Text, PlainText: plain}, r.fault)
	}
}

func (c *chat) send(m Message, _ Fault) reply {
	c.Lock()
	defer c.Unlock()
	if refusal := c.refusal(m.ChatID); refusal != nil {
		return *refusal
	}
	m.MessageID, m.SentAt = int64(len(c.messages)+1), time.Now().UTC()
	c.messages = append(c.messages, m)
	return botMessage(m)
}

func (c *chat) edit(in Message, fault Fault) reply {
	c.Lock()
	defer c.Unlock()
	// A chat that has migrated takes its messages along.
	if in.MessageID < 1 || in.MessageID > int64(len(c.messages)) || (c.messages[in.MessageID-1].ChatID != in.ChatID && fault.MigrateTo == 0) {
		return botRefusal("message to edit not found")
	}
	m := &c.messages[in.MessageID-1]
	if m.Text == in.Text {
		return botRefusal("message is not modified")
	}
	m.Text, m.PlainText, m.Edited = in.Text, in.PlainText, true
	return botMessage(*m)
}

func botResult(result any) reply { return ok(map[string]any{"ok": true, "result": result}) }

func botMessage(m Message) reply {
	return botResult(map[string]any{"message_id": m.MessageID, "date": m.SentAt.Unix(), "text": m.PlainText})
}

func tooManyRequests(seconds int) reply {
	return botError(http.StatusTooManyRequests, "Too Many Requests: retry after "+strconv.Itoa(seconds), map[string]int64{"retry_after": int64(seconds)})
}

func botRefusal(cause string) reply {
	return botError(http.StatusBadRequest, "Bad Request: "+cause, nil)
}

func botError(status int, description string, parameters map[string]int64) reply {
	body := map[string]any{"ok": false, "error_code": status, "description": description}
	if parameters != nil {
		body["parameters"] = parameters
	}
	return jsonReply(status, body)
}
