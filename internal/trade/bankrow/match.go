// Package bankrow decides what the deposits on one bank account prove about the cards that pay it.
// It reads and writes nothing, and its answer does not depend on the order of its input.
package bankrow

import (
	"cmp"
	"slices"
	"time"
)

// HandSlack is how long after a confirmation by hand its deposit may still be dated. It covers a
// bank whose clock is ahead, and a payee who confirmed a moment early.
const HandSlack = 15 * time.Minute

// Row is a deposit that no card has used. All but Sender are its identity within the account.
type Row struct {
	At         time.Time
	AmountKRW  int64
	BalanceKRW int64
	Ordinal    int32
	Sender     string
}

// Compare orders rows by their identity, oldest first.
func (r Row) Compare(other Row) int {
	return cmp.Or(r.At.Compare(other.At), cmp.Compare(r.BalanceKRW, other.BalanceKRW),
		cmp.Compare(r.AmountKRW, other.AmountKRW), cmp.Compare(r.Ordinal, other.Ordinal))
}

// State is where a card stands.
type State int

// The states of a card.
const (
	// Live is waiting for its payment.
	Live State = iota
	// PaidByHand was taken as paid on somebody's word, and has no row yet.
	PaidByHand
	// Unpaid failed or was cancelled after its account was shown.
	Unpaid
	// Backed has used its row.
	Backed
)

// Card is one transfer that the account expects, or expected.
type Card struct {
	Code      string
	AmountKRW int64
	PayerName string
	State     State
	// Watched is false if the card's payee has not asked for checks. It then only keeps its rows from others.
	Watched bool
	MadeAt  time.Time
	// EndedAt is when it stopped being live.
	EndedAt time.Time
}

// Verdict is what a row says about a card.
type Verdict int

// The verdicts. The first three use the row up.
const (
	// Confirmed: the row pays a live card.
	Confirmed Verdict = iota + 1
	// Accounted: the row is the one that was confirmed by hand.
	Accounted
	// Late: the row pays a card that closed unpaid.
	Late
	// Ambiguous: the row fits this live card and another.
	Ambiguous
	// OtherName: the row has a live card's amount in another name, and fits no card.
	OtherName
	// OtherAmount: the row is in the name of a live card's payer, and fits no card.
	OtherAmount
)

// UsesRow reports whether the row can never count again.
func (v Verdict) UsesRow() bool { return v == Confirmed || v == Accounted || v == Late }

// Finding is one verdict, with its evidence.
type Finding struct {
	Verdict Verdict
	Row     Row
}

type deposit struct {
	Row
	names []string
	used  bool
}

type expected struct {
	Card
	payer string
	found []Finding
}

type matcher struct {
	rows      []*deposit
	cards     []*expected
	prefixMin int
}

// Match returns the findings by card code. A card that uses a row has no other finding.
func Match(rows []Row, cards []Card, prefixMin int) map[string][]Finding {
	m := matcher{prefixMin: prefixMin}
	for _, row := range slices.SortedFunc(slices.Values(rows), Row.Compare) {
		m.rows = append(m.rows, &deposit{Row: row, names: readings(row.Sender)})
	}
	for _, c := range cards {
		c.MadeAt = c.MadeAt.Truncate(time.Second) // banks keep whole seconds
		m.cards = append(m.cards, &expected{Card: c, payer: fold(c.PayerName)})
	}
	slices.SortFunc(m.cards, func(a, b *expected) int {
		return cmp.Or(a.EndedAt.Compare(b.EndedAt), a.MadeAt.Compare(b.MadeAt), cmp.Compare(a.Code, b.Code))
	})

	m.account()
	for _, r := range m.rows {
		m.pay(r)
	}
	findings := map[string][]Finding{}
	for _, c := range m.cards {
		if c.State == Live && c.Watched {
			m.remark(c)
		}
		if len(c.found) > 0 {
			findings[c.Code] = c.found
		}
	}
	return findings
}

func (m *matcher) named(r *deposit, c *expected) bool { return isPayer(r.names, c.payer, m.prefixMin) }

func (c *expected) couldBe(r *deposit) bool {
	return r.AmountKRW == c.AmountKRW && !r.At.Before(c.MadeAt) && (c.State != PaidByHand || !r.At.After(c.EndedAt.Add(HandSlack)))
}

func (m *matcher) fits(r *deposit, c *expected) bool { return c.couldBe(r) && m.named(r, c) }

func (c *expected) use(r *deposit, verdict Verdict) {
	r.used, c.State, c.found = true, Backed, []Finding{{verdict, r.Row}}
}

// account gives each card that was confirmed by hand its row, before any other card can take it.
func (m *matcher) account() {
	for _, c := range m.cards {
		for _, r := range m.rows {
			if c.State == PaidByHand && !r.used && m.fits(r, c) {
				c.use(r, Accounted)
			}
		}
	}
}

// pay gives a row to the one card that it can be for. A rival that was live when the row was paid
// still counts after it has failed: its running out of time does not say whose the money was.
func (m *matcher) pay(r *deposit) {
	if r.used {
		return
	}
	var live, lapsed, closed []*expected
	for _, c := range m.cards {
		switch {
		case !m.fits(r, c):
		case c.State == Live:
			live = append(live, c)
		case c.State == Unpaid && c.EndedAt.Truncate(time.Second).After(r.At):
			lapsed = append(lapsed, c)
		case c.State == Unpaid:
			closed = append(closed, c)
		}
	}
	// The operator rules on a claim, so among closed cards the likeliest will do.
	closed = slices.DeleteFunc(append(closed, lapsed...), func(c *expected) bool { return !c.Watched })
	switch {
	case len(live) == 1 && len(lapsed) == 0 && live[0].Watched:
		live[0].use(r, Confirmed)
	case len(live) == 0 && len(closed) > 0:
		closed[len(closed)-1].use(r, Late)
	}
}

// remark notes, for a live card that is still unpaid, the latest row of each kind that comes close.
func (m *matcher) remark(c *expected) {
	latest := map[Verdict]Row{}
	for _, r := range m.rows {
		switch {
		case r.used || r.At.Before(c.MadeAt):
		case m.fits(r, c):
			latest[Ambiguous] = r.Row
		case !c.couldBe(r) && !m.named(r, c), m.explained(r):
		case c.couldBe(r):
			latest[OtherName] = r.Row
		default:
			latest[OtherAmount] = r.Row
		}
	}
	for _, verdict := range []Verdict{Ambiguous, OtherName, OtherAmount} {
		if row, found := latest[verdict]; found {
			c.found = append(c.found, Finding{verdict, row})
		}
	}
}

// explained reports whether a row belongs to some card. A payee may have accepted any name by hand.
func (m *matcher) explained(r *deposit) bool {
	return slices.ContainsFunc(m.cards, func(c *expected) bool { return m.fits(r, c) || (c.State == PaidByHand && c.couldBe(r)) })
}
