package trade

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/view"
)

// recordAboutUser logs an action on one of who's partner's users.
func recordAboutUser(ctx context.Context, tx *pg.Tx, who actor.Actor, action, userID string) error {
	profile, err := tx.PartnerProfile(ctx, who.PartnerID)
	who.Record(tx, action, profile.Partner.Code, userID)
	return err
}

// CloseMember ends a seller who has no open order: the bank connection and the chat go, and the
// records stay. Their page still opens, for those records. Putting the member again reopens them.
func (s *Service) CloseMember(ctx context.Context, who actor.Actor, userID string) (view.Member, error) {
	var f form
	if userID = f.id("partnerUserId", userID); f.Err() != nil {
		return view.Member{}, f.Err()
	}
	var member db.Member
	err := s.run(ctx, func(w *work) error {
		pg.RegisterKey(w.ctx, w.tx, userID)
		seller, err := w.lockSeller(who.PartnerID, userID)
		if member = seller.Member; err != nil || member.ClosedAt != nil {
			return err
		}
		if member, err = w.tx.MemberClose(ctx, member.ID); pg.NoRows(err) {
			return fault.StateConflict.Because("the member has an open withdraw order; cancel it, and let its payments end")
		} else if err != nil {
			return err
		}
		w.queueMemberEvent(view.MemberClosed, member)
		if err := recordAboutUser(ctx, w.tx, who, "member.close", userID); err != nil {
			return err
		}
		accounts, err := w.endConnections(member.ID, func(db.BankConnection) bool { return true })
		if err != nil || len(accounts) == 0 {
			return err
		}
		return w.rewatch(who.PartnerID, accounts...)
	})
	return view.NewMember(member), err
}
