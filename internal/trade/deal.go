package trade

import (
	"context"
	"slices"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/settings"
)

// deal is a deposit order with its legs and escrows, as one transaction sees them. A transition
// queues its conditional write, and makes the same change here at once. The next step, the events and
// the reply go by this copy, so nothing waits for the write, which can travel with the COMMIT.
type deal struct {
	db.DepositOrder
	now     time.Time // by the database's clock
	legs    []*db.Leg
	escrows []*db.Escrow // oldest first
	cases   []db.Case    // loaded only where they are shown or decide something

	readVersion int32
	notices     []notice
	// viewer, if set, is about to be shown the accounts.
	viewer   *actor.Actor
	accounts []db.DepositOrderShowAccountsRow
}

// locked is what each query for an order and the time returns.
type locked = db.DepositOrderLockRow

func newDeal(row locked) *deal {
	return &deal{DepositOrder: row.DepositOrder, now: row.Now, readVersion: row.DepositOrder.Version}
}

// loadDeal reads an order with one query, and its legs with the next, in one round trip.
// A caller that expects escrows gives a query for them too, and saves the round trip that would follow.
func loadDeal[R db.DepositOrderLockRow | db.DepositOrderLockByLegRow | db.DepositOrderGetRow](w *work, code string,
	order func(context.Context, string) (R, error), legs func(context.Context, string) ([]db.Leg, error),
	escrows func(context.Context, string) ([]db.Escrow, error),
) (*deal, error) {
	var d *deal
	pg.Then(w.tx, order, code, func(row R) error { d = newDeal(locked(row)); return nil })
	if escrows != nil {
		pg.Then(w.tx, escrows, code, func(rows []db.Escrow) error {
			for _, e := range rows {
				d.escrows = append(d.escrows, &e)
			}
			return nil
		})
	}
	pg.Then(w.tx, legs, code, func(rows []db.Leg) error { w.adopt([]*deal{d}, rows); return nil })
	err := w.tx.Flush()
	return d, err
}

// adopt hands legs to their deals, and queues the read of any escrows that they have.
func (w *work) adopt(deals []*deal, legs []db.Leg) {
	byID := make(map[int64]*deal, len(deals))
	for _, d := range deals {
		byID[d.ID] = d
	}
	byLeg := map[int64]*deal{}
	var lpLegs []int64
	for _, l := range legs {
		d := byID[l.DepositOrderID]
		d.legs = append(d.legs, &l)
		if l.Type == db.LegTypeLP && d.escrows == nil {
			byLeg[l.ID], lpLegs = d, append(lpLegs, l.ID)
		}
	}
	if len(lpLegs) > 0 {
		pg.Then(w.tx, w.tx.EscrowListByLegs, lpLegs, func(escrows []db.Escrow) error {
			for _, e := range escrows {
				byLeg[e.LegID].escrows = append(byLeg[e.LegID].escrows, &e)
			}
			return nil
		})
	}
}

// onOrder runs fn with an order locked.
func (s *Service) onOrder(ctx context.Context, code string, fn func(w *work, d *deal) error) (d *deal, err error) {
	err = s.run(ctx, func(w *work) error {
		if d, err = w.lockOrder(code); err != nil {
			return err
		}
		return fn(w, d)
	})
	return d, err
}

func (w *work) lockOrder(code string) (*deal, error) {
	return w.track(loadDeal(w, code, w.tx.DepositOrderLock, w.tx.LegListByOrder, nil))
}

func (w *work) lockOrderOfLeg(legCode string) (*deal, error) {
	return w.track(loadDeal(w, legCode, w.tx.DepositOrderLockByLeg, w.tx.LegListByLeg, nil))
}

func (w *work) track(d *deal, err error) (*deal, error) {
	if err == nil {
		w.deals = append(w.deals, d)
	}
	return d, err
}

// read runs fn on one snapshot of an order, with no lock.
func (s *Service) read(ctx context.Context, code string, fn func(w *work, d *deal) error) (d *deal, err error) {
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		tx.Snapshot()
		w := &work{Service: s, tx: tx, cfg: s.settings.Get()}
		if d, err = loadDeal(w, code, tx.DepositOrderGet, tx.LegListByOrder, nil); err != nil {
			return err
		}
		return fn(w, d)
	})
	return d, err
}

func (w *work) loadCases(d *deal) { pg.Collect(w.tx, &d.cases, w.tx.CaseListByOrder, d.ID) }

// touch gives the order a new version if anything was told, and keeps wake_at ahead of its deadlines.
func (w *work) touch(d *deal) {
	var changes int32
	if len(d.notices) > 0 && d.Version == d.readVersion {
		changes = 1
	}
	wake := w.nextWake(d)
	// Waking early does no harm, and an unchanged wake_at spares PostgreSQL every index of the row.
	if wake != nil && d.WakeAt != nil && !d.reached(d.WakeAt) && !wake.Before(*d.WakeAt) {
		wake = d.WakeAt
	}
	if changes > 0 || wake != d.WakeAt {
		d.Version, d.WakeAt = d.Version+changes, wake
		pg.Exec(w.tx, w.tx.DepositOrderTouch, db.DepositOrderTouchParams{ID: d.ID, Changes: changes, WakeAt: wake})
	}
}

func (d *deal) open() bool    { return d.CloseReason == nil }
func (d *deal) matched() bool { return d.MatchedAt != nil }
func (d *deal) started() bool { return d.StartedAt != nil }

// after is a time so many seconds from now.
func (d *deal) after(seconds int32) *time.Time { return new(d.now.Add(settings.Seconds(seconds))) }

// reached reports whether a deadline has come.
func (d *deal) reached(deadline *time.Time) bool { return deadline != nil && !deadline.After(d.now) }

// ownedBy reports whether who is the buyer, the buyer's partner, or the operator.
func (d *deal) ownedBy(who actor.Actor) bool {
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
func (d *deal) cards() []card {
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

// settledSoFar is the won of the settled legs. The order's own column has it only once it has closed.
func (d *deal) settledSoFar() (krw int64) {
	for _, l := range d.legs {
		if l.Status == db.LegStatusSETTLED {
			krw += l.AmountKRW
		}
	}
	return krw
}

// cardOf finds the card that has this leg. Until the order is matched it has none to find.
func (d *deal) cardOf(legCode string) (card, error) {
	for _, c := range d.cards() {
		if d.matched() && c.leg(legCode) != nil {
			return c, nil
		}
	}
	return nil, fault.NotFound
}
