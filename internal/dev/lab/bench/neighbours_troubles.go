package bench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
)

// A trouble goes on until the context of its begin ends. What it has stored stays.
type trouble struct {
	name  string
	begin func(context.Context, *scene) error
}

var troubles = []trouble{
	{"a locked balance", lockedBalance},
	{"400 connections listing", listingFlood},
	{"a locked waiting order", lockedWaitingOrder},
	{"100 uploads of 10 MB", uploadFlood},
	{"200 stalled uploads", stalledUploads},
	{"4,000 streams", streamFlood},
	{"20,000 blocked sellers", sellersAhead(blocked, 20_000)},
	{"20,000 frozen sellers", sellersAhead(frozen, 20_000)},
	{"20,000 asking too much", sellersAhead(askingTooMuch, 20_000)},
	{"3,000 awaiting a price", sellersAhead(unpriced, 3000)},
	{"3,000 waiting buyers", waitingCrowd},
	{"an open snapshot", openSnapshot},
}

type scene struct {
	*bystander
	running sync.WaitGroup
}

// psql runs a statement in a transaction that stays open.
func (s *scene) psql(ctx context.Context, sql string, args ...any) error {
	conn, err := pgx.Connect(ctx, s.Postgres.URL())
	if err != nil {
		return err
	}
	s.running.Go(func() { <-ctx.Done(); _ = conn.Close(context.WithoutCancel(ctx)) })
	if _, err := conn.Exec(ctx, "BEGIN ISOLATION LEVEL REPEATABLE READ"); err != nil {
		return err
	}
	_, err = conn.Exec(ctx, sql, args...)
	return err
}

// crowd has n clients send a request again and again, whatever the answers. Like any client that is
// within its rights, each heeds a refusal's Retry-After.
func (s *scene) crowd(ctx context.Context, n int, method, path, token string, body func() io.Reader) {
	for range n {
		s.running.Go(func() {
			for ctx.Err() == nil {
				if !s.ask(ctx, method, path, token, body()) {
					sleep(ctx, time.Second)
				}
			}
		})
	}
}

func (s *scene) ask(ctx context.Context, method, path, token string, body io.Reader) (granted bool) {
	request, err := http.NewRequestWithContext(ctx, method, s.Rig.Processes[0].URL+path, body)
	if err != nil {
		return false
	}
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := s.HTTP.Do(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	_, err = io.Copy(io.Discard, response.Body)
	return err == nil && response.StatusCode < http.StatusMultipleChoices
}

func noBody() io.Reader { return nil }

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}

// shopWith makes a shop with n matched orders.
func (s *scene) shopWith(ctx context.Context, n int) (*partner, []order, error) {
	p, err := s.newShop(ctx)
	if err != nil {
		return nil, nil, err
	}
	orders, next := make([]order, n), new(atomic.Int64)
	_, err = s.repeat(ctx, times(n), func(ctx context.Context, c *caller) (err error) {
		orders[next.Add(1)-1], err = buy(ctx, c, p, smallKRW)
		return err
	})
	return p, orders, err
}

func lockedBalance(ctx context.Context, s *scene) error {
	p, orders, err := s.shopWith(ctx, 20)
	if err != nil {
		return err
	}
	err = s.psql(ctx, `SELECT FROM partitions WHERE partner_id = (SELECT id FROM partners WHERE code = $1) FOR UPDATE`, p.Code)
	for _, o := range orders {
		s.crowd(ctx, 1, http.MethodPost, "/api/partner/p2p/legs/"+o.Legs[0].Code+"/confirm", p.APIKey, noBody)
	}
	return err
}

func listingFlood(ctx context.Context, s *scene) error {
	p, _, err := s.shopWith(ctx, 500)
	if err == nil {
		s.crowd(ctx, 400, http.MethodGet, "/api/partner/p2p/deposit-orders?limit=500", p.APIKey, noBody)
	}
	return err
}

func lockedWaitingOrder(ctx context.Context, s *scene) error {
	m, err := s.newMarket(ctx, 1, `"crossMatching":false`)
	if err != nil {
		return err
	}
	c := s.newCaller(0)
	defer c.hangUp()
	o, err := placeWaiting(ctx, c, m.partners[0], smallKRW)
	if err == nil {
		err = s.psql(ctx, `SELECT FROM deposit_orders WHERE code = $1 FOR UPDATE`, o.Code)
	}
	return errors.Join(err, s.addSellers(ctx, m, 1, func(*caller) int64 { return smallKRW }))
}

func uploadFlood(ctx context.Context, s *scene) error {
	p, err := s.newShop(ctx)
	large := receipt + strings.Repeat("0", 10_000_000)
	var sent atomic.Int64
	for i := 0; i < 20 && err == nil; i++ { // a case takes only ten files
		var path string
		if path, _, err = s.newDispute(ctx, p); err == nil {
			s.crowd(ctx, 5, http.MethodPost, path, p.APIKey, func() io.Reader {
				return io.MultiReader(strings.NewReader(large), strings.NewReader(fmt.Sprint(sent.Add(1))))
			})
		}
	}
	return err
}

func stalledUploads(ctx context.Context, s *scene) error {
	p, err := s.newShop(ctx)
	if err != nil {
		return err
	}
	path, _, err := s.newDispute(ctx, p)
	for i := 0; i < 200 && err == nil; i++ {
		var conn net.Conn
		if conn, err = new(net.Dialer).DialContext(ctx, "tcp", strings.TrimPrefix(s.Rig.Processes[0].URL, "http://")); err == nil {
			context.AfterFunc(ctx, func() { _ = conn.Close() })
			_, err = fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: dari\r\nAuthorization: Bearer %s\r\nContent-Length: 1000000\r\n\r\n%s",
				path, p.APIKey, strings.Repeat(receipt, 200))
		}
	}
	return err
}

// streamFlood opens the streams on one order, whose case then changes twice a second.
func streamFlood(ctx context.Context, s *scene) error {
	p, err := s.newShop(ctx)
	if err != nil {
		return err
	}
	evidence, o, err := s.newDispute(ctx, p)
	if err != nil {
		return err
	}
	_, token, _ := strings.Cut(o.WidgetURL, "#")
	var asked sync.WaitGroup
	room := make(chan struct{}, 200) // those that are granted keep their places
	for range 4000 {
		room <- struct{}{}
		asked.Add(1)
		s.running.Go(func() {
			asked.Done()
			s.ask(ctx, http.MethodGet, "/widgets/api/p2p/order/"+o.Code+"/events", token, nil)
			<-room
		})
	}
	asked.Wait()
	s.running.Go(func() {
		for ; ctx.Err() == nil; sleep(ctx, 500*time.Millisecond) {
			s.ask(ctx, http.MethodPost, strings.TrimSuffix(evidence, "evidence")+"messages", p.APIKey, strings.NewReader(`{"text":"?"}`))
		}
	})
	return nil
}

// sellersAhead puts an obstacle in the bystander's own pool.
func sellersAhead(add obstacle, n int) func(context.Context, *scene) error {
	return func(ctx context.Context, s *scene) error {
		_, err := s.addObstacle(ctx, add, fmt.Sprintf(`"parentCode":%q`, s.shop.Code), n)
		return err
	}
}

func waitingCrowd(ctx context.Context, s *scene) error {
	p, err := s.addObstacle(ctx, blocked, `"crossMatching":false`, 5000)
	if err == nil {
		_, err = s.repeat(ctx, times(3000), func(ctx context.Context, c *caller) error {
			_, err := placeWaiting(ctx, c, p, smallKRW)
			return err
		})
	}
	return err
}

// openSnapshot leaves as many dead rows in the outbox as 100,000 trades would, where no vacuum can remove them.
func openSnapshot(ctx context.Context, s *scene) error {
	if err := s.psql(ctx, `SELECT FROM legs LIMIT 1`); err != nil {
		return err
	}
	// The rows are committed before they are deleted, but Dari's publisher does not get its turn between.
	return s.bulk(ctx, "SELECT", `
		SELECT pg_advisory_lock(7402);
		INSERT INTO event_outbox (type, data) SELECT 'x', '0' FROM generate_series(1, 700000);
		COMMIT;
		DELETE FROM event_outbox WHERE type = 'x'`)
}
