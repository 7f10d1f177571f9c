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
	"dari/internal/settings"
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
	draft := db.DepositOrder{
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

	d, err := s.place(ctx, who, draft, !async, func(w *work, d *deal, m market) error {
		if !async {
			return w.attempt(d, m)
		}
		// Should the job be lost or slow, the sweep takes the order at this time.
		w.postpone(d, d.after(w.cfg.ClaimTimeoutSeconds))
		w.tx.Enqueue(MatchJob{OrderCode: d.Code}, nil)
		return nil
	})
	if err != nil {
		return Order{}, err
	}
	return s.await(ctx, who, d), nil
}

// place writes a new order, checks its buyer's limits, and lets match finish the transaction.
// With takeOne, the round trip that writes the order also looks for a single seller.
func (s *Service) place(ctx context.Context, who actor.Actor, draft db.DepositOrder, takeOne bool,
	match func(*work, *deal, market) error,
) (d *deal, err error) {
	code := secret.NewCode("do")
	first := true
	write := func(w *work) error {
		pg.RegisterKey(ctx, w.tx, code)
		pg.Then(w.tx, w.tx.DepositOrderCreate, db.DepositOrderCreateParams{
			Code: code, PartnerID: draft.PartnerID, PartnerUserID: draft.PartnerUserID, PayerName: draft.PayerName,
			PartnerReference: draft.PartnerReference, Origin: draft.Origin, Network: draft.Network,
			AmountKRW: draft.AmountKRW, MatchWaitSeconds: draft.MatchWaitSeconds, WakeSeconds: w.firstWake(draft.Origin),
		}, func(row db.DepositOrderCreateRow) error {
			draft.ID, draft.Code, draft.Status, draft.FeeBps = row.ID, code, row.Status, row.FeeBps
			draft.WakeAt, draft.CreatedAt = row.WakeAt, row.CreatedAt
			d = newDeal(locked{DepositOrder: draft, Now: row.CreatedAt})
			return nil
		})
		m := market{repeatable: first}
		w.queueStanding(&draft, &m.buyer)
		if takeOne {
			w.queueTakeOne(&draft, &m)
		}
		if err := w.tx.Flush(); err != nil {
			return err
		}
		w.deals = append(w.deals, d)
		if err := w.admit(d, m.buyer); err != nil {
			return err
		}
		if err := match(w, d, m); err != nil {
			return err
		}
		if d.open() && d.Status != db.DepositStatusMATCHED {
			d.tell(view.DepositOrderCreated)
		}
		d.willShow(who)
		return nil
	}
	if err = s.run(ctx, write); pg.Missed(err) {
		first = false
		err = s.run(ctx, write)
	}
	if errors.Is(err, fault.ActiveOrderExists) {
		return nil, s.describeOpenOrder(ctx, draft)
	}
	return d, err
}

// admit applies the limits to a new order, which the buyer's standing already includes.
func (w *work) admit(d *deal, buyer db.BuyerStandingRow) error {
	coolsDown := buyer.AbandonedAt.Add(settings.Seconds(w.cfg.CoolDownSeconds)).Sub(d.now)
	switch {
	case buyer.Frozen:
		return fault.PartnerFrozen
	case buyer.Blocked:
		return fault.UserBlocked
	case buyer.SpentKRW > w.cfg.BuyerDailyKRW:
		left := max(0, w.cfg.BuyerDailyKRW-(buyer.SpentKRW-d.AmountKRW))
		return fault.DailyLimitExceeded.Because("%s won of the 24-hour limit are left", money.FormatKRW(left)).With("remainingKrw", left)
	case buyer.Abandoned >= w.cfg.AbandonLimit && coolsDown > 0 && d.Origin != db.OrderOriginSHAREDLINK:
		return fault.CoolingDown.Because("too many orders have timed out unpaid").RetryIn(coolsDown)
	default:
		return nil
	}
}

func (s *Service) describeOpenOrder(ctx context.Context, draft db.DepositOrder) error {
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

// await runs phases 2 and 3 if the order needs them, and waits a while for the result. The order
// exists by now, so nothing here is the caller's error: an attempt that breaks is taken over.
func (s *Service) await(ctx context.Context, who actor.Actor, d *deal) Order {
	if d.Status != db.DepositStatusMATCHING {
		return Order{s, d}
	}
	filled := make(chan *deal, 1)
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
