package notify

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/riverqueue/river"

	"dari/db"
	"dari/internal/event"
	"dari/internal/pg"
	"dari/internal/remote/telegram"
	"dari/internal/secret"
	"dari/internal/settings"
	"dari/internal/view"
)

// A seller's notice is about a clock of minutes, so one that is later than this would only mislead.
const sellerPatience = 10 * time.Minute

// Notices queues and sends the notices.
type Notices struct {
	pool      *pg.Pool
	settings  *settings.Cache
	signer    *secret.Signer
	bot       *telegram.Client
	publicURL string
}

// NewNotices makes the service. With a nil bot it sends nothing.
func NewNotices(pool *pg.Pool, cfg *settings.Cache, signer *secret.Signer, bot *telegram.Client, publicURL string) *Notices {
	return &Notices{pool: pool, settings: cfg, signer: signer, bot: bot, publicURL: publicURL}
}

// NoticeJob sends the notice of one event. The chat and the text are looked up when it runs.
type NoticeJob struct {
	EventID int64 `json:"eventId"`
	// FormerChat sends an account's change to the chat that was replaced with it, which a thief would do.
	FormerChat bool `json:"formerChat,omitempty"`
}

// Kind names the job to River.
func (NoticeJob) Kind() string { return "notice" }

// InsertOpts retries for about a day, and lets advertisers go first.
func (NoticeJob) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: telegram.Queue, MaxAttempts: 13, Priority: 2}
}

// Queue is the [event.Subscriber] that makes a job for each event that somebody's chat should get.
func (s *Notices) Queue(ctx context.Context, tx *pg.Tx, batch []event.Published) error {
	if s.bot == nil {
		return nil
	}
	var forSellers db.NoticeListWantedParams
	for _, e := range batch {
		kind := view.EventType(e.Type)
		if kind == view.MemberAccountChanged {
			tx.Enqueue(NoticeJob{EventID: e.ID, FormerChat: true}, nil)
		}
		switch {
		case e.PartnerID == 0 && forOperator[kind] != nil && s.settings.Get().OperatorChatID != "":
			tx.Enqueue(NoticeJob{EventID: e.ID}, nil)
		case e.MemberID != 0 && forSeller[kind] != nil:
			forSellers.EventIDs, forSellers.MemberIDs = append(forSellers.EventIDs, e.ID), append(forSellers.MemberIDs, e.MemberID)
		}
	}
	if len(forSellers.EventIDs) == 0 {
		return nil
	}
	ids, err := tx.NoticeListWanted(ctx, forSellers)
	for _, id := range ids {
		tx.Enqueue(NoticeJob{EventID: id}, nil)
	}
	return err
}

// Send runs a [NoticeJob]. A message whose outcome is unknown is sent again: a rare double does less harm
// than a payment that nobody hears of.
func (s *Notices) Send(ctx context.Context, job NoticeJob) error {
	row, err := s.pool.NoticeGet(ctx, job.EventID)
	switch {
	case err != nil:
		return err
	case row.Event.PartnerID == nil:
		return afterAlerts(row, s.sendToOperator(ctx, row.Event))
	case job.FormerChat:
		return s.sendToFormerChat(ctx, row.Event)
	case row.MemberChatID == "" || row.Now.Sub(row.Event.CreatedAt) > sellerPatience:
		return nil
	}
	text, err := forSeller[view.EventType(row.Event.Type)](view.EventData(row.Event))
	if err != nil {
		return err
	}
	post, sendErr := s.deliver(ctx, row.MemberChatID, text)
	refused := telegram.Unreachable(sendErr)
	if news := (refused && !row.NoticesRefused) || (sendErr == nil && row.NoticesRefused); !news && post.ChatID == row.MemberChatID {
		return sendErr
	}
	return errors.Join(sendErr, s.pool.Tx(ctx, func(tx *pg.Tx) error {
		id := *row.Event.MemberID
		pg.Queue(tx, (*db.Queries).NoticeMoveMemberChat, db.NoticeMoveMemberChatParams{ID: id, OldChatID: row.MemberChatID, NewChatID: post.ChatID})
		changed, err := tx.TelegramSetRefused(ctx, db.TelegramSetRefusedParams{ID: id, ChatID: post.ChatID, Refused: refused})
		if refused {
			emitAbout(tx, view.MemberNoticesRefused, changed)
		}
		return err
	}))
}

// afterAlerts has the notice of a case that finds the chat full wait longer each time. A backlog of them then
// leaves the next free places to alerts, and is not tried all over again each minute.
func afterAlerts(row db.NoticeGetRow, sendErr error) error {
	wait := telegram.RetryAfter(sendErr)
	if wait == 0 || view.EventType(row.Event.Type) == view.AlertRaised {
		return sendErr
	}
	return tooSoon(wait + row.Now.Sub(row.Event.CreatedAt))
}

func (s *Notices) sendToFormerChat(ctx context.Context, e db.Event) error {
	var change view.AccountChange
	if err := json.Unmarshal(view.EventData(e), &change); err != nil || change.FormerTelegramChatID == "" {
		return err
	}
	_, err := s.deliver(ctx, change.FormerTelegramChatID, accountChanged)
	return err
}

// deliver sends a message if the chat's pace allows.
func (s *Notices) deliver(ctx context.Context, chatID, text string) (telegram.Post, error) {
	if err := pace(ctx, s.pool, chatID); err != nil {
		return telegram.Post{ChatID: chatID}, err
	}
	post, err := s.bot.Deliver(ctx, chatID, text)
	return post, heed(ctx, s.pool, chatID, err)
}

func (s *Notices) sendToOperator(ctx context.Context, e db.Event) error {
	chatID := s.settings.Get().OperatorChatID
	text, err := forOperator[view.EventType(e.Type)](view.EventData(e))
	if err != nil || chatID == "" {
		return err
	}
	post, sendErr := s.deliver(ctx, chatID, text+"\n\n"+telegram.Escape(view.ConsoleURL(s.publicURL, e)))
	if post.ChatID == chatID && !telegram.Hopeless(sendErr) {
		return sendErr
	}
	return errors.Join(sendErr, s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.Queue(tx, (*db.Queries).NoticeMoveOperatorChat, db.NoticeMoveOperatorChatParams{OldChatID: chatID, NewChatID: post.ChatID})
		// This alert's own notice fails too, and then finds it open.
		if telegram.Hopeless(sendErr) {
			event.Raise(tx, event.Alert{Kind: view.AlertOperatorChatFailing, Message: "The operator's chat cannot be posted to: " + sendErr.Error()})
		}
		return nil
	}))
}
