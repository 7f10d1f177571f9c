package trade

import (
	"slices"

	"dari/db"
	"dari/internal/pg"
	"dari/internal/trade/bankrow"
	"dari/internal/view"
)

// logged is how each verdict appears in a card's bank log.
var logged = map[bankrow.Verdict]struct {
	outcome db.BankOutcome
	detail  string
}{
	bankrow.Confirmed:   {db.BankOutcomeCONFIRMED, ""},
	bankrow.Accounted:   {db.BankOutcomeCONFIRMED, "BY_HAND"},
	bankrow.Late:        {db.BankOutcomeCONFIRMED, "LATE"},
	bankrow.Extra:       {db.BankOutcomeUNVERIFIED, "EXTRA"},
	bankrow.Ambiguous:   {db.BankOutcomeUNVERIFIED, "AMBIGUOUS"},
	bankrow.OtherName:   {db.BankOutcomeNAMEMISMATCH, ""},
	bankrow.OtherAmount: {db.BankOutcomeUNVERIFIED, ""},
}

// applyFindings does what the deposits call for, and returns the card's watch as they leave it.
func (w *work) applyFindings(from depositSource, b *bankCard) (db.CardWatchParams, error) {
	next := b.watch()
	if next.BankAmbiguous = false; b.card.live() {
		next.NotedKRW = nil
	}
	for _, f := range b.found {
		rowID, err := w.record(from, b, f)
		if err != nil {
			return next, err
		}
		switch f.Verdict {
		case bankrow.Confirmed:
			err = w.settle(b.order, b.card, db.SettledByBANK)
		case bankrow.Accounted:
		case bankrow.Late, bankrow.Extra:
			err = w.placeUnpaid(b, f, rowID)
		case bankrow.Ambiguous:
			next.BankAmbiguous = true
		case bankrow.OtherName:
			if b.card.is(db.LegStatusBANKPENDING) {
				err = w.dispute(b.order, b.card, db.CaseSourceBANKCHECK, "")
			}
		case bankrow.OtherAmount:
			if next.NotedKRW = &f.Row.AmountKRW; orZero(b.card.lead().NotedKRW) != f.Row.AmountKRW {
				b.order.queueCardEvent(view.LegAmountNoted, b.card)
			}
		}
		if err != nil {
			return next, err
		}
	}
	return next, nil
}

// record keeps a finding and its row, uses the row up if the finding does, and notes it on the card's dispute.
func (w *work) record(from depositSource, b *bankCard, f bankrow.Finding) (rowID int64, err error) {
	if rowID, err = w.saveRow(from, f.Row); err != nil {
		return 0, err
	}
	entry, legID := logged[f.Verdict], b.card.lead().ID
	cardKRW, _ := b.card.total()
	if f.Verdict == bankrow.OtherAmount {
		entry.detail = amountNote(f.Row.AmountKRW, cardKRW)
	}
	w.logLook(from, b, entry.outcome, entry.detail, &rowID)
	if f.Verdict.UsesRow() {
		pays := f.Verdict == bankrow.Confirmed || (f.Verdict != bankrow.Extra && f.Row.AmountKRW == cardKRW && !b.HasPayment)
		pg.Queue(w.tx, (*db.Queries).BankRowUse, db.BankRowUseParams{BankRowID: rowID, LegID: legID, Pays: pays})
		b.HasPayment, b.SeenKRW = b.HasPayment || pays, b.SeenKRW+f.Row.AmountKRW
	}
	if b.card.is(db.LegStatusDISPUTED) {
		pg.Queue(w.tx, (*db.Queries).CaseNoteDeposits, legID)
	}
	return rowID, nil
}

// placeUnpaid sees that a deposit which bought nothing is not lost. It backs a claim while the card may yet be paid
// for, and is otherwise owed back.
func (w *work) placeUnpaid(b *bankCard, f bankrow.Finding, rowID int64) (err error) {
	d, c := b.order, b.card
	if err := w.loadCases(d); err != nil {
		return err
	}
	switch claim := d.latestCase(c, db.CaseKindCLAIM); {
	case claim != nil && claim.Resolution == nil:
		err = w.touchCase(d, c, claim)
	case c.is(db.LegStatusSETTLED) || b.HasPaidOut:
		b.ReceivedKRW += f.ExtraKRW
		return w.oweRefund(b, f.ExtraKRW, rowID)
	default:
		err = w.openCase(d, c, db.CaseKindCLAIM, db.CaseSourceBANKCHECK, "")
	}
	b.claimed = true
	pg.Queue(w.tx, (*db.Queries).CaseNoteDeposits, c.lead().ID)
	return err
}

// pauseClaimed pauses the sellers of the cards whose claims a deposit has just backed. They are locked already.
func (w *work) pauseClaimed(cards []*bankCard) error {
	var p db.WithdrawOrderLockWithSellersParams
	for _, b := range cards {
		for _, l := range b.card {
			if l.MemberID == nil {
				continue
			}
			if p.IDs = append(p.IDs, *l.WithdrawOrderID); b.claimed && !slices.Contains(p.MemberIDs, *l.MemberID) {
				p.MemberIDs = append(p.MemberIDs, *l.MemberID)
			}
		}
	}
	if len(p.MemberIDs) == 0 {
		return nil
	}
	pg.Queue(w.tx, (*db.Queries).WithdrawOrderLockWithSellers, p)
	_, err := w.pause(p.MemberIDs, db.PauseReasonCLAIM)
	return err
}

func amountNote(notedKRW, cardKRW int64) string {
	if notedKRW < cardKRW {
		return "AMOUNT_SHORT"
	}
	return "AMOUNT_OVER"
}
