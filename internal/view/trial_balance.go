package view

import (
	"time"

	"dari/db"
	"dari/internal/money"
)

// Fees are the fees of each kind.
type Fees struct {
	Trade      money.USDT `json:"trade" doc:"On settled legs." example:"0.000000"`
	Withdrawal money.USDT `json:"withdrawal" doc:"On chain withdrawals." example:"0.000000"`
}

// TrialBalance has every account's balance at one moment.
type TrialBalance struct {
	At       time.Time          `json:"at" doc:"Entries before this time are counted."`
	Items    []TrialBalanceLine `json:"items" doc:"Six accounts for each network in use."`
	Debit    money.USDT         `json:"debit" example:"5000.000000"`
	Credit   money.USDT         `json:"credit" example:"5000.000000"`
	Balanced bool               `json:"balanced" doc:"On every network, the debits equal the credits."`
	Fees     []FeeAccount       `json:"fees"`
}

// TrialBalanceLine is one account on one network. Its balance is on one side, and the other is zero.
type TrialBalanceLine struct {
	Network db.Network `json:"network" enum:"TRON,ETHEREUM,POLYGON,BSC"`
	Account string     `json:"account" enum:"CHAIN,P2P,LP,FEES,OPERATOR,PARTNERS" doc:"PARTNERS is the partners' balances, and the rest are their entries' counter-accounts."`
	Debit   money.USDT `json:"debit" example:"5000.000000"`
	Credit  money.USDT `json:"credit" example:"0.000000"`
}

// FeeAccount is what the operator has earned on one network.
type FeeAccount struct {
	Network     db.Network `json:"network" enum:"TRON,ETHEREUM,POLYGON,BSC"`
	Earned      Fees       `json:"earned"`
	Collected   money.USDT `json:"collected" example:"0.000000"`
	Uncollected money.USDT `json:"uncollected" example:"0.000000"`
}
