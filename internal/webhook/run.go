package webhook

import (
	"context"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"dari/db"
	"dari/internal/pg"
	"dari/internal/vault"
)

const (
	batchSize = 200
	senders   = 8

	// linger lets deliveries gather between batches: a job or a commit for each would cost several
	// times what sending it does. A run ends after idleLimit lingers with nothing to send.
	linger    = 200 * time.Millisecond
	idleLimit = 5

	// A batch starts no request after batchWindow, so it is over well within the lease.
	batchWindow    = 2 * time.Second
	requestTimeout = 15 * time.Second
	leaseSeconds   = 22

	// A run starts no batch after runWindow, and so ends within a job's 30 seconds.
	runWindow = 10 * time.Second

	longestRest = 5 * time.Minute
	// After failureLimit failures in a row an endpoint is sent one delivery at a time, with a rest
	// after each that doubles from firstRest to lastRest, until it takes one.
	failureLimit = 20
	firstRest    = time.Second
	lastRest     = time.Minute
)

// retryDelays come after the first attempt, the second and so on: about three days in all.
var retryDelays = []time.Duration{
	5 * time.Second, 5 * time.Minute, 30 * time.Minute, 2 * time.Hour, 5 * time.Hour,
	10 * time.Hour, 14 * time.Hour, 20 * time.Hour, 24 * time.Hour,
}

// Send is one run on one endpoint.
func (s *Service) Send(ctx context.Context, job SendJob) error {
	end, err := s.drain(ctx, job)
	if pg.NoRows(err) {
		return nil // a later run has taken over
	}
	if err != nil {
		return err
	}
	end.ID, end.Run = job.EndpointID, job.Run
	return s.pool.EndpointRelease(context.WithoutCancel(ctx), end)
}

func (s *Service) drain(ctx context.Context, job SendJob) (end db.EndpointReleaseParams, err error) {
	// With no results, this only renews the lease, in case the job waited long for its turn.
	failures, err := s.record(ctx, job, nil)
	if err != nil {
		return end, err
	}
	for idle, started := 0, time.Now(); idle < idleLimit && time.Since(started) < runWindow && ctx.Err() == nil; {
		rows := int32(batchSize)
		if failures > 0 {
			rows = max(0, failureLimit-failures)
		}
		due, err := s.pool.DeliveryDue(ctx, db.DeliveryDueParams{EndpointID: job.EndpointID, Run: job.Run, RowLimit: rows, BackedOff: rows == 0})
		if err != nil {
			return end, err
		}
		if idle++; len(due) == 0 {
			time.Sleep(linger)
			continue
		}
		idle = 0
		results, err := s.sendBatch(ctx, due)
		if err == nil {
			failures, err = s.record(context.WithoutCancel(ctx), job, results)
		}
		end.RestMs = restAfter(failures).Milliseconds()
		delivered := 0
		for _, r := range results {
			end.Gone = end.Gone || r.status == http.StatusGone
			end.RestMs = max(end.RestMs, min(r.retryAfter, longestRest).Milliseconds())
			if r.problem == "" {
				delivered++
			}
		}
		if err != nil || end.Gone || end.RestMs > 0 {
			return end, err
		}
		if delivered < batchSize/2 {
			time.Sleep(linger)
		}
	}
	return end, nil
}

func restAfter(failures int32) time.Duration {
	const doublings = 6 // enough to pass lastRest
	if failures < failureLimit {
		return 0
	}
	return min(firstRest<<min(failures-failureLimit, doublings), lastRest)
}

// sendBatch returns the results of the deliveries that it tried. The others stay due.
func (s *Service) sendBatch(ctx context.Context, due []db.DeliveryDueRow) ([]result, error) {
	secrets, err := s.secrets(due[0])
	if err != nil {
		return nil, err
	}
	var (
		results = make([]result, len(due))
		taken   atomic.Int64
		failing atomic.Int32
		stop    atomic.Bool
		group   sync.WaitGroup
		started = time.Now()
	)
	for range min(senders, len(due)) {
		group.Go(func() {
			for !stop.Load() && ctx.Err() == nil && time.Since(started) < batchWindow {
				i := int(taken.Add(1)) - 1
				if i >= len(due) {
					return
				}
				results[i] = s.post(ctx, secrets, due[i])
				if failing.Add(1); results[i].problem == "" {
					failing.Store(0)
				}
				if results[i].status == http.StatusGone || results[i].retryAfter > 0 || failing.Load() >= failureLimit-senders {
					stop.Store(true)
				}
			}
		})
	}
	group.Wait()
	return results[:min(int(taken.Load()), len(due))], nil
}

func (s *Service) secrets(e db.DeliveryDueRow) ([]string, error) {
	sealed := [][]byte{e.SecretSealed}
	if e.OldSecretUntil != nil && time.Now().Before(*e.OldSecretUntil) {
		sealed = append(sealed, e.OldSecretSealed)
	}
	secrets := make([]string, len(sealed))
	for i := range sealed {
		plain, err := s.vault.Open(vault.PurposeWebhookSecret, sealed[i])
		if err != nil {
			return nil, err
		}
		secrets[i] = string(plain)
	}
	return secrets, nil
}

func (s *Service) record(ctx context.Context, job SendJob, results []result) (failures int32, err error) {
	p := db.DeliveryRecordParams{EndpointID: job.EndpointID, Run: job.Run, LeaseSeconds: leaseSeconds}
	for _, r := range results {
		if r.interrupted {
			continue
		}
		status, wait := r.next()
		p.EventIDs = append(p.EventIDs, r.eventID)
		p.Statuses = append(p.Statuses, string(status))
		p.RetryMs = append(p.RetryMs, wait.Milliseconds())
		p.HTTPStatuses = append(p.HTTPStatuses, int64(r.status))
		p.DurationsMs = append(p.DurationsMs, r.took.Milliseconds())
		p.Errors = append(p.Errors, r.problem)
	}
	return s.pool.DeliveryRecord(ctx, p)
}

// next is the delivery's status after this attempt, and the wait until another.
func (r result) next() (db.DeliveryStatus, time.Duration) {
	switch {
	case r.problem == "":
		return db.DeliveryStatusDELIVERED, 0
	case int(r.attemptsBefore) >= len(retryDelays):
		return db.DeliveryStatusFAILED, 0
	}
	delay := retryDelays[r.attemptsBefore]
	return db.DeliveryStatusPENDING, max(delay+rand.N(delay/10), r.retryAfter)
}
