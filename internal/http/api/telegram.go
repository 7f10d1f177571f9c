package api

import (
	"context"
	"net/http"

	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/view"
)

func (s *server) telegramRoutes() {
	post(s, route{
		who: forSeller, at: "POST /telegram-link", id: "createTelegramLink", status: http.StatusCreated, summary: "Get a link that turns on your Telegram notices",
		doc: "It lasts 15 minutes, works once, and replaces any earlier link.", faults: []fault.Code{fault.TelegramUnavailable, fault.MemberClosed},
	}, onCaller(s.Notices.ChatLink), s.Notices.ChatLinkOf)
	handle(s, route{who: forSeller, at: "DELETE /telegram-link", id: "unlinkTelegram", summary: "Stop your Telegram notices"},
		onCaller(func(ctx context.Context, who actor.Actor) (view.Member, error) {
			if err := s.Notices.Unlink(ctx, who); err != nil {
				return view.Member{}, err
			}
			return s.Partners.Member(ctx, who, who.UserID)
		}))
}
