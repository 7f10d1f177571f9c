package view

import (
	"time"

	"dari/db"
	"dari/internal/money"
)

// Case is a dispute over a live card, or a claim on a closed one, as any party sees it.
type Case struct {
	Code         string             `json:"code" example:"dsp_3g6h9j2k5l8z1x4c7v0b3n"`
	Kind         db.CaseKind        `json:"kind" enum:"DISPUTE,CLAIM"`
	LegCode      string             `json:"legCode" doc:"The first leg of the card."`
	AmountKRW    int64              `json:"amountKrw" doc:"The card's total." example:"150000"`
	USDT         money.USDT         `json:"usdt" doc:"What the card buys: what moves if it settles." example:"107.142857"`
	Source       db.CaseSource      `json:"source" enum:"BUYER,SELLER,BANK_CHECK,CONFIRM_TIMEOUT,EXPIRY,LP"`
	Status       string             `json:"status" enum:"OPEN,RESOLVED,SETTLED,REFUNDED,REJECTED" doc:"A dispute ends as RESOLVED, a claim as its resolution."`
	Resolution   *db.CaseResolution `json:"resolution,omitempty" enum:"CONFIRM,CANCEL,SETTLED,REFUNDED,REJECTED"`
	ReceivedKRW  *int64             `json:"receivedKrw,omitempty" doc:"The won that really arrived, as ruled."`
	RefundKRW    *int64             `json:"refundKrw,omitempty" doc:"What the payee owes the buyer."`
	RefundPaidAt *time.Time         `json:"refundPaidAt,omitempty"`

	DepositOrderCode  string `json:"depositOrderCode,omitempty" doc:"For the buyer's side."`
	BuyerUserID       string `json:"buyerUserId,omitempty" doc:"For the buyer's side."`
	WithdrawOrderCode string `json:"withdrawOrderCode,omitempty" doc:"For the seller's side."`
	SellerUserID      string `json:"sellerUserId,omitempty" doc:"For the seller's side."`

	DueAt      time.Time  `json:"dueAt"`
	ResolvedAt *time.Time `json:"resolvedAt"`
	CreatedAt  time.Time  `json:"createdAt"`
}
