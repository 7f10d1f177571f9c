package trade

import (
	"context"
	"maps"
	"slices"
	"time"

	"dari/db"
	"dari/internal/fault"
	"dari/internal/pg"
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
		row, err := w.tx.DepositOrderGet(ctx, code)
		if err != nil {
			return err
		}
		d = newDepositOrder(row.DepositOrder, row.Now)
		if err := w.loadLegs(d); err != nil {
			return err
		}
		return fn(w, d)
	})
	return d, err
}

func (w *work) lockOrder(code string) (*depositOrder, error) {
	row, err := w.tx.DepositOrderLock(w.ctx, code)
	if err != nil {
		return nil, err
	}
	d := w.addOrder(row.DepositOrder, row.Now)
	return d, w.loadLegs(d)
}

func (w *work) lockOrderOfLeg(legCode string) (*depositOrder, error) {
	pg.Queue(w.tx, (*db.Queries).DepositOrderLockByLeg, legCode)
	rows, err := w.tx.DepositOrderGetByLeg(w.ctx, legCode)
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, fault.NotFound
	}
	d := w.addOrder(rows[0].DepositOrder, rows[0].Now)
	for _, row := range rows {
		d.legs = append(d.legs, &row.Leg)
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
