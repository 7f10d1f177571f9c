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
// case that still has time.
const (
	Critical Urgency = iota
	Overdue
	Degraded
	Waiting
)

func (u Urgency) String() string { return [...]string{"CRITICAL", "OVERDUE", "DEGRADED", "WAITING"}[u] }

var degrading = []view.AlertKind{
	view.AlertAdvertiserFailing, view.AlertBankOutage, view.AlertLPDown, view.AlertOperatorChatFailing, view.AlertPoolLocked, view.AlertRateStale,
	view.AlertWithdrawalStuck,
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
		task := Task{Urgency: Critical, Alert: &a, by: a.CreatedAt}
		if slices.Contains(degrading, view.AlertKind(a.Kind)) {
			task.Urgency = Degraded
		}
		tasks = append(tasks, task)
	}
	slices.SortFunc(tasks, func(a, b Task) int { return cmp.Or(cmp.Compare(a.Urgency, b.Urgency), a.by.Compare(b.by)) })
	return tasks[:min(len(tasks), MaxTasks)], err
}

// QueueLength counts the queue, up to one more than [MaxTasks].
func (s *Reports) QueueLength(ctx context.Context) (int64, error) {
	n, err := s.pool.QueueLength(ctx, MaxTasks+1)
	return min(n, MaxTasks+1), err
}
