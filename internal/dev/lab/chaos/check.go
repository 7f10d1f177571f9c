package chaos

import (
	"context"
	"errors"
	"slices"
	"strings"

	"dari/db"
	"dari/internal/money"
	"dari/internal/remote/custodian"
	"dari/internal/remote/lp"
	"dari/internal/view"
)

// books are what each partner should have, worked out from the record and the sandbox alone.
type books struct {
	usdt map[*partner]money.USDT
	// settledKRW and claimedKRW are what each seller was paid for legs, and for settled claims.
	settledKRW, claimedKRW map[*payee]int64
	// refundedKRW is what each card's cases owe or have paid back.
	refundedKRW map[string]int64
	// delivered is the USDT of each leg's completed trades at the LP.
	delivered map[string][]money.USDT
}

func newBooks(funds map[*partner]money.USDT) books {
	return books{usdt: funds, settledKRW: map[*payee]int64{}, claimedKRW: map[*payee]int64{}, refundedKRW: map[string]int64{}, delivered: map[string][]money.USDT{}}
}

// check runs when nobody else uses the record. Its error means that a check could not be made.
func (r *run) check(ctx context.Context) error {
	r.checkAlive()
	trades, err := r.Outside.Trades(ctx, "")
	sent, chainErr := r.Outside.Withdrawals(ctx, custodian.StatusConfirmed)
	sent = append(sent, r.wallet.payouts...)
	b := newBooks(r.funds)
	for _, trade := range trades {
		if legCode := strings.Split(trade.Key, "-")[1]; trade.Status == lp.StatusCompleted {
			b.delivered[legCode] = append(b.delivered[legCode], trade.USDT)
		}
	}
	for _, list := range []string{"disputes", "claims"} {
		for _, k := range listAll[view.Case](ctx, r, r.OperatorToken, "/api/admin/"+list) {
			if k.RefundKRW != nil {
				b.refundedKRW[k.LegCode] += *k.RefundKRW
			}
		}
	}
	for _, p := range r.partners {
		r.checkOrders(p, listAll[order](ctx, r, p.key, "/api/partner/p2p/deposit-orders"), b)
		r.checkWithdrawals(p, listAll[view.Withdrawal](ctx, r, p.key, "/api/partner/withdrawals"), sent, b)
	}
	for _, p := range r.partners {
		r.checkWithdrawOrders(p, listAll[view.WithdrawOrder](ctx, r, p.key, "/api/partner/p2p/withdraw-orders"), b)
		r.checkBalance(p, listAll[view.Balance](ctx, r, p.key, "/api/partner/balances"), b)
		links := listAll[view.Link](ctx, r, p.key, "/api/partner/matching-links")
		if p == r.advertiser() {
			err = errors.Join(err, r.checkAdvertiser(ctx, links))
		}
		for _, link := range links {
			r.expect(link.Advertised || r.links[link.Code] == p, "unacknowledged", "%s exists", link.Code)
			r.expect(link.Status != db.LinkStatusACTIVE, "stranded", "%s is still active", link.Code)
			delete(r.links, link.Code)
		}
	}
	// Each check has struck off what it found.
	missing(r, r.purchases)
	missing(r, r.withdrawOrders)
	missing(r, r.links)
	missing(r, r.withdrawals)
	for legCode := range b.delivered {
		r.violate("payments", "the LP completed a trade for %s, which was not credited", legCode)
	}

	r.checkTimelines(ctx)
	r.checkEvents()
	for _, p := range r.subscribers() {
		err = errors.Join(err, r.checkWebhooks(ctx, p))
	}
	return errors.Join(err, chainErr, r.audit(ctx), r.checkWallet(ctx), r.checkLogs())
}

func missing[T any](r *run, acknowledged map[string]T) {
	for code := range acknowledged {
		r.violate("acknowledged", "%s is gone", code)
	}
}

func (r *run) checkOrders(p *partner, orders []order, b books) {
	for _, o := range orders {
		bought := r.purchases[o.Code]
		if bought == nil || bought.partner != p {
			r.violate("unacknowledged", "%s exists", o.Code)
			continue
		}
		delete(r.purchases, o.Code)
		r.count("orders closed as " + string(o.CloseReason))
		r.expect(o.AmountKRW == bought.amountKRW, "acknowledged", "%s is now for %d won, not %d", o.Code, o.AmountKRW, bought.amountKRW)
		r.expect(o.CloseReason != "", "stranded", "%s is still %s", o.Code, o.Status)
		told := r.closed[o.Code]
		r.expect(o.Status == told.Status && slices.EqualFunc(o.Legs, told.Legs, leg.closedAs), "events", "%s is not as its closing event said", o.Code)

		cards, total := map[string][]leg{}, int64(0)
		for _, l := range o.Legs {
			cards[l.CardCode], total = append(cards[l.CardCode], l), total+l.AmountKRW+l.ShortKRW
			r.promised[fact{p, view.DepositOrderMatched, o.Code}] = true
			r.expect(!bought.cancelled || l.Status != db.LegStatusSETTLED || l.Type == db.LegTypeLP, "acknowledged", "%s was cancelled, yet %s settled", o.Code, l.Code)
			r.checkPrice(l)
			r.checkLeg(p, l, b)
		}
		r.expect(total == 0 || total == o.AmountKRW, "matching", "the legs of %s add up to %d won, not %d", o.Code, total, o.AmountKRW)
		for code, legs := range cards {
			r.checkCard(code, legs, b)
		}
	}
}

// closedAs reports whether a leg is as it closed, but for a claim since.
func (l leg) closedAs(told leg) bool {
	told.ClaimedKRW, told.ClaimedUSDT = l.ClaimedKRW, l.ClaimedUSDT
	return l == told
}

// checkLeg enters what a leg paid in the books. checkCard holds that to what was really sent.
func (r *run) checkLeg(p *partner, l leg, b books) {
	c, settled := r.cards[l.CardCode], l.Status == db.LegStatusSETTLED
	r.expect(c == nil || !c.confirmed || settled, "acknowledged", "%s was confirmed, but is %s", l.Code, l.Status)
	if c == nil || l.paidKRW() == 0 {
		return
	}
	if !settled {
		l.AmountKRW, l.USDT = l.ClaimedKRW, l.ClaimedUSDT
	}
	if settled {
		r.count("legs settled: " + string(l.Type) + " by " + string(l.SettledBy))
		r.promised[fact{p, view.LegSettled, l.Code}] = true
	}
	if l.Type == db.LegTypePARTNER {
		return
	}
	rate, err := money.ParseRate(l.Rate)
	r.expect(err == nil && rate.USDT(l.AmountKRW) == l.USDT, "usdt", "%s has %s USDT for %d won at %s", l.Code, l.USDT, l.AmountKRW, l.Rate)
	if c.returned && l.Code == c.Code {
		l.USDT = 0
	}
	b.usdt[p] += l.USDT - l.USDT*money.USDT(p.feeBps)/10_000

	switch delivered := b.delivered[l.Code]; {
	case c.payee == nil:
		r.expect((len(delivered) == 1 && delivered[0] == l.USDT) || (len(delivered) == 0 && !settled),
			"usdt", "%s credited %s USDT, but the LP delivered %v", l.Code, l.USDT, delivered)
		delete(b.delivered, l.Code)
		return
	case settled:
		b.settledKRW[c.payee] += l.AmountKRW
		r.promised[fact{c.payee.partner, view.LegSettled, l.Code}] = true
	default:
		b.claimedKRW[c.payee] += l.AmountKRW
	}
	b.usdt[c.payee.partner] -= l.USDT
}

// checkWithdrawOrders holds that each seller's orders were settled for just the won that the seller got.
func (r *run) checkWithdrawOrders(p *partner, withdrawOrders []view.WithdrawOrder, b books) {
	sold, claimed := map[*payee]int64{}, map[*payee]int64{}
	for _, s := range withdrawOrders {
		placed, ok := r.withdrawOrders[s.Code]
		delete(r.withdrawOrders, s.Code)
		r.expect(ok, "unacknowledged", "%s exists", s.Code)
		if placed.amountUSDT > 0 {
			r.expect(s.SettledUSDT <= placed.amountUSDT, "usdt", "%s of %s USDT debited %s", s.Code, placed.amountUSDT, s.SettledUSDT)
			placed.amountKRW = s.AmountKRW
		}
		r.expect(s.HeldUSDT == 0 && s.SettledKRW+s.ReleasedKRW == placed.amountKRW, "stranded",
			"%s of %d won has %d settled and %d released, and holds %s USDT", s.Code, placed.amountKRW, s.SettledKRW, s.ReleasedKRW, s.HeldUSDT)
		sold[placed.seller] += s.SettledKRW
		claimed[placed.seller] += s.ClaimedKRW
	}
	for _, seller := range r.payees {
		// A claim is paid from the seller's order only if that still has the won.
		beyond := sold[seller] - b.settledKRW[seller]
		r.expect(seller.partner != p || (beyond >= 0 && beyond <= b.claimedKRW[seller] && claimed[seller] == b.claimedKRW[seller]), "payments",
			"%s of %s sold %d won, but was paid %d", seller.userID, p.name, sold[seller], b.settledKRW[seller])
	}
}

func (r *run) checkWithdrawals(p *partner, withdrawals []view.Withdrawal, sent []custodian.Withdrawal, b books) {
	onChain := map[string]bool{}
	for _, w := range sent {
		if w.PartnerCode == p.code {
			amount := r.withdrawals[w.Key]
			r.expect(strings.HasPrefix(w.ChainAmount, amount.String()), "chain", "%s was for %s USDT, but %s were sent", w.Key, amount, w.ChainAmount)
			onChain[w.Key] = true
			b.usdt[p] -= amount + withdrawalFee
		}
	}
	for _, w := range withdrawals {
		r.count("chain withdrawals " + string(w.Status))
		r.expect(r.withdrawals[w.Code] == w.Amount, "unacknowledged", "%s exists, for %s USDT", w.Code, w.Amount)
		r.expect(onChain[w.Code] == (w.Status == db.WithdrawalStatusCONFIRMED), "chain", "%s is %s, which the chain contradicts", w.Code, w.Status)
		delete(r.withdrawals, w.Code)
	}
}

func (r *run) checkBalance(p *partner, balances []view.Balance, b books) {
	var has money.USDT
	for _, balance := range balances {
		r.expect(balance.Held == 0, "stranded", "%s still has %s USDT held", p.name, balance.Held)
		r.expect(balance.Network == p.network || balance.Balance == 0, "usdt", "%s has USDT on %s", p.name, balance.Network)
		has += balance.Balance
	}
	r.expect(has == b.usdt[p], "usdt", "%s has %s USDT, and should have %s", p.name, has, b.usdt[p])
}
