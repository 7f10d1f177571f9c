package view

import (
	"time"

	"dari/db"
)

// Member is a partner's user who sells.
type Member struct {
	PartnerUserID  string           `json:"partnerUserId" example:"user-1001"`
	Name           string           `json:"name" example:"홍길동"`
	BankCode       string           `json:"bankCode,omitempty" doc:"Left out of lists and events." example:"0088"`
	AccountNumber  string           `json:"accountNumber,omitempty" doc:"Left out of lists and events." example:"110123456789"`
	TelegramChatID string           `json:"telegramChatId"`
	TradingStatus  db.TradingStatus `json:"tradingStatus" enum:"ACTIVE,PAUSED"`
	ConfirmMode    db.ConfirmMode   `json:"confirmMode" enum:"MANUAL,AUTO"`
	PauseAt        *time.Time       `json:"pauseAt" doc:"When the seller will be paused, unless they place an order or resume first."`
	CreatedAt      time.Time        `json:"createdAt"`
}

// NewMember shows a member without the account.
func NewMember(m db.Member) Member {
	return Member{
		PartnerUserID: m.PartnerUserID, Name: m.Name, TelegramChatID: m.TelegramChatID,
		TradingStatus: m.TradingStatus, ConfirmMode: m.ConfirmMode, PauseAt: m.PauseAt, CreatedAt: m.CreatedAt,
	}
}
