package view

// The kinds of alert about bank look-ups as a whole.
const (
	AlertBankBudget  AlertKind = "BANK_BUDGET"
	AlertBankSlow    AlertKind = "BANK_SLOW"
	AlertBankStopped AlertKind = "BANK_STOPPED"
)
