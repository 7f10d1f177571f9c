package bench

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	smallKRW = 14_000
	receipt  = "%PDF-1.7\na receipt\n"
)

// A bystander is a partner that has done nothing wrong. Its second partner has no sellers but those
// that it adds for a waiting buyer.
type bystander struct {
	*lab
	shop, quiet *partner
	dispute     string
	cursor      string
}

// An activity is something that the bystander does once in each interval. It returns the time that counts.
type activity struct {
	name     string
	interval time.Duration
	do       func(context.Context, *caller) (time.Duration, error)
}

// neighbours brings one trouble after another on a partner of its own, while the bystander carries on.
// Any refusal of the bystander ends the run. The result has its slowest median, as a multiple of calm.
func neighbours(ctx context.Context, l *lab) (all tally, err error) {
	b, err := l.newBystander(ctx)
	if err != nil {
		return all, err
	}
	if _, err := b.carryOn(ctx, warmUp); err != nil {
		return all, err
	}
	calm, err := b.carryOn(ctx, l.Duration)
	if err != nil {
		return all, err
	}
	b.show("calm", calm, calm)
	for _, t := range troubles {
		seen, err := b.under(ctx, t)
		if err != nil {
			return all, fmt.Errorf("%s: %w", t.name, err)
		}
		all.relative = max(all.relative, b.show(t.name, seen, calm))
		all.done, all.took, all.latencies = all.done+seen[0].done, all.took+seen[0].took, append(all.latencies, seen[0].latencies...)
	}
	return all, nil
}

func (l *lab) newBystander(ctx context.Context) (*bystander, error) {
	b := &bystander{lab: l}
	var err error
	if b.shop, err = l.newShop(ctx); err != nil {
		return nil, err
	}
	if b.quiet, err = l.newFunded(ctx, `"crossMatching":false`); err != nil {
		return nil, err
	}
	b.dispute, _, err = l.newDispute(ctx, b.shop)
	return b, errors.Join(err, l.send(ctx, http.MethodPut, "/api/partner/members/seller", b.quiet.APIKey, member, nil))
}

const member = `{"name":"홍길동","bankCode":"0088","accountNumber":"110123456789"}`

func (l *lab) newFunded(ctx context.Context, terms string) (*partner, error) {
	m, err := l.newMarket(ctx, 1, terms)
	if err != nil {
		return nil, err
	}
	return m.partners[0], nil
}

// newShop makes a partner with a pool of its own and one ample seller.
func (l *lab) newShop(ctx context.Context) (*partner, error) {
	m, err := l.newMarket(ctx, 1, `"crossMatching":false`)
	if err != nil {
		return nil, err
	}
	return m.partners[0], l.addSellers(ctx, m, 1, func(*caller) int64 { return ampleKRW })
}

// newDispute returns the route of its evidence, and its order.
func (l *lab) newDispute(ctx context.Context, p *partner) (string, order, error) {
	c := l.newCaller(0)
	defer c.hangUp()
	var cases struct{ Items []struct{ Code string } }
	o, err := buy(ctx, c, p, smallKRW)
	if err == nil {
		err = c.post(ctx, "/api/partner/p2p/legs/"+o.Legs[0].Code+"/disputes", p.APIKey, "", nil)
	}
	if err == nil {
		err = c.call(ctx, http.MethodGet, "/api/partner/disputes", p.APIKey, "", &cases)
	}
	if err != nil {
		return "", o, err
	}
	return "/api/partner/disputes/" + cases.Items[0].Code + "/evidence", o, nil
}

func (b *bystander) activities() []activity {
	timed := func(do unit) func(context.Context, *caller) (time.Duration, error) {
		return func(ctx context.Context, c *caller) (time.Duration, error) {
			began := time.Now()
			err := do(ctx, c)
			return time.Since(began), err
		}
	}
	return []activity{
		{"trade", 100 * time.Millisecond, timed(b.trade)},
		{"feed", 200 * time.Millisecond, timed(b.readFeed)},
		{"upload", 500 * time.Millisecond, timed(func(ctx context.Context, c *caller) error { return c.post(ctx, b.dispute, b.shop.APIKey, receipt, nil) })},
		{"waiting buyer", 10 * time.Millisecond, b.waitForSeller},
	}
}

func (b *bystander) trade(ctx context.Context, c *caller) error {
	o, err := buy(ctx, c, b.shop, smallKRW)
	if err != nil {
		return err
	}
	return errors.Join(report(ctx, c, b.shop, o.Legs[0].Code), c.post(ctx, "/api/partner/p2p/legs/"+o.Legs[0].Code+"/confirm", b.shop.APIKey, "", nil))
}

func (b *bystander) readFeed(ctx context.Context, c *caller) error {
	page := struct{ NextCursor *string }{}
	err := c.call(ctx, http.MethodGet, "/api/partner/events?cursor="+b.cursor, b.shop.APIKey, "", &page)
	if page.NextCursor != nil {
		b.cursor = *page.NextCursor
	}
	return err
}

func placeWaiting(ctx context.Context, c *caller, p *partner, krw int64) (o order, err error) {
	body := fmt.Sprintf(`{"partnerUserId":%q,"payerName":"김민수","amountKrw":%d,"matchWaitSeconds":600}`, c.unique(), krw)
	err = c.post(ctx, "/api/partner/p2p/deposit-orders", p.APIKey, body, &o)
	return o, err
}

// waitForSeller times how long a waiting buyer takes to be matched, once there is a seller.
func (b *bystander) waitForSeller(ctx context.Context, c *caller) (time.Duration, error) {
	o, err := placeWaiting(ctx, c, b.quiet, smallKRW)
	if err == nil {
		err = c.post(ctx, "/api/partner/p2p/withdraw-orders", b.quiet.APIKey, fmt.Sprintf(`{"partnerUserId":"seller","amountKrw":%d}`, smallKRW), nil)
	}
	if err != nil {
		return 0, err
	}
	began := time.Now()
	err = until(ctx, 30*time.Second, "a waiting buyer's match", func() (bool, error) {
		err := c.call(ctx, http.MethodGet, "/api/partner/p2p/deposit-orders/"+o.Code, b.quiet.APIKey, "", &o)
		return o.Status == "MATCHED", err
	})
	return time.Since(began), err
}

// carryOn does all the activities side by side, and returns a tally for each.
func (b *bystander) carryOn(ctx context.Context, duration time.Duration) ([]tally, error) {
	activities := b.activities()
	tallies := make([]tally, len(activities))
	group, ctx := errgroup.WithContext(ctx)
	for i, a := range activities {
		c := b.newCaller(0)
		group.Go(func() error {
			defer c.hangUp()
			pace := time.NewTicker(a.interval)
			defer pace.Stop()
			for more := lasting(duration); more(); <-pace.C {
				took, err := a.do(ctx, c)
				if err != nil {
					return fmt.Errorf("the bystander's %s: %w", a.name, err)
				}
				tallies[i] = tally{done: tallies[i].done + 1, took: duration, latencies: append(tallies[i].latencies, took)}
			}
			return nil
		})
	}
	return tallies, group.Wait()
}

func (b *bystander) under(ctx context.Context, t trouble) ([]tally, error) {
	ctx, end := context.WithCancel(ctx)
	s := &scene{bystander: b}
	defer func() { end(); s.running.Wait() }()
	if err := t.begin(ctx, s); err != nil {
		return nil, err
	}
	return b.carryOn(ctx, b.Duration)
}

// show prints each activity's median, and returns the largest multiple of calm.
func (b *bystander) show(name string, seen, calm []tally) (worst float64) {
	var medians []string
	for i, a := range b.activities() {
		times := seen[i].percentileMs(50) / calm[i].percentileMs(50)
		worst, medians = max(worst, times), append(medians, fmt.Sprintf("%s %.1f ms (%.1f×)", a.name, seen[i].percentileMs(50), times))
	}
	b.say("  %-26s %s", name, strings.Join(medians, ", "))
	return worst
}
