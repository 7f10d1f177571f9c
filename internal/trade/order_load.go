package trade

import (
	"context"
	"maps"
	"slices"
	"time"

	"dari/db"
)

// onOrder runs fn with an order locked.
func (s *Service) onOrder(ctx context.Context, code string, fn func(w *work, d *depositOrder) error) (d *depositOrder, err error) {
	err = s.run(ctx, func(w *work) error {
		if d, err = w.lockOrder(code); err != nil {
			return err
		}
		return fn(w, d)
	})
	return d, err
}

// read runs fn on one snapshot of an order, with no lock.
func (s *Service) read(ctx context.Context, code string, fn func(w *work, d *depositOrder) error) (d *depositOrder, err error) {
	err = s.snapshot(ctx, func(w *work) error {
		if d, err = load(w, code, w.tx.DepositOrderGet, w.tx.LegListByOrderCode); err != nil {
			return err
		}
		return fn(w, d)
	})
	return d, err
}

func (w *work) lockOrder(code string) (*depositOrder, error) {
	d, err := load(w, code, w.tx.DepositOrderLock, w.tx.LegListByOrderCode)
	w.orders = append(w.orders, d)
	return d, err
}

func (w *work) lockOrderOfLeg(legCode string) (*depositOrder, error) {
	d, err := load(w, legCode, w.tx.DepositOrderLockByLeg, w.tx.LegListBySibling)
	w.orders = append(w.orders, d)
	return d, err
}

// orderRow is an order and the database's clock, under any of the names that sqlc gives them.
type orderRow interface {
	db.DepositOrderGetRow | db.DepositOrderLockRow | db.DepositOrderLockByLegRow
}

// load reads an order and then its legs, which one code finds, and their escrows.
func load[Row orderRow](w *work, code string,
	getOrder func(context.Context, string) (Row, error), listLegs func(context.Context, string) ([]db.Leg, error),
) (*depositOrder, error) {
	var row Row
	var legs []db.Leg
	err := w.tx.Together(
		func() (err error) { row, err = getOrder(w.ctx, code); return err },
		func() (err error) { legs, err = listLegs(w.ctx, code); return err },
	)
	d := newDepositOrder(db.DepositOrderGetRow(row).DepositOrder, db.DepositOrderGetRow(row).Now)
	for i := range legs {
		d.legs = append(d.legs, &legs[i])
	}
	if err != nil {
		return d, err
	}
	return d, w.loadEscrows(d)
}

// addOrder takes an order that the transaction has locked, for [work.finish] to see to.
func (w *work) addOrder(row db.DepositOrder, now time.Time) *depositOrder {
	d := newDepositOrder(row, now)
	w.orders = append(w.orders, d)
	return d
}

// loadLegs reads the orders' legs and escrows.
func (w *work) loadLegs(orders ...*depositOrder) error {
	byID := make(map[int64]*depositOrder, len(orders))
	for _, d := range orders {
		byID[d.ID] = d
	}
	legs, err := w.tx.LegListByOrders(w.ctx, slices.Collect(maps.Keys(byID)))
	if err != nil {
		return err
	}
	for _, l := range legs {
		d := byID[l.DepositOrderID]
		d.legs = append(d.legs, &l)
	}
	return w.loadEscrows(orders...)
}

func (w *work) loadEscrows(orders ...*depositOrder) error {
	byLeg := map[int64]*depositOrder{}
	for _, d := range orders {
		if c := d.lpCard(); c != nil {
			byLeg[c.lead().ID] = d
		}
	}
	if len(byLeg) == 0 {
		return nil
	}
	escrows, err := w.tx.EscrowListByLegs(w.ctx, slices.Collect(maps.Keys(byLeg)))
	for _, e := range escrows {
		d := byLeg[e.LegID]
		d.escrows = append(d.escrows, &e)
	}
	return err
}

func (w *work) loadCases(d *depositOrder) (err error) {
	d.cases, err = w.tx.CaseListByOrder(w.ctx, d.ID)
	return err
}
