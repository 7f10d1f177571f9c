package trade

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/view"
)

// Step is something that one side does to a card: [Report], [Confirm] or [Dispute].
type Step func(w *work, d *depositOrder, c card, who actor.Actor) error

// Report is the buyer's "I have sent it".
func Report() Step {
	return func(w *work, d *depositOrder, c card, who actor.Actor) error {
		switch {
		case !d.ownedBy(who):
			return fault.NotFound.Because("only the buyer's side can report a transfer")
		case c.is(db.LegStatusCANCELLED, db.LegStatusFAILED):
			return fault.StateConflict.Because("the leg is %s; a payment that was made can be claimed", c.status())
		case c.is(db.LegStatusSETTLED) || c.lead().ReportedAt != nil:
			return nil
		case !d.started() || c.lead().AccountID == nil:
			return fault.StateConflict.Because("the account has not been shown yet")
		case d.CancelReason != nil:
			return fault.StateConflict.Because("the order is being cancelled")
		}
		return w.report(d, c)
	}
}

// Confirm is the payee's "it has arrived".
func Confirm() Step {
	return func(w *work, d *depositOrder, c card, who actor.Actor) error {
		switch {
		case !c.paysTo(who):
			return fault.NotFound.Because("only the payee's side can confirm a transfer")
		case c.is(db.LegStatusSETTLED):
			return nil
		case !c.live():
			return fault.StateConflict.Because("the leg is %s", c.status())
		}
		who.Record(w.tx, "leg.confirm", c.lead().Code, "")
		return w.settle(d, c, db.SettledByPAYEE)
	}
}

// Dispute is either side's "something is wrong".
func Dispute(reason string) Step {
	return func(w *work, d *depositOrder, c card, who actor.Actor) error {
		var f form
		reason := f.Text("reason", reason, maxReasonRunes)
		switch {
		case f.Err() != nil:
			return f.Err()
		case c.is(db.LegStatusDISPUTED):
			return nil
		case !c.live():
			return fault.StateConflict.Because("the leg is %s", c.status())
		case !d.started():
			return fault.StateConflict.Because("the buyer has not started the order")
		}
		source := db.CaseSourceSELLER
		if d.ownedBy(who) {
			source = db.CaseSourceBUYER
		}
		return w.dispute(d, c, source, reason)
	}
}

// StepLeg takes a step on the card that a leg belongs to, for a partner or a seller.
func (s *Service) StepLeg(ctx context.Context, who actor.Actor, legCode string, step Step) (view.Leg, error) {
	var d *depositOrder
	err := s.run(ctx, func(w *work) (err error) {
		pg.RegisterKey(w.ctx, w.tx, legCode)
		if d, err = w.lockOrderOfLeg(legCode); err != nil {
			return err
		}
		c, err := d.cardFor(who, legCode)
		if err != nil {
			return err
		}
		return step(w, d, c, who)
	})
	if err != nil {
		return view.Leg{}, err
	}
	return s.callLPAfterCommit(ctx, d).showLegTo(who, legCode)
}

// StepCard takes a step on one of a buyer's cards.
func (s *Service) StepCard(ctx context.Context, who actor.Actor, orderCode, cardCode string, step Step) (Order, error) {
	return s.command(ctx, who, orderCode, func(w *work, d *depositOrder) error {
		c, err := d.cardOf(cardCode)
		if err != nil {
			return err
		}
		return step(w, d, c, who)
	})
}

// Leg reads a leg for either of its sides.
func (s *Service) Leg(ctx context.Context, who actor.Actor, legCode string) (view.Leg, error) {
	orderCode, err := s.pool.LegGetOrderCode(ctx, legCode)
	if err != nil {
		return view.Leg{}, err
	}
	d, err := s.read(ctx, orderCode, func(*work, *depositOrder) error { return nil })
	if err != nil {
		return view.Leg{}, err
	}
	return d.showLegTo(who, legCode)
}

// cardFor is [depositOrder.cardOf] for someone who must be a party to the card.
func (d *depositOrder) cardFor(who actor.Actor, legCode string) (card, error) {
	c, err := d.cardOf(legCode)
	if err != nil || d.sidesOf(who, c) == (sides{}) {
		return nil, fault.NotFound
	}
	return c, nil
}

func (d *depositOrder) showLegTo(who actor.Actor, legCode string) (view.Leg, error) {
	c, err := d.cardFor(who, legCode)
	if err != nil {
		return view.Leg{}, err
	}
	krw, _ := c.total()
	return showLeg(&d.DepositOrder, c.leg(legCode), krw, d.sidesOf(who, c)), nil
}
