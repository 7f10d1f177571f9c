package notify

import (
	"context"
	"errors"
	"time"

	"github.com/riverqueue/river"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/remote/telegram"
)

// leaseSeconds is how long a turn may take before its process is given up for dead. It allows for
// one [telegram.CallTimeout].
const leaseSeconds = 20

// TurnJob does whatever one advertiser has to do now.
type TurnJob struct {
	PartnerID int64 `json:"partnerId"`
	Turn      int64 `json:"turn"`
}

// Kind names the job to River.
func (TurnJob) Kind() string { return "advertiser_turn" }

// InsertOpts allows one attempt: when a job fails or dies, its lease runs out and a new turn starts.
func (TurnJob) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: telegram.Queue, MaxAttempts: 1}
}

func (job TurnJob) actor() actor.Actor {
	return actor.Actor{Role: actor.System, PartnerID: job.PartnerID}
}

// Sweep starts a turn for each advertiser that has something to do. Otherwise it only reads.
func (s *Advertisers) Sweep(ctx context.Context) error {
	due, err := s.pool.AdvertiserListDue(ctx, s.settings.Get().MinKRW())
	if len(due) == 0 {
		return err
	}
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		for _, a := range due {
			p := db.AdvertiserStartTurnParams{PartnerID: a.PartnerID, Turn: a.Turn, LeaseSeconds: leaseSeconds}
			started, err := tx.AdvertiserStartTurn(ctx, p)
			if err != nil {
				return err
			}
			if started > 0 {
				tx.Enqueue(TurnJob{PartnerID: a.PartnerID, Turn: a.Turn + 1}, nil)
			}
		}
		return nil
	})
}

// TakeTurn runs a [TurnJob]: it sees the last link off, and posts the next if it may.
func (s *Advertisers) TakeTurn(ctx context.Context, job TurnJob) error {
	now, _, err := s.read(ctx, job.PartnerID)
	if err != nil || now.Advertiser.Turn != job.Turn {
		return err
	}
	if now.Unwanted || now.Ended {
		if err := s.dropLink(ctx, job, *now.LinkCode); err != nil {
			return err
		}
		if now, _, err = s.read(ctx, job.PartnerID); err != nil {
			return err
		}
	}
	var rest time.Duration
	if now.Free {
		if rest, err = s.postNext(ctx, job, now); err != nil {
			return err
		}
	}
	return s.pool.AdvertiserEndTurn(ctx, db.AdvertiserEndTurnParams{PartnerID: job.PartnerID, Turn: job.Turn, RestSeconds: int32(rest / time.Second)})
}

// dropLink cancels the advertiser's link unless it has ended, counts it, and has its post edited.
func (s *Advertisers) dropLink(ctx context.Context, job TurnJob, code string) error {
	if _, err := s.market.CancelLink(ctx, job.actor(), code); err != nil && !errors.Is(err, fault.StateConflict) {
		return err
	}
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		dropped, err := tx.AdvertiserDropLink(ctx, db.AdvertiserDropLinkParams{PartnerID: job.PartnerID, Turn: job.Turn})
		for _, link := range dropped {
			if link.PostMessageID != nil {
				tx.Enqueue(EditJob{job.PartnerID, link.LinkCode, telegram.Post{ChatID: link.PostChatID, MessageID: *link.PostMessageID}}, nil)
			}
		}
		return err
	})
}
