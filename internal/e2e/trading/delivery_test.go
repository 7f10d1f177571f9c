package trading

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/money"
	"dari/internal/remote/httpjson"
	"dari/internal/remote/lp"
)

// delivery is a new partner's LP trade for 100 USDT less a fee of 1. The partner has no other funds.
type delivery struct {
	w     *world.World
	shop  *world.Partner
	order client.DepositOrder
	hash  string
}

func newDelivery(w *world.World) delivery {
	shop := w.Partner(client.NewPartner{LPEnabled: new(true), FeeBps: new(int32(100)), CrossMatching: new(false)})
	o := shop.Buy("buyer", 140_000)
	return delivery{w, shop, o, o.Code}
}

func (d delivery) complete() {
	complete(d.w, tradeOf(d.w, d.order.Legs[0].Code), sandbox.Completion{TxHash: d.hash})
}

// spend has the custodian credit the transfer, and the partner put all of it on sale.
func (d delivery) spend() client.WithdrawOrder {
	deliver(d.w, d.shop, d.hash)
	return d.shop.Seller("s0", 140_000)
}

// dispute leaves the leg for the operator to rule on.
func (d delivery) dispute() {
	d.shop.Do("POST "+legs+d.order.Legs[0].Code+"/disputes", nil).Want(http.StatusOK)
	d.w.Exec(`UPDATE cases SET due_at = now(), overdue_alerted = true`)
}

func (d delivery) rule(list, resolution string) *world.Reply {
	return d.w.Operator.Do("POST /api/admin/"+list+"/"+caseOn(d.w, d.order.Legs[0].Code)+"/resolve", object{"resolution": resolution})
}

func TestARulingNeverPaysADeliveryTwice(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("lpPollSeconds", 3600)
	for list, resolution := range map[string]string{"disputes": "CONFIRM", "claims": "SETTLED"} {
		d := newDelivery(w)
		if list == "disputes" {
			d.dispute()
		} else {
			cancel(d.shop, d.order.Code).Want(http.StatusOK)
		}
		d.spend()
		d.complete()
		d.rule(list, resolution).Refused(fault.InsufficientFunds)
		assert.Equal(t, []string{"CREDIT CHAIN 100.000000"}, books(w, d.shop))

		d.shop.Fund("1")
		d.rule(list, resolution).Want(http.StatusOK)
		d.complete()
		assert.Equal(t, []string{"CREDIT CHAIN 100.000000", "CREDIT LP 100.000000", "FEE FEES -1.000000", "DEBIT CHAIN -100.000000"}, books(w, d.shop))
	}

	short := newDelivery(w)
	short.dispute()
	_, err := w.Outside.ChainDeposit(w.Ctx, sandbox.ChainDeposit{PartnerCode: short.shop.Code, Amount: "98", TxHash: short.hash})
	require.NoError(t, err)
	short.complete()
	assert.Equal(t, "98.000000", short.shop.Balance().Balance)
	short.rule("disputes", "CONFIRM").Want(http.StatusOK)
	assert.Equal(t, "99.000000", short.shop.Balance().Balance)
}

func TestADeliveryNamedAfterItsRulingFreezesAPartnerThatHasSpentIt(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	d := newDelivery(w)
	d.dispute()
	d.rule("disputes", "CONFIRM").Want(http.StatusOK)
	withdrawOrder := d.spend()
	d.complete()
	d.shop.TryBuy("buyer", 140_000).Refused(fault.PartnerFrozen)

	deposit := world.Query[string](w, `SELECT code FROM chain_deposits`)
	assert.Equal(t, []string{"REVERSAL_SHORT"}, alerts(w, deposit))
	d.shop.Do("POST "+withdrawOrders+"/"+withdrawOrder.Code+"/cancel", nil).Want(http.StatusOK)
	w.Operator.Do("POST /api/admin/chain-deposits/"+deposit+"/collect", nil).Want(http.StatusOK)
	d.complete()
	assert.Equal(t, "99.000000", d.shop.Balance().Balance)
	assert.Len(t, told[client.ChainDeposit](w, d.shop, "chain_deposit.reversed"), 1)
}

func TestATransferDeliversForOneLegOnly(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	first := newDelivery(w)
	first.complete()
	sibling, stranger := first, newDelivery(w)
	sibling.order, stranger.hash = first.shop.Buy("another", 140_000), first.hash
	for _, d := range []delivery{sibling, stranger} {
		d.complete()
		assert.Equal(t, "MATCHED LP:140000", plan(d.shop.DepositOrder(d.order.Code)))
		assert.Equal(t, []string{"LP_CONTRADICTION"}, alerts(w, d.order.Code))
	}
	assert.Equal(t, "99.000000", first.shop.Balance().Balance)

	complete(w, tradeOf(w, sibling.order.Legs[0].Code), sandbox.Completion{TxHash: first.hash, LogIndex: 1})
	assert.Equal(t, "198.000000", first.shop.Balance().Balance, "another transfer in the same transaction")
}

func (d delivery) deposit(usdt sandbox.Text, hash string) {
	_, err := d.w.Outside.ChainDeposit(d.w.Ctx, sandbox.ChainDeposit{PartnerCode: d.shop.Code, Amount: usdt, TxHash: hash})
	require.NoError(d.w.T, err)
}

// inEveryOrder runs each permutation of the steps on a new delivery that is in dispute.
func inEveryOrder(w *world.World, check func(d delivery, order string), steps map[string]func(delivery), chosen ...string) {
	if len(chosen) == len(steps) {
		d := newDelivery(w)
		d.dispute()
		for _, name := range chosen {
			steps[name](d)
		}
		check(d, strings.Join(chosen, ", "))
	}
	for name := range steps {
		if !slices.Contains(chosen, name) {
			inEveryOrder(w, check, steps, append(slices.Clone(chosen), name)...)
		}
	}
}

func TestNoOrderOfCompletionRulingAndDepositCreditsTwiceOrTakesAnotherDeposit(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		completed money.USDT
		deposited sandbox.Text
		balance   string
	}{
		{100_000000, "100", "99.000000"}, {99_000000, "100", "99.000000"}, {50_000_000000, "100", "99.000000"},
		{50_000_000000, "50000", "50099.000000"}, {100_000000, "50000", "50099.000000"},
	} {
		t.Run(fmt.Sprint(c.completed, " for ", c.deposited), func(t *testing.T) {
			t.Parallel()
			w := world.New(t)
			w.Set("lpPollSeconds", 3600)
			inEveryOrder(w, func(d delivery, order string) {
				assert.Equal(t, c.balance, d.shop.Balance().Balance, order)
			}, map[string]func(delivery){
				"completion": func(d delivery) {
					complete(w, tradeOf(w, d.order.Legs[0].Code), sandbox.Completion{USDT: c.completed, TxHash: d.hash})
				},
				"deposit": func(d delivery) { d.deposit(c.deposited, d.hash) },
				"ruling":  func(d delivery) { d.rule("disputes", "CONFIRM") },
			})
		})
	}
}

func TestTheLPsWordTakesNoOtherDeposit(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("lpPollSeconds", 3600)
	name := func(d delivery, usdt money.USDT, hash string) {
		trade := tradeOf(w, d.order.Legs[0].Code)
		trade.Status, trade.USDT, trade.TxHash, trade.LogIndex, trade.OffChain = lp.StatusCompleted, usdt, hash, new(int32(0)), false
		body, err := json.Marshal(lp.Callback{Type: lp.TradeCompleted, Timestamp: time.Now(), Data: trade})
		require.NoError(t, err)
		header, err := httpjson.Sign(world.Key(), time.Now(), body, w.Env["DARI_LP_WEBHOOK_SECRET"])
		require.NoError(t, err)
		_, err = w.App.Trade.ReceiveCallback(w.Ctx, header, body)
		require.NoError(t, err)
	}

	large := newDelivery(w)
	large.deposit("50000", "a1")
	name(large, 50_000_000000, "a1")
	assert.Equal(t, "50000.000000", large.shop.Balance().Balance)
	assert.Contains(t, alerts(w, large.order.Code), "LP_AMOUNT_MISMATCH")

	older := newDelivery(w)
	older.deposit("100", "b1")
	older.order = older.shop.Buy("later", 140_000)
	name(older, 100_000000, "b1")
	assert.Equal(t, []string{"CREDIT CHAIN 100.000000"}, books(w, older.shop))
	assert.Equal(t, []string{"LP_CONTRADICTION"}, alerts(w, older.order.Code))

	many := newDelivery(w)
	many.deposit("100", "c1")
	many.deposit("100", "c2")
	for _, hash := range []string{"c1", "c2", "c3"} {
		name(many, 100_000000, hash)
	}
	many.deposit("100", "c3")
	assert.Equal(t, "299.000000", many.shop.Balance().Balance, "one of the three is the delivery")

	resent := newDelivery(w)
	name(resent, 100_000000, "d1")
	name(resent, 100_000000, "d2")
	resent.deposit("100", "d2")
	assert.Equal(t, "99.000000", resent.shop.Balance().Balance, "the first transaction never arrived")
}

func TestTheP2PSwitchDoesNotStopTheLP(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := island(w, client.NewPartner{LPEnabled: new(true)})
	shop.Seller("s0", 140_000)
	w.Operator.Do("PATCH /api/admin/partners/"+shop.Code, object{"p2pEnabled": false}).Want(http.StatusOK)
	assert.Equal(t, "MATCHED LP:140000", plan(shop.Buy("first", 140_000)))
	w.Operator.Do("PATCH /api/admin/partners/"+shop.Code, object{"lpEnabled": false}).Want(http.StatusOK)
	assert.Equal(t, unfilled, plan(shop.Buy("second", 140_000)))
}
