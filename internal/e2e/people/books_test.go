package people

import (
	"fmt"
	"maps"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"dari/db"
	"dari/internal/dev/property"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/money"
	"dari/internal/view"
)

// own is the partner's own funds, among its users' balances.
const own = ""

// books are a partner's, kept as the table in docs/integrating.md says. It passes its fees on to its buyers.
type books struct {
	t              testing.TB
	handled        map[string]bool
	balances       map[string]money.USDT
	withdrawOrders map[string]view.WithdrawOrder
	debited        map[string]money.USDT // out of each withdraw order's hold
	reports        map[string]view.Case
}

// guide has a rule for each event of that table.
var guide = map[view.EventType]func(*books, feedEvent){
	view.WithdrawOrderCreated: (*books).withdrawOrder, view.WithdrawOrderRepriced: (*books).withdrawOrder,
	view.WithdrawOrderUpdated: (*books).withdrawOrder, view.WithdrawOrderClosed: (*books).withdrawOrder,
	view.LegSettled: func(b *books, e feedEvent) {
		if leg := dataOf[view.Leg](b.t, e); leg.SellerUserID != "" {
			b.balances[leg.SellerUserID] -= leg.USDT
			b.debited[leg.WithdrawOrderCode] += leg.USDT
		}
	},
	view.DepositOrderClosed: func(b *books, e feedEvent) {
		order := dataOf[view.DepositOrder](b.t, e)
		b.balances[order.PartnerUserID] += order.CreditedUSDT - order.FeeUSDT
	},
	view.ClaimResolved: func(b *books, e feedEvent) {
		claim := dataOf[view.Case](b.t, e)
		if claim.Status != "SETTLED" {
			return
		}
		if claim.BuyerUserID != "" {
			b.balances[claim.BuyerUserID] += claim.USDT - claim.FeeUSDT
		}
		for _, leg := range claim.Legs {
			if b.balances[leg.SellerUserID] -= leg.USDT; leg.FromOrder {
				b.debited[leg.WithdrawOrderCode] += leg.USDT
			}
		}
	},
	view.FraudReportOpened: func(b *books, e feedEvent) { b.report(e) },
	view.FraudReportResolved: func(b *books, e feedEvent) {
		report := b.report(e)
		if report.Status == "RETURNED" && report.BuyerUserID != "" {
			b.balances[report.BuyerUserID] += report.FeeUSDT - report.USDT
		}
		if report.Status == "RETURNED" && report.SellerUserID != "" {
			b.balances[report.SellerUserID] += report.USDT
		}
	},
	view.ChainDepositCredited: func(b *books, e feedEvent) { b.balances[own] += dataOf[view.ChainDeposit](b.t, e).Amount },
	view.ChainDepositReversed: func(b *books, e feedEvent) { b.balances[own] -= dataOf[view.ChainDeposit](b.t, e).Amount },
	view.WithdrawalConfirmed: func(b *books, e feedEvent) {
		withdrawal := dataOf[view.Withdrawal](b.t, e)
		b.balances[own] -= withdrawal.Amount + withdrawal.Fee
	},
	view.BalanceAdjusted: (*books).entry, view.FeesCollected: (*books).entry,
}

func (b *books) entry(e feedEvent) { b.balances[own] += dataOf[view.LedgerEntry](b.t, e).Amount }

func (b *books) withdrawOrder(e feedEvent) {
	if withdrawOrder := dataOf[view.WithdrawOrder](b.t, e); withdrawOrder.Version > b.withdrawOrders[withdrawOrder.Code].Version {
		b.withdrawOrders[withdrawOrder.Code] = withdrawOrder
	}
}

func (b *books) report(e feedEvent) view.Case {
	report := dataOf[view.Case](b.t, e)
	if report.Version > b.reports[report.Code].Version {
		b.reports[report.Code] = report
	}
	return report
}

func (b *books) held() (usdt money.USDT) {
	for code, withdrawOrder := range b.withdrawOrders {
		usdt += withdrawOrder.HeldUSDT + withdrawOrder.SettledUSDT - b.debited[code]
	}
	for _, report := range b.reports {
		usdt += report.HeldUSDT
	}
	return usdt
}

// follow keeps books from events.
func follow(t *testing.T, events []feedEvent) *books {
	b := &books{t, map[string]bool{}, map[string]money.USDT{}, map[string]view.WithdrawOrder{}, map[string]money.USDT{}, map[string]view.Case{}}
	for _, e := range events {
		if rule := guide[e.Type]; rule != nil && !b.handled[e.ID] {
			b.handled[e.ID] = true
			rule(b, e)
		}
	}
	return b
}

func written(balances map[string]money.USDT) map[string]string {
	texts := map[string]string{}
	for user, usdt := range balances {
		if usdt != 0 {
			texts[user] = usdt.String()
		}
	}
	return texts
}

// checkBooks requires the same balances from the events and from the ledger alone, and that the hold follows from the events.
func (m market) checkBooks(t *testing.T, p *world.Partner, want map[string]string) {
	t.Helper()
	fromLedger := map[string]money.USDT{}
	for after := int64(0); ; {
		page := list[view.LedgerEntry](p.Caller, fmt.Sprint(partnerAPI, "/ledger?network=TRON&limit=7&afterId=", after))
		if len(page) == 0 {
			break
		}
		for _, entry := range page {
			fromLedger[entry.PartnerUserID], after = fromLedger[entry.PartnerUserID]+entry.Amount, entry.ID
		}
	}
	assert.Equal(t, want, written(fromLedger), "from the ledger")
	// Webhooks may come twice, and in any order.
	events, held := slices.Repeat(m.feed(p.Caller, partnerAPI), 2), p.Balance().Held
	property.Check(t, func(r *rapid.T) {
		b := follow(t, rapid.Permutation(events).Draw(r, "events"))
		require.Equal(r, want, written(b.balances), "from the events")
		require.Equal(r, held, b.held().String())
	})
}

func TestTheGuideHasARowForEachRule(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile("../../../docs/integrating.md")
	require.NoError(t, err)
	_, table, _ := strings.Cut(string(text), "| Event | In your own books |")
	table, _, _ = strings.Cut(table, "\n\n")
	var listed []view.EventType
	for row := range strings.Lines(table) {
		events, _, _ := strings.Cut(row, " | ")
		for _, name := range regexp.MustCompile(`\w+\.\w+`).FindAllString(events, -1) {
			listed = append(listed, view.EventType(name))
		}
	}
	assert.ElementsMatch(t, slices.Collect(maps.Keys(guide)), listed)
}

func TestAPartnerThatFollowsTheGuideKeepsExactBooks(t *testing.T) {
	m := newMarket(t)
	m.Set("fixedRate", "1400")
	cancelWithdrawOrder := func(p *world.Partner, code string) {
		post(p.Caller, partnerAPI+"/p2p/withdraw-orders/"+code+"/cancel", nil).Want(http.StatusOK)
	}
	cancelled := func(user string, krw int64) view.Leg {
		order := m.buyAs(user, world.PayerName, krw)
		m.cancel(order.Code)
		return order.Legs[0]
	}

	// A deposit that is taken back, one that is taken back only once the funds are there, and a withdrawal.
	for _, amount := range []sandbox.Text{"40", "300"} {
		deposit, err := m.Outside.ChainDeposit(m.Ctx, sandbox.ChainDeposit{PartnerCode: m.buyers.Code, Amount: amount})
		require.NoError(t, err)
		if amount == "300" {
			m.buyers.Fund("-100")
		}
		require.NoError(t, m.Outside.ReverseChainDeposit(m.Ctx, deposit))
	}
	m.buyers.Fund("1100")
	short := list[view.ChainDeposit](m.buyers.Caller, partnerAPI+"/chain-deposits")[0]
	require.Equal(t, db.ChainDepositStatusREVERSALSHORT, short.Status)
	post(m.Operator, adminAPI+"/chain-deposits/"+short.Code+"/collect", nil).Want(http.StatusOK)
	post(m.Operator, adminAPI+"/partners/"+m.buyers.Code+"/unfreeze", nil).Want(http.StatusOK)
	post(m.buyers.Caller, partnerAPI+"/withdrawals", object{"address": "TJRabPrwbZy45sbavfcjinPJC18kjpRTv8", "amount": "9"}).Want(http.StatusCreated)
	m.Eventually("the withdrawal is confirmed", func() bool { return m.buyers.Balance().Balance == "990.000000" })

	// 100 USDT; 50 of 100, ruled short; 20 by a claim that the order pays; nothing by one that is refunded.
	withdrawOrder := m.sellers.Seller("hong", 1_400_000)
	returned, dismissed := m.trade("plain", 140_000), m.trade("doubted", 14_000)
	m.rule(m.dispute(m.buy("short", 140_000)), object{"resolution": "CONFIRM", "receivedKrw": 70_000})
	m.rule(m.claim(cancelled("late", 28_000)), object{"resolution": "SETTLED"})
	m.rule(m.claim(cancelled("refunded", 28_000)), object{"resolution": "REFUNDED"})

	// The rate moves under a live leg, which keeps its own. 100,001 won at 1,456 are 68.682005 USDT.
	live, afterwards := m.buy("steady", 14_000), cancelled("later", 42_000)
	m.Set("fixedRate", "1456")
	m.trade("repriced", 100_001)
	m.sellers.Confirm(live.Code)
	m.end(m.report(returned), "RETURNED").Want(http.StatusOK)
	m.end(m.report(dismissed), "DISMISSED").Want(http.StatusOK)
	m.report(live)
	wantSellers := map[string]string{own: "100000.000000", "hong": "-158.682005"}
	wantBuyers := map[string]string{
		own: "990.000000", "doubted": "9.900000", "short": "49.500000", "late": "19.800000", "steady": "9.900000", "repriced": "67.995185",
	}
	m.checkBooks(t, m.sellers, wantSellers)
	m.checkBooks(t, m.buyers, wantBuyers)

	// A claim after the order has closed is paid from free funds, here for 15 of its 30 USDT.
	cancelWithdrawOrder(m.sellers, withdrawOrder.Code)
	m.rule(m.claim(afterwards), object{"resolution": "SETTLED", "receivedKrw": 21_000})
	wantSellers["hong"], wantBuyers["later"] = "-173.682005", "14.850000"

	// A partner on both sides, with two sellers on one card: 10 and 20 USDT by a claim, and one of them returned.
	for user, krw := range map[string]int64{"twin1": 14_560, "twin2": 29_120} {
		register(m.buyers, user, "임꺽정", "110123456789")
		m.buyers.Sell(user, krw)
	}
	both := cancelled("inside", 43_680)
	m.rule(m.claim(both), object{"resolution": "SETTLED"})
	m.end(world.Decode[view.Case](tryReport(m.buyers, both)), "RETURNED").Want(http.StatusOK)
	wantBuyers["twin1"], wantBuyers["inside"] = "-10.000000", "9.900000"
	m.checkBooks(t, m.sellers, wantSellers)
	m.checkBooks(t, m.buyers, wantBuyers)
}
