package property

import (
	"flag"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"
)

func TestTwoRunsDrawTheSameValues(t *testing.T) {
	t.Parallel()
	draws := func() (values []int) {
		Check(t, func(r *rapid.T) { values = append(values, rapid.Int().Draw(r, "n")) })
		return values
	}
	first := draws()
	assert.Equal(t, first, draws(), "with the seed %s", flag.Lookup("rapid.seed").Value)
}
