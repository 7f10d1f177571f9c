package trade

import (
	"errors"
	"slices"
	"time"

	"dari/db"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/settings"
	"dari/internal/view"
)

// maxTakeovers is how often a dead attempt is resumed before its order fails.
const maxTakeovers = 3

// closedRetry is how often an order whose wait has ended looks whether legs can be made again.
const closedRetry = 2 * time.Second

// marketClosed says why no new leg can be made, if none can. LegCreate checks the same in the database.
func marketClosed(cfg *settings.Values) error {
	if cfg.Halted {
		return fault.Halted
	}
	_, err := cfg.Rate()
	return err
}

// attempt is phase 1: it takes sellers for a PENDING order, and leaves the order matched, failed,
// waiting, or MATCHING with a leg reserved for the LP. Phases 2 and 3 are in [Service.fill].
func (w *work) attempt(d *depositOrder, buyer buyerStanding) error {
	if buyer.Frozen || buyer.Blocked {
		return w.closeUnmatched(d, db.CloseReasonUNFILLEDNOLIQUIDITY)
	}
	if marketClosed(w.cfg) != nil {
		due := slices.MaxFunc([]time.Time{d.waitEnds(), d.now.Add(closedRetry)}, time.Time.Compare)
		return w.postpone(d, db.DepositOrderDeferParams{DueAt: &due, Waited: true})
	}
	waiting := d.now.Before(d.waitEnds())
	useLP, failure := w.lpUsable(buyer)
	chosen, err := w.choose(d, buyer, !waiting && (useLP || buyer.FallbackAccountID != nil))
	switch {
	case errors.Is(err, errChooseAgain):
		return w.postpone(d, db.DepositOrderDeferParams{DueAt: &d.now})
	case err != nil:
		return err
	}

	var steps []func() error
	for i, krw := range chosen.sellers {
		steps = append(steps, func() error { return w.addSellersLeg(d, chosen.orderIDs[i], krw) })
	}
	if chosen.covered() {
		return w.tx.Together(append(steps, func() error { return w.markMatched(d) })...)
	}
	switch err := w.tx.Together(steps...); {
	case err != nil:
		return err
	case waiting && d.Waited && d.AttemptDueAt.Equal(d.waitEnds()):
		return nil
	case waiting:
		return w.postpone(d, db.DepositOrderDeferParams{DueAt: new(d.waitEnds()), Waited: true})
	case useLP:
		return w.reserveLP(d, chosen.rest)
	default:
		return w.lastResort(d, buyer, chosen.rest, failure)
	}
}

func (w *work) addSellersLeg(d *depositOrder, withdrawOrderID, krw int64) error {
	l, err := w.addLeg(d, db.LegCreateParams{Type: db.LegTypeP2P, AmountKRW: krw, WithdrawOrderID: &withdrawOrderID})
	if err == nil {
		w.moveWon(l, db.JournalTypeLOCK, l.AmountKRW, l.USDT)
	}
	return err
}

// retry runs phase 1 for an order that an earlier transaction left unmatched, or takes over an
// attempt that has run out of time. It reports whether the order is now the caller's to fill.
func (w *work) retry(d *depositOrder) (mine bool, err error) {
	switch {
	case d.Status == db.DepositStatusPENDING:
		var buyer buyerStanding
		if buyer, err = w.standing(d.PartnerID, d.PartnerUserID); err == nil {
			err = w.attempt(d, buyer)
		}
	case d.Status != db.DepositStatusMATCHING || !d.reached(d.AttemptDueAt):
		return false, nil
	case d.Attempt > maxTakeovers:
		err = w.closeUnmatched(d, db.CloseReasonMATCHFAILED)
	default:
		if err = w.beginAttempt(d); err == nil {
			err = w.needCleanUp(d.liveEscrow()) // the dead attempt may have made a trade, or may yet
		}
	}
	return err == nil && d.Status == db.DepositStatusMATCHING, err
}

// postpone leaves a PENDING order to the sweep.
func (w *work) postpone(d *depositOrder, p db.DepositOrderDeferParams) error {
	p.ID = d.ID
	return d.set(w.tx.DepositOrderDefer(w.ctx, p))
}

func (w *work) beginAttempt(d *depositOrder) error {
	return d.set(w.tx.DepositOrderBeginAttempt(w.ctx, db.DepositOrderBeginAttemptParams{ID: d.ID, TimeoutSeconds: w.cfg.ClaimTimeoutSeconds}))
}

func (w *work) addLeg(d *depositOrder, p db.LegCreateParams) (*db.Leg, error) {
	p.Code, p.DepositOrderID = secret.NewCode("leg"), d.ID
	l, err := w.tx.LegCreate(w.ctx, p)
	if pg.NoRows(err) {
		return nil, errNotMade
	}
	d.legs = append(d.legs, &l)
	return &l, err
}

// lastResort sends the rest of an order to its partner's own account, or else fails the order.
func (w *work) lastResort(d *depositOrder, buyer buyerStanding, krw int64, failure db.CloseReason) error {
	if buyer.FallbackAccountID == nil {
		return w.closeUnmatched(d, failure)
	}
	if _, err := w.addLeg(d, db.LegCreateParams{Type: db.LegTypePARTNER, AmountKRW: krw, PartnerAccountID: buyer.FallbackAccountID}); err != nil {
		return err
	}
	return w.markMatched(d)
}

// markMatched makes the conditional transition, which starts the clocks and shows the legs.
func (w *work) markMatched(d *depositOrder) error {
	err := d.set(w.tx.DepositOrderMarkMatched(w.ctx, db.DepositOrderMarkMatchedParams{
		ID: d.ID, Attempt: d.Attempt, StartGuard: w.cfg.StartGuard, StartSeconds: w.cfg.StartTimeoutSeconds,
		TransferSeconds: w.cfg.TransferSeconds, WakeSeconds: w.firstWake(d.Origin),
	}))
	d.queueEvent(view.DepositOrderMatched)
	for _, c := range d.cards() {
		d.queueCardEvent(view.LegCreated, c)
	}
	return err
}

// firstWake is the soonest that an order can need the sweep after being matched, so that neither
// matching it nor reporting it has to move its wake_at.
func (w *work) firstWake(origin db.OrderOrigin) int32 {
	wake := min(w.cfg.TransferSeconds-int32(warning/time.Second), w.cfg.ConfirmSeconds/2)
	if origin != db.OrderOriginAPI && w.cfg.StartGuard {
		wake = min(wake, w.cfg.StartTimeoutSeconds)
	}
	return wake
}
