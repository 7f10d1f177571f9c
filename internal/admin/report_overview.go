package admin

import (
	"context"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/input"
	"dari/internal/pg"
)

// Measure names a figure that is kept for each hour.
type Measure string

// The measures. An order counts in the hour that it closed, a reservation in the hour that it was made.
const (
	ClosedOrders Measure = "orders"
	P2PKRW       Measure = "krw.P2P"
	LPKRW        Measure = "krw.LP"
	PartnerKRW   Measure = "krw.PARTNER"

	// What a claim settles counts apart, in the hour of its ruling.
	ClaimedP2PKRW     Measure = "claimed.P2P"
	ClaimedLPKRW      Measure = "claimed.LP"
	ClaimedPartnerKRW Measure = "claimed.PARTNER"

	// SettleSeconds adds up the lives of the completed orders, which the next four count.
	SettleSeconds Measure = "seconds"
	Within2m      Measure = "took.0"
	Within5m      Measure = "took.1"
	Within15m     Measure = "took.2"
	Over15m       Measure = "took.3"

	// WaitingKRW is a level, not a sum: what was on sale when it was last looked at.
	WaitingKRW Measure = "waiting"

	ReservationsUsed      Measure = "reserved.ATTACHED"
	ReservationsExpired   Measure = "reserved.EXPIRED"
	ReservationsCancelled Measure = "reserved.CANCELLED"
)

const rollUpBatch = 5000

// RollUp adds what has ended since the last time to the hourly totals. An interrupted run keeps
// what it has done.
func (s *Reports) RollUp(ctx context.Context) error {
	for more := true; more; {
		err := s.pool.Tx(ctx, func(tx *pg.Tx) error {
			if err := tx.RollUpLock(ctx); err != nil {
				return err
			}
			span, err := tx.RollUpAdvance(ctx, rollUpBatch)
			more = max(span.OrderTo-span.OrderFrom, span.ReservationTo-span.ReservationFrom) == rollUpBatch
			pg.Queue(tx, (*db.Queries).RollUpOrders, db.RollUpOrdersParams{After: span.OrderFrom, Upto: span.OrderTo})
			pg.Queue(tx, (*db.Queries).RollUpReservations, db.RollUpReservationsParams{After: span.ReservationFrom, Upto: span.ReservationTo})
			return err
		})
		if err != nil {
			return err
		}
	}
	return s.pool.RollUpLiquidity(ctx)
}

// Period is the figures of a stretch of time.
type Period struct {
	Start  time.Time
	Totals map[Measure]int64
}

// Sum adds some of the figures.
func (p Period) Sum(measures ...Measure) (sum int64) {
	for _, m := range measures {
		sum += p.Totals[m]
	}
	return sum
}

func (p Period) add(m Measure, total int64) {
	if m == WaitingKRW {
		p.Totals[m] = 0
	}
	p.Totals[m] += total
}

// Overview is a run of periods, oldest first, and their whole.
type Overview struct {
	Periods []Period
	Whole   Period
}

// Overview has the latest n periods. Their length divides a day, and they are aligned to Korean midnight.
func (s *Reports) Overview(ctx context.Context, who actor.Actor, n int, length time.Duration) (Overview, error) {
	if err := who.MustOperate(); err != nil {
		return Overview{}, err
	}
	now := time.Now().In(input.Seoul)
	midnight := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, input.Seoul)
	since := midnight.Add(now.Sub(midnight).Truncate(length) - time.Duration(n-1)*length)

	o := Overview{Whole: Period{since, map[Measure]int64{}}}
	for i := range n {
		o.Periods = append(o.Periods, Period{since.Add(time.Duration(i) * length), map[Measure]int64{}})
	}
	rows, err := s.pool.HourlyTotalList(ctx, since)
	for _, row := range rows {
		o.Periods[min(n-1, int(row.Hour.Sub(since)/length))].add(Measure(row.Measure), row.Total)
		o.Whole.add(Measure(row.Measure), row.Total)
	}
	return o, err
}
