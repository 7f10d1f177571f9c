package chaos

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"dari/db"
	"dari/internal/dev/sandbox"
	"dari/internal/input"
	"dari/internal/money"
	"dari/internal/remote/custodian"
	"dari/internal/view"
)

// The wallet serves one network, on which one partner deposits and withdraws, and nobody trades.
const walletNetwork = db.NetworkPOLYGON

var (
	houseAddress = input.AddressOf(walletNetwork, input.ChainAccount{1})
	saverAddress = input.AddressOf(walletNetwork, input.ChainAccount{2})
)

// walletRecord is what was sent on the wallet's chain. The record's lock guards it.
type walletRecord struct {
	deposits int
	// payouts has the form of the custodian's withdrawals, so that one check serves both.
	payouts []custodian.Withdrawal
}

func (r *run) setUpWallet(ctx context.Context) {
	r.saver = r.addPartner(ctx, &partner{name: "saver", network: walletNetwork}, 0, object{})
	r.do(ctx, r.OperatorToken, "POST /api/admin/wallet/addresses", object{"network": walletNetwork, "address": houseAddress})
	r.do(ctx, r.OperatorToken, "POST /api/admin/wallet/addresses", object{"network": walletNetwork, "address": saverAddress, "partnerCode": r.saver.code})
	r.depositInWallet(ctx, 100_000*usdt)
	r.sendOnChain(ctx, saverAddress, houseAddress, 50_000*usdt)
}

func (r *run) walletChores() []chore {
	return []chore{
		{3 * time.Second, func(ctx context.Context, d dice) { r.depositInWallet(ctx, someUSDT(d)) }},
		{10 * time.Second, func(ctx context.Context, d dice) { r.sendOnChain(ctx, saverAddress, houseAddress, someUSDT(d)) }},
		{4 * time.Second, func(ctx context.Context, d dice) { r.withdraw(ctx, d, r.saver) }},
	}
}

func (r *run) sendOnChain(ctx context.Context, from, to string, amount money.USDT) {
	_, err := r.Outside.NodeTransfer(ctx, sandbox.NodeTransfer{Network: string(walletNetwork), From: from, To: to, Amount: amount})
	r.expect(err == nil || ctx.Err() != nil, "sandbox", "%v", err)
}

func (r *run) depositInWallet(ctx context.Context, amount money.USDT) {
	r.sendOnChain(ctx, "", saverAddress, amount)
	r.count("wallet deposits")
	r.fund(r.saver, amount)
	r.note(func() { r.wallet.deposits++ })
}

// workThroughWithdrawals decides the reviews, and then has two operators race for each payout.
func (r *run) workThroughWithdrawals(ctx context.Context, d dice) {
	open, _ := ask[view.List[view.Approval]](ctx, r, r.OperatorToken, "GET /api/admin/approvals?open=true", nil)
	for _, a := range open.Items {
		if a.Kind == view.ApprovalWithdrawal && r.do(ctx, r.OperatorToken, "POST /api/admin/approvals/"+a.Code+oneOf(d, "/approve", "/approve", "/reject"), nil) {
			r.count("withdrawals reviewed")
		}
	}
	for _, p := range listAll[view.Payout](ctx, r, r.OperatorToken, "/api/admin/wallet/payouts") {
		if p.TakenBy == nil {
			pays := d.percent(80)
			each([]string{p.Code, p.Code}, func(code string) { r.payOut(ctx, code, pays) })
		}
	}
}

func (r *run) payOut(ctx context.Context, code string, pays bool) {
	path := "POST /api/admin/withdrawals/" + code
	taken, ok := ask[view.Payout](ctx, r, r.OperatorToken, path+"/take", nil)
	// While the node is out of reach, nothing can be failed.
	if !ok || (!pays && r.do(ctx, r.OperatorToken, path+"/fail", nil)) {
		return
	}
	r.sendOnChain(ctx, houseAddress, taken.Address, taken.Amount)
	r.count("wallet payouts")
	r.note(func() {
		r.wallet.payouts = append(r.wallet.payouts, custodian.Withdrawal{Transfer: custodian.Transfer{
			Key: code, PartnerCode: r.saver.code, ChainAmount: taken.Amount.String(),
		}})
	})
}

func (r *run) nodeTraps() (outages []outage) {
	for _, traps := range []sandbox.NodeTraps{
		{LagBlocks: 40}, {LagBlocks: 40, LagEvery: 2}, {ThrottleEvery: 3}, {MaxBlocks: 2, LimitCode: 413}, {CutResults: 1}, {LatestOnly: true, NoBatches: true},
	} {
		traps.Network = string(walletNetwork)
		outages = append(outages, outage{sandbox.Node, func(ctx context.Context, wait func()) error {
			err := r.Outside.SetNodeTraps(ctx, traps)
			wait()
			return errors.Join(err, r.Outside.SetNodeTraps(ctx, sandbox.NodeTraps{Network: traps.Network}))
		}})
	}
	return outages
}

// uncredited names the wallet's deposits that Dari has yet to find.
func (r *run) uncredited(ctx context.Context) []string {
	if left := r.wallet.deposits - len(listAll[view.ChainDeposit](ctx, r, r.saver.key, "/api/partner/chain-deposits")); left > 0 {
		return []string{fmt.Sprintf("%d of the wallet's deposits", left)}
	}
	return nil
}

// checkWallet holds that honest traffic never looked like a theft.
func (r *run) checkWallet(ctx context.Context) error {
	var kinds []string
	err := r.DB.Conns().QueryRow(ctx, "SELECT coalesce(array_agg(kind), '{}') FROM alerts").Scan(&kinds)
	for _, kind := range []view.AlertKind{view.AlertReservesShort, view.AlertUnexplainedOutflow, view.AlertChainMismatch} {
		r.expect(!slices.Contains(kinds, string(kind)), "wallet", "%s was raised", kind)
	}
	return err
}
