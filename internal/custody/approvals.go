package custody

import (
	"context"

	"dari/internal/actor"
	"dari/internal/admin/approval"
	"dari/internal/view"
)

// withCode is the arguments of a command on one object, as its approval stores them.
type withCode[T any] struct {
	Code    string `json:"code"`
	Request T      `json:"request"`
}

// HandleApprovals says what follows the decision on each of this package's kinds of approval.
func (s *Service) HandleApprovals(approvals *approval.Service) {
	approval.HandleReview(approvals, view.ApprovalWithdrawal, withdrawalReview)
	approval.HandleReview(approvals, view.ApprovalTrustedAddress, trustedAddressReview)
	handle(approvals, view.ApprovalAddWalletAddress, s.AddAddress)
	handle(approvals, view.ApprovalRemoveWalletAddress, s.RemoveAddress)
	handle(approvals, view.ApprovalRecordDelivery, s.RecordDelivery)
	handle(approvals, view.ApprovalAnnounceOutflow, s.Announce)
	handle(approvals, view.ApprovalExplainOutflow, func(ctx context.Context, who actor.Actor, args withCode[Explanation]) (view.WalletTransfer, error) {
		return s.Explain(ctx, who, args.Code, args.Request)
	})
}

func handle[A, R any](approvals *approval.Service, kind view.ApprovalKind, command func(context.Context, actor.Actor, A) (R, error)) {
	approval.Handle(approvals, kind, func(ctx context.Context, who actor.Actor, args A) error {
		_, err := command(ctx, who, args)
		return err
	})
}
