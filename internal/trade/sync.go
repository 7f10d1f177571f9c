package trade

import (
	"context"
	"errors"
	"slices"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/idempotency"
	"dari/internal/lp"
	"dari/internal/pg"
	"dari/internal/view"
)

// errand is the next thing that the LP has to be told about a leg. It follows from comparing the
// leg with its escrow, so a call that fails needs no memory of its own: it is still the next errand.
type errand int

const (
	noErrand errand = iota
	toReplace
	toCancel
	toAccept
	toSubmit
	toDispute
)

const (
	// lpRetrySeconds is how soon a job repeats an errand that has not been seen through.
	lpRetrySeconds = 3
	// maxErrands covers the longest chain: cancel, replace, accept, submit, dispute.
	maxErrands = 5
)

func (d *deal) errand() errand {
	e := d.liveEscrow()
	if e == nil || !d.matched() {
		return noErrand
	}
	c := d.lpCard()
	switch {
	case e.Status == db.EscrowStatusREQUESTED:
		return toReplace
	case e.Replacing, c.is(db.LegStatusCREATED) && (d.CancelReason != nil || d.reached(d.TransferDueAt)):
		return toCancel
	case e.Status == db.EscrowStatusDISPUTED:
		return noErrand
	case d.started() && !e.Accepted:
		return toAccept
	case c.lead().ReportedAt != nil && !e.Submitted:
		return toSubmit
	case c.is(db.LegStatusDISPUTED):
		return toDispute
	default:
		return noErrand
	}
}

// hurryEscrow commits, with the change that caused an errand, the time by which a job will run it.
func (w *work) hurryEscrow(d *deal) {
	if d.errand() == noErrand {
		return
	}
	p := db.EscrowHurryParams{Key: d.liveEscrow().Key, WithinSeconds: lpRetrySeconds}
	if w.sweeping {
		p.WithinSeconds = 0
	}
	pg.Exec(w.tx, w.tx.EscrowHurry, p)
}

// tellLP runs a command's errands straight after its commit, and returns the order as they left it.
// The command has succeeded whatever the LP does: a job retries.
func (s *Service) tellLP(ctx context.Context, d *deal) *deal {
	if len(d.notices) == 0 {
		return d
	}
	after, err := s.runErrands(ctx, d)
	if err != nil {
		s.log.InfoContext(ctx, "a call to the LP was left to a job", "order", d.Code, "error", err)
	}
	return after
}

func (s *Service) runErrands(ctx context.Context, d *deal) (*deal, error) {
	last := noErrand
	for range maxErrands {
		next := d.errand()
		if next == noErrand || next == last { // the same again: the LP answered, and declined
			break
		}
		after, err := s.runErrand(ctx, d, next)
		if err != nil {
			return d, err
		}
		d, last = after, next
	}
	return d, nil
}

func (s *Service) runErrand(ctx context.Context, d *deal, next errand) (*deal, error) {
	if s.lp == nil {
		return nil, fault.LPUnavailable
	}
	if next == toReplace {
		return s.createReplacement(ctx, d)
	}
	e := d.liveEscrow()
	call := map[errand]func(context.Context, string) (lp.Trade, error){
		toCancel: s.lp.Cancel, toAccept: s.lp.Accept, toSubmit: s.lp.Submit,
		toDispute: func(ctx context.Context, id string) (lp.Trade, error) {
			return s.lp.Dispute(ctx, id, "The leg is disputed.")
		},
	}[next]
	trade, err := callLP(ctx, s, call, *e.TradeID)
	if err != nil {
		return nil, err
	}
	return s.onOrder(ctx, d.Code, func(w *work, now *deal) error {
		now.viewer = d.viewer
		escrow := now.escrow(e.Key)
		if next == toCancel && escrow.Replacing && running(escrow) && (trade.Status == lp.StatusOpen || trade.Status == lp.StatusDisputed) {
			writeEscrow(w, escrow, w.tx.EscrowSetReplacing, db.EscrowSetReplacingParams{Key: e.Key}) // the LP keeps it
		}
		return w.hear(ctx, now, escrow, trade)
	})
}

// SyncEscrow runs an escrow's errands, or if it has none, asks the LP how it stands.
func (s *Service) SyncEscrow(ctx context.Context, key string) error {
	code, err := s.pool.EscrowGetOrderCode(ctx, key)
	if err != nil {
		return err
	}
	d, err := s.read(ctx, code, func(*work, *deal) error { return nil })
	if err != nil || !running(d.escrow(key)) || !d.matched() {
		return err
	}
	if d.errand() != noErrand || s.lp == nil {
		_, err = s.runErrands(ctx, d)
		return err
	}
	trades, err := callLP(ctx, s, s.lp.Find, key)
	if err != nil {
		return err
	}
	_, err = s.onOrder(ctx, code, func(w *work, d *deal) error {
		e := d.escrow(key)
		if i := slices.IndexFunc(trades, func(t lp.Trade) bool { return t.EscrowID == *e.TradeID }); i >= 0 {
			return w.hear(ctx, d, e, trades[i])
		}
		if running(e) {
			w.alertLP(view.AlertLPContradiction, d, "The liquidity provider no longer lists trade "+*e.TradeID+".")
			w.advance(e, db.EscrowAdvanceParams{})
		}
		return nil
	})
	return err
}

// ReplaceEscrow cancels an LP leg's trade, and has the LP make another on the same terms.
func (s *Service) ReplaceEscrow(ctx context.Context, who actor.Actor, legCode string) (view.Leg, error) {
	var d *deal
	var key string
	err := s.run(ctx, func(w *work) (err error) {
		idempotency.Claim(ctx, w.tx, legCode)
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
			writeEscrow(w, e, w.tx.EscrowSetReplacing, db.EscrowSetReplacingParams{Key: key, Replacing: true})
			who.Record(w.tx, "leg.replace_escrow", legCode, key)
		}
		return nil
	})
	if err != nil {
		return view.Leg{}, err
	}
	if d, err = s.runErrands(ctx, d); err != nil {
		return view.Leg{}, fault.LPUnavailable.Because("the LP did not answer; the replacement will be retried")
	}
	if e := d.liveEscrow(); e != nil && e.Key == key {
		return view.Leg{}, fault.StateConflict.Because("the LP will not cancel this escrow")
	}
	return d.showLegTo(who, legCode)
}

// createReplacement makes the trade for a replacement escrow, with the leg's amounts and account.
func (s *Service) createReplacement(ctx context.Context, d *deal) (*deal, error) {
	l, key := d.lpCard().lead(), d.liveEscrow().Key
	req := lp.CreateRequest{
		Key: key, AmountKRW: l.AmountKRW, Rate: l.Rate, USDT: l.USDT, Network: string(d.Network), PayerName: d.PayerName,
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
	p.trade, p.err = s.obtain(ctx, req, true, &p.doubtful, func(*lp.CreateRequest) error { return nil })
	if p.err != nil && !errors.Is(p.err, lp.ErrRefused) {
		return nil, p.err
	}
	return s.onOrder(ctx, d.Code, func(w *work, now *deal) error {
		now.viewer = d.viewer
		switch e := now.escrow(key); {
		case e.Status != db.EscrowStatusREQUESTED:
			w.doubt(e)
		case p.err != nil:
			w.abandon(now, now.lpCard(), db.LegStatusCANCELLED)
		default:
			p.trade.Accepted = false // accepting is the next errand, and checks the account
			w.attachEscrow(now, p)
		}
		return nil
	})
}
