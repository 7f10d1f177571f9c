package trade

import (
	"slices"
	"time"

	"dari/db"
	"dari/internal/settings"
	"dari/internal/view"
)

// warning is how long before the transfer deadline buyer and seller are told of it.
const warning = 2 * time.Minute

// timer is a deadline and what happens at it. Firing changes the state that the timer follows from.
type timer struct {
	at   time.Time
	fire func() error // nil if waking is all that is needed()
}

// timers lists every clock that is running on a matched order. Both wake_at and the sweep's
// actions come from this one list, so they cannot disagree.
func (w *work) timers(d *depositOrder) []timer {
	var timers []timer
	var unpaid []card
	for _, c := range d.cards() {
		switch {
		case c.is(db.LegStatusCREATED):
			unpaid = append(unpaid, c)
			timers = append(timers, w.transferTimers(d, c)...)
		case c.is(db.LegStatusBANKPENDING):
			timers = append(timers, w.confirmTimers(d, c)...)
		}
	}
	if len(unpaid) == 0 || d.CancelReason != nil {
		return timers
	}
	if !d.started() && d.StartDueAt != nil {
		timers = append(timers, timer{*d.StartDueAt, func() error { return w.cancel(d, db.CloseReasonSTARTTIMEOUT) }})
	}
	if d.WarnedAt == nil && !d.reached(d.TransferDueAt) {
		timers = append(timers, timer{d.TransferDueAt.Add(-warning), func() error { return w.warn(d, unpaid) }})
	}
	return timers
}

func (w *work) warn(d *depositOrder, unpaid []card) error {
	d.queueEvent(view.DepositOrderExpiring)
	for _, c := range unpaid {
		d.queueCardEvent(view.LegExpiring, c)
	}
	return d.set(w.tx.DepositOrderWarn(w.ctx, d.ID))
}

func (w *work) transferTimers(d *depositOrder, c card) []timer {
	due, l := *d.TransferDueAt, c.lead()
	if d.heldByLP(c) {
		// From the deadline on, the next call asks the LP to cancel. If it never says, the operator must.
		timers := []timer{{due.Add(settings.Seconds(w.cfg.DisputeDueSeconds)), func() error { return w.dispute(d, c, db.CaseSourceEXPIRY, "") }}}
		if !d.reached(&due) {
			timers = append(timers, timer{at: due})
		}
		return timers
	}

	// A watched account gets a last look, which must begin after the deadline.
	looked := l.BankLookedAt != nil && !l.BankLookedAt.Before(due)
	if l.BankWatch && d.started() && !looked {
		due = due.Add(settings.Seconds(w.cfg.BankGraceSeconds))
	}
	return []timer{{due, func() error {
		if d.started() && (l.NotedKRW != nil || (looked && w.cfg.ExpiryDispute)) {
			return w.dispute(d, c, db.CaseSourceEXPIRY, "")
		}
		return w.abandon(d, c, db.LegStatusFAILED)
	}}}
}

func (w *work) confirmTimers(d *depositOrder, c card) []timer {
	l := c.lead()
	due := *l.ConfirmDueAt
	// A bank that has not answered is no evidence, so an outage must not turn every order into a dispute.
	unchecked := l.BankFailing || l.BankLookedAt == nil || l.BankLookedAt.Before(*l.ReportedAt)
	if limit := l.ReportedAt.Add(settings.Seconds(w.cfg.BankOutageSeconds)); l.BankWatch && unchecked && limit.After(due) {
		due = limit
	}
	timers := []timer{{due, func() error { return w.dispute(d, c, db.CaseSourceCONFIRMTIMEOUT, "") }}}
	if l.RemindAt != nil && !c.fromLP() && !d.reached(&due) {
		timers = append(timers, timer{*l.RemindAt, func() error { return w.remind(d, c) }})
	}
	return timers
}

func (w *work) remind(d *depositOrder, c card) error {
	d.queueCardEvent(view.LegReminder, c)
	return c.set(w.tx.CardRemind(w.ctx, c.codes()))
}

// nextTimer is the order's earliest timer, if it has one.
func (w *work) nextTimer(d *depositOrder) (timer, bool) {
	timers := w.timers(d)
	if len(timers) == 0 {
		return timer{}, false
	}
	return slices.MinFunc(timers, func(a, b timer) int { return a.at.Compare(b.at) }), true
}

// nextWake is when the order next needs the sweep.
func (w *work) nextWake(d *depositOrder) *time.Time {
	switch {
	case !d.open():
		return nil
	case !d.matched():
		return d.AttemptDueAt
	}
	if next, ok := w.nextTimer(d); ok {
		return &next.at
	}
	return nil
}

// tick fires the order's timers that are due, earliest first.
func (w *work) tick(d *depositOrder) error {
	// Each card can be reminded and then disputed; the order can be warned and then cancelled.
	for range 2*w.cfg.MaxLegs + 2 {
		next, ok := w.nextTimer(d)
		if !ok || !d.reached(&next.at) {
			break
		}
		if err := next.fire(); err != nil {
			return err
		}
	}
	return nil
}
