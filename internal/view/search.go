package view

import "time"

// SearchHit is one thing that a search found. A field that does not apply to its kind is left out.
type SearchHit struct {
	Kind             string    `json:"kind" enum:"DEPOSIT_ORDER,LEG,WITHDRAW_ORDER,MEMBER,DISPUTE,CLAIM,FRAUD_REPORT,LINK,WITHDRAWAL,CHAIN_DEPOSIT,WALLET_TRANSFER,ADJUSTMENT,KEY,ALERT,PARTNER" doc:"A leg is given as its deposit order, unless that is another partner's."`
	Code             string    `json:"code,omitempty" example:"do_8f3k1m6q9w2e5r7t4y0u1p"`
	PartnerUserID    string    `json:"partnerUserId,omitempty" example:"user-2001"`
	Name             string    `json:"name,omitempty" doc:"The payer's, the seller's or the thing's own." example:"김민수"`
	PartnerReference string    `json:"partnerReference,omitempty"`
	AmountKRW        int64     `json:"amountKrw,omitempty" example:"150000"`
	Status           string    `json:"status,omitempty" example:"COMPLETED"`
	CreatedAt        time.Time `json:"createdAt"`
	PartnerCode      string    `json:"partnerCode,omitempty"`
	PartnerName      string    `json:"partnerName,omitempty" example:"한빛상점"`
}
