package trade

import (
	"cmp"
	"context"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/view"
)

// CaseFilter narrows a list of cases. Its zero value lists them all.
type CaseFilter struct {
	Kind db.CaseKind
	Open bool
	// RefundOwed lists the ended cases, of both kinds, whose refund has not been marked paid.
	RefundOwed bool
}

// Cases lists the cases of the operator, a partner or a seller, newest first.
func (s *Service) Cases(ctx context.Context, who actor.Actor, filter CaseFilter, page view.Page) (list view.List[view.Case], err error) {
	p := db.CaseListParams{
		PartnerID: who.PartnerID, MemberID: who.MemberID, OnlyOpen: filter.Open && !filter.RefundOwed, RefundOwed: filter.RefundOwed,
		Kinds: []string{string(db.CaseKindDISPUTE), string(db.CaseKindCLAIM), string(db.CaseKindFRAUDREPORT)}, RowLimit: page.Rows(),
	}
	if filter.Kind != "" {
		p.Kinds = []string{string(filter.Kind)}
	}
	if who.Role != actor.Operator && who.Role != actor.Partner && who.Role != actor.Seller {
		return list, fault.Forbidden.Because("a buyer's cases are named on the order's cards")
	}
	if p.Before, err = page.Before(); err != nil {
		return list, err
	}
	return s.listCases(ctx, who, page, func(q *db.Queries) ([]db.CaseListRow, error) { return q.CaseList(ctx, p) })
}

// CasesOfUser lists the cases of one of who's partner's users, as buyer or as seller, newest first.
func (s *Service) CasesOfUser(ctx context.Context, who actor.Actor, userID string, page view.Page) (list view.List[view.Case], err error) {
	p := db.PersonListCasesParams{PartnerID: who.PartnerID, PartnerUserID: userID, RowLimit: page.Rows()}
	if p.Before, err = page.Before(); err != nil {
		return list, err
	}
	return s.listCases(ctx, who, page, func(q *db.Queries) (rows []db.CaseListRow, err error) {
		found, err := q.PersonListCases(ctx, p)
		for _, row := range found {
			rows = append(rows, db.CaseListRow(row))
		}
		return rows, err
	})
}

// listCases shows the cases that find returns, with their legs as they were at that moment.
func (s *Service) listCases(ctx context.Context, who actor.Actor, page view.Page, find func(*db.Queries) ([]db.CaseListRow, error)) (list view.List[view.Case], err error) {
	err = s.snapshot(ctx, func(w *work) error {
		rows, err := find(w.tx.Queries)
		orders := map[int64]*depositOrder{}
		for _, row := range rows {
			orders[row.DepositOrder.ID] = newDepositOrder(row.DepositOrder, time.Time{})
		}
		if err = cmp.Or(err, w.loadHistories(orders)); err != nil {
			return err
		}
		list = view.NewList(page, rows, func(row db.CaseListRow) (int64, view.Case) {
			d := orders[row.DepositOrder.ID]
			kase, c := d.caseNamed(row.Case.Code)
			return kase.ID, d.showCaseTo(who, kase, c)
		})
		return nil
	})
	return list, err
}
