package pg

import (
	"sync"
	"time"
)

// KeepLease calls renew three times in each lease's length, until stop is called. If renewing keeps failing
// the lease runs out, so the work that it covers must be safe to do twice.
func KeepLease(lease time.Duration, renew func() error) (stop func()) {
	done := make(chan struct{})
	var renewing sync.WaitGroup
	renewing.Go(func() {
		for {
			select {
			case <-time.After(lease / 3):
				_ = renew()
			case <-done:
				return
			}
		}
	})
	return func() { close(done); renewing.Wait() }
}
