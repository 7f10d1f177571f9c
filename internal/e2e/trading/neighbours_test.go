package trading

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
)

func TestCallbacksThatWaitForOnePartnersBalanceHoldUpNoOthers(t *testing.T) {
	t.Parallel()
	// Each makes ready a callback that credits the partner.
	for name, prepare := range map[string]func(*world.World, *world.Partner) func() error{
		"the LP's": func(w *world.World, p *world.Partner) func() error {
			trade := tradeOf(w, p.Buy(world.Key(), 140_000).Legs[0].Code)
			return func() error { return w.Outside.CompleteTrade(w.Ctx, trade.EscrowID, sandbox.Completion{}) }
		},
		"the custodian's": func(w *world.World, p *world.Partner) func() error {
			return func() error {
				_, err := w.Outside.ChainDeposit(w.Ctx, sandbox.ChainDeposit{PartnerCode: p.Code, Amount: "100"})
				return err
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := world.New(t, "DARI_DB_MAX_CONNS=8")
			stuck, bystander := lpShop(w), lpShop(w)
			var callbacks []func() error
			for range 8 {
				callbacks = append(callbacks, prepare(w, stuck))
			}
			other := prepare(w, bystander)

			commit := w.Hold(`SELECT FROM partitions WHERE partner_id = (SELECT id FROM partners WHERE code = $1) FOR UPDATE`, stuck.Code)
			var waiting sync.WaitGroup
			for _, callback := range callbacks {
				waiting.Go(func() { _ = callback() })
			}
			w.AwaitBlocked(5)
			require.NoError(t, other())
			assert.Equal(t, "100100.000000", bystander.Balance().Balance)
			commit()
			waiting.Wait()
			assert.NotContains(t, w.Logs(), "RATE_LIMITED", "the protocols promise another try only after a 5xx")
		})
	}
}
