package bankrow

import (
	"cmp"
	"slices"
	"time"
)

type deposit struct {
	Row
	names []string
	used  bool
}

type expected struct {
	Card
	payer payer
	found []Finding
}

type matcher struct {
	rows  []*deposit
	cards []*expected
}

func newMatcher(rows []Row, cards []Card, prefixMin int) matcher {
	var m matcher
	for _, row := range slices.SortedFunc(slices.Values(rows), Row.Compare) {
		m.rows = append(m.rows, &deposit{Row: row, names: readings(row.Sender)})
	}
	for _, c := range cards {
		m.cards = append(m.cards, &expected{Card: c, payer: newPayer(c.PayerName, prefixMin)})
	}
	slices.SortFunc(m.cards, func(a, b *expected) int {
		return cmp.Or(a.EndedAt.Compare(b.EndedAt), a.ShownAt.Compare(b.ShownAt), cmp.Compare(a.Code, b.Code))
	})
	return m
}

// Concerned returns the codes of the cards whose amount or payer some row has. The others change nothing
// in [Match]. It reads only what never changes about a card.
func Concerned(rows []Row, cards []Card, prefixMin int) map[string]bool {
	codes := map[string]bool{}
	if len(rows) == 0 {
		return codes
	}
	m := newMatcher(rows, cards, prefixMin)
	for _, c := range m.cards {
		codes[c.Code] = slices.ContainsFunc(m.rows, func(r *deposit) bool { return c.hasAmount(r) || c.hasName(r) })
	}
	return codes
}

// Match returns the findings by card code.
func Match(rows []Row, cards []Card, prefixMin int) map[string][]Finding {
	m := newMatcher(rows, cards, prefixMin)
	m.account(func(r *deposit, c *expected) bool { return r.before(c.EndedAt) })
	m.account(m.enoughForAll)
	m.eachUnused(m.pay)
	m.eachUnused(m.attach)
	findings := map[string][]Finding{}
	for _, c := range m.cards {
		if c.State == Live {
			m.remark(c)
		}
		if len(c.found) > 0 {
			findings[c.Code] = c.found
		}
	}
	return findings
}

func (m matcher) eachUnused(step func(*deposit)) {
	for _, r := range m.rows {
		if !r.used {
			step(r)
		}
	}
}

func (m matcher) cardsThat(test func(*expected) bool) []*expected {
	return slices.DeleteFunc(slices.Clone(m.cards), func(c *expected) bool { return !test(c) })
}

func (c *expected) hasAmount(r *deposit) bool {
	return r.AmountKRW == c.AmountKRW && !r.before(c.ShownAt)
}

func (c *expected) hasName(r *deposit) bool { return !r.before(c.ShownAt) && c.payer.is(r.names) }
func (c *expected) fits(r *deposit) bool    { return c.hasAmount(r) && c.hasName(r) }

// waited reports whether the row fits a card that was waiting for it. One that has failed since still
// counts: its running out of time does not say whose the money was.
func (c *expected) waited(r *deposit) bool {
	return c.fits(r) && (c.State == Live || (c.State == Unpaid && c.EndedAt.Truncate(time.Second).After(r.At)))
}

// vouchedFor reports whether the row is dated so that it may be among the card's unseen won.
func (c *expected) vouchedFor(r *deposit) bool {
	return c.UnseenKRW > 0 && !r.At.After(c.EndedAt.Add(HandSlack))
}

// expects reports whether the row is just what somebody has said that the card was paid.
func (c *expected) expects(r *deposit) bool {
	whole := r.AmountKRW == c.UnseenKRW || (r.AmountKRW == c.AmountKRW && r.AmountKRW < c.UnseenKRW)
	return whole && c.vouchedFor(r) && c.hasName(r)
}

func (c *expected) use(r *deposit, f Finding) {
	r.used, f.Row = true, r.Row
	c.UnseenKRW -= min(c.UnseenKRW, r.AmountKRW-f.ExtraKRW)
	c.found = append(c.found, f)
	if f.Verdict != Extra {
		c.State = Paid
	}
}

// account gives cards the rows that they expect, where those are surely theirs, before any other card can take them.
func (m matcher) account(sure func(*deposit, *expected) bool) {
	for _, c := range m.cards {
		m.eachUnused(func(r *deposit) {
			if c.expects(r) && sure(r, c) {
				c.use(r, Finding{Verdict: Accounted})
			}
		})
	}
}

// enoughForAll reports whether the cards that waited for a row have as many others, so that none of them loses by its going.
func (m matcher) enoughForAll(r *deposit, _ *expected) bool {
	rivals := m.cardsThat(func(c *expected) bool { return c.waited(r) })
	spare := 0
	m.eachUnused(func(other *deposit) {
		if other != r && !slices.ContainsFunc(rivals, func(c *expected) bool { return !c.waited(other) }) {
			spare++
		}
	})
	return spare >= len(rivals)
}

// pay gives a row to the one card that it can be for.
func (m matcher) pay(r *deposit) {
	rivals := m.cardsThat(func(c *expected) bool { return c.waited(r) || c.expects(r) })
	if live := slices.IndexFunc(rivals, func(c *expected) bool { return c.State == Live }); live >= 0 {
		if c := rivals[live]; len(rivals) == 1 && !c.payer.generic {
			c.use(r, Finding{Verdict: Confirmed})
		}
		return
	}
	// The operator rules on a claim, so among closed cards the likeliest will do.
	unpaid := slices.Concat(
		m.cardsThat(func(c *expected) bool { return c.State == Unpaid && c.fits(r) }),
		m.cardsThat(func(c *expected) bool { return c.waited(r) }))
	if len(unpaid) > 0 {
		unpaid[len(unpaid)-1].use(r, Finding{Verdict: Late})
	}
}

// attach gives a row that pays no card to a closed card of its payer's. While they have a live one, it waits for that.
func (m matcher) attach(r *deposit) {
	cards := m.cardsThat(func(c *expected) bool { return c.hasName(r) && (!c.payer.generic || c.hasAmount(r)) })
	if len(cards) == 0 || slices.ContainsFunc(cards, func(c *expected) bool { return c.State == Live }) {
		return
	}
	c := cards[len(cards)-1]
	for _, other := range cards {
		if other.vouchedFor(r) {
			c = other
		}
	}
	// Long afterwards, the row is still the one that was vouched for, unless that came in another name.
	unseen := c.UnseenKRW
	if !c.vouchedFor(r) && slices.ContainsFunc(m.rows, func(other *deposit) bool { return !other.used && c.acceptedByHand(other) }) {
		unseen = 0
	}
	switch extra := r.AmountKRW - unseen; {
	case extra <= 0:
		c.use(r, Finding{Verdict: Accounted})
	case !c.payer.generic: // anybody's deposit through the app may have that name
		c.use(r, Finding{Verdict: Extra, ExtraKRW: extra})
	}
}

// acceptedByHand reports whether the row may be the card's whatever its name, since a payee may accept any.
func (c *expected) acceptedByHand(r *deposit) bool { return c.hasAmount(r) && c.vouchedFor(r) }

// remark notes, for a live card that is still unpaid, the latest row of each kind that comes close.
func (m matcher) remark(c *expected) {
	latest := map[Verdict]Row{}
	m.eachUnused(func(r *deposit) {
		switch {
		case c.fits(r):
			latest[Ambiguous] = r.Row
		case !c.hasAmount(r) && (!c.hasName(r) || c.payer.generic):
		case slices.ContainsFunc(m.cards, func(other *expected) bool { return other.waited(r) || other.acceptedByHand(r) }):
		case c.hasAmount(r):
			latest[OtherName] = r.Row
		default:
			latest[OtherAmount] = r.Row
		}
	})
	for _, verdict := range []Verdict{Ambiguous, OtherName, OtherAmount} {
		if row, found := latest[verdict]; found {
			c.found = append(c.found, Finding{Verdict: verdict, Row: row})
		}
	}
}
