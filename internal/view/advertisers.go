package view

import "time"

// Advertiser posts waiting sellers to a partner's Telegram chat, one at a time.
type Advertiser struct {
	PartnerCode   string `json:"partnerCode"`
	PartnerName   string `json:"partnerName" example:"한빛상점"`
	Enabled       bool   `json:"enabled"`
	ChatID        string `json:"chatId" example:"-1001234567890"`
	WaitSeconds   int32  `json:"waitSeconds" example:"600"`
	PartnerUserID string `json:"partnerUserId" doc:"The identity that all its buyers share. Empty if each signs in."`

	LinkCode         string     `json:"linkCode,omitempty" doc:"The link that is posted now."`
	DepositOrderCode string     `json:"depositOrderCode,omitempty" doc:"The open order from the last link, which the next post waits for."`
	LastError        string     `json:"lastError,omitempty" doc:"Why the last post failed, until one succeeds."`
	RetryAt          *time.Time `json:"retryAt,omitempty" doc:"When it tries again after that."`

	Reservations ReservationCounts `json:"reservations"`
}

// ReservationCounts says how an advertiser's reservations have ended.
type ReservationCounts struct {
	Used      int64 `json:"used"`
	Expired   int64 `json:"expired"`
	Cancelled int64 `json:"cancelled" doc:"With those whose post could not be sent."`
}
