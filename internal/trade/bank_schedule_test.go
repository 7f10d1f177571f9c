package trade

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"dari/db"
	"dari/internal/trade/bankrow"
)

// follow lists, in periods from start, the look-ups from first on until the schedule ends or passes until.
func follow(s lookSchedule, start time.Time, first int, until time.Time, answered bool) (periods []int) {
	for at := new(start.Add(time.Duration(first) * s.poll)); at != nil && !at.After(until); at = s.next(*at, answered) {
		periods = append(periods, int(at.Sub(start)/s.poll))
	}
	return periods
}

func TestHowManyLookUpsACardTakes(t *testing.T) {
	t.Parallel()
	start := time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)
	deadline, never := start.Add(15*time.Minute), start.Add(365*lateWindow)
	for poll, want := range map[time.Duration]int{15 * time.Second: 18, time.Second: 28} {
		s := lookSchedule{Card: bankrow.Card{ShownAt: start}, poll: poll, status: db.LegStatusCREATED, transferDueAt: deadline}
		live := follow(s, start, firstPolls, deadline, true)
		assert.Equal(t, int(15*time.Minute/poll), live[len(live)-1], "the last look is at the deadline")
		s.status, s.closedAt, s.State = db.LegStatusFAILED, &deadline, bankrow.Unpaid
		closed := follow(s, deadline, firstPolls, never, true)
		assert.Equal(t, int(lateWindow/poll), closed[len(closed)-1], "the last of all is a day later")
		assert.Equal(t, want, len(live)+len(closed), "an abandoned card: %v and %v", live, closed)
		assert.Less(t, len(follow(s, deadline, firstPolls, never, false)), 20, "with a bank that never answers")
	}

	s := lookSchedule{poll: 15 * time.Second, status: db.LegStatusBANKPENDING, reportedAt: &start}
	assert.Equal(t, []int{0, 1, 2, 3, 4}, follow(s, start, 0, start.Add(time.Minute), true), "a reported card is looked for in every period")
	s.status, s.closedAt, s.State, s.EndedAt = db.LegStatusSETTLED, &start, bankrow.Paid, start
	assert.Equal(t, []int{2, 12, 30 * 240}, follow(s, start, firstPolls, never, true), "one that has its payment")
	s.UnseenKRW = 1
	assert.Equal(t, []int{2, 5, 12, 30, 60, 30 * 240}, follow(s, start, firstPolls, never, true), "one confirmed by hand, whose deposit never shows")
}

func TestThePaidCardsOfAnAccountShareTheirLastLookUps(t *testing.T) {
	t.Parallel()
	start := time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)
	everyAccount := map[time.Time]bool{}
	for accountID := range int64(10) {
		times := map[time.Time]bool{}
		for minute := range 24 * 60 {
			closedAt := start.Add(time.Duration(minute) * time.Minute)
			s := lookSchedule{Card: bankrow.Card{State: bankrow.Paid}, poll: 15 * time.Second, status: db.LegStatusSETTLED, closedAt: &closedAt, accountID: accountID}
			last := *s.next(closedAt.Add(settledPolls*s.poll), true)
			assert.WithinRange(t, last, closedAt.Add(lateWindow), closedAt.Add(lateWindow+lastLookEvery))
			assert.Nil(t, s.next(last, true))
			times[last], everyAccount[last] = true, true
		}
		assert.LessOrEqual(t, len(times), 5, "for a day of 1,440 cards")
	}
	assert.GreaterOrEqual(t, len(everyAccount), 40, "accounts do not come due together")
}
