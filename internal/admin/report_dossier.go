package admin

import (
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
	err = s.pool.Tx(ctx, func(tx *pg.Tx) (err error) {
		tx.Snapshot()
		d.DossierOrderRow, err = tx.DossierOrder(ctx, orderCode)
		pg.Collect(tx, &d.Payees, tx.DossierPayees, d.ID)
		pg.Collect(tx, &d.Escrows, tx.DossierEscrows, d.ID)
		pg.Collect(tx, &d.Journal, tx.DossierJournal, d.ID)
		pg.Collect(tx, &d.Postings, tx.DossierPostings, d.ID)
		pg.Collect(tx, &d.Cases, tx.CaseListByOrder, d.ID)
		return err
	})
	return d, err
}
