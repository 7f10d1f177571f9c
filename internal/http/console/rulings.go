package console

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/trade"
	"dari/internal/view"
)

// rulingForm has two steps: the figures, and then what they would move, with the button that rules.
type rulingForm struct {
	Resolutions []option
	Plan        *view.RulingPlan
}

// previewField is in the second step's address, and in the form that it sends.
const previewField = "preview"

func (v *visit) resolutions(kind db.CaseKind) []option {
	if kind == db.CaseKindDISPUTE {
		return []option{
			{string(db.CaseResolutionCONFIRM), v.T("Confirm: the won arrived, so the USDT moves")},
			{string(db.CaseResolutionCANCEL), v.T("Cancel: the seller's won is unlocked")},
		}
	}
	return []option{
		{string(db.CaseResolutionSETTLED), v.T("Settle: credit the buyer at the leg's rate")},
		{string(db.CaseResolutionREFUNDED), v.T("Refunded: the payee gives the won back")},
		{string(db.CaseResolutionREJECTED), v.T("Reject: nothing was paid")},
	}
}

func (v *visit) readRuling() (trade.Ruling, error) {
	r := v.read()
	ruling := trade.Ruling{
		Resolution: db.CaseResolution(v.text("resolution")), Memo: v.text("memo"),
		ReceivedKRW: r.won("receivedKrw"), RefundKRW: r.won("refundKrw"), SeenSettledKRW: r.won("settledKrw"), SeenRefundKRW: r.won("seenKrw"),
	}
	r.Require(ruling.Resolution != "", "resolution", "must be chosen")
	return ruling, r.Err()
}

// rulingForm stays at its first step if the figures are refused.
func (s *server) rulingForm(v *visit, kase view.Case) rulingForm {
	form := rulingForm{Resolutions: v.resolutions(kase.Kind)}
	if !v.input.Has(previewField) {
		return form
	}
	ruling, err := v.readRuling()
	if err == nil {
		var plan view.RulingPlan
		if plan, err = s.Trade.PreviewRuling(v.ctx, v.who, kase.Kind, kase.Code, ruling); err == nil {
			form.Plan = &plan
		}
	}
	if err != nil && v.problem == nil {
		v.refuse(err)
	}
	return form
}

// Typed is a field as the last step sent it.
func (v *visit) Typed(name string) string { return v.text(name) }

func (s *server) rule(v *visit) error {
	ruling, err := v.readRuling()
	if err != nil {
		return err
	}
	kase, err := s.Trade.Case(v.ctx, v.who, v.code())
	if err != nil {
		return err
	}
	if kase.Resolution != nil {
		v.Done = v.T("Just this had been ruled already, so nothing was changed.")
	}
	return only(s.Trade.Rule(v.ctx, v.who, kase.Kind, kase.Code, ruling))
}

func (s *server) refundAccount(v *visit) error {
	account := trade.RefundAccount{BankCode: v.text("bankCode"), AccountNumber: v.text("accountNumber")}
	return only(s.Trade.SetRefundAccount(v.ctx, v.who, v.code(), account))
}

func (s *server) refundSent(v *visit) error { return v.stepRefund(s.Trade.MarkRefundSent) }

func (s *server) refundPaid(v *visit) error { return v.stepRefund(s.Trade.MarkRefundPaid) }

// stepRefund takes a step on the refund as the page showed it.
func (v *visit) stepRefund(step func(context.Context, actor.Actor, string, trade.SeenRefund) (view.CaseDetail, error)) error {
	r := v.read()
	seen := trade.SeenRefund{SeenKRW: r.won("seenKrw")}
	if r.Err() != nil {
		return r.Err()
	}
	return only(step(v.ctx, v.who, v.code(), seen))
}

func (s *server) correctRefund(v *visit) error {
	r := v.read()
	correction := trade.RefundCorrection{Reason: v.text("reason"), SeenRefund: trade.SeenRefund{SeenKRW: r.won("seenKrw")}}
	if krw := r.won("refundKrw"); krw != nil {
		correction.RefundKRW = *krw
	}
	if v.changed("receivedKrw") {
		correction.ReceivedKRW = r.won("receivedKrw")
	}
	if r.Err() != nil {
		return r.Err()
	}
	if !v.changed("refundKrw") && correction.ReceivedKRW == nil {
		v.Done = v.T("Nothing was changed.")
		return nil
	}
	return only(s.Trade.CorrectRefund(v.ctx, v.who, v.code(), correction))
}
