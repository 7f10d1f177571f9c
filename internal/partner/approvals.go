package partner

import (
	"context"
	"reflect"

	"dari/internal/actor"
	"dari/internal/admin/approval"
	"dari/internal/view"
)

// guardedTerms are those that one admin may not change alone.
var guardedTerms = []string{"fallbackAccount", "withdrawalReviewUsdt", "trustedAddressesOnly"}

// HandleApprovals registers the commands on partners that may wait for another admin.
func (s *Service) HandleApprovals(approvals *approval.Service) {
	approval.Handle(approvals, view.ApprovalPartnerKey, func(ctx context.Context, who actor.Actor, draft keyDraft) error {
		_, err := s.createKey(ctx, who, draft)
		return err
	})
	approval.Handle(approvals, view.ApprovalPartnerTerms, func(ctx context.Context, who actor.Actor, in termsChange) error {
		in.Change.FallbackAccount.Value = approval.AccountOf(ctx)
		_, err := s.Update(ctx, who, in.Code, in.Change)
		return err
	})
}

type termsChange struct {
	Code   string         `json:"code"`
	Change ChangedPartner `json:"change"`
}

// termsRequest describes a change to a partner by what it makes different.
func termsRequest(change ChangedPartner, before, after view.Partner) approval.Request {
	r := approval.Request{
		Kind: view.ApprovalPartnerTerms, Subject: after.Code, Account: change.FallbackAccount.Value,
		Details: []view.Detail{{Name: "Partner", Value: after.Code}},
	}
	change.FallbackAccount.Value = nil // the approval keeps it encrypted
	r.Args = termsChange{after.Code, change}

	r.Changed(forLog(before), forLog(after), guardedTerms...)
	// Two accounts may end alike, which is all that the details show of them.
	r.Waived = r.Waived && reflect.DeepEqual(before.FallbackAccount, after.FallbackAccount)
	return r
}
