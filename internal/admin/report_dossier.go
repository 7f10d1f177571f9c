package admin

import (
	"cmp"
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/pg"
)

// Dossier is what lies behind a deposit order, on every side of it.
type Dossier struct {
	db.DossierOrderRow
	Payees   []db.DossierPayeesRow
	Escrows  []db.DossierEscrowsRow
	Journal  []db.DossierJournalRow
	Postings []db.DossierPostingsRow
	Cases    []db.Case
}

// Dossier reads an order's on one snapshot.
func (s *Reports) Dossier(ctx context.Context, who actor.Actor, orderCode string) (d Dossier, err error) {
	if err := who.MustOperate(); err != nil {
		return d, err
	}
	err = s.pool.Snapshot(ctx, func(tx *pg.Tx) (err error) {
		if d.DossierOrderRow, err = tx.DossierOrder(ctx, orderCode); err != nil {
			return err
		}
		var errs [5]error
		d.Payees, errs[0] = tx.DossierPayees(ctx, d.ID)
		d.Escrows, errs[1] = tx.DossierEscrows(ctx, d.ID)
		d.Journal, errs[2] = tx.DossierJournal(ctx, d.ID)
		d.Postings, errs[3] = tx.DossierPostings(ctx, d.ID)
		d.Cases, errs[4] = tx.CaseListByOrder(ctx, d.ID)
		return cmp.Or(errs[:]...)
	})
	return d, err
}
