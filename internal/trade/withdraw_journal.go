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

// move is one entry for a withdraw order's won journal. USDT is what its won are worth at the rate of
// their leg or reservation.
type move struct {
	ID            int64
	Type          db.JournalType
	AmountKRW     int64
	USDT          money.USDT
	LegCode       *string
	ReservationID *int64
}

// moveWon notes a LOCK, UNLOCK or SETTLE of some of a leg's won, which are worth usdt at its rate.
func (w *work) moveWon(l *db.Leg, kind db.JournalType, krw int64, usdt money.USDT) {
	w.moves = append(w.moves, move{ID: *l.WithdrawOrderID, Type: kind, AmountKRW: krw, USDT: usdt, LegCode: &l.Code})
}

// writeMoves writes the moves that are noted so far, in lock order.
func (w *work) writeMoves() error {
	slices.SortStableFunc(w.moves, func(a, b move) int { return cmp.Compare(a.ID, b.ID) })
	steps := make([]func() error, len(w.moves))
	var unlocked []int64
	for i, m := range w.moves {
		if m.Type != db.JournalTypeLOCK { // whoever chose the won to lock has the order already
			unlocked = append(unlocked, m.ID)
		}
		steps[i] = func() error {
			err := w.applyMove(m)
			w.announced[m.ID] = w.announced[m.ID] || m.LegCode != nil // a leg's own event says the rest
			if w.withdrawOrders[m.ID].AwaitingPrice {
				w.unpriced = append(w.unpriced, m.ID)
			}
			return err
		}
	}
	if w.moves = nil; len(unlocked) > 0 {
		pg.Queue(w.tx, (*db.Queries).WithdrawOrderLock, unlocked)
	}
	return w.tx.Together(steps...)
}

// applyMoves writes the noted moves, and then releases what can no longer be sold.
func (w *work) applyMoves() error {
	if err := w.writeMoves(); err != nil {
		return err
	}
	for _, id := range slices.Sorted(maps.Keys(w.withdrawOrders)) {
		wo := w.withdrawOrders[id]
		tooLittle := wo.LockedKRW == 0 && wo.AvailableKRW < w.cfg.MinLegKRW
		if wo.AvailableKRW > 0 && (tooLittle || wo.CancelledAt != nil) {
			if err := w.applyMove(move{ID: id, Type: db.JournalTypeRELEASE, AmountKRW: wo.AvailableKRW}); err != nil {
				return err
			}
		}
		switch wo := w.withdrawOrders[id]; {
		case wo.AvailableKRW+wo.LockedKRW == 0:
			w.queueWithdrawEvent(view.WithdrawOrderClosed, wo)
		case !w.announced[id]:
			w.queueWithdrawEvent(view.WithdrawOrderUpdated, wo)
		}
	}
	return nil
}

func (w *work) applyMove(m move) error {
	row, err := w.tx.WithdrawOrderMove(w.ctx, db.WithdrawOrderMoveParams{
		ID: m.ID, Type: m.Type, AmountKRW: m.AmountKRW, USDT: int64(m.USDT), LegCode: m.LegCode, ReservationID: m.ReservationID,
	})
	if err != nil {
		return err
	}
	wo := row.WithdrawOrder
	w.withdrawOrders[wo.ID] = wo
	w.hold(wo, wo.HeldUSDT-row.HeldBeforeUSDT)
	w.referDebits(wo)
	return nil
}

func (w *work) lockWithdrawOrders(ids ...int64) ([]db.WithdrawOrder, error) {
	pg.Queue(w.tx, (*db.Queries).WithdrawOrderLock, ids)
	return w.tx.WithdrawOrderListByIDs(w.ctx, ids)
}

// hold notes a change to what an order holds on its partner's partition.
func (w *work) hold(wo db.WithdrawOrder, change money.USDT) {
	w.lines = append(w.lines, ledger.Line{Partition: partitionOf(wo), Held: change})
}

func partitionOf(wo db.WithdrawOrder) ledger.Partition {
	return ledger.Partition{PartnerID: wo.PartnerID, Network: wo.Network}
}

func (w *work) queueWithdrawEvent(kind view.EventType, wo db.WithdrawOrder) {
	w.events = append(w.events, event.Event{
		PartnerID: wo.PartnerID, MemberID: wo.MemberID, Type: kind, Data: view.NewWithdrawOrder(wo),
	})
}
