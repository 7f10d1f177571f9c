package trade

import (
	"cmp"
	"context"
	"slices"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin/approval"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/ledger"
	"dari/internal/pg"
	"dari/internal/settings"
	"dari/internal/view"
)

// NewFraudReport says why a payment that a seller took is now in doubt.
type NewFraudReport struct {
	Reason string `json:"reason" doc:"Every party reads it, the buyer too." example:"이 입금 때문에 계좌가 지급정지됐어요."`
}

// ReportFraud opens a report on a P2P leg that was paid, for its seller, their partner or the operator.
// It blocks the buyer, and holds what it can of the leg's USDT. While one is open, that one is returned.
func (s *Service) ReportFraud(ctx context.Context, who actor.Actor, legCode string, in NewFraudReport) (view.Case, error) {
	var f form
	reason := f.Text("reason", in.Reason, maxReasonRunes)
	if f.Require(reason != "", "reason", input.ErrEmpty.Error()); f.Err() != nil {
		return view.Case{}, f.Err()
	}
	var code string
	err := s.run(ctx, func(w *work) error {
		pg.RegisterKey(w.ctx, w.tx, legCode)
		d, err := w.lockOrderOfLeg(legCode)
		if err != nil {
			return err
		}
		c, err := d.cardOf(legCode)
		if err != nil || !d.sidesOf(who, card{c.leg(legCode)}).payee {
			return fault.NotFound
		}
		if err := w.loadCases(d); err != nil {
			return err
		}
		c = card{c.leg(legCode)}
		kase := d.latestCase(c, db.CaseKindFRAUDREPORT)
		if kase == nil || kase.Resolution != nil {
			if err := w.mayReport(who, d, c.lead(), kase); err != nil {
				return err
			}
			if kase, err = w.openReport(who, d, c, reason); err != nil {
				return err
			}
		}
		code = kase.Code
		pg.RedirectKey(w.ctx, w.tx, code)
		return nil
	})
	if err != nil {
		return view.Case{}, err
	}
	return s.Case(ctx, who, code)
}

// mayReport keeps reports from being used to freeze a rival. last is the leg's earlier report, if it had one.
func (w *work) mayReport(who actor.Actor, d *depositOrder, l *db.Leg, last *db.Case) error {
	switch {
	case l.Type != db.LegTypeP2P || l.PaidKRW == 0:
		return fault.StateConflict.Because("only a leg that paid a seller can be reported")
	case last != nil && (*last.Resolution == db.CaseResolutionRETURNED || who.Role != actor.Operator):
		return fault.StateConflict.Because("its report has already ended as %s", *last.Resolution)
	case who.Role == actor.Operator:
		return nil
	case d.reached(new(cmp.Or(l.ClaimedAt, l.ClosedAt).Add(settings.Seconds(w.cfg.FraudReportSeconds)))):
		return fault.ReportLimit.Because("the leg was paid too long ago; ask the operator")
	}
	pg.Queue(w.tx, (*db.Queries).FraudReportLock, who.PartnerID)
	count, err := w.tx.FraudReportCount(w.ctx, db.FraudReportCountParams{PartnerID: who.PartnerID, MemberID: *l.MemberID})
	tooMany := (who.Role == actor.Seller && count.BySeller >= w.cfg.SellerReportLimit) ||
		(who.PartnerID != d.PartnerID && count.ByPartner >= w.cfg.PartnerReportLimit)
	if err == nil && tooMany {
		err = fault.ReportLimit.Because("too many reports are open or were lately dismissed; ask the operator")
	}
	return err
}

func (w *work) openReport(who actor.Actor, d *depositOrder, c card, reason string) (*db.Case, error) {
	source := db.CaseSourceSELLER
	if who.Role == actor.Operator {
		source = db.CaseSourceOPERATOR
	}
	if err := w.openCase(d, c, db.CaseKindFRAUDREPORT, source, reason); err != nil {
		return nil, err
	}
	kase := d.pending[len(d.pending)-1].kase
	who.Record(w.tx, "fraud_report.open", kase.Code, c.lead().Code)
	pg.Queue(w.tx, (*db.Queries).FraudReportBlockBuyer, kase.ID)

	buyers := ledger.Partition{PartnerID: d.PartnerID, Network: d.Network}
	free, err := ledger.Available(w.ctx, w.tx, buyers)
	if err != nil {
		return nil, err
	}
	held := min(c.lead().PaidUSDT, free[buyers])
	w.lines = append(w.lines, ledger.Line{Partition: buyers, Held: held})
	return kase, replace(kase)(w.tx.FraudReportHold(w.ctx, db.FraudReportHoldParams{ID: kase.ID, HeldUSDT: held}))
}

// ReportRuling is the operator's decision on a fraud report.
type ReportRuling struct {
	Resolution db.CaseResolution `json:"resolution" enum:"RETURNED,DISMISSED" doc:"RETURNED moves the leg's USDT back to the seller's partner, and gives the buyer's partner its fee back."`
	Memo       string            `json:"memo,omitempty" doc:"For operators only. No partner, buyer or seller ever sees it."`
}

// NamedReportRuling is a [ReportRuling] as it waits for a second admin.
type NamedReportRuling struct {
	Code string `json:"code"`
	ReportRuling
}

// ResolveReport ends a fraud report, which frees its hold and its buyer. The leg stays as it is. Repeating
// a ruling returns the case; any other is a conflict.
func (s *Service) ResolveReport(ctx context.Context, who actor.Actor, code string, in ReportRuling) (view.Case, error) {
	var f form
	if allowed := resolutions[db.CaseKindFRAUDREPORT]; !slices.Contains(allowed, in.Resolution) {
		f.Refuse(fault.Field("resolution", "must be one of %v", allowed))
	}
	if in.Memo = f.Text("memo", in.Memo, maxReasonRunes); f.Err() != nil {
		return view.Case{}, f.Err()
	}
	return s.onCase(ctx, who, code, func(w *work, k caseFile) error {
		switch {
		case !k.mayRule(db.CaseKindFRAUDREPORT):
			return fault.NotFound
		case k.Resolution != nil && *k.Resolution == in.Resolution:
			return nil
		case k.Resolution != nil:
			return fault.StateConflict.Because("it has already ended as %s", *k.Resolution)
		}
		d, kase := k.order, &k.Case
		err := replace(kase)(w.tx.FraudReportEnd(ctx, db.FraudReportEndParams{ID: k.ID, Resolution: &in.Resolution, Author: who.String(), Memo: in.Memo}))
		if err != nil {
			return err
		}
		who.Record(w.tx, "case.rule", code, string(in.Resolution))
		w.announceEnd(d, k.card, kase)
		w.lines = append(w.lines, ledger.Line{Partition: ledger.Partition{PartnerID: d.PartnerID, Network: d.Network}, Held: -kase.HeldUSDT})
		if in.Resolution == db.CaseResolutionDISMISSED {
			return nil
		}
		return w.returnLeg(who, d, k.card.lead(), NamedReportRuling{code, in})
	})
}

// returnLeg posts the opposite of a leg's entries, under its report's code. No bank row stands behind
// that, so it counts toward what one operator may move alone.
func (w *work) returnLeg(who actor.Actor, d *depositOrder, l *db.Leg, ruling NamedReportRuling) error {
	err := approval.Spend(w.ctx, w.tx, who, approval.Request{
		Kind: view.ApprovalFraudReturn, Subject: ruling.Code, Args: ruling,
		Details: []view.Detail{{Name: "Deposit order", Value: d.Code}, {Name: "Amount", Value: l.PaidUSDT.String() + " USDT"}},
	}, ruling.Code, l.PaidUSDT)
	if err != nil {
		return err
	}
	sold, err := w.tx.WithdrawOrderGet(w.ctx, *l.WithdrawOrderCode)
	opposite := map[db.EntryType]db.EntryType{db.EntryTypeCREDIT: db.EntryTypeDEBIT, db.EntryTypeDEBIT: db.EntryTypeCREDIT, db.EntryTypeFEE: db.EntryTypeFEE}
	for _, line := range legLines(d, l) {
		line.Fact, line.Type, line.Amount = ruling.Code, opposite[line.Type], -line.Amount
		w.lines = append(w.lines, line)
	}
	w.referDebits(sold)
	return err
}
