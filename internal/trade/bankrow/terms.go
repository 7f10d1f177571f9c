// Package bankrow decides what the deposits on one bank account prove about the cards that pay it.
// It reads and writes nothing, and its answer does not depend on the order of its input.
package bankrow

import (
	"cmp"
	"time"
)

// HandSlack is how long after somebody's word that a card was paid its deposit may still be dated. It
// covers a bank whose clock is ahead, and a payee who confirmed a moment early.
const HandSlack = 15 * time.Minute

// Row is a deposit that no card has used.
type Row struct {
	At        time.Time
	AmountKRW int64
	Sender    string
	// SenderIsHolder is set if Sender is the bank's own record of who holds the paying account.
	SenderIsHolder bool

	// BalanceKRW and Ordinal tell apart the rows of a bank's statement.
	BalanceKRW int64
	Ordinal    int32
	// ID and PushedAt are set on a row from a partner's feed.
	ID       int64
	PushedAt time.Time
}

// Compare orders rows by their identity, oldest first.
func (r Row) Compare(other Row) int {
	return cmp.Or(r.At.Compare(other.At), cmp.Compare(r.BalanceKRW, other.BalanceKRW),
		cmp.Compare(r.AmountKRW, other.AmountKRW), cmp.Compare(r.Ordinal, other.Ordinal), cmp.Compare(r.ID, other.ID))
}

// before reports whether the deposit certainly arrived before t. Banks keep whole seconds.
func (r Row) before(t time.Time) bool {
	return r.At.Before(t.Truncate(time.Second)) || (!r.PushedAt.IsZero() && r.PushedAt.Before(t))
}

// State is where a card stands.
type State int

// The states of a card.
const (
	// Live is waiting for its payment.
	Live State = iota
	// Unpaid failed or was cancelled, and nothing is known to have arrived for it.
	Unpaid
	// Paid has closed, and has had a payment: by the bank's word, its payee's or a ruling's.
	Paid
)

// Card is one transfer that the account expects, or expected.
type Card struct {
	Code      string
	AmountKRW int64
	PayerName string
	State     State
	// ShownAt is when the buyer was shown the account. No earlier deposit is the card's.
	ShownAt time.Time
	// EndedAt is when it stopped being live, or was last ruled on.
	EndedAt time.Time
	// UnseenKRW is the won that a payee or a ruling has accounted for, and that no row has shown yet.
	UnseenKRW int64
}

// Verdict is what a row says about a card.
type Verdict int

// The verdicts. The first four use the row up.
const (
	// Confirmed: the row pays a live card.
	Confirmed Verdict = iota + 1
	// Accounted: the row is won that a payee or a ruling has accounted for.
	Accounted
	// Late: the row is the payment of a card that closed unpaid.
	Late
	// Extra: the row is in the name of a closed card's payer, and is some or all more than the card accounts for.
	Extra
	// Ambiguous: the row fits a live card, but may be somebody else's or another card's.
	Ambiguous
	// OtherName: the row has a live card's amount in another name, and fits no card.
	OtherName
	// OtherAmount: the row is in the name of a live card's payer, and fits no card.
	OtherAmount
)

// UsesRow reports whether the row can never count again.
func (v Verdict) UsesRow() bool { return v >= Confirmed && v <= Extra }

// Finding is one verdict, with its evidence.
type Finding struct {
	Verdict Verdict
	Row     Row
	// ExtraKRW is the part of an Extra row that nobody has accounted for.
	ExtraKRW int64
}
