package trade

import (
	"dari/db"
	"dari/internal/pg"
)

// oweRefund records that a closed card's payee owes the buyer won that a deposit brought and that bought nothing.
func (w *work) oweRefund(b *bankCard, krw, rowID int64) error {
	if err := w.openCase(b.order, b.card, db.CaseKindCLAIM, db.CaseSourceBANKCHECK, ""); err != nil {
		return err
	}
	pg.Queue(w.tx, (*db.Queries).CaseOweDeposit, db.CaseOweDepositParams{LegID: b.card.lead().ID, RefundKRW: krw, BankRowID: rowID})
	return w.resolveCase(b.order, b.card, db.CaseResolutionREFUNDED)
}
