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
	Address  string     `json:"address" example:"TJRabPrwbZy45sbavfcjinPJC18kjpRTv8"`
}

// ChainDeposit is one transfer into a partner's deposit address.
type ChainDeposit struct {
	Code      string                `json:"code" example:"dep_7h2j5k8l1z4x9c3v6b0n2m"`
	Version   int32                 `json:"version" doc:"Rises with its status."`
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
		Code: d.Code, Version: depositVersions[d.Status], Status: d.Status, Network: d.Network, Amount: d.AmountUSDT,
		TxHash: d.TxHash, LogIndex: d.LogIndex, CreatedAt: d.CreatedAt,
	}
}

// IncomingTransfer is USDT on its way to a partner's address. It is credited once it is final, if it ever is.
type IncomingTransfer struct {
	Network db.Network `json:"network" enum:"TRON,ETHEREUM,POLYGON,BSC"`
	Address string     `json:"address" example:"TJRabPrwbZy45sbavfcjinPJC18kjpRTv8"`
	Amount  money.USDT `json:"amount" example:"5000.000000"`
	TxHash  string     `json:"txHash" doc:"In lower case, without 0x."`
	Block   int64      `json:"block"`
}

// Withdrawal sends a partner's USDT to an address on a chain.
type Withdrawal struct {
	Code             string              `json:"code" example:"wd_9c4v7b1n5m8q2w6e0r3t5y"`
	Version          int32               `json:"version" doc:"Rises with its status."`
	Status           db.WithdrawalStatus `json:"status" enum:"PENDING,SUBMITTED,CONFIRMED,FAILED" doc:"SUBMITTED once the custodian has it, or an operator has taken it to pay."`
	AwaitingApproval bool                `json:"awaitingApproval" doc:"It stays PENDING, and held, until the operator approves or rejects it."`
	Network          db.Network          `json:"network" enum:"TRON,ETHEREUM,POLYGON,BSC"`
	Address          string              `json:"address" example:"TJRabPrwbZy45sbavfcjinPJC18kjpRTv8"`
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
		Code: w.Code, Version: withdrawalVersions[w.Status], Status: w.Status, AwaitingApproval: w.AwaitingApproval, Network: w.Network, Address: w.Address, Amount: w.AmountUSDT, Fee: w.FeeUSDT,
		PartnerReference: w.PartnerReference, TxHash: w.TxHash, FailureReason: w.FailureReason,
		ClosedAt: w.ClosedAt, CreatedAt: w.CreatedAt,
	}
}

// WithdrawalPolicy is what a partner may withdraw, and where to.
type WithdrawalPolicy struct {
	ReviewUSDT           money.USDT `json:"withdrawalReviewUsdt" doc:"Past this much in 24 hours, a withdrawal waits for the operator's approval." example:"10000.000000"`
	WithdrawnUSDT        money.USDT `json:"withdrawnUsdt" doc:"Asked for in the last 24 hours, but for what failed or went to a trusted address." example:"250.000000"`
	TrustedAddressesOnly bool       `json:"trustedAddressesOnly" doc:"A withdrawal to any other address is refused."`
}

// TrustedAddress is one to which a partner withdraws without review.
type TrustedAddress struct {
	Version     int32      `json:"version" doc:"Rises with its status."`
	Code        string     `json:"code" example:"tra_4m8q2w6e0r3t5y9c4v7b1n"`
	Status      string     `json:"status" enum:"AWAITING_APPROVAL,WAITING,TRUSTED,REMOVED" doc:"WAITING is approved, and waits for trustedFrom."`
	Network     db.Network `json:"network" enum:"TRON,ETHEREUM,POLYGON,BSC"`
	Address     string     `json:"address" example:"TJRabPrwbZy45sbavfcjinPJC18kjpRTv8"`
	Label       string     `json:"label" example:"Cold wallet"`
	TrustedFrom time.Time  `json:"trustedFrom" doc:"It is trusted from then on, if the operator has approved it."`
	ApprovedAt  *time.Time `json:"approvedAt"`
	CreatedAt   time.Time  `json:"createdAt"`
}

// NewTrustedAddress shows a listed address to its own partner.
func NewTrustedAddress(a db.ListedAddress) TrustedAddress {
	status, version := "AWAITING_APPROVAL", int32(1)
	switch {
	case a.RemovedAt != nil:
		status, version = "REMOVED", 4
	case a.Trusted:
		status, version = "TRUSTED", 3
	case a.ApprovedAt != nil:
		status, version = "WAITING", 2
	}
	return TrustedAddress{
		Code: a.Code, Version: version, Status: status, Network: a.Network, Address: a.Address, Label: a.Label,
		TrustedFrom: a.TrustedFrom, ApprovedAt: a.ApprovedAt, CreatedAt: a.CreatedAt,
	}
}

// A transfer's status only moves forward, so it gives the version.
var (
	depositVersions = map[db.ChainDepositStatus]int32{
		db.ChainDepositStatusCREDITED: 1, db.ChainDepositStatusREVERSALSHORT: 2, db.ChainDepositStatusREVERSED: 3, db.ChainDepositStatusLPDELIVERY: 3,
	}
	withdrawalVersions = map[db.WithdrawalStatus]int32{
		db.WithdrawalStatusPENDING: 1, db.WithdrawalStatusSUBMITTED: 2, db.WithdrawalStatusCONFIRMED: 3, db.WithdrawalStatusFAILED: 3,
	}
)
