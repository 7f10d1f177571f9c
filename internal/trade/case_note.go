package trade

import (
	"fmt"
	"time"

	"dari/db"
	"dari/internal/input"
	"dari/internal/money"
	"dari/internal/view"
)

var noteTexts = map[db.CaseNote]string{
	db.CaseNoteDEPOSITPAID:        "It is this card's payment.",
	db.CaseNoteDEPOSITLATE:        "It fits this card, which had closed.",
	db.CaseNoteDEPOSITEXTRA:       "It is in the payer's name, and paid no card.",
	db.CaseNoteDEPOSITAMBIGUOUS:   "It fits this card, but may be another's.",
	db.CaseNoteDEPOSITOTHERAMOUNT: "It is in the payer's name, but not the card's amount.",
	db.CaseNoteDEPOSITOTHERNAME:   "It is the card's amount, but in another name.",
}

// showNote shows one of Dari's own entries, with an English text for a reader that does not know its code.
// The sender may be a stranger to the buyer, so only the payee's side sees the name.
func (k caseFile) showNote(row db.CaseTimelineRow) (*view.CaseNote, string) {
	note := &view.CaseNote{Code: *row.Note, Deposit: view.BankDeposit{At: *row.PaidAt, AmountKRW: *row.AmountKRW, NameSource: row.NameSource}}
	if k.sides.payee {
		note.Deposit.Sender = *row.Sender
	}
	return note, fmt.Sprintf("The bank shows a deposit of %s won at %s KST. %s",
		money.FormatKRW(*row.AmountKRW), row.PaidAt.In(input.Seoul).Format(time.DateTime), noteTexts[*row.Note])
}
