package view

import (
	"time"

	"dari/internal/money"
)

// RateStatus is what the operator needs to judge the rate.
type RateStatus struct {
	InForce     *money.Rate `json:"inForce" doc:"Null while there is no usable rate." example:"1400"`
	Fixed       bool        `json:"fixed" doc:"The setting fixedRate is in force. The exchanges are then not asked, and the other prices are null."`
	Accepted    *money.Rate `json:"accepted" doc:"The last price that was accepted." example:"1400"`
	AcceptedAt  *time.Time  `json:"acceptedAt"`
	Doubted     *money.Rate `json:"doubted" doc:"The price that is in doubt, if one is."`
	SettlesAt   *time.Time  `json:"settlesAt" doc:"When it will be accepted, if both exchanges hold it. Null while they do not agree."`
	UpbitRate   *money.Rate `json:"upbitRate" doc:"Null if the last poll got no price from Upbit." example:"1400"`
	BithumbRate *money.Rate `json:"bithumbRate" doc:"Null if the last poll got no price from Bithumb." example:"1401"`
}

// OffSale says why the price keeps buyers from a withdraw order.
type OffSale string

// The reasons for which an order is off sale.
const (
	OffSaleNoRate        OffSale = "NO_RATE"
	OffSaleBelowMinRate  OffSale = "BELOW_MIN_RATE"
	OffSaleAwaitingFunds OffSale = "AWAITING_FUNDS"
)
