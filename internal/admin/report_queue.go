package admin

import (
	"cmp"
	"context"
	"slices"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/view"
)

// MaxTasks is how much of the queue is shown.
const MaxTasks = 99

// Urgency orders the queue, lowest first.
type Urgency int

// From "the books may be wrong", through a case past its time and a service that is down, to a
// case or an approval that still has time.
const (
	Critical Urgency = iota
	Overdue
	Degraded
	Waiting
)

func (u Urgency) String() string { return [...]string{"CRITICAL", "OVERDUE", "DEGRADED", "WAITING"}[u] }

// UrgencyOf counts a kind of alert as critical unless it is known not to be.
func UrgencyOf(kind view.AlertKind) Urgency {
	switch kind {
	case view.AlertApprovalWaiting:
		return Waiting
	case view.AlertCaseOverdue:
		return Overdue
	case view.AlertAdvertiserFailing, view.AlertBankBudget, view.AlertBankOutage, view.AlertBankSlow, view.AlertBankStopped, view.AlertChainBehind,
		view.AlertLongLock, view.AlertLoopFailing, view.AlertLPDown, view.AlertOldTransaction, view.AlertOperatorChatFailing, view.AlertPoolLocked,
		view.AlertRateGap, view.AlertRateStale, view.AlertVacuumNotAllowed, view.AlertWebhookFailing, view.AlertWithdrawalStuck:
		return Degraded
	default:
		return Critical
	}
}

// Task is an open case or an open alert.
type Task struct {
	Urgency Urgency
	Case    *db.QueueCasesRow
	Alert   *db.Alert
	by      time.Time
}

// Queue is what needs the operator, most urgent first. An overdue case stands for its own alert.
func (s *Reports) Queue(ctx context.Context, who actor.Actor) ([]Task, error) {
	if err := who.MustOperate(); err != nil {
		return nil, err
	}
	cases, err := s.pool.QueueCases(ctx, MaxTasks)
	if err != nil {
		return nil, err
	}
	alerts, err := s.pool.QueueAlerts(ctx, MaxTasks)
	var tasks []Task
	for _, c := range cases {
		task := Task{Urgency: Waiting, Case: &c, by: c.DueAt}
		if c.DueAt.Before(time.Now()) {
			task.Urgency = Overdue
		}
		tasks = append(tasks, task)
	}
	for _, a := range alerts {
		tasks = append(tasks, Task{Urgency: UrgencyOf(view.AlertKind(a.Kind)), Alert: &a, by: a.CreatedAt})
	}
	slices.SortFunc(tasks, func(a, b Task) int { return cmp.Or(cmp.Compare(a.Urgency, b.Urgency), a.by.Compare(b.by)) })
	return tasks[:min(len(tasks), MaxTasks)], err
}

// QueueLength counts the queue, up to one more than [MaxTasks].
func (s *Reports) QueueLength(ctx context.Context) (int64, error) {
	n, err := s.pool.QueueLength(ctx, MaxTasks+1)
	return min(n, MaxTasks+1), err
}
