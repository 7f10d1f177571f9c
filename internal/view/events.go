package view

// EventType names a kind of event.
type EventType string

// EventKind describes a kind of event, for the OpenAPI document.
type EventKind struct {
	Type    EventType
	Data    any // the zero value of its data
	Summary string
}

// EventKinds is the catalogue of events.
var EventKinds []EventKind

func kind(name EventType, data any, summary string) EventType {
	EventKinds = append(EventKinds, EventKind{name, data, summary})
	return name
}

// The events.
var (
	DepositOrderCreated  = kind("deposit_order.created", DepositOrder{}, "An order was placed and is not matched yet. One that is matched or fails at once has no such event.")
	DepositOrderMatched  = kind("deposit_order.matched", DepositOrder{}, "An order's legs cover its whole amount.")
	DepositOrderStarted  = kind("deposit_order.started", DepositOrder{}, "The buyer asked to see the accounts.")
	DepositOrderUpdated  = kind("deposit_order.updated", DepositOrder{}, "Something else that the buyer sees has changed, such as a deadline or the liquidity provider's account.")
	DepositOrderExpiring = kind("deposit_order.expiring", DepositOrder{}, "Two minutes are left to transfer.")
	DepositOrderDisputed = kind("deposit_order.disputed", DepositOrder{}, "A leg is disputed, which keeps the order open until the ruling.")
	DepositOrderClosed   = kind("deposit_order.closed", DepositOrder{}, "The order has ended. Give the user what it says.")

	LegCreated     = kind("leg.created", Leg{}, "A buyer is to pay one of your sellers, or your own account.")
	LegReported    = kind("leg.reported", Leg{}, "The buyer says that the won is sent.")
	LegReminder    = kind("leg.reminder", Leg{}, "Half of the payee's time to confirm has passed.")
	LegCheckByHand = kind("leg.check_by_hand", Leg{}, "The bank cannot be checked, or its deposit may be another card's, so the payee should confirm by hand.")
	LegAmountNoted = kind("leg.amount_noted", Leg{}, "The bank shows a deposit in the payer's name, of another amount. It settles nothing.")
	LegExpiring    = kind("leg.expiring", Leg{}, "Two minutes are left for the buyer to pay your seller.")
	LegExtended    = kind("leg.extended", Leg{}, "The buyer took more time to pay. See transferDueAt.")
	LegDisputed    = kind("leg.disputed", Leg{}, "A leg is disputed.")
	LegSettled     = kind("leg.settled", Leg{}, "The won has arrived and the USDT has moved.")
	LegCancelled   = kind("leg.cancelled", Leg{}, "A leg was cancelled.")
	LegFailed      = kind("leg.failed", Leg{}, "A leg ran out of time.")

	WithdrawOrderCreated  = kind("withdraw_order.created", WithdrawOrder{}, "A seller placed an order.")
	WithdrawOrderRepriced = kind("withdraw_order.repriced", WithdrawOrder{}, "An order took the current rate, or is waiting for the funds to.")
	WithdrawOrderUpdated  = kind("withdraw_order.updated", WithdrawOrder{}, "An order was reserved, its reservation ended, or it was cancelled with legs still live.")
	WithdrawOrderClosed   = kind("withdraw_order.closed", WithdrawOrder{}, "An order has ended and holds nothing.")

	MemberPaused  = kind("member.paused", Member{}, "A seller was paused, and gets no new legs.")
	MemberResumed = kind("member.resumed", Member{}, "A seller is selling again.")
	MemberClosed  = kind("member.closed", Member{}, "A seller was closed. The bank connection and the chat are gone.")

	BuyerWarned = kind("buyer.warned", BuyerWarning{}, "A buyer is one unpaid order from a cool-down, or is in one.")

	MemberAccountChanged = kind("member.account_changed", AccountChange{}, "A seller's account, or the name on it, was changed. If you did not ask for that, a key of yours is stolen.")

	PartnerFrozen   = kind("partner.frozen", Partner{}, "The operator, or a request of your own, froze you.")
	PartnerUnfrozen = kind("partner.unfrozen", Partner{}, "The operator lifted the freeze.")

	MemberBankConnected    = kind("member.bank_connected", Member{}, "A seller's account is now checked automatically.")
	MemberBankDisconnected = kind("member.bank_disconnected", Member{}, "A seller went back to confirming by hand.")
	MemberBankLoginFailed  = kind("member.bank_login_failed", Member{}, "The bank refused a seller's login or account, or CODEF lost the connection. It is not tried again. The seller confirms by hand until they connect anew.")

	MemberTelegramLinked   = kind("member.telegram_linked", Member{}, "A seller linked a Telegram chat from their page.")
	MemberTelegramUnlinked = kind("member.telegram_unlinked", Member{}, "A seller turned their Telegram notices off.")
	MemberNoticesRefused   = kind("member.notices_refused", Member{}, "Telegram refuses a seller's notices. The seller can link a chat from their page.")

	LinkClosed = kind("matching_link.closed", Link{}, "A link was used, expired or was cancelled.")

	DisputeOpened   = kind("dispute.opened", Case{}, "A dispute was opened. The operator gets this too.")
	DisputeUpdated  = kind("dispute.updated", Case{}, "A dispute has a new message or file, or its refund has changed.")
	DisputeResolved = kind("dispute.resolved", Case{}, "A dispute has ended.")
	ClaimOpened     = kind("claim.opened", Case{}, "A payment is claimed for a closed leg. The operator gets this too.")
	ClaimUpdated    = kind("claim.updated", Case{}, "A claim has a new message or file, or its refund has changed.")
	ClaimResolved   = kind("claim.resolved", Case{}, "A claim has ended. If it is SETTLED, its usdt has now moved. Each seller who paid has one of their own.")

	FraudReportOpened   = kind("fraud_report.opened", Case{}, "A paid leg is reported as fraud. Its buyer is blocked, and heldUsdt is held at the buyer's partner. The operator gets this too.")
	FraudReportUpdated  = kind("fraud_report.updated", Case{}, "A fraud report has a new message or file.")
	FraudReportResolved = kind("fraud_report.resolved", Case{}, "A fraud report has ended. If it is RETURNED, the leg's USDT and its fee have now moved back.")

	ChainDepositCredited = kind("chain_deposit.credited", ChainDeposit{}, "USDT arrived on a chain and was credited.")
	ChainDepositReversed = kind("chain_deposit.reversed", ChainDeposit{}, "The chain took a deposit back. If its status is REVERSAL_SHORT, your funds did not cover it and you are frozen. If it is LP_DELIVERY, it was the USDT behind an LP leg, which the leg credits.")
	WithdrawalRequested  = kind("withdrawal.requested", Withdrawal{}, "A withdrawal to a chain was accepted, and its amount and fee are held.")
	WithdrawalConfirmed  = kind("withdrawal.confirmed", Withdrawal{}, "A withdrawal is on the chain, and its amount and fee are debited.")
	WithdrawalFailed     = kind("withdrawal.failed", Withdrawal{}, "A withdrawal was not sent, and its hold is freed.")
	BalanceAdjusted      = kind("balance.adjusted", LedgerEntry{}, "The operator adjusted your balance.")

	WebhookTested = kind("webhook.test", WebhookTest{}, "You asked for a test. Only the endpoint that it names is sent this.")

	AlertRaised = kind("alert.raised", Alert{}, "Something needs the operator. Only the operator gets this.")
)
