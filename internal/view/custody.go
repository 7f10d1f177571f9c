package view

import (
	"time"

	"dari/db"
	"dari/internal/money"
)

// DepositAddress is where a partner receives USDT on one network.
type DepositAddress struct {
	Currency string     `json:"currency" example:"USDT"`
	Network  db.Network `json:"network" enum:"TRON,ETHEREUM,POLYGON,BSC"`
	Address  string     `json:"address" example:"TR7NHqjeKQxGTCi8q8ZY4pL8otSzgjLj6t"`
}

// ChainDeposit is one transfer into a partner's deposit address.
type ChainDeposit struct {
	Code      string                `json:"code" example:"dep_7h2j5k8l1z4x9c3v6b0n2m"`
	Status    db.ChainDepositStatus `json:"status" enum:"CREDITED,REVERSED,REVERSAL_SHORT,LP_DELIVERY" doc:"LP_DELIVERY is the USDT behind an LP leg, which the leg credits."`
	Network   db.Network            `json:"network" enum:"TRON,ETHEREUM,POLYGON,BSC"`
	Amount    money.USDT            `json:"amount" example:"5000.000000"`
	TxHash    string                `json:"txHash" doc:"In lower case, without 0x."`
	LogIndex  int32                 `json:"logIndex"`
	CreatedAt time.Time             `json:"createdAt"`
}

// NewChainDeposit shows a deposit to its own partner.
func NewChainDeposit(d db.ChainDeposit) ChainDeposit {
	return ChainDeposit{
		Code: d.Code, Status: d.Status, Network: d.Network, Amount: d.AmountUSDT,
		TxHash: d.TxHash, LogIndex: d.LogIndex, CreatedAt: d.CreatedAt,
	}
}

// Withdrawal sends a partner's USDT to an address on a chain.
type Withdrawal struct {
	Code             string              `json:"code" example:"wd_9c4v7b1n5m8q2w6e0r3t5y"`
	Status           db.WithdrawalStatus `json:"status" enum:"PENDING,SUBMITTED,CONFIRMED,FAILED" doc:"SUBMITTED once the custodian has it."`
	Network          db.Network          `json:"network" enum:"TRON,ETHEREUM,POLYGON,BSC"`
	Address          string              `json:"address" example:"TR7NHqjeKQxGTCi8q8ZY4pL8otSzgjLj6t"`
	Amount           money.USDT          `json:"amount" doc:"What the address receives." example:"250.000000"`
	Fee              money.USDT          `json:"fee" doc:"Charged on top, if it is confirmed." example:"1.000000"`
	PartnerReference string              `json:"partnerReference"`
	TxHash           string              `json:"txHash,omitempty" doc:"In lower case, without 0x."`
	FailureReason    string              `json:"failureReason,omitempty"`
	ClosedAt         *time.Time          `json:"closedAt"`
	CreatedAt        time.Time           `json:"createdAt"`
}

// NewWithdrawal shows a withdrawal to its own partner.
func NewWithdrawal(w db.Withdrawal) Withdrawal {
	return Withdrawal{
		Code: w.Code, Status: w.Status, Network: w.Network, Address: w.Address, Amount: w.AmountUSDT, Fee: w.FeeUSDT,
		PartnerReference: w.PartnerReference, TxHash: w.TxHash, FailureReason: w.FailureReason,
		ClosedAt: w.ClosedAt, CreatedAt: w.CreatedAt,
	}
}
