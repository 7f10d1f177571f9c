package api

import (
	"context"
	"net/http"

	"dari/internal/actor"
	"dari/internal/fault"
)

func (s *server) telegramRoutes() {
	post(s, route{
		who: forSeller, at: "POST /telegram-link", id: "createTelegramLink", status: http.StatusCreated, summary: "Get a link that turns on your Telegram notices",
		doc: "It lasts 15 minutes, works once, and replaces any earlier link.", faults: []fault.Code{fault.TelegramUnavailable},
	}, onCaller(s.Notices.ChatLink), s.Notices.ChatLinkOf)
	remove(s, route{who: forSeller, at: "DELETE /telegram-link", id: "unlinkTelegram", summary: "Stop your Telegram notices"},
		func(ctx context.Context, who actor.Actor, _ *none) error { return s.Notices.Unlink(ctx, who) })
}
