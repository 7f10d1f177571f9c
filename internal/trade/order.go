package trade

import (
	"slices"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/settings"
)

// depositOrder is a deposit order with its legs and escrows, as one transaction sees them. Each
// transition returns its rows, which take the place of those here.
type depositOrder struct {
	db.DepositOrder
	now     time.Time // by the database's clock
	legs    []*db.Leg
	escrows []*db.Escrow     // oldest first
	cases   []db.Case        // loaded only where they are shown or decide something
	unread  map[string]int32 // by case, for a buyer who is shown them

	readVersion int32
	pending     []pendingEvent
	// viewer, if set, is about to be shown the accounts.
	viewer   *actor.Actor
	accounts []db.DepositOrderShowAccountsRow
	records  []db.SellerRecord // of the sellers whom the buyer has yet to pay
}

func newDepositOrder(row db.DepositOrder, now time.Time) *depositOrder {
	return &depositOrder{DepositOrder: row, now: now, readVersion: row.Version}
}

// set takes the result of one of the order's transitions.
func (d *depositOrder) set(row db.DepositOrder, err error) error {
	return replace(&d.DepositOrder)(row, err)
}

// touch gives the order a new version if it has events, and keeps wake_at ahead of its deadlines.
func (w *work) touch(d *depositOrder) {
	var changes int32
	if len(d.pending) > 0 && d.Version == d.readVersion {
		changes = 1
	}
	wake := w.nextWake(d)
	// Waking early does no harm, and an unchanged wake_at spares PostgreSQL every index of the row.
	if wake != nil && d.WakeAt != nil && !d.reached(d.WakeAt) && !wake.Before(*d.WakeAt) {
		wake = d.WakeAt
	}
	if changes > 0 || !orZero(wake).Equal(orZero(d.WakeAt)) {
		pg.Queue(w.tx, (*db.Queries).DepositOrderTouch, db.DepositOrderTouchParams{ID: d.ID, Changes: changes, WakeAt: wake})
		d.Version += changes
	}
}

func (d *depositOrder) open() bool    { return d.CloseReason == nil }
func (d *depositOrder) matched() bool { return d.MatchedAt != nil }
func (d *depositOrder) started() bool { return d.StartedAt != nil }

// after is a time so many seconds from now.
func (d *depositOrder) after(seconds int32) *time.Time {
	return new(d.now.Add(settings.Seconds(seconds)))
}

// reached reports whether a deadline has come.
func (d *depositOrder) reached(deadline *time.Time) bool {
	return deadline != nil && !deadline.After(d.now)
}

// ownedBy reports whether who is the buyer, the buyer's partner, or the operator.
func (d *depositOrder) ownedBy(who actor.Actor) bool {
	switch {
	case who.Role != actor.Buyer:
		return who.Reaches(d.PartnerID)
	case who.OrderID != 0:
		return who.OrderID == d.ID
	default:
		// Many people buy under a shared identity, so only an order's own token opens it.
		return who.PartnerID == d.PartnerID && who.UserID == d.PartnerUserID && d.Origin != db.OrderOriginSHAREDLINK
	}
}

// cards groups the legs, in the order in which they were made.
func (d *depositOrder) cards() []card {
	var cards []card
	for _, l := range d.legs {
		if l.Dropped {
			continue
		}
		if i := slices.IndexFunc(cards, func(c card) bool { return c.lead().CardCode == l.CardCode }); i >= 0 {
			cards[i] = append(cards[i], l)
		} else {
			cards = append(cards, card{l})
		}
	}
	return cards
}

// cardKRW is the total of a leg's card.
func (d *depositOrder) cardKRW(of *db.Leg) (krw int64) {
	for _, l := range d.legs {
		if l.CardCode == of.CardCode {
			krw += l.AmountKRW
		}
	}
	return krw
}

// cardOf finds the card that has this leg. Until the order is matched it has none to find.
func (d *depositOrder) cardOf(legCode string) (card, error) {
	for _, c := range d.cards() {
		if d.matched() && c.leg(legCode) != nil {
			return c, nil
		}
	}
	return nil, fault.NotFound
}
