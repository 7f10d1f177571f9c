package trade

import (
	"fmt"
	"time"

	"dari/db"
	"dari/internal/event"
	"dari/internal/input"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/trade/bankrow"
	"dari/internal/view"
)

func (p *payment) finds(verdict bankrow.Verdict) bool {
	return len(p.found) > 0 && p.found[0].Verdict == verdict
}

// resting reports whether a closed card was only looked at for another's sake.
func (p *payment) resting(look BankLook) bool {
	return !p.card.live() && (!p.Watched || p.card.lead().BankDueAt.After(look.BeganAt))
}

// answer applies what the bank said to a card that is being checked.
func (w *work) answer(p *payment, look BankLook) error {
	if len(p.found) == 0 {
		if p.resting(look) {
			return nil
		}
		w.record(p, look, db.BankOutcomeUNVERIFIED, "", bankrow.Finding{})
	}
	noted := p.card.lead().NotedKRW
	if p.card.live() {
		noted = nil
	}
	for _, f := range p.found {
		switch f.Verdict {
		case bankrow.Confirmed:
			w.record(p, look, db.BankOutcomeCONFIRMED, "", f)
			if err := w.settle(p.order, p.card, db.SettledByBANK); err != nil {
				return err
			}
		case bankrow.OtherName:
			w.record(p, look, db.BankOutcomeNAMEMISMATCH, "", f)
			if p.card.is(db.LegStatusBANKPENDING) {
				if err := w.dispute(p.order, p.card, db.CaseSourceBANKCHECK, ""); err != nil {
					return err
				}
			}
		case bankrow.OtherAmount:
			noted = &f.Row.AmountKRW
			w.record(p, look, db.BankOutcomeUNVERIFIED, amountNote(*noted, p.AmountKRW), f)
			if was := p.card.lead().NotedKRW; was == nil || *was != *noted {
				p.order.queueCardEvent(view.LegAmountNoted, p.card)
			}
		case bankrow.Ambiguous:
			w.record(p, look, db.BankOutcomeUNVERIFIED, "AMBIGUOUS", f)
		default:
			w.record(p, look, db.BankOutcomeCONFIRMED, "BY_HAND", f)
		}
	}
	next := p.watch()
	next.BankLookedAt, next.BankFailing, next.NotedKRW, next.BankDueAt = &look.BeganAt, false, noted, w.nextLook(p, look.BeganAt, true)
	if p.finds(bankrow.Ambiguous) && !next.BankAsked {
		next.BankAsked = true
		p.order.queueCardEvent(view.LegCheckByHand, p.card)
	}
	return w.setWatch(p, next)
}

// noAnswer is never evidence: it only holds the card's clocks. The second in a row is an outage.
func (w *work) noAnswer(p *payment, look BankLook) error {
	if p.resting(look) {
		return nil
	}
	next := p.watch()
	if next.BankFailing && p.card.live() && len(w.alerts) == 0 {
		w.alerts = append(w.alerts, event.Alert{
			Kind: view.AlertBankOutage, Message: "Bank look-ups keep failing (" + look.Failure + "), so sellers must confirm by hand.",
		})
	}
	w.record(p, look, db.BankOutcomeERROR, look.Failure, bankrow.Finding{})
	next.BankFailing, next.BankDueAt = true, w.nextLook(p, look.BeganAt, false)
	return w.setWatch(p, next)
}

// leave deals with a card that is not checked. If it was confirmed by hand, it still uses up its row.
func (w *work) leave(p *payment, look BankLook) error {
	if p.finds(bankrow.Accounted) {
		w.record(p, look, db.BankOutcomeCONFIRMED, "BY_HAND", p.found[0])
	}
	if p.card != nil && p.Watched {
		w.record(p, look, db.BankOutcomeSKIPPED, "", bankrow.Finding{})
		return w.setWatch(p, p.watch())
	}
	return nil
}

// claimLate backs a claim on a closed card with its row.
func (w *work) claimLate(p *payment, look BankLook) error {
	if err := w.loadCases(p.order); err != nil {
		return err
	}
	f := p.found[0]
	w.record(p, look, db.BankOutcomeCONFIRMED, "LATE", f)
	if err := w.setWatch(p, p.watch()); err != nil {
		return err
	}
	if open := p.order.latestCase(p.card, db.CaseKindCLAIM); open != nil && open.Resolution == nil {
		caseFile{Case: *open, order: p.order, card: p.card}.queueUpdatedEvent()
	}
	if err := w.fileClaim(p.order, p.card, db.CaseSourceBANKCHECK, ""); err != nil {
		return err
	}
	pg.Queue(w.tx, (*db.Queries).CaseNote, db.CaseNoteParams{LegID: p.ID, Body: fmt.Sprintf("은행 조회: %s에 %s원이 입금됐어요.",
		f.Row.At.In(input.Seoul).Format(time.DateTime), money.FormatKRW(f.Row.AmountKRW))})
	return nil
}

// record logs a finding for the operator, with the row that it rests on, and uses that up if it pays.
func (w *work) record(p *payment, look BankLook, outcome db.BankOutcome, detail string, f bankrow.Finding) {
	r := f.Row
	if f.Verdict != 0 {
		pg.Queue(w.tx, (*db.Queries).BankRowSave, db.BankRowSaveParams{
			Fingerprint: look.Fingerprint, PaidAt: r.At, AmountKRW: r.AmountKRW, BalanceKRW: r.BalanceKRW, Ordinal: r.Ordinal, Sender: r.Sender,
		})
	}
	pg.Queue(w.tx, (*db.Queries).BankLookRecord, db.BankLookRecordParams{
		LegID: p.ID, Outcome: outcome, Detail: detail, BeganAt: look.BeganAt, UsesRow: f.Verdict.UsesRow(),
		Fingerprint: look.Fingerprint, PaidAt: r.At, AmountKRW: r.AmountKRW, BalanceKRW: r.BalanceKRW, Ordinal: r.Ordinal,
	})
	p.HasRow = p.HasRow || f.Verdict.UsesRow()
}

func amountNote(notedKRW, cardKRW int64) string {
	if notedKRW < cardKRW {
		return "AMOUNT_SHORT"
	}
	return "AMOUNT_OVER"
}
