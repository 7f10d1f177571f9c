package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/remote/httpjson"
	"dari/internal/view"
)

// custodyEvent signs and sends a body as the custodian would.
func custodyEvent(w *world.World, body string) *world.Reply {
	header, err := httpjson.Sign(world.Key(), time.Now(), []byte(body), w.Env["DARI_CUSTODIAN_WEBHOOK_SECRET"])
	assert.NoError(w.T, err)
	var pairs []string
	for name := range header {
		pairs = append(pairs, name, header.Get(name))
	}
	return w.As("").Do("POST /hooks/custody", body, pairs...)
}

func chainTransfer(w *world.World, kind string, p *world.Partner, amount, hash string, logIndex int) *world.Reply {
	return custodyEvent(w, fmt.Sprintf(`{"type":"deposit.%s","data":{"partnerCode":%q,"network":"TRON","amount":%q,"txHash":%q,"logIndex":%d}}`,
		kind, p.Code, amount, hash, logIndex))
}

func hookOutcome(r *world.Reply) string { return world.Decode[map[string]string](r)["outcome"] }

// fundsOf is the balance and the hold on the partner's first network.
func fundsOf(p *world.Partner) string {
	b := world.Decode[view.List[view.Balance]](p.Do("GET /api/partner/balances", nil)).Items[0]
	return b.Balance.String() + " held " + b.Held.String()
}

func feedTypes(c *world.Caller, prefix string) (types []string) {
	for _, e := range world.Decode[view.EventFeed](c.Do("GET "+prefix+"/events?limit=500", nil)).Items {
		types = append(types, string(e.Type))
	}
	return types
}

func TestAChainDepositCreditsOnce(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	for round := range 5 {
		spellings := []string{fmt.Sprintf("0xABCD%d", round), fmt.Sprintf("abcd%d", round)}
		replies := world.AtOnce(4, func(i int) *world.Reply { return chainTransfer(w, "confirmed", shop, "100.5", spellings[i%2], 0) })
		var outcomes []string
		for _, r := range replies {
			outcomes = append(outcomes, hookOutcome(r))
		}
		assert.ElementsMatch(t, []string{"APPLIED", "DUPLICATE", "DUPLICATE", "DUPLICATE"}, outcomes)
	}
	assert.Equal(t, "502.500000 held 0.000000", fundsOf(shop))

	assert.Equal(t, "APPLIED", hookOutcome(chainTransfer(w, "confirmed", shop, "7", "abcd0", 1)), "the transaction's second transfer")
	assert.Equal(t, "IGNORED", hookOutcome(chainTransfer(w, "confirmed", shop, "0", "abcd0", 2)))
	assert.Equal(t, "CONFLICT", hookOutcome(chainTransfer(w, "confirmed", shop, "8", "abcd0", 1)))
	assert.Equal(t, "CONFLICT", hookOutcome(chainTransfer(w, "reversed", w.Partner(), "7", "abcd0", 1)))
	assert.Equal(t, "509.500000 held 0.000000", fundsOf(shop))
	assert.Equal(t, []string{"DEPOSIT_CONFLICT"}, w.OpenAlerts())
	assert.Len(t, feedTypes(shop.Caller, "/api/partner"), 6)
	assert.Len(t, world.Decode[view.List[view.ChainDeposit]](shop.Do("GET /api/partner/chain-deposits", nil)).Items, 6)
}

func TestDigitsPastTheSixthAreDropped(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	_, err := w.Outside.ChainDeposit(w.Ctx, sandbox.ChainDeposit{PartnerCode: shop.Code, Network: "BSC", Amount: "10.123456999999999999"})
	require.NoError(t, err)
	assert.Equal(t, "10.123456 held 0.000000", fundsOf(shop))
}

func TestAReversalPostsOnceInEitherOrder(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("1")
	for i, step := range [][3]string{
		{"confirmed", "aa", "APPLIED"}, {"reversed", "aa", "APPLIED"}, {"reversed", "aa", "DUPLICATE"}, {"confirmed", "aa", "IGNORED"},
		{"reversed", "bb", "APPLIED"}, {"confirmed", "bb", "IGNORED"},
	} {
		assert.Equal(t, step[2], hookOutcome(chainTransfer(w, step[0], shop, "40", step[1], 0)), i)
	}
	assert.Equal(t, []string{"balance.adjusted", "chain_deposit.credited", "chain_deposit.reversed"}, feedTypes(shop.Caller, "/api/partner"))
	for round := range 10 {
		for _, r := range world.AtOnce(4, func(i int) *world.Reply {
			return chainTransfer(w, []string{"confirmed", "reversed"}[i%2], shop, "40", "cc", round)
		}) {
			r.Want(http.StatusOK)
		}
	}
	assert.Equal(t, "1.000000 held 0.000000", fundsOf(shop))
	assert.Empty(t, w.OpenAlerts())
}

func TestAReversalThatFundsDoNotCoverFreezes(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	chainTransfer(w, "confirmed", shop, "100", "aa", 0).Want(http.StatusOK)
	shop.Fund("-30")
	chainTransfer(w, "reversed", shop, "100", "aa", 0).Want(http.StatusOK)
	assert.Equal(t, "70.000000 held 0.000000", fundsOf(shop))
	assert.Equal(t, []string{"REVERSAL_SHORT"}, w.OpenAlerts())
	assert.Equal(t, []string{"alert.raised"}, feedTypes(w.Operator, "/api/admin"))
	askWithdrawal(shop, "5").Refused(fault.PartnerFrozen)
	w.Audit()

	deposit := world.Decode[view.List[view.ChainDeposit]](w.Operator.Do("GET /api/admin/partners/"+shop.Code+"/chain-deposits", nil)).Items[0]
	collect := "POST /api/admin/chain-deposits/" + deposit.Code + "/collect"
	w.Operator.Do(collect, nil).Refused(fault.InsufficientFunds)
	shop.Fund("150")
	assert.Equal(t, "DUPLICATE", hookOutcome(chainTransfer(w, "reversed", shop, "100", "aa", 0)))
	for range 2 {
		assert.EqualValues(t, "REVERSED", world.Decode[view.ChainDeposit](w.Operator.Do(collect, nil)).Status)
	}
	assert.Equal(t, "120.000000 held 0.000000", fundsOf(shop))
	assert.Empty(t, w.OpenAlerts())
}

func TestALiquidityProvidersDeliveryIsNotCreditedAgain(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	w.Exec(`INSERT INTO chain_deposits (code, partner_id, network, tx_hash, log_index, amount_usdt, status)
		SELECT 'dep_lp', id, 'TRON', 'aa', 0, 40000000, 'LP_DELIVERY' FROM partners`)
	assert.Equal(t, "IGNORED", hookOutcome(chainTransfer(w, "confirmed", shop, "40", "0xAA", 0)))
	assert.Equal(t, "CONFLICT", hookOutcome(chainTransfer(w, "confirmed", shop, "39", "0xAA", 0)))
	assert.Equal(t, "CONFLICT", hookOutcome(chainTransfer(w, "reversed", shop, "40", "0xAA", 0)))
	assert.Equal(t, "0.000000 held 0.000000", fundsOf(shop))
	assert.Equal(t, []string{"DEPOSIT_CONFLICT"}, w.OpenAlerts())
}

func TestBadCustodianEventsGetClearAnswers(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	good := `{"type":"deposit.confirmed","data":{"partnerCode":"` + shop.Code + `","network":"TRON","amount":"5","txHash":"aa","logIndex":0}}`
	w.As("").Do("POST /hooks/custody", good).Refused(fault.InvalidSignature)
	for change, code := range map[[2]string]fault.Code{
		{"}}", ""}:                         fault.BadRequest,
		{"confirmed", "guessed"}:           fault.BadRequest,
		{`"5"`, `"-5"`}:                    fault.BadRequest,
		{`"5"`, `"9000000000000"`}:         fault.AmountOutOfRange,
		{"TRON", "MOON"}:                   fault.BadRequest,
		{`,"logIndex":0`, ""}:              fault.BadRequest,
		{`"aa"`, `"a?a"`}:                  fault.BadRequest,
		{shop.Code, "nobody"}:              fault.NotFound,
		{`"aa"`, `"a\u0000"`}:              fault.BadRequest,
		{`"aa"`, strings.Repeat("5", 1e5)}: fault.BodyTooLarge,
		{`deposit.confirmed","data":{`, `withdrawal.confirmed","data":{"key":"wd_none",`}: fault.NotFound,
	} {
		custodyEvent(w, strings.Replace(good, change[0], change[1], 1)).Refused(code)
	}
	assert.Equal(t, "0.000000 held 0.000000", fundsOf(shop))
}

func TestDepositAddressesAreAskedForOnce(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	first := world.Decode[view.List[view.DepositAddress]](shop.Do("GET /api/partner/deposit-addresses", nil))
	require.Len(t, first.Items, 4)

	w.Outside.Break(t, sandbox.Fault{Service: sandbox.Custodian, Mode: sandbox.ModeDown})
	assert.Equal(t, first.Items[3:], world.Decode[view.List[view.DepositAddress]](shop.Do("GET /api/partner/deposit-addresses?network=BSC", nil)).Items)
	w.Partner().Do("GET /api/partner/deposit-addresses", nil).Refused(fault.CustodianUnavailable)
}
