package view

import "time"

// AlertKind says what has gone wrong.
type AlertKind string

// The kinds of alert. docs/alerts.md says what to do about each.
const (
	AlertAdvertiserFailing   AlertKind = "ADVERTISER_FAILING"
	AlertApprovalWaiting     AlertKind = "APPROVAL_WAITING"
	AlertAuditFailed         AlertKind = "AUDIT_FAILED"
	AlertBankBudget          AlertKind = "BANK_BUDGET"
	AlertBankOutage          AlertKind = "BANK_OUTAGE"
	AlertBankSlow            AlertKind = "BANK_SLOW"
	AlertBankStopped         AlertKind = "BANK_STOPPED"
	AlertCaseOverdue         AlertKind = "CASE_OVERDUE"
	AlertChainBehind         AlertKind = "CHAIN_BEHIND"
	AlertChainMismatch       AlertKind = "CHAIN_MISMATCH"
	AlertDepositConflict     AlertKind = "DEPOSIT_CONFLICT"
	AlertHalted              AlertKind = "HALTED"
	AlertKeyCompromised      AlertKind = "KEY_COMPROMISED"
	AlertLongLock            AlertKind = "LONG_LOCK"
	AlertLoopFailing         AlertKind = "LOOP_FAILING"
	AlertIssuerApproved      AlertKind = "ISSUER_APPROVED"
	AlertLPAmountMismatch    AlertKind = "LP_AMOUNT_MISMATCH"
	AlertLPContradiction     AlertKind = "LP_CONTRADICTION"
	AlertLPCreditLimit       AlertKind = "LP_CREDIT_LIMIT"
	AlertLPDeliveryOverdue   AlertKind = "LP_DELIVERY_OVERDUE"
	AlertLPDown              AlertKind = "LP_DOWN"
	AlertOldTransaction      AlertKind = "OLD_TRANSACTION"
	AlertOperatorChatFailing AlertKind = "OPERATOR_CHAT_FAILING"
	AlertPartnerFrozen       AlertKind = "PARTNER_FROZEN"
	AlertPoolLocked          AlertKind = "POOL_LOCKED"
	AlertRateGap             AlertKind = "RATE_GAP"
	AlertRateJump            AlertKind = "RATE_JUMP"
	AlertRateStale           AlertKind = "RATE_STALE"
	AlertReservationCorrupt  AlertKind = "RESERVATION_CORRUPT"
	AlertReservesShort       AlertKind = "RESERVES_SHORT"
	AlertReversalShort       AlertKind = "REVERSAL_SHORT"
	AlertUnexplainedOutflow  AlertKind = "UNEXPLAINED_OUTFLOW"
	AlertVacuumNotAllowed    AlertKind = "VACUUM_NOT_ALLOWED"
	AlertWebhookFailing      AlertKind = "WEBHOOK_FAILING"
	AlertWithdrawalConflict  AlertKind = "WITHDRAWAL_CONFLICT"
	AlertWithdrawalStuck     AlertKind = "WITHDRAWAL_STUCK"
)

// Alert is something that needs the operator.
type Alert struct {
	Code       string     `json:"code"`
	Version    int32      `json:"version" doc:"1, and 2 once it is resolved."`
	Kind       AlertKind  `json:"kind" example:"LP_DOWN"`
	Subject    string     `json:"subject" doc:"The code of what it is about, or empty."`
	Message    string     `json:"message"`
	ResolvedAt *time.Time `json:"resolvedAt"`
	CreatedAt  time.Time  `json:"createdAt"`
}
