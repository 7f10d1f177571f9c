package app

import (
	"time"

	"github.com/riverqueue/river"

	"dari/internal/bank"
)

// bankJobs registers the bank check's queues and workers.
func (r *registry) bankJobs() {
	for queue, workers := range bank.Workers {
		r.river.Queues[queue] = river.QueueConfig{MaxWorkers: workers}
	}
	work(r, bank.CallTimeout+jobTimeout, r.Bank.Look)
	work(r, jobTimeout, r.Bank.Forget)
	work(r, jobTimeout, r.Trade.MatchFeed)
	every[reviewBank](r, 5*time.Second, jobTimeout, r.Bank.Review)
}

type reviewBank struct{}

func (reviewBank) Kind() string { return "bank_review" }
