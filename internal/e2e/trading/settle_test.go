package trading

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

func TestAnOrderOverThreeSellersIsExact(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("fixedRate", "1387.37")
	payee, shop := w.FundedPartner("1000"), w.Partner(client.NewPartner{FeeBps: new(int32(30))})
	selling := sellers(payee, 300_000, 400_000, 350_000)
	assert.Equal(t, "756.827665", payee.Balance().Held)

	placed := world.Decode[client.DepositOrder](order(shop, "buyer", 1_000_001, object{"partnerReference": "inv-7"}).Want(http.StatusCreated))
	require.Equal(t, "MATCHED P2P:400000 P2P:350000 P2P:250001", plan(placed))
	usdt := []string{"288.315301", "252.275888", "180.197784"}
	for i, l := range placed.Legs {
		assert.Equal(t, usdt[i], l.USDT)
		assert.Equal(t, "1387.37", l.Rate)
		assert.EqualValues(t, "BANK_PENDING", shop.Report(l.Code).Status)
		assert.EqualValues(t, "MATCHED", shop.DepositOrder(placed.Code).Status)
		assert.Equal(t, usdt[i], payee.Confirm(l.Code).USDT)
	}

	closed := told[client.DepositOrder](w, shop, "deposit_order.closed")
	require.Len(t, closed, 1)
	for _, o := range []client.DepositOrder{shop.DepositOrder(placed.Code), closed[0]} {
		assert.Equal(t, "COMPLETED ALL_SETTLED P2P:400000 P2P:350000 P2P:250001", plan(o))
		assert.Equal(t, []any{int64(1_000_001), "720.788973", "2.162365", int64(0)}, []any{o.SettledKRW, o.CreditedUSDT, o.FeeUSDT, o.PartnerLegKRW})
	}
	for _, p := range []*world.Partner{shop, payee} {
		settled := told[client.Leg](w, p, "leg.settled")
		require.Len(t, settled, 3)
		for i, l := range settled {
			assert.Equal(t, usdt[i], l.USDT)
			assert.Equal(t, placed.Legs[i].Version+2, l.Version, "reported, and then settled")
		}
	}
	assert.Equal(t, []string{
		"CREDIT P2P 288.315301", "FEE FEES -0.864945", "CREDIT P2P 252.275888", "FEE FEES -0.756827", "CREDIT P2P 180.197784", "FEE FEES -0.540593",
	}, books(w, shop))
	assert.Equal(t, []string{"DEBIT P2P -288.315301", "DEBIT P2P -252.275888", "DEBIT P2P -180.197784"}, books(w, payee))
	assert.Equal(t, "718.626608", shop.Balance().Balance)
	assert.Equal(t, []string{"279.211027", "36.038691"}, []string{payee.Balance().Balance, payee.Balance().Held})

	entry := world.OK[client.LedgerEntryList](shop.ListLedger(w.Ctx, nil)).Items[0]
	assert.Equal(t, []any{placed.Code, placed.Legs[0].Code, "buyer", "inv-7", int64(400_000), "1387.37"},
		[]any{*entry.OrderCode, *entry.LegCode, *entry.PartnerUserID, *entry.PartnerReference, *entry.AmountKRW, *entry.Rate})
	assert.Equal(t, "PARTIALLY_MATCHED available=49999 locked=0 settled=250001 released=0", won(payee.WithdrawOrder(selling[0].Code)))
	assert.Equal(t, []string{"CHARGE 300000", "LOCK -250001", "SETTLE 0"}, payee.Journal(selling[0].Code))

	// Each side is told nothing of the other, and nobody is sent an account.
	shopEvents, payeeEvents := string(feed(w, shop).Body), string(feed(w, payee).Body)
	for i, l := range placed.Legs {
		assert.NotContains(t, shopEvents+payeeEvents+string(shop.Do("GET "+depositOrders, nil).Body), l.Account.AccountNumber)
		assert.NotContains(t, shopEvents+string(shop.Do("GET "+depositOrders+"/"+placed.Code, nil).Body), selling[i].Code)
		seen := payeeEvents + string(payee.Do("GET "+legs+l.Code, nil).Body) + string(payee.Do("GET "+withdrawOrders+"/"+selling[i].Code, nil).Body)
		for _, private := range []string{placed.Code, `"buyer"`, "inv-7"} {
			assert.NotContains(t, seen, private)
		}
	}
}

func TestAHoldCoversItsOrderHoweverItIsCut(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Set("fixedRate", "1387.37")
	shop := w.Partner()
	for left, cuts := range map[string][]int64{"0.000000": {100_000}, "0.000002": {33_333, 33_333, 33_334}} {
		payee := w.FundedPartner("72.078825") // the hold, and not a millionth more
		withdrawOrder := payee.Seller("s0", 100_000)
		var cut []client.Leg
		for _, krw := range cuts {
			cut = append(cut, shop.Buy(world.Key(), krw).Legs[0])
		}
		assert.Equal(t, "MATCHED available=0 locked=100000 settled=0 released=0", won(payee.WithdrawOrder(withdrawOrder.Code)))
		for _, l := range cut {
			payee.Confirm(l.Code)
		}
		withdrawOrder = payee.WithdrawOrder(withdrawOrder.Code)
		assert.Equal(t, "COMPLETED available=0 locked=0 settled=100000 released=0", won(withdrawOrder))
		assert.Equal(t, []string{"0.000000", "0.000000", left}, []string{withdrawOrder.HeldUSDT, payee.Balance().Held, payee.Balance().Balance})
	}
}

func TestOnlyTheRightSideTakesAStep(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	payee, shop, stranger := w.FundedPartner("1000"), w.Partner(), w.Partner()
	withdrawOrder := payee.Seller("s0", 140_000)
	placed := shop.Buy("buyer", 70_000)
	leg := legs + placed.Legs[0].Code

	onSale := []string{"GET " + withdrawOrders + "/" + withdrawOrder.Code, "GET " + withdrawOrders + "/" + withdrawOrder.Code + "/entries", "POST " + withdrawOrders + "/" + withdrawOrder.Code + "/cancel"}
	onOrder := []string{"GET " + depositOrders + "/" + placed.Code, "POST " + depositOrders + "/" + placed.Code + "/cancel"}
	for p, routes := range map[*world.Partner][][]string{
		shop:     {onSale, {"POST " + leg + "/confirm"}},
		payee:    {onOrder, {"POST " + leg + "/transfer-done"}},
		stranger: {onSale, onOrder, {"GET " + leg, "POST " + leg + "/confirm", "POST " + leg + "/transfer-done", "POST /api/partner/members/s0/pause"}},
	} {
		for _, group := range routes {
			for _, route := range group {
				p.Do(route, nil).Refused(fault.NotFound)
			}
		}
	}
	stranger.Do("POST "+leg+"/disputes", object{}).Refused(fault.NotFound)
	assert.Equal(t, placed, shop.DepositOrder(placed.Code))

	reported := shop.Report(placed.Legs[0].Code)
	assert.Equal(t, reported, shop.Report(reported.Code), "a repeat returns the current state")
	cancel(shop, placed.Code).Refused(fault.StateConflict)
	settled := payee.Confirm(reported.Code)
	assert.Equal(t, settled, payee.Confirm(reported.Code))
	assert.EqualValues(t, "SETTLED", shop.Report(reported.Code).Status)
	shop.Do("POST "+leg+"/disputes", object{}).Refused(fault.StateConflict)
	assert.Equal(t, []string{"CREDIT P2P 50.000000"}, books(w, shop))
}

func TestLegsThatPayOneAccountAreOneCard(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	payee, twin, shop := w.FundedPartner("1000"), w.FundedPartner("1000"), w.Partner()
	for _, p := range []*world.Partner{payee, twin} {
		world.OK[client.Member](p.PutMember(w.Ctx, "s0", client.MemberDetails{Name: "홍길동", BankCode: "0088", AccountNumber: "110123456789"}))
	}
	payee.Sell("s0", 140_000)
	twin.Sell("s0", 70_000)
	payee.Sell("s0", 28_000)

	placed := shop.Buy("buyer", 238_000)
	require.Equal(t, "MATCHED P2P:140000 P2P:28000 P2P:70000", plan(placed))
	first, last, other := placed.Legs[0], placed.Legs[1], placed.Legs[2]
	assert.Equal(t, []string{first.Code, other.Code, first.Code}, []string{first.CardCode, other.CardCode, last.CardCode}, "a card never spans two partners")
	assert.Equal(t, []int64{168_000, 70_000, 168_000}, []int64{first.CardAmountKRW, other.CardAmountKRW, last.CardAmountKRW})

	states := func() (all []client.LegStatus) {
		for _, l := range shop.DepositOrder(placed.Code).Legs {
			all = append(all, l.Status)
		}
		return all
	}
	shop.Report(last.Code)
	assert.Equal(t, []client.LegStatus{"BANK_PENDING", "BANK_PENDING", "CREATED"}, states())
	payee.Do("POST "+legs+first.Code+"/disputes", object{}).Want(http.StatusOK)
	assert.Equal(t, []client.LegStatus{"DISPUTED", "DISPUTED", "CREATED"}, states())
	payee.Confirm(last.Code)
	assert.Equal(t, []client.LegStatus{"SETTLED", "SETTLED", "CREATED"}, states())
	assert.Equal(t, []string{"CREDIT P2P 100.000000", "CREDIT P2P 20.000000"}, books(w, shop))
	assert.Empty(t, books(w, twin))
}

func TestThePartnersAccountMovesNoUSDT(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := island(w, client.NewPartner{FallbackAccount: shopAccount, FeeBps: new(int32(100))})
	sellers(shop, 140_000, 70_000, 14_000)

	placed := shop.Buy("buyer", 300_000)
	require.Equal(t, "MATCHED s0:140000 s1:70000 PARTNER:90000", plan(placed))
	assert.Equal(t, shopAccount, placed.Legs[2].Account)
	w.Operator.Do("PATCH /api/admin/partners/"+shop.Code, object{"feeBps": 500}).Want(http.StatusOK) // too late for this order
	for _, l := range placed.Legs {
		shop.Confirm(l.Code)
	}
	o := shop.DepositOrder(placed.Code)
	assert.EqualValues(t, "COMPLETED", o.Status)
	assert.Equal(t, []any{int64(300_000), "150.000000", "1.500000", int64(90_000)}, []any{o.SettledKRW, o.CreditedUSDT, o.FeeUSDT, o.PartnerLegKRW})
	assert.Equal(t, "99998.500000", shop.Balance().Balance)
}
