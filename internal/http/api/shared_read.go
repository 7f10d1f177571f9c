package api

import (
	"time"

	"golang.org/x/sync/singleflight"
)

// sharedReads lets the streams that show one thing to one person make one read between them.
type sharedReads struct{ running singleflight.Group }

type sharedRead struct {
	began time.Time
	data  []byte
	err   error
}

// read returns the result of a read that began no earlier than this call. It never passes on
// another stream's failure, which may be only that its caller has left.
func (s *sharedReads) read(key string, read func() ([]byte, error)) ([]byte, error) {
	for asked := time.Now(); ; {
		var own bool
		shared, _, _ := s.running.Do(key, func() (any, error) {
			own = true
			result := sharedRead{began: time.Now()}
			result.data, result.err = read()
			return result, nil
		})
		if result, _ := shared.(sharedRead); own || (result.err == nil && result.began.After(asked)) {
			return result.data, result.err
		}
	}
}
