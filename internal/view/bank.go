package view

import (
	"time"

	"dari/db"
)

// BankLook is what one or more look-ups found for a card. Only the operator sees it.
type BankLook struct {
	CardCode string         `json:"cardCode"`
	Outcome  db.BankOutcome `json:"outcome" enum:"CONFIRMED,NAME_MISMATCH,UNVERIFIED,ERROR,SKIPPED"`
	Detail   string         `json:"detail" doc:"BY_HAND or LATE with CONFIRMED; AMBIGUOUS, AMOUNT_SHORT or AMOUNT_OVER with UNVERIFIED; CODEF's result code or NO_ANSWER with ERROR."`
	Deposit  *BankDeposit   `json:"deposit,omitempty" doc:"The bank row that it rests on."`
	Times    int32          `json:"times" doc:"How many look-ups found this."`
	FirstAt  time.Time      `json:"firstAt"`
	LastAt   time.Time      `json:"lastAt"`
}

// BankDeposit is a row of a bank statement.
type BankDeposit struct {
	At        time.Time `json:"at"`
	AmountKRW int64     `json:"amountKrw" example:"150000"`
	Sender    string    `json:"sender" doc:"As the bank shows it. The sender can edit this." example:"토스 김민수"`
}
