package view

import (
	"strings"
	"time"

	"dari/db"
	"dari/internal/money"
)

// Currency is the one currency that partners hold.
const Currency = "USDT"

// Rate is the reference rate.
type Rate struct {
	Rate      money.Rate `json:"rate" doc:"Won per USDT." example:"1400"`
	Source    string     `json:"source" enum:"UPBIT,BITHUMB,FIXED"`
	FetchedAt *time.Time `json:"fetchedAt" doc:"Null for a fixed rate."`
}

// Balance is a partner's USDT on one network.
type Balance struct {
	Currency  string     `json:"currency" example:"USDT"`
	Network   db.Network `json:"network" enum:"TRON,ETHEREUM,POLYGON,BSC"`
	Balance   money.USDT `json:"balance" example:"5000.000000"`
	Held      money.USDT `json:"held" doc:"For open withdraw orders and withdrawals." example:"357.142857"`
	Available money.USDT `json:"available" example:"4642.857143"`
}

// LedgerEntry is one change to a balance.
type LedgerEntry struct {
	Version          int32             `json:"version" doc:"Always 1: an entry never changes." example:"1"`
	ID               int64             `json:"id" doc:"Rises within a network."`
	Code             string            `json:"code" doc:"The leg, fraud report, chain deposit, withdrawal, adjustment or collection of fees that caused it. Unique together with type."`
	Type             db.EntryType      `json:"type" enum:"CREDIT,DEBIT,FEE,ADJUSTMENT"`
	CounterAccount   db.CounterAccount `json:"counterAccount" enum:"CHAIN,P2P,LP,FEES,OPERATOR"`
	Currency         string            `json:"currency" example:"USDT"`
	Network          db.Network        `json:"network" enum:"TRON,ETHEREUM,POLYGON,BSC"`
	Amount           money.USDT        `json:"amount" doc:"Signed." example:"-107.142857"`
	BalanceAfter     money.USDT        `json:"balanceAfter" example:"4892.857143"`
	OrderCode        string            `json:"orderCode,omitempty" doc:"Your deposit or withdraw order."`
	LegCode          string            `json:"legCode,omitempty"`
	PartnerUserID    string            `json:"partnerUserId,omitempty"`
	PartnerReference string            `json:"partnerReference,omitempty"`
	Reason           string            `json:"reason,omitempty" doc:"The operator's reason for an adjustment."`
	AmountKRW        int64             `json:"amountKrw,omitempty" example:"150000"`
	Rate             money.Rate        `json:"rate,omitempty" example:"1400"`
	TxHash           string            `json:"txHash,omitempty" doc:"In lower case, without 0x."`
	CreatedAt        time.Time         `json:"createdAt"`
}

// NewLedgerEntry shows an entry to its own partner.
func NewLedgerEntry(e db.LedgerEntry) LedgerEntry {
	entry := LedgerEntry{
		ID: e.ID, Version: 1, Code: e.Fact, Type: e.Type, CounterAccount: e.CounterAccount, Currency: Currency, Network: e.Network,
		Amount: e.AmountUSDT, BalanceAfter: e.BalanceAfterUSDT, OrderCode: e.OrderCode, PartnerUserID: e.PartnerUserID,
		PartnerReference: e.Reference, AmountKRW: e.AmountKRW, Rate: e.Rate, TxHash: e.TxHash, CreatedAt: e.CreatedAt,
	}
	if e.Type == db.EntryTypeADJUSTMENT {
		entry.Reason, entry.PartnerReference = e.Reference, ""
	}
	if strings.HasPrefix(e.Fact, "leg_") {
		entry.LegCode = e.Fact
	}
	return entry
}

// Statement is one month of a partner's USDT on one network.
type Statement struct {
	Month          string          `json:"month" doc:"In Korean time." example:"2026-03"`
	Currency       string          `json:"currency" example:"USDT"`
	Network        db.Network      `json:"network" enum:"TRON,ETHEREUM,POLYGON,BSC"`
	OpeningBalance money.USDT      `json:"openingBalance" example:"5000.000000"`
	Totals         StatementTotals `json:"totals"`
	Fees           Fees            `json:"fees" doc:"The total of FEE, by kind. Signed."`
	Claims         ClaimTotals     `json:"claims" doc:"The part of the totals that claims posted."`
	ClosingBalance money.USDT      `json:"closingBalance" doc:"The opening balance plus the totals." example:"4892.857143"`
	Entries        int64           `json:"entries" doc:"How many the month has."`
}

// StatementTotals are the signed sums of each type of entry.
type StatementTotals struct {
	Credit     money.USDT `json:"CREDIT" example:"0.000000"`
	Debit      money.USDT `json:"DEBIT" example:"-107.142857"`
	Fee        money.USDT `json:"FEE" example:"0.000000"`
	Adjustment money.USDT `json:"ADJUSTMENT" example:"0.000000"`
}

// ClaimTotals are the signed sums of the entries that claims posted.
type ClaimTotals struct {
	Credit money.USDT `json:"CREDIT" example:"0.000000"`
	Debit  money.USDT `json:"DEBIT" example:"0.000000"`
	Fee    money.USDT `json:"FEE" example:"0.000000"`
}

// AuditReport is the result of checking every invariant on one snapshot.
type AuditReport struct {
	Clean      bool        `json:"clean"`
	Checks     int         `json:"checks" doc:"How many invariants were checked."`
	Violations []Violation `json:"violations" doc:"At most 100 for each check."`
	StartedAt  time.Time   `json:"startedAt"`
	DurationMs int64       `json:"durationMs"`
}

// Violation is one row that breaks an invariant.
type Violation struct {
	Check  string `json:"check" example:"balance-chain"`
	Detail string `json:"detail"`
}
