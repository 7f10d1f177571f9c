package view

import "dari/internal/money"

// Settings govern trading. The fields are those of db.Setting, which converts to it.
type Settings struct {
	Singleton               bool        `json:"-"`
	FixedRate               *money.Rate `json:"fixedRate" doc:"Won per USDT, used instead of the exchanges' price. Null follows the exchanges."`
	RateMaxAgeSeconds       int32       `json:"rateMaxAgeSeconds" doc:"An exchange's price older than this is not used."`
	RepriceBps              int32       `json:"repriceBps" doc:"An idle withdraw order takes the current rate once it has moved this far."`
	WithdrawalFeeUSDT       money.USDT  `json:"withdrawalFee" doc:"USDT charged for each chain withdrawal."`
	MinLegKRW               int64       `json:"minLegKrw" doc:"The smallest leg."`
	MinOrderKRW             int64       `json:"minOrderKrw" doc:"The smallest order."`
	MaxDepositKRW           int64       `json:"maxDepositKrw" doc:"The largest deposit order."`
	MaxWithdrawKRW          int64       `json:"maxWithdrawKrw" doc:"The largest withdraw order."`
	BuyerDailyKRW           int64       `json:"buyerDailyKrw" doc:"The most that one buyer may order in 24 hours."`
	AbandonLimit            int32       `json:"abandonLimit" doc:"Unpaid orders in a day after which a buyer must wait."`
	CoolDownSeconds         int32       `json:"coolDownSeconds" doc:"How long that buyer waits."`
	MaxLegs                 int32       `json:"maxLegs" doc:"The most legs in one deposit order."`
	MatchWaitSeconds        int32       `json:"matchWaitSeconds" doc:"How long an order waits for sellers, unless it gives its own time."`
	ClaimTimeoutSeconds     int32       `json:"claimTimeoutSeconds" doc:"A matching attempt older than this is taken over."`
	AutoPauseSeconds        int32       `json:"autoPauseSeconds" doc:"A seller is paused this long after last placing an order or resuming."`
	ReservationSeconds      int32       `json:"reservationSeconds" doc:"The longest that a reservation lasts."`
	LPPaused                bool        `json:"lpPaused" doc:"Sends no new orders to the liquidity provider."`
	LPTimeoutSeconds        int32       `json:"lpTimeoutSeconds" doc:"The time allowed for each call to the liquidity provider."`
	LPPollSeconds           int32       `json:"lpPollSeconds" doc:"How often a live escrow is compared with the provider's record."`
	LPMaxSpreadBps          int32       `json:"lpMaxSpreadBps" doc:"A quote further than this from the reference rate is refused."`
	StartGuard              bool        `json:"startGuard" doc:"Cancels a matched order that the buyer does not start in time."`
	StartTimeoutSeconds     int32       `json:"startTimeoutSeconds" doc:"The buyer's time to start, from the match."`
	TransferSeconds         int32       `json:"transferSeconds" doc:"The buyer's time to transfer, from the match."`
	ConfirmSeconds          int32       `json:"confirmSeconds" doc:"The payee's time to confirm, from the report. Then the leg is disputed."`
	DisputeDueSeconds       int32       `json:"disputeDueSeconds" doc:"A dispute open this long raises an alert."`
	BankPollSeconds         int32       `json:"bankPollSeconds" doc:"The least time between look-ups of one account."`
	BankGraceSeconds        int32       `json:"bankGraceSeconds" doc:"How long a failing last look at the bank delays a leg's expiry."`
	BankOutageSeconds       int32       `json:"bankOutageSeconds" doc:"How long a reported leg waits for a bank that is down before it is disputed."`
	NamePrefixMin           int32       `json:"namePrefixMin" doc:"The fewest characters of a name cut short by the bank that count as a match."`
	ExpiryDispute           bool        `json:"expiryDispute" doc:"Disputes, instead of failing, an expiring leg for which the bank shows no payment."`
	KeyRequestsPerSecond    int32       `json:"keyRequestsPerSecond" doc:"The limit for each API key, on each process."`
	PublicRequestsPerSecond int32       `json:"publicRequestsPerSecond" doc:"The limit for each buyer and seller, and for each client address on public routes and failed authentication, on each process."`
	OperatorChatID          string      `json:"operatorChatId" doc:"The Telegram chat that gets alerts, disputes and claims. Empty for none."`
}

// SettingsPatch names the settings to change. The ranges repeat the table's checks, for readers.
type SettingsPatch struct {
	FixedRate               Clearable[money.Rate] `json:"fixedRate,omitzero" doc:"From 1 to 1000000. Null goes back to the exchanges' price." example:"1400"`
	RateMaxAgeSeconds       *int32                `json:"rateMaxAgeSeconds,omitempty" minimum:"1" maximum:"86400"`
	RepriceBps              *int32                `json:"repriceBps,omitempty" minimum:"0" maximum:"10000"`
	WithdrawalFeeUSDT       *money.USDT           `json:"withdrawalFee,omitempty" doc:"From 0 to 1000." example:"1"`
	MinLegKRW               *Won                  `json:"minLegKrw,omitempty" minimum:"1" maximum:"100000000000"`
	MinOrderKRW             *Won                  `json:"minOrderKrw,omitempty" minimum:"1" maximum:"100000000000"`
	MaxDepositKRW           *Won                  `json:"maxDepositKrw,omitempty" minimum:"1" maximum:"100000000000"`
	MaxWithdrawKRW          *Won                  `json:"maxWithdrawKrw,omitempty" minimum:"1" maximum:"100000000000"`
	BuyerDailyKRW           *Won                  `json:"buyerDailyKrw,omitempty" minimum:"1" maximum:"1000000000000000"`
	AbandonLimit            *int32                `json:"abandonLimit,omitempty" minimum:"1" maximum:"1000000"`
	CoolDownSeconds         *int32                `json:"coolDownSeconds,omitempty" minimum:"1" maximum:"86400"`
	MaxLegs                 *int32                `json:"maxLegs,omitempty" minimum:"1" maximum:"10"`
	MatchWaitSeconds        *int32                `json:"matchWaitSeconds,omitempty" minimum:"0" maximum:"600"`
	ClaimTimeoutSeconds     *int32                `json:"claimTimeoutSeconds,omitempty" minimum:"1" maximum:"3600"`
	AutoPauseSeconds        *int32                `json:"autoPauseSeconds,omitempty" minimum:"1" maximum:"31536000"`
	ReservationSeconds      *int32                `json:"reservationSeconds,omitempty" minimum:"1" maximum:"86400"`
	LPPaused                *bool                 `json:"lpPaused,omitempty"`
	LPTimeoutSeconds        *int32                `json:"lpTimeoutSeconds,omitempty" minimum:"1" maximum:"60"`
	LPPollSeconds           *int32                `json:"lpPollSeconds,omitempty" minimum:"1" maximum:"3600"`
	LPMaxSpreadBps          *int32                `json:"lpMaxSpreadBps,omitempty" minimum:"0" maximum:"10000"`
	StartGuard              *bool                 `json:"startGuard,omitempty"`
	StartTimeoutSeconds     *int32                `json:"startTimeoutSeconds,omitempty" minimum:"1" maximum:"86400"`
	TransferSeconds         *int32                `json:"transferSeconds,omitempty" minimum:"1" maximum:"86400"`
	ConfirmSeconds          *int32                `json:"confirmSeconds,omitempty" minimum:"1" maximum:"86400"`
	DisputeDueSeconds       *int32                `json:"disputeDueSeconds,omitempty" minimum:"1" maximum:"31536000"`
	BankPollSeconds         *int32                `json:"bankPollSeconds,omitempty" minimum:"1" maximum:"3600"`
	BankGraceSeconds        *int32                `json:"bankGraceSeconds,omitempty" minimum:"1" maximum:"86400"`
	BankOutageSeconds       *int32                `json:"bankOutageSeconds,omitempty" minimum:"1" maximum:"604800"`
	NamePrefixMin           *int32                `json:"namePrefixMin,omitempty" minimum:"2" maximum:"60"`
	ExpiryDispute           *bool                 `json:"expiryDispute,omitempty"`
	KeyRequestsPerSecond    *int32                `json:"keyRequestsPerSecond,omitempty" minimum:"1" maximum:"1000000"`
	PublicRequestsPerSecond *int32                `json:"publicRequestsPerSecond,omitempty" minimum:"1" maximum:"1000000"`
	OperatorChatID          *ChatID               `json:"operatorChatId,omitempty"`
}
