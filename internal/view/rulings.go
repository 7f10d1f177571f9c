package view

import (
	"strings"

	"dari/db"
	"dari/internal/fault"
	"dari/internal/money"
)

// OptionalWon reads a figure from an address or a form. It is nil if the field is empty.
func OptionalWon(field, text string) (*Won, error) {
	if strings.TrimSpace(text) == "" {
		return nil, nil
	}
	krw, err := money.ParseKRW(text)
	if err != nil {
		return nil, fault.Field(field, "%v", err)
	}
	return new(Won(krw)), nil
}

// RulingPlan is what a ruling would move. earlierKrw + receivedKrw = settledKrw + refundKrw + leftKrw.
type RulingPlan struct {
	Resolution    db.CaseResolution `json:"resolution" enum:"CONFIRM,CANCEL,SETTLED,REFUNDED,REJECTED"`
	EarlierKRW    int64             `json:"earlierKrw" doc:"Won that earlier cases of the card recorded, and neither settled nor refunded." example:"0"`
	ReceivedKRW   int64             `json:"receivedKrw" doc:"The won that this ruling records." example:"14000"`
	SettledKRW    int64             `json:"settledKrw" doc:"The won that buy USDT." example:"14000"`
	USDT          money.USDT        `json:"usdt" doc:"Credited to the buyer's partner." example:"10.000000"`
	FeeUSDT       money.USDT        `json:"feeUsdt" example:"0.030000"`
	BackOnSaleKRW int64             `json:"backOnSaleKrw" doc:"Unlocked on the sellers' orders." example:"126000"`
	RefundKRW     int64             `json:"refundKrw" doc:"What the payee will owe the buyer." example:"0"`
	LeftKRW       int64             `json:"leftKrw" doc:"Won that the payee keeps, for a later claim or refund." example:"0"`
}

// Paid reports whether the case ended by settling won.
func (c Case) Paid() bool {
	return c.Resolution != nil && (*c.Resolution == db.CaseResolutionCONFIRM || *c.Resolution == db.CaseResolutionSETTLED)
}

// ClaimedLeg is what a claim took from one seller's order.
type ClaimedLeg struct {
	Code              string     `json:"code" example:"leg_2n7b4v9c1x6z3l8k5j0h4g"`
	WithdrawOrderCode string     `json:"withdrawOrderCode"`
	SellerUserID      string     `json:"sellerUserId"`
	AmountKRW         int64      `json:"amountKrw" example:"150000"`
	USDT              money.USDT `json:"usdt" example:"107.142857"`
	FromOrder         bool       `json:"fromOrder" doc:"It came out of the order's hold. Otherwise the order no longer had it, and it came from the partner's available funds."`
}
