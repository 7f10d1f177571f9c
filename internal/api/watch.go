package api

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"time"
)

// heartbeat keeps proxies from closing a quiet stream, and lets a page notice a dead one.
const heartbeat = 15 * time.Second

const watchDoc = "Server-sent events. Each `data:` is the whole object: at once, and then after each change. " +
	"A comment is sent every 15 seconds. The stream may end at any time; open it again."

// watch sends what read returns, now and after each signal. Between reads it holds no connection
// to the database.
func watch[T any](ctx context.Context, w http.ResponseWriter, changed <-chan struct{}, read func() (T, error)) error {
	send := func(message []byte) bool {
		_, err := w.Write(message)
		return err == nil && http.NewResponseController(w).Flush() == nil
	}
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for {
		state, err := read()
		if err != nil {
			return err
		}
		data, err := json.Marshal(state)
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
			case <-changed:
				quiet = false
			}
		}
		if !open {
			return nil
		}
	}
}
