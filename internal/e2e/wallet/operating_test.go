package wallet

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/actor"
	"dari/internal/app/config"
	"dari/internal/app/restore"
	"dari/internal/e2e/world"
	"dari/internal/view"
)

// metric is the figure of the stage's network.
func (g *stage) metric(name string) float64 {
	g.T.Helper()
	scraped := g.Operator.Do("GET /metrics", nil).Body
	match := regexp.MustCompile(`(?m)^dari_` + name + `{network="` + g.chain.Network + `"} (\S+)$`).FindSubmatch(scraped)
	require.NotNil(g.T, match, name)
	value, err := strconv.ParseFloat(string(match[1]), 64)
	require.NoError(g.T, err)
	return value
}

func TestTheMetricsShowTheReservesAndTheChainsLag(t *testing.T) {
	t.Parallel()
	g := newStage(t, "BSC")
	reserves := func() []float64 {
		return []float64{g.metric("reserves_assets_usdt"), g.metric("reserves_owed_usdt"), g.metric("reserves_missing_usdt")}
	}
	g.deposit("250.5")
	assert.Equal(t, []float64{1250.5, 250.5, 0}, reserves())

	g.chain.SetBalance(g.house, "0")
	g.chain.SetBalance(g.home, "50")
	g.settle()
	assert.Equal(t, []float64{50, 250.5, 0}, reserves(), "one check alone proves no shortfall")
	g.settle()
	assert.Equal(t, []float64{50, 250.5, 200.5}, reserves())

	g.Exec(`UPDATE chains SET advanced_at = now() - interval '1 hour'`)
	g.poll() // the node has no new final block
	assert.GreaterOrEqual(t, g.metric("chain_lag_seconds"), 3600.0)
	g.settle()
	assert.Less(t, g.metric("chain_lag_seconds"), 3600.0)
	g.Exec(`UPDATE chains SET behind_since = now() - interval '2 hours'`) // as while it catches up
	assert.GreaterOrEqual(t, g.metric("chain_lag_seconds"), 7200.0)
}

// The database stands for a backup here: it has polled nothing since, and knows nothing of what the wallet then did.
func TestARestoreIsComparedWithTheChain(t *testing.T) {
	t.Parallel()
	g := newStage(t, "TRON")
	g.deposit("500")
	payee := g.chain.NewAddress()
	open := g.withdraw(payee, "100")
	g.chain.Pay(g.home, payee, "100") // it was taken and paid after the backup
	g.chain.Pay("", g.home, "40")

	cfg, err := config.Load(g.Env)
	require.NoError(t, err)
	differences := func() string {
		found, err := restore.Compare(g.Ctx, g.App.Pool, cfg)
		require.NoError(t, err)
		var ours []string
		for _, line := range found { // the custodian's networks wait for their own polls
			if strings.Contains(line, "TRON") {
				ours = append(ours, line)
			}
		}
		return strings.Join(ours, "\n")
	}
	explain := func(withdrawalCode string) {
		outflow := list[view.WalletTransfer](g.Operator, admin+"/wallet/transfers?unexplained=true")[0]
		world.Decode[object](g.Operator.Do("POST "+admin+"/wallet/transfers/"+outflow.Code+"/explain", object{"reason": "restore", "withdrawalCode": withdrawalCode}))
	}
	_, err = restore.Begin(g.Ctx, g.App.Pool, actor.OnHost)
	require.NoError(t, err)
	assert.Contains(t, differences(), "has not been read up to the present")

	g.settle()
	assert.Contains(t, differences(), "that the books lack: 1.")
	explain(open.Code)
	g.settle()
	assert.Empty(t, differences())
	assert.Equal(t, "439.000000 held 0.000000", funds(g.shop))

	// This withdrawal was asked for after the backup too, so only an adjustment can stand for it.
	g.chain.SetBalance(g.house, "0")
	g.chain.Pay(g.home, payee, "200")
	g.settle()
	explain("")
	g.settle()
	assert.Contains(t, differences(), "199.000000 USDT short")
	g.shop.Fund("-201")
	g.settle()
	assert.Empty(t, differences())
	assert.True(t, g.halted(), "only a resume ends the restore's halt")
}
