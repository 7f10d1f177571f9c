package trade

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin/approval"
	"dari/internal/money"
	"dari/internal/view"
)

type askedRuling struct {
	Kind   db.CaseKind `json:"kind"`
	Code   string      `json:"code"`
	Ruling Ruling      `json:"ruling"`
}

// HandleRulingApprovals registers the ruling that waits for another admin.
func (s *Service) HandleRulingApprovals(approvals *approval.Service) {
	approval.Handle(approvals, view.ApprovalRuling, func(ctx context.Context, who actor.Actor, asked askedRuling) error {
		_, err := s.Rule(ctx, who, asked.Kind, asked.Code, asked.Ruling)
		return err
	})
}

// allowRuling counts the USDT that a ruling moves, and that no bank row shows, against what the person may move alone.
func (w *work) allowRuling(k caseFile, in Ruling, plan view.RulingPlan) error {
	shownKRW, err := w.tx.CardShownByBank(w.ctx, k.card.lead().ID)
	if err != nil {
		return err
	}
	unproved := plan.USDT
	for i, krw := range k.card.split(min(shownKRW, plan.SettledKRW)) {
		if rate := k.card[i].Rate; rate > 0 {
			unproved -= rate.USDT(krw)
		}
	}
	won := func(krw int64) string { return money.FormatKRW(krw) + " KRW" }
	return approval.Spend(w.ctx, w.tx, k.who, approval.Request{
		Kind: view.ApprovalRuling, Subject: k.Code, Args: askedRuling{k.Kind, k.Code, in},
		Details: []view.Detail{
			{Name: "Case", Value: k.Code}, {Name: "Resolution", Value: string(plan.Resolution)},
			{Name: "Amount", Value: plan.USDT.String() + " USDT"}, {Name: "Won received", Value: won(plan.ReceivedKRW)},
			{Name: "Won settled", Value: won(plan.SettledKRW)}, {Name: "Refund", Value: won(plan.RefundKRW)}, {Name: "Memo", Value: in.Memo},
		},
	}, k.Code, unproved)
}
