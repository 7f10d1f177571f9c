package trade

import (
	"context"
	"slices"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/event"
	"dari/internal/trade/bankrow"
	"dari/internal/view"
)

// BankLook is how one turn at looking an account up went.
type BankLook struct {
	PollID, Turn int64
	// Rows are the account's deposits, since before any card that could claim one was shown.
	Rows []bankrow.Row
	// Failure is why there is no answer from the bank, as a code. It is empty if there is one.
	Failure string
	// Expected is set if that is no sign of an outage.
	Expected bool
	// Rest is how long the account is now to be left alone.
	Rest time.Duration
}

// ApplyBankLook acts on a look-up. It bears only on the cards of members who have connected the account.
func (s *Service) ApplyBankLook(ctx context.Context, look BankLook) error {
	return s.run(ctx, func(w *work) error {
		polls, err := w.tx.BankPollEnd(w.ctx, db.BankPollEndParams{ID: look.PollID, Turn: look.Turn, RestSeconds: int32(look.Rest / time.Second)})
		if len(polls) == 0 {
			return err
		}
		from := depositSource{fingerprint: polls[0].Fingerprint, readAt: polls[0].BeganAt}
		listed, err := w.tx.BankCardListWatched(w.ctx, from.fingerprint)
		if err != nil {
			return err
		}
		rows, err := w.dropUsed(from, look.Rows, listed)
		if err != nil {
			return err
		}
		cards, err := w.lockConcerned(listed, rows, func(c db.BankCard) bool { return from.isDue(c.BankDueAt) })
		if err != nil {
			return err
		}
		w.match(slices.DeleteFunc(slices.Clone(cards), func(b *bankCard) bool { return !b.checked() }), rows)
		for _, b := range cards {
			if err := w.applyLook(from, look, b); err != nil {
				return err
			}
		}
		return w.pauseClaimed(cards)
	})
}

func (w *work) applyLook(from depositSource, look BankLook, b *bankCard) (err error) {
	next, answered := b.watch(), look.Failure == ""
	switch {
	case !b.checked():
		w.logLook(from, b, db.BankOutcomeSKIPPED, "", nil)
		next.BankWatch = false
		return w.setWatch(b, next)
	case len(b.found) == 0 && !b.card.live() && !from.isDue(next.BankDueAt):
		return nil
	case answered:
		if len(b.found) == 0 && !b.HasPayment {
			w.logLook(from, b, db.BankOutcomeUNVERIFIED, "", nil)
		}
		if next, err = w.applyFindings(from, b); err != nil {
			return err
		}
		next.BankLookedAt = &from.readAt
	default:
		// No answer is never evidence: it only holds the card's clocks. The second in a row is an outage.
		w.logLook(from, b, db.BankOutcomeERROR, look.Failure, nil)
		if next.BankFailing && !look.Expected && b.card.live() && len(w.alerts) == 0 {
			w.alerts = append(w.alerts, event.Alert{
				Kind: view.AlertBankOutage, Message: "Bank look-ups keep failing (" + look.Failure + "), so sellers must confirm by hand.",
			})
		}
	}
	// A card that moved on while the bank was being asked keeps the look-up that was planned then.
	if !b.movedSince(from.readAt) {
		next.BankDueAt = w.scheduleOf(b).next(from.readAt, answered)
	}
	next.BankFailing = !answered
	return w.setWatch(b, next)
}

func (b *bankCard) movedSince(t time.Time) bool {
	l := b.card.lead()
	return slices.ContainsFunc([]*time.Time{b.order.StartedAt, l.ReportedAt, l.ClosedAt}, func(at *time.Time) bool { return at != nil && at.After(t) })
}

// BankLooks lists what look-ups and pushed deposits showed for an order's cards, oldest first.
func (s *Service) BankLooks(ctx context.Context, who actor.Actor, orderCode string) (view.List[view.BankLook], error) {
	list := view.List[view.BankLook]{Items: []view.BankLook{}}
	if err := who.MustOperate(); err != nil {
		return list, err
	}
	order, err := s.pool.DepositOrderGet(ctx, orderCode)
	if err != nil {
		return list, err
	}
	rows, err := s.pool.BankLookListByOrder(ctx, order.DepositOrder.ID)
	for _, row := range rows {
		look := view.BankLook{
			CardCode: row.CardCode, Outcome: row.Outcome, Detail: row.Detail, Times: row.Times, FirstAt: row.FirstAt, LastAt: row.LastAt,
		}
		if row.PaidAt != nil {
			look.Deposit = &view.BankDeposit{At: *row.PaidAt, AmountKRW: *row.AmountKRW, Sender: *row.Sender, NameSource: row.NameSource}
		}
		list.Items = append(list.Items, look)
	}
	return list, err
}
