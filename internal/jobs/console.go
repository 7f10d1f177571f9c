package jobs

import (
	"context"
	"time"
)

type rollUp struct{}

func (rollUp) Kind() string { return "roll_up_overview" }

type purgeSessions struct{}

func (purgeSessions) Kind() string { return "purge_sessions" }

func (r *registry) console() {
	r.every(20*time.Second, rollUp{})
	work(r, func(ctx context.Context, _ rollUp) error { return r.Insight.RollUp(ctx) })

	r.every(15*time.Minute, purgeSessions{})
	work(r, func(ctx context.Context, _ purgeSessions) error { return r.Staff.Purge(ctx) })
}
