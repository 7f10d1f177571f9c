package chaos

import (
	"context"
	"fmt"
	"slices"
	"time"

	"dari/db"
	"dari/internal/dev/sandbox"
	"dari/internal/money"
	"dari/internal/view"
)

// chore is something that a seller, a partner or the operator does now and then.
type chore struct {
	interval time.Duration
	do       func(context.Context, dice)
}

func (r *run) chores() []chore {
	return slices.Concat(r.walletChores(), r.controlChores(), []chore{
		{4 * time.Second, r.readChat},
		{5 * time.Second, r.sellAndThinkAgain},
		{8 * time.Second, r.pauseSeller},
		{8 * time.Second, r.blockUser},
		{30 * time.Second, r.switchPartner},
		{10 * time.Second, r.moveRate},
		{60 * time.Second, r.rotateWebhookSecret},
		{4 * time.Second, r.depositOnChain},
		{3 * time.Second, r.withdrawToChain},
		{30 * time.Second, r.spendAndReverse},
		{4 * time.Second, func(ctx context.Context, d dice) {
			r.adjust(ctx, oneOf(d, r.traders...), oneOf[money.USDT](d, -1, 1)*someUSDT(d))
		}},
	})
}

// sell has one of a market's sellers place an order. The code is empty if it was refused.
func (r *run) sell(ctx context.Context, d dice, m *market) (string, *payee) {
	seller, amount := oneOf(d, m.sellers...), d.between(10_000, m.largestKRW)
	p := seller.partner
	terms, usdt := object{"partnerUserId": seller.userID, "network": p.network}, money.USDT(0)
	if amount > 20_000 && d.percent(30) {
		usdt = highRate.USDT(amount)
		terms["amountUsdt"] = usdt
	} else {
		terms["amountKrw"] = amount
	}
	if d.percent(15) {
		terms["minRate"] = someRate(d)
	}
	placed, ok := ask[struct{ Code string }](ctx, r, p.key, "POST /api/partner/p2p/withdraw-orders", terms)
	if ok {
		r.count("withdraw orders")
		r.promise(p, view.WithdrawOrderCreated, placed.Code)
		r.note(func() {
			r.withdrawOrders[placed.Code] = withdrawOrder{seller, amount, usdt}
			r.opened(p, placed.Code, view.WithdrawOrderClosed)
		})
	}
	return placed.Code, seller
}

func (r *run) cancelWithdrawOrder(ctx context.Context, code string, seller *payee) {
	r.do(ctx, seller.partner.key, "POST /api/partner/p2p/withdraw-orders/"+code+"/cancel", nil)
}

func (r *run) sellAndThinkAgain(ctx context.Context, d dice) {
	if code, seller := r.sell(ctx, d, oneOf(d, r.traders...).market); code != "" && pause(ctx, d.around(300*time.Millisecond)) {
		r.cancelWithdrawOrder(ctx, code, seller)
	}
}

func (r *run) pauseSeller(ctx context.Context, d dice) {
	seller := oneOf(d, oneOf(d, r.traders...).market.sellers...)
	if r.do(ctx, seller.partner.key, "POST "+seller.path()+"/pause", nil) {
		r.count("sellers paused")
	}
	pause(ctx, d.around(time.Second))
	r.do(ctx, seller.partner.key, "POST "+seller.path()+"/resume", nil)
}

func (r *run) blockUser(ctx context.Context, d dice) {
	seller := oneOf(d, oneOf(d, r.traders...).market.sellers...)
	token, path := seller.partner.key, "/api/partner"
	if d.percent(50) {
		token, path = r.OperatorToken, seller.partner.adminPath()
	}
	path += "/blocks/" + oneOf(d, seller.userID, fmt.Sprint("buyer-", d.IntN(buyerIDs)))
	if r.do(ctx, token, "PUT "+path, object{"reason": "확인 중"}) {
		r.count("users blocked")
	}
	pause(ctx, d.around(time.Second))
	r.do(ctx, token, "DELETE "+path, nil)
}

func (r *run) switchPartner(ctx context.Context, d dice) {
	route, name := "PATCH "+oneOf(d, r.traders...).adminPath(), "p2pEnabled"
	if d.percent(40) {
		route, name = "PATCH "+r.traders[0].adminPath(), "crossMatching" // which parts a market in two
	}
	if r.do(ctx, r.OperatorToken, route, object{name: false}) {
		r.count("partners switched")
	}
	pause(ctx, d.around(time.Second))
	r.do(ctx, r.OperatorToken, route, object{name: true})
}

func (r *run) adjust(ctx context.Context, p *partner, amount money.USDT) {
	entry, ok := ask[struct{ Code string }](ctx, r, r.OperatorToken, "POST "+p.adminPath()+"/adjustments",
		object{"amount": amount, "network": p.network, "reason": "정산"})
	if ok {
		r.count("adjustments")
		r.fund(p, amount)
		r.promise(p, view.BalanceAdjusted, entry.Code)
	}
}

func someUSDT(d dice) money.USDT { return money.USDT(d.between(10_000_000, 500_000_000)) }

func (r *run) withdrawToChain(ctx context.Context, d dice) {
	r.withdraw(ctx, d, oneOf(d, r.traders...))
}

func (r *run) withdraw(ctx context.Context, d dice, p *partner) {
	amount, address := someUSDT(d), "0x1111111111111111111111111111111111111111"
	if p.network == db.NetworkTRON {
		address = "TJRabPrwbZy45sbavfcjinPJC18kjpRTv8"
	}
	made, ok := ask[view.Withdrawal](ctx, r, p.key, "POST /api/partner/withdrawals", object{"address": address, "amount": amount, "network": p.network})
	if ok {
		r.count("chain withdrawals")
		r.promise(p, view.WithdrawalRequested, made.Code)
		r.note(func() {
			r.withdrawals[made.Code] = amount
			r.opened(p, made.Code, view.WithdrawalConfirmed, view.WithdrawalFailed)
		})
	}
}

func (r *run) depositOnChain(ctx context.Context, d dice) {
	p, amount := oneOf(d, r.traders...), someUSDT(d)
	deposit := r.chainDeposit(ctx, d, p, amount)
	if d.percent(25) {
		r.reverse(ctx, p, deposit, amount)
	}
}

// spendAndReverse takes a partner through a reversal that its funds do not cover.
func (r *run) spendAndReverse(ctx context.Context, d dice) {
	p, amount := r.debtor, someUSDT(d)
	deposit := r.chainDeposit(ctx, d, p, amount)
	r.adjust(ctx, p, -amount/2)
	r.reverse(ctx, p, deposit, amount)
	r.adjust(ctx, p, amount/2)
	for _, listed := range listAll[view.ChainDeposit](ctx, r, p.key, "/api/partner/chain-deposits") {
		if listed.TxHash == deposit.TxHash {
			r.expect(listed.Status == db.ChainDepositStatusREVERSALSHORT, "chain", "%s is %s though its USDT was spent", listed.Code, listed.Status)
			r.do(ctx, r.OperatorToken, "POST /api/admin/chain-deposits/"+listed.Code+"/collect", nil)
		}
	}
	r.do(ctx, r.OperatorToken, "POST "+p.adminPath()+"/unfreeze", nil)
}

func (r *run) chainDeposit(ctx context.Context, d dice, p *partner, amount money.USDT) sandbox.ChainDeposit {
	deposit := sandbox.ChainDeposit{
		PartnerCode: p.code, Network: string(p.network), Amount: sandbox.Text(amount.String()), TxHash: fmt.Sprintf("%064x", d.Uint64()),
	}
	r.announce(ctx, func() error { _, err := r.Outside.ChainDeposit(ctx, deposit); return err })
	r.count("chain deposits")
	r.fund(p, amount)
	return deposit
}

func (r *run) reverse(ctx context.Context, p *partner, deposit sandbox.ChainDeposit, amount money.USDT) {
	r.announce(ctx, func() error { return r.Outside.ReverseChainDeposit(ctx, deposit) })
	r.count("chain reversals")
	r.fund(p, -amount)
}

// announce repeats one of the custodian's events until Dari has taken it, and then never again.
func (r *run) announce(ctx context.Context, send func() error) {
	for began := time.Now(); ; {
		silences := r.silences.Load()
		err := send()
		if err == nil && silences%2 == 0 && silences == r.silences.Load() {
			return
		}
		if time.Since(began) > retryWindow {
			r.violate("answers", "a custodian's event was not taken in %s: %v", retryWindow, err)
			return
		}
		if !pause(ctx, time.Second) {
			return
		}
	}
}
