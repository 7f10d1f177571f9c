package trade

import (
	"cmp"
	"maps"
	"slices"

	"dari/db"
	"dari/internal/event"
	"dari/internal/ledger"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/view"
)

// move is one entry for a withdraw order's won journal.
type move = db.WithdrawOrderMoveParams

// moveLeg notes a leg's LOCK, UNLOCK or SETTLE.
func (w *work) moveLeg(l *db.Leg, kind db.JournalType) {
	m := move{ID: *l.WithdrawOrderID, Type: kind, AmountKRW: l.AmountKRW, LegCode: &l.Code}
	if kind == db.JournalTypeSETTLE {
		m.SettledUSDT = l.USDT
	}
	w.moves = append(w.moves, m)
}

// applyMoves writes the noted moves, in lock order, and then releases what can no longer be sold.
func (w *work) applyMoves() error {
	slices.SortStableFunc(w.moves, func(a, b move) int { return cmp.Compare(a.ID, b.ID) })
	announced := map[int64]bool{}
	for _, m := range w.moves {
		w.queueMove(m)
		announced[m.ID] = announced[m.ID] || m.LegCode != nil
	}
	if err := w.tx.Await(); err != nil {
		return err
	}

	ids := slices.Sorted(maps.Keys(w.sales))
	for _, id := range ids {
		sale := w.sales[id]
		dust := sale.LockedKRW == 0 && sale.AvailableKRW < w.cfg.MinLegKRW
		if sale.AvailableKRW > 0 && (dust || sale.CancelledAt != nil) {
			w.queueMove(move{ID: id, Type: db.JournalTypeRELEASE, AmountKRW: sale.AvailableKRW})
		}
	}
	if err := w.tx.Await(); err != nil {
		return err
	}

	for _, id := range ids {
		switch sale := w.sales[id]; {
		case sale.AvailableKRW+sale.LockedKRW == 0:
			w.tellSale(view.WithdrawOrderClosed, sale)
		case !announced[id]: // a leg's own event says the rest
			w.tellSale(view.WithdrawOrderUpdated, sale)
		}
	}
	return nil
}

func (w *work) queueMove(m move) {
	if m.Type == db.JournalTypeLOCK && m.LegCode != nil {
		pg.Exec(w.tx, w.tx.WithdrawOrderTake, db.WithdrawOrderTakeParams{ID: m.ID, AmountKRW: m.AmountKRW, LegCode: m.LegCode})
		return
	}
	pg.Then(w.tx, w.tx.WithdrawOrderMove, m, func(sale db.WithdrawOrder) error {
		w.sales[sale.ID] = sale
		if m.Type == db.JournalTypeSETTLE || m.Type == db.JournalTypeRELEASE {
			heldBefore := sale.Rate.USDT(sale.AvailableKRW + sale.LockedKRW + m.AmountKRW)
			w.hold(sale, sale.HeldUSDT-heldBefore)
		}
		if m.Type == db.JournalTypeSETTLE {
			w.referDebits(sale)
		}
		return nil
	})
}

// hold notes a change to what an order holds on its partner's partition.
func (w *work) hold(sale db.WithdrawOrder, change money.USDT) {
	w.lines = append(w.lines, ledger.Line{Partition: partitionOf(sale), Held: change})
}

func partitionOf(sale db.WithdrawOrder) ledger.Partition {
	return ledger.Partition{PartnerID: sale.PartnerID, Network: sale.Network}
}

func (w *work) tellSale(kind view.EventType, sale db.WithdrawOrder) {
	w.events = append(w.events, event.Event{
		PartnerID: sale.PartnerID, MemberID: sale.MemberID, Type: kind, Data: view.NewWithdrawOrder(sale),
	})
}
