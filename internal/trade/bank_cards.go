package trade

import (
	"slices"
	"time"

	"dari/db"
	"dari/internal/pg"
	"dari/internal/trade/bankrow"
	"dari/internal/view"
)

// bankCard is a locked card on an account whose deposits are being matched.
type bankCard struct {
	db.BankCardListStandingRow
	order *depositOrder
	card  card
	// found is what the deposits in hand say of it.
	found []bankrow.Finding
	// concerned is set if one of them has its amount or its payer's name.
	concerned bool
	// claimed is set once one of them has backed a claim on it.
	claimed bool
}

// lockCards locks the orders of cards that were listed without a lock, and then reads them again.
// A confirmation by hand has thus either been seen, or waits for this transaction.
func (w *work) lockCards(listed []db.BankCard) ([]*bankCard, error) {
	if len(listed) == 0 {
		return nil, nil
	}
	var ids []int64
	var codes []string
	for _, c := range listed {
		ids, codes = append(ids, c.DepositOrderID), append(codes, c.Code)
	}
	rows, err := w.tx.DepositOrderLockByIDs(w.ctx, ids)
	if err != nil {
		return nil, err
	}
	orders := map[int64]*depositOrder{}
	for _, row := range rows {
		orders[row.DepositOrder.ID] = w.addOrder(row.DepositOrder, row.Now)
	}
	if err := w.loadLegs(w.orders...); err != nil {
		return nil, err
	}
	standings, err := w.tx.BankCardListStanding(w.ctx, codes)
	var cards []*bankCard
	for _, row := range standings {
		d := orders[row.DepositOrderID]
		for _, c := range d.cards() {
			if c.lead().Code == row.Code {
				cards = append(cards, &bankCard{BankCardListStandingRow: row, order: d, card: c})
			}
		}
	}
	return cards, err
}

// lockConcerned locks the cards that these deposits concern, with those that are live or that also accepts.
// A card whose account was never shown cannot have been paid, and is left out.
func (w *work) lockConcerned(listed []db.BankCard, rows []bankrow.Row, also func(db.BankCard) bool) ([]*bankCard, error) {
	listed = slices.DeleteFunc(slices.Clone(listed), func(c db.BankCard) bool { return c.StartedAt == nil })
	terms := make([]bankrow.Card, len(listed))
	for i, c := range listed {
		terms[i] = bankrow.Card{Code: c.Code, AmountKRW: c.AmountKRW, PayerName: c.PayerName, ShownAt: *c.StartedAt}
	}
	concerned := bankrow.Concerned(rows, terms, int(w.cfg.NamePrefixMin))
	listed = slices.DeleteFunc(listed, func(c db.BankCard) bool { return !concerned[c.Code] && c.ClosedAt != nil && !also(c) })

	// A deposit may open a claim, which pauses the payees, and they come first in the lock order.
	var payees []int64
	for _, c := range listed {
		if concerned[c.Code] {
			payees = append(payees, c.MemberIDs...)
		}
	}
	if len(payees) > 0 {
		pg.Queue(w.tx, (*db.Queries).ListingLock, false)
		pg.Queue(w.tx, (*db.Queries).SellerLockMany, payees)
	}
	cards, err := w.lockCards(listed)
	for _, b := range cards {
		b.concerned = concerned[b.Code]
	}
	return cards, err
}

// match gives each card what the deposits say of it.
func (w *work) match(cards []*bankCard, rows []bankrow.Row) {
	terms := make([]bankrow.Card, len(cards))
	for i, b := range cards {
		terms[i] = b.terms()
	}
	findings := bankrow.Match(rows, terms, int(w.cfg.NamePrefixMin))
	for _, b := range cards {
		b.found = findings[b.Code]
	}
}

// terms describes a started card to the matcher.
func (b *bankCard) terms() bankrow.Card {
	c := bankrow.Card{Code: b.Code, PayerName: b.order.PayerName, ShownAt: *b.order.StartedAt}
	c.AmountKRW, _ = b.card.total()
	if b.card.live() {
		return c
	}
	c.State, c.EndedAt = bankrow.Unpaid, *b.card.lead().ClosedAt
	if b.ReceivedKRW > 0 || b.HasPayment {
		c.State, c.UnseenKRW = bankrow.Paid, max(0, b.ReceivedKRW-b.SeenKRW)
		c.EndedAt = slices.MaxFunc([]time.Time{c.EndedAt, b.RuledAt}, time.Time.Compare)
	}
	return c
}

// watched reports whether the card counts in its account's look-ups.
func (c card) watched() bool {
	return slices.ContainsFunc(c, func(l *db.Leg) bool { return l.BankWatch })
}

// checked reports whether the card's payee wants the bank's word on it. A connection to an account
// that the payee has since left serves only the cards that it was already serving.
func (b *bankCard) checked() bool { return b.Automatic || (b.Connected && b.card.watched()) }

// watch is the card's state as stored.
func (b *bankCard) watch() db.CardWatchParams {
	l := b.card.lead()
	return db.CardWatchParams{
		Codes: b.card.codes(), BankWatch: b.card.watched(), BankFed: l.BankFed, BankDueAt: l.BankDueAt, BankLookedAt: l.BankLookedAt,
		BankFailing: l.BankFailing, BankAmbiguous: l.BankAmbiguous, BankAsked: l.BankAsked, NotedKRW: l.NotedKRW,
	}
}

// setWatch stores a card's state. The payee is asked to check by hand when a deposit turns out to be
// ambiguous, and once when a reported card cannot be checked.
func (w *work) setWatch(b *bankCard, next db.CardWatchParams) error {
	l := b.card.lead()
	blind := next.BankFailing || (b.card.watched() && !next.BankWatch)
	if (blind && b.card.is(db.LegStatusBANKPENDING) && !l.BankAsked) || (next.BankAmbiguous && !l.BankAmbiguous) {
		next.BankAsked = true
		b.order.queueCardEvent(view.LegCheckByHand, b.card)
	}
	next.BankFailing = next.BankFailing && next.BankWatch && b.card.live()
	if !next.BankWatch {
		next.BankDueAt = nil
	}
	return b.card.set(w.tx.CardWatch(w.ctx, next))
}

// rewatch starts and stops the watches of a partner's cards after the connections to these accounts have changed.
func (w *work) rewatch(partnerID int64, fingerprints ...[]byte) error {
	var listed []db.BankCard
	for _, fingerprint := range fingerprints {
		more, err := w.tx.BankCardListByPayee(w.ctx, db.BankCardListByPayeeParams{Fingerprint: fingerprint, PartnerID: partnerID})
		if err != nil {
			return err
		}
		listed = append(listed, more...)
	}
	cards, err := w.lockCards(listed)
	for _, b := range cards {
		next := b.watch()
		next.BankWatch = b.checked() && (b.card.live() || b.order.started())
		if !next.BankWatch && !b.card.watched() {
			continue
		}
		if b.order.started() {
			next.BankDueAt = &b.order.now
		}
		if err := w.setWatch(b, next); err != nil {
			return err
		}
	}
	return err
}
