package trade

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/view"
)

// Ruling is the operator's decision on a dispute or a claim.
type Ruling struct {
	Resolution  db.CaseResolution `json:"resolution" enum:"CONFIRM,CANCEL,SETTLED,REFUNDED,REJECTED" doc:"CONFIRM or CANCEL for a dispute; SETTLED, REFUNDED or REJECTED for a claim."`
	Memo        string            `json:"memo,omitempty" doc:"For operators only. No partner, buyer or seller ever sees it."`
	ReceivedKRW *view.Won         `json:"receivedKrw,omitempty" doc:"The won that really arrived, if not the card's amount."`
	RefundKRW   *view.Won         `json:"refundKrw,omitempty" doc:"What the payee owes the buyer. It stays listed until it is marked paid."`
}

var resolutions = map[db.CaseKind][]db.CaseResolution{
	db.CaseKindDISPUTE: {db.CaseResolutionCONFIRM, db.CaseResolutionCANCEL},
	db.CaseKindCLAIM:   {db.CaseResolutionSETTLED, db.CaseResolutionREFUNDED, db.CaseResolutionREJECTED},
}

func (f *form) ruling(kind db.CaseKind, in Ruling) db.CaseRuleParams {
	const most = 1_000_000_000_000
	if !slices.Contains(resolutions[kind], in.Resolution) {
		f.Refuse(fault.Field("resolution", "must be one of %v", resolutions[kind]))
	}
	p := db.CaseRuleParams{Memo: f.Text("memo", in.Memo, maxReasonRunes), ReceivedKRW: (*int64)(in.ReceivedKRW)}
	if in.RefundKRW != nil && *in.RefundKRW != 0 {
		p.RefundKRW = (*int64)(in.RefundKRW)
	}
	for field, krw := range map[string]*int64{"receivedKrw": p.ReceivedKRW, "refundKrw": p.RefundKRW} {
		if krw != nil && (*krw < 0 || *krw > most) {
			f.Refuse(fault.Field(field, "must be from 0 to %d", most))
		}
	}
	return p
}

// Rule ends a case of the given kind. Repeating a ruling returns the case; any other is a conflict.
func (s *Service) Rule(ctx context.Context, who actor.Actor, kind db.CaseKind, code string, in Ruling) (view.Case, error) {
	var f form
	p := f.ruling(kind, in)
	if f.Err() != nil {
		return view.Case{}, f.Err()
	}
	return s.onCase(ctx, who, code, func(w *work, k caseFile) error {
		d, kase, c := k.order, k.Case, k.card
		switch {
		case who.Role != actor.Operator || kase.Kind != kind:
			return fault.NotFound
		case kase.Resolution != nil:
			ruled, err := w.tx.CaseWasRuled(w.ctx, kase.ID)
			if !ruled || *kase.Resolution != in.Resolution {
				return cmp.Or[error](err, fault.StateConflict.Because("it has already ended as %s", *kase.Resolution))
			}
			return nil
		case kind == db.CaseKindDISPUTE && c.fromLP() && !d.reached(&kase.DueAt):
			return fault.RulingNotDue.Because("the liquidity provider rules on its own legs until the dispute is overdue")
		}

		p.ID, p.Author = kase.ID, who.String()
		pg.Queue(w.tx, (*db.Queries).CaseRule, p)
		who.Record(w.tx, "case.rule", code, string(in.Resolution))
		return w.carryOut(d, c, in.Resolution)
	})
}

func (w *work) carryOut(d *depositOrder, c card, resolution db.CaseResolution) (err error) {
	switch resolution {
	case db.CaseResolutionCANCEL:
		return w.abandon(d, c, db.LegStatusCANCELLED)
	case db.CaseResolutionREFUNDED, db.CaseResolutionREJECTED:
		return w.resolveCase(d, c, resolution)
	case db.CaseResolutionCONFIRM:
		err = w.settle(d, c, db.SettledByRULING)
	case db.CaseResolutionSETTLED:
		if err = w.resolveCase(d, c, resolution); err == nil {
			err = w.payClaim(d, c)
		}
	}
	if err != nil {
		return err
	}
	return w.takeBackDeliveries(c)
}

// MarkRefundPaid takes a refund off the list of those owed.
func (s *Service) MarkRefundPaid(ctx context.Context, who actor.Actor, code string) (view.Case, error) {
	if err := who.MustOperate(); err != nil {
		return view.Case{}, err
	}
	return s.onCase(ctx, who, code, func(w *work, k caseFile) error {
		switch {
		case k.RefundKRW == nil:
			return fault.StateConflict.Because("no refund was ruled")
		case k.RefundPaidAt == nil:
			who.Record(w.tx, "case.refund_paid", code, "")
			return replace(k.queueUpdatedEvent())(w.tx.CaseMarkRefundPaid(ctx, k.ID))
		}
		return nil
	})
}

// SweepCases raises an alert, once, for each case that is past its time. Nothing is ruled for anyone.
func (s *Service) SweepCases(ctx context.Context) error {
	return drain(func() (more bool, err error) {
		if more, err = s.pool.CaseAnyOverdue(ctx); !more {
			return false, err
		}
		err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
			overdue, err := tx.CaseTakeOverdue(ctx, sweepBatch)
			for _, kase := range overdue {
				event.Raise(tx, event.Alert{
					Kind: view.AlertCaseOverdue, Subject: kase.Code,
					Message: "A " + strings.ToLower(string(kase.Kind)) + " is overdue, and waits for a ruling.",
				})
			}
			more = len(overdue) == sweepBatch
			return err
		})
		return more, err
	})
}
