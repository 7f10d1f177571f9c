package notify

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"dari/db"
	"dari/internal/pg"
	"dari/internal/remote/telegram"
	"dari/internal/settings"
)

// wholeBot stands beside the chats for the limit on all of them together.
const wholeBot = "bot"

// limitsOn gives Telegram's limits on a message to this chat, with a little to spare: about 20 a minute
// to a group, one a second to a person, and 30 a second in all.
func limitsOn(chatID string) []db.TelegramPaceTakeParams {
	chat := db.TelegramPaceTakeParams{Chat: chatID, Most: 3, PeriodSeconds: 3}
	if strings.HasPrefix(chatID, "-") || strings.HasPrefix(chatID, "@") {
		chat.Most, chat.PeriodSeconds = 20, 65
	}
	return []db.TelegramPaceTakeParams{chat, {Chat: wholeBot, Most: 25, PeriodSeconds: 1}}
}

// pace counts a message that is about to be sent. If it is too soon, the error is the 429 that Telegram would give.
func pace(ctx context.Context, pool *pg.Pool, chatID string) error {
	return pool.Tx(ctx, func(tx *pg.Tx) error {
		for _, limit := range limitsOn(chatID) {
			taken, err := tx.TelegramPaceTake(ctx, limit)
			if err != nil {
				return err
			}
			if taken == 0 {
				wait, err := tx.TelegramPaceWait(ctx, db.TelegramPaceWaitParams{Chat: limit.Chat, Most: limit.Most, PeriodSeconds: limit.PeriodSeconds})
				return errors.Join(err, tooSoon(settings.Seconds(wait)))
			}
		}
		return nil
	})
}

func tooSoon(wait time.Duration) error {
	return &telegram.Error{Code: http.StatusTooManyRequests, Description: "paced", RetryAfter: wait}
}

// heed holds back all messages to a chat for as long as Telegram's answer asks, and returns that answer.
func heed(ctx context.Context, pool *pg.Pool, chatID string, answer error) error {
	if wait := telegram.RetryAfter(answer); wait > 0 {
		return errors.Join(answer, pool.TelegramPaceHold(ctx, db.TelegramPaceHoldParams{Chat: chatID, HoldSeconds: int32(wait / time.Second)}))
	}
	return answer
}
