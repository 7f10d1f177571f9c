package partner

import (
	"context"
	"reflect"
	"strings"

	"dari/internal/actor"
	"dari/internal/admin/approval"
	"dari/internal/money"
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
	approval.Handle(approvals, view.ApprovalPartnerCreate, func(ctx context.Context, who actor.Actor, in creation) error {
		in.Terms.FallbackAccount.Value = approval.AccountOf(ctx)
		_, err := s.create(ctx, who, in.Terms, in.FirstKey)
		return err
	})
	approval.Handle(approvals, view.ApprovalPartnerLimits, func(ctx context.Context, who actor.Actor, in limitsChange) error {
		_, err := s.SetLimits(ctx, who, in.Code, in.Limits)
		return err
	})
}

type creation struct {
	Terms    ChangedPartner `json:"terms"`
	FirstKey keyDraft       `json:"firstKey"`
}

// creationRequest waits if the new partner could withdraw more than the usual limit, since its maker is shown its key.
func creationRequest(terms ChangedPartner, first keyDraft, usual money.USDT) approval.Request {
	limit := terms.WithdrawalReviewUSDT.Value
	r := approval.Request{
		Kind: view.ApprovalPartnerCreate, Account: terms.FallbackAccount.Value, Secret: first.text, Waived: limit == nil || *limit <= usual,
	}
	terms.FallbackAccount.Value = nil // the approval keeps it encrypted
	r.Args = creation{terms, first}
	for _, term := range actor.Changes(nil, terms) {
		if string(term.To) != "null" {
			r.Details = append(r.Details, view.Detail{Name: term.Field, Value: strings.Trim(string(term.To), `"`)})
		}
	}
	return r
}

type limitsChange struct {
	Code   string    `json:"code"`
	Limits NewLimits `json:"limits"`
}

// limitsRequest waits if it loosens the limit on selling, which is all that bounds a key with the scope trade.
func limitsRequest(change limitsChange, before, after view.Limits) approval.Request {
	r := approval.Request{Kind: view.ApprovalPartnerLimits, Subject: change.Code, Args: change, Details: []view.Detail{{Name: "Partner", Value: change.Code}}}
	r.Changed(before, after)
	r.Waived = before.SellDailyKRW == nil || (after.SellDailyKRW != nil && *after.SellDailyKRW <= *before.SellDailyKRW)
	return r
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
