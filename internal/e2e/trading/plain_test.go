package trading

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/e2e/world"
)

// A program with no generated client looks fields up by name, and fails on one that is left out.
func TestAnOpenOrderHasANullCloseReason(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := island(w)
	shop.Seller("s0", 100_000)
	for _, reply := range []*world.Reply{
		shop.TryBuy("one", 10_000),
		shop.AsBuyer("other", "김민수").Do("POST /widgets/api/p2p/order", object{"amountKrw": 10_000}),
	} {
		fields := world.Decode[object](reply)
		assert.Contains(t, fields, "closeReason")
		assert.Nil(t, fields["closeReason"])
	}
}

func TestACasesEventsCarryItsOwnVersion(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := island(w)
	shop.Seller("s0", 100_000)
	o := shop.Buy("buyer", 10_000)
	for i, step := range [][2]string{{"disputes", "dispute.opened"}, {"confirm", "dispute.resolved"}} {
		shop.Do("POST "+legs+o.Legs[0].Code+"/"+step[0], nil)
		events := told[struct{ Version int32 }](w, shop, step[1])
		require.Len(t, events, 1)
		assert.EqualValues(t, i+1, events[0].Version)
	}
}
