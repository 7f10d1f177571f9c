package admin

import (
	"context"
	"slices"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin/approval"
	"dari/internal/admin/halt"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/pg"
	"dari/internal/view"
)

const maxReasonRunes = 500

// HaltRequest asks for a halt. The reason may be left out, so that nothing delays one.
type HaltRequest struct {
	Reason string `json:"reason,omitempty" doc:"For operators only." example:"The custodian reports a breach"`
}

// Halt stops new legs and withdrawals. One person is enough.
func (s *Operators) Halt(ctx context.Context, who actor.Actor, in HaltRequest) (view.Halt, error) {
	var form input.Form
	reason := form.Text("reason", in.Reason, maxReasonRunes)
	if err := form.Err(); err != nil {
		return view.Halt{}, err
	}
	err := s.command(ctx, who, "halt.begin", "", reason, func(tx *pg.Tx) error {
		halt.Begin(tx, db.HaltCausePERSON, who.String(), reason)
		return nil
	})
	return s.afterHaltChange(ctx, who, err)
}

// Resume ends the halt. If Dari halted by itself, another admin must agree.
func (s *Operators) Resume(ctx context.Context, who actor.Actor) (view.Halt, error) {
	if err := who.MustOperate(); err != nil {
		return view.Halt{}, err
	}
	err := s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, "")
		open, err := tx.HaltList(ctx)
		if err != nil || len(open) == 0 {
			return err
		}
		if slices.ContainsFunc(open, func(h db.OpenHalt) bool { return h.Cause == db.HaltCauseOUTFLOW }) {
			return fault.StateConflict.Because("USDT has left the wallet, and must be explained first")
		}
		request := approval.Request{
			Kind:   view.ApprovalResume,
			Waived: !slices.ContainsFunc(open, func(h db.OpenHalt) bool { return h.Cause != db.HaltCausePERSON }),
		}
		var ids []int64
		for _, h := range open {
			ids = append(ids, h.ID)
			request.Details = append(request.Details,
				view.Detail{Name: "Halted at", Value: h.CreatedAt.In(input.Seoul).Format(time.RFC3339Nano)},
				view.Detail{Name: "Reason", Value: h.Reason})
		}
		if err := approval.Require(ctx, tx, who, request); err != nil {
			return err
		}
		pg.Queue(tx, (*db.Queries).HaltEnd, ids)
		event.Clear(tx, view.AlertHalted, "")
		who.Record(tx, "halt.resume", "", "")
		return nil
	})
	return s.afterHaltChange(ctx, who, err)
}

func (s *Operators) afterHaltChange(ctx context.Context, who actor.Actor, err error) (view.Halt, error) {
	if err != nil {
		return view.Halt{}, err
	}
	_ = s.settings.Reload(ctx) // the change has committed; if this fails, the next reload brings it
	return s.Halted(ctx, who)
}

// Halted says whether Dari is halted, and why.
func (s *Operators) Halted(ctx context.Context, who actor.Actor) (view.Halt, error) {
	if err := who.MustOperate(); err != nil {
		return view.Halt{}, err
	}
	open, err := s.pool.HaltList(ctx)
	return view.NewHalt(open), err
}
