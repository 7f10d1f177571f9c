package wallet

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/ledger"
	"dari/internal/view"
)

// earnFees makes 1 USDT on a trade of 100, and 1 on a withdrawal of 20.
func earnFees(w *world.World) (buyers *world.Partner) {
	sellers, buyers := w.Partner(), w.FundedPartner("50", client.NewPartner{FeeBps: new(int32(100))})
	_, err := w.Outside.ChainDeposit(w.Ctx, sandbox.ChainDeposit{PartnerCode: sellers.Code, Amount: "1000"})
	require.NoError(w.T, err)
	sellers.Seller("seller", 140_000)
	sellers.Confirm(buyers.Buy("buyer", 140_000).Legs[0].Code)
	awaitStatus(w, buyers, withdrawTo(buyers, tronAddress, "20").Code, db.WithdrawalStatusCONFIRMED)
	return buyers
}

func collect(who *world.Caller, into *world.Partner, usdt string) *world.Reply {
	return who.Do("POST "+admin+"/fees/collect", ledger.FeeCollection{PartnerCode: into.Code, Amount: usdt}, "Idempotency-Key", world.Key())
}

func TestTheTrialBalanceHasEveryAccountOnAnyDate(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	buyers := earnFees(w)
	trial := func(query string) (view.TrialBalance, []string) {
		got := world.Decode[view.TrialBalance](w.Operator.Do("GET "+admin+"/trial-balance"+query, nil))
		var lines []string
		for _, line := range got.Items {
			lines = append(lines, fmt.Sprint(line.Account, " ", line.Debit-line.Credit))
		}
		return got, lines
	}
	before, _ := trial("")
	collect(w.Operator, w.Partner(), "0.5").Want(http.StatusCreated)

	now, lines := trial("")
	assert.Equal(t, []string{"CHAIN 980.000000", "P2P 0.000000", "LP 0.000000", "FEES -1.500000", "OPERATOR 50.000000", "PARTNERS -1028.500000"}, lines)
	assert.True(t, now.Balanced)
	assert.Equal(t, []view.FeeAccount{{
		Network: db.NetworkTRON, Earned: view.Fees{Trade: 1_000_000, Withdrawal: 1_000_000}, Collected: 500_000, Uncollected: 1_500_000,
	}}, now.Fees)
	then, _ := trial("?date=" + before.At.Format(time.RFC3339Nano))
	assert.Equal(t, before.Items, then.Items)
	long, _ := trial("?date=2020.3.1")
	assert.Zero(t, long.Debit)
	w.Operator.Do("GET "+admin+"/trial-balance?date=soon", nil).Invalid("date")

	file := w.Operator.Do("GET "+admin+"/trial-balance.csv", nil).Want(http.StatusOK)
	assert.Contains(t, string(file.Body), ",TRON,FEES,0.000000,1.500000\r\n")
	assert.True(t, strings.HasSuffix(string(file.Body), ",,TOTAL,1030.000000,1030.000000\r\n"))
	assert.Equal(t, view.Fees{Trade: -1_000_000, Withdrawal: -1_000_000}, list[view.Statement](buyers.Caller, partner+"/statements")[0].Fees)
}

func TestNoMoreFeesAreCollectedThanWereEarned(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	earnFees(w)
	var own []*world.Partner
	for range 6 {
		own = append(own, w.Partner())
	}
	// Each posting waits here, after its check, unless the collections are in a line.
	release := w.Hold(`SELECT FROM partitions FOR UPDATE`)
	done := make(chan []int)
	go func() {
		done <- world.AtOnce(len(own), func(i int) int { return collect(w.Operator, own[i], "0.75").Status })
	}()
	w.AwaitBlocked(3)
	release()
	assert.ElementsMatch(t, []int{201, 201, 409, 409, 409, 409}, <-done)
	assert.Equal(t, "0.500000", world.Decode[view.TrialBalance](w.Operator.Do("GET "+admin+"/trial-balance", nil)).Fees[0].Uncollected.String())
	collect(w.Operator, own[0], "0.500001").Refused(fault.InsufficientFunds)
	collect(w.Operator, own[0], "-1").Invalid("amount")

	other, last := w.Admin("other"), w.Partner()
	asked := waiting(collect(w.Operator, last, "0.5"))
	assert.Equal(t, "0.000000 held 0.000000", funds(last))
	decide(other, asked, "approve").Want(http.StatusOK)
	assert.Equal(t, "0.500000 held 0.000000", funds(last))
}
