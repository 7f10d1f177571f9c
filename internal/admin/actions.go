package admin

import (
	"bytes"
	"context"
	"encoding/json"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/pg"
	"dari/internal/view"
)

// Actions lists the action log, newest first: all of it, or what concerned one subject.
func (s *Operators) Actions(ctx context.Context, who actor.Actor, subject string, page view.Page) (view.List[view.Action], error) {
	before, err := position(who, page.Before)
	if err != nil {
		return view.List[view.Action]{}, err
	}
	var rows []db.Action
	if subject == "" {
		rows, err = s.pool.ActionList(ctx, db.ActionListParams{Before: before, RowLimit: page.Rows()})
	} else {
		rows, err = s.pool.ActionListAbout(ctx, db.ActionListAboutParams{Subject: subject, Before: before, RowLimit: page.Rows()})
	}
	return view.NewList(page, rows, func(a db.Action) (int64, view.Action) {
		shown := view.Action{Actor: a.Actor, Action: a.Action, Subject: a.Subject, Detail: a.Detail, CreatedAt: a.CreatedAt}
		changes := json.NewDecoder(bytes.NewReader(a.Changes))
		changes.UseNumber()
		_ = changes.Decode(&shown.Changes) // most actions have none
		return a.ID, shown
	}), err
}

// RecordJobChange logs a request to River's dashboard, which keeps no log of its own.
func (s *Operators) RecordJobChange(ctx context.Context, who actor.Actor, request string) error {
	return s.command(ctx, who, "jobs.change", "", request, func(*pg.Tx) error { return nil })
}
