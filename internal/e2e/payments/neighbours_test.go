package payments

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"dari/db"
	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/view"
)

func TestLookUpsThatWaitForOnePartnersBalanceHoldUpNoOthers(t *testing.T) {
	stuck := newMarket(t)
	apart := stuck.FundedPartner("100000", client.NewPartner{CrossMatching: new(false)})
	bystander := market{stuck.World, apart, apart}
	bystander.autoSeller("s", 100_000)
	other := bystander.buy("b", 100_000)

	const share = 6 // of the ten connections that a test's process has
	var legs []view.Leg
	for i := range share {
		stuck.autoSeller(fmt.Sprint("s", i), 100_000)
		legs = append(legs, stuck.buy(fmt.Sprint("b", i), 100_000))
	}
	commit := stuck.Hold(`SELECT FROM partitions WHERE partner_id = (SELECT id FROM partners WHERE code = $1) FOR UPDATE`, stuck.sellers.Code)
	for _, l := range legs {
		stuck.pay(l, world.PayerName, l.AmountKRW)
	}
	stuck.AwaitBlocked(share)
	since := world.Query[time.Time](stuck.World, `SELECT now()`)

	bystander.pay(other, world.PayerName, other.AmountKRW)
	bystander.await(other, db.LegStatusSETTLED)
	assert.Equal(t, share, world.Query[int](stuck.World, `
		SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock' AND xact_start < $1`, since),
		"it did not have to outlast them")
	commit()
	for _, l := range legs {
		stuck.await(l, db.LegStatusSETTLED)
	}
}
