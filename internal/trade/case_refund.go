package trade

import (
	"cmp"
	"context"
	"strings"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/money"
	"dari/internal/view"
)

var errRefundPaid = fault.StateConflict.Because("the refund has been paid")

func (k caseFile) refundOwed() bool { return k.RefundKRW != nil && k.RefundPaidAt == nil }

// refundSent reports whether the payee has said that all of a case's refund is sent.
func refundSent(kase db.Case) bool {
	return kase.RefundKRW != nil && kase.RefundSentKRW == *kase.RefundKRW
}

// SeenRefund guards a step against a correction that its caller has not seen.
type SeenRefund struct {
	SeenKRW *view.Won `json:"seenKrw,omitempty" doc:"The refund as you last saw it, or 0 for none. If it is no longer that, the step is refused."`
}

func (in SeenRefund) check(k caseFile) error {
	if now := orZero(k.RefundKRW); in.SeenKRW != nil && int64(*in.SeenKRW) != now {
		return fault.StateConflict.Because("the refund has been corrected to %s won", money.FormatKRW(now))
	}
	return nil
}

// onRefund runs one side's step on a case that has a refund.
func (s *Service) onRefund(ctx context.Context, who actor.Actor, code string, side db.CaseSide, fn func(*work, *caseFile) error) (view.CaseDetail, error) {
	return s.onCaseDetail(ctx, who, code, func(w *work, k *caseFile) error {
		switch {
		case !k.speaksFor(side):
			return fault.Forbidden.Because("this step of a refund is the other side's")
		case k.RefundKRW == nil:
			return fault.StateConflict.Because("no refund was ruled")
		}
		return fn(w, k)
	})
}

// changeRefund takes the result of one of a refund's transitions, and announces it.
func (w *work) changeRefund(k *caseFile) func(db.Case, error) error {
	return func(row db.Case, err error) error {
		if err := replace(&k.Case)(row, err); err != nil {
			return err
		}
		return w.touchCase(k.order, k.card, &k.Case)
	}
}

// RefundAccount is where the buyer wants a refund.
type RefundAccount struct {
	BankCode      string `json:"bankCode" example:"0088"`
	AccountNumber string `json:"accountNumber" example:"110-123-456789"`
	HolderName    string `json:"holderName,omitempty" doc:"It must be the order's payerName, which is the default." example:"김민수"`
}

// SetRefundAccount is the buyer's side saying whom to pay. Won go back only to the name that they came
// from, so that a refund cannot pass a stranger's money on to the buyer.
func (s *Service) SetRefundAccount(ctx context.Context, who actor.Actor, code string, in RefundAccount) (view.CaseDetail, error) {
	var f form
	account := view.Account{
		BankCode:      f.Clean("bankCode", in.BankCode, input.BankCode),
		AccountNumber: f.Clean("accountNumber", in.AccountNumber, input.AccountNumber),
	}
	holder := f.Optional("holderName", in.HolderName, input.Name)
	if f.Err() != nil {
		return view.CaseDetail{}, f.Err()
	}
	return s.onRefund(ctx, who, code, db.CaseSideBUYER, func(w *work, k *caseFile) error {
		account.HolderName = k.order.PayerName
		if !sameName(cmp.Or(holder, account.HolderName), account.HolderName) {
			return fault.Field("holderName", "must be the payer's name")
		}
		if err := w.mayNameAccount(*k); err != nil {
			return err
		}
		id, err := w.vault.SaveAccount(w.ctx, w.tx, account)
		switch {
		case err != nil, id == orZero(k.RefundAccountID):
			return err
		case k.RefundPaidAt != nil:
			return errRefundPaid
		case refundSent(k.Case):
			return fault.StateConflict.Because("the payee has sent the refund")
		}
		who.Record(w.tx, "case.refund_account", code, "")
		return w.changeRefund(k)(w.tx.RefundSetAccount(w.ctx, db.RefundSetAccountParams{ID: k.ID, AccountID: &id}))
	})
}

// mayNameAccount leaves it to the operator where won came in another name than the buyer's. They may be a
// victim's, whom a swindler had pay for the order.
func (w *work) mayNameAccount(k caseFile) error {
	otherName, err := w.tx.CardPaidInOtherName(w.ctx, k.card.lead().ID)
	if err != nil || !otherName || k.who.Role == actor.Operator {
		return err
	}
	refusal := fault.StateConflict.Because("the bank shows the payment in another name, so only the operator can say where it goes back to")
	refusal.Field = "accountNumber"
	return refusal
}

func sameName(a, b string) bool {
	return strings.EqualFold(strings.ReplaceAll(a, " ", ""), strings.ReplaceAll(b, " ", ""))
}

// MarkRefundSent is the payee's word. The refund stays owed until somebody else marks it paid.
func (s *Service) MarkRefundSent(ctx context.Context, who actor.Actor, code string, in SeenRefund) (view.CaseDetail, error) {
	return s.onRefund(ctx, who, code, db.CaseSideSELLER, func(w *work, k *caseFile) error {
		if err := in.check(*k); err != nil || refundSent(k.Case) || k.RefundPaidAt != nil {
			return err
		}
		who.Record(w.tx, "case.refund_sent", code, "")
		return w.changeRefund(k)(w.tx.RefundMarkSent(w.ctx, k.ID))
	})
}

// MarkRefundPaid takes a refund off the list of those owed, on the word of the buyer's side or the operator.
func (s *Service) MarkRefundPaid(ctx context.Context, who actor.Actor, code string, in SeenRefund) (view.CaseDetail, error) {
	return s.onRefund(ctx, who, code, db.CaseSideBUYER, func(w *work, k *caseFile) error {
		if err := in.check(*k); err != nil || k.RefundPaidAt != nil {
			return err
		}
		who.Record(w.tx, "case.refund_paid", code, "")
		return w.changeRefund(k)(w.tx.RefundMarkPaid(w.ctx, k.ID))
	})
}

// RefundCorrection replaces the figures of a case that has ended.
type RefundCorrection struct {
	RefundKRW   view.Won  `json:"refundKrw" doc:"The whole refund of this case. Zero removes it."`
	ReceivedKRW *view.Won `json:"receivedKrw,omitempty" doc:"All the won that this case records, if that changes too."`
	Reason      string    `json:"reason,omitempty" doc:"For the log."`
	SeenRefund
}

type refundFigures struct {
	ReceivedKRW int64 `json:"receivedKrw"`
	RefundKRW   int64 `json:"refundKrw"`
}

func (k caseFile) figures() refundFigures {
	return refundFigures{orZero(k.ReceivedKRW), orZero(k.RefundKRW)}
}

// CorrectRefund changes, adds or removes a refund that has not been paid. It moves no USDT.
func (s *Service) CorrectRefund(ctx context.Context, who actor.Actor, code string, in RefundCorrection) (view.CaseDetail, error) {
	var f form
	f.Refuse(who.MustOperate())
	f.figure("refundKrw", &in.RefundKRW)
	f.figure("receivedKrw", in.ReceivedKRW)
	reason := f.Text("reason", in.Reason, maxReasonRunes)
	if f.Err() != nil {
		return view.CaseDetail{}, f.Err()
	}
	return s.onCaseDetail(ctx, who, code, func(w *work, k *caseFile) error {
		before, refund := k.figures(), int64(in.RefundKRW)
		if k.Resolution != nil && refund == before.RefundKRW && (in.ReceivedKRW == nil || int64(*in.ReceivedKRW) == before.ReceivedKRW) {
			return nil
		}
		if err := cmp.Or(in.check(*k), k.mayOwe(refund)); err != nil {
			return err
		}
		p := db.RefundCorrectParams{ID: k.ID, ReceivedKRW: (*int64)(in.ReceivedKRW), RefundKRW: refund}
		if err := w.changeRefund(k)(w.tx.RefundCorrect(w.ctx, p)); err != nil {
			return err
		}
		who.RecordChange(w.tx, "case.refund_correct", code, reason, before, k.figures())
		return w.checkCorrected(k.card, refund)
	})
}

// mayOwe says why a case's refund cannot become this much, if it cannot.
func (k caseFile) mayOwe(krw int64) error {
	switch resolution := orZero(k.Resolution); {
	case k.Kind == db.CaseKindFRAUDREPORT:
		return fault.NotFound
	case resolution == "":
		return fault.StateConflict.Because("it is still open, so give the refund with the ruling")
	case k.RefundPaidAt != nil:
		return errRefundPaid
	case krw < k.RefundSentKRW:
		return fault.StateConflict.Because("the payee has sent %s won of it", money.FormatKRW(k.RefundSentKRW))
	case resolution == db.CaseResolutionREJECTED && krw > 0:
		return errRejectedRefund
	case resolution == db.CaseResolutionREFUNDED && krw == 0:
		return errNoRefund
	}
	return nil
}

// checkCorrected names the figure for which cards_covered would refuse the commit.
func (w *work) checkCorrected(c card, refund int64) error {
	t, err := w.tx.CardTotals(w.ctx, c.lead().ID)
	switch lacking := t.PaidKRW + t.RefundKRW - t.ReceivedKRW; {
	case err != nil, lacking <= 0:
		return err
	case lacking > refund:
		return fault.Field("receivedKrw", "is %s won too little for what the card has settled and refunded", money.FormatKRW(lacking))
	default:
		return errRefundBeyond(refund - lacking)
	}
}
