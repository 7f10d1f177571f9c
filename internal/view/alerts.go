package view

import "time"

// AlertKind says what has gone wrong.
type AlertKind string

// The kinds of alert. docs/alerts.md says what to do about each.
const (
	AlertAdvertiserFailing   AlertKind = "ADVERTISER_FAILING"
	AlertApprovalWaiting     AlertKind = "APPROVAL_WAITING"
	AlertAuditFailed         AlertKind = "AUDIT_FAILED"
	AlertBankOutage          AlertKind = "BANK_OUTAGE"
	AlertCaseOverdue         AlertKind = "CASE_OVERDUE"
	AlertChainBehind         AlertKind = "CHAIN_BEHIND"
	AlertChainMismatch       AlertKind = "CHAIN_MISMATCH"
	AlertDepositConflict     AlertKind = "DEPOSIT_CONFLICT"
	AlertHalted              AlertKind = "HALTED"
	AlertKeyCompromised      AlertKind = "KEY_COMPROMISED"
	AlertLPAmountMismatch    AlertKind = "LP_AMOUNT_MISMATCH"
	AlertLPContradiction     AlertKind = "LP_CONTRADICTION"
	AlertLPCreditLimit       AlertKind = "LP_CREDIT_LIMIT"
	AlertLPDeliveryOverdue   AlertKind = "LP_DELIVERY_OVERDUE"
	AlertLPDown              AlertKind = "LP_DOWN"
	AlertOperatorChatFailing AlertKind = "OPERATOR_CHAT_FAILING"
	AlertRateGap             AlertKind = "RATE_GAP"
	AlertRateJump            AlertKind = "RATE_JUMP"
	AlertPoolLocked          AlertKind = "POOL_LOCKED"
	AlertPartnerFrozen       AlertKind = "PARTNER_FROZEN"
	AlertRateStale           AlertKind = "RATE_STALE"
	AlertReservationCorrupt  AlertKind = "RESERVATION_CORRUPT"
	AlertReservesShort       AlertKind = "RESERVES_SHORT"
	AlertReversalShort       AlertKind = "REVERSAL_SHORT"
	AlertUnexplainedOutflow  AlertKind = "UNEXPLAINED_OUTFLOW"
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
