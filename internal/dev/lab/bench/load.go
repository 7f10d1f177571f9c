package bench

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"dari/internal/dev/lab/rig"
)

const (
	clients = 20
	// warmUp opens connections and prepares statements, which pgbench leaves out of its rate too.
	warmUp = 2 * time.Second
)

// tally is what a measurement saw.
type tally struct {
	done      int
	took      time.Duration
	latencies []time.Duration
	relative  float64
}

func (t tally) perSecond() float64 { return float64(t.done) / t.took.Seconds() }

func (t tally) percentileMs(p int) float64 {
	if len(t.latencies) == 0 {
		return 0
	}
	slices.Sort(t.latencies)
	return float64(t.latencies[(len(t.latencies)-1)*p/100]) / float64(time.Millisecond)
}

// caller is one of the clients. It shares the machine with what it measures, so like pgbench it does
// as little as it can: one connection of its own, and only the fields that it needs.
type caller struct {
	address   string
	random    *rand.Rand
	latencies []time.Duration

	conn    net.Conn
	replies *bufio.Reader
	buffer  bytes.Buffer
}

func (l *lab) newCaller(n int) *caller {
	c := &caller{random: rand.New(rand.NewPCG(l.random.Uint64(), 0))}
	c.aim(l.Rig.Processes[n%l.Options.Processes])
	return c
}

func (c *caller) aim(p *rig.Process) { c.address = strings.TrimPrefix(p.URL, "http://") }

func (c *caller) hangUp() {
	if c.conn != nil {
		_ = c.conn.Close()
		c.conn = nil
	}
}

// unique is a value that no other request of the run has.
func (c *caller) unique() string { return strconv.FormatUint(c.random.Uint64(), 36) }

// between is an uneven amount from a twentieth of most up to most.
func (c *caller) between(most int64) int64 { return most/20 + c.random.Int64N(most-most/20+1) }

// call sends a request with an Idempotency-Key, and reads the reply into out unless
// that is nil. Any answer but a 2xx is an error: a refusal is never counted as work.
func (c *caller) call(ctx context.Context, method, path, token, body string, out any) error {
	if c.conn == nil {
		conn, err := new(net.Dialer).DialContext(ctx, "tcp", c.address)
		if err != nil {
			return err
		}
		c.conn, c.replies = conn, bufio.NewReader(conn)
	}
	credential := "Authorization: Bearer "
	if strings.HasPrefix(path, "/console") {
		credential = "Cookie: dari_console="
	}
	c.buffer.Reset()
	fmt.Fprintf(&c.buffer, "%s %s HTTP/1.1\r\nHost: %s\r\n%s%s\r\nIdempotency-Key: %s\r\n"+
		"Content-Type: application/json\r\nContent-Length: %d\r\n\r\n%s", method, path, c.address, credential, token, c.unique(), len(body), body)
	began := time.Now()
	if err := cmp.Or(ctx.Err(), c.conn.SetDeadline(began.Add(time.Minute))); err != nil {
		return err
	}
	if _, err := c.buffer.WriteTo(c.conn); err != nil {
		return err
	}
	response, err := http.ReadResponse(c.replies, nil)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if _, err := c.buffer.ReadFrom(response.Body); err != nil {
		return err
	}
	c.latencies = append(c.latencies, time.Since(began))
	if response.StatusCode >= http.StatusMultipleChoices {
		return fmt.Errorf("%s %s: %s: %s", method, path, response.Status, &c.buffer)
	}
	if out == nil {
		return nil
	}
	return json.Unmarshal(c.buffer.Bytes(), out)
}

// send makes one request that is not measured.
func (l *lab) send(ctx context.Context, method, path, token, body string, out any) error {
	c := l.newCaller(0)
	defer c.hangUp()
	return c.call(ctx, method, path, token, body, out)
}

func (c *caller) post(ctx context.Context, path, token, body string, out any) error {
	return c.call(ctx, http.MethodPost, path, token, body, out)
}

// unit is one piece of a scenario's work, such as a whole trade.
type unit func(ctx context.Context, c *caller) error

// load has every client repeat a unit for the run's duration, after a warm-up.
func (l *lab) load(ctx context.Context, do unit) (tally, error) {
	if _, err := l.repeat(ctx, lasting(warmUp), do); err != nil {
		return tally{}, err
	}
	return l.repeat(ctx, lasting(l.Duration), do)
}

func lasting(d time.Duration) func() bool {
	end := time.Now().Add(d)
	return func() bool { return time.Now().Before(end) }
}

func times(n int) func() bool {
	var begun atomic.Int64
	return func() bool { return begun.Add(1) <= int64(n) }
}

// repeat runs the unit on each client for as long as more says so.
func (l *lab) repeat(ctx context.Context, more func() bool, do unit) (tally, error) {
	return repeatOn(ctx, l.newCallers(clients), more, do)
}

func (l *lab) newCallers(n int) []*caller {
	callers := make([]*caller, n)
	for i := range callers {
		callers[i] = l.newCaller(i)
	}
	return callers
}

func repeatOn(ctx context.Context, callers []*caller, more func() bool, do unit) (tally, error) {
	group, ctx := errgroup.WithContext(ctx)
	var done atomic.Int64
	began := time.Now()
	for _, c := range callers {
		group.Go(func() error {
			defer c.hangUp()
			for more() {
				if err := do(ctx, c); err != nil {
					return err
				}
				done.Add(1)
			}
			return nil
		})
	}
	err := group.Wait()
	t := tally{done: int(done.Load()), took: time.Since(began)}
	for _, c := range callers {
		t.latencies = append(t.latencies, c.latencies...)
	}
	return t, err
}
