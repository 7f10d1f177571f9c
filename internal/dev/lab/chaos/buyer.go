package chaos

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	"dari/db"
	"dari/internal/view"
)

// buyerIDs is few enough that buyers come back, and sometimes while their last order is open.
const buyerIDs = 5000

// buyer makes one purchase.
type buyer struct {
	*run
	dice
	partner *partner
	userID  string
	// name is this purchase's alone, so a payment can be for no other.
	name string
	// token is set if the buyer is in the widget. Otherwise the partner acts for them.
	token string
	order order
}

func (r *run) newBuyer(n int) *buyer {
	const syllables = 11172
	d := r.dice("buyer", n)
	return &buyer{
		run: r, dice: d, partner: oneOf(d, r.traders...), userID: fmt.Sprint("buyer-", d.IntN(buyerIDs)),
		name: "김" + string([]rune{'가' + rune(n/syllables), '가' + rune(n%syllables)}),
	}
}

func (b *buyer) buy(ctx context.Context) {
	amount := b.between(10_000, 200_000)
	if b.percent(10) {
		amount = 10_000 * b.between(1, 60) // the same amount for many, and often several legs
	}
	switch way := b.IntN(100); {
	case way < 93:
		b.placeByPartner(ctx, amount)
	case way < 98:
		b.placeInWidget(ctx, amount)
	case way < 99:
		b.useLink(ctx, amount)
	default:
		b.reserve(ctx)
	}
	b.carryOn(ctx)
}

// carryOn takes an order, if one was placed, as far as this buyer is going to.
func (b *buyer) carryOn(ctx context.Context) {
	if b.order.Code == "" {
		return
	}
	b.count(Orders)
	b.note(func() {
		b.purchases[b.order.Code] = &purchase{partner: b.partner, amountKRW: b.order.AmountKRW}
		b.opened(b.partner, b.order.Code, view.DepositOrderClosed)
	})
	unmatched := func() bool {
		return b.order.Status == db.DepositStatusPENDING || b.order.Status == db.DepositStatusMATCHING
	}
	atOnce := !unmatched()
	if unmatched() && b.percent(15) {
		b.cancel(ctx)
	}
	b.await(ctx, unmatched)
	if shown := slices.Concat(b.order.Legs, b.order.Cards); atOnce && (len(shown) == 0 || shown[len(shown)-1].Type != db.LegTypeP2P) {
		defer b.restock(ctx, b.partner.market)
	}
	if b.order.Status != db.DepositStatusMATCHED || (b.token != "" && !b.start(ctx)) {
		return
	}
	b.await(ctx, func() bool {
		return slices.ContainsFunc(slices.Concat(b.order.Legs, b.order.Cards), func(l leg) bool {
			return l.Status == db.LegStatusCREATED && l.Account == nil
		})
	})
	b.act(ctx, b.readCards())
}

func (b *buyer) restock(ctx context.Context, m *market) {
	if b.percent(m.chance) && m.restocking.TryLock() {
		defer m.restocking.Unlock()
		for range m.newSellers {
			b.sell(ctx, b.dice, m)
		}
	}
}

func (b *buyer) placeByPartner(ctx context.Context, amount int64) {
	body := object{"partnerUserId": b.userID, "payerName": b.name, "amountKrw": amount, "network": b.partner.network}
	if b.percent(3) {
		body["matchWaitSeconds"] = b.between(1, 3)
	}
	b.place(ctx, request{token: b.partner.key, route: "POST /api/partner/p2p/deposit-orders", body: body}, amount)
}

func (b *buyer) placeInWidget(ctx context.Context, amount int64) {
	if b.signIn(ctx) {
		b.place(ctx, request{token: b.token, route: "POST /widgets/api/p2p/order", body: object{"amountKrw": amount, "network": b.partner.network}}, amount)
	}
}

func (b *buyer) place(ctx context.Context, q request, amount int64) {
	if b.percent(3) {
		q.header = http.Header{"Prefer": {"respond-async"}}
	}
	var placed bool
	b.order, placed = send[order](ctx, b.run, q)
	b.expect(!placed || b.order.AmountKRW == amount, "acknowledged", "%d won were ordered, but %s is for %d", amount, b.order.Code, b.order.AmountKRW)
}

func (b *buyer) signIn(ctx context.Context) bool {
	page, ok := ask[view.PageToken](ctx, b.run, b.partner.key, "POST /api/partner/widget-tokens", object{"partnerUserId": b.userID, "payerName": b.name})
	b.token = page.Token
	b.hide(b.token)
	return ok
}

func (b *buyer) start(ctx context.Context) bool {
	for _, c := range b.order.Cards {
		b.expect(c.Account == nil, "secrets", "%s showed an account before it was started", b.order.Code)
	}
	if b.percent(5) || !b.step(ctx, "POST", "/start") || b.order.Status != db.DepositStatusMATCHED {
		return false
	}
	b.promise(b.partner, view.DepositOrderStarted, b.order.Code)
	if b.percent(10) && b.step(ctx, "POST", "/extend") {
		b.count("orders extended")
	}
	return true
}

// step asks something about the order, through the buyer's own door, and keeps the reply.
func (b *buyer) step(ctx context.Context, method, action string) bool {
	token, path := b.partner.key, "/api/partner/p2p/deposit-orders/"
	if b.token != "" {
		token, path = b.token, "/widgets/api/p2p/order/"
	}
	now, ok := ask[order](ctx, b.run, token, method+" "+path+b.order.Code+action, nil)
	if ok {
		b.expect(now.Version >= b.order.Version, "acknowledged", "%s went back from version %d to %d", now.Code, b.order.Version, now.Version)
		b.order = now
	}
	return ok
}

// await looks at the order each second for as long as the condition holds, within a buyer's patience.
func (b *buyer) await(ctx context.Context, waiting func() bool) {
	for looks := 0; looks < 12 && waiting() && pause(ctx, time.Second); looks++ {
		b.step(ctx, "GET", "")
	}
}

// readCards notes the transfers that the buyer has been asked for, and to whom.
func (b *buyer) readCards() (cards []*card) {
	for _, l := range slices.Concat(b.order.Legs, b.order.Cards) {
		if l.Account == nil || (l.CardCode != "" && l.CardCode != l.Code) {
			continue
		}
		l.AmountKRW = max(l.AmountKRW, l.CardAmountKRW)
		c := &card{leg: l, order: b.order.Code, partner: b.partner, payee: b.payees[l.Account.AccountNumber]}
		if (c.payee == nil) != (c.Type == db.LegTypeLP) || (c.payee != nil && c.payee.partner.market != b.partner.market) {
			b.violate("matching", "%s card %s is to pay an account that it should not", c.Type, c.Code)
			continue
		}
		b.hide(l.Account.AccountNumber)
		b.note(func() { b.cards[c.Code] = c })
		cards = append(cards, c)
	}
	return cards
}
