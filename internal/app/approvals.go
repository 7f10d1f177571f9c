package app

import (
	"context"

	"dari/internal/actor"
	"dari/internal/admin/approval"
	"dari/internal/ledger"
	"dari/internal/rates"
	"dari/internal/trade"
	"dari/internal/view"
)

// handleApprovals has a line for each kind of approval, which says what its decision does.
func (a *App) handleApprovals() {
	a.Staff.HandleApprovals(a.Approvals)
	a.Partners.HandleApprovals(a.Approvals)
	a.Trade.HandleRulingApprovals(a.Approvals)
	a.Books.HandleApprovals(a.Approvals)
	a.Custody.HandleApprovals(a.Approvals)
	approval.Handle(a.Approvals, view.ApprovalCollectFees, func(ctx context.Context, who actor.Actor, in ledger.FeeCollection) error {
		return only(a.Books.CollectFees(ctx, who, in))
	})
	approval.Handle(a.Approvals, view.ApprovalFraudReturn, func(ctx context.Context, who actor.Actor, in trade.NamedReportRuling) error {
		return only(a.Trade.ResolveReport(ctx, who, in.Code, in.ReportRuling))
	})
	approval.Handle(a.Approvals, view.ApprovalRate, func(ctx context.Context, who actor.Actor, in rates.Acceptance) error {
		return only(rates.Accept(ctx, a.Pool, a.Settings, who, in))
	})
	approval.Handle(a.Approvals, view.ApprovalSettings, func(ctx context.Context, who actor.Actor, patch view.SettingsPatch) error {
		return only(a.Operators.UpdateSettings(ctx, who, patch))
	})
	approval.Handle(a.Approvals, view.ApprovalResume, func(ctx context.Context, who actor.Actor, _ struct{}) error {
		return only(a.Operators.Resume(ctx, who))
	})
}

// only keeps a command's error: the approver is shown the approval.
func only[T any](_ T, err error) error { return err }
