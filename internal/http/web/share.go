package web

import (
	"cmp"
	"context"
	"net/http"
	"sync"
	"time"

	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/pg"
)

// Share marks a request's queries as its caller's. A partner, its staff, its buyers and its sellers
// have one share of the connections between them.
func Share(ctx context.Context, r *http.Request, who actor.Actor, bulk bool) context.Context {
	caller := &pg.Caller{Tenant: pg.Tenant{PartnerID: who.PartnerID}}
	if who.PartnerID == 0 {
		caller.Name = cmp.Or(string(who.Role), "public")
	}
	switch {
	case bulk:
		caller.Priority = pg.Bulk
	case r.Method == http.MethodGet:
		caller.Priority = pg.Read
	}
	return pg.As(ctx, caller)
}

// Slots limits how many of something that lasts, such as a stream, are under way. A partner and its
// users may hold no more than they leave free.
type Slots struct {
	what           string
	total, perUser int

	mu       sync.Mutex
	taken    int
	partners map[int64]int
	users    map[user]int
}

// A user is the same with any of their tokens.
type user struct {
	role      actor.Role
	partnerID int64
	id        string
}

// NewSlots makes slots for what a plural noun names.
func NewSlots(what string, total, perUser int) *Slots {
	return &Slots{what: what, total: total, perUser: perUser, partners: map[int64]int{}, users: map[user]int{}}
}

// Take does not wait: past a share it returns RATE_LIMITED.
func (s *Slots) Take(who actor.Actor) (release func(), err error) {
	u := user{who.Role, who.PartnerID, who.UserID + who.Name}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.users[u] >= s.perUser || s.partners[u.partnerID] >= s.total-s.taken {
		return nil, fault.RateLimited.Because("too many %s are under way", s.what).RetryIn(5 * time.Second)
	}
	s.add(u, 1)
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.add(u, -1)
	}, nil
}

func (s *Slots) add(u user, n int) {
	s.taken += n
	if s.partners[u.partnerID] += n; s.partners[u.partnerID] == 0 {
		delete(s.partners, u.partnerID)
	}
	if s.users[u] += n; s.users[u] == 0 {
		delete(s.users, u)
	}
}
