package api

import (
	"context"
	"errors"
	"net/http"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"dari/internal/actor"
	"dari/internal/admin/approval"
	"dari/internal/audit"
	"dari/internal/fault"
	"dari/internal/view"
)

func (s *server) controlRoutes() {
	halted := func(ctx context.Context, who actor.Actor, _ string) (view.Halt, error) {
		return s.Operators.Halted(ctx, who)
	}
	handle(s, route{who: forOperator, at: "GET /halt", id: "getHalt", summary: "See whether Dari is halted"}, onCaller(s.Operators.Halted))
	post(s, route{
		who: forOperator, at: "POST /halt", id: "halt", summary: "Stop new legs and withdrawals",
		doc: "It binds every process at once. Live legs still settle.",
	}, onBody(s.Operators.Halt), halted)
	post(s, route{
		who: forOperator, at: "POST /resume", id: "resume", summary: "End the halt", waits: true,
		doc: "If Dari halted by itself, this waits for another admin.", faults: conflicts,
	}, onCaller(s.Operators.Resume), halted)

	post(s, route{
		who: forOperator, at: "POST /audit", id: "runAudit", summary: "Run the audit now",
		doc: "It reads every table, and answers when it has finished. Its result is stored even if the caller hangs up. A new violation halts Dari.",
	}, func(ctx context.Context, who actor.Actor, _ *none) (view.AuditReport, error) {
		return audit.RecordFor(context.WithoutCancel(ctx), s.Pool, who)
	}, func(ctx context.Context, _ actor.Actor, _ string) (view.AuditReport, error) {
		return audit.Latest(ctx, s.Pool)
	})

	type approvals struct {
		view.Page
		Open string `query:"open" enum:"true,false" doc:"Only those that wait, or only those that have ended."`
	}
	handle(s, route{who: forOperator, at: "GET /approvals", id: "listApprovals", summary: "List approvals, newest first"},
		func(ctx context.Context, who actor.Actor, in *approvals) (view.List[view.Approval], error) {
			return s.Approvals.List(ctx, who, map[string]*bool{"true": new(true), "false": new(false)}[in.Open], in.Page)
		})
	handle(s, route{who: forOperator, at: "GET /approvals/{code}", id: "getApproval", summary: "Get an approval"}, onCode(s.Approvals.Get))
	// The key is not registered under the approval's code, so a repeat takes that from the path.
	named := func(ctx context.Context, who actor.Actor, _ string) (view.Approval, error) {
		return s.Approvals.Get(ctx, who, callOf(ctx).r.PathValue("code"))
	}
	post(s, route{
		who: forOperator, at: "POST /approvals/{code}/approve", id: "approve", summary: "Approve, and carry out, what was asked for",
		doc:    "Nobody may approve their own, or what a user whom they issued asks. One that no longer applies is cancelled.",
		faults: []fault.Code{fault.Forbidden, fault.StateConflict, fault.Halted},
	}, onCode(s.Approvals.Approve), named)
	post(s, route{who: forOperator, at: "POST /approvals/{code}/reject", id: "reject", summary: "Reject what was asked for", faults: conflicts},
		onCodeAndBody(s.Approvals.Reject), named)
}

// waiting is the reply to a request that waits for an admin. It is an error because Huma sends an
// error in place of the route's own reply.
type waiting struct{ view.Approval }

func (waiting) GetStatus() int  { return http.StatusAccepted }
func (w waiting) Error() string { return "waiting for the approval " + w.Code }

// orWait runs a command. If that needs an approval, it asks for one, and notes it as the call's reply.
func orWait[O any](ctx context.Context, s *server, run func(context.Context) (O, error)) (O, error) {
	result, err := run(ctx)
	if needed, ok := errors.AsType[*approval.Needed](err); ok {
		err = callOf(ctx).wait(s.Approvals.Ask(ctx, needed))
	}
	return result, err
}

func (c *call) wait(a view.Approval, err error) error {
	if err == nil {
		c.waiting = &waiting{a}
	}
	return err
}

func (s *server) waitingResponse() *huma.Response {
	return &huma.Response{Description: "It waits for another admin.", Content: map[string]*huma.MediaType{
		jsonType: {Schema: s.huma.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[view.Approval](), true, "")},
	}}
}
