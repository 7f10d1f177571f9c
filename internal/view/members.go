package view

import (
	"time"

	"dari/db"
)

// Member is a partner's user who sells.
type Member struct {
	PartnerUserID    string           `json:"partnerUserId" example:"user-1001"`
	Version          int32            `json:"version" doc:"Rises with every change."`
	Name             string           `json:"name" example:"홍길동"`
	BankCode         string           `json:"bankCode,omitempty" doc:"Left out of lists and events." example:"0088"`
	AccountNumber    string           `json:"accountNumber,omitempty" doc:"Left out of lists and events." example:"110123456789"`
	TelegramChatID   string           `json:"telegramChatId"`
	NoticesRefusedAt *time.Time       `json:"noticesRefusedAt,omitempty" doc:"Since when Telegram has refused the seller's notices: they have blocked the bot, or never started it."`
	TradingStatus    db.TradingStatus `json:"tradingStatus" enum:"ACTIVE,PAUSED"`
	ConfirmMode      db.ConfirmMode   `json:"confirmMode" enum:"MANUAL,AUTO"`
	BankConnecting   bool             `json:"bankConnecting,omitempty" doc:"A connection is waiting for the bank's answer."`
	BankProblem      *db.BankProblem  `json:"bankProblem,omitempty" enum:"LOGIN_REFUSED,ACCOUNT_REFUSED,HOLDER_MISMATCH,CONNECTION_LOST,BANK_UNAVAILABLE" doc:"Why the last connection ended, or was not made."`
	PauseAt          *time.Time       `json:"pauseAt" doc:"When the seller will be paused, unless they place an order or resume first."`
	Record           *SellerRecord    `json:"record,omitempty" doc:"Left out of lists and events."`
	ClosedAt         *time.Time       `json:"closedAt,omitempty"`
	AccountChangedAt *time.Time       `json:"accountChangedAt,omitempty" doc:"When the account, or the name on it, was last changed."`
	CreatedAt        time.Time        `json:"createdAt"`
}

// NewMember shows a member without the account.
func NewMember(m db.Member) Member {
	return Member{
		PartnerUserID: m.PartnerUserID, Version: m.Version, Name: m.Name, TelegramChatID: m.TelegramChatID, NoticesRefusedAt: m.NoticesRefusedAt,
		TradingStatus: m.TradingStatus, ConfirmMode: m.ConfirmMode, PauseAt: m.PauseAt, ClosedAt: m.ClosedAt, CreatedAt: m.CreatedAt,
		AccountChangedAt: m.AccountChangedAt,
		BankProblem:      m.BankProblem, BankConnecting: m.BankConnectingUntil != nil && time.Until(*m.BankConnectingUntil) > 0,
	}
}

// AccountChange is a seller whose account has just been changed.
type AccountChange struct {
	Member
	FormerTelegramChatID string `json:"formerTelegramChatId,omitempty" doc:"If the chat was changed too. Both are told."`
}

// TelegramLink opens the bot's chat. Whoever presses Start there gets the seller's notices.
type TelegramLink struct {
	URL       string    `json:"url" example:"https://t.me/dari_bot?start=q7m2kx4vbn6hj3dt5wzr2cyf4a"`
	ExpiresAt time.Time `json:"expiresAt"`
}
