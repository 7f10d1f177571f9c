package partner

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/event"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/view"
)

// announceAccountChange tells the partner, the seller and the log that a seller's won now go
// elsewhere, which is what a thief with the partner's key would arrange.
func (s *Service) announceAccountChange(ctx context.Context, tx *pg.Tx, who actor.Actor, before db.Member, to view.Account) (db.Member, error) {
	after, err := tx.MemberNoteAccountChange(ctx, before.ID)
	if err != nil {
		return after, err
	}
	from, err := s.vault.ShowAccount(ctx, tx.Queries, who, before.AccountID, "member:"+before.PartnerUserID)
	if err != nil {
		return after, err
	}
	who.Named().RecordChange(tx, "member.account_change", after.PartnerUserID, "", masked(*from), masked(to))
	change := view.AccountChange{Member: view.NewMember(after)}
	if before.TelegramChatID != after.TelegramChatID {
		change.FormerTelegramChatID = before.TelegramChatID
	}
	event.Emit(tx, event.Event{PartnerID: after.PartnerID, Type: view.MemberAccountChanged, Data: change, MemberID: after.ID})
	return after, nil
}

// masked is an account as the action log keeps it: with only the end of its number.
func masked(account view.Account) view.Account {
	account.AccountNumber = "…" + secret.Hint(account.AccountNumber)
	return account
}
