package chaos

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/money"
	"dari/internal/view"
)

func TestAShortRunLosesNothing(t *testing.T) {
	t.Parallel()
	report, err := Run(t.Context(), Options{Seed: 1, Duration: 20 * time.Second, Rate: 20, Progress: t.Output()})
	require.NoError(t, err, "the logs are in %s", report.LogDir)
	require.NoError(t, report.Print(t.Output()))
	assert.Empty(t, report.Violations, "the logs are in %s", report.LogDir)
	for _, what := range []string{Orders, Kills, Crashes, Promotions, "legs settled: P2P by PAYEE", "legs settled: P2P by BANK", "webhooks"} {
		assert.Positive(t, report.Counts[what], what)
	}
}

// settledWithdrawOrder is one order of 14,000 won that was paid and settled, as the record and Dari each have it.
type settledWithdrawOrder struct {
	*run
	card   *card
	listed order
	// The buyer's partner pays 1%.
	buyerHas, sellerHas money.USDT
}

func TestTheChecksCatchWhatDariCouldGetWrong(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		spoil func(*settledWithdrawOrder)
		check string
	}{
		"nothing":                  {func(*settledWithdrawOrder) {}, ""},
		"a millionth is lost":      {func(s *settledWithdrawOrder) { s.buyerHas-- }, "usdt"},
		"the seller is not taken":  {func(s *settledWithdrawOrder) { s.sellerHas += 10 * usdt }, "usdt"},
		"credited, but not paid":   {func(s *settledWithdrawOrder) { s.card.paid, s.card.arrivedKRW = false, 0 }, "payments"},
		"paid, but not credited":   {func(s *settledWithdrawOrder) { s.listed.Legs[0].Status = db.LegStatusFAILED }, "payments"},
		"a short payment buys all": {func(s *settledWithdrawOrder) { s.card.arrivedKRW, s.card.ruled.settled = 1400, 1400 }, "payments"},
		"a second payment is lost": {func(s *settledWithdrawOrder) { s.card.arrivedKRW *= 2 }, "payments"},
		"a cancel is undone":       {func(s *settledWithdrawOrder) { s.purchases["do_1"].cancelled = true }, "acknowledged"},
		"an order is lost":         {func(s *settledWithdrawOrder) { s.purchases["do_2"] = &purchase{} }, "acknowledged"},
		"a retry makes another":    {func(s *settledWithdrawOrder) { clear(s.purchases) }, "unacknowledged"},
		"an order stays open":      {func(s *settledWithdrawOrder) { s.listed.CloseReason = "" }, "stranded"},
		"an event is lost":         {func(s *settledWithdrawOrder) { delete(s.seen, fact{s.card.partner, view.LegSettled, "leg_1"}) }, "events"},
		"an event is doubled":      {func(s *settledWithdrawOrder) { s.seen[fact{s.card.partner, view.LegSettled, "leg_1"}]++ }, "events"},
		"a 500 is logged":          {func(s *settledWithdrawOrder) { s.checkLog("log", `{"status":500}`, nil) }, "logs"},
		"an account is logged": {func(s *settledWithdrawOrder) {
			s.checkLog("log", "to 110737424000", map[string]bool{"110737424000": true})
		}, "secrets"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSettledWithdrawOrder()
			c.spoil(s)
			shop, exchange := s.card.partner, s.card.payee.partner
			b := newBooks(map[*partner]money.USDT{exchange: 100 * usdt})
			s.checkOrders(shop, []order{s.listed}, b)
			missing(s.run, s.purchases)
			s.checkBalance(shop, []view.Balance{{Balance: s.buyerHas}}, b)
			s.checkBalance(exchange, []view.Balance{{Balance: s.sellerHas}}, b)
			s.checkEvents()
			if c.check == "" {
				assert.Empty(t, s.violations)
			} else {
				assert.Contains(t, s.broken, c.check)
			}
		})
	}
}

func newSettledWithdrawOrder() *settledWithdrawOrder {
	shop, exchange := &partner{feeBps: 100}, &partner{}
	l := leg{Code: "leg_1", CardCode: "leg_1", Type: db.LegTypeP2P, Status: db.LegStatusSETTLED, AmountKRW: 14_000, USDT: 10 * usdt, Rate: "1400"}
	s := &settledWithdrawOrder{
		run:      &run{record: newRecord()},
		card:     &card{leg: l, partner: shop, payee: &payee{partner: exchange}, paid: true, arrivedKRW: 14_000},
		listed:   order{Code: "do_1", CloseReason: db.CloseReasonALLSETTLED, AmountKRW: 14_000, Legs: []leg{l}},
		buyerHas: 9_900_000, sellerHas: 90 * usdt,
	}
	s.purchases["do_1"], s.cards["leg_1"], s.closed["do_1"] = &purchase{partner: shop, amountKRW: 14_000}, s.card, s.listed
	for _, f := range []fact{{shop, view.DepositOrderMatched, "do_1"}, {shop, view.LegSettled, "leg_1"}, {exchange, view.LegSettled, "leg_1"}} {
		s.seen[f] = 1
	}
	return s
}
