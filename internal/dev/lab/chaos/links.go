package chaos

import (
	"context"
	"sync"

	"dari/internal/view"
)

const createLink = "POST /api/partner/matching-links"

func (b *buyer) useLink(ctx context.Context, amount int64) {
	terms, typed := object{"network": b.partner.network}, object{"payerName": b.name}
	oneOf(b.dice, terms, typed)["amountKrw"] = amount // a matching link, or a payment link
	if b.percent(50) {
		terms["partnerUserId"] = b.userID
	} else if !b.signIn(ctx) {
		return
	}
	if link, ok := b.makeLink(ctx, request{route: createLink, body: terms}); ok && (b.percent(10) || !b.follow(ctx, link.Code, typed)) {
		b.cancelLink(ctx, link.Code) // it would outlast the run
	}
}

// reserve has a seller come, and holds that withdraw order for this buyer.
func (b *buyer) reserve(ctx context.Context) {
	withdrawOrderCode, seller := b.sell(ctx, b.dice, &market{sellers: b.partner.market.sellers, largestKRW: 200_000})
	if withdrawOrderCode == "" {
		return
	}
	link, ok := b.makeLink(ctx, request{
		route: createLink + "/reserve", body: object{"withdrawOrderCode": withdrawOrderCode, "partnerUserId": b.userID}, foreign: seller.partner != b.partner,
	})
	if !ok {
		return
	}
	typed := object{"payerName": b.name}
	if b.percent(40) {
		typed["amountKrw"] = b.between(10_000, *link.AmountKRW)
	}
	var rival sync.WaitGroup
	defer rival.Wait()
	switch b.IntN(10) {
	case 0:
		return // it expires
	case 1:
		rival.Go(func() { b.cancelLink(ctx, link.Code) })
	case 2:
		rival.Go(func() { b.cancelWithdrawOrder(ctx, withdrawOrderCode, seller) })
	}
	b.follow(ctx, link.Code, typed)
}

func (b *buyer) makeLink(ctx context.Context, q request) (view.Link, bool) {
	q.token = b.partner.key
	link, ok := send[view.Link](ctx, b.run, q)
	if ok {
		b.count("links")
		b.note(func() {
			b.links[link.Code] = b.partner
			b.opened(b.partner, link.Code, view.LinkClosed)
		})
	}
	return link, ok
}

func (b *buyer) follow(ctx context.Context, code string, typed object) bool {
	used, ok := ask[struct {
		Token string
		Order order
	}](ctx, b.run, b.token, "POST /widgets/api/matching-links/"+code+"/use", typed)
	if ok {
		b.token, b.order = used.Token, used.Order
		b.hide(b.token)
		b.promise(b.partner, view.LinkClosed, code)
	}
	return ok
}

func (b *buyer) cancelLink(ctx context.Context, code string) {
	b.do(ctx, b.partner.key, "POST /api/partner/matching-links/"+code+"/cancel", nil)
}
