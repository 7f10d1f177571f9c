package view

import (
	"time"

	"dari/db"
	"dari/internal/money"
)

// WalletAddress is an address that the wallet watches.
type WalletAddress struct {
	Code        string      `json:"code" example:"adr_2w6e0r3t5y9c4v7b1n4m8q"`
	Network     db.Network  `json:"network" enum:"TRON,ETHEREUM,POLYGON,BSC"`
	Address     string      `json:"address" example:"TJRabPrwbZy45sbavfcjinPJC18kjpRTv8"`
	PartnerCode *string     `json:"partnerCode" doc:"The partner whom transfers to it credit. Null for the house's."`
	PartnerName *string     `json:"partnerName"`
	AfterBlock  int64       `json:"afterBlock" doc:"Only transfers in later blocks count. What it held until then is nobody's deposit."`
	Balance     *money.USDT `json:"balance" doc:"At the last check of the reserves. Null before the first." example:"5000.000000"`
	RemovedAt   *time.Time  `json:"removedAt"`
	CreatedAt   time.Time   `json:"createdAt"`
}

// Payout is a withdrawal that the operator pays from their own wallet.
type Payout struct {
	Code        string              `json:"code" example:"wd_9c4v7b1n5m8q2w6e0r3t5y"`
	Status      db.WithdrawalStatus `json:"status" enum:"PENDING,SUBMITTED,CONFIRMED,FAILED" doc:"SUBMITTED once it is taken."`
	Network     db.Network          `json:"network" enum:"TRON,ETHEREUM,POLYGON,BSC"`
	PartnerCode string              `json:"partnerCode"`
	PartnerName string              `json:"partnerName"`
	TakenBy     *string             `json:"takenBy"`
	TakenAt     *time.Time          `json:"takenAt"`
	Address     string              `json:"address,omitempty" doc:"This, the amount and the URI are shown only to whoever took it." example:"TJRabPrwbZy45sbavfcjinPJC18kjpRTv8"`
	Amount      money.USDT          `json:"amount,omitempty" doc:"Send exactly this, in one transfer, from any watched address." example:"250.000000"`
	PaymentURI  string              `json:"paymentUri,omitempty" doc:"For a wallet to scan: EIP-681, or on TRON the bare address."`
	CreatedAt   time.Time           `json:"createdAt"`
}

// WalletTransfer is a final transfer to or from a watched address.
type WalletTransfer struct {
	Code           string                `json:"code" example:"tr_5y9c4v7b1n4m8q2w6e0r3t"`
	Kind           db.WalletTransferKind `json:"kind" enum:"INFLOW,MOVE,PAYOUT,ANNOUNCED,UNEXPLAINED,EXPLAINED" doc:"MOVE is between watched addresses. The last three left the wallet and paid no withdrawal."`
	Network        db.Network            `json:"network" enum:"TRON,ETHEREUM,POLYGON,BSC"`
	From           string                `json:"from"`
	To             string                `json:"to"`
	Amount         money.USDT            `json:"amount" example:"250.000000"`
	TxHash         string                `json:"txHash" doc:"In lower case, without 0x."`
	Block          int64                 `json:"block"`
	DepositCode    string                `json:"depositCode,omitempty"`
	WithdrawalCode string                `json:"withdrawalCode,omitempty"`
	Reason         string                `json:"reason,omitempty" doc:"Its announcement's, or its explanation."`
	CreatedAt      time.Time             `json:"createdAt"`
}

// NewWalletTransfer shows a transfer to the operator.
func NewWalletTransfer(t db.WalletTransferRecord) WalletTransfer {
	return WalletTransfer{
		Code: t.Code, Kind: t.Kind, Network: t.Network, From: t.FromAddress, To: t.ToAddress, Amount: t.AmountUSDT, TxHash: t.TxHash,
		Block: t.Block, DepositCode: t.DepositCode, WithdrawalCode: t.WithdrawalCode, Reason: t.Reason, CreatedAt: t.CreatedAt,
	}
}

// Announcement lets one transfer leave the wallet without halting Dari.
type Announcement struct {
	Code        string     `json:"code" example:"out_7b1n4m8q2w6e0r3t5y9c4v"`
	Status      string     `json:"status" enum:"OPEN,USED,EXPIRED" doc:"A cancelled one is EXPIRED."`
	Network     db.Network `json:"network" enum:"TRON,ETHEREUM,POLYGON,BSC"`
	Address     string     `json:"address" example:"TJRabPrwbZy45sbavfcjinPJC18kjpRTv8"`
	Amount      money.USDT `json:"amount" example:"20000.000000"`
	Reason      string     `json:"reason"`
	AnnouncedBy string     `json:"announcedBy"`
	ExpiresAt   time.Time  `json:"expiresAt"`
	CreatedAt   time.Time  `json:"createdAt"`
}

// NewAnnouncement shows an announcement to the operator.
func NewAnnouncement(a db.AnnouncedOutflow) Announcement {
	status := "OPEN"
	if a.UsedAt != nil {
		status = "USED"
	} else if !time.Now().Before(a.ExpiresAt) {
		status = "EXPIRED"
	}
	return Announcement{
		Code: a.Code, Status: status, Network: a.Network, Address: a.Address, Amount: a.AmountUSDT, Reason: a.Reason,
		AnnouncedBy: a.AnnouncedBy, ExpiresAt: a.ExpiresAt, CreatedAt: a.CreatedAt,
	}
}

// Reserves compare one network's USDT with what partners are owed on it. The amounts are those of the last check.
type Reserves struct {
	Network    db.Network  `json:"network" enum:"TRON,ETHEREUM,POLYGON,BSC"`
	Source     string      `json:"source" enum:"WALLET,CUSTODIAN"`
	Assets     *money.USDT `json:"assets" doc:"What is held, counting final transfers only. Null if it is not known, as when a custodian reports no balance." example:"61000.000000"`
	Owed       money.USDT  `json:"owed" doc:"The partners' balances." example:"60000.000000"`
	LPOwes     money.USDT  `json:"lpOwes" doc:"Credited to partners for LP legs, and not yet delivered." example:"0.000000"`
	Incoming   money.USDT  `json:"incoming" doc:"On its way in, and not final. It is in neither assets nor owed." example:"0.000000"`
	Outgoing   money.USDT  `json:"outgoing" doc:"On its way out: not final, or handed to the custodian." example:"0.000000"`
	Shortfall  money.USDT  `json:"shortfall" doc:"What is missing, once two checks in a row have found some." example:"0.000000"`
	ShortSince *time.Time  `json:"shortSince" doc:"While set, this network's withdrawals go to review."`
	Block      *int64      `json:"block" doc:"The last block that the wallet has read."`
	CheckedAt  *time.Time  `json:"checkedAt"`
}

// Surplus is what is left once everyone is paid, if the assets are known.
func (r Reserves) Surplus() money.USDT {
	if r.Assets == nil {
		return 0
	}
	return max(*r.Assets+r.LPOwes-r.Owed, 0)
}

// LPDebt is the USDT that the liquidity provider owes for one leg.
type LPDebt struct {
	LegCode    string     `json:"legCode"`
	OrderCode  string     `json:"orderCode"`
	Network    db.Network `json:"network" enum:"TRON,ETHEREUM,POLYGON,BSC"`
	Amount     money.USDT `json:"amount" doc:"What the leg credited." example:"100.000000"`
	Owed       money.USDT `json:"owed" example:"100.000000"`
	TxHash     string     `json:"txHash,omitempty" doc:"The transaction that the provider named as its delivery."`
	DueAt      time.Time  `json:"dueAt"`
	RecordedBy *string    `json:"recordedBy" doc:"The admin on whose word it ended."`
	Reason     *string    `json:"reason"`
	EndedAt    *time.Time `json:"endedAt"`
	CreatedAt  time.Time  `json:"createdAt"`
}

// The kinds of approval that concern USDT on the chains.
const (
	ApprovalWithdrawal          ApprovalKind = "WITHDRAWAL"
	ApprovalTrustedAddress      ApprovalKind = "TRUSTED_ADDRESS"
	ApprovalAddWalletAddress    ApprovalKind = "ADD_WALLET_ADDRESS"
	ApprovalRemoveWalletAddress ApprovalKind = "REMOVE_WALLET_ADDRESS"
	ApprovalAnnounceOutflow     ApprovalKind = "ANNOUNCE_OUTFLOW"
	ApprovalExplainOutflow      ApprovalKind = "EXPLAIN_OUTFLOW"
	ApprovalRecordDelivery      ApprovalKind = "RECORD_LP_DELIVERY"
	ApprovalCollectFees         ApprovalKind = "COLLECT_FEES"
)
