package chaos

import (
	"context"
	"slices"
	"sync"

	"dari/db"
	"dari/internal/dev/sandbox"
	"dari/internal/remote/lp"
	"dari/internal/view"
)

// act is what buyer and payees do once the accounts are shown. Buyers may lie; payees confirm
// only what they were paid.
func (b *buyer) act(ctx context.Context, cards []*card) {
	if len(cards) == 0 {
		return
	}
	switch first, way := cards[0], b.IntN(200); {
	case way < 3: // walks away
	case way < 43:
		b.cancel(ctx)
	case way < 44:
		b.cancel(ctx)
		b.payLate(ctx, first)
	case way < 46 && first.payee != nil:
		b.pay(ctx, first)
		var race sync.WaitGroup
		race.Go(func() { b.confirm(ctx, first) })
		b.cancel(ctx)
		race.Wait()
	default:
		for _, c := range cards {
			if c.payee == nil {
				b.payLP(ctx, c)
			} else {
				b.payPayee(ctx, c)
			}
		}
	}
}

func (b *buyer) payPayee(ctx context.Context, c *card) {
	odd := 5
	if c.payee.watched {
		odd = 25
	}
	if !b.percent(odd) {
		b.pay(ctx, c)
		if b.percent(30) {
			b.report(ctx, c)
		}
		if (!c.payee.watched || b.percent(20)) && b.confirm(ctx, c) && c.Type == db.LegTypeP2P && b.percent(1) {
			b.reportFraud(ctx, c)
		}
		return
	}
	switch b.IntN(8) {
	case 0: // pays nothing
	case 1:
		b.send(ctx, c, c.AmountKRW+oneOf[int64](b.dice, -100, -1, 1, 100))
	case 2:
		b.transfer(ctx, c, c.AmountKRW, "제삼자")
	case 3: // and the payee never looks
		b.pay(ctx, c)
	case 4:
		b.pay(ctx, c)
		b.dispute(ctx, c, b.partner)
		b.confirm(ctx, c)
	case 5:
		b.dispute(ctx, c, c.payee.partner)
	case 6:
		b.send(ctx, c, b.between(1, c.AmountKRW-1))
		b.dispute(ctx, c, c.payee.partner)
	case 7:
		b.count("cards paid twice")
		b.send(ctx, c, c.AmountKRW, c.AmountKRW)
	}
	if b.percent(80) {
		b.report(ctx, c)
	}
}

// payLP reports only what it has paid, since the sandbox's desk believes every report.
func (b *buyer) payLP(ctx context.Context, c *card) {
	switch b.IntN(20) {
	case 0:
		if b.do(ctx, b.OperatorToken, "POST /api/admin/legs/"+c.Code+"/replace-escrow", nil) {
			b.count("escrows replaced")
		}
	case 1:
		b.atDesk(ctx, c, oneOf(b.dice, b.Outside.CancelTrade, b.Outside.ExpireTrade, b.Outside.DisputeTrade))
	case 2:
		b.dispute(ctx, c, b.partner)
	}
	if b.percent(97) {
		b.pay(ctx, c)
		b.report(ctx, c)
	}
}

func (b *buyer) payLate(ctx context.Context, c *card) {
	if b.percent(20) {
		b.claim(ctx, c) // without paying
		return
	}
	b.pay(ctx, c)
	if c.payee == nil {
		b.atDesk(ctx, c, b.completeTrade)
	}
}

// atDesk has the LP act on the trade whose account the buyer was shown. If its callback is lost,
// Dari has to find out by asking.
func (b *buyer) atDesk(ctx context.Context, c *card, act func(context.Context, string) error) {
	for _, trade := range b.tradesOf(ctx, c.Code) {
		if trade.Account != nil && *trade.Account == lp.Account(*c.Account) {
			_ = act(ctx, trade.EscrowID)
			return
		}
	}
}

func (b *buyer) pay(ctx context.Context, c *card) { b.send(ctx, c, c.AmountKRW) }

// send makes a card's transfers in the payer's own name. The operator knows of them all from the first.
func (b *buyer) send(ctx context.Context, c *card, amounts ...int64) {
	b.note(func() {
		c.paid, b.owed[c.Code] = slices.Contains(amounts, c.AmountKRW), c
		for _, krw := range amounts {
			c.arrivedKRW += krw
		}
	})
	for _, krw := range amounts {
		if c.payee != nil {
			b.transfer(ctx, c, krw, oneOf(b.dice, b.name, b.name, "토스 "+b.name, b.name+"님"))
		}
	}
}

func (b *buyer) transfer(ctx context.Context, c *card, krw int64, name string) {
	err := b.Outside.BankDeposit(ctx, sandbox.BankDeposit{
		BankCode: c.Account.BankCode, AccountNumber: c.Account.AccountNumber, AmountKRW: krw, PayerName: name,
	})
	b.expect(err == nil || ctx.Err() != nil, "sandbox", "%v", err)
}

func (b *buyer) report(ctx context.Context, c *card) {
	token, path := b.partner.key, legPath(c)
	if b.token != "" {
		token, path = b.token, "/widgets/api/p2p/order/"+c.order+"/cards/"+c.Code
	}
	if now, ok := ask[leg](ctx, b.run, token, "POST "+path+"/transfer-done", nil); ok && now.Status == db.LegStatusBANKPENDING {
		b.promise(b.partner, view.LegReported, c.Code)
	}
}

func (b *buyer) confirm(ctx context.Context, c *card) bool {
	if b.do(ctx, c.payee.partner.key, "POST "+legPath(c)+"/confirm", nil) {
		b.note(func() { c.confirmed = true })
		return true
	}
	return false
}

func (b *buyer) dispute(ctx context.Context, c *card, side *partner) {
	if b.do(ctx, side.key, "POST "+legPath(c)+"/disputes", object{"reason": "입금이 확인되지 않아요."}) {
		b.promise(side, view.LegDisputed, c.Code)
	}
}

func (b *buyer) cancel(ctx context.Context) {
	var cancelled bool
	if b.percent(10) {
		cancelled = b.do(ctx, b.OperatorToken, "POST /api/admin/deposit-orders/"+b.order.Code+"/cancel", nil)
	} else {
		cancelled = b.step(ctx, "POST", "/cancel")
	}
	b.note(func() { b.purchases[b.order.Code].cancelled = cancelled })
}

func legPath(c *card) string { return "/api/partner/p2p/legs/" + c.Code }
