package trade

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/view"
)

// maxMessages is how many messages one side may write on one case.
const maxMessages = 100

// CaseDetail reads a case with the timeline that who may see.
func (s *Service) CaseDetail(ctx context.Context, who actor.Actor, code string) (shown view.CaseDetail, err error) {
	err = s.readCase(ctx, who, code, func(w *work, k caseFile) error { return w.loadDetail(k, &shown) })
	return shown, err
}

// OperatorCase is [Service.CaseDetail] with the memo.
func (s *Service) OperatorCase(ctx context.Context, who actor.Actor, code string) (shown view.OperatorCase, err error) {
	if err := who.MustOperate(); err != nil {
		return shown, err
	}
	err = s.readCase(ctx, who, code, func(w *work, k caseFile) error {
		if err := w.loadDetail(k, &shown.CaseDetail); err != nil {
			return err
		}
		memos, err := w.tx.CaseGetMemo(w.ctx, k.ID)
		for _, memo := range memos {
			shown.Memo, shown.RuledBy = memo.Memo, memo.Author
		}
		return err
	})
	return shown, err
}

func (w *work) loadDetail(k caseFile, shown *view.CaseDetail) error {
	*shown = view.CaseDetail{Case: k.show(), AcceptsEntries: k.acceptsEntries(), Timeline: []view.CaseEntry{}}
	for _, side := range []db.CaseSide{db.CaseSideBUYER, db.CaseSideSELLER} {
		if k.who.Role != actor.Operator && k.speaksFor(side) {
			shown.WritesAs = append(shown.WritesAs, side)
		}
	}
	unread, err := countUnread(w.ctx, w.tx.Queries, k.who, k.Code)
	if shown.Unread = unread[k.Code]; err != nil {
		return err
	}
	if k.refundOwed() && k.RefundAccountID != nil {
		if shown.RefundAccount, err = w.vault.ShowAccount(w.ctx, w.tx.Queries, k.who, *k.RefundAccountID, k.Code); err != nil {
			return err
		}
	}
	rows, err := w.tx.CaseTimeline(w.ctx, k.ID)
	for _, row := range rows {
		entry := view.CaseEntry{Side: row.Side, Text: row.Body, CreatedAt: row.CreatedAt}
		if row.Note != nil {
			entry.Note, entry.Text = k.showNote(row)
		}
		if row.Code != nil {
			entry.Evidence = &view.Evidence{ID: *row.Code, Name: *row.Name, ContentType: *row.ContentType, SizeBytes: *row.SizeBytes}
		}
		if entry.Evidence == nil || k.speaksFor(row.Side) {
			shown.Timeline = append(shown.Timeline, entry)
		}
	}
	return err
}

// acceptsEntries outlasts the ruling while a refund is owed, so that its receipt has somewhere to go.
func (k caseFile) acceptsEntries() bool {
	return k.Resolution == nil || k.refundOwed()
}

// author is the side that a new entry is from. Only a partner that is both has a choice.
func (k caseFile) author(chosen db.CaseSide) (db.CaseSide, error) {
	switch {
	case !k.acceptsEntries():
		return "", fault.StateConflict.Because("it has ended as %s", *k.Resolution)
	case k.who.Role == actor.Operator:
		return db.CaseSideOPERATOR, nil
	case chosen != "" && !k.speaksFor(chosen):
		return "", fault.Field("side", "must be your own side of the case")
	case chosen != "":
		return chosen, nil
	case k.sides.buyer:
		return db.CaseSideBUYER, nil
	default:
		return db.CaseSideSELLER, nil
	}
}

// NewMessage is something to say on a case. Every party reads it.
type NewMessage struct {
	Text string      `json:"text" doc:"At most 2,000 characters." example:"14:55에 보냈어요."`
	Side db.CaseSide `json:"side,omitempty" enum:"BUYER,SELLER" doc:"For a partner that is on both sides. BUYER unless given."`
}

// AddMessage puts a message on a case's timeline.
func (s *Service) AddMessage(ctx context.Context, who actor.Actor, code string, in NewMessage) (shown view.CaseDetail, err error) {
	var f form
	text := f.Text("text", in.Text, maxReasonRunes)
	if text == "" {
		f.Refuse(fault.Field("text", "must not be empty"))
	}
	if f.Err() != nil {
		return shown, f.Err()
	}
	return s.onCaseDetail(ctx, who, code, func(w *work, k *caseFile) error {
		side, err := k.author(in.Side)
		if err != nil {
			return err
		}
		added, err := w.tx.CaseMessageAdd(ctx, db.CaseMessageAddParams{CaseID: k.ID, Side: side, Body: text, Most: maxMessages})
		if err != nil {
			return err
		}
		if len(added) == 0 {
			return fault.MessageLimit.Because("a side may write %d messages on one case", maxMessages)
		}
		who.Record(w.tx, "case.message", code, "")
		return w.touchCase(k.order, k.card, &k.Case)
	})
}
