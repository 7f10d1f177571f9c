package api

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"runtime/debug"
	"slices"
	"sync"
	"time"
)

// heartbeat keeps proxies from closing a quiet stream, and lets a page notice a dead one.
const heartbeat = 3 * time.Second

const watchDoc = "Server-sent events. Each `data:` is the whole object: at once, and then after each change. " +
	"A comment is sent every few seconds. The stream may end at any time; open it again."

// watch sends what read returns, now and after each signal. Between reads it holds no connection
// to the database.
func watch[T any](ctx context.Context, w http.ResponseWriter, changed <-chan struct{}, read func() (T, error)) error {
	send := func(message []byte) bool {
		_, err := w.Write(message)
		return err == nil && http.NewResponseController(w).Flush() == nil
	}
	c := callOf(ctx)
	release, err := c.server.Guard.Streams.Take(c.who)
	if err != nil {
		return err
	}
	defer release()
	key := c.r.URL.Path + " " + c.who.String()
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for {
		stoppedBy := c.server.Trade.StoppedBy()
		data, err := c.server.reads.read(key, func() ([]byte, error) {
			return aside(func() ([]byte, error) {
				state, err := read()
				if err != nil {
					return nil, err
				}
				return json.Marshal(state)
			})
		})
		if err != nil {
			return err
		}
		open := send(slices.Concat([]byte("data: "), data, []byte("\n\n")))
		for quiet := true; open && quiet; {
			select {
			case <-ctx.Done():
				open = false
			case <-beat.C:
				open = send([]byte(":\n\n"))
				quiet = c.server.Trade.StoppedBy() == stoppedBy // a halt or a lost rate is no event of one order's
			case <-changed:
				quiet = false
			}
		}
		if !open {
			return nil
		}
	}
}

// aside runs fn on a goroutine of its own. A query needs a deep stack, which each of thousands of
// waiting streams would otherwise keep.
func aside[T any](fn func() (T, error)) (result T, err error) {
	var running sync.WaitGroup
	running.Go(func() {
		defer func() {
			if thrown := recover(); thrown != nil {
				err = fmt.Errorf("panic: %v\n%s", thrown, debug.Stack())
			}
		}()
		result, err = fn()
	})
	running.Wait()
	return result, err
}
