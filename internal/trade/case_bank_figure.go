package trade

import (
	"dari/db"
	"dari/internal/view"
)

// withBankFigure gives a ruling that upholds a claim, and names no figure, the won that the bank has shown for the
// card. The card's total would pay too much for a short deposit, and lose a second one.
func (w *work) withBankFigure(k caseFile, in Ruling) (Ruling, error) {
	if in.ReceivedKRW != nil || (in.Resolution != db.CaseResolutionSETTLED && in.Resolution != db.CaseResolutionREFUNDED) {
		return in, nil
	}
	cards, err := w.tx.BankCardListStanding(w.ctx, []string{k.card.lead().Code})
	if len(cards) > 0 && cards[0].SeenKRW > 0 {
		in.ReceivedKRW = new(view.Won(cards[0].SeenKRW))
	}
	return in, err
}
