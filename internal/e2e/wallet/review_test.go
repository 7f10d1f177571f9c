package wallet

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/custody"
	"dari/internal/dev/sandbox"
	"dari/internal/dev/sandbox/sandboxtest"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/view"
)

func withdrawTo(p *world.Partner, address, usdt string) view.Withdrawal {
	return world.Decode[view.Withdrawal](askWithdrawal(p.Caller, "TRON", address, usdt).Want(http.StatusCreated))
}

func awaitStatus(w *world.World, p *world.Partner, code string, status db.WithdrawalStatus) view.Withdrawal {
	w.T.Helper()
	w.Eventually("the withdrawal is "+string(status), func() bool { return withdrawalOf(p, code).Status == status })
	return withdrawalOf(p, code)
}

func TestAStolenKeyWithdrawsNoMoreThanTheLimit(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	second, shop := w.NewProcess(), w.FundedPartner("100000")
	callers := []*world.Caller{shop.Caller, shop.Caller.Via(second)}
	var free int
	for _, reply := range world.AtOnce(24, func(i int) *world.Reply { return askWithdrawal(callers[i%2], "TRON", tronAddress, "2500") }) {
		asked := world.Decode[view.Withdrawal](reply.Want(http.StatusCreated))
		assert.Equal(t, db.WithdrawalStatusPENDING, asked.Status)
		if !asked.AwaitingApproval {
			free++
			awaitStatus(w, shop, asked.Code, db.WithdrawalStatusCONFIRMED)
		}
	}
	assert.Equal(t, 4, free)
	assert.Equal(t, 4, w.Outside.Called(t, sandbox.Custodian, "create"))
	assert.Equal(t, "89996.000000 held 50020.000000", funds(shop))
	assert.Len(t, list[view.Approval](w.Operator, admin+"/approvals?open=true"), 20)

	w.Exec(`UPDATE withdrawals SET created_at = created_at - interval '24 hours'`)
	assert.False(t, withdrawTo(shop, tronAddress, "10000").AwaitingApproval)
}

func TestEachEndOfAReview(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("50000")
	approved := withdrawTo(shop, tronAddress, "10000.000001")
	asked := approvalOf(w, approved.Code)
	assert.Contains(t, asked.Details, view.Detail{Name: "To", Value: tronAddress})
	decide(w.Operator, asked, "approve").Want(http.StatusOK)
	awaitStatus(w, shop, approved.Code, db.WithdrawalStatusCONFIRMED)
	shop.Do("POST "+partner+"/withdrawals/"+approved.Code+"/cancel", nil).Refused(fault.StateConflict)

	for reason, end := range map[string]func(code string){
		"rejected": func(code string) { decide(w.Operator, approvalOf(w, code), "reject").Want(http.StatusOK) },
		"cancelled": func(code string) {
			asked := approvalOf(w, code)
			w.Partner().Do("POST "+partner+"/withdrawals/"+code+"/cancel", nil).Refused(fault.NotFound)
			shop.Do("POST "+partner+"/withdrawals/"+code+"/cancel", nil).Want(http.StatusOK)
			decide(w.Operator, asked, "approve").Refused(fault.StateConflict)
		},
		"in time": func(code string) { w.Exec(`UPDATE approvals SET expires_at = now() WHERE subject = $1`, code) },
	} {
		code := withdrawTo(shop, tronAddress, "1").Code
		end(code)
		failed := awaitStatus(w, shop, code, db.WithdrawalStatusFAILED)
		assert.Contains(t, failed.FailureReason, reason)
		assert.False(t, failed.AwaitingApproval)
		assert.Equal(t, []string{"withdrawal.requested", "withdrawal.failed"}, eventsAbout(w, shop, code))
	}
	assert.Equal(t, "39998.999999 held 0.000000", funds(shop))
	assert.Equal(t, 1, w.Outside.Called(t, sandbox.Custodian, "create"))
	assert.Empty(t, w.OpenAlerts())
}

func TestAWithdrawalIsSentOrCancelledNeverBoth(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("withdrawalReviewUsdt", "0")
	shop := w.FundedPartner("500")
	var sent int
	for range 15 {
		code := withdrawTo(shop, tronAddress, "1").Code
		asked := approvalOf(w, code)
		cancelled := world.AtOnce(2, func(i int) int {
			if i == 0 {
				return shop.Do("POST "+partner+"/withdrawals/"+code+"/cancel", nil).Status
			}
			return decide(w.Operator, asked, "approve").Status
		})[0] == http.StatusOK
		if !cancelled {
			sent++
			awaitStatus(w, shop, code, db.WithdrawalStatusCONFIRMED)
		}
	}
	assert.Equal(t, sent, w.Outside.Called(t, sandbox.Custodian, "create"))
}

func TestTheFirstOfACancellationAndAHandOverWins(t *testing.T) {
	t.Parallel()
	for _, cancelFirst := range []bool{true, false} {
		t.Run(fmt.Sprint("cancel first: ", cancelFirst), func(t *testing.T) {
			t.Parallel()
			w := world.New(t)
			w.Set("withdrawalReviewUsdt", "0")
			shop := w.FundedPartner("500")
			code := withdrawTo(shop, tronAddress, "1").Code
			w.Exec(`UPDATE partners SET frozen_at = now()`) // its job now waits
			decide(w.Operator, approvalOf(w, code), "approve").Want(http.StatusOK)

			release, cancelled := w.Hold(`SELECT FROM withdrawals FOR UPDATE`), make(chan *world.Reply, 1)
			steps := []func(){
				func() { go func() { cancelled <- shop.Do("POST "+partner+"/withdrawals/"+code+"/cancel", nil) }() },
				func() { w.Exec(`UPDATE partners SET frozen_at = NULL`) },
			}
			answer, status, sent := http.StatusOK, db.WithdrawalStatusFAILED, 0
			if !cancelFirst {
				slices.Reverse(steps)
				answer, status, sent = http.StatusConflict, db.WithdrawalStatusCONFIRMED, 1
			}
			for i, step := range steps {
				step()
				w.AwaitBlocked(i + 1)
			}
			release()
			(<-cancelled).Want(answer)
			awaitStatus(w, shop, code, status)
			w.Stop() // which waits for the job
			assert.Equal(t, sent, w.Outside.Called(t, sandbox.Custodian, "create"))
		})
	}
}

func TestATrustedAddressNeedsAnApprovalAndADay(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("100000")
	listAddress := func() *world.Reply {
		return shop.Do("POST "+partner+"/trusted-addresses", custody.NewTrustedAddress{Address: tronAddress, Label: "Cold"})
	}
	reviewed := func() bool {
		asked := withdrawTo(shop, tronAddress, "20000")
		if asked.AwaitingApproval {
			shop.Do("POST "+partner+"/withdrawals/"+asked.Code+"/cancel", nil).Want(http.StatusOK)
		}
		return asked.AwaitingApproval
	}
	age := func(by string) { w.Exec(`UPDATE trusted_addresses SET created_at = now() - $1::interval`, by) }

	listed := world.Decode[view.TrustedAddress](listAddress().Want(http.StatusCreated))
	listAddress().Invalid("address")
	age("25 hours")
	assert.True(t, reviewed(), "it is not approved")
	age("23 hours")
	decide(w.Operator, approvalOf(w, listed.Code), "approve").Want(http.StatusOK)
	assert.True(t, reviewed(), "a day has not passed")
	age("24 hours")
	assert.False(t, reviewed())
	assert.Equal(t, "TRUSTED", list[view.TrustedAddress](shop.Caller, partner+"/trusted-addresses")[0].Status)
	assert.Zero(t, world.Decode[view.WithdrawalPolicy](shop.Do("GET "+partner+"/withdrawal-policy", nil)).WithdrawnUSDT)

	shop.Do("PUT "+partner+"/withdrawal-policy", custody.PolicyChange{TrustedAddressesOnly: true}).Want(http.StatusOK)
	shop.Do("PUT "+partner+"/withdrawal-policy", custody.PolicyChange{}).Refused(fault.Forbidden)
	assert.False(t, reviewed())
	w.Partner().Do("DELETE "+partner+"/trusted-addresses/"+listed.Code, nil).Refused(fault.NotFound)
	shop.Do("DELETE "+partner+"/trusted-addresses/"+listed.Code, nil).Want(http.StatusNoContent)
	assert.Equal(t, []string{"trusted_address.listed", "trusted_address.approved", "trusted_address.removed"}, eventsAbout(w, shop, listed.Code))

	again := world.Decode[view.TrustedAddress](listAddress())
	askWithdrawal(shop.Caller, "TRON", tronAddress, "1").Invalid("address")
	decide(w.Operator, approvalOf(w, again.Code), "reject").Want(http.StatusOK)
	assert.Empty(t, list[view.TrustedAddress](shop.Caller, partner+"/trusted-addresses"))
}

func TestAddressesThatBurnMoneyAreRefused(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("500")
	for _, c := range [][2]string{
		{"TRON", "TR7NHqjeKQxGTCi8q8ZY4pL8otSzgjLj6t"},
		{"TRON", "T9yD14Nj9j7xAB4dbGeiX9h8unkKHxuWwb"},
		{"ETHEREUM", "0xDAC17F958D2EE523A2206206994597C13D831EC7"},
		{"ETHEREUM", "0x55d398326f99059fF775485246999027B3197955"},
		{"POLYGON", "0xa614f803b6fd780986a42c78ec9c7f77e6ded13c"},
		{"BSC", "0xc2132d05d31c914a87c6611c10748aeb04b58e8f"},
		{"BSC", "0x" + strings.Repeat("0", 40)},
		{"BSC", "0x000000000000000000000000000000000000dEaD"},
	} {
		assert.Contains(t, askWithdrawal(shop.Caller, c[0], c[1], "1").Invalid("address"), "nothing can be recovered")
		shop.Do("POST "+partner+"/trusted-addresses", custody.NewTrustedAddress{Network: c[0], Address: c[1]}).Invalid("address")
	}
}

// inDoubt returns a withdrawal whose first attempt had no answer, and a way to run its job, which is
// otherwise stopped. The custodian then gives every attempt the status in create, and look-ups the reply in found.
func inDoubt(t *testing.T) (w *world.World, shop *world.Partner, code string, c *doubtfulCustodian) {
	t.Helper()
	c = &doubtfulCustodian{create: http.StatusBadGateway}
	w = world.New(t, "DARI_CUSTODIAN_URL="+sandboxtest.Serve(t, c.serve))
	shop = w.FundedPartner("500")
	code = withdrawTo(shop, tronAddress, "100").Code
	w.Eventually("it is tried", func() bool { return world.Query[int](w, `SELECT attempts FROM withdrawals`) > 0 })
	w.Eventually("its job waits", func() bool {
		return w.Exec(`DELETE FROM river_job WHERE kind = 'withdrawal' AND state <> 'running'`) > 0
	})
	c.pass = func() { _ = w.App.Custody.HandOver(w.Ctx, custody.HandOverJob{Code: code}) }
	return w, shop, code, c
}

type doubtfulCustodian struct {
	sync.Mutex
	create int
	found  string
	pass   func()
}

func (c *doubtfulCustodian) answer(create int, found string) {
	c.Lock()
	c.create, c.found = create, found
	c.Unlock()
	c.pass()
}

func (c *doubtfulCustodian) serve(w http.ResponseWriter, r *http.Request) {
	c.Lock()
	defer c.Unlock()
	if r.Method == http.MethodPost || c.found == "" {
		w.WriteHeader(c.create)
	} else {
		_, _ = w.Write([]byte(c.found))
	}
}

const nothingFound = `{"items":[]}`

func TestARefusalAfterAnUnknownAttemptFreesNothingByItself(t *testing.T) {
	t.Parallel()
	for _, refusal := range []int{http.StatusUnauthorized, http.StatusForbidden, http.StatusUnprocessableEntity} {
		t.Run(http.StatusText(refusal), func(t *testing.T) {
			t.Parallel()
			_, shop, code, custodian := inDoubt(t)
			custodian.answer(refusal, nothingFound)
			custodian.answer(refusal, "")
			assert.Equal(t, "500.000000 held 101.000000", funds(shop))
			if refusal == http.StatusUnauthorized { // the first attempt turns out to have arrived
				custodian.answer(refusal, `{"items":[{"status":"CONFIRMED","key":"`+code+`","partnerCode":"`+shop.Code+`","network":"TRON","amount":"100","txHash":"aa"}]}`)
				assert.Equal(t, "399.000000 held 0.000000", funds(shop))
			} else {
				custodian.answer(refusal, nothingFound)
				assert.Equal(t, "500.000000 held 0.000000", funds(shop))
			}
		})
	}
}

func TestRejectingAWithdrawalInDoubtWaitsForALookUp(t *testing.T) {
	t.Parallel()
	w, shop, code, custodian := inDoubt(t)
	attempts := world.Query[int](w, `SELECT attempts FROM withdrawals`)
	listed := world.Decode[view.TrustedAddress](shop.Do("POST "+partner+"/trusted-addresses", custody.NewTrustedAddress{Address: tronAddress}))
	shop.Do("POST "+partner+"/withdrawals/"+code+"/cancel", nil).Refused(fault.StateConflict)
	require.NoError(t, w.DB.Tx(w.Ctx, func(tx *pg.Tx) error {
		return custody.ReviewKeys(w.Ctx, tx, world.Query[int64](w, `SELECT id FROM partners`), world.Query[[]int64](w, `SELECT array_agg(id) FROM api_keys`))
	}))
	assert.Contains(t, eventsAbout(w, shop, listed.Code), "trusted_address.removed")
	custodian.answer(http.StatusCreated, nothingFound)
	assert.True(t, withdrawalOf(shop, code).AwaitingApproval)

	decide(w.Operator, approvalOf(w, code), "reject").Want(http.StatusOK)
	assert.Equal(t, "500.000000 held 101.000000", funds(shop))
	custodian.pass()
	assert.Equal(t, "the operator rejected it", withdrawalOf(shop, code).FailureReason)
	assert.Equal(t, attempts, world.Query[int](w, `SELECT attempts FROM withdrawals`))
}

func TestAPartnersOwnLimitTakesTwoPeople(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("9000")
	change := func(terms object) *world.Reply { return w.Operator.Do("PATCH "+admin+"/partners/"+shop.Code, terms) }
	change(object{"withdrawalReviewUsdt": "-1"}).Invalid("withdrawalReviewUsdt")
	change(object{"withdrawalReviewUsdt": "100"}).Want(http.StatusOK)
	change(object{"name": "Renamed"}).Want(http.StatusOK)
	assert.False(t, withdrawTo(shop, tronAddress, "100").AwaitingApproval)
	assert.True(t, withdrawTo(shop, tronAddress, "1").AwaitingApproval)

	other := w.Admin("other")
	shop.Do("PUT "+partner+"/withdrawal-policy", custody.PolicyChange{TrustedAddressesOnly: true}).Want(http.StatusOK)
	for _, terms := range []object{{"withdrawalReviewUsdt": nil}, {"trustedAddressesOnly": false}} {
		decide(other, waiting(change(terms)), "approve").Want(http.StatusOK)
	}
	assert.False(t, withdrawTo(shop, tronAddress, "5000").AwaitingApproval)
}
