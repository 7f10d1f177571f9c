package trade

import (
	"cmp"
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/remote/lp"
	"dari/internal/view"
)

// ReplaceEscrow cancels an LP leg's trade, and has the LP make another on the same terms.
func (s *Service) ReplaceEscrow(ctx context.Context, who actor.Actor, legCode string) (view.Leg, error) {
	var d *depositOrder
	var key string
	err := s.run(ctx, func(w *work) (err error) {
		pg.RegisterKey(w.ctx, w.tx, legCode)
		if d, err = w.lockOrderOfLeg(legCode); err != nil {
			return err
		}
		c, err := d.cardFor(who, legCode)
		switch {
		case err != nil:
			return err
		case !c.fromLP() || !c.live() || d.CancelReason != nil:
			return fault.StateConflict.Because("only a live LP leg has an escrow to replace")
		}
		if e := d.liveEscrow(); e.TradeID != nil {
			key = e.Key
			who.Record(w.tx, "leg.replace_escrow", legCode, key)
			return w.setReplacing(e, true)
		}
		return nil
	})
	if err != nil {
		return view.Leg{}, err
	}
	if d, err = s.makeCalls(ctx, d); err != nil {
		return view.Leg{}, fault.LPUnavailable.Because("the LP did not answer; the replacement will be retried")
	}
	if e := d.liveEscrow(); e != nil && e.Key == key {
		return view.Leg{}, cmp.Or[error](pg.ReleaseKey(ctx, s.pool), fault.StateConflict.Because("the LP will not cancel this escrow"))
	}
	return d.showLegTo(who, legCode)
}

// createReplacement makes the trade for a replacement escrow, with the leg's amounts and account.
func (s *Service) createReplacement(ctx context.Context, d *depositOrder) (*depositOrder, error) {
	l, key := d.lpCard().lead(), d.liveEscrow().Key
	req := lp.CreateRequest{
		Key: key, AmountKRW: l.AmountKRW, Rate: l.Rate, USDT: l.USDT, Network: string(d.Network), PayerName: d.PayerName,
		DeliveryAddress: s.deliveryAddress(ctx, d.PartnerID, d.Network),
	}
	if l.AccountID != nil {
		row, err := s.pool.EscrowGetAccount(ctx, *l.AccountID)
		if err != nil {
			return nil, err
		}
		account, err := s.vault.OpenAccount(row)
		if err != nil {
			return nil, err
		}
		req.Account = (*lp.Account)(account)
	}
	var p purchase
	p.trade, p.err = s.obtain(ctx, req, true, &p.needsCleanUp, func(*lp.CreateRequest) error { return nil })
	if p.err != nil && !declined(p.err) {
		return nil, p.err
	}
	return s.onEscrow(ctx, key, func(w *work, now *depositOrder, e *db.Escrow) error {
		now.viewer = d.viewer
		switch {
		case e.Status != db.EscrowStatusREQUESTED:
			return w.needCleanUp(e)
		case p.err != nil:
			return w.abandon(now, now.lpCard(), db.LegStatusCANCELLED)
		default:
			p.trade.Accepted = false // accepting is the next call, and checks the account
			return w.attachEscrow(now, p)
		}
	})
}
