package view

import (
	"slices"
	"time"

	"dari/db"
)

// Person is all that Dari knows of one of a partner's users.
type Person struct {
	PersonProfile
	DepositOrders  []DepositOrder  `json:"depositOrders" doc:"The latest 20, with their legs. The export has all of each of these lists."`
	WithdrawOrders []WithdrawOrder `json:"withdrawOrders"`
	Legs           []ListedLeg     `json:"legs" doc:"Those that pay this user."`
	Cases          []Case          `json:"cases"`
	StrikeList     []Strike        `json:"strikeList"`
}

// PersonProfile is the part of a [Person] that does not grow with their trades.
type PersonProfile struct {
	PartnerUserID string          `json:"partnerUserId" example:"user-2001"`
	PayerNames    []string        `json:"payerNames" doc:"Those of their latest orders."`
	Member        *Member         `json:"member,omitempty" doc:"If they have been registered as a seller."`
	Accounts      []PersonAccount `json:"accounts" doc:"Every account that they have had as a seller."`
	Blocks        []Block         `json:"blocks"`
	Strikes       Strikes         `json:"strikes"`
	Limit         UserLimit       `json:"limit"`
	SpentKRW      int64           `json:"spentKrw" doc:"What counts toward their limit now."`
	RemainingKRW  int64           `json:"remainingKrw" doc:"What all the daily limits leave them."`
	SameAccount   []OtherUser     `json:"sameAccount,omitempty" doc:"For the operator: the users, under any partner, who have had one of these accounts."`
	SameName      []OtherUser     `json:"sameName,omitempty" doc:"For the operator: the users who have lately paid under one of this user's names."`
}

// PersonAccount is an account that a seller has, or has had.
type PersonAccount struct {
	Account
	Current bool      `json:"current"`
	Blocked bool      `json:"blocked"`
	Since   time.Time `json:"since"`
}

// OtherUser is a user who has something in common with another.
type OtherUser struct {
	PartnerCode   string `json:"partnerCode"`
	PartnerName   string `json:"partnerName" example:"한빛상점"`
	PartnerUserID string `json:"partnerUserId" example:"user-1001"`
	Name          string `json:"name" example:"홍길동"`
	Blocked       bool   `json:"blocked"`
}

// Block keeps a user from new trades. A user may have several.
type Block struct {
	PartnerUserID string    `json:"partnerUserId" example:"user-1001"`
	ByOperator    bool      `json:"byOperator" doc:"A partner cannot lift the operator's block, or read its reason."`
	Cause         string    `json:"cause" enum:"BY_HAND,BLOCKED_ACCOUNT,FRAUD_REPORT" doc:"The last two end with their cause, and cannot be lifted."`
	Reason        string    `json:"reason"`
	CreatedAt     time.Time `json:"createdAt"`
}

// BlockedAccount is a bank account that no new leg may pay.
type BlockedAccount struct {
	Code          string      `json:"code" example:"blk_7d2f5h8k1m4p9s3v6x0z2b"`
	BankCode      string      `json:"bankCode" example:"0088"`
	AccountNumber string      `json:"accountNumber" example:"110123456789"`
	Reason        string      `json:"reason"`
	Users         []OtherUser `json:"users" doc:"Whoever has, or has had, this account."`
	CreatedAt     time.Time   `json:"createdAt"`
}

// Strikes is how near a buyer is to a cool-down.
type Strikes struct {
	Count           int32 `json:"count" doc:"The orders of the last 24 hours that went unpaid by the buyer's own fault." example:"0"`
	Limit           int32 `json:"limit" doc:"From this many on, each starts a cool-down." example:"3"`
	CoolDownSeconds int32 `json:"coolDownSeconds" example:"3600"`
	WaitSeconds     int64 `json:"waitSeconds" doc:"What is left of a cool-down. Zero if the buyer may order now." example:"0"`
}

// Strike is an order that went unpaid by its buyer's own fault.
type Strike struct {
	DepositOrderCode string          `json:"depositOrderCode"`
	Reason           db.StrikeReason `json:"reason" enum:"FALSE_REPORT,CANCELLED,UNPAID,NOT_STARTED"`
	ClearedAt        *time.Time      `json:"clearedAt"`
	CreatedAt        time.Time       `json:"createdAt"`
}

// BuyerWarning tells a partner that a buyer is one strike from a cool-down, or in one.
type BuyerWarning struct {
	Version          int32   `json:"version" doc:"Always 1: a warning never changes." example:"1"`
	PartnerUserID    string  `json:"partnerUserId" example:"user-2001"`
	DepositOrderCode string  `json:"depositOrderCode" doc:"The order of the latest strike."`
	Strikes          Strikes `json:"strikes"`
}

// Limits are on what a partner's users order in 24 hours. Null is no limit.
type Limits struct {
	BuyerDailyKRW    *int64 `json:"buyerDailyKrw" example:"5000000"`
	NewBuyerDailyKRW *int64 `json:"newBuyerDailyKrw" example:"500000"`
	TotalDailyKRW    *int64 `json:"totalDailyKrw" example:"900000000"`
	SellDailyKRW     *int64 `json:"sellDailyKrw" example:"900000000"`
}

// PartnerLimits are those that the partner has set, and those that the operator has. Both apply.
type PartnerLimits struct {
	Partner  Limits `json:"partner"`
	Operator Limits `json:"operator"`
}

// UserLimit is what one user may order in 24 hours. Each takes the place of its setter's other limits on a buyer.
type UserLimit struct {
	PartnerKRW  *int64 `json:"partnerKrw" doc:"Set by the partner." example:"1000000"`
	OperatorKRW *int64 `json:"operatorKrw" doc:"Set by the operator." example:"1000000"`
}

// NewLimits sorts the rows of a partner's limits, and of one user's.
func NewLimits(rows []db.DailyLimit) (all PartnerLimits, user UserLimit) {
	for _, row := range rows {
		limits, own := &all.Partner, &user.PartnerKRW
		if row.ByOperator {
			limits, own = &all.Operator, &user.OperatorKRW
		}
		switch row.Kind {
		case db.LimitKindUSER:
			*own = &row.DailyKRW
		case db.LimitKindBUYER:
			limits.BuyerDailyKRW = &row.DailyKRW
		case db.LimitKindNEWBUYER:
			limits.NewBuyerDailyKRW = &row.DailyKRW
		case db.LimitKindTOTAL:
			limits.TotalDailyKRW = &row.DailyKRW
		case db.LimitKindSELLING:
			limits.SellDailyKRW = &row.DailyKRW
		}
	}
	return all, user
}

// SellerRecord is how a seller has traded. It is up to half a minute behind.
type SellerRecord struct {
	Trades               int64  `json:"trades" doc:"The cards that were paid to them and settled." example:"128"`
	MedianConfirmSeconds *int32 `json:"medianConfirmSeconds,omitempty" doc:"From the buyer's report, over the latest 50." example:"45"`
	DisputesLost         int64  `json:"disputesLost" doc:"Cards that were paid in full, and that the operator had to settle." example:"0"`
}

// NewSellerRecord finds a member's among the rows. One who has not traded has none there.
func NewSellerRecord(rows []db.SellerRecord, memberID int64) *SellerRecord {
	record := &SellerRecord{}
	for _, row := range rows {
		if row.MemberID != memberID {
			continue
		}
		record.Trades, record.DisputesLost = row.Trades, row.DisputesLost
		if seconds := slices.Sorted(slices.Values(row.ConfirmSeconds)); len(seconds) > 0 {
			record.MedianConfirmSeconds = new((seconds[(len(seconds)-1)/2] + seconds[len(seconds)/2]) / 2)
		}
	}
	return record
}
