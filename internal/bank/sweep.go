package bank

import (
	"context"
	"fmt"

	"github.com/riverqueue/river"

	"dari/db"
	"dari/internal/event"
	"dari/internal/pg"
	"dari/internal/view"
)

// The River queues of look-ups. Reported cards have their own, so that no number of others can keep them waiting.
const (
	Queue         = "bank"
	ReportedQueue = "bank_reported"
)

// Workers is how many look-ups each queue runs at once, across all processes. No more are ever queued.
var Workers = map[string]int{Queue: 500, ReportedQueue: 1000}

const (
	// workersPerBank keeps a bank that hangs from taking all of a queue's workers.
	workersPerBank = 300
	// reportedShare of the day's budget is kept for reported cards: one part in this many.
	reportedShare = 10
)

// Why a look-up was not made. Its cards learn of it as of a bank that did not answer.
const (
	withheldResting = "RESTING"
	withheldStopped = "STOPPED"
	withheldBudget  = "OVER_BUDGET"
)

// Sweep queues a look-up for each account that has a card due. With none due it is one index probe.
func (s *Service) Sweep(ctx context.Context) error {
	cfg := s.settings.Get()
	due, err := s.pool.BankPollListDue(ctx, cfg.BankPollSeconds)
	if len(due) == 0 {
		return err
	}
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		if _, err := tx.BankDayCount(ctx, 0); err != nil {
			return err
		}
		day, err := tx.BankDayGet(ctx, string(view.AlertBankStopped))
		if err != nil {
			return err
		}
		busy, err := tx.BankPollCountBusy(ctx, 0)
		if err != nil {
			return err
		}
		var made int32
		for queue, ids := range admit(due, busy) {
			polls, err := tx.BankPollBegin(ctx, db.BankPollBeginParams{Queue: queue, IDs: ids, PollSeconds: cfg.BankPollSeconds, LeaseSeconds: leaseSeconds})
			if err != nil {
				return err
			}
			for _, poll := range polls {
				job := LookJob{PollID: poll.ID, Turn: poll.Turn}
				switch {
				case poll.Resting:
					job.Withheld = withheldResting
				case day.Stopped:
					job.Withheld = withheldStopped
				case day.LookUps+made >= budget(cfg.BankDailyLookUps, queue):
					job.Withheld = withheldBudget
				default:
					made++
				}
				tx.Enqueue(job, &river.InsertOpts{Queue: queue})
			}
		}
		_, err = tx.BankDayCount(ctx, made)
		return err
	})
}

// admit picks, for each queue, the due accounts that it has workers for.
func admit(due []db.BankPollListDueRow, busy []db.BankPollCountBusyRow) map[string][]int64 {
	type place struct{ queue, bank string }
	inQueue, atBank, admitted := map[string]int{}, map[place]int{}, map[string][]int64{}
	for _, b := range busy {
		inQueue[b.Queue] += int(b.Busy)
		atBank[place{b.Queue, b.BankCode}] = int(b.Busy)
	}
	for _, account := range due {
		at := place{Queue, account.BankCode}
		if account.Reported {
			at.queue = ReportedQueue
		}
		if inQueue[at.queue] < Workers[at.queue] && atBank[at] < workersPerBank {
			inQueue[at.queue]++
			atBank[at]++
			admitted[at.queue] = append(admitted[at.queue], account.ID)
		}
	}
	return admitted
}

// budget is how many look-ups the day may have had before a queue makes no more.
func budget(daily int32, queue string) int32 {
	if queue == ReportedQueue {
		return daily
	}
	return daily - daily/reportedShare
}

// The operator is told when slowLookUps have each waited for slowPolls periods.
const (
	slowLookUps = 10
	slowPolls   = 4
)

// Review raises and clears the alerts about look-ups as a whole.
func (s *Service) Review(ctx context.Context) error {
	cfg := s.settings.Get()
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		day, err := tx.BankDayGet(ctx, string(view.AlertBankStopped))
		if err != nil {
			return err
		}
		busy, err := tx.BankPollCountBusy(ctx, slowPolls*cfg.BankPollSeconds)
		var slow int32
		for _, b := range busy {
			slow += b.Slow
		}
		event.RaiseWhile(tx, slow >= slowLookUps, event.Alert{Kind: view.AlertBankSlow, Message: fmt.Sprintf("%d bank look-ups are hanging.", slow)})
		event.RaiseWhile(tx, day.LookUps >= budget(cfg.BankDailyLookUps, Queue), event.Alert{Kind: view.AlertBankBudget, Message: fmt.Sprintf(
			"Today has had %d of its %d bank look-ups. The rest are kept for reported payments.", day.LookUps, cfg.BankDailyLookUps)})
		pg.Queue(tx, (*db.Queries).BankStopClear, string(view.AlertBankStopped))
		pg.Queue(tx, (*db.Queries).BankOutageClear, string(view.AlertBankOutage))
		return err
	})
}
