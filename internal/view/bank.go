package view

import (
	"time"

	"dari/db"
)

// BankLook is what one or more look-ups, or a pushed deposit, showed for a card. Only the operator sees it.
type BankLook struct {
	CardCode string         `json:"cardCode"`
	Outcome  db.BankOutcome `json:"outcome" enum:"CONFIRMED,NAME_MISMATCH,UNVERIFIED,ERROR,SKIPPED"`
	Detail   string         `json:"detail" doc:"BY_HAND or LATE with CONFIRMED; AMBIGUOUS, AMOUNT_SHORT, AMOUNT_OVER or EXTRA with UNVERIFIED; CODEF's result code, NO_ANSWER, RESTING, STOPPED or OVER_BUDGET with ERROR."`
	Deposit  *BankDeposit   `json:"deposit,omitempty" doc:"The bank row that it rests on."`
	Times    int32          `json:"times" doc:"How many look-ups found this."`
	FirstAt  time.Time      `json:"firstAt"`
	LastAt   time.Time      `json:"lastAt"`
}

// BankDeposit is a row of a bank statement, or of a partner's feed.
type BankDeposit struct {
	At         time.Time      `json:"at"`
	AmountKRW  int64          `json:"amountKrw" example:"150000"`
	Sender     string         `json:"sender" doc:"As the bank shows it. Empty for the buyer's side." example:"토스 김민수"`
	NameSource *db.NameSource `json:"nameSource,omitempty" enum:"HOLDER,SENDER_TEXT,FEED" doc:"Where that name came from: the bank's record of who holds the paying account, text that the sender can edit, or a partner's feed."`
}

// CaseNote is something that Dari itself has put on a timeline.
type CaseNote struct {
	Code    db.CaseNote `json:"code" enum:"DEPOSIT_PAID,DEPOSIT_LATE,DEPOSIT_EXTRA,DEPOSIT_AMBIGUOUS,DEPOSIT_OTHER_AMOUNT,DEPOSIT_OTHER_NAME"`
	Deposit BankDeposit `json:"deposit"`
}

// PushedDeposit is a deposit from a partner's own feed.
type PushedDeposit struct {
	ID        string    `json:"id" example:"tx-20260302-0042"`
	AmountKRW int64     `json:"amountKrw"`
	PayerName string    `json:"payerName"`
	At        time.Time `json:"at"`
	CardCode  string    `json:"cardCode,omitempty" doc:"The card that has used it: as its payment, for a claim or for a refund."`
}
