package view

import (
	"time"

	"dari/db"
	"dari/internal/money"
)

// ApprovalFraudReturn is a fraud report's ruling that moves more than one operator may alone.
const ApprovalFraudReturn ApprovalKind = "FRAUD_RETURN"

// TradeRecord is what a seller can show their bank, or the police, of one transfer.
type TradeRecord struct {
	URL         string          `json:"url" doc:"The record as a page to print, in Korean. It opens for an hour, for whoever has it."`
	Code        string          `json:"code" doc:"The leg that was asked for." example:"leg_q7m2kx4vbn6hj3dt5wzr2cyf4a"`
	PartnerName string          `json:"partnerName" doc:"The seller's partner." example:"누리거래소"`
	Account     Account         `json:"account" doc:"The seller's, as it was then."`
	PayerName   string          `json:"payerName" example:"김민수"`
	AmountKRW   int64           `json:"amountKrw" doc:"What the buyer was asked to transfer." example:"150000"`
	Network     db.Network      `json:"network" enum:"TRON,ETHEREUM,POLYGON,BSC"`
	Legs        []RecordedLeg   `json:"legs" doc:"The seller's own legs of that transfer."`
	Deposits    []RecordDeposit `json:"deposits" doc:"What the bank showed. Empty if it was not checked."`
	Timeline    []RecordStep    `json:"timeline" doc:"Oldest first."`
	Buyer       *RecordedBuyer  `json:"buyer,omitempty" doc:"For the operator only."`
	IssuedAt    time.Time       `json:"issuedAt"`
}

// RecordedLeg is a leg in a [TradeRecord].
type RecordedLeg struct {
	Code              string     `json:"code" example:"leg_q7m2kx4vbn6hj3dt5wzr2cyf4a"`
	WithdrawOrderCode string     `json:"withdrawOrderCode"`
	PaidKRW           int64      `json:"paidKrw" doc:"Zero unless it settled, or a claim paid it." example:"150000"`
	Rate              money.Rate `json:"rate" example:"1400"`
	USDT              money.USDT `json:"usdt" doc:"What the seller gave." example:"107.142857"`
}

// RecordDeposit is a row of the seller's bank statement.
type RecordDeposit struct {
	At         time.Time      `json:"at"`
	AmountKRW  int64          `json:"amountKrw" example:"150000"`
	Sender     string         `json:"sender" example:"김민수"`
	NameSource *db.NameSource `json:"nameSource,omitempty" enum:"HOLDER,SENDER_TEXT,FEED"`
}

// RecordStep is a line of a [TradeRecord]'s timeline.
type RecordStep struct {
	At     time.Time `json:"at"`
	Step   string    `json:"step" enum:"OFFERED,MATCHED,ACCOUNT_SHOWN,REPORTED,SETTLED,CANCELLED,FAILED,CASE_OPENED,CASE_ENDED,REFUND_PAID"`
	Detail string    `json:"detail,omitempty" doc:"Who settled it, or a case's kind, or its resolution." example:"PAYEE"`
}

// RecordedBuyer says where the buyer's identity can be asked for.
type RecordedBuyer struct {
	PartnerName      string `json:"partnerName" example:"한빛상점"`
	PartnerUserID    string `json:"partnerUserId" example:"user-2001"`
	DepositOrderCode string `json:"depositOrderCode"`
}
