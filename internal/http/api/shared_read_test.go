package api

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestStreamsShareAReadThatIsNewEnough(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var shared sharedReads
		var state, reads atomic.Int32
		var streams sync.WaitGroup
		read := func() ([]byte, error) {
			seen := byte(state.Load())
			time.Sleep(time.Second)
			if reads.Add(1) == 2 {
				return nil, context.Canceled
			}
			return []byte{seen}, nil
		}
		streams.Go(func() { _, _ = shared.read("order", read) })
		time.Sleep(time.Millisecond)
		state.Store(1)
		var failed atomic.Int32
		for range 100 {
			streams.Go(func() {
				if data, err := shared.read("order", read); err != nil {
					failed.Add(1)
				} else {
					assert.Equal(t, []byte{1}, data, "the read under way began before the change")
				}
			})
		}
		streams.Wait()
		assert.EqualValues(t, 1, failed.Load())
		assert.Less(t, reads.Load(), int32(20))
	})
}
