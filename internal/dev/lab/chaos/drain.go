package chaos

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"dari/internal/remote/lp"
)

// drainTimeout allows a busy machine several times the slowest recovery, which is that of a job
// whose process was killed: a little over a minute.
const drainTimeout = 5 * time.Minute

// drain lets people finish, takes every withdraw order off the market, and waits until nothing is open.
func (r *run) drain(ctx context.Context, people *sync.WaitGroup) {
	began := time.Now()
	defer func() { r.drained = time.Since(began) }()
	people.Wait()
	r.advertise(ctx, false)

	unsold := map[string]*payee{}
	r.note(func() {
		for code, s := range r.withdrawOrders {
			if r.open[code] {
				unsold[code] = s.seller
			}
		}
	})
	each(slices.Collect(maps.Keys(unsold)), func(code string) { r.cancelWithdrawOrder(ctx, code, unsold[code]) })

	for round := 0; ctx.Err() == nil; round++ {
		if round%5 == 0 {
			// A webhook that has failed twice is next tried in five minutes, unless its owner asks.
			for _, p := range r.subscribers() {
				r.do(ctx, p.key, "POST "+p.endpoint+"/replay", object{})
			}
		}
		left := r.unfinished(ctx)
		if len(left) == 0 {
			return
		}
		r.waitingFor.Store(new(fmt.Sprintf("; waiting for %d, such as %s", len(left), left[0])))
		if time.Since(began) > drainTimeout {
			for _, what := range left {
				r.violate("stranded", "%s", what)
			}
			return
		}
		pause(ctx, time.Second)
	}
}

// unfinished names what has yet to end.
func (r *run) unfinished(ctx context.Context) (left []string) {
	r.readFeeds(ctx)
	var events int
	r.note(func() {
		left = slices.AppendSeq(slices.Collect(maps.Keys(r.open)), maps.Keys(r.cases))
		for code := range r.owed {
			left = append(left, "the payment for "+code)
		}
		for _, p := range r.subscribers() {
			events += len(p.digests)
		}
	})
	if len(left) > 0 {
		return left
	}
	left = r.uncredited(ctx)
	trades, err := r.Outside.Trades(ctx, "")
	for _, trade := range trades {
		if trade.Status == lp.StatusOpen || trade.Status == lp.StatusDisputed {
			left = append(left, fmt.Sprintf("the LP's %s trade under %s", trade.Status, trade.Key))
		}
	}
	delivered, countErr := r.Outside.CountDeliveries(ctx)
	if delivered.Distinct < events || err != nil || countErr != nil {
		left = append(left, fmt.Sprintf("webhooks: %d have arrived, of %d events", delivered.Distinct, events))
	}
	return left
}
