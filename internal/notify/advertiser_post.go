package notify

import (
	"cmp"
	"context"
	"errors"
	"math"
	"net/http"
	"time"

	"github.com/riverqueue/river"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/remote/telegram"
	"dari/internal/trade"
	"dari/internal/view"
)

const (
	// idleRest keeps an advertiser that has sellers but may not post them, such as one whose
	// identity is over its limit, from making a job at every sweep.
	idleRest = 2 * time.Second
	// After a failed post the rest doubles from two seconds up to longestRest.
	longestRest = 5 * time.Minute
	// alertAfter is how many posts in a row may fail for a passing cause before the operator is told.
	alertAfter = 5
)

var errTurnLost = fault.StateConflict.Because("the advertiser has moved on")

// postNext reserves the oldest waiting order and posts its link. It says how long to rest afterwards.
//
// Telegram has no idempotency key, so a link is sent once at most. Unless the answer is yes and
// is stored, the link is cancelled: here, or by the next turn if this process dies.
func (s *Advertisers) postNext(ctx context.Context, job TurnJob, now state) (rest time.Duration, err error) {
	a := now.Advertiser
	withdrawOrders, err := s.pick(ctx, a)
	if len(withdrawOrders) == 0 {
		return idleRest, err
	}
	if err := pace(ctx, s.pool, a.ChatID); err != nil {
		if wait := telegram.RetryAfter(err); wait > 0 {
			return wait, nil
		}
		return 0, err
	}
	var linkID int64
	terms := trade.NewReservation{WithdrawOrderCode: withdrawOrders[0], LinkTerms: trade.LinkTerms{PartnerUserID: a.PartnerUserID}}
	link, err := s.market.Advertise(ctx, job.actor(), terms, func(tx *pg.Tx, link db.MatchingLink) error {
		linkID = link.ID
		kept, err := tx.AdvertiserKeepLink(ctx, db.AdvertiserKeepLinkParams{
			PartnerID: job.PartnerID, Turn: job.Turn, LinkID: &linkID, LeaseSeconds: leaseSeconds,
		})
		if err == nil && kept == 0 {
			return errTurnLost
		}
		return err
	})
	if err != nil {
		if errors.Is(err, fault.RateStale) {
			return idleRest, nil // the rate has its own alert
		}
		if fault.From(err).Code.Status() < http.StatusInternalServerError {
			return 0, nil // a buyer or a pause was first, and the next sweep picks again
		}
		return 0, err
	}

	post, sendErr := s.bot.Deliver(ctx, a.ChatID, postText(link))
	ctx = context.WithoutCancel(ctx) // a process that is stopping still says what came of it
	if err := s.followChat(ctx, job.PartnerID, a.ChatID, post.ChatID); err != nil {
		return 0, err
	}
	if sendErr != nil {
		return backOff(sendErr, a.Failures), errors.Join(s.dropLink(ctx, job, link.Code), s.noteFailure(ctx, job, now, sendErr))
	}
	return 0, s.pool.Tx(ctx, func(tx *pg.Tx) error {
		kept, err := tx.AdvertiserKeepPost(ctx, db.AdvertiserKeepPostParams{
			PartnerID: job.PartnerID, LinkID: &linkID, ChatID: post.ChatID, MessageID: &post.MessageID,
		})
		if kept == 0 { // this job was so slow that a later turn has dropped the link
			tx.Enqueue(EditJob{job.PartnerID, link.Code, post}, nil)
		}
		event.Clear(tx, view.AlertAdvertiserFailing, now.PartnerCode)
		return err
	})
}

// pick names the order to post next, if there is one whose link could be used.
func (s *Advertisers) pick(ctx context.Context, a db.Advertiser) ([]string, error) {
	cfg := s.settings.Get()
	buyer, err := s.pool.BuyerStanding(ctx, db.BuyerStandingParams{PartnerID: a.PartnerID, PartnerUserID: a.PartnerUserID})
	left := int64(math.MaxInt64)
	if a.PartnerUserID != "" && err == nil {
		var room trade.Room
		room, err = s.market.BuyerRoom(ctx, a.PartnerID, a.PartnerUserID)
		left = room.RemainingKRW
	}
	if err != nil || buyer.Frozen || buyer.Blocked || left < cfg.MinKRW() {
		return nil, err
	}
	return s.pool.AdvertiserPick(ctx, db.AdvertiserPickParams{
		BuyerPartnerID: a.PartnerID, BuyerUserID: a.PartnerUserID, WaitSeconds: a.WaitSeconds,
		MinKRW: cfg.MinKRW(), MaxKRW: cfg.MaxDepositKRW, LeftKRW: left,
	})
}

func backOff(cause error, earlierFailures int32) time.Duration {
	if telegram.Hopeless(cause) {
		return longestRest
	}
	return cmp.Or(telegram.RetryAfter(cause), min(2*time.Second<<min(earlierFailures, 10), longestRest))
}

func (s *Advertisers) noteFailure(ctx context.Context, job TurnJob, now state, cause error) error {
	s.log.WarnContext(ctx, "an advertiser could not post", "partner", now.PartnerCode, "error", cause)
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.Queue(tx, (*db.Queries).AdvertiserNoteFailure, db.AdvertiserNoteFailureParams{PartnerID: job.PartnerID, Turn: job.Turn, LastError: cause.Error()})
		if telegram.Hopeless(cause) || now.Advertiser.Failures+1 >= alertAfter {
			event.Raise(tx, event.Alert{
				Kind: view.AlertAdvertiserFailing, Subject: now.PartnerCode,
				Message: "The advertiser of " + now.PartnerName + " cannot post to its chat: " + cause.Error(),
			})
		}
		return nil
	})
}

// EditJob makes a post say that its link has ended.
type EditJob struct {
	PartnerID int64  `json:"partnerId"`
	LinkCode  string `json:"linkCode"`
	telegram.Post
}

// Kind names the job to River.
func (EditJob) Kind() string { return "advertiser_edit" }

// InsertOpts retries for about a day.
func (EditJob) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: telegram.Queue, MaxAttempts: 13}
}

// Edit runs an [EditJob].
func (s *Advertisers) Edit(ctx context.Context, job EditJob) error {
	link, err := s.market.Link(ctx, actor.Actor{Role: actor.System}, job.LinkCode)
	if err != nil {
		return err
	}
	if err := pace(ctx, s.pool, job.ChatID); err != nil {
		return err
	}
	chatID, err := s.bot.Revise(ctx, job.Post, endedText(link))
	return errors.Join(heed(ctx, s.pool, job.ChatID, err), s.followChat(ctx, job.PartnerID, job.ChatID, chatID))
}

// followChat stores where a chat is now, if it has moved.
func (s *Advertisers) followChat(ctx context.Context, partnerID int64, was, now string) error {
	if now == was {
		return nil
	}
	return s.pool.AdvertiserMoveChat(ctx, db.AdvertiserMoveChatParams{PartnerID: partnerID, OldChatID: was, NewChatID: now})
}
