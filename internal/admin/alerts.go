package admin

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/pg"
	"dari/internal/view"
)

// Alerts lists the open alerts, or else the resolved ones, newest first.
func (s *Operators) Alerts(ctx context.Context, who actor.Actor, open bool, page view.Page) (view.List[view.Alert], error) {
	before, err := position(who, page.Before)
	if err != nil {
		return view.List[view.Alert]{}, err
	}
	rows, err := s.pool.AlertList(ctx, db.AlertListParams{Open: open, Before: before, RowLimit: page.Rows()})
	return view.NewList(page, rows, showAlert), err
}

// Alert shows an alert.
func (s *Operators) Alert(ctx context.Context, who actor.Actor, code string) (view.Alert, error) {
	if err := who.MustOperate(); err != nil {
		return view.Alert{}, err
	}
	row, err := s.pool.AlertGet(ctx, code)
	_, shown := showAlert(row)
	return shown, err
}

// ResolveAlert closes an alert, so that the same trouble can raise a new one.
func (s *Operators) ResolveAlert(ctx context.Context, who actor.Actor, code string) (view.Alert, error) {
	var row db.Alert
	err := s.command(ctx, who, "alert.resolve", code, "", func(tx *pg.Tx) (err error) {
		row, err = tx.AlertResolve(ctx, code)
		return err
	})
	_, shown := showAlert(row)
	return shown, err
}

func showAlert(a db.Alert) (int64, view.Alert) {
	var version int32 = 1
	if a.ResolvedAt != nil {
		version = 2
	}
	return a.ID, view.Alert{
		Code: a.Code, Version: version, Kind: view.AlertKind(a.Kind), Subject: a.Subject, Message: a.Message,
		ResolvedAt: a.ResolvedAt, CreatedAt: a.CreatedAt,
	}
}
