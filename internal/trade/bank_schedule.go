package trade

import (
	"slices"
	"time"

	"dari/db"
	"dari/internal/pg"
	"dari/internal/settings"
	"dari/internal/trade/bankrow"
	"dari/internal/view"
)

// Look-ups cost money, and banks block accounts that have many. So only a card that somebody says is
// paid is looked for in every period. These are multiples of bankPollSeconds.
const (
	// firstPolls is how long after its start or its closing a card is first looked for.
	firstPolls = 2
	// unreportedPolls is the shortest pause between the look-ups of a card that nobody has reported.
	unreportedPolls = 4
	// settledPolls is how long after a card has its payment it is first looked at for a second one.
	settledPolls = 12
	// failingPolls and disputedPolls are the longest pauses for a reported card whose bank does not answer, and for a disputed one.
	failingPolls  = 4
	disputedPolls = 120
)

const (
	// lateWindow is how long after it closed a card may still be given a deposit.
	lateWindow = 24 * time.Hour
	// lastLookEvery is how often an account has the last look-up of its paid cards. They share it, so that a
	// busy account has a few more look-ups a day, and not one more for each card.
	lastLookEvery = 6 * time.Hour
	// longestOutage is how long a closed card waits for a look-up that the bank answers.
	longestOutage = 7 * 24 * time.Hour
)

// planLooks sees to the cards that this transaction has moved on, if the bank has a say in them.
func (w *work) planLooks(d *depositOrder) {
	if !d.started() || !slices.ContainsFunc(d.legs, func(l *db.Leg) bool { return l.BankWatch || l.BankFed }) {
		return
	}
	for _, c := range d.cards() {
		had := func(kinds ...view.EventType) bool {
			return slices.ContainsFunc(d.pending, func(e pendingEvent) bool {
				return slices.Contains(kinds, e.kind) && (e.card == nil || e.card.lead() == c.lead())
			})
		}
		if had(view.DisputeOpened, view.ClaimOpened) {
			pg.Queue(w.tx, (*db.Queries).CaseNoteDeposits, c.lead().ID)
		}
		claimed := had(view.ClaimOpened) && !c.is(db.LegStatusSETTLED)
		if !claimed && !had(view.DepositOrderMatched, view.DepositOrderStarted, view.LegReported, view.LegDisputed, view.LegSettled, view.LegCancelled, view.LegFailed) {
			continue
		}
		if l := c.lead(); c.watched() {
			pg.Queue(w.tx, (*db.Queries).CardPlanLook, db.CardPlanLookParams{Codes: c.codes(), BankDueAt: w.firstLook(d, c)})
		} else if l.BankFed {
			w.tx.Enqueue(MatchFeedJob{PartnerID: *l.PayeePartnerID, AccountID: *l.AccountID}, nil)
		}
	}
}

// firstLook is when to look for a card that has just come to be where it is.
func (w *work) firstLook(d *depositOrder, c card) *time.Time {
	switch {
	case c.is(db.LegStatusCREATED):
		return earlier(*d.after(firstPolls * w.cfg.BankPollSeconds), *d.TransferDueAt)
	case c.live():
		return &d.now
	case c.is(db.LegStatusSETTLED) && *c.lead().SettledBy == db.SettledByBANK:
		return d.after(settledPolls * w.cfg.BankPollSeconds)
	default:
		return d.after(firstPolls * w.cfg.BankPollSeconds)
	}
}

// lookSchedule is what decides when a card is next looked for.
type lookSchedule struct {
	bankrow.Card
	poll                 time.Duration
	status               db.LegStatus
	transferDueAt        time.Time
	reportedAt, closedAt *time.Time
	accountID            int64
}

func (w *work) scheduleOf(b *bankCard) lookSchedule {
	l := b.card.lead()
	return lookSchedule{b.terms(), settings.Seconds(w.cfg.BankPollSeconds), l.Status, *b.order.TransferDueAt, l.ReportedAt, l.ClosedAt, *l.AccountID}
}

// next is when to look again after a look-up that began at last. It is nil if the card needs no more of its own.
func (s lookSchedule) next(last time.Time, answered bool) *time.Time {
	// pause is a share of the time since a moment, in whole periods from least to most.
	pause := func(since time.Time, percent, least, most int64) time.Time {
		return last.Add(s.poll * time.Duration(min(max(int64(last.Sub(since)/s.poll)*percent/100, least), most)))
	}
	unlimited := int64(lateWindow / s.poll)
	switch {
	case s.status == db.LegStatusDISPUTED:
		return new(pause(s.transferDueAt, 25, 1, disputedPolls))
	case s.status == db.LegStatusBANKPENDING && answered:
		return new(last.Add(s.poll))
	case s.status == db.LegStatusBANKPENDING:
		return new(pause(*s.reportedAt, 10, 1, failingPolls))
	case s.closedAt == nil && last.Before(s.transferDueAt): // the last look is at the deadline
		return earlier(pause(s.ShownAt, 50, unreportedPolls, unlimited), s.transferDueAt)
	case s.closedAt == nil:
		return new(pause(s.transferDueAt, 100, 1, unlimited))
	}

	end := s.closedAt.Add(lateWindow)
	switch {
	case s.State == bankrow.Paid && s.UnseenKRW == 0:
		end = s.closedAt.Add(settledPolls * s.poll)
	case s.State == bankrow.Paid:
		end = s.EndedAt.Add(max(bankrow.HandSlack, settledPolls*s.poll))
	}
	switch next := pause(*s.closedAt, 150, firstPolls+1, unlimited); {
	case !answered && last.Before(s.closedAt.Add(longestOutage)):
		return &next
	case !last.Before(end) && s.State == bankrow.Paid && last.Before(s.closedAt.Add(lateWindow)):
		return new(s.lastLook())
	case !last.Before(end):
		return nil
	case s.State == bankrow.Paid && s.UnseenKRW == 0:
		return &end
	default:
		return earlier(next, end)
	}
}

// lastLook is when a paid card is looked at for any further payment of its day. Each account has
// times of its own, so that they do not all come due together.
func (s lookSchedule) lastLook() time.Time {
	offset := time.Duration(s.accountID%int64(lastLookEvery/time.Minute)) * time.Minute
	return s.closedAt.Add(lateWindow - offset).Truncate(lastLookEvery).Add(lastLookEvery + offset)
}

func earlier(a, b time.Time) *time.Time {
	return new(slices.MinFunc([]time.Time{a, b}, time.Time.Compare))
}
