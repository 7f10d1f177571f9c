package partner

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/pg"
	"dari/internal/view"
)

// MemberDetails are all that a partner says about a seller.
type MemberDetails struct {
	Name           string      `json:"name" doc:"The account holder's name, as the bank has it." example:"홍길동"`
	BankCode       string      `json:"bankCode" doc:"The bank's code, in three or four digits." example:"0088"`
	AccountNumber  string      `json:"accountNumber" doc:"Hyphens and spaces are accepted." example:"110-123-456789"`
	TelegramChatID view.ChatID `json:"telegramChatId,omitempty" doc:"The numeric id of a chat that has started the bot. Left out, a chat that the seller linked stays."`
}

// PutMember adds or replaces a seller. Live legs keep the account that they were made with.
func (s *Service) PutMember(ctx context.Context, who actor.Actor, userID string, in MemberDetails) (shown view.Member, err error) {
	var form input.Form
	member := db.MemberPutParams{
		PartnerID:      who.PartnerID,
		PartnerUserID:  form.Clean("partnerUserId", userID, input.ID),
		Name:           form.Clean("name", in.Name, input.Name),
		TelegramChatID: form.Optional("telegramChatId", string(in.TelegramChatID), input.PersonChatID),
	}
	account := view.Account{
		BankCode:      form.Clean("bankCode", in.BankCode, input.BankCode),
		AccountNumber: form.Clean("accountNumber", in.AccountNumber, input.AccountNumber),
		HolderName:    member.Name,
	}
	if err := form.Err(); err != nil {
		return shown, err
	}
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.Queue(tx, (*db.Queries).ListingLock, false)
		if member.AccountID, err = s.vault.SaveAccount(ctx, tx, account); err != nil {
			return err
		}
		before, err := tx.MemberLockByUser(ctx, db.MemberLockByUserParams{PartnerID: member.PartnerID, PartnerUserID: member.PartnerUserID})
		existed := err == nil
		if !existed && !pg.NoRows(err) {
			return err
		}
		row, err := tx.MemberPut(ctx, member)
		if err == nil && existed && before.AccountID != row.AccountID {
			row, err = s.announceAccountChange(ctx, tx, who, before, account)
		}
		if err != nil {
			return err
		}
		pg.Queue(tx, (*db.Queries).MemberNoteAccount, db.MemberNoteAccountParams{MemberID: row.ID, AccountID: row.AccountID})
		followAccounts(tx, row.ID)
		who.Record(tx, "member.put", member.PartnerUserID, "")
		shown, err = s.showMember(ctx, tx.Queries, who, row)
		return err
	})
	return shown, err
}

// Member shows one of the actor's partner's sellers, with the account.
func (s *Service) Member(ctx context.Context, who actor.Actor, userID string) (view.Member, error) {
	row, err := s.member(ctx, who, userID)
	if err != nil {
		return view.Member{}, err
	}
	return s.showMember(ctx, s.pool.Queries, who, row)
}

func (s *Service) member(ctx context.Context, who actor.Actor, userID string) (db.Member, error) {
	userID, err := cleanUserID(userID)
	if err != nil {
		return db.Member{}, err
	}
	row, err := s.pool.MemberOfPartner(ctx, db.MemberOfPartnerParams{PartnerID: who.PartnerID, PartnerUserID: userID})
	if pg.NoRows(err) || (err == nil && !who.Reaches(row.PartnerID) && who.MemberID != row.ID) {
		return db.Member{}, fault.NotFound.Because("there is no such member")
	}
	return row, err
}

func cleanUserID(userID string) (string, error) {
	var form input.Form
	userID = form.Clean("partnerUserId", userID, input.ID)
	return userID, form.Err()
}

func (s *Service) showMember(ctx context.Context, q *db.Queries, who actor.Actor, row db.Member) (view.Member, error) {
	account, err := s.vault.ShowAccount(ctx, q, who, row.AccountID, "member:"+row.PartnerUserID)
	if err != nil {
		return view.Member{}, err
	}
	shown := view.NewMember(row)
	shown.BankCode, shown.AccountNumber = account.BankCode, account.AccountNumber
	records, err := q.SellerRecordList(ctx, []int64{row.ID})
	shown.Record = view.NewSellerRecord(records, row.ID)
	return shown, err
}

// Members lists a partner's sellers, oldest first, without their accounts.
func (s *Service) Members(ctx context.Context, partnerID int64, page view.Page) (view.List[view.Member], error) {
	after, err := page.After()
	if err != nil {
		return view.List[view.Member]{}, err
	}
	rows, err := s.pool.MemberList(ctx, db.MemberListParams{PartnerID: partnerID, After: after, RowLimit: page.Rows()})
	return view.NewList(page, rows, func(m db.Member) (int64, view.Member) { return m.ID, view.NewMember(m) }), err
}
