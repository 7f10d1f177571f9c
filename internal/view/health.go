package view

// The alerts about Dari's own health.
const (
	AlertLongLock         AlertKind = "LONG_LOCK"
	AlertLoopFailing      AlertKind = "LOOP_FAILING"
	AlertOldTransaction   AlertKind = "OLD_TRANSACTION"
	AlertVacuumNotAllowed AlertKind = "VACUUM_NOT_ALLOWED"
	AlertWebhookFailing   AlertKind = "WEBHOOK_FAILING"
)
