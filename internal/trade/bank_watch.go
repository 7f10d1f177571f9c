package trade

import (
	"slices"
	"time"

	"dari/db"
	"dari/internal/settings"
	"dari/internal/trade/bankrow"
	"dari/internal/view"
)

const (
	// lateWindow is how long a closed card's account is still looked at.
	lateWindow = 24 * time.Hour
	// slowestPolls is the longest pause between a card's look-ups, in bankPollSeconds.
	slowestPolls = 120
)

// payment is a card that pays an account which is being checked.
type payment struct {
	db.BankCardListRow
	// order and card are set if the order is locked, which it is for any card that may change.
	order *depositOrder
	card  card
	// found is what the look-up in hand says of it.
	found []bankrow.Finding
}

// lockPayments locks the orders of legs that were listed without a lock, and then reads their cards.
// A confirmation by hand has thus either been seen, or waits for this transaction.
func (w *work) lockPayments(legs []db.BankLegListRow, closedToo bool) ([]*payment, error) {
	var ids []int64
	var codes []string
	for _, l := range legs {
		if codes = append(codes, l.CardCode); l.MayChange || closedToo {
			ids = append(ids, l.DepositOrderID)
		}
	}
	rows, err := w.tx.DepositOrderLockByIDs(w.ctx, ids)
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		w.addOrder(row.DepositOrder, row.Now)
	}
	if err := w.loadLegs(w.orders...); err != nil {
		return nil, err
	}
	cards, err := w.tx.BankCardList(w.ctx, codes)
	if err != nil {
		return nil, err
	}
	payments := make([]*payment, len(cards))
	for i, row := range cards {
		p := &payment{BankCardListRow: row}
		if at := slices.IndexFunc(w.orders, func(d *depositOrder) bool { return d.ID == row.DepositOrderID }); at >= 0 {
			p.order = w.orders[at]
			p.card, _ = p.order.cardOf(row.Code) // only matched orders' legs are listed
		}
		payments[i] = p
	}
	return payments, nil
}

// expected describes the card to the matcher. Nobody can have paid one that closed before it was shown.
func (p *payment) expected() (c bankrow.Card, payable bool) {
	c = bankrow.Card{Code: p.Code, AmountKRW: p.AmountKRW, PayerName: p.PayerName, MadeAt: p.CreatedAt, Watched: p.checked()}
	switch {
	case p.HasRow:
		c.State = bankrow.Backed
	case p.ClosedAt == nil:
	case p.Status == db.LegStatusSETTLED:
		c.State, c.EndedAt = bankrow.PaidByHand, *p.ClosedAt
	case p.ClaimUpheldAt.After(p.CreatedAt):
		c.State, c.EndedAt = bankrow.PaidByHand, p.ClaimUpheldAt
	default:
		c.State, c.EndedAt = bankrow.Unpaid, *p.ClosedAt
	}
	return c, c.State != bankrow.Unpaid || p.Shown
}

// checked reports whether the card's payee wants the bank's word on it. A connection to an account
// that the payee has since left serves only the legs that it was already serving.
func (p *payment) checked() bool { return p.card != nil && (p.Automatic || (p.Watched && p.Connected)) }

// watch is the card's state as stored, but for whether it should still be watched.
func (p *payment) watch() db.CardWatchParams {
	l := p.card.lead()
	c, payable := p.expected()
	recent := p.ClosedAt == nil || p.order.now.Sub(*p.ClosedAt) < lateWindow
	return db.CardWatchParams{
		Codes: p.card.codes(), BankWatch: c.Watched && c.State != bankrow.Backed && payable && recent,
		BankDueAt: l.BankDueAt, BankLookedAt: l.BankLookedAt, BankFailing: l.BankFailing, BankAsked: l.BankAsked, NotedKRW: l.NotedKRW,
	}
}

// setWatch stores a card's state. The payee of a reported card that cannot be checked is told, once.
func (w *work) setWatch(p *payment, next db.CardWatchParams) error {
	blind := next.BankFailing || !next.BankWatch
	if blind && p.card.is(db.LegStatusBANKPENDING) && !next.BankAsked {
		next.BankAsked = true
		p.order.queueCardEvent(view.LegCheckByHand, p.card)
	}
	next.BankFailing = next.BankFailing && next.BankWatch && p.card.live()
	return p.card.set(w.tx.CardWatch(w.ctx, next))
}

// rewatch starts and stops watches after the connections to these accounts have changed.
func (w *work) rewatch(fingerprints [][]byte) error {
	legs, err := w.tx.BankLegList(w.ctx, fingerprints)
	if err != nil {
		return err
	}
	payments, err := w.lockPayments(legs, true)
	for _, p := range payments {
		if next := p.watch(); next.BankWatch != p.Watched {
			next.BankDueAt = p.order.now
			if err := w.setWatch(p, next); err != nil {
				return err
			}
		}
	}
	return err
}

// nextLook spaces out the look-ups of a card that no clock is waiting on: banks block heavy polling.
func (w *work) nextLook(p *payment, began time.Time, answered bool) time.Time {
	poll := settings.Seconds(w.cfg.BankPollSeconds)
	var idle time.Duration
	switch c, _ := p.expected(); {
	case c.State == bankrow.PaidByHand && answered && began.Sub(c.EndedAt) > bankrow.HandSlack:
		return p.ClosedAt.Add(lateWindow)
	case p.ClosedAt != nil:
		idle = began.Sub(*p.ClosedAt)
	case p.Status == db.LegStatusDISPUTED:
		idle = began.Sub(*p.order.TransferDueAt)
	}
	return began.Add(min(max(idle/4, poll), slowestPolls*poll))
}
