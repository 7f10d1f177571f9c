package chaos

import (
	"fmt"
	"sync"
	"time"

	"dari/db"
	"dari/internal/money"
	"dari/internal/view"
)

// order is a deposit order, as its partner or its buyer is shown it.
type order struct {
	Code        string
	Status      db.DepositStatus
	CloseReason db.CloseReason
	Version     int32
	AmountKRW   int64
	ClosedAt    time.Time
	Legs        []leg
	Cards       []leg
}

// leg is a leg, or in a buyer's order a card.
type leg struct {
	Code, CardCode string
	Type           db.LegType
	Status         db.LegStatus
	AmountKRW      int64
	CardAmountKRW  int64
	ShortKRW       int64
	ClaimedKRW     int64
	ClaimedUSDT    money.USDT
	USDT           money.USDT
	Rate           string
	SettledBy      db.SettledBy
	Account        *view.Account
}

// purchase is a deposit order that Dari acknowledged.
type purchase struct {
	partner   *partner
	amountKRW int64
	cancelled bool
}

// card is a transfer that a buyer was asked for.
type card struct {
	leg
	order   string
	partner *partner
	payee   *payee // nil for the LP
	// The rest is guarded by the record. paid means by a transfer of just its amount, in the payer's own name.
	paid, confirmed bool
	// arrivedKRW is all that was sent in that name.
	arrivedKRW int64
	ruled      won
	// returned is set once a fraud report has sent the USDT of its first leg back.
	returned bool
}

// fact is an event that concerns one object, in one partner's feed.
type fact struct {
	partner *partner
	kind    view.EventType
	code    string
}

// record is what the run knows without asking Dari: what was acknowledged, and what was paid.
type record struct {
	tally

	mu             sync.Mutex
	purchases      map[string]*purchase
	cards          map[string]*card
	withdrawOrders map[string]withdrawOrder
	links          map[string]*partner
	withdrawals    map[string]money.USDT
	wallet         walletRecord
	// funds is each partner's chain deposits and adjustments, less its reversals.
	funds map[*partner]money.USDT
	// owed holds the cards that were paid, and have been neither settled nor claimed.
	owed     map[string]*card
	promised map[fact]bool
	secrets  map[string]bool
	// argued holds the cases in which the buyer has had a say.
	argued  map[string]bool
	sayings map[string]saying // by the case's path

	// These follow the feeds.
	seen   map[fact]int
	closed map[string]order
	// open names each order, withdraw order and withdrawal that has not been heard to end.
	open     map[string]bool
	cases    map[string]view.Case // the open ones
	refunded map[string]bool      // the cards that a refund was heard of
}

type withdrawOrder struct {
	seller    *payee
	amountKRW int64
	// amountUSDT is set if it was given in place of the won, which then follow the rate.
	amountUSDT money.USDT
}

func newRecord() *record {
	return &record{
		tally:     tally{counts: map[string]int{}, broken: map[string]int{}},
		purchases: map[string]*purchase{}, cards: map[string]*card{}, withdrawOrders: map[string]withdrawOrder{}, links: map[string]*partner{},
		withdrawals: map[string]money.USDT{}, funds: map[*partner]money.USDT{}, owed: map[string]*card{},
		promised: map[fact]bool{}, secrets: map[string]bool{},
		argued: map[string]bool{}, sayings: map[string]saying{}, seen: map[fact]int{}, closed: map[string]order{},
		open: map[string]bool{}, cases: map[string]view.Case{}, refunded: map[string]bool{},
	}
}

// note runs a change to the record, or a look at it, under its lock.
func (r *record) note(change func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change()
}

// promise notes an event that an acknowledgement implies.
func (r *record) promise(p *partner, kind view.EventType, code string) {
	r.note(func() { r.promised[fact{p, kind, code}] = true })
}

// opened notes an object that must end with one of these events, which may have come already.
func (r *record) opened(p *partner, code string, ends ...view.EventType) {
	for _, kind := range ends {
		if r.seen[fact{p, kind, code}] > 0 {
			return
		}
	}
	r.open[code] = true
}

// hide notes something that no log may hold.
func (r *record) hide(secret string) { r.note(func() { r.secrets[secret] = true }) }

func (r *record) fund(p *partner, amount money.USDT) { r.note(func() { r.funds[p] += amount }) }

func (r *record) wasPaid(cardCode string) (c *card, paid bool) {
	r.note(func() {
		c = r.cards[cardCode]
		paid = c != nil && c.paid
	})
	return c, paid
}

func (f fact) String() string { return fmt.Sprintf("%s of %s, for %s", f.kind, f.code, f.partner.name) }
