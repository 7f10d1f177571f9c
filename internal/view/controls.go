package view

import (
	"regexp"
	"time"

	"dari/db"
)

// Halt says whether new legs and withdrawals are stopped.
type Halt struct {
	Halted bool        `json:"halted"`
	Reason string      `json:"reason" doc:"That of the latest cause. Empty unless halted."`
	Causes []HaltCause `json:"causes" doc:"All that a resume would end, oldest first."`
}

// HaltCause is one reason for which Dari is halted.
type HaltCause struct {
	Cause     db.HaltCause `json:"cause" enum:"PERSON,AUDIT,OUTFLOW,RESTORE"`
	HaltedBy  string       `json:"haltedBy,omitempty" doc:"The person, as in the log." example:"operator:minji"`
	Reason    string       `json:"reason"`
	CreatedAt time.Time    `json:"createdAt"`
}

// NewHalt shows the open halts.
func NewHalt(open []db.OpenHalt) Halt {
	shown := Halt{Halted: len(open) > 0, Causes: []HaltCause{}}
	for _, h := range open {
		cause := HaltCause{Cause: h.Cause, Reason: h.Reason, CreatedAt: h.CreatedAt}
		if h.Cause == db.HaltCausePERSON {
			cause.HaltedBy = h.Subject
		}
		shown.Reason, shown.Causes = h.Reason, append(shown.Causes, cause)
	}
	return shown
}

// RevokedTokens says which of a user's tokens no longer work.
type RevokedTokens struct {
	PartnerUserID string    `json:"partnerUserId" example:"user-2001"`
	IssuedBefore  time.Time `json:"issuedBefore"`
}

var linkCode = regexp.MustCompile(`(lnk_[0-9a-z]{6})[0-9a-z]{10,}`)

// HideLinkCodes cuts each link's code in a text to a start that tells it from others, and opens nothing.
func HideLinkCodes(text string) string { return linkCode.ReplaceAllString(text, "$1…") }

// ApprovalKind says what waits for an approval.
type ApprovalKind string

// The operator's own commands that may wait. docs/controls.md lists every kind.
const (
	ApprovalAdjustment    ApprovalKind = "ADJUSTMENT"
	ApprovalRuling        ApprovalKind = "RULING"
	ApprovalResume        ApprovalKind = "RESUME"
	ApprovalSettings      ApprovalKind = "SETTINGS"
	ApprovalRate          ApprovalKind = "RATE_ACCEPT"
	ApprovalPartnerCreate ApprovalKind = "PARTNER_CREATE"
	ApprovalPartnerLimits ApprovalKind = "PARTNER_LIMITS"
	ApprovalPartnerTerms  ApprovalKind = "PARTNER_TERMS"
	ApprovalPartnerKey    ApprovalKind = "PARTNER_KEY"
	ApprovalUserCreate    ApprovalKind = "USER_CREATE"
	ApprovalUserReset     ApprovalKind = "USER_RESET"
	ApprovalUserChange    ApprovalKind = "USER_CHANGE"
)

// Approval is something that waits, or waited, for an admin.
type Approval struct {
	Code      string            `json:"code" example:"apr_7d2k9m4x1q8c5v3b6n0h2j"`
	Kind      ApprovalKind      `json:"kind" example:"ADJUSTMENT"`
	Status    db.ApprovalStatus `json:"status" enum:"PENDING,APPROVED,REJECTED,EXPIRED,CANCELLED" doc:"APPROVED means that it was carried out. CANCELLED means that it no longer applied."`
	Subject   string            `json:"subject" doc:"The code of what it is about, or empty."`
	Details   []Detail          `json:"details" doc:"Exactly what will happen. If that changes, the approval is cancelled."`
	Account   *Account          `json:"account,omitempty" doc:"The bank account that it would put in place."`
	Secret    string            `json:"secret,omitempty" doc:"The key or password that it makes. Only the reply to whoever asked has it, once, and it works only after approval."`
	AskedBy   string            `json:"askedBy" doc:"As in the log." example:"operator:minji"`
	Issuer    string            `json:"issuer,omitempty" doc:"The admin who was shown the secret of the key or the user that asked. While there is another admin, they can approve only a withdrawal or a trusted address, and that raises an alert." example:"junho"`
	DecidedBy *string           `json:"decidedBy"`
	Note      string            `json:"note" doc:"Why it was rejected or cancelled."`
	ExpiresAt time.Time         `json:"expiresAt"`
	DecidedAt *time.Time        `json:"decidedAt"`
	CreatedAt time.Time         `json:"createdAt"`
}

// Detail is one fact about an approval, for a person to read.
type Detail struct {
	Name  string `json:"name" example:"Amount"`
	Value string `json:"value" example:"25000.000000 USDT"`
}
