package partner

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/event"
	"dari/internal/input"
	"dari/internal/pg"
	"dari/internal/view"
)

// FreezeRequest asks for a freeze. The reason may be left out, so that nothing delays one.
type FreezeRequest struct {
	Reason string `json:"reason,omitempty" doc:"For the operator's log." example:"A server of ours was broken into"`
}

// Freeze stops a partner's withdrawals and new legs. A partner may freeze itself.
func (s *Service) Freeze(ctx context.Context, who actor.Actor, code string, in FreezeRequest) (view.Partner, error) {
	var form input.Form
	reason := form.Text("reason", in.Reason, maxReason)
	if err := form.Err(); err != nil {
		return view.Partner{}, err
	}
	return s.setFrozen(ctx, who, code, true, func(tx *pg.Tx, code string) {
		who.Named().Record(tx, "partner.freeze", code, reason)
		if who.Role == actor.Partner {
			event.Raise(tx, event.Alert{Kind: view.AlertPartnerFrozen, Subject: code, Message: "A partner has frozen itself: " + reason})
		}
	})
}

// Unfreeze lets a frozen partner trade and withdraw again. Only the operator may.
func (s *Service) Unfreeze(ctx context.Context, who actor.Actor, code string) (view.Partner, error) {
	if err := who.MustOperate(); err != nil {
		return view.Partner{}, err
	}
	return s.setFrozen(ctx, who, code, false, func(tx *pg.Tx, code string) {
		who.Record(tx, "partner.unfreeze", code, "")
		event.Clear(tx, view.AlertPartnerFrozen, code)
	})
}

func (s *Service) setFrozen(ctx context.Context, who actor.Actor, code string, frozen bool, record func(tx *pg.Tx, code string)) (shown view.Partner, err error) {
	id, err := s.ID(ctx, who, code)
	if err != nil {
		return shown, err
	}
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, code)
		if !frozen { // its orders go back on sale, and come before it in the lock order
			pg.Queue(tx, (*db.Queries).PartnerOrdersLock, id)
		}
		changed, err := tx.PartnerSetFrozen(ctx, db.PartnerSetFrozenParams{ID: id, Frozen: frozen})
		if err != nil {
			return err
		}
		if shown, err = s.show(ctx, tx.Queries, who, id); err != nil {
			return err
		}
		record(tx, shown.Code)
		if changed > 0 {
			data, kind := shown, map[bool]view.EventType{true: view.PartnerFrozen, false: view.PartnerUnfrozen}[frozen]
			data.FallbackAccount = nil
			event.Emit(tx, event.Event{PartnerID: id, Type: kind, Data: data})
		}
		return nil
	})
	return shown, err
}
