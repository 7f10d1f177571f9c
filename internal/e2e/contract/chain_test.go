package contract

import (
	"context"
	"crypto/rand"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/input"
	"dari/internal/secret"
)

// The wallet serves this network, and the custodian the others.
const walletNetwork = "POLYGON"

func newAddress() string {
	return input.AddressOf(walletNetwork, input.ChainAccount([]byte(rand.Text())))
}

// buildOnChain is [scene.build] for what concerns the wallet. A stage never polls, so what a poll would find is inserted.
func (s *scene) buildOnChain(kind string) string {
	s.T.Helper()
	there := object{"network": walletNetwork, "address": newAddress()}
	switch kind {
	case "trusted-addresses":
		return s.call(s.shop.Caller, "POST "+partner+"/trusted-addresses", there, "code")
	case "addresses":
		return s.call(s.Operator, "POST "+adminAPI+"/wallet/addresses", there, "code")
	case "announcements":
		return s.call(s.Operator, "POST "+adminAPI+"/wallet/announcements", with(with(there, "amount", "5"), "reason", "a test"), "code")
	case "lp-debts":
		leg := s.build("lp-legs")
		require.NoError(s.T, s.Outside.CompleteTrade(s.Ctx, must(s.Outside.Trades(s.Ctx, "cm-"+leg))[0].EscrowID, sandbox.Completion{}))
		return leg
	case "payouts":
		s.get("addresses")
		s.call(s.Operator, "POST "+adminAPI+"/partners/"+s.shop.Code+"/adjustments", object{"network": walletNetwork, "amount": "6", "reason": "a test"}, "code")
		return s.call(s.shop.Caller, "POST "+partner+"/withdrawals", with(there, "amount", "5"), "code")
	}
	code := secret.NewCode("tr")
	if kind == "incoming-transfers" {
		s.Exec(`INSERT INTO incoming_transfers SELECT $1, $2, 0, 1, id, $3, 5 FROM partners WHERE code = $4`, walletNetwork, code, newAddress(), s.shop.Code)
		return code
	}
	// An unexplained outflow gets no halt, which would stop every other scene.
	s.Exec(`INSERT INTO wallet_transfers (code, network, block, tx_hash, from_address, to_address, amount_usdt, repeat, kind)
		VALUES ($1, $2, 1, $1, $3, $3, 5, 0, $4)`, code, walletNetwork, newAddress(), map[string]string{"transfers": "MOVE", "outflows": "UNEXPLAINED"}[kind])
	return code
}

// explainOutflows is for the end of a test, since the audit allows no unexplained outflow without a halt.
func (g *stage) explainOutflows() {
	_, err := g.DB.Conns().Exec(context.WithoutCancel(g.Ctx), `UPDATE wallet_transfers SET kind = 'EXPLAINED', explanation = '' WHERE kind = 'UNEXPLAINED'`)
	assert.NoError(g.T, err)
}

// earnFees makes a trade that pays one, and returns the partner who paid it.
func (s *scene) earnFees() string {
	world.OK[client.Partner](s.Operator.UpdatePartner(s.Ctx, s.shop.Code, client.ChangedPartner{FeeBps: new(int32(100))}))
	s.shop.Confirm(s.get("legs"))
	return s.shop.Code
}
