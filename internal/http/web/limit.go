package web

import (
	"sync"
	"time"

	"golang.org/x/time/rate"

	"dari/internal/fault"
)

const bucketsPerGeneration = 20_000

// Limiter keeps a token bucket for each caller, in bounded memory: when one generation of buckets
// is full it starts another, and forgets those that were not used in either. The zero value works.
type Limiter[K comparable] struct {
	mu           sync.Mutex
	young, older map[K]*rate.Limiter
}

// Allow spends one request of the caller's allowance, or returns RATE_LIMITED. The allowance
// refills at perSecond, up to burst.
func (l *Limiter[K]) Allow(caller K, perSecond float64, burst int) error {
	if l.bucket(caller, rate.Limit(perSecond), burst).Allow() {
		return nil
	}
	return fault.RateLimited.Because("the limit is %.7g a second", perSecond).RetryIn(time.Duration(float64(time.Second) / perSecond))
}

func (l *Limiter[K]) bucket(caller K, limit rate.Limit, burst int) *rate.Limiter {
	l.mu.Lock()
	defer l.mu.Unlock()
	bucket, young := l.young[caller]
	if !young {
		bucket = l.older[caller]
		if l.young == nil || len(l.young) >= bucketsPerGeneration {
			l.young, l.older = map[K]*rate.Limiter{}, l.young
		}
	}
	if bucket == nil || bucket.Limit() != limit || bucket.Burst() != burst {
		bucket = rate.NewLimiter(limit, burst)
	}
	l.young[caller] = bucket
	return bucket
}
