package people

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/view"
)

// search lists the hits' codes, and a member by its id.
func search(c *world.Caller, api, text string) (found []string) {
	for _, hit := range list[view.SearchHit](c, api+"/search?q="+url.QueryEscape(text)) {
		if hit.Kind == "MEMBER" {
			hit.Code = hit.PartnerUserID
		}
		found = append(found, hit.Code)
	}
	return found
}

func TestSearchFindsATradeFromABankStatement(t *testing.T) {
	m := newMarket(t)
	register(m.sellers, "s1", "박서연", "110-111-222333")
	register(m.sellers, "s2", "이도윤", "110444555666")
	register(m.sellers, "s3", "최하준", "110777888999")
	withdrawOrder := world.Decode[view.WithdrawOrder](post(m.sellers.Caller, partnerAPI+"/p2p/withdraw-orders",
		object{"partnerUserId": "s1", "amountKrw": 470_000, "partnerReference": "Sale 77-A"}))
	m.sellers.Sell("s2", 330_000)
	m.sellers.Sell("s3", 250_000)
	order := m.buyAs("b1", "John Smith", 1_000_000)
	require.Len(t, order.Legs, 3)
	leg := order.Legs[0].Code
	register(m.sellers, "s1", "박서연", "333000111222") // the trade is found by the account that it paid

	for _, c := range []struct {
		texts                     []string
		operator, sellers, buyers []string
	}{
		{
			[]string{"박서연", "박 서연님", "110111222333", "110-111-222333", "신한 １１０ １１１ ２２２３３３ 박서연"},
			[]string{"s1", order.Code, withdrawOrder.Code}, []string{"s1", leg, withdrawOrder.Code}, nil,
		},
		{[]string{"333000111222"}, []string{"s1", withdrawOrder.Code}, []string{"s1", withdrawOrder.Code}, nil},
		{[]string{"470,000", "47만 원"}, []string{order.Code, withdrawOrder.Code}, []string{leg, withdrawOrder.Code}, []string{order.Code}},
		{[]string{"200000"}, []string{order.Code}, []string{order.Legs[2].Code}, []string{order.Code}},
		{
			[]string{"john smith", "JOHNSMITH", " Ｊｏｈｎ　 Smith"},
			[]string{order.Code}, []string{order.Legs[2].Code, order.Legs[1].Code, leg}, []string{order.Code},
		},
		{[]string{"sale77-a", withdrawOrder.Code}, []string{withdrawOrder.Code}, []string{withdrawOrder.Code}, nil},
		{[]string{"1,000,000", "b1", order.Code}, []string{order.Code}, nil, []string{order.Code}},
		{[]string{leg}, []string{order.Code}, []string{leg}, []string{order.Code}},
		{[]string{"구매 상점", m.buyers.Code}, []string{m.buyers.Code}, nil, []string{m.buyers.Code}},
	} {
		for _, text := range c.texts {
			assert.Equal(t, c.operator, search(m.Operator, adminAPI, text), "the operator, for %q", text)
			assert.Equal(t, c.sellers, search(m.sellers.Caller, partnerAPI, text), "the seller's partner, for %q", text)
			assert.Equal(t, c.buyers, search(m.buyers.Caller, partnerAPI, text), "the buyer's partner, for %q", text)
		}
	}
	stranger := m.Partner()
	for _, text := range []string{"박서연", "110111222333", "470000", "John Smith", leg, "s1", "b1"} {
		assert.Empty(t, search(stranger.Caller, partnerAPI, text), text)
	}

	post(m.buyers.Caller, partnerAPI+"/p2p/legs/"+leg+"/disputes", nil).Want(http.StatusOK)
	dispute := list[view.Case](m.Operator, adminAPI+"/disputes")[0].Code
	hit := list[view.SearchHit](m.sellers.Caller, partnerAPI+"/search?q="+dispute)[0]
	assert.Equal(t, []any{"s1", int64(470_000), m.sellers.Code}, []any{hit.PartnerUserID, hit.AmountKRW, hit.PartnerCode})
	assert.Empty(t, search(stranger.Caller, partnerAPI, dispute))
}

func TestSearchFindsTheSenderThatTheBankNamed(t *testing.T) {
	m := newMarket(t)
	m.Set("bankPollSeconds", 1)
	m.sellers.Seller("s", 500_000)
	post(m.sellers.Caller, partnerAPI+"/members/s/bank-connection", object{"loginId": "hong", "password": "secret"}).Want(http.StatusOK)
	leg := m.buy("b", 140_000)
	require.NoError(t, m.Outside.BankDeposit(m.Ctx, sandbox.BankDeposit{
		BankCode: leg.Account.BankCode, AccountNumber: leg.Account.AccountNumber, AmountKRW: 140_000, PayerName: "Jane Victim",
	}))
	m.buyers.Report(leg.Code)
	m.Eventually("the sender is found", func() bool { return len(search(m.Operator, adminAPI, "jane victim")) > 0 })
	assert.Equal(t, []string{leg.DepositOrderCode}, search(m.Operator, adminAPI, "JANEVICTIM"))
	assert.Equal(t, []string{leg.Code}, search(m.sellers.Caller, partnerAPI, "Jane Victim"))
}

func TestSearchFindsChainTransfers(t *testing.T) {
	m := newMarket(t)
	const address = "TJRabPrwbZy45sbavfcjinPJC18kjpRTv8"
	_, err := m.Outside.ChainDeposit(m.Ctx, sandbox.ChainDeposit{PartnerCode: m.sellers.Code, Amount: "50"})
	require.NoError(t, err)
	deposit := list[view.ChainDeposit](m.sellers.Caller, partnerAPI+"/chain-deposits")[0]
	withdrawal := world.Decode[view.Withdrawal](post(m.sellers.Caller, partnerAPI+"/withdrawals", object{"address": address, "amount": "10"}))
	m.Eventually("the withdrawal is on the chain", func() bool {
		withdrawal = get[view.Withdrawal](m.sellers.Caller, partnerAPI+"/withdrawals/"+withdrawal.Code)
		return withdrawal.TxHash != ""
	})
	for text, want := range map[string]string{
		deposit.TxHash: deposit.Code, "0X" + strings.ToUpper(deposit.TxHash): deposit.Code,
		"https://explorer.example/#/transaction/" + withdrawal.TxHash: withdrawal.Code,
		address: withdrawal.Code, strings.ToLower(address[:10] + " " + address[10:]): withdrawal.Code,
		list[view.DepositAddress](m.sellers.Caller, partnerAPI+"/deposit-addresses")[0].Address: m.sellers.Code,
	} {
		assert.Equal(t, []string{want}, search(m.Operator, adminAPI, text), text)
		assert.Equal(t, []string{want}, search(m.sellers.Caller, partnerAPI, text), text)
		assert.Empty(t, search(m.buyers.Caller, partnerAPI, text), text)
	}

	m.Corrupted = true // no node has reported this transfer
	m.Exec(`INSERT INTO wallet_transfers (code, network, block, tx_hash, from_address, to_address, amount_usdt, repeat, kind)
		VALUES ('wtr_1', 'TRON', 1, 'abc123', 'TSender', 'TWallet', 1, 0, 'INFLOW')`)
	for _, text := range []string{"0xABC123", "tsender", "TWallet"} {
		assert.Equal(t, []string{"wtr_1"}, search(m.Operator, adminAPI, text), text)
		assert.Empty(t, search(m.sellers.Caller, partnerAPI, text), text)
	}
}
