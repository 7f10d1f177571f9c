package trade

import (
	"context"
	"errors"
	"time"

	"github.com/riverqueue/river"

	"dari/db"
	"dari/internal/remote/lp"
)

// CleanUpJob cancels every trade under an escrow's key but the attached one.
type CleanUpJob struct {
	Key string `json:"key"`
}

// Kind names the job to River.
func (CleanUpJob) Kind() string { return "escrow_clean_up" }

// InsertOpts gives the job's defaults to River.
func (CleanUpJob) InsertOpts() river.InsertOpts { return river.InsertOpts{Queue: QueueLP, Priority: 3} }

const (
	// A create whose reply was lost may land at the LP at any time within this.
	lateCreateWindow = 10 * time.Minute
	// For this long, an LP that does not answer is asked again.
	cleanUpWindow = 7 * 24 * time.Hour
)

// CleanUp runs a [CleanUpJob] of the given age, and says how soon to run it again, if at all.
func (s *Service) CleanUp(ctx context.Context, job CleanUpJob, age time.Duration) (again time.Duration, err error) {
	again = max(time.Second, age/4)
	e, err := s.pool.EscrowGet(ctx, job.Key)
	switch {
	case err != nil:
	case e.Status == db.EscrowStatusREQUESTED: // any trade under the key may yet be the attached one
		return again, nil
	case !e.NeedsCleanUp:
		return 0, nil
	default:
		err = s.cancelUnwanted(ctx, e)
	}
	switch {
	case err == nil && age > lateCreateWindow:
		return 0, nil
	case err != nil && age > cleanUpWindow:
		return 0, err
	case err != nil:
		s.log.InfoContext(ctx, "unwanted trades could not be checked for", "key", job.Key, "error", err)
		return min(again, time.Minute), nil
	default:
		return again, nil
	}
}

func (s *Service) cancelUnwanted(ctx context.Context, e db.Escrow) error {
	if s.lp == nil {
		return errors.New("this process has no LP configured")
	}
	trades, err := callLP(ctx, s, s.lp.Find, e.Key)
	for _, trade := range trades {
		wanted := e.TradeID != nil && *e.TradeID == trade.EscrowID && (running(&e) || e.Status == db.EscrowStatusCOMPLETED)
		var failed error
		switch {
		case wanted:
		case trade.Status == lp.StatusOpen:
			_, failed = callLP(ctx, s, s.lp.Cancel, trade.EscrowID)
		case trade.Status == lp.StatusCompleted:
			_, failed = s.applyLPTrade(ctx, trade)
		}
		err = errors.Join(err, failed)
	}
	return err
}
