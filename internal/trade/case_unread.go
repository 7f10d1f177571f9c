package trade

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/view"
)

// Only a buyer and a seller have messages marked for them. Staff work from the queue.
var readers = map[actor.Role]db.CaseSide{actor.Buyer: db.CaseSideBUYER, actor.Seller: db.CaseSideSELLER}

// countUnread finds, by case, the others' messages that who has yet to read.
func countUnread(ctx context.Context, q *db.Queries, who actor.Actor, codes ...string) (map[string]int32, error) {
	side, reads := readers[who.Role]
	if !reads || len(codes) == 0 {
		return nil, nil
	}
	rows, err := q.CaseCountUnread(ctx, db.CaseCountUnreadParams{Codes: codes, Side: side})
	unread := make(map[string]int32, len(rows))
	for _, row := range rows {
		unread[row.Code] = row.Unread
	}
	return unread, err
}

func (w *work) loadUnread(d *depositOrder, who actor.Actor) (err error) {
	codes := make([]string, len(d.cases))
	for i, kase := range d.cases {
		codes[i] = kase.Code
	}
	d.unread, err = countUnread(w.ctx, w.tx.Queries, who, codes...)
	return err
}

// MarkCaseRead returns a case to its buyer or its seller, who has then read all of it.
func (s *Service) MarkCaseRead(ctx context.Context, who actor.Actor, code string) (shown view.CaseDetail, err error) {
	_, err = s.onCase(ctx, who, code, func(w *work, k caseFile) error {
		if err := w.tx.CaseMarkRead(ctx, db.CaseMarkReadParams{CaseID: k.ID, Side: readers[who.Role]}); err != nil {
			return err
		}
		return w.loadDetail(k, &shown)
	})
	return shown, err
}
