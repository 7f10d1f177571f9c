package people

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/view"
)

func (m market) blockAccount(number string) view.BlockedAccount {
	m.T.Helper()
	return world.Decode[view.BlockedAccount](post(m.Operator, adminAPI+"/blocked-accounts", object{"bankCode": "088", "accountNumber": number, "reason": "대포통장"}))
}

func trySell(p *world.Partner, userID string) *world.Reply {
	return post(p.Caller, partnerAPI+"/p2p/withdraw-orders", object{"partnerUserId": userID, "amountKrw": 100_000})
}

func TestABuyerBlockedAfterTheMatchSeesNoAccount(t *testing.T) {
	m := newMarket(t)
	m.sellers.Seller("s", 500_000)
	buyer, order := m.open("b", 140_000)
	m.buyers.Do("PUT "+partnerAPI+"/blocks/b", nil).Want(http.StatusOK)
	post(buyer, order+"/start", nil).Refused(fault.UserBlocked)
	assert.NotContains(t, string(buyer.Do("GET "+order, nil).Want(http.StatusOK).Body), "accountNumber")

	m.buyers.Do("DELETE "+partnerAPI+"/blocks/b", nil).Want(http.StatusNoContent)
	assert.NotNil(t, world.Decode[view.BuyerOrder](post(buyer, order+"/start", nil)).Cards[0].Account)

	// Won that may have been sent can still be reported, but no more time is given.
	m.buyers.Do("PUT "+partnerAPI+"/blocks/b", nil).Want(http.StatusOK)
	post(buyer, order+"/extend", nil).Refused(fault.UserBlocked)
	post(buyer, order+"/cards/"+get[view.BuyerOrder](buyer, order).Cards[0].Code+"/transfer-done", nil).Want(http.StatusOK)
}

func TestABuyerBlockedWhileTheLPIsAskedGetsNoAccount(t *testing.T) {
	m := newMarket(t)
	shop := m.Partner(client.NewPartner{LPEnabled: new(true)})
	commit := m.Hold(`LOCK escrows IN SHARE MODE`)
	reply := make(chan *world.Reply)
	go func() { reply <- shop.TryBuy("b", 140_000) }()
	m.AwaitBlocked(1)
	shop.Do("PUT "+partnerAPI+"/blocks/b", nil).Want(http.StatusOK)
	commit()
	order := world.Decode[view.DepositOrder](<-reply)
	assert.Nil(t, order.StartedAt)
	assert.Nil(t, order.Legs[0].Account)
}

func TestABlockedAccountSellsUnderNoID(t *testing.T) {
	m := newMarket(t)
	const number = "110123456789"
	other := m.FundedPartner("1000")
	register(m.sellers, "first", "홍길동", number)
	register(other, "second", "홍 길동", number)
	m.sellers.Sell("first", 100_000)
	other.Sell("second", 100_000)
	buyer, unstarted := m.open("early", 10_000)
	started := m.buy("started", 10_000)

	blocked := m.blockAccount("110-123-456789")
	assert.Equal(t, number, blocked.AccountNumber)
	assert.Len(t, blocked.Users, 2)
	assert.Equal(t, blocked.Code, m.blockAccount(number).Code)
	assert.Equal(t, db.DepositStatusFAILED, m.buyAs("b", "김민수", 10_000).Status)
	order := world.Decode[view.BuyerOrder](post(buyer, unstarted+"/start", nil))
	assert.Equal(t, db.CloseReasonADMINCANCEL, *order.CloseReason)
	assert.Nil(t, order.Cards[0].Account)
	assert.Zero(t, m.person(m.buyers, "early").Strikes.Count)
	m.buyers.Report(started.Code)

	register(other, "third", "임꺽정", number)
	trySell(other, "third").Refused(fault.UserBlocked)
	other.TryBuy("third", 10_000).Refused(fault.UserBlocked)
	other.Do("DELETE "+partnerAPI+"/blocks/third", nil).Want(http.StatusNoContent)
	m.Operator.Do("DELETE "+adminAPI+"/partners/"+other.Code+"/blocks/third", nil).Want(http.StatusNoContent)
	trySell(other, "third").Refused(fault.UserBlocked)
	assert.Equal(t, "BLOCKED_ACCOUNT", m.person(other, "third").Blocks[0].Cause)
	assert.Len(t, list[view.BlockedAccount](m.Operator, adminAPI+"/blocked-accounts")[0].Users, 3)

	// The block is on the account, so its holder may go on with another.
	register(other, "second", "홍길동", "110999888777")
	assert.Equal(t, "110999888777", m.buy("b", 10_000).Account.AccountNumber)

	other.Do("PUT "+partnerAPI+"/blocks/third", nil).Want(http.StatusOK)
	m.Operator.Do("DELETE "+adminAPI+"/blocked-accounts/"+blocked.Code, nil).Want(http.StatusNoContent)
	trySell(other, "third").Refused(fault.UserBlocked)
	assert.Len(t, m.buyAs("c", "김민수", 170_000).Legs, 2)
	post(m.Operator, adminAPI+"/blocked-accounts", object{"bankCode": "0088", "accountNumber": "1.1e11"}).Invalid("accountNumber")
}

func TestABlockedAccountIsNoFallback(t *testing.T) {
	m := newMarket(t)
	shop := m.Partner(client.NewPartner{FallbackAccount: &client.Account{BankCode: "0088", AccountNumber: "110123456789", HolderName: "한빛상점"}})
	require.Len(t, shop.Buy("a", 10_000).Legs, 1)
	m.blockAccount("110123456789")
	assert.Empty(t, shop.Buy("b", 10_000).Legs)
}

func TestAnAccountRegisteredAsItIsBlockedIsBlocked(t *testing.T) {
	m := newMarket(t)
	for round := range 25 {
		number, userID := fmt.Sprint(110_000_000_000+round), fmt.Sprint("s", round)
		register(m.sellers, "known", "홍길동", number)
		world.AtOnce(2, func(i int) *world.Reply {
			if i == 0 {
				return post(m.Operator, adminAPI+"/blocked-accounts", object{"bankCode": "0088", "accountNumber": number})
			}
			return m.sellers.Do("PUT "+partnerAPI+"/members/"+userID, object{"name": "홍길동", "bankCode": "0088", "accountNumber": number})
		})
		trySell(m.sellers, userID).Refused(fault.UserBlocked)
	}
}
