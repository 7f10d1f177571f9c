package trade

import (
	"context"
	"slices"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/view"
)

// Ruling is the operator's decision on a dispute or a claim.
type Ruling struct {
	Resolution  db.CaseResolution `json:"resolution" enum:"CONFIRM,CANCEL,SETTLED,REFUNDED,REJECTED" doc:"CONFIRM or CANCEL for a dispute; SETTLED, REFUNDED or REJECTED for a claim."`
	Memo        string            `json:"memo,omitempty" doc:"For operators only. No partner, buyer or seller ever sees it."`
	ReceivedKRW *view.Won         `json:"receivedKrw,omitempty" doc:"The won that arrived, and that no earlier case of the card recorded. CONFIRM and SETTLED settle this much, up to the card's total. It defaults to that total, or on a claim to what the bank has shown, or for CANCEL to refundKrw, but must be given once an earlier case has recorded any."`
	RefundKRW   *view.Won         `json:"refundKrw,omitempty" doc:"What the payee owes the buyer. With CONFIRM and SETTLED it is the won beyond the card's total, and with REFUNDED all of them unless given."`
	// The console passes back what its preview showed, so that a ruling never moves anything else.
	SeenSettledKRW, SeenRefundKRW *view.Won `json:"-"`
}

var resolutions = map[db.CaseKind][]db.CaseResolution{
	db.CaseKindDISPUTE:     {db.CaseResolutionCONFIRM, db.CaseResolutionCANCEL},
	db.CaseKindCLAIM:       {db.CaseResolutionSETTLED, db.CaseResolutionREFUNDED, db.CaseResolutionREJECTED},
	db.CaseKindFRAUDREPORT: {db.CaseResolutionRETURNED, db.CaseResolutionDISMISSED},
}

// clean checks what can be checked without the case.
func (in Ruling) clean(kind db.CaseKind) (Ruling, error) {
	var f form
	if !slices.Contains(resolutions[kind], in.Resolution) {
		f.Refuse(fault.Field("resolution", "must be one of %v", resolutions[kind]))
	}
	in.Memo = f.Text("memo", in.Memo, maxReasonRunes)
	f.figure("receivedKrw", in.ReceivedKRW)
	f.figure("refundKrw", in.RefundKRW)
	return in, f.Err()
}

func (k caseFile) mayRule(kind db.CaseKind) bool {
	return k.who.Role == actor.Operator && k.Kind == kind
}

// planRuling makes every check of a ruling but that of funds, and works out what it would move. It writes nothing.
func (w *work) planRuling(k caseFile, in Ruling) (view.RulingPlan, error) {
	d, c := k.order, k.card
	switch {
	case k.Resolution != nil:
		return view.RulingPlan{}, fault.StateConflict.Because("it has already ended as %s", *k.Resolution)
	case k.Kind == db.CaseKindDISPUTE && c.fromLP() && !d.reached(&k.DueAt):
		return view.RulingPlan{}, fault.RulingNotDue.Because("the liquidity provider rules on its own legs until the dispute is overdue")
	}
	totals, err := w.tx.CardTotals(w.ctx, c.lead().ID)
	if err == nil && totals.ReceivedKRW == 0 {
		in, err = w.withBankFigure(k, in)
	}
	if err != nil {
		return view.RulingPlan{}, err
	}
	plan, err := in.divide(totals)
	for i, krw := range c.split(plan.SettledKRW) {
		if c[i].Rate > 0 {
			usdt := c[i].Rate.USDT(krw)
			plan.USDT, plan.FeeUSDT = plan.USDT+usdt, plan.FeeUSDT+usdt.Fee(d.FeeBps)
		}
	}
	if c.live() && c.lead().Type == db.LegTypeP2P {
		plan.BackOnSaleKRW = totals.AmountKRW - plan.SettledKRW
	}
	return plan, err
}

// withBankFigure gives a ruling that upholds a claim, and names no figure, the won that the bank has shown for the
// card. The card's total would pay too much for a short deposit, and lose a second one.
func (w *work) withBankFigure(k caseFile, in Ruling) (Ruling, error) {
	if in.ReceivedKRW != nil || (in.Resolution != db.CaseResolutionSETTLED && in.Resolution != db.CaseResolutionREFUNDED) {
		return in, nil
	}
	cards, err := w.tx.BankCardListStanding(w.ctx, []string{k.card.lead().Code})
	if len(cards) > 0 && cards[0].SeenKRW > 0 {
		in.ReceivedKRW = new(view.Won(cards[0].SeenKRW))
	}
	return in, err
}

// PreviewRuling says what [Service.Rule] would move.
func (s *Service) PreviewRuling(ctx context.Context, who actor.Actor, kind db.CaseKind, code string, in Ruling) (plan view.RulingPlan, err error) {
	if in, err = in.clean(kind); err != nil {
		return plan, err
	}
	err = s.readCase(ctx, who, code, func(w *work, k caseFile) (err error) {
		if !k.mayRule(kind) {
			return fault.NotFound
		}
		plan, err = w.planRuling(k, in)
		return err
	})
	return plan, err
}

// Rule ends a case of the given kind. Repeating a ruling with the same figures returns the case; any other is a conflict.
func (s *Service) Rule(ctx context.Context, who actor.Actor, kind db.CaseKind, code string, in Ruling) (view.Case, error) {
	in, err := in.clean(kind)
	if err != nil {
		return view.Case{}, err
	}
	return s.onCase(ctx, who, code, func(w *work, k caseFile) error {
		if !k.mayRule(kind) {
			return fault.NotFound
		}
		if k.Resolution != nil && in.Resolution == *k.Resolution {
			return w.checkRepeat(k, in)
		}
		plan, err := w.planRuling(k, in)
		if err != nil {
			return err
		}
		if in.SeenSettledKRW != nil && (int64(*in.SeenSettledKRW) != plan.SettledKRW || int64(orZero(in.SeenRefundKRW)) != plan.RefundKRW) {
			return fault.StateConflict.Because("the card's won have changed since the preview, so look at it again")
		}
		if err := w.allowRuling(k, in, plan); err != nil {
			return err
		}
		p := db.CaseRuleParams{ID: k.ID, Author: who.String(), Memo: in.Memo, ReceivedKRW: plan.ReceivedKRW, RefundKRW: plan.RefundKRW}
		pg.Queue(w.tx, (*db.Queries).CaseRule, p)
		who.Record(w.tx, "case.rule", code, string(in.Resolution))
		return w.carryOut(k.order, k.card, plan)
	})
}

// checkRepeat accepts a ruling on a case that ended with its resolution, if an operator ruled just this.
func (w *work) checkRepeat(k caseFile, in Ruling) error {
	asShown, err := w.withBankFigure(k, in)
	if err != nil {
		return err
	}
	ruled, err := w.tx.CaseWasRuled(w.ctx, k.ID)
	switch {
	case err != nil:
		return err
	case !ruled:
		return fault.StateConflict.Because("it has already ended as %s", *k.Resolution)
	case !in.repeats(k.Case, k.card.terms().krw) && !asShown.repeats(k.Case, k.card.terms().krw):
		return fault.StateConflict.Because("it has already been ruled on, with other figures")
	}
	return nil
}

func (w *work) carryOut(d *depositOrder, c card, plan view.RulingPlan) (err error) {
	switch plan.Resolution {
	case db.CaseResolutionCANCEL:
		return w.abandon(d, c, db.LegStatusCANCELLED)
	case db.CaseResolutionCONFIRM:
		err = w.settleWon(d, c, db.SettledByRULING, plan.SettledKRW)
	case db.CaseResolutionSETTLED:
		if err = w.resolveCase(d, c, plan.Resolution); err == nil {
			err = w.payClaim(d, c, plan.SettledKRW)
		}
	default:
		return w.resolveCase(d, c, plan.Resolution)
	}
	if err != nil {
		return err
	}
	return w.takeBackDeliveries(c)
}
