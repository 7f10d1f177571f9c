package view

import "dari/internal/money"

// Settings govern trading. Each field has the name of its column's field in db.Setting.
// [SettingsPatch] and the console's form follow from this list, in this order.
// The limits repeat the table's checks, for readers; those of a decimal string are in words.
type Settings struct {
	FixedRate                  *money.Rate `json:"fixedRate" doc:"Won per USDT, used instead of the exchanges' price. Null follows the exchanges." limits:"From 1 to 1000000." example:"1400"`
	RateMaxAgeSeconds          int32       `json:"rateMaxAgeSeconds" minimum:"1" maximum:"86400" doc:"An exchange's price older than this is not used."`
	RateMaxGapBps              int32       `json:"rateMaxGapBps" minimum:"0" maximum:"10000" doc:"If the exchanges differ by more, the price nearer the last rate is used, and an alert is raised."`
	RateMaxJumpBps             int32       `json:"rateMaxJumpBps" guarded:"true" minimum:"1" maximum:"10000" doc:"A price that has moved further within ten minutes is in doubt, and is not used."`
	RateSettleSeconds          int32       `json:"rateSettleSeconds" guarded:"true" minimum:"1" maximum:"86400" doc:"A price in doubt is accepted once both exchanges have held it this long."`
	RepriceBps                 int32       `json:"repriceBps" minimum:"0" maximum:"10000" doc:"A withdraw order's free won take the current rate once it has moved further than this."`
	WithdrawalFeeUSDT          money.USDT  `json:"withdrawalFee" doc:"USDT charged for each chain withdrawal." limits:"From 0 to 1000." example:"1"`
	WithdrawalReviewUSDT       money.USDT  `json:"withdrawalReviewUsdt" guarded:"true" doc:"The USDT that a partner may withdraw in 24 hours before its withdrawals wait for approval, unless it has a limit of its own." limits:"From 0 to 10000000000." example:"10000"`
	TrustedAddressDelaySeconds int32       `json:"trustedAddressDelaySeconds" guarded:"true" minimum:"1" maximum:"2592000" doc:"An address is trusted no sooner than this after it was listed."`
	ChainPollSeconds           int32       `json:"chainPollSeconds" minimum:"1" maximum:"3600" doc:"How often the wallet reads its chains. Reserves are checked at least every fourth time."`
	MinLegKRW                  int64       `json:"minLegKrw" minimum:"1" maximum:"100000000000" doc:"The smallest leg."`
	MinOrderKRW                int64       `json:"minOrderKrw" minimum:"1" maximum:"100000000000" doc:"The smallest order."`
	MaxDepositKRW              int64       `json:"maxDepositKrw" minimum:"1" maximum:"100000000000" doc:"The largest deposit order."`
	MaxWithdrawKRW             int64       `json:"maxWithdrawKrw" minimum:"1" maximum:"100000000000" doc:"The largest withdraw order."`
	BuyerDailyKRW              int64       `json:"buyerDailyKrw" minimum:"1" maximum:"1000000000000000" doc:"The most that one buyer may order in 24 hours."`
	AbandonLimit               int32       `json:"abandonLimit" minimum:"1" maximum:"1000000" doc:"Unpaid orders in a day after which a buyer must wait."`
	CoolDownSeconds            int32       `json:"coolDownSeconds" minimum:"1" maximum:"86400" doc:"How long that buyer waits."`
	NewBuyerSeconds            int32       `json:"newBuyerSeconds" minimum:"1" maximum:"31536000" doc:"How long after their first paid order a buyer is under the limit for new buyers, where one is set."`
	FirstReleaseSeconds        int32       `json:"firstReleaseSeconds" minimum:"0" maximum:"31536000" doc:"How long a partner should keep the USDT of a buyer's first paid order from leaving."`
	ReleaseSeconds             int32       `json:"releaseSeconds" minimum:"0" maximum:"31536000" doc:"The same for later orders."`
	LapseLimit                 int32       `json:"lapseLimit" minimum:"1" maximum:"1000000" example:"3" doc:"Paid cards in a day that a seller lets go unconfirmed before being paused."`
	MaxReservations            int32       `json:"maxReservations" minimum:"0" maximum:"1000000" example:"20" doc:"How many of other partners' orders one partner may have reserved at once."`
	MaxReservedKRW             int64       `json:"maxReservedKrw" minimum:"1" maximum:"1000000000000000" doc:"The most won in those reservations together."`
	PoolLockedBps              int32       `json:"poolLockedBps" minimum:"1" maximum:"10000" doc:"Unconfirmed reports that keep this much of a pool's won off sale raise an alert."`
	FraudReportSeconds         int32       `json:"fraudReportSeconds" minimum:"1" maximum:"315360000" doc:"How long after a leg is paid its payee's side may report fraud."`
	SellerReportLimit          int32       `json:"sellerReportLimit" minimum:"1" maximum:"1000000" example:"3" doc:"Open or lately dismissed fraud reports after which a seller can file no more."`
	PartnerReportLimit         int32       `json:"partnerReportLimit" minimum:"1" maximum:"1000000" example:"10" doc:"The same for a partner and its sellers together, against other partners' buyers."`
	MaxLegs                    int32       `json:"maxLegs" minimum:"1" maximum:"10" doc:"The most legs in one deposit order."`
	MatchWaitSeconds           int32       `json:"matchWaitSeconds" minimum:"0" maximum:"600" doc:"How long an order waits for sellers, unless it gives its own time."`
	ClaimTimeoutSeconds        int32       `json:"claimTimeoutSeconds" minimum:"1" maximum:"3600" doc:"A matching attempt older than this is taken over."`
	AutoPauseSeconds           int32       `json:"autoPauseSeconds" minimum:"1" maximum:"31536000" doc:"A seller is paused this long after last placing an order or resuming."`
	ReservationSeconds         int32       `json:"reservationSeconds" minimum:"1" maximum:"86400" doc:"The longest that a reservation lasts."`
	LPPaused                   bool        `json:"lpPaused" doc:"Sends no new orders to the liquidity provider."`
	LPCreditLimitUSDT          money.USDT  `json:"lpCreditLimit" guarded:"true" doc:"While the liquidity provider owes more USDT than this, it gets no new legs." limits:"From 0 to 10000000000." example:"50000"`
	LPDeliverySeconds          int32       `json:"lpDeliverySeconds" minimum:"1" maximum:"2592000" doc:"A leg that the liquidity provider has not delivered in this time raises an alert."`
	LPTimeoutSeconds           int32       `json:"lpTimeoutSeconds" minimum:"1" maximum:"60" doc:"The time allowed for each call to the liquidity provider."`
	LPPollSeconds              int32       `json:"lpPollSeconds" minimum:"1" maximum:"3600" doc:"How often a live escrow is compared with the provider's record."`
	LPMaxSpreadBps             int32       `json:"lpMaxSpreadBps" minimum:"0" maximum:"10000" doc:"A quote further than this from the reference rate is refused."`
	StartGuard                 bool        `json:"startGuard" doc:"Cancels a matched order that the buyer does not start in time."`
	StartTimeoutSeconds        int32       `json:"startTimeoutSeconds" minimum:"1" maximum:"86400" doc:"The buyer's time to start, from the match."`
	TransferSeconds            int32       `json:"transferSeconds" minimum:"1" maximum:"86400" doc:"The buyer's time to transfer, from the match."`
	ExtendSeconds              int32       `json:"extendSeconds" minimum:"1" maximum:"86400" doc:"What a buyer may add to that, once, unless the liquidity provider is to be paid."`
	ConfirmSeconds             int32       `json:"confirmSeconds" minimum:"1" maximum:"86400" doc:"The payee's time to confirm, from the report. Then the leg is disputed."`
	DisputeDueSeconds          int32       `json:"disputeDueSeconds" minimum:"1" maximum:"31536000" doc:"A dispute open this long raises an alert."`
	BankPollSeconds            int32       `json:"bankPollSeconds" minimum:"1" maximum:"3600" doc:"The least time between look-ups of one account."`
	BankDailyLookUps           int32       `json:"bankDailyLookUps" minimum:"1" maximum:"1000000000" doc:"The most look-ups in a Korean day. The last tenth is kept for reported payments." example:"50000"`
	BankGraceSeconds           int32       `json:"bankGraceSeconds" minimum:"1" maximum:"86400" doc:"How long a failing last look at the bank delays a leg's expiry."`
	BankOutageSeconds          int32       `json:"bankOutageSeconds" minimum:"1" maximum:"604800" doc:"How long a reported leg waits for a bank that is down before it is disputed."`
	NamePrefixMin              int32       `json:"namePrefixMin" minimum:"2" maximum:"60" doc:"The fewest syllables of a name cut short by the bank that count as a match. A Latin letter is half of one."`
	ExpiryDispute              bool        `json:"expiryDispute" doc:"Disputes, instead of failing, an expiring leg for which the bank shows no payment."`
	ApprovalUSDT               money.USDT  `json:"approvalUsdt" guarded:"true" doc:"The USDT that one person may move in 24 hours, by adjustments and by rulings with no bank row, before another admin must approve." limits:"From 0 to 10000000000." example:"10000"`
	ApprovalSeconds            int32       `json:"approvalSeconds" guarded:"true" minimum:"1" maximum:"2592000" doc:"An approval that nobody has given in this time expires."`
	KeyRequestsPerSecond       int32       `json:"keyRequestsPerSecond" minimum:"1" maximum:"1000000" doc:"The limit for each API key, on each process."`
	PublicRequestsPerSecond    int32       `json:"publicRequestsPerSecond" minimum:"1" maximum:"1000000" doc:"The limit for each buyer and seller, and for each client address on public routes and failed authentication, on each process."`
	LongLockSeconds            int32       `json:"longLockSeconds" minimum:"1" maximum:"86400" doc:"Another program's locks in the database raise an alert after this long."`
	OldTransactionSeconds      int32       `json:"oldTransactionSeconds" minimum:"1" maximum:"86400" doc:"Another program's open transaction, such as a backup's, raises an alert after this long."`
	FailingSeconds             int32       `json:"failingSeconds" minimum:"1" maximum:"86400" doc:"A background loop or a webhook endpoint that has failed for this long raises an alert."`
	KeepEventsDays             *int32      `json:"keepEventsDays" minimum:"1" maximum:"36500" guarded:"true" doc:"Older events are deleted from the feeds. Null keeps them for good."`
	KeepEvidenceDays           *int32      `json:"keepEvidenceDays" minimum:"1" maximum:"36500" guarded:"true" doc:"A case's files are deleted this long after it has ended and any refund is paid. Null keeps them for good."`
	OperatorChatID             string      `json:"operatorChatId" doc:"The Telegram chat that gets alerts, disputes and claims. Empty for none."`
}
