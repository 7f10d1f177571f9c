package bench

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"dari/db"
	"dari/internal/dev/sandbox"
	"dari/internal/ledger"
	"dari/internal/money"
	"dari/internal/pg"
)

type scenario struct {
	name, work, target string
	// against names the scenario that the result is compared with.
	against string
	large   bool
	// extra is run only when it is named.
	extra bool
	run   func(context.Context, *lab) (tally, error)
	met   func(Result) bool
}

func (s scenario) maxRSSMb() float64 {
	if s.name == "watchers" {
		return 300
	}
	return 150
}

func ratio(least float64) func(Result) bool { return func(r Result) bool { return r.Ratio >= least } }
func relative(least float64) func(Result) bool {
	return func(r Result) bool { return r.Relative >= least }
}

func wholeTrades(ctx context.Context, l *lab) (tally, error) { return l.load(ctx, l.trade) }

var scenarios = []scenario{
	{
		name: "trade", work: "whole P2P trades through the partner API", target: "ratio ≥ 0.15, p99 ≤ 50 ms",
		run: wholeTrades, met: func(r Result) bool { return r.Ratio >= 0.15 && r.P99Ms <= 50 },
	},
	{
		name: "trade-widget", work: "whole P2P trades through the widget", target: "ratio ≥ 0.10", met: ratio(0.10),
		run: func(ctx context.Context, l *lab) (tally, error) { return l.load(ctx, l.widgetTrade) },
	},
	{name: "trade-split", work: "whole trades of three legs", target: "ratio ≥ 0.07", run: splitTrades, met: ratio(0.07)},
	{name: "trade-bank", work: "whole trades, confirmed by the bank check", target: "ratio ≥ 0.07", run: tradeBank, met: ratio(0.07)},
	{name: "trade-webhooks", work: "whole trades, until every event is delivered", target: "ratio ≥ 0.10", run: tradeWebhooks, met: ratio(0.10)},
	{name: "trade-lp", work: "whole trades with the LP", target: "ratio ≥ 0.10", run: tradeLP, met: ratio(0.10)},
	{name: "transfer", work: "a settlement's posting, in SQL only", target: "ratio ≥ 1.05", run: transfer, met: ratio(1.05)},
	{name: "match-hot", work: "every buyer against one seller", target: "ratio ≥ 0.15", run: matchHot, met: ratio(0.15)},
	{
		name: "match", work: "orders placed and matched", target: "ratio ≥ 0.35", met: ratio(0.35),
		run: func(ctx context.Context, l *lab) (tally, error) { return l.load(ctx, l.match) },
	},
	{name: "slow-lp", work: "match, while 200 orders wait on an LP that takes 2 s", target: "≥ 0.7 × match", against: "match", run: slowLP, met: relative(0.7)},
	{name: "reprice", work: "match, just after the rate has fallen 3% under 20,000 open orders", target: "≥ 0.7 × match", against: "match", run: reprice, met: relative(0.7)},
	{
		name: "deadlines", work: "10,000 orders expire in one second, while trades go on", target: "all within 30 s", extra: true,
		run: deadlines, met: func(r Result) bool { return r.PerSecond >= dueAtOnce/30.0 },
	},
	{
		name: "neighbours", work: "a bystander's calls, under each kind of trouble at another partner", target: "no refusal, each median ≤ 3 × calm",
		extra: true, run: neighbours, met: func(r Result) bool { return r.Relative <= 3 },
	},
	{name: "large", work: "trade, on the large data", target: "≥ 0.9 × trade", against: "trade", large: true, run: wholeTrades, met: relative(0.9)},
	{
		name: "reads", work: "every list, page and export, on the large data", target: "each ≤ 2 × its time on small data", large: true,
		run: largeReads, met: func(r Result) bool { return r.Relative <= 2 },
	},
	{
		name: "watchers", work: "5,000 open streams, changed through another process", target: "p99 ≤ 250 ms, ≤ 300 MB",
		run: watchers, met: func(r Result) bool { return r.P99Ms <= 250 },
	},
	{
		name: "chain", work: "the wallet catches up on 100,000 blocks with 1,000 addresses", target: "strangers' transfers add ≤ 5% to the requests",
		run: chain, met: func(r Result) bool { return r.Relative <= 1.05 },
	},
}

func tradeWebhooks(ctx context.Context, l *lab) (t tally, err error) {
	for _, p := range l.market.partners {
		var endpoint struct{ Code string }
		body := fmt.Sprintf(`{"url":%q}`, l.Outside.WebhookURL(p.Code))
		if err := l.send(ctx, http.MethodPost, "/api/partner/webhook-endpoints", p.APIKey, body, &endpoint); err != nil {
			return t, err
		}
		defer func() {
			err = errors.Join(err, l.send(ctx, http.MethodDelete, "/api/partner/webhook-endpoints/"+endpoint.Code, p.APIKey, "", nil))
		}()
	}
	var first int64
	if err := l.DB.Conns().QueryRow(ctx, "SELECT coalesce(max(id), 0) FROM events").Scan(&first); err != nil {
		return t, err
	}
	deliver := func(d time.Duration) (tally, error) {
		began := time.Now()
		t, err := l.repeat(ctx, lasting(d), l.trade)
		var due int
		if err == nil {
			const events = "SELECT (SELECT count(*) FROM event_outbox WHERE partner_id > 0) + (SELECT count(*) FROM events WHERE id > $1 AND partner_id > 0)"
			err = l.DB.Conns().QueryRow(ctx, events, first).Scan(&due)
		}
		if err == nil {
			err = until(ctx, 5*time.Minute, "the webhooks", func() (bool, error) {
				count, err := l.Outside.CountDeliveries(ctx)
				return count.Distinct >= due, err
			})
		}
		t.took = time.Since(began)
		return t, err
	}
	if _, err := deliver(warmUp); err != nil {
		return t, err
	}
	return deliver(l.Duration)
}

// lpMarket is a family with no sellers, so the LP fills all its orders.
func (l *lab) lpMarket(ctx context.Context) (*market, error) {
	return l.newMarket(ctx, partners, `"lpEnabled":true`)
}

func tradeLP(ctx context.Context, l *lab) (t tally, err error) {
	m, err := l.lpMarket(ctx)
	if err == nil {
		err = l.Outside.SetLP(ctx, sandbox.LPSettings{Mode: sandbox.ModeOK, AutoComplete: true})
	}
	if err != nil {
		return t, err
	}
	// The LP completes each trade as it is submitted. The time runs until the last has been credited.
	settle := func(d time.Duration) (tally, error) {
		began := time.Now()
		t, err := l.repeat(ctx, lasting(d), func(ctx context.Context, c *caller) error {
			buyer := m.pick(c)
			o, err := buy(ctx, c, buyer, c.between(l.BuyerKRW))
			if err != nil {
				return err
			}
			return report(ctx, c, buyer, o.Legs[0].Code)
		})
		if err == nil {
			err = until(ctx, time.Minute, "the LP's completions", func() (done bool, err error) {
				err = l.DB.Conns().QueryRow(ctx, "SELECT min(sync_at) IS NULL FROM escrows WHERE sync_at IS NOT NULL").Scan(&done)
				return done, err
			})
		}
		t.took = time.Since(began)
		return t, err
	}
	if _, err = settle(2 * warmUp); err != nil {
		return t, err
	}
	return settle(l.Duration)
}

func slowLP(ctx context.Context, l *lab) (t tally, err error) {
	const waiting, delay = 200, 2 * time.Second
	m, err := l.lpMarket(ctx)
	if err == nil {
		// Nobody pays these orders. Polling them would run on under every later measurement.
		err = l.configure(ctx, `{"lpPollSeconds":3600}`)
	}
	if err == nil {
		err = l.Outside.SetLP(ctx, sandbox.LPSettings{Mode: sandbox.ModeOK, DelayMs: int(delay.Milliseconds())})
	}
	if err != nil {
		return t, err
	}
	var over atomic.Bool
	var group errgroup.Group
	callers := l.newCallers(waiting)
	group.Go(func() error {
		// As soon as one is answered another takes its place, so 200 are always waiting. They start
		// spread over the warm-up, or a measurement would depend on how many whole waves fell inside it.
		_, err := repeatOn(ctx, callers, func() bool { return !over.Load() }, func(ctx context.Context, c *caller) error {
			if c.conn == nil {
				time.Sleep(time.Duration(c.random.Int64N(int64(delay))))
			}
			_, err := buy(ctx, c, m.pick(c), c.between(l.BuyerKRW))
			return err
		})
		return err
	})
	t, err = l.load(ctx, l.match)
	over.Store(true)
	return t, errors.Join(err, group.Wait())
}

func matchHot(ctx context.Context, l *lab) (tally, error) {
	m, err := l.newMarket(ctx, partners, `"crossMatching":false`)
	if err == nil {
		err = l.addSellers(ctx, m, 1, func(*caller) int64 { return 100_000_000_000 })
	}
	if err != nil {
		return tally{}, err
	}
	return l.load(ctx, func(ctx context.Context, c *caller) error {
		_, err := buy(ctx, c, m.pick(c), c.between(l.BuyerKRW))
		return err
	})
}

// transfer sends the statements of a settlement's posting: a debit, a credit and a fee. They are
// typed as adjustments, since the audit rightly refuses P2P entries that have no leg.
func transfer(ctx context.Context, l *lab) (tally, error) {
	pool, err := pg.Open(ctx, l.Postgres.URL(), clients)
	if err != nil {
		return tally{}, err
	}
	defer pool.Close()
	var ids []int64
	if err := pool.Conns().QueryRow(ctx, "SELECT array(SELECT id FROM partners ORDER BY id LIMIT $1)", partners).Scan(&ids); err != nil {
		return tally{}, err
	}
	return l.load(ctx, func(ctx context.Context, c *caller) error {
		from := c.random.IntN(len(ids))
		to := (from + 1 + c.random.IntN(len(ids)-1)) % len(ids)
		usdt, fact := money.USDT(c.between(700_000_000)), c.unique()
		line := func(partner int, part string, amount money.USDT) ledger.Line {
			return ledger.Line{
				Partition: ledger.Partition{PartnerID: ids[partner], Network: db.NetworkTRON}, Amount: amount,
				Type: db.EntryTypeADJUSTMENT, Counter: db.CounterAccountOPERATOR, Fact: fact + part, OrderCode: fact, PartnerUserID: fact,
			}
		}
		began := time.Now()
		err := pool.Tx(ctx, func(tx *pg.Tx) error {
			ledger.Post(tx, line(from, "-debit", -usdt), line(to, "-credit", usdt), line(to, "-fee", -usdt.Fee(30)))
			return nil
		})
		c.latencies = append(c.latencies, time.Since(began))
		return err
	})
}
