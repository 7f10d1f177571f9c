package trade

import (
	"context"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"dari/db"
)

// QueueLP is the River queue for work that waits on the liquidity provider.
const QueueLP = "lp"

// MatchJob carries on matching an order. It is tried once: an attempt that dies is taken over.
type MatchJob struct {
	OrderCode string `json:"orderCode"`
	// Attempt, if set, has been through phase 1 already.
	Attempt int32 `json:"attempt,omitempty"`
}

// Kind names the job to River.
func (MatchJob) Kind() string { return "order_match" }

// InsertOpts gives the job's defaults to River.
func (MatchJob) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: QueueLP, MaxAttempts: 1}
}

// Match runs a [MatchJob].
func (s *Service) Match(ctx context.Context, job MatchJob) error {
	var mine bool
	d, err := s.onOrder(ctx, job.OrderCode, func(w *work, d *depositOrder) (err error) {
		if job.Attempt == 0 {
			mine, err = w.retry(d)
		} else {
			mine = d.Status == db.DepositStatusMATCHING && d.Attempt == job.Attempt
		}
		return err
	})
	if err == nil && mine {
		_, err = s.fill(ctx, d, nil)
	}
	return err
}

// SyncJob runs [Service.SyncEscrow]. It is tried once: the escrow's sync_at is the retry.
type SyncJob struct {
	Key string `json:"key"`
}

// Kind names the job to River.
func (SyncJob) Kind() string { return "escrow_sync" }

// InsertOpts keeps a slow LP from piling up jobs for one escrow.
func (SyncJob) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: QueueLP, MaxAttempts: 1, Priority: 2, UniqueOpts: river.UniqueOpts{
		ByArgs: true, ByPeriod: 10 * time.Second,
		ByState: []rivertype.JobState{
			rivertype.JobStateAvailable, rivertype.JobStatePending, rivertype.JobStateRunning, rivertype.JobStateScheduled,
		},
	}}
}
