package trading

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

func TestAWildPriceMakesNoLegUntilItIsAccepted(t *testing.T) {
	t.Parallel()
	for wild, usdt := range map[sandbox.Text]string{"5755": "24.326672", "14": "10000.000000"} {
		t.Run(string(wild), func(t *testing.T) {
			t.Parallel()
			w := world.New(t)
			shop := island(w, client.NewPartner{LPEnabled: new(true), FallbackAccount: shopAccount})
			withdrawOrder := shop.Seller("s0", 140_000)
			w.Operator.Do("POST /api/admin/rate/accept", nil).Refused(fault.StateConflict)

			require.NoError(t, w.Outside.SetRate(w.Ctx, sandbox.RateSettings{Rate: wild}))
			polls := w.Outside.Called(t, sandbox.Upbit, "ticker")
			w.Eventually("the price has been seen twice", func() bool { return w.Outside.Called(t, sandbox.Upbit, "ticker") > polls+2 })
			shop.TryBuy("buyer", 140_000).Refused(fault.RateStale)
			trySell(shop, "s0", 140_000).Refused(fault.RateStale)
			assert.Equal(t, []string{"RATE_JUMP"}, w.OpenAlerts())
			assert.Equal(t, 1, world.Query[int](w, `SELECT count(*) FROM alerts WHERE kind = 'RATE_JUMP'`))
			assertWhole(t, shop, withdrawOrder)

			assert.EqualValues(t, wild, world.Decode[client.Rate](w.Operator.Do("POST /api/admin/rate/accept", nil).Want(http.StatusOK)).Rate)
			o := shop.Buy("buyer", 140_000)
			assert.Equal(t, "MATCHED s0:140000 "+usdt, plan(o)+" "+o.Legs[0].USDT)
			assert.Empty(t, w.OpenAlerts())
		})
	}
}
