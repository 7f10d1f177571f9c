package pg

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"dari/internal/fault"
)

// A Priority decides who gets the next connection that comes free.
type Priority int

// The priorities, highest first.
const (
	// Command changes something, such as by confirming a payment.
	Command Priority = iota
	// Read gets one object.
	Read
	// Bulk is a list, an export or a file.
	Bulk
)

// A Tenant has one share of the connections: a partner with all its users, or one kind of Dari's
// own work, by name.
type Tenant struct {
	PartnerID int64
	Name      string
}

// A Caller is one request, job or sweep.
type Caller struct {
	Tenant
	Priority Priority

	started atomic.Bool // it has had a connection, and so may have had an effect
}

type callerKey struct{}

// As marks the queries that are made with ctx as the caller's. Unmarked ones may take any connection.
func As(ctx context.Context, caller *Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, caller)
}

// ForPartner moves the rest of a callback or a job into the share of the partner that it turns out to
// concern, so that its waiting for that partner's rows holds up no other partner's. It is never told to
// slow down with a 429, which only the partner's own requests get.
func ForPartner(ctx context.Context, partnerID int64) context.Context {
	caller := &Caller{Tenant: Tenant{PartnerID: partnerID}}
	caller.started.Store(true)
	return As(ctx, caller)
}

func callerOf(ctx context.Context) *Caller {
	if caller, ok := ctx.Value(callerKey{}).(*Caller); ok {
		return caller
	}
	return &Caller{}
}

const (
	// connsPerBulk gives each tenant's bulk work one connection in so many.
	connsPerBulk = 8
	// bulkRest leaves others most of the machine: while they are active, bulk work is followed by
	// a rest this many times as long, up to longestBulkRest.
	bulkRest        = 3
	longestBulkRest = 500 * time.Millisecond
	activeFor       = time.Second
)

// shares hands out a pool's connections so that no tenant can take them all.
type shares struct {
	bulkLimit int

	mu      sync.Mutex
	free    int
	tenants map[Tenant]*tenant // those that hold or await a connection
	// latest are the last two partners to have had a connection, the latest first.
	latest [2]struct {
		partnerID int64
		at        time.Time
	}
}

type tenant struct {
	held, bulk int
	waiting    [Bulk + 1][]*waiter
}

type waiter struct {
	*Caller
	since   time.Time
	granted chan struct{}
}

func newShares(conns int) *shares {
	return &shares{free: conns, bulkLimit: max(1, conns/connsPerBulk), tenants: map[Tenant]*tenant{}}
}

// allows lets a tenant hold up to twice what it leaves free, and keeps the last connection for one
// that has none. Of eight, a tenant that is stuck takes five, and a second one two.
func (s *shares) allows(name Tenant, t *tenant, priority Priority) bool {
	if s.free == 0 || (priority == Bulk && t.bulk >= s.bulkLimit) {
		return false
	}
	return t.held == 0 || t.held < 2*(s.free-1) || name == Tenant{}
}

// take waits for the caller's turn, until ctx ends.
func (s *shares) take(ctx context.Context, caller *Caller) (release func(), err error) {
	w := &waiter{Caller: caller, since: time.Now(), granted: make(chan struct{})}
	s.mu.Lock()
	t := s.tenants[caller.Tenant]
	if t == nil {
		t = &tenant{}
		s.tenants[caller.Tenant] = t
	}
	t.waiting[caller.Priority] = append(t.waiting[caller.Priority], w)
	s.grant()
	s.mu.Unlock()

	select {
	case <-w.granted:
	case <-ctx.Done():
		if err := s.giveUp(t, w, ctx.Err()); err != nil {
			return nil, err
		}
	}
	caller.started.Store(true)
	began := time.Now()
	return sync.OnceFunc(func() { s.release(t, caller, time.Since(began)) }), nil
}

// giveUp returns nil if the turn came meanwhile.
func (s *shares) giveUp(t *tenant, w *waiter, cause error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	at := slices.Index(t.waiting[w.Priority], w)
	if at < 0 {
		return nil
	}
	t.waiting[w.Priority] = slices.Delete(t.waiting[w.Priority], at, at+1)
	pastShare := w.PartnerID != 0 && t.held+t.bulk > 0 && errors.Is(cause, context.DeadlineExceeded)
	s.grant()
	// A 429 promises that the request had no effect.
	if pastShare && !w.started.Load() {
		return fault.RateLimited.Because("too many of this partner's requests are under way").RetryIn(time.Second)
	}
	return unavailable(cause)
}

func (s *shares) release(t *tenant, caller *Caller, took time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.free++
	t.held--
	switch {
	case caller.Priority != Bulk:
	case len(t.waiting[Bulk]) > 0 && s.othersActive(caller.PartnerID):
		time.AfterFunc(min(bulkRest*took, longestBulkRest), func() {
			s.mu.Lock()
			defer s.mu.Unlock()
			t.bulk--
			s.grant()
		})
	default:
		t.bulk--
	}
	s.grant()
}

func (s *shares) othersActive(partnerID int64) bool {
	other := s.latest[0]
	if other.partnerID == partnerID {
		other = s.latest[1]
	}
	return time.Since(other.at) < activeFor
}

// grant gives out connections for as long as someone may have one.
func (s *shares) grant() {
	for s.free > 0 {
		t, w := s.next()
		if w == nil {
			return
		}
		t.waiting[w.Priority] = t.waiting[w.Priority][1:]
		s.free--
		if t.held++; w.Priority == Bulk {
			t.bulk++
		}
		if w.PartnerID != 0 {
			if s.latest[0].partnerID != w.PartnerID {
				s.latest[1] = s.latest[0]
			}
			s.latest[0].partnerID, s.latest[0].at = w.PartnerID, time.Now()
		}
		close(w.granted)
	}
}

// next takes each tenant's most urgent waiter, and of those the one whose tenant holds the fewest
// connections, then the oldest. It also forgets the tenants that are idle.
func (s *shares) next() (of *tenant, first *waiter) {
	for name, t := range s.tenants {
		priority := slices.IndexFunc(t.waiting[:], func(queue []*waiter) bool { return len(queue) > 0 })
		if priority < 0 {
			if t.held+t.bulk == 0 {
				delete(s.tenants, name)
			}
			continue
		}
		w := t.waiting[priority][0]
		if s.allows(name, t, w.Priority) && (first == nil || t.held < of.held || (t.held == of.held && w.since.Before(first.since))) {
			of, first = t, w
		}
	}
	return of, first
}
