package notify

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"time"

	"github.com/riverqueue/river"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/remote/telegram"
	"dari/internal/secret"
	"dari/internal/view"
)

const (
	linkLife = 15 * time.Minute
	// readEvery is how often the bot's updates are read while a link waits to be opened.
	readEvery = time.Second
)

// ChatLink makes the link with which a seller starts the bot, in place of any earlier one.
func (s *Notices) ChatLink(ctx context.Context, who actor.Actor) (view.TelegramLink, error) {
	code := time.Now().Add(linkLife).UTC().Format(time.RFC3339Nano)
	link, err := s.ChatLinkOf(ctx, who, code)
	if err != nil {
		return link, err
	}
	job := AwaitStartJob{PayloadHash: secret.Hash(s.payload(who, code))}
	return link, s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, code)
		tx.Enqueue(job, nil)
		put, err := tx.TelegramLinkPut(ctx, db.TelegramLinkPutParams{MemberID: who.MemberID, PayloadHash: job.PayloadHash, ExpiresAt: link.ExpiresAt})
		if err == nil && put == 0 {
			return fault.MemberClosed
		}
		return err
	})
}

// ChatLinkOf shows a link again. Its code is the time at which it expires, so nothing secret is stored.
func (s *Notices) ChatLinkOf(ctx context.Context, who actor.Actor, code string) (link view.TelegramLink, err error) {
	if s.bot == nil {
		return link, fault.TelegramUnavailable.Because("the operator has not set up a Telegram bot")
	}
	if link.URL, err = s.bot.StartURL(ctx, s.payload(who, code)); err != nil {
		return link, fault.TelegramUnavailable.Because("Telegram did not answer").RetryIn(time.Minute)
	}
	link.ExpiresAt, err = time.Parse(time.RFC3339Nano, code)
	return link, err
}

func (s *Notices) payload(who actor.Actor, code string) string {
	return base64.RawURLEncoding.EncodeToString(s.signer.Fingerprint("telegram link", fmt.Appendf(nil, "%d %s", who.MemberID, code)))
}

// Unlink stops a seller's notices.
func (s *Notices) Unlink(ctx context.Context, who actor.Actor) error {
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		members, err := tx.TelegramUnlink(ctx, who.MemberID)
		emitAbout(tx, view.MemberTelegramUnlinked, members)
		return err
	})
}

func emitAbout(tx *pg.Tx, kind view.EventType, members []db.Member) {
	for _, m := range members {
		event.Emit(tx, event.Event{PartnerID: m.PartnerID, MemberID: m.ID, Type: kind, Data: view.NewMember(m)})
	}
}

// AwaitStartJob reads the bot's updates until one link has been opened, replaced or has expired. With no
// link waiting, Telegram is not asked at all.
type AwaitStartJob struct {
	PayloadHash []byte `json:"payloadHash"`
}

// Kind names the job to River.
func (AwaitStartJob) Kind() string { return "telegram_await_start" }

// InsertOpts retries for as long as a link lasts.
func (AwaitStartJob) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: telegram.Queue, MaxAttempts: 6}
}

// AwaitStart runs an [AwaitStartJob].
func (s *Notices) AwaitStart(ctx context.Context, job AwaitStartJob) error {
	live, err := s.pool.TelegramLinkIsLive(ctx, job.PayloadHash)
	if !live {
		return err
	}
	if err := s.readStarts(ctx); err != nil {
		return err
	}
	return river.JobSnooze(readEvery)
}

// readStarts links the chat of everyone who has opened a live link, unless another job is reading or just has.
func (s *Notices) readStarts(ctx context.Context) error {
	offsets, err := s.pool.TelegramReaderTake(ctx, leaseSeconds)
	if len(offsets) == 0 {
		return err
	}
	starts, next, readErr := s.bot.Starts(ctx, offsets[0])
	return errors.Join(readErr, s.pool.Tx(ctx, func(tx *pg.Tx) error {
		for _, start := range starts {
			members, err := tx.TelegramLinkUse(ctx, db.TelegramLinkUseParams{PayloadHash: secret.Hash(start.Payload), ChatID: start.ChatID})
			if err != nil {
				return err
			}
			emitAbout(tx, view.MemberTelegramLinked, members)
		}
		return tx.TelegramReaderRelease(ctx, next)
	}))
}
