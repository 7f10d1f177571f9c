package bench

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

const (
	streams = 5000
	// changers is how many clients change orders at once, each as fast as it is answered.
	changers = 4
)

// watcher is a buyer with the widget open.
type watcher struct {
	path, token string
	started     chan time.Time
}

// watchers times how long a change takes to reach its stream, from before the request that makes
// it is sent. The streams are on one process, and the changes go through another.
func watchers(ctx context.Context, l *lab) (t tally, err error) {
	other, err := l.AddProcess(ctx)
	if err != nil {
		return t, err
	}
	defer other.Kill()
	ctx, hangUp := context.WithCancel(ctx)
	var reading sync.WaitGroup
	defer func() { hangUp(); reading.Wait() }()

	all := make([]*watcher, streams)
	var next atomic.Int64
	_, err = l.repeat(ctx, times(streams), func(placing context.Context, c *caller) error {
		w, err := l.newWatcher(placing, c)
		if err != nil {
			return err
		}
		all[next.Add(1)-1] = w
		return l.watch(ctx, w, &reading) //nolint:contextcheck // the stream outlives the placing
	})
	if err != nil {
		return t, err
	}

	callers, inTime, unstarted := l.newCallers(changers), lasting(l.Duration), times(streams)
	for _, c := range callers {
		c.aim(other)
	}
	next.Store(0)
	return repeatOn(ctx, callers, func() bool { return inTime() && unstarted() }, func(ctx context.Context, c *caller) error {
		w, began := all[next.Add(1)-1], time.Now()
		if err := c.post(ctx, w.path+"/start", w.token, "", nil); err != nil {
			return err
		}
		select {
		case seen := <-w.started:
			c.latencies[len(c.latencies)-1] = seen.Sub(began)
			return nil
		case <-time.After(10 * time.Second):
			return errors.New("a change never reached its stream")
		}
	})
}

func (l *lab) newWatcher(ctx context.Context, c *caller) (*watcher, error) {
	var grant struct{ Token string }
	var o order
	err := c.post(ctx, "/api/partner/widget-tokens", l.market.pick(c).APIKey, fmt.Sprintf(`{"partnerUserId":%q,"payerName":"김민수"}`, c.unique()), &grant)
	if err == nil {
		err = c.post(ctx, "/widgets/api/p2p/order", grant.Token, fmt.Sprintf(`{"amountKrw":%d}`, c.between(l.BuyerKRW)), &o)
	}
	return &watcher{path: "/widgets/api/p2p/order/" + o.Code, token: grant.Token, started: make(chan time.Time, 1)}, err
}

// watch opens the stream on the first process, and reads it until ctx ends.
func (l *lab) watch(ctx context.Context, w *watcher, reading *sync.WaitGroup) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, l.Rig.Processes[0].URL+w.path+"/events", nil)
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+w.token)
	response, err := l.HTTP.Do(request)
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return errors.Join(fmt.Errorf("open a stream: %s", response.Status), response.Body.Close())
	}
	reading.Go(func() {
		defer response.Body.Close()
		seen := sync.OnceFunc(func() { w.started <- time.Now() })
		for lines := bufio.NewScanner(response.Body); lines.Scan(); {
			if bytes.Contains(lines.Bytes(), []byte(`"started":true`)) {
				seen()
			}
		}
	})
	return nil
}
