package jobs

import (
	"context"
	"time"

	"github.com/riverqueue/river"
)

// registry gathers the workers, their queues and their schedules.
type registry struct {
	Deps
	config river.Config
}

// work registers a command as the worker for its argument's kind of job. One that needs the
// attempt's number, its own time-out or its own retry delays is added with river.AddWorker.
func work[A river.JobArgs](r *registry, run func(context.Context, A) error) {
	river.AddWorker(r.config.Workers, river.WorkFunc(func(ctx context.Context, job *river.Job[A]) error {
		return run(ctx, job.Args)
	}))
}

// every has one of the processes queue a job at each interval, and when it becomes their leader.
func (r *registry) every(interval time.Duration, args river.JobArgs) {
	r.config.PeriodicJobs = append(r.config.PeriodicJobs, river.NewPeriodicJob(river.PeriodicInterval(interval),
		func() (river.JobArgs, *river.InsertOpts) { return args, &river.InsertOpts{MaxAttempts: 1} },
		&river.PeriodicJobOpts{RunOnStart: true}))
}
