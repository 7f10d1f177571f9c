package trading

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/fault"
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
	sale := d.spend()
	d.complete()
	d.shop.TryBuy("buyer", 140_000).Refused(fault.PartnerFrozen)

	deposit := world.Query[string](w, `SELECT code FROM chain_deposits`)
	assert.Equal(t, []string{"REVERSAL_SHORT"}, alerts(w, deposit))
	d.shop.Do("POST "+withdrawOrders+"/"+sale.Code+"/cancel", nil).Want(http.StatusOK)
	w.Operator.Do("POST /api/admin/chain-deposits/"+deposit+"/collect", nil).Want(http.StatusOK)
	d.complete()
	assert.Equal(t, "99.000000", d.shop.Balance().Balance)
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
