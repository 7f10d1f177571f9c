package pg

import (
	"cmp"
	"errors"
	"iter"
	"slices"
)

var errAbandoned = errors.New("another step of the transaction has panicked")

// Together runs steps so that their queries share round trips, and returns the first error.
//
// The steps take turns, in the order given, and never run at the same time. Each runs until it needs a
// result; then all their queries are sent, and run in that order. So a later step's query sees what an earlier
// one's wrote, but its arguments cannot depend on that one's result.
func (tx *Tx) Together(steps ...func() error) (err error) {
	if len(steps) == 1 {
		return steps[0]()
	}
	conn, outer := tx.conn, tx.conn.pause // a step may itself call Together
	defer func() { conn.pause = outer }()

	turns := make([]func() bool, len(steps))
	for i, step := range steps {
		var pause func() error
		resume, stop := iter.Pull(func(yield func(struct{}) bool) {
			pause = func() error {
				if !yield(struct{}{}) {
					return errAbandoned
				}
				return nil
			}
			conn.pause = pause
			failure := step()
			err = cmp.Or(err, failure)
		})
		defer stop()
		turns[i] = func() (ended bool) {
			conn.pause = pause
			_, paused := resume()
			return !paused
		}
	}
	for {
		if turns = slices.DeleteFunc(turns, func(turn func() bool) bool { return turn() }); len(turns) == 0 {
			return err
		}
		if outer != nil {
			if abandoned := outer(); abandoned != nil {
				return abandoned
			}
		}
	}
}
