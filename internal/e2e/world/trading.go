package world

import (
	"fmt"

	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
)

// PayerName is the name under which [Partner.Buy] pays.
const PayerName = "김민수"

// Seller registers a member named 홍길동, and puts won on sale for them.
func (p *Partner) Seller(userID string, krw int64) client.WithdrawOrder {
	p.world.T.Helper()
	p.Member(userID, "홍길동")
	return p.Sell(userID, krw)
}

// Sell places a withdraw order for a member.
func (p *Partner) Sell(userID string, krw int64) client.WithdrawOrder {
	p.world.T.Helper()
	return OK[client.WithdrawOrder](p.CreateWithdrawOrder(p.world.Ctx, &client.CreateWithdrawOrderParams{IdempotencyKey: Key()},
		client.NewWithdrawOrder{PartnerUserID: userID, AmountKRW: krw}))
}

// TryBuy asks for a deposit order. It may be called from any goroutine.
func (p *Partner) TryBuy(userID string, krw int64) *Reply {
	p.world.T.Helper()
	return p.world.Read(p.CreateDepositOrder(p.world.Ctx, &client.CreateDepositOrderParams{IdempotencyKey: Key()},
		client.NewDepositOrder{PartnerUserID: userID, PayerName: PayerName, AmountKRW: krw}))
}

// Buy places a deposit order, whether or not it then finds sellers.
func (p *Partner) Buy(userID string, krw int64) client.DepositOrder {
	p.world.T.Helper()
	return Decode[client.DepositOrder](p.TryBuy(userID, krw))
}

// Report says, as the buyer's partner, that a leg's won is sent.
func (p *Partner) Report(legCode string) client.Leg {
	p.world.T.Helper()
	return OK[client.Leg](p.ReportTransfer(p.world.Ctx, legCode, nil))
}

// Confirm says, as the payee's partner, that a leg's won has arrived.
func (p *Partner) Confirm(legCode string) client.Leg {
	p.world.T.Helper()
	return OK[client.Leg](p.ConfirmTransfer(p.world.Ctx, legCode, nil))
}

// DepositOrder reads a deposit order as it is now.
func (p *Partner) DepositOrder(code string) client.DepositOrder {
	p.world.T.Helper()
	return OK[client.DepositOrder](p.GetDepositOrder(p.world.Ctx, code))
}

// WithdrawOrder reads a withdraw order as it is now.
func (p *Partner) WithdrawOrder(code string) client.WithdrawOrder {
	p.world.T.Helper()
	return OK[client.WithdrawOrder](p.GetWithdrawOrder(p.world.Ctx, code))
}

// Journal reads a withdraw order's journal as lines such as "LOCK -30000".
func (p *Partner) Journal(code string) (lines []string) {
	p.world.T.Helper()
	for _, e := range OK[client.JournalEntryList](p.ListJournalEntries(p.world.Ctx, code, nil)).Items {
		lines = append(lines, fmt.Sprint(e.Type, " ", e.AmountKRW))
	}
	return lines
}

// Balance reads the partner's USDT on TRON.
func (p *Partner) Balance() client.Balance {
	p.world.T.Helper()
	for _, balance := range OK[client.BalanceList](p.ListBalances(p.world.Ctx, nil)).Items {
		if balance.Network == "TRON" {
			return balance
		}
	}
	require.FailNow(p.world.T, "the partner has no balance on TRON")
	return client.Balance{}
}

// Via is the same partner at another process.
func (p *Partner) Via(process *Process) *Partner {
	return &Partner{Caller: p.Caller.Via(process), Code: p.Code, world: p.world}
}
