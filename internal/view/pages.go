package view

import (
	"time"

	"dari/db"
	"dari/internal/money"
)

// BuyerSession is what a buyer's token allows.
type BuyerSession struct {
	PartnerCode   string       `json:"partnerCode"`
	PartnerName   string       `json:"partnerName" example:"한빛상점"`
	PartnerUserID string       `json:"partnerUserId"`
	CanBuy        bool         `json:"canBuy" doc:"False for a token that opens only one order."`
	PayerName     string       `json:"payerName" doc:"The name that the partner vouched for. Empty for an order's token." example:"김민수"`
	MinKRW        int64        `json:"minKrw" example:"10000"`
	MaxKRW        int64        `json:"maxKrw" example:"10000000"`
	Rate          *money.Rate  `json:"rate,omitempty" doc:"The reference rate, if there is a current one. Each card has a rate of its own." example:"1400"`
	Halted        bool         `json:"halted,omitempty" doc:"New orders are refused for now."`
	OpenOrder     *ActiveOrder `json:"openOrder,omitempty"`
	Strikes       Strikes      `json:"strikes"`
}

// OrderSummary is one of a buyer's recent orders.
type OrderSummary struct {
	Code      string    `json:"code" example:"do_8f3k1m6q9w2e5r7t4y0u1p"`
	AmountKRW int64     `json:"amountKrw"`
	Outcome   Outcome   `json:"outcome"`
	Unread    int32     `json:"unread" doc:"Others' messages on its cases that the buyer has yet to read." example:"0"`
	Unseen    bool      `json:"unseen" doc:"It has closed, or changed since, and the buyer has not seen that."`
	CreatedAt time.Time `json:"createdAt"`
}

// Estimate is an amount as Dari reads it, and about what it buys.
type Estimate struct {
	AmountKRW    int64       `json:"amountKrw" example:"470000"`
	AmountKorean string      `json:"amountKorean" example:"47만 원"`
	USDT         *money.USDT `json:"usdt,omitempty" doc:"At the reference rate, if there is a current one." example:"335.714285"`
}

// LinkTerms is a link as whoever holds its address sees it.
type LinkTerms struct {
	Code             string        `json:"code"`
	Status           db.LinkStatus `json:"status" enum:"ACTIVE,USED,EXPIRED,CANCELLED"`
	Title            string        `json:"title"`
	PartnerCode      string        `json:"partnerCode"`
	PartnerName      string        `json:"partnerName" example:"한빛상점"`
	SellerName       string        `json:"sellerName,omitempty" doc:"The reserved seller, masked." example:"김*수"`
	AmountKRW        *int64        `json:"amountKrw" doc:"Null on a payment link." example:"470000"`
	MinKRW           int64         `json:"minKrw" doc:"Equal to maxKrw if the amount is fixed." example:"10000"`
	MaxKRW           int64         `json:"maxKrw" example:"470000"`
	SignInRequired   bool          `json:"signInRequired" doc:"Using it needs a widget token."`
	SignInURL        string        `json:"signInUrl,omitempty" doc:"The partner's signInUrl, with the link's address as returnUrl."`
	Halted           bool          `json:"halted,omitempty" doc:"New orders are refused for now."`
	RemainingSeconds int64         `json:"remainingSeconds"`
	OrderCode        string        `json:"orderCode,omitempty" doc:"The order that the link made, if the request's token is its buyer's."`
}

// Standing says whether a seller can be bought from now, and if not, why.
type Standing string

// The standings.
const (
	StandingSelling        Standing = "SELLING"
	StandingClosed         Standing = "CLOSED"
	StandingBlocked        Standing = "BLOCKED"
	StandingHalted         Standing = "HALTED"
	StandingPartnerStopped Standing = "PARTNER_STOPPED"
	StandingPaused         Standing = "PAUSED"
	StandingNothingOnSale  Standing = "NOTHING_ON_SALE"
	StandingAllTaken       Standing = "ALL_TAKEN"
	StandingNoRate         Standing = "NO_RATE"
	StandingBelowMinRate   Standing = "BELOW_MIN_RATE"
	StandingAwaitingPrice  Standing = "AWAITING_PRICE"
)

// AccountHint is enough of an account for its owner to know it.
type AccountHint struct {
	BankCode   string `json:"bankCode" example:"0088"`
	LastDigits string `json:"lastDigits" example:"6789"`
}

// SellerOverview is all that changes on a seller's page.
type SellerOverview struct {
	PartnerCode    string          `json:"partnerCode"`
	PartnerName    string          `json:"partnerName" example:"누리거래소"`
	Member         Member          `json:"member"`
	Standing       Standing        `json:"standing" enum:"SELLING,CLOSED,BLOCKED,HALTED,PARTNER_STOPPED,PAUSED,NOTHING_ON_SALE,ALL_TAKEN,NO_RATE,BELOW_MIN_RATE,AWAITING_PRICE" doc:"Whether the seller can be bought from now, and if not, why."`
	PauseReason    *db.PauseReason `json:"pauseReason,omitempty" enum:"SELLER,PARTNER,QUIET,CLAIM,LAPSED"`
	Rate           *money.Rate     `json:"rate,omitempty" doc:"The reference rate, if there is a current one."`
	Account        AccountHint     `json:"account" doc:"Where new payments go."`
	SellURL        string          `json:"sellUrl,omitempty" doc:"The partner's sellUrl, or else the first of its allowedOrigins." example:"https://shop.example/sell"`
	PauseInSeconds int64           `json:"pauseInSeconds" doc:"Until the seller is paused for being quiet."`
	Payments       []Payment       `json:"payments" doc:"Oldest first."`
	Orders         []WithdrawOrder `json:"orders" doc:"Up to 100 open ones, then those of the latest 20 that have closed."`
	Cases          []Case          `json:"cases" doc:"Up to 100 open ones and 100 with a refund owed, then the rest of the latest 20."`
}

// Payment is one bank transfer to a seller.
type Payment struct {
	LegCode          string       `json:"legCode" doc:"The first leg of the card."`
	Status           db.LegStatus `json:"status" enum:"CREATED,BANK_PENDING,DISPUTED,SETTLED,CANCELLED,FAILED"`
	AmountKRW        int64        `json:"amountKrw" doc:"The card's total." example:"150000"`
	USDT             money.USDT   `json:"usdt" example:"107.142857"`
	PayerName        string       `json:"payerName" example:"김민수"`
	NotedKRW         *int64       `json:"notedKrw,omitempty" doc:"The bank shows a deposit in the payer's name of this other amount."`
	RemainingSeconds int64        `json:"remainingSeconds" doc:"By the server: for the buyer to pay or, once reported, for the seller to confirm."`
	Started          bool         `json:"started" doc:"The buyer has been shown the account. Until then it cannot be confirmed or disputed."`
	Account          AccountHint  `json:"account" doc:"Where it goes, which a later change of account does not alter."`
	Rates            []money.Rate `json:"rates" doc:"Those of its legs."`
	Reportable       []string     `json:"reportable,omitempty" doc:"The seller's legs of the card that were paid, and have had no fraud report."`
	CheckByHand      string       `json:"checkByHand,omitempty" enum:"NOT_CONNECTED,BANK_UNAVAILABLE,AMBIGUOUS" doc:"Why it will not confirm itself."`
	Outcome          Outcome      `json:"outcome"`
	ClosedAt         *time.Time   `json:"closedAt,omitempty"`
}
