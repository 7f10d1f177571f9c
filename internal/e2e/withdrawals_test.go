package e2e

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/custody"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/view"
)

const tronAddress = "TJRabPrwbZy45sbavfcjinPJC18kjpRTv8"

func askWithdrawal(p *world.Partner, amount string) *world.Reply {
	return p.Do("POST /api/partner/withdrawals", custody.WithdrawalRequest{Address: tronAddress, Amount: amount}, "Idempotency-Key", world.Key())
}

func awaitWithdrawal(w *world.World, p *world.Partner, code string, status db.WithdrawalStatus) (got view.Withdrawal) {
	w.Eventually("the withdrawal is "+string(status), func() bool {
		got = world.Decode[view.Withdrawal](p.Do("GET /api/partner/withdrawals/"+code, nil))
		return got.Status == status
	})
	return got
}

// submittedWithdrawal is one of 100 USDT that the custodian has taken on, and will not end by itself.
func submittedWithdrawal(w *world.World, p *world.Partner) string {
	require.NoError(w.T, w.Outside.SetChain(w.Ctx, sandbox.ModeManual))
	code := world.Decode[view.Withdrawal](askWithdrawal(p, "100").Want(http.StatusCreated)).Code
	return awaitWithdrawal(w, p, code, db.WithdrawalStatusSUBMITTED).Code
}

func TestAWithdrawalHoldsAndThenPostsOnce(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("500")
	code := submittedWithdrawal(w, shop)
	assert.Equal(t, "500.000000 held 101.000000", fundsOf(shop))
	w.Audit()

	w.Outside.Break(t, sandbox.Fault{Service: sandbox.Custodian, Repeat: 3})
	require.NoError(t, w.Outside.ConfirmWithdrawal(w.Ctx, code))
	done := awaitWithdrawal(w, shop, code, db.WithdrawalStatusCONFIRMED)
	assert.Equal(t, "399.000000 held 0.000000", fundsOf(shop))

	var lines []string
	for _, e := range world.Decode[view.List[view.LedgerEntry]](shop.Do("GET /api/partner/ledger", nil)).Items[1:] {
		lines = append(lines, fmt.Sprint(e.Type, " ", e.CounterAccount, " ", e.Amount, " ", e.BalanceAfter))
		assert.Equal(t, done.TxHash, e.TxHash)
	}
	assert.Equal(t, []string{"DEBIT CHAIN -100.000000 400.000000", "FEE FEES -1.000000 399.000000"}, lines)
	assert.Equal(t, []string{"balance.adjusted", "withdrawal.requested", "withdrawal.confirmed"}, feedTypes(shop.Caller, "/api/partner"))
	assert.Equal(t, []view.Withdrawal{done}, world.Decode[view.List[view.Withdrawal]](shop.Do("GET /api/partner/withdrawals", nil)).Items)
	w.Partner().Do("GET /api/partner/withdrawals/"+code, nil).Refused(fault.NotFound)
	assert.Empty(t, w.OpenAlerts())
}

func TestAFailedOrRefusedWithdrawalFreesItsHold(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("500")
	code := submittedWithdrawal(w, shop)
	require.NoError(t, w.Outside.FailWithdrawal(w.Ctx, code))
	assert.NotEmpty(t, awaitWithdrawal(w, shop, code, db.WithdrawalStatusFAILED).FailureReason)

	require.NoError(t, w.Outside.SetChain(w.Ctx, sandbox.ModeRefuse))
	awaitWithdrawal(w, shop, world.Decode[view.Withdrawal](askWithdrawal(shop, "499")).Code, db.WithdrawalStatusFAILED)
	assert.Equal(t, "500.000000 held 0.000000", fundsOf(shop))
}

func TestAWithdrawalIsLookedUpBeforeItIsSentAgain(t *testing.T) {
	t.Parallel()
	for mode, creates := range map[sandbox.Mode]int{sandbox.ModeLoseReply: 1, sandbox.ModeUnreadable: 1, sandbox.ModeDown: 2} {
		t.Run(string(mode), func(t *testing.T) {
			t.Parallel()
			w := world.New(t)
			shop := w.FundedPartner("500")
			w.Outside.Break(t, sandbox.Fault{Service: sandbox.Custodian, Only: "create", Times: 1, Mode: mode})
			submittedWithdrawal(w, shop)
			assert.Equal(t, creates, w.Outside.Called(t, sandbox.Custodian, "create"))
			assert.Positive(t, w.Outside.Called(t, sandbox.Custodian, "find"))
		})
	}
}

func TestAWithdrawalEndsThoughNoEventComes(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("500")
	w.Outside.Break(t, sandbox.Fault{Service: sandbox.Custodian, Silent: true})
	awaitWithdrawal(w, shop, world.Decode[view.Withdrawal](askWithdrawal(shop, "100")).Code, db.WithdrawalStatusCONFIRMED)
	assert.Equal(t, "399.000000 held 0.000000", fundsOf(shop))
}

func TestAFrozenPartnersWithdrawalWaitsAndALongWaitAlerts(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("500")
	w.Outside.Break(t, sandbox.Fault{Service: sandbox.Custodian, Mode: sandbox.ModeDown})
	code := world.Decode[view.Withdrawal](askWithdrawal(shop, "100")).Code
	w.Eventually("it is tried", func() bool { return w.Outside.Called(t, sandbox.Custodian, "create") == 1 })
	w.Exec(`UPDATE partners SET frozen_at = now()`)
	w.Exec(`UPDATE withdrawals SET created_at = created_at - interval '2 hours'`)
	require.NoError(t, w.Outside.ClearFaults(w.Ctx))
	pass := func() { _ = w.App.Custody.HandOver(w.Ctx, custody.HandOverJob{Code: code}) } // it always snoozes
	pass()
	assert.Equal(t, 1, w.Outside.Called(t, sandbox.Custodian, "create"))
	assert.Equal(t, []string{"WITHDRAWAL_STUCK"}, w.OpenAlerts())

	w.Operator.Do("POST /api/admin/partners/"+shop.Code+"/unfreeze", nil).Want(http.StatusOK)
	pass()
	awaitWithdrawal(w, shop, code, db.WithdrawalStatusCONFIRMED)
	assert.Empty(t, w.OpenAlerts())
}

func TestContradictingOutcomesFreezeAndPostNothing(t *testing.T) {
	t.Parallel()
	type word struct{ kind, amount, hash string }
	for name, c := range map[string]struct {
		words []word
		funds string
	}{
		"failed after confirmed": {[]word{{"confirmed", "100", "aa"}, {"failed", "100", ""}}, "399.000000 held 0.000000"},
		"confirmed after failed": {[]word{{"failed", "100", ""}, {"confirmed", "100", "aa"}}, "500.000000 held 0.000000"},
		"sent twice":             {[]word{{"confirmed", "100", "aa"}, {"confirmed", "100", "bb"}}, "399.000000 held 0.000000"},
		"another amount":         {[]word{{"confirmed", "10", "aa"}}, "500.000000 held 101.000000"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := world.New(t)
			shop := w.FundedPartner("500")
			code := submittedWithdrawal(w, shop)
			say := func(it word) string {
				return hookOutcome(custodyEvent(w, fmt.Sprintf(
					`{"type":"withdrawal.%s","data":{"key":%q,"partnerCode":%q,"network":"TRON","amount":%q,"txHash":%q}}`,
					it.kind, code, shop.Code, it.amount, it.hash)))
			}
			last := len(c.words) - 1
			for _, it := range c.words[:last] {
				assert.Equal(t, "APPLIED", say(it))
			}
			assert.Equal(t, "CONFLICT", say(c.words[last]))
			assert.Equal(t, c.funds, fundsOf(shop))
			assert.Equal(t, []string{"WITHDRAWAL_CONFLICT"}, w.OpenAlerts())
			askWithdrawal(shop, "1").Refused(fault.PartnerFrozen)

			w.Operator.Do("POST /api/admin/partners/"+shop.Code+"/unfreeze", nil).Want(http.StatusOK)
			assert.Equal(t, "CONFLICT", say(c.words[last]))
			askWithdrawal(shop, "1").Want(http.StatusCreated)
		})
	}
}

func TestWithdrawalsCannotOverdrawOrRepeat(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	require.NoError(t, w.Outside.SetChain(w.Ctx, sandbox.ModeManual))
	shop, key := w.FundedPartner("504.999999"), world.Key()
	send := func(req custody.WithdrawalRequest, key string) *world.Reply {
		return shop.Do("POST /api/partner/withdrawals", req, "Idempotency-Key", key)
	}
	codes := map[string]bool{}
	for _, r := range world.AtOnce(5, func(int) *world.Reply {
		return send(custody.WithdrawalRequest{Address: tronAddress, Amount: "100"}, key)
	}) {
		codes[world.Decode[view.Withdrawal](r).Code] = true
	}
	assert.Len(t, codes, 1)
	send(custody.WithdrawalRequest{Address: tronAddress, Amount: "99"}, key).Refused(fault.IdempotencyKeyReused)

	statuses := world.AtOnce(5, func(int) int { return askWithdrawal(shop, "100").Status })
	assert.ElementsMatch(t, []int{201, 201, 201, 409, 409}, statuses)

	send(custody.WithdrawalRequest{Address: tronAddress[:33] + "u", Amount: "1"}, world.Key()).Invalid("address")
	send(custody.WithdrawalRequest{Address: tronAddress, Amount: "1", Network: "BSC"}, world.Key()).Invalid("address")
	for _, amount := range []string{"0", "-1", "1.0000001", "1e3", ""} {
		askWithdrawal(shop, amount).Invalid("amount")
	}
	askWithdrawal(shop, "9223372036854").Refused(fault.AmountOutOfRange)
	assert.Equal(t, "504.999999 held 404.000000", fundsOf(shop))
}
