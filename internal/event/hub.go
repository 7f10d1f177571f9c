package event

import (
	"context"
	"errors"
	"iter"
	"log/slog"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"

	"dari/internal/pg"
)

const (
	channel = "dari_changes"

	reconnectDelay = 250 * time.Millisecond
	// A connection that has been quiet this long is tested, since a cut one can look the same.
	quietLimit  = 10 * time.Second
	pingTimeout = 5 * time.Second
)

// A topic names a page that can change. It is short, because a NOTIFY has little room.
func orderTopic(id int64) string  { return "o" + strconv.FormatInt(id, 36) }
func memberTopic(id int64) string { return "m" + strconv.FormatInt(id, 36) }

// changedTopics lists the topics that a batch changes.
func changedTopics(batch []Published) string {
	topics := map[string]bool{}
	for _, e := range batch {
		if e.DepositOrderID != 0 {
			topics[orderTopic(e.DepositOrderID)] = true
		}
		if e.MemberID != 0 {
			topics[memberTopic(e.MemberID)] = true
		}
	}
	return strings.Join(slices.Collect(maps.Keys(topics)), " ")
}

// Hub tells a process's open pages that they should read again, whichever process made the change.
type Hub struct {
	config *pgx.ConnConfig

	mu       sync.Mutex
	watchers map[string]map[chan struct{}]bool
}

// NewHub returns a hub that will listen on a connection of its own to the pool's database.
func NewHub(pool *pg.Pool) *Hub {
	return &Hub{config: pool.Conns().Config().ConnConfig, watchers: map[string]map[chan struct{}]bool{}}
}

// WatchOrder signals after a deposit order may have changed. Signals that are not taken in time
// merge into one. Watch before the first read, so that no change falls between them.
func (h *Hub) WatchOrder(id int64) (changed <-chan struct{}, stop func()) {
	return h.watch(orderTopic(id))
}

// WatchMember is [Hub.WatchOrder] for a seller's page.
func (h *Hub) WatchMember(id int64) (changed <-chan struct{}, stop func()) {
	return h.watch(memberTopic(id))
}

func (h *Hub) watch(topic string) (<-chan struct{}, func()) {
	changed := make(chan struct{}, 1)
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.watchers[topic] == nil {
		h.watchers[topic] = map[chan struct{}]bool{}
	}
	h.watchers[topic][changed] = true
	return changed, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if delete(h.watchers[topic], changed); len(h.watchers[topic]) == 0 {
			delete(h.watchers, topic)
		}
	}
}

func (h *Hub) wake(topics iter.Seq[string]) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for topic := range topics {
		for changed := range h.watchers[topic] {
			select {
			case changed <- struct{}{}:
			default:
			}
		}
	}
}

// Run listens until ctx ends, and reconnects when it must.
func (h *Hub) Run(ctx context.Context) {
	for {
		connected, err := h.listen(ctx)
		select {
		case <-ctx.Done():
			return
		case <-time.After(reconnectDelay):
		}
		if connected {
			slog.WarnContext(ctx, "the connection that listens for changes was lost", "error", err)
		}
	}
}

func (h *Hub) listen(ctx context.Context) (connected bool, err error) {
	conn, err := pgx.ConnectConfig(ctx, h.config)
	if err != nil {
		return false, err
	}
	defer func() { _ = conn.Close(ctx) }()
	if _, err := conn.Exec(ctx, "LISTEN "+channel); err != nil {
		return true, err
	}
	h.wake(maps.Keys(h.watchers)) // anything may have changed while nobody listened
	for err == nil {
		err = h.receive(ctx, conn)
	}
	return true, err
}

func (h *Hub) receive(ctx context.Context, conn *pgx.Conn) error {
	quiet, cancel := context.WithTimeout(ctx, quietLimit)
	defer cancel()
	note, err := conn.WaitForNotification(quiet)
	switch {
	case err == nil:
		h.wake(strings.FieldsSeq(note.Payload))
	case errors.Is(err, context.DeadlineExceeded):
		ping, cancel := context.WithTimeout(ctx, pingTimeout)
		defer cancel()
		return conn.Ping(ping)
	}
	return err
}
