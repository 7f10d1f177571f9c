package trade

import (
	"context"
	"errors"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/view"
)

// patience is how long a request waits for the LP before it answers that the order is under way.
const patience = 10 * time.Second

// NewDepositOrder is what a partner sends to buy for one of its users.
type NewDepositOrder struct {
	PartnerUserID    string     `json:"partnerUserId" example:"user-2001"`
	PayerName        string     `json:"payerName" doc:"The name that the transfer will come from." example:"김민수"`
	AmountKRW        view.Won   `json:"amountKrw" example:"150000"`
	Network          db.Network `json:"network,omitempty" doc:"TRON, ETHEREUM, POLYGON or BSC. TRON unless given." example:"TRON"`
	MatchWaitSeconds *int32     `json:"matchWaitSeconds,omitempty" minimum:"0" maximum:"600" doc:"How long to wait for sellers before a fallback is tried."`
	PartnerReference string     `json:"partnerReference,omitempty" doc:"Your own id for the order. It appears in events and the ledger."`
}

// PlaceDepositOrder makes an order for a partner's user, or for a buyer, and tries to match it.
// With async, the attempt is left to a worker.
func (s *Service) PlaceDepositOrder(ctx context.Context, who actor.Actor, in NewDepositOrder, async bool) (Order, error) {
	origin := db.OrderOriginAPI
	if who.Role == actor.Buyer {
		if who.OrderID != 0 {
			return Order{}, fault.Forbidden.Because("this token opens one order, and cannot place another")
		}
		origin, in.PartnerUserID = db.OrderOriginWIDGET, who.UserID
		if who.PayerName != "" {
			in.PayerName = who.PayerName
		}
	}
	cfg := s.settings.Get()
	var f form
	draft := db.DepositOrderCreateParams{
		PartnerID: who.PartnerID, Origin: origin,
		PartnerUserID:    f.id("partnerUserId", in.PartnerUserID),
		PayerName:        f.name("payerName", in.PayerName),
		AmountKRW:        f.amount(in.AmountKRW, cfg.MinKRW(), cfg.MaxDepositKRW),
		Network:          f.network(in.Network),
		MatchWaitSeconds: f.wait(in.MatchWaitSeconds, cfg.MatchWaitSeconds),
		PartnerReference: f.optionalID("partnerReference", in.PartnerReference),
	}
	if f.Err() != nil {
		return Order{}, f.Err()
	}

	d, err := s.place(ctx, who, draft, func(w *work, d *depositOrder, buyer buyerStanding) error {
		if !async {
			return w.attempt(d, buyer)
		}
		w.tx.Enqueue(MatchJob{OrderCode: d.Code}, nil)
		// Should the job be lost or slow, the sweep takes the order at this time.
		return w.postpone(d, db.DepositOrderDeferParams{DueAt: d.after(w.cfg.ClaimTimeoutSeconds)})
	})
	if err != nil {
		return Order{}, err
	}
	return s.await(ctx, who, d), nil
}

// place writes a new order, checks its buyer's limits, and lets match finish the transaction.
func (s *Service) place(ctx context.Context, who actor.Actor, draft db.DepositOrderCreateParams,
	match func(*work, *depositOrder, buyerStanding) error,
) (d *depositOrder, err error) {
	err = s.run(ctx, func(w *work) error {
		draft.Code, draft.WakeSeconds = secret.NewCode("do"), w.firstWake(draft.Origin)
		pg.RegisterKey(ctx, w.tx, draft.Code)
		var row db.DepositOrder
		var buyer buyerStanding
		err := w.tx.Together(
			func() (err error) { row, err = w.tx.DepositOrderCreate(ctx, draft); return err },
			func() (err error) { buyer, err = w.standing(draft.PartnerID, draft.PartnerUserID); return err },
		)
		if err != nil {
			return err
		}
		d = w.addOrder(row, row.CreatedAt)
		if err := w.admit(d, buyer); err != nil {
			return err
		}
		if err := w.withinCap(who, d); err != nil {
			return err
		}
		if err := match(w, d, buyer); err != nil {
			return err
		}
		if d.open() && d.Status != db.DepositStatusMATCHED {
			d.queueEvent(view.DepositOrderCreated)
		}
		d.willShow(who)
		return nil
	})
	if errors.Is(err, fault.ActiveOrderExists) {
		return nil, s.describeOpenOrder(ctx, draft)
	}
	return d, err
}

func (s *Service) describeOpenOrder(ctx context.Context, draft db.DepositOrderCreateParams) error {
	open, err := s.pool.DepositOrderGetOpen(ctx, db.DepositOrderGetOpenParams{PartnerID: draft.PartnerID, PartnerUserID: draft.PartnerUserID})
	switch {
	case pg.NoRows(err):
		return fault.StateConflict.Because("the buyer's last order was just closing; send this again").RetryIn(time.Second)
	case err != nil:
		return err
	case draft.Origin == db.OrderOriginSHAREDLINK: // the open order is a stranger's
		return fault.StateConflict.Because("somebody else is buying; try again in a few minutes")
	}
	return fault.ActiveOrderExists.Because("an order of %s won is open", money.FormatKRW(open.AmountKRW)).
		With("activeOrder", view.ActiveOrder{Code: open.Code, AmountKRW: open.AmountKRW})
}

// await finishes the matching of a new order, and waits a while for phases 2 and 3 if it needs them. The
// order exists by now, so nothing here is the caller's error: an attempt that breaks is taken over.
func (s *Service) await(ctx context.Context, who actor.Actor, d *depositOrder) Order {
	// Sellers are locked in id order, so a transaction that already holds some cannot go on to others.
	mine := d.Status == db.DepositStatusMATCHING
	for run := 0; run < maxRuns && d.Status == db.DepositStatusPENDING && (d.reached(d.AttemptDueAt) || (d.SellerChanged && run == 0)); run++ {
		after, err := s.onOrder(ctx, d.Code, func(w *work, d *depositOrder) (err error) {
			d.willShow(who)
			mine, err = w.retry(d)
			return err
		})
		if err != nil {
			return Order{s, d}
		}
		d = after
	}
	if !mine {
		return Order{s, d}
	}
	filled := make(chan *depositOrder, 1)
	s.attempts.Go(func() {
		after, err := s.fill(context.WithoutCancel(ctx), d, &who)
		if err != nil {
			s.log.WarnContext(ctx, "an attempt at the LP was left to be taken over", "order", d.Code, "error", err)
			after = d
		}
		filled <- after
	})
	select {
	case after := <-filled:
		return Order{s, after}
	case <-time.After(patience):
	case <-ctx.Done():
	}
	return Order{s, d}
}
