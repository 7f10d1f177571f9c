package trade

import (
	"context"
	"errors"
	"slices"

	"dari/db"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/remote/lp"
	"dari/internal/view"
)

// lpCall is the next thing that the LP has to be asked to do for a leg. It follows from comparing the
// leg with its escrow, so a call that fails needs no memory of its own: it is still the next call.
type lpCall int

const (
	noCall lpCall = iota
	toReplace
	toCancel
	toAccept
	toSubmit
	toDispute
)

const (
	// lpRetrySeconds is how soon a job repeats a call that has not been seen through.
	lpRetrySeconds = 3
	// maxCalls covers the longest chain: cancel, replace, accept, submit, dispute.
	maxCalls = 5
)

func (d *depositOrder) nextLPCall() lpCall {
	e := d.liveEscrow()
	if e == nil || !d.matched() {
		return noCall
	}
	c := d.lpCard()
	switch {
	case e.Status == db.EscrowStatusREQUESTED:
		return toReplace
	case e.Replacing, c.is(db.LegStatusCREATED) && (d.CancelReason != nil || d.reached(d.TransferDueAt)):
		return toCancel
	case e.Status == db.EscrowStatusDISPUTED:
		return noCall
	case d.started() && !e.Accepted:
		return toAccept
	case c.lead().ReportedAt != nil && !e.Submitted:
		return toSubmit
	case c.is(db.LegStatusDISPUTED):
		return toDispute
	default:
		return noCall
	}
}

// hurryEscrow commits, with the change that caused a call, the time by which a job will run it.
func (w *work) hurryEscrow(d *depositOrder) {
	if d.nextLPCall() == noCall {
		return
	}
	p := db.EscrowHurryParams{Key: d.liveEscrow().Key, WithinSeconds: lpRetrySeconds}
	if w.sweeping {
		p.WithinSeconds = 0
	}
	pg.Queue(w.tx, (*db.Queries).EscrowHurry, p)
}

// callLPAfterCommit runs a command's calls straight after its commit, and returns the order as they left it.
// The command has succeeded whatever the LP does: a job retries.
func (s *Service) callLPAfterCommit(ctx context.Context, d *depositOrder) *depositOrder {
	if len(d.pending) == 0 {
		return d
	}
	after, err := s.makeCalls(ctx, d)
	if err != nil {
		s.log.InfoContext(ctx, "a call to the LP was left to a job", "order", d.Code, "error", err)
	}
	return after
}

func (s *Service) makeCalls(ctx context.Context, d *depositOrder) (*depositOrder, error) {
	last := noCall
	for range maxCalls {
		next := d.nextLPCall()
		if next == noCall || next == last { // the same again: the LP answered, and declined
			break
		}
		after, err := s.makeCall(ctx, d, next)
		if err != nil {
			return d, err
		}
		d, last = after, next
	}
	return d, nil
}

func (s *Service) makeCall(ctx context.Context, d *depositOrder, next lpCall) (*depositOrder, error) {
	if s.lp == nil {
		return nil, fault.LPUnavailable
	}
	if next == toReplace {
		return s.createReplacement(ctx, d)
	}
	e := d.liveEscrow()
	call := map[lpCall]func(context.Context, string) (lp.Trade, error){
		toCancel: s.lp.Cancel, toAccept: s.lp.Accept, toSubmit: s.lp.Submit,
		toDispute: func(ctx context.Context, id string) (lp.Trade, error) {
			return s.lp.Dispute(ctx, id, "The leg is disputed.")
		},
	}[next]
	trade, err := callLP(ctx, s, call, *e.TradeID)
	if err != nil {
		return nil, err
	}
	if next == toSubmit && trade.Status == lp.StatusOpen && trade.Submitted {
		// The usual answer takes one statement. If anything else has happened meanwhile, it finds no row.
		marked, err := s.pool.EscrowMarkSubmitted(ctx, db.EscrowMarkSubmittedParams{Key: e.Key, PollSeconds: s.settings.Get().LPPollSeconds})
		if err == nil {
			*e = marked
			return d, nil
		}
	}
	return s.onEscrow(ctx, e.Key, func(w *work, now *depositOrder, escrow *db.Escrow) error {
		now.viewer = d.viewer
		if next == toCancel && escrow.Replacing && running(escrow) && (trade.Status == lp.StatusOpen || trade.Status == lp.StatusDisputed) {
			// The LP keeps it.
			if err := w.setReplacing(escrow, false); err != nil {
				return err
			}
		}
		return w.applyLPUpdate(now, escrow, trade)
	})
}

// SyncEscrow runs an escrow's calls. If it has none, or they fail, it asks the LP how it stands.
func (s *Service) SyncEscrow(ctx context.Context, key string) error {
	if err := s.Heartbeat(ctx); err != nil { // a job from before an outage may run before any sweep
		return err
	}
	order, err := s.pool.EscrowGetOrder(ctx, key)
	if err != nil {
		return err
	}
	ctx = pg.ForPartner(ctx, order.PartnerID)
	d, err := s.read(ctx, order.Code, func(*work, *depositOrder) error { return nil })
	if err != nil || !running(d.escrow(key)) || !d.matched() {
		return err
	}
	if d.nextLPCall() != noCall {
		if _, err = s.makeCalls(ctx, d); err == nil || d.escrow(key).TradeID == nil {
			return err
		}
	}
	// A step that keeps failing must not hide a completion whose callback was lost.
	return errors.Join(err, s.poll(ctx, key))
}

func (s *Service) poll(ctx context.Context, key string) error {
	if s.lp == nil {
		return fault.LPUnavailable
	}
	trades, err := callLP(ctx, s, s.lp.Find, key)
	if err != nil {
		return err
	}
	_, err = s.onEscrow(ctx, key, func(w *work, d *depositOrder, e *db.Escrow) error {
		if i := slices.IndexFunc(trades, func(t lp.Trade) bool { return t.EscrowID == *e.TradeID }); i >= 0 {
			return w.applyLPUpdate(d, e, trades[i])
		}
		if running(e) {
			w.alertLP(view.AlertLPContradiction, d, "The liquidity provider no longer lists trade "+*e.TradeID+".")
			return w.advance(e, db.EscrowAdvanceParams{})
		}
		return nil
	})
	return err
}
