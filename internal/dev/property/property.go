// Package property runs property tests from a fixed seed, so that a run can be repeated.
package property

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// rapid has read RAPID_SEED by now, and -rapid.seed is parsed later, so either still wins.
func init() {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		_ = seed.Set("1")
	}
}

// Check is [rapid.Check], with the seed 1 unless another is given.
func Check(t *testing.T, holds func(*rapid.T)) {
	t.Helper()
	rapid.Check(t, holds)
}
