package view

import (
	"time"

	"dari/db"
)

// Link opens the widget for one purchase.
type Link struct {
	Code             string        `json:"code" example:"lnk_5t8y2u6i9o3p7a1s4d0f2g"`
	Version          int32         `json:"version" doc:"1 while it is active, and then 2."`
	URL              string        `json:"url"`
	Status           db.LinkStatus `json:"status" enum:"ACTIVE,USED,EXPIRED,CANCELLED"`
	AmountKRW        *int64        `json:"amountKrw" doc:"Null on a payment link, where the buyer types the amount." example:"470000"`
	Network          db.Network    `json:"network" enum:"TRON,ETHEREUM,POLYGON,BSC"`
	Title            string        `json:"title"`
	PartnerUserID    string        `json:"partnerUserId" doc:"Empty if the buyer signs in first."`
	PartnerReference string        `json:"partnerReference"`
	MatchWaitSeconds int32         `json:"matchWaitSeconds"`
	Advertised       bool          `json:"advertised"`

	WithdrawOrderCode string `json:"withdrawOrderCode,omitempty" doc:"The order that the link reserves."`
	SellerName        string `json:"sellerName,omitempty" doc:"That order's seller, masked." example:"김*수"`
	DepositOrderCode  string `json:"depositOrderCode,omitempty" doc:"The order that using the link made."`

	ExpiresAt time.Time `json:"expiresAt"`
	CreatedAt time.Time `json:"createdAt"`
}

// UsedLink is the order that using a link made, and the token that opens it.
type UsedLink struct {
	Token string     `json:"token" doc:"Reaches this one order, for 30 days."`
	Order BuyerOrder `json:"order"`
}
